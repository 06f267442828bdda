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

// Copies intensity, the seven and own channels into a Sample or a Weather.
template <class Reading>
void show(Reading& into, const Levels& levels) {
    const double* at = levels.at;
    into.intensity = at[Intensity], into.sky = at[Sky], into.cumulus = at[Cumulus], into.rain = at[Rain];
    into.lightning = at[Lightning], into.wind = at[Wind], into.fog = at[Fog], into.surge = at[Surge];
    std::memcpy(into.own, at + FirstOwn, sizeof into.own);
}

inline bool hasSettled(const Plan& plan, const Levels& levels) {
    for (std::size_t i = 0; i < plan.own.size(); ++i) {
        const Tuning::OwnChannel& channel = plan.own[i];
        if (std::fabs(levels.at[FirstOwn + i] - plan.calm.at[FirstOwn + i]) > 0.01 * (channel.max - channel.min))
            return false;
    }
    return levels.at[Surge] < 0.1;
}

}  // namespace detail

// Every tick of one storm, then those in which its surge and own channels settle. With no kind it is of the
// kind on show. Empty if the tuning has a problem(), or no such kind.
inline std::vector<Sample> generate(const Tuning& tuning, std::int32_t seed, std::string_view kindKey = {}) {
    if (kindKey.empty()) kindKey = tuning.kind;
    const std::size_t index = kindKey.empty() ? 0 : detail::kindOf(tuning, kindKey);
    if (tuning.problem() || index == detail::none) return {};
    const detail::Plan plan(tuning);
    const detail::Plan::KindRow& kind = plan.kinds[index];
    detail::Walk walk;
    walk.start(kind, seed);
    detail::Tick now = detail::Tick::calmWith(plan, plan.calm);
    Sample sample{};
    sample.comfort = sample.health = 100;
    std::vector<Sample> samples;
    for (std::int32_t tail = 0;;) {
        sample.minute = (walk.tick + tail) * plan.minutes;
        sample.stage = tail > 0 ? Stage::After : kind.stageRows[walk.stage].stage;
        sample.stageKey = tail > 0 ? detail::keyOf("after") : kind.stageRows[walk.stage].shownKey;
        detail::show(sample, now.levels);
        samples.push_back(sample);
        if (!walk.isOver()) walk.step(kind);
        else if (!walk.died || detail::hasSettled(plan, now.levels) || ++tail > 200) return samples;
        const detail::Tick before = now;
        now.follow(plan, before, kind, walk.intensity);
        detail::endure(plan, now.exposure, 1, sample.comfort, sample.health);
    }
}

}  // namespace stormbook
