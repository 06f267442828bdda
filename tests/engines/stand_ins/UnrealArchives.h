// The ways in which Unreal stores or sends a reflected struct. Each sees only what the header tool saw.
#pragma once

#include <CoreMinimal.h>

enum EPropertyFlags { CPF_SaveGame = 1, CPF_Transient = 2, CPF_RepSkip = 4 };

// Reflect(Struct, Visit) for each USTRUCT, which unreal/header_tool.rs writes.
#include "Reflection.inc"

struct FArchiveRule {
    int Needs, Skips;
    bool Takes(int Flags) const { return (Flags & Needs) == Needs && !(Flags & Skips); }
};
// FProperty::ShouldSerializeValue asks at every depth, so a struct within a saved one needs flags of its own.
inline constexpr FArchiveRule SaveGameArchive{CPF_SaveGame, CPF_Transient}, Replication{0, CPF_RepSkip};

// Writes the properties that a rule takes, and reads them back into a new struct.
class FStandInArchive {
public:
    explicit FStandInArchive(FArchiveRule Given) : Rule(Given) {}

    template <class Struct>
    Struct RoundTrip(Struct Written) {
        Carry(Written);
        bIsLoading = true;
        Struct Read;
        Carry(Read);
        return Read;
    }

private:
    void Carry(FString& Text) {
        if (bIsLoading) Text = Cells[Next++];
        else Cells.push_back(Text);
    }

    template <class Item>
    void Carry(TArray<Item>& List) {
        int32 Count = List.Num();
        Carry(Count);
        // The default of net.MaxRepArraySize.
        List.resize(Rule.Skips == CPF_RepSkip && Count > 2048 ? 0 : Count);
        for (Item& Each : List) Carry(Each);
    }

    template <class Value>
    void Carry(Value& Carried) {
        if constexpr (std::is_arithmetic_v<Value>) {
            FString Digits = FString::Printf(TEXT("%.17g"), static_cast<double>(Carried));
            Carry(Digits);
            Carried = static_cast<Value>(std::atof(*Digits));
        } else {
            Reflect(Carried, [this](const char*, int Flags, auto& Property) {
                if (Rule.Takes(Flags)) Carry(Property);
            });
        }
    }

    FArchiveRule Rule;
    std::vector<FString> Cells;
    std::size_t Next = 0;
    bool bIsLoading = false;
};

// Keys are the properties' names with a small first letter. Reading passes over a key that is unknown or missing.
struct FJsonObjectConverter {
    static std::string ToJson(FString& Text) { return stormbook::detail::textInJson(*Text); }

    template <class Item>
    static std::string ToJson(TArray<Item>& List) {
        std::string Items;
        for (Item& Each : List) Items += (Items.empty() ? "" : ",") + ToJson(Each);
        return "[" + Items + "]";
    }

    template <class Value>
    static std::string ToJson(Value& Written) {
        if constexpr (std::is_arithmetic_v<Value>) {
            return *FString::Printf(TEXT("%.17g"), static_cast<double>(Written));
        } else {
            std::string Members;
            Reflect(Written, [&](std::string Name, int Flags, auto& Property) {
                Name[0] = static_cast<char>(std::tolower(Name[0]));
                if (!(Flags & CPF_Transient))
                    Members += (Members.empty() ? "\"" : ",\"") + Name + "\":" + ToJson(Property);
            });
            return "{" + Members + "}";
        }
    }

    template <class Struct>
    static Struct FromJson(const std::string& Json) {
        Struct Filled;
        Fill(stormbook::detail::Json().parse(*stormbook::detail::fromUtf8(Json), 16), Filled);
        return Filled;
    }

private:
    using FValue = stormbook::detail::Input;

    static void Fill(const FValue& From, FString& Text) { Text = From.text.c_str(); }

    template <class Item>
    static void Fill(const FValue& From, TArray<Item>& List) {
        for (const FValue& Each : From.items) Fill(Each, List.AddDefaulted_GetRef());
    }

    template <class Value>
    static void Fill(const FValue& From, Value& Filled) {
        if constexpr (std::is_arithmetic_v<Value>) {
            Filled = static_cast<Value>(From.number);
        } else {
            Reflect(Filled, [&](const char* Name, int, auto& Property) {
                if (From[Name]) Fill(From[Name], Property);
            });
        }
    }
};
