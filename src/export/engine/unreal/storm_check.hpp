// Holds storm.hpp, as your compiler built it, to values that Stormbook worked out for this tuning.
#pragma once

#include "storm_tuned.hpp"

namespace stormbook {

// Returns nullptr, or says what differs.
inline const char* selfCheck(const Tuning& tuning = tuned()) {
    // Seed, ticks, then the sums of intensity, sky, cumulus, rain, lightning, wind, fog, surge, comfort and health.
    static const double storms[][12] = {
        /* STORMS */
    };
    // Seconds, strikes so far, then intensity to surge as above, tide, sea level and rip current.
    static const double instants[][13] = {
        /* INSTANTS */
    };
    const auto agree = [](const std::vector<double>& found, const double* expected) {
        for (std::size_t i = 0; i < found.size(); ++i)
            if (!(std::fabs(found[i] - expected[i]) <= 1e-9 * (1 + std::fabs(expected[i])))) return false;
        return true;
    };

    if (const char* problem = tuning.problem()) return problem;
    for (const auto& row : storms) {
        std::vector<double> sums(11);
        for (const Sample& s : generate(tuning, static_cast<std::int32_t>(row[0]))) {
            const double values[] = {1, s.intensity, s.sky, s.cumulus, s.rain, s.lightning, s.wind, s.fog, s.surge, s.comfort, s.health};
            for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += values[i];
        }
        if (!agree(sums, row + 1)) return "a storm differs from the notebook's";
    }
    Clock clock(tuning, tuning.worldSeed);
    double strikes = 0;
    for (const auto& row : instants) {
        if (const char* problem = clock.advanceTo(row[0], [&](const Strike&) { ++strikes; })) return problem;
        const Weather& w = clock.weather();
        if (!agree({strikes, w.intensity, w.sky, w.cumulus, w.rain, w.lightning, w.wind, w.fog, w.surge, w.tide, w.seaLevel, w.ripCurrent}, row + 1))
            return "the clock differs from the notebook's";
    }
    return nullptr;
}

}  // namespace stormbook
