// ---- The storms to come. Only their intensity is walked, since no channel has a say in when they come or go ----
#pragma once

#include "schedule.hpp"

namespace stormbook::detail {

// Moves a schedule past its storm, and gives the time of that. There is none if the storm is held for ever.
inline std::optional<double> walkToEnd(const World& world, Schedule& scout) {
    for (;;) {
        // Only a cue can end a held storm, so its ticks need not be walked.
        if (scout.storm->isHeld()) scout.storm->originMinute = never;
        const double seconds = scout.nextTime(world);
        if (seconds >= never * 60) return std::nullopt;
        const Passed passed = scout.pass(world);
        if (passed == Passed::Ended || passed == Passed::CutToNew) return seconds;
    }
}

// The storm that is overhead at some point of a schedule, and those that begin after it and before a time.
inline std::vector<StormForecast> stormsFrom(const World& world, Schedule scout, double until) {
    std::vector<StormForecast> storms;
    for (;;) {
        while (!scout.storm && scout.nextTime(world) < until) scout.pass(world);
        if (!scout.storm || scout.start() >= until) return storms;
        storms.push_back({scout.start(), lastSecond, scout.slot.seed, scout.storm->kindKey(*world.plan)});
        const std::optional<double> end = walkToEnd(world, scout);
        if (!end) return storms;
        storms.back().endSeconds = *end;
    }
}

// What a calm counts down to: a copy of the schedule that has gone ahead to the next storm, and waits there.
class Outlook {
public:
    // With none in sight, it is the clock's last minute.
    StormSlot nextStorm() const { return isScouting && scout.storm ? scout.slot : StormSlot{lastMinute, 0, none}; }

    // For any change to the schedule or its cues, other than time going by.
    void reset() { isScouting = false; }

    // Keeps ahead of a schedule that is in a calm.
    void follow(const World& world, const Schedule& schedule) {
        // Empty slots are at least a minute apart, so it looks 68 hours ahead or more.
        constexpr std::uint64_t mostSlots = 4096;
        if (!isScouting || scout.slotsDrawn < schedule.slotsDrawn) scout = schedule;
        isScouting = true;
        while (!scout.storm && scout.slotsDrawn - schedule.slotsDrawn < mostSlots) {
            if (scout.nextTime(world) >= lastSecond) return;
            scout.pass(world);
            // Where only cues bring storms, the slots between them don't matter.
            if (!scout.storm && scout.slot.cuedKind == none && !world.hasStormsByChance()) scout.slot.minute = never;
        }
    }

private:
    Schedule scout;
    bool isScouting = false;
};

}  // namespace stormbook::detail
