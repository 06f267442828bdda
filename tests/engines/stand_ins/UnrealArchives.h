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
inline constexpr FArchiveRule SaveGameArchive{CPF_SaveGame, CPF_Transient}, JsonConverter{0, CPF_Transient},
    Replication{0, CPF_RepSkip};

// The values as text. Numbers have the 17 digits that Unreal's JSON writer gives them.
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
            Reflect(Carried, [this](int Flags, auto& Property) {
                if (Rule.Takes(Flags)) Carry(Property);
            });
        }
    }

    FArchiveRule Rule;
    std::vector<FString> Cells;
    std::size_t Next = 0;
    bool bIsLoading = false;
};
