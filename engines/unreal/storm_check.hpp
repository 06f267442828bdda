// Holds storm.hpp, as your compiler built it, to values that Stormbook worked out for this tuning.
#pragma once

#include "storm_tuned.hpp"

namespace stormbook {

// Returns nullptr, or says what differs.
inline const char* selfCheck(const Tuning& tuning = tuned()) {
    // Kind, seed, ticks, then the sums of intensity, the seven, comfort, health and own channels.
    static const double storms[][14] = {
        // STORMS
    };
    // Seconds, strikes so far, then intensity, the seven, tide, sea level, rip current and own channels.
    static const double instants[][14] = {
        // INSTANTS
    };
    const auto agree = [](const std::vector<double>& found, const double* expected) {
        for (std::size_t i = 0; i < found.size(); ++i)
            if (!(std::fabs(found[i] - expected[i]) <= 1e-9 * (1 + std::fabs(expected[i])))) return false;
        return true;
    };
    const auto total = [](const auto& own) {
        double sum = 0;
        for (const double value : own) sum += std::fabs(value);
        return sum;
    };

    if (const char* problem = tuning.problem()) return problem;
    for (const auto& row : storms) {
        std::vector<double> sums(12);
        const auto kind = static_cast<std::size_t>(row[0]);
        for (const Sample& s : generate(tuning, static_cast<std::int32_t>(row[1]),
                                        kind < tuning.kinds.size() ? tuning.kinds[kind].key : "")) {
            const double values[] = {1,      s.intensity, s.sky,   s.cumulus, s.rain,   s.lightning,
                                     s.wind, s.fog,       s.surge, s.comfort, s.health, total(s.own)};
            for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += values[i];
        }
        if (!agree(sums, row + 2)) return "a storm differs from the notebook's";
    }
    Clock clock(tuning, tuning.worldSeed);
    double strikes = 0;
    for (const auto& row : instants) {
        if (const char* problem = clock.advanceTo(row[0], [&](const Strike&) { ++strikes; })) return problem;
        const Weather& w = clock.weather();
        if (!agree({strikes, w.intensity, w.sky, w.cumulus, w.rain, w.lightning, w.wind, w.fog, w.surge, w.tide,
                    w.seaLevel, w.ripCurrent, total(w.own)},
                   row + 1))
            return "the clock differs from the notebook's";
    }
    return nullptr;
}

}  // namespace stormbook
