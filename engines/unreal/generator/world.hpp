// ---- A plan in one world and place, from one start ----
#pragma once

#include <memory>

#include "backdrop.hpp"
#include "cues.hpp"
#include "day.hpp"

namespace stormbook::detail {

// Clocks share a plan, so one for each place costs little.
using SharedPlan = std::shared_ptr<const Plan>;

struct World {
    SharedPlan plan;
    std::int32_t seed;
    std::size_t place;         // none for no place, or for one that the plan has lost
    std::string placeKey;      // even if it is lost
    std::vector<CueRow> cues;  // the tuning's and the game's, in the order in which they apply
    WorldStart start;          // even if the plan has lost its season

    World(SharedPlan shared, std::int32_t worldSeed, std::string_view key, const WorldStart& given)
        : plan(std::move(shared)),
          seed(worldSeed),
          place(indexOf(plan->tuning.schedule.places, key)),
          placeKey(key),
          calendar(*plan, given) {
        if (place != none) placeKey = plan->tuning.schedule.places[place].key;
        for (const Tuning::Cue& cue : plan->tuning.schedule.cues) insertInOrder(cues, CueRow(*plan, cue, false));
        const std::vector<Tuning::Driver>& drivers = plan->tuning.drivers;
        for (std::size_t i = 0; i < drivers.size(); ++i) noises[i] = Noise(seed, luck(), drivers[i].key);
        beginAt(given);
    }

    // The same world in another place or under another plan, with none of the game's cues.
    World in(std::string_view key) const { return {plan, seed, key, start}; }
    World under(const SharedPlan& other) const { return {other, seed, placeKey, start}; }

    void beginAt(const WorldStart& given) {
        start = given;
        calendar = {*plan, given};
        steady = {*plan, driversAt(levels(), 0)};
        steady.workOutCalmRow(*plan);
    }

    bool isSameAs(const World& other) const { return seed == other.seed && start == other.start; }
    bool hasLostItsPlace() const { return place == none && !placeKey.empty(); }
    bool hasLostItsSeason() const {
        return start.season.text[0] && indexOf(plan->tuning.schedule.seasons, start.season.text) == none;
    }

    double tickSeconds() const { return plan->tuning.storm.tickSeconds; }
    // Without a lead it is 0, which a fast-math build must not turn into -0, or saves would differ.
    double firstMinute() const { return rounded(0) - plan->tuning.schedule.leadMinutes; }
    double hourAt(double minute) const { return calendar.hourAt(*plan, minute); }
    std::size_t seasonAt(double minute) const { return calendar.seasonAt(*plan, minute); }

    // The stream of the world seed that gives the place its gaps and seeds.
    std::uint32_t stream() const { return luck() == 0 ? 1 : 10 + luck(); }

    // Each driver's level in the place.
    const Drivers& levels() const { return place == none ? plan->levels : plan->places[place].levels; }

    // A driver at a minute, around some levels.
    double driverAt(const Drivers& around, std::size_t driver, double minute) const {
        if (driver == Hour) return hourAt(minute);
        if (driver == Year) return calendar.yearAt(*plan, minute);
        const Tuning::Driver& row = plan->tuning.drivers[driver - FirstOwnDriver];
        if (row.drift == 0) return around.at[driver];
        return added(around.at[driver], row.drift, noises[driver - FirstOwnDriver].at(over(minute, row.minutes)));
    }

    Drivers driversAt(const Drivers& around, double minute) const {
        Drivers drivers{};
        for (std::size_t i = 0; i < FirstOwnDriver + plan->tuning.drivers.size(); ++i)
            drivers.at[i] = driverAt(around, i, minute);
        return drivers;
    }

    // Those of a storm of some kind in the place or, for none, of a calm.
    const Gains& gainsOf(std::size_t kind) const {
        if (kind == none) return plan->noGains;
        return place == none ? plan->kinds[kind].gainsAlone : plan->places[place].gainsOfKinds[kind];
    }

    // The context of a tick that is counted from some minute, in such a storm or calm.
    TickContext contextOf(std::size_t kind, double originMinute, std::int32_t tick) const {
        if (!plan->moves) return {*plan, gainsOf(kind), steady};
        return {*plan, gainsOf(kind), driversAt(levels(), plan->minuteOfTick(originMinute, tick))};
    }

    Levels calmRowAt(double minute) const { return Backdrop(*plan, driversAt(levels(), minute)).workOutCalmRow(*plan); }

    // A gap as it is stretched by a season, which may be none, and by the place.
    double leanedGap(double gap, std::size_t season) const {
        if (season != none) gap = rounded(gap * plan->seasons[season].calm);
        return place == none ? gap : rounded(gap * plan->places[place].calm);
    }

    // A kind's weight likewise, before its earliest minute, its cooldown, the hour and the last storm have their say.
    double leanedWeight(std::size_t kind, std::size_t season) const {
        double weight = plan->kinds[kind].weight;
        if (season != none) weight = rounded(weight * plan->seasons[season].factors[kind]);
        return place == none ? weight : rounded(weight * plan->places[place].factors[kind]);
    }

    bool hasStormsByChance() const {
        for (std::size_t kind = 0; kind < plan->kinds.size(); ++kind) {
            if (plan->seasons.empty() && leanedWeight(kind, none) > 0) return true;
            for (std::size_t season = 0; season < plan->seasons.size(); ++season)
                if (leanedWeight(kind, season) > 0) return true;
        }
        return false;
    }

private:
    std::uint32_t luck() const {
        return place == none ? 0 : static_cast<std::uint32_t>(plan->tuning.schedule.places[place].luck);
    }

    Calendar calendar;
    Noise noises[DriverCount - FirstOwnDriver];
    Backdrop steady{};  // that of every tick, if no driver moves
};

}  // namespace stormbook::detail
