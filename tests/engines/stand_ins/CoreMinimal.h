// Just enough of Unreal for a plain compiler to build the plugin, and the macros that it must steer clear of.
#pragma once

#include <cstdint>
#include <cstdio>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

using int32 = std::int32_t;
using uint8 = std::uint8_t;

template <class Item>
struct TArray : std::vector<Item> {
    using std::vector<Item>::vector;
    int32 Num() const { return static_cast<int32>(this->size()); }
    const Item* GetData() const { return this->data(); }
    void Reset() { this->clear(); }
    Item& AddDefaulted_GetRef() { return this->emplace_back(); }
};

// As in Unreal, text is wide and converts only through the macros. Here the difference is in the type alone.
struct FWide {
    const char* Text;
};

class FString {
public:
    FString(const char* From = "") : Text(From) {}
    FString(FWide From) : Text(From.Text) {}
    const char* operator*() const { return Text.c_str(); }
    bool IsEmpty() const { return Text.empty(); }
    bool operator==(FWide Other) const { return Text == Other.Text; }
    FString operator+(const FString& Other) const { return (Text + Other.Text).c_str(); }
    void operator+=(const FString& Other) { Text += Other.Text; }

    static FString Printf(FWide Format, FWide Value) { return Formatted(Format, Value.Text); }
    static FString Printf(FWide Format, double Value) { return Formatted(Format, Value); }

private:
    static FString Formatted(FWide Format, auto Value) {
        char Buffer[200];
        std::snprintf(Buffer, sizeof Buffer, Format.Text, Value);
        return Buffer;
    }
    std::string Text;
};

struct FTableRowBase {};
enum ELevelTick {};
struct FActorComponentTickFunction;

struct UActorComponent {
    using Super = UActorComponent;
    struct {
        bool bCanEverTick;
    } PrimaryComponentTick;
    virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}
};

struct FPlatformTime {
    static inline double Now = 0;
    static double Seconds() { return Now; }
};

struct FPaths {
    static FString ProjectDir() { return "./"; }
    static FString ConvertRelativePathToFull(const FString& Base, const FString& Path) { return Base + Path; }
};

struct IFileManager {
    static IFileManager& Get() {
        static IFileManager Manager;
        return Manager;
    }
};

enum EFileRead { FILEREAD_Silent };
enum EFileWrite { FILEWRITE_None, FILEWRITE_Append };

struct FFileHelper {
    enum class EEncodingOptions { ForceAnsi };
    static bool LoadFileToArray(TArray<uint8>& Into, const char* Path, std::uint32_t) {
        std::ifstream File(Path, std::ios::binary);
        Into.assign(std::istreambuf_iterator<char>(File), {});
        return File.is_open();
    }
    static bool SaveStringToFile(const FString& Text, const char* Path, EEncodingOptions, IFileManager*,
                                 std::uint32_t Flags) {
        return bool(std::ofstream(Path, Flags == FILEWRITE_Append ? std::ios::app : std::ios::trunc) << *Text);
    }
};

#define USTRUCT(...)
#define UCLASS(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()
#define STORMBOOK_API
#define UE_BUILD_SHIPPING 0
#define IMPLEMENT_MODULE(Class, Name)
#define DEFINE_LOG_CATEGORY_STATIC(Name, Default, Most)
#define UE_LOG(Category, Verbosity, Format, Value) std::puts(*FString::Printf(Format, Value))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, A, a) \
    struct Name {                                               \
        std::function<void(A)> Broadcast;                       \
    }
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, A, a, B, b) \
    struct Name {                                                      \
        std::function<void(A, B)> Broadcast;                           \
    }
#define TEXT(Literal) \
    FWide { "" Literal }
#define UTF8_TO_TCHAR(Text) \
    FWide { Text }
#define TCHAR_TO_UTF8(Text) static_cast<const char*>(Text)
#define check(condition) @
#define verify(condition) @
#define ensure(condition) @
#define PI @
