// ---- The time of day and of year at a minute, and how a driver drifts ----
#pragma once

#include "walk.hpp"

namespace stormbook {

// Where a game has play begin. What is left out is the tuning's.
struct WorldStart {
    std::optional<double> hour = std::nullopt;
    StormKey season{};  // it begins at that season's first minute

    bool operator==(const WorldStart& other) const { return hour == other.hour && season == other.season.text; }
};

namespace detail {

class Calendar {
public:
    Calendar(const Plan& plan, const WorldStart& start)
        : startDays(over(start.hour.value_or(plan.tuning.schedule.startHour), 24)) {
        // Counted in minutes, since a share of the year could round back into the season before.
        const std::size_t season = indexOf(plan.tuning.schedule.seasons, start.season.text);
        if (season != none) yearOffset = season == 0 ? 0 : plan.seasons[season - 1].endMinute;
        else if (!plan.seasons.empty()) yearOffset = plan.tuning.schedule.startYear * plan.seasons.back().endMinute;
    }

    double hourAt(const Plan& plan, double minute) const {
        return rounded(24 * fraction(rounded(over(minute, plan.tuning.schedule.dayMinutes) + startDays)));
    }

    // Without seasons it stands still.
    double yearAt(const Plan& plan, double minute) const {
        if (plan.seasons.empty()) return plan.tuning.schedule.startYear;
        return over(minutesIntoYear(plan, minute), plan.seasons.back().endMinute);
    }

    // The index of a minute's season, or none.
    std::size_t seasonAt(const Plan& plan, double minute) const {
        if (plan.seasons.empty()) return none;
        const double into = minutesIntoYear(plan, minute);
        std::size_t season = 0;
        while (season + 1 < plan.seasons.size() && plan.seasons[season].endMinute <= into) ++season;
        return season;
    }

private:
    double minutesIntoYear(const Plan& plan, double minute) const {
        const double year = plan.seasons.back().endMinute;
        const double shifted = rounded(rounded(minute) + rounded(yearOffset));
        return added(shifted, -std::floor(over(shifted, year)), year);
    }

    double startDays;
    double yearOffset = 0;  // how far into the year minute 0 is, in minutes
};

// A smooth wander between -1 and 1, through a random value at each whole number.
class Noise {
public:
    Noise() = default;

    // That of a key, so that no other key's coming or going changes it.
    Noise(std::int32_t worldSeed, std::uint32_t luck, std::string_view key)
        : base(mix(mix(static_cast<std::uint32_t>(worldSeed)) + 0x9E3779B9u * luck)) {
        for (const char letter : key) base = mix(base + static_cast<unsigned char>(letter));
    }

    double at(double x) const {
        const auto whole = static_cast<std::uint32_t>(static_cast<std::int32_t>(std::floor(x)));
        const double part = fraction(x);
        return towards(knot(whole), knot(whole + 1), rounded(rounded(part * part) * rounded(3 - 2 * part)));
    }

private:
    double knot(std::uint32_t n) const { return rounded(mix(base + n) / 2147483648.0 - 1); }

    std::uint32_t base = 0;
};

}  // namespace detail
}  // namespace stormbook
