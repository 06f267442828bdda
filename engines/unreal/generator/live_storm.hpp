// ---- The storm overhead: its walk, when its ticks fall, and what cues are doing to it ----
#pragma once

#include "walk.hpp"

namespace stormbook::detail {

// A held storm is in its last stage before death, and one that is clearing is in death.
inline std::size_t steeredStage(const Plan::KindRow& kind, double target) { return kind.deathStage() - (target > 0); }

// A storm on its way to one of its ticks.
struct LiveStorm {
    // What decides its next intensity: its stages and luck, a start or a calm that has cut it short, or a hold or a
    // release that takes it to a target. It then stays there or, if that is 0, ends.
    enum Guide { Chance, Fade, Steer };

    std::size_t kind;  // if its own is lost, any stands in to count its fade
    Walk walk;         // on the tick ahead
    double intensityBehind = 0;
    Guide guide = Chance;
    std::int32_t ticksLeft = 0;  // of a fade or a blend
    double target = 0;
    // The minute that its ticks count from. That is its start, unless a blend or a new length of tick has moved them.
    double originMinute;
    // The time from the tick behind to the tick ahead, in ticks. It is 1, except at the start of a blend.
    double span = 1;
    // The keys of its kind and, until the tick ahead, of its stage, if the tuning no longer has them.
    StormKey lostKind, lostStage;

    LiveStorm(const Plan& plan, std::size_t ofKind, std::int32_t seed, double minute)
        : kind(ofKind), originMinute(minute) {
        walk.start(plan.kinds[kind], seed);
    }

    bool hasItsKind() const { return !lostKind.text[0]; }
    std::size_t knownKind() const { return hasItsKind() ? kind : none; }
    bool hasItsStage() const { return !lostStage.text[0]; }
    const StormKey& kindKey(const Plan& plan) const { return hasItsKind() ? plan.kinds[kind].shownKey : lostKind; }
    const StormKey& stageKey(const Plan& plan) const { return hasItsStage() ? stageRow(plan).shownKey : lostStage; }
    Stage stage(const Plan& plan) const { return hasItsStage() ? stageRow(plan).stage : stageOfKey(lostStage.text); }

    double origin() const { return secondsOf(originMinute); }
    double tickTime(const Plan& plan) const { return added(origin(), walk.tick, plan.tuning.storm.tickSeconds); }

    // The share of the way to the tick ahead that is left, some seconds after the origin.
    double ahead(const Plan& plan, double sinceOrigin) const {
        const double left = walk.tick - over(sinceOrigin, plan.tuning.storm.tickSeconds);
        return asShare(span == 1 ? left : over(left, span));
    }

    // At a minute between the tick behind and the tick ahead.
    double intensityAt(const Plan& plan, double minute) const {
        return towards(walk.intensity, intensityBehind, ahead(plan, secondsOf(minute) - origin()));
    }

    bool isHeld() const { return guide == Steer && target > 0; }
    bool isBlending() const { return guide == Steer && ticksLeft > 0; }
    // Whether the tick ahead is its last.
    bool isOver() const { return guide == Steer ? walk.died : walk.isOver(); }

    // Makes it fade from the tick ahead, unless a cue already has it in hand.
    void cutShort(const Plan& plan) {
        if (guide != Chance) return;
        guide = Fade;
        ticksLeft = plan.tuning.schedule.fadeTicks;
    }

    // Passes the tick ahead, which must not be its last.
    void step(const Plan& plan) {
        intensityBehind = walk.intensity;
        span = 1;
        lostStage = {};
        if (guide == Chance) walk.step(plan.kinds[kind]);
        else if (guide == Fade) walk.fade(plan.kinds[kind], ticksLeft--);
        else steerBy(plan, over(1, greater(ticksLeft, 1)));
    }

    // Turns it at a minute towards an intensity. Its ticks are laid out anew, so that one falls at the blend's end.
    void steer(const Plan& plan, double minute, double intensity, double blendSeconds) {
        // A blend ends this much early, so that a frame at its very end sees it done. It is also the shortest blend.
        constexpr double spareSeconds = 0.001;
        walk.intensity = intensityAt(plan, minute);
        intensityBehind = walk.intensity;
        lostStage = {};

        const double tickSeconds = plan.tuning.storm.tickSeconds;
        const double blend = greater(rounded(blendSeconds - spareSeconds), spareSeconds);
        const double ticks = greater(std::floor(over(blend, tickSeconds)), 1);
        // The odd seconds lengthen the first step. In a short one of their own, a change of kind would be a jolt.
        const double firstSeconds = added(blend, rounded(1 - ticks), tickSeconds);
        span = over(firstSeconds, tickSeconds);
        originMinute = rounded(minute + over(firstSeconds - tickSeconds, 60));
        walk.tick = 0;
        guide = Steer;
        target = intensity;
        ticksLeft = static_cast<std::int32_t>(ticks);
        steerBy(plan, over(firstSeconds, blend));
    }

private:
    const Plan::StageRow& stageRow(const Plan& plan) const { return plan.kinds[kind].stageRows[walk.stage]; }

    // Takes a step that goes a share of the way to the target.
    void steerBy(const Plan& plan, double share) {
        // How far a held storm strays each way, as a share of what was asked. Its gusts come from this.
        constexpr double wobble = 0.09;
        const double goal = rounded(target * added(1, wobble, walk.luck.eitherWay()));
        if (ticksLeft > 0) --ticksLeft;
        ++walk.tick;
        walk.stage = steeredStage(plan.kinds[kind], target);
        walk.intensity = towards(walk.intensity, goal, share);
        walk.died = target == 0 && ticksLeft == 0;
    }
};

}  // namespace stormbook::detail
