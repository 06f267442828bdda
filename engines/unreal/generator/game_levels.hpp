// ---- The levels that a game has given its drivers, which change only what it reads ----
#pragma once

#include <utility>

#include "moment.hpp"

namespace stormbook::detail {

// They go by key, so that they outlast a tuning that lacks the driver.
class GameLevels {
public:
    bool isEmpty() const { return list.empty(); }

    // Returns whether that is news.
    bool set(std::string_view key, double level) {
        const auto found = find(key);
        if (found != list.end()) return std::exchange(found->level, level) != level;
        list.push_back({keyOf(key), level});
        return true;
    }

    // Returns whether there was one.
    bool clear(std::string_view key) {
        const auto found = find(key);
        if (found == list.end()) return false;
        list.erase(found);
        return true;
    }

    // A world's own levels, with these in their place.
    Drivers in(const World& world) const {
        Drivers levels = world.levels();
        for (const Level& each : list) {
            const std::size_t index = indexOf(world.plan->tuning.drivers, each.key.text);
            if (index != none) levels.at[FirstOwnDriver + index] = each.level;
        }
        return levels;
    }

    // Works out again the own channels that follow them with no memory.
    void apply(Weather& weather, const World& world, const Moment& moment) const {
        const Plan& plan = *world.plan;
        const Drivers levels = in(world);
        std::uint32_t changed = 0;
        for (std::size_t i = FirstOwnDriver; i < DriverCount; ++i)
            if (levels.at[i] != world.levels().at[i]) changed |= 1u << i;
        const auto follows = [&](const OwnRow& row) { return (row.followsDrivers & changed) != 0; };
        if (std::none_of(plan.own.begin(), plan.own.end(), follows)) return;

        const Playhead& playhead = moment.playhead;
        const auto rework = [&](Levels& tick, std::size_t kind, std::int32_t ticksBack) {
            const double minute = playhead.minuteOfTick(plan, ticksBack, moment.seconds);
            const TickContext context(plan, world.gainsOf(kind), world.driversAt(levels, minute));
            for (std::size_t i = 0; i < plan.own.size(); ++i)
                if (follows(plan.own[i])) tick.at[FirstOwn + i] = context.ownValue(i, tick, tick);
        };
        TickPair ticks = playhead.ticks;
        rework(ticks.before.levels, playhead.kindBehind(), 1);
        rework(ticks.latest.levels, playhead.kindAhead(), 0);
        const double ahead = playhead.ahead(world, moment.seconds);
        for (std::size_t i = 0; i < plan.own.size(); ++i)
            if (follows(plan.own[i])) weather.own[i] = plan.own[i].reported(ticks.blend(FirstOwn + i, ahead));
    }

private:
    struct Level {
        StormKey key;
        double level;
    };

    std::vector<Level>::iterator find(std::string_view key) {
        return std::find_if(list.begin(), list.end(), [&](const Level& each) { return sameKey(each.key.text, key); });
    }

    std::vector<Level> list;
};

}  // namespace stormbook::detail
