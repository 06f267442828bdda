// ---- What a tick's intensity does to the weather ----
#pragma once

#include "plan.hpp"

namespace stormbook::detail {

// Every channel on one tick.
struct Tick {
    Levels levels{};
    double exposure = 0;
    double drive = 0;             // what gusts come from
    double unscaledSurge = 0;     // before the kind's gain
    double earlierIntensity = 0;  // against which its gusts were worked out

    // Calm weather, but with the own channels of some other levels.
    static Tick calmWith(const Plan& plan, const Levels& other) {
        Tick tick{other};
        std::memcpy(tick.levels.at, plan.calm.at, FirstOwn * sizeof(double));
        tick.exposure = plan.exposure(tick.levels);
        tick.drive = plan.calmDrive;
        return tick;
    }

    bool hasLevelsOf(const Plan& plan, const Tick& other) const {
        return std::equal(levels.at, levels.at + plan.slots(), other.levels.at);
    }

    // In a calm, only own channels move.
    Tick nextInCalm(const Plan& plan) const {
        Tick next = calmWith(plan, levels);
        next.moveOwnChannels(plan, levels, nullptr);
        return next;
    }

    // Becomes the tick of a storm that follows another.
    void follow(const Plan& plan, const Tick& before, const Plan::KindRow& kind, double intensity) {
        earlierIntensity = before.levels.at[Intensity];
        setTheAir(plan, intensity, before.drive);
        unscaledSurge = before.nextSurge(plan, levels.at[Rain]);
        applyGains(plan, kind);
        moveOwnChannels(plan, before.levels, &kind);
    }

    // Moves only the surge on by a tick. Without own channels that is all that the weather remembers, so it is right
    // again after three whole steps.
    void stepSurge(const Plan& plan, const Plan::KindRow& kind, double intensity) {
        unscaledSurge = nextSurge(plan, held(plan.tuning.channels.rain, intensity));
        levels.at[Surge] = scaled(plan, kind, Surge, unscaledSurge);
    }

    // Works out again all of a storm's tick that has no memory. Under the plan that made it, no bit changes.
    void rework(const Plan& plan, const Plan::KindRow& kind) {
        setTheAir(plan, levels.at[Intensity], plan.driveAt(earlierIntensity));
        applyGains(plan, kind);
        reworkOwnChannels(plan, &kind);
    }

    // In a calm there is no kind.
    void reworkOwnChannels(const Plan& plan, const Plan::KindRow* kind) {
        for (std::size_t slot = FirstOwn; slot < plan.slots(); ++slot)
            if (!plan.own[slot - FirstOwn].hasMemory()) moveOwnChannel(plan, slot, levels, kind);
        exposure = plan.exposure(levels);
    }

    // The tick that a hold or a release leads to, a share of a tick later. However far it goes, it brings no gust.
    Tick nextInBlend(const Plan& plan, const Plan::KindRow& kind, double intensity, double share) const {
        Tick steady = *this;
        steady.levels.at[Intensity] = steady.earlierIntensity = intensity;
        steady.rework(plan, kind);
        Tick next = steady;
        next.follow(plan, steady, kind, intensity);
        // What builds up has had only that share of a tick to do so, or a hold on every frame would flood the sea.
        next.unscaledSurge = towards(unscaledSurge, next.unscaledSurge, share);
        for (std::size_t slot = FirstOwn; slot < plan.slots(); ++slot)
            if (!plan.own[slot - FirstOwn].isImmediate())
                next.levels.at[slot] = towards(levels.at[slot], next.levels.at[slot], share);
        next.rework(plan, kind);
        return next;
    }

