// ---- What a tick's intensity does to the weather ----
#pragma once

#include "backdrop.hpp"

namespace stormbook::detail {

// Every channel on one tick.
struct Tick {
    Levels levels{};
    double exposure = 0;
    double drive = 0;             // what gusts come from
    double unscaledSurge = 0;     // before the kind's gain
    double earlierIntensity = 0;  // against which its gusts were worked out

    // The weather of a calm at some levels.
    static Tick fresh(const Plan& plan, const Levels& calm) { return {calm, plan.exposure(calm), plan.calmDrive}; }

    // A calm's tick, but with the own channels of this one.
    Tick calmed(const TickContext& context) const {
        Tick tick{levels, 0, context.plan.calmDrive};
        context.backdrop.calmTheAir(context.plan, tick.levels);
        tick.exposure = context.plan.exposure(tick.levels);
        return tick;
    }

    bool hasLevelsOf(const Plan& plan, const Tick& other) const {
        return std::equal(levels.at, levels.at + plan.slots(), other.levels.at);
    }

    // Becomes the tick that follows another in a calm, where only fair weather and own channels move.
    void followInCalm(const Tick& before, const TickContext& context) {
        drive = context.plan.calmDrive;
        unscaledSurge = earlierIntensity = 0;
        context.backdrop.calmTheAir(context.plan, levels);
        moveOwnChannels(context, before.levels);
    }

    Tick nextInCalm(const TickContext& context) const {
        Tick next;
        next.followInCalm(*this, context);
        return next;
    }

    // Becomes the tick of a storm that follows another.
    void follow(const Tick& before, const TickContext& context, double intensity) {
        earlierIntensity = before.levels.at[Intensity];
        setTheAir(context.plan, intensity, before.drive);
        unscaledSurge = before.nextSurge(context.plan, levels.at[Rain]);
        finishTheAir(context);
        moveOwnChannels(context, before.levels);
    }

    // Moves only the surge on by a tick. Without own channels that is all that the weather remembers, so it is right
    // again after three whole steps.
    void stepSurge(const Plan& plan, const Gains& gains, double intensity) {
        unscaledSurge = nextSurge(plan, held(plan.tuning.channels.rain, intensity));
        levels.at[Surge] = scaled(plan, gains, Surge, unscaledSurge);
    }

    // Works out again all of a storm's tick that has no memory. Under the plan that made it, no bit changes.
    void rework(const TickContext& context) {
        setTheAir(context.plan, levels.at[Intensity], context.plan.driveAt(earlierIntensity));
        finishTheAir(context);
        reworkOwnChannels(context);
    }

    void reworkOwnChannels(const TickContext& context) {
        const Plan& plan = context.plan;
        for (std::size_t i = 0; i < plan.own.size(); ++i)
            if (!plan.own[i].hasMemory()) levels.at[FirstOwn + i] = context.ownValue(i, levels, levels);
        exposure = plan.exposure(levels);
    }

    // The tick that a hold or a release leads to, a share of a tick later. However far it goes, it brings no gust.
    Tick nextInBlend(const TickContext& context, double intensity, double share) const {
        const Plan& plan = context.plan;
        Tick steady = *this;
        steady.levels.at[Intensity] = steady.earlierIntensity = intensity;
        steady.rework(context);
        Tick next = steady;
        next.follow(steady, context, intensity);
        // What builds up has had only that share of a tick to do so, or a hold on every frame would flood the sea.
        next.unscaledSurge = towards(unscaledSurge, next.unscaledSurge, share);
        for (std::size_t slot = FirstOwn; slot < plan.slots(); ++slot)
            if (!plan.own[slot - FirstOwn].isImmediate())
                next.levels.at[slot] = towards(levels.at[slot], next.levels.at[slot], share);
        next.rework(context);
        return next;
    }

    // The next tick of a fading storm whose kind the tuning has lost. With no gains to go by, each channel falls
    // back to its calm in step with the intensity.
    Tick nextWithoutKind(const TickContext& calm, double intensity) const {
        const Plan& plan = calm.plan;
        Tick next = nextInCalm(calm);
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

    // Gains and fair weather come last, so that no channel's reach another.
    void finishTheAir(const TickContext& context) {
        levels.at[Surge] = unscaledSurge;
        for (std::size_t slot = Sky; slot < FirstOwn; ++slot)
            levels.at[slot] = scaled(context.plan, context.gains, slot, levels.at[slot]);
        context.backdrop.addFairWeather(context.plan, levels);
    }

    static double scaled(const Plan& plan, const Gains& gains, std::size_t slot, double level) {
        const double gain = gains.scales.at[slot];
        return gain == 1 ? level : possible(slot, towards(plan.stillAir[slot], level, gain));
    }

    double nextSurge(const Plan& plan, double rain) const {
        return rounded(added(unscaledSurge, rounded(plan.surgeFed * rain), rain) * plan.surgeKept);
    }

    void moveOwnChannels(const TickContext& context, const Levels& before) {
        for (std::size_t i = 0, count = context.plan.own.size(); i < count; ++i)
            levels.at[FirstOwn + i] = context.ownValue(i, levels, before);
        exposure = context.plan.exposure(levels);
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
