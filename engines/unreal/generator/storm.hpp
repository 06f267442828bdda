// ---- One storm ----
#pragma once

#include "tick.hpp"
#include "walk.hpp"

namespace stormbook {

namespace detail {

// What a tick of some exposure, or a share of one, does to a player.
inline void endure(const Plan& plan, double exposure, double share, double& comfort, double& health) {
    const auto& player = plan.tuning.player;
    comfort = positive(comfort + (100 - player.comfortLoss * exposure - comfort) * plan.comfortPace * share);
    if (comfort <= 0) health = positive(health - player.damagePerMinute * plan.minutes * exposure * share);
}

// Fills a Sample or a Weather with at(slot) for intensity, the seven and own channels, and wraps the angles.
template <class Reading, class At>
void show(Reading& into, const Plan& plan, At at) {
    into.intensity = at(Intensity), into.sky = at(Sky), into.cumulus = at(Cumulus), into.rain = at(Rain);
    into.lightning = at(Lightning), into.wind = at(Wind), into.fog = at(Fog), into.surge = at(Surge);
    std::size_t index = 0;
    for (const OwnRow& row : plan.own) {
        into.own[index] = row.reported(at(FirstOwn + index));
        ++index;
    }
}

inline bool hasSettled(const Plan& plan, const Levels& levels, const Levels& calm) {
    for (std::size_t i = 0; i < plan.own.size(); ++i) {
        const Tuning::OwnChannel& channel = plan.own[i];
        const double away = std::fabs(levels.at[FirstOwn + i] - calm.at[FirstOwn + i]);
        if (!channel.wraps && away > 0.01 * (channel.max - channel.min)) return false;
    }
    return levels.at[Surge] < 0.1;
}

// Those of a storm alone, which stand still.
inline Drivers typicalDrivers(const Plan& plan, const Plan::KindRow& kind) {
    Drivers drivers = plan.levels;
    drivers.at[Hour] = kind.typicalHour;
    drivers.at[Year] = kind.typicalYear;
    return drivers;
}

}  // namespace detail

// Every tick of one storm, then those in which its surge and own channels settle. With no kind it is of the
// kind on show. It is in no place, at its kind's typical hour and time of year. Empty if the tuning has a problem(), or
// no such kind.
inline std::vector<Sample> generate(const Tuning& tuning, std::int32_t seed, std::string_view kindKey = {}) {
    if (kindKey.empty()) kindKey = tuning.kind;
    const std::size_t index = kindKey.empty() ? 0 : detail::kindOf(tuning, kindKey);
    if (tuning.problem() || index == detail::none) return {};
    const detail::Plan plan(tuning);
    const detail::Plan::KindRow& kind = plan.kinds[index];
    detail::Walk walk;
    walk.start(kind, seed);
    detail::Backdrop typical(plan, detail::typicalDrivers(plan, kind));
    const detail::Levels calm = typical.workOutCalmRow(plan);
    const detail::TickContext context(plan, kind.gainsAlone, typical);
    detail::Tick now = detail::Tick::fresh(plan, calm);
    Sample sample{};
    sample.comfort = sample.health = 100;
    std::vector<Sample> samples;
    for (std::int32_t tail = 0;;) {
        sample.minute = (walk.tick + tail) * plan.minutes;
        sample.stage = tail > 0 ? Stage::After : kind.stageRows[walk.stage].stage;
        sample.stageKey = tail > 0 ? detail::keyOf("after") : kind.stageRows[walk.stage].shownKey;
        detail::show(sample, plan, [&](std::size_t slot) { return now.levels.at[slot]; });
        samples.push_back(sample);
        if (!walk.isOver()) walk.step(kind);
        else if (!walk.died || detail::hasSettled(plan, now.levels, calm) || ++tail > 200) return samples;
        const detail::Tick before = now;
        now.follow(before, context, walk.intensity);
        detail::endure(plan, now.exposure, 1, sample.comfort, sample.health);
    }
}

}  // namespace stormbook
