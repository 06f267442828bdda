// ---- One storm ----
#pragma once

#include "plan.hpp"

namespace stormbook {

namespace detail {

// xoshiro128++. A storm's seed has streams for its walk (0), strikes (2), first stage and strength (3) and
// kind (4). A world's has stream 1 for gaps and storm seeds, or 10 + luck in a place with luck of its own.
class Luck {
public:
    void start(std::int32_t seed, std::uint32_t stream) {
        const std::uint32_t key = mix(static_cast<std::uint32_t>(seed));
        for (std::uint32_t i = 0; i < 4; ++i) s[i] = mix(key + 0x9E3779B9u * (4 * stream + i + 1));
    }
    std::uint32_t word() {
        const std::uint32_t result = rotate(s[0] + s[3], 7) + s[0], shifted = s[1] << 9;
        s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3], s[2] ^= shifted;
        s[3] = rotate(s[3], 11);
        return result;
    }
    double unit() { return rounded(word() / 4294967296.0); }
    double eitherWay() { return rounded(2 * unit() - 1); }
    std::int32_t whole(std::int32_t low, std::int32_t high) {
        return low + static_cast<std::int32_t>(unit() * (high - low + 1));
    }

private:
    static std::uint32_t rotate(std::uint32_t bits, int by) { return bits << by | bits >> (32 - by); }
    static std::uint32_t mix(std::uint32_t hash) {
        hash = (hash ^ hash >> 16) * 0x85EBCA6Bu;
        hash = (hash ^ hash >> 13) * 0xC2B2AE35u;
        return hash ^ hash >> 16;
    }
    std::uint32_t s[4] = {};
};

// A storm's intensity, a tick at a time.
class Walk {
public:
    std::int32_t tick = 0;
    std::size_t stage = 0;
    double intensity = 0;
    bool died = false;

    void start(const Plan::KindRow& kind, std::int32_t seed) {
        *this = {};
        luck.start(seed, 3);
        ends[0] = luck.whole(kind.stageRows[0].minTicks, kind.stageRows[0].maxTicks);
        strength = rounded(1 + rounded(kind.variety * luck.eitherWay()));
        luck.start(seed, 0);
        for (std::size_t i = 1; i + 1 < kind.stageRows.size(); ++i)
            ends[i] = ends[i - 1] + luck.whole(kind.stageRows[i].minTicks, kind.stageRows[i].maxTicks);
    }

    bool isOver() const { return died || tick == 2000; }

    void step(const Plan::KindRow& kind) {
        const std::size_t death = kind.stageRows.size() - 1;
        for (++tick; stage < death && tick > ends[stage];) ++stage;
        const Plan::StageRow& rule = kind.stageRows[stage];
        double change = rounded(rule.bias + rounded(rule.spread * luck.eitherWay()));
        if (stage == death) {
            change = rounded(change - rounded(kind.death.killPerTick * (tick - ends[death - 1])));
        } else {
            const double pull = rounded(rule.aim * rounded(rounded(rule.level * strength) - intensity));
            intensity = rounded(intensity + rounded(pull / (ends[stage] - tick + 1)));
        }
        intensity = rounded(intensity + change);
        if (intensity < 0) intensity = 0, died = rule.canEnd;
    }

    // A tick of the fade that a cue has called for.
    void fade(const Plan::KindRow& kind, std::int32_t fadeTicks) {
        ++tick, stage = kind.stageRows.size() - 1;
        intensity -= intensity / (fadeTicks - faded);
        died = ++faded == fadeTicks;
    }

private:
    Luck luck;
    std::int32_t ends[maxStages] = {}, faded = 0;
    double strength = 1;
};

// Every channel on one tick.
struct Tick {
    Levels levels{};
    double exposure = 0, drive = 0, unscaledSurge = 0;

    // Puts intensity and the seven at their calm values. Own channels stay.
    void becalm(const Plan& plan) {
        std::memcpy(levels.at, plan.calm.at, FirstOwn * sizeof(double));
        drive = continued(plan.tuning.channels.rain, 0) + held(plan.tuning.channels.cumulus, 0), unscaledSurge = 0;
        expose(plan);
    }

    void followCalm(const Plan& plan, const Tick& before) {
        becalm(plan);
        moveOwn(plan, before, nullptr);
    }

    // Gusts come from changes in rain and cloud. Gains come last, so that no channel's gain reaches another.
    void follow(const Plan& plan, const Tick& before, const Plan::KindRow& kind, double intensity) {
        const auto& channels = plan.tuning.channels;
        const double cumulus = held(channels.cumulus, intensity), rain = held(channels.rain, intensity);
        drive = continued(channels.rain, intensity) + cumulus;
        unscaledSurge = (before.unscaledSurge + channels.surge.gain * plan.minutes * rain * rain) * plan.surgeKept;
        const double change = std::fabs(drive - before.drive);
        double* at = levels.at;
        at[Intensity] = intensity, at[Sky] = held(channels.sky, intensity), at[Cumulus] = cumulus;
        at[Rain] = rain, at[Lightning] = held(channels.lightning, rain), at[Surge] = unscaledSurge;
        at[Wind] = channels.wind.cloudGain * cumulus + channels.wind.gustGain / plan.minutes * change;
        at[Fog] = channels.fog.cloudGain * cumulus + channels.fog.gustGain / plan.minutes * change;
        for (std::size_t slot = Sky; slot < FirstOwn; ++slot) {
            const double gain = kind.scales.at[slot], calm = plan.calm.at[slot];
            if (gain == 1) continue;
            at[slot] = positive(calm + gain * (at[slot] - calm));
            if (slot <= Cumulus) at[slot] = lesser(at[slot], 1);
        }
        moveOwn(plan, before, &kind);
    }

private:
    void moveOwn(const Plan& plan, const Tick& before, const Plan::KindRow* kind) {
        for (std::size_t i = 0; i < plan.own.size(); ++i) {
            const Plan::OwnRow& row = plan.own[i];
            const double was = before.levels.at[FirstOwn + i], gain = kind ? kind->scales.at[FirstOwn + i] : 1;
            double value = plan.input(row, levels, before.levels);
            if (gain != 1) value = row.calmInput + gain * (value - row.calmInput);
            if (row.stores) value = (was + value * plan.minutes) * row.pace;
            else if (row.pace != 1) value = was + (value - was) * row.pace;
            levels.at[FirstOwn + i] = Plan::clamped(row, value);
        }
        expose(plan);
    }

    void expose(const Plan& plan) {
        double sum = levels.at[Rain] + levels.at[Wind];
        for (std::size_t i = 0; i < plan.own.size(); ++i) sum += plan.own[i].exposure * levels.at[FirstOwn + i];
        exposure = positive(sum);
    }
};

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
    detail::Tick now{plan.calm};
    now.becalm(plan);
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
