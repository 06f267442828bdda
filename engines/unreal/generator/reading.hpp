// ---- The weather at one instant ----
#pragma once

#include "forecast.hpp"
#include "moment.hpp"
#include "storm.hpp"

namespace stormbook::detail {

inline void setTheSea(Weather& weather, const Plan& plan) {
    const auto& sea = plan.tuning.timeline;
    weather.seaLevel = weather.tide + weather.surge;
    weather.ripCurrent = sea.ripGain * positive(weather.surge - sea.ripThresholdMetres);
}

// Two parabolas stand in for a sine, whose last bits differ between engines.
inline double tideAt(const Plan& plan, double seconds) {
    const auto& sea = plan.tuning.timeline;
    const double periods = seconds / (sea.tidePeriodMinutes * 60);
    const double x = 2 * (periods - std::floor(periods)) - 1;
    return sea.tideMetres * 4 * x * (1 - std::fabs(x));
}

inline void readWeather(Weather& weather, const World& world, Moment& moment, Outlook& outlook) {
    const Plan& plan = *world.plan;
    const Schedule& schedule = moment.playhead.schedule;
    StormSlot slot = schedule.slot;
    if (schedule.storm) {
        weather.kind = schedule.storm->kindKey(plan);
        weather.stageKey = schedule.storm->stageKey(plan);
        weather.stage = schedule.storm->stage(plan);
    } else {
        weather.kind = weather.stageKey = {};
        weather.stage = Stage::Calm;
        outlook.follow(world, schedule);
        slot = outlook.nextStorm();
    }
    weather.stormSeed = slot.seed;
    weather.stormSeconds = moment.seconds - secondsOf(slot.minute);

    const TickPair& ticks = moment.playhead.ticks;
    const double ahead = moment.playhead.ahead(world, moment.seconds);
    show(weather, plan, [&](std::size_t channel) { return ticks.blend(channel, ahead); });
    weather.surge += moment.tails.at(Drain::of(plan), moment.seconds);
    weather.tide = tideAt(plan, moment.seconds);
    setTheSea(weather, plan);
    const double exposure = ticks.latest.exposure + (ticks.before.exposure - ticks.latest.exposure) * ahead;
    weather.mustShelter = plan.tuning.player.comfortLoss * exposure >= 100;
}

// The weather of another clock, which a clock's own is easing away from.
struct Ease {
    Weather from{};
    SharedPlan fromPlan;
    double start = 0, seconds = 0;
    // The seconds gone, if they are counted by a game's frames. Else it goes by the weather's time.
    std::optional<double> played = std::nullopt;

    bool isOver(double now) const { return played ? *played >= seconds : now >= start + seconds; }

    void apply(Weather& weather, const Plan& plan, double now) const {
        if (isOver(now)) return;
        const double share = 1 - played.value_or(now - start) / seconds;
        for (double Weather::* channel : {&Weather::intensity, &Weather::sky, &Weather::cumulus, &Weather::rain,
                                          &Weather::lightning, &Weather::wind, &Weather::fog, &Weather::surge})
            weather.*channel += (from.*channel - weather.*channel) * share;
        for (std::size_t i = 0; i < plan.own.size(); ++i) {
            // By key, since a retune may have come between the two.
            const std::size_t other = indexOf(fromPlan->tuning.ownChannels, plan.tuning.ownChannels[i].key);
            if (other != none) weather.own[i] = plan.own[i].mixed(weather.own[i], from.own[other], share);
        }
        setTheSea(weather, plan);
    }
};

}  // namespace stormbook::detail
