// Just enough of Unreal for a plain compiler to read StormbookTuning.h, and the macros that it must steer clear of.
#include <cstdint>
#include <vector>

using int32 = std::int32_t;
template <class Item> using TArray = std::vector<Item>;
struct FTableRowBase {};

#define USTRUCT(...)
#define UPROPERTY(...)
#define GENERATED_BODY()
#define check(condition) @
#define verify(condition) @
#define ensure(condition) @
#define PI @
#define TEXT(text) @
