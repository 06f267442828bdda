// ---- What a game tells a clock of its world, and reads back: drivers, and the hour and season of the start ----
#pragma once

#include "clock.hpp"

namespace stormbook {

inline double Clock::driverNow(std::size_t index) const {
    return refusal ? 0 : world.driverAt(gameLevels.in(world), index, detail::over(now.seconds, 60));
}

inline std::optional<double> Clock::driver(std::string_view key) const {
    const std::size_t index = detail::driverOf(tuning(), key);
    if (index == detail::none) return std::nullopt;
    return driverNow(index);
}

inline const char* Clock::problemWithDriver(std::string_view key) const {
    if (refusal || detail::indexOf(tuning().drivers, key) != detail::none) return refusal;
    return detail::lasting("the tuning has no driver " + detail::inQuotes(key) + " that a game can set");
}

inline const char* Clock::setDriver(std::string_view key, double level) {
    if (const char* found = problemWithDriver(key)) return found;
    if (!detail::within(level, -detail::maxDriverLevel, detail::maxDriverLevel))
        return detail::lasting("the level of " + detail::inQuotes(key) + " must be from -1000000 to 1000000");
    const std::string& spelling = tuning().drivers[detail::indexOf(tuning().drivers, key)].key;
    if (gameLevels.set(spelling, level) && !isTelling()) read();
    return nullptr;
}

inline const char* Clock::clearDriver(std::string_view key) {
    if (!gameLevels.clear(key)) return problemWithDriver(key);
    if (!isTelling()) read();
    return nullptr;
}

// Fills a new start. Returns nullptr, or says why not.
inline const char* Clock::readStart(std::optional<double> startHour, std::string_view seasonKey, Start& into) const {
    if (const char* found = problemWithChange()) return found;
    if (startHour && !detail::within(*startHour, 0, 24)) return "the starting hour must be from 0 to 24";
    into.hour = startHour;
    if (seasonKey.empty()) return nullptr;
    const std::size_t index = detail::indexOf(tuning().schedule.seasons, seasonKey);
    if (index == detail::none) return detail::lasting("the tuning has no season " + detail::inQuotes(seasonKey));
    into.season = detail::keyOf(tuning().schedule.seasons[index].key);
    return nullptr;
}

inline const char* Clock::beginAt(std::optional<double> startHour, std::string_view seasonKey) {
    if (cueListener.hear) return "every place has the same start, so one place's clock can't be given its own";
    Start given;
    if (const char* found = readStart(startHour, seasonKey, given)) return found;
    restart(given);
    read();
    return nullptr;
}

}  // namespace stormbook
