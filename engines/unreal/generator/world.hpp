// ---- A plan in one world and place ----
#pragma once

#include <memory>

#include "cues.hpp"

namespace stormbook::detail {

// Clocks share a plan, so one for each place costs little.
using SharedPlan = std::shared_ptr<const Plan>;

struct World {
    SharedPlan plan;
    std::int32_t seed;
    std::size_t place;         // none for no place, or for one that the plan has lost
    std::string placeKey;      // even if it is lost
    std::vector<CueRow> cues;  // the tuning's and the game's, in the order in which they apply

    World(SharedPlan shared, std::int32_t worldSeed, std::string_view key)
        : plan(std::move(shared)), seed(worldSeed), place(indexOf(plan->tuning.schedule.places, key)), placeKey(key) {
        if (place != none) placeKey = plan->tuning.schedule.places[place].key;
        for (const Tuning::Cue& cue : plan->tuning.schedule.cues) insertInOrder(cues, CueRow(*plan, cue, false));
    }

    bool hasLostItsPlace() const { return place == none && !placeKey.empty(); }
    double tickSeconds() const { return plan->tuning.storm.tickSeconds; }

    // The stream of the world seed that gives the place its gaps and seeds.
    std::uint32_t stream() const {
        const std::int32_t luck = place == none ? 0 : plan->tuning.schedule.places[place].luck;
        return luck == 0 ? 1 : 10 + static_cast<std::uint32_t>(luck);
    }

    // A gap as it is stretched by a season, which may be none, and by the place.
    double leanedGap(double gap, std::size_t season) const {
        if (season != none) gap = rounded(gap * plan->seasons[season].calm);
        return place == none ? gap : rounded(gap * plan->places[place].calm);
    }

    // A kind's weight likewise, before its earliest minute and cooldown have their say.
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
};

}  // namespace stormbook::detail
