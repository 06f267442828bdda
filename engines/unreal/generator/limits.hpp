// ---- The limits on what a game gives a clock ----
#pragma once

#include <cstddef>
#include <cstdint>

namespace stormbook::detail {

inline constexpr std::size_t maxKinds = 16, maxStages = 12, maxStates = 16;
// Of a game's cues that are still to come. The second is for a cue that is due within a second, and for a save.
inline constexpr std::size_t maxCues = 4096, maxCuesInAll = 4 * maxCues;
inline constexpr std::int32_t maxTicks = 2000, maxSeed = 2147483647;
inline constexpr double lastMinute = 6000000, lastSecond = 60 * lastMinute;
inline constexpr double never = 1e12;  // a minute that no tuning or cue can reach
inline constexpr double maxHeld = 1000, maxBlendSeconds = 86400;
inline constexpr double maxLeadMinutes = 10000, maxDriverLevel = 1000000;
inline constexpr std::int32_t saveVersion = 2;

inline constexpr const char* badTime = "the time must be from 0 to 360000000 seconds";
inline constexpr const char* badBlend = "blendSeconds must be from 0 to 86400";
inline constexpr const char* tooManyCues = "a clock holds at most 4096 cues for later, and 16384 in all";

}  // namespace stormbook::detail