    // The next tick of a fading storm whose kind the tuning has lost. With no gains to go by, each channel falls
    // back to its calm in step with the intensity.
    Tick nextWithoutKind(const Plan& plan, double intensity) const {
        Tick next = nextInCalm(plan);
        next.earlierIntensity = levels.at[Intensity];
        const double share = intensity < next.earlierIntensity ? over(intensity, next.earlierIntensity) : 0;
        for (std::size_t slot = 0; slot < plan.slots(); ++slot)
            next.levels.at[slot] = towards(next.levels.at[slot], levels.at[slot], share);
        next.levels.at[Intensity] = intensity;
        next.levels.at[Surge] = levels.at[Surge] * plan.surgeKept;
        next.unscaledSurge = unscaledSurge * plan.surgeKept;
        next.exposure = plan.exposure(next.levels);
        return next;
    }

private:
    // Sets intensity and the seven but for surge. Gusts come from changes in rain and cloud.
    void setTheAir(const Plan& plan, double intensity, double driveBefore) {
        const auto& channels = plan.tuning.channels;
        double* at = levels.at;
        at[Intensity] = intensity;
        at[Sky] = held(channels.sky, intensity);
        at[Cumulus] = held(channels.cumulus, intensity);
        at[Rain] = held(channels.rain, intensity);
        at[Lightning] = held(channels.lightning, at[Rain]);
        drive = rounded(continued(channels.rain, intensity) + at[Cumulus]);
        const double change = rounded(std::fabs(drive - driveBefore));
        at[Wind] = added(rounded(channels.wind.cloudGain * at[Cumulus]), plan.windPerChange, change);
        at[Fog] = added(rounded(channels.fog.cloudGain * at[Cumulus]), plan.fogPerChange, change);
    }

    // Gains come last, so that no channel's gain reaches another.
    void applyGains(const Plan& plan, const Plan::KindRow& kind) {
        levels.at[Surge] = unscaledSurge;
        for (std::size_t slot = Sky; slot < FirstOwn; ++slot)
            levels.at[slot] = scaled(plan, kind, slot, levels.at[slot]);
    }

    static double scaled(const Plan& plan, const Plan::KindRow& kind, std::size_t slot, double level) {
        if (kind.scales.at[slot] == 1) return level;
        level = positive(towards(plan.calm.at[slot], level, kind.scales.at[slot]));
        return slot <= Cumulus ? lesser(level, 1) : level;
    }

    double nextSurge(const Plan& plan, double rain) const {
        return rounded(added(unscaledSurge, rounded(plan.surgeFed * rain), rain) * plan.surgeKept);
    }

    void moveOwnChannels(const Plan& plan, const Levels& before, const Plan::KindRow* kind) {
        for (std::size_t slot = FirstOwn; slot < plan.slots(); ++slot) moveOwnChannel(plan, slot, before, kind);
        exposure = plan.exposure(levels);
    }

    void moveOwnChannel(const Plan& plan, std::size_t slot, const Levels& before, const Plan::KindRow* kind) {
        const Plan::OwnRow& row = plan.own[slot - FirstOwn];
        const double gain = kind ? kind->scales.at[slot] : 1;
        levels.at[slot] = plan.next(row, before.at[slot], plan.input(row, levels, before), gain);
    }
};

// The tick behind a time, and the tick ahead of it.
struct TickPair {
    Tick before, latest;

    // A level some share of the way back from the later tick to the earlier.
    double blend(std::size_t slot, double share) const {
        return latest.levels.at[slot] + (before.levels.at[slot] - latest.levels.at[slot]) * share;
    }

    // The instant that far back, as a tick to go on from.
    Tick between(const Plan& plan, double share) const {
        Tick tick = latest;
        for (std::size_t slot = 0; slot < plan.slots(); ++slot)
            tick.levels.at[slot] = towards(latest.levels.at[slot], before.levels.at[slot], share);
        tick.unscaledSurge = towards(latest.unscaledSurge, before.unscaledSurge, share);
        tick.earlierIntensity = tick.levels.at[Intensity];
        tick.exposure = plan.exposure(tick.levels);
        return tick;
    }
};

}  // namespace stormbook::detail
