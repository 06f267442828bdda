// ---- Where channels and drivers are kept, and how keys and curves are looked up ----
#pragma once

#include "exact.hpp"
#include "limits.hpp"
#include "reader.hpp"
#include "weather.hpp"

namespace stormbook::detail {

// Where a tick keeps each channel.
enum Slot : std::size_t {
    Intensity,
    Sky,
    Cumulus,
    Rain,
    Lightning,
    Wind,
    Fog,
    Surge,
    FirstOwn,
    SlotCount = FirstOwn + 16
};
inline constexpr const char* slotKeys[FirstOwn] = {"intensity", "sky",  "cumulus", "rain",
                                                   "lightning", "wind", "fog",     "surge"};

// Where each driver is kept. The tuning's own follow these two.
enum DriverSlot : std::size_t { Hour, Year, FirstOwnDriver, DriverCount = FirstOwnDriver + 16 };

inline constexpr std::size_t none = ~std::size_t{0};

// The curve with its last segment going on for ever.
inline double continued(const Curve& curve, double x) {
    std::size_t i = 0;
    while (i + 2 < curve.size() && x >= curve[i + 1].x) ++i;
    const Point from = curve[i], to = curve[i + 1];
    return added(from.y, positive(rounded(x - from.x)), over(to.y - from.y, to.x - from.x));
}

inline double held(const Curve& curve, double x) { return x >= curve.back().x ? curve.back().y : continued(curve, x); }

template <class Item>
std::size_t indexOf(const std::vector<Item>& items, std::string_view key) {
    for (std::size_t i = 0; i < items.size(); ++i)
        if (sameKey(items[i].key, key)) return i;
    return none;
}

inline std::size_t slotOf(const Tuning& tuning, std::string_view key) {
    for (std::size_t slot = 0; slot < FirstOwn; ++slot)
        if (sameKey(slotKeys[slot], key)) return slot;
    const std::size_t index = indexOf(tuning.ownChannels, key);
    return index == none ? none : FirstOwn + index;
}

inline std::size_t driverOf(const Tuning& tuning, std::string_view key) {
    if (sameKey(key, "hour")) return Hour;
    if (sameKey(key, "year")) return Year;
    const std::size_t index = indexOf(tuning.drivers, key);
    return index == none ? none : FirstOwnDriver + index;
}

// A tuning without kinds has one, made of the stages in its storm section.
inline std::size_t kindOf(const Tuning& tuning, std::string_view key) {
    return tuning.kinds.empty() && sameKey(key, "storm") ? 0 : indexOf(tuning.kinds, key);
}

inline StormKey keyOf(std::string_view text) {
    StormKey key;
    text.copy(key.text, sizeof key.text - 1);
    return key;
}

inline Stage stageOfKey(std::string_view key) {
    int named = 0;
    for (const char* name : {"infancy", "front", "culmination", "death"}) {
        if (key == name) return static_cast<Stage>(named);
        ++named;
    }
    return ownStage;
}

struct Levels {
    double at[SlotCount];
};

struct Drivers {
    double at[DriverCount];
};

}  // namespace stormbook::detail
