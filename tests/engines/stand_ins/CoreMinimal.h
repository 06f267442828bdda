// Just enough of Unreal for a plain compiler to build the plugin, and the macros that it must steer clear of.
#pragma once

#include <strings.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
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
    void Add(const Item& Added) { this->push_back(Added); }
    Item& AddDefaulted_GetRef() { return this->emplace_back(); }
    void RemoveAll(auto IsUnwanted) { std::erase_if(*this, IsUnwanted); }
};

// As in Unreal, text is wide and converts only through the macros. Here the difference is in the type alone.
struct FWide {
    const char* Text;
};

// As in Unreal, any text but the empty one is on the heap, and == ignores letter case.
class FString {
public:
    FString(const char* From = "") : Letters(From, From + std::strlen(From) + (*From != 0)) {}
    FString(FWide From) : FString(From.Text) {}
    const char* operator*() const { return IsEmpty() ? "" : Letters.data(); }
    bool IsEmpty() const { return Letters.empty(); }
    void Reset() { Letters.clear(); }
    bool operator==(FWide Other) const { return strcasecmp(**this, Other.Text) == 0; }
    bool operator==(const FString& Other) const { return *this == FWide{*Other}; }
    FString operator+(const FString& Other) const { return (std::string(**this) + *Other).c_str(); }
    void operator+=(const FString& Other) { *this = *this + Other; }

    static FString Printf(FWide Format, auto... Values) {
        char Buffer[4000];
        std::snprintf(Buffer, sizeof Buffer, Format.Text, Plain(Values)...);
        return Buffer;
    }

private:
    static const char* Plain(FWide Value) { return Value.Text; }
    static auto Plain(auto Value) { return Value; }
    std::vector<char> Letters;
};

struct FVector2D {
    double X, Y;
    FVector2D(double AtX, double AtY) : X(AtX), Y(AtY) {}
};

struct FTableRowBase {};
enum ELevelTick {};
struct FActorComponentTickFunction;

struct EEndPlayReason {
    enum Type { Destroyed };
};

struct UActorComponent {
    using Super = UActorComponent;
    struct {
        bool bCanEverTick;
    } PrimaryComponentTick;
    bool bIsTickEnabled = true;
    void SetComponentTickEnabled(bool bEnabled) { bIsTickEnabled = bEnabled; }
    bool IsComponentTickEnabled() const { return bIsTickEnabled; }
    virtual void BeginPlay() {}
    virtual void EndPlay(EEndPlayReason::Type) {}
    virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}
};

struct UEditorEngine {
    struct FShouldDisableCPUThrottling {
        const void* Owner;
        std::function<bool()> Execute;
        static FShouldDisableCPUThrottling CreateWeakLambda(const void* Of, auto Call) { return {Of, Call}; }
        bool IsBoundToObject(const void* Object) const { return Object == Owner; }
    };
    TArray<FShouldDisableCPUThrottling> ShouldDisableCPUThrottlingDelegates;

    // With another window in front.
    bool ShouldThrottleCPUUsage() const {
        for (const auto& Each : ShouldDisableCPUThrottlingDelegates)
            if (Each.Execute()) return false;
        return true;
    }
};
// There is none when the editor's program is run as a game.
inline UEditorEngine* GEditor = nullptr;

struct FPlatformTime {
    static inline double Now = 0;
    // Each reading takes this long, so that a budget of time is one of work, and the same on every machine.
    static double Seconds() { return Now += 0.0001; }
    static std::uint32_t Cycles() { return static_cast<std::uint32_t>(Seconds() * 1e4); }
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

inline std::vector<std::string> OutputLog;

#define USTRUCT(...)
#define UCLASS(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()
#define STORMBOOK_API
#define IMPLEMENT_MODULE(Class, Name)
#define DECLARE_LOG_CATEGORY_EXTERN(Name, Default, Most) extern int Name
#define DEFINE_LOG_CATEGORY(Name) int Name
#define UE_LOG(Category, Verbosity, ...) std::puts(OutputLog.emplace_back(*FString::Printf(__VA_ARGS__)).c_str())
#define STAND_IN_DELEGATE(Name, ...)                                   \
    struct Name {                                                      \
        std::function<void(__VA_ARGS__)> Broadcast = [](auto&&...) {}; \
    }
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, A, a) STAND_IN_DELEGATE(Name, A)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, A, a, B, b) STAND_IN_DELEGATE(Name, A, B)
#define TEXT(Literal) \
    FWide { "" Literal }
#define UTF8_TO_TCHAR(Text) \
    FWide { Text }
#define TCHAR_TO_UTF8(Text) static_cast<const char*>(Text)
#define check(condition) @
#define verify(condition) @
#define ensure(condition) @
#define PI @
