// ---- When storms come, of what kind, and what cues do to them. It follows intensity, and no other channel ----
#pragma once

#include "live_storm.hpp"
#include "world.hpp"

namespace stormbook::detail {

// A moment at which a storm may begin.
struct StormSlot {
    double minute = 0;
    std::int32_t seed = 0;
    std::size_t cuedKind = none;  // without one, the kind is picked when the slot falls
};

// What Schedule::pass went by.
enum class Passed {
    Nothing,   // an empty slot, or a cue that leaves the sky as it is
    Began,     // a storm's tick 0
    Tick,      // a later tick
    Blend,     // a tick on the way to what a hold or a release asks for
    Cut,       // the start of such a blend, in the storm overhead
    CutToNew,  // or in a new one that takes its place
    Ended,     // a storm's last tick
};

// Draws one slot at a time, and never looks at a cue before that is due. So a cue that a game gives at the last moment
// does the same as one that was always in the file.
class Schedule {
public:
    StormSlot slot;  // of the storm overhead or, in a calm, the next
    std::optional<LiveStorm> storm;
    Luck luck;
    double cooledAt[maxKinds] = {};
    double calmUntil = 0;         // the end of the longest calm cued so far, which for a held calm is never
    std::size_t lastKind = none;  // of the last storm that ended, unless the tuning has lost it
    // A cued storm that waits for the end of the storm overhead, or of a hold.
    std::size_t waitingKind = none;
    std::int32_t waitingSeed = 0;
    double endedMinute = 0;        // of the last storm
    std::uint64_t slotsDrawn = 0;  // tells how far a copy that looks ahead has gone

    Schedule() = default;

    explicit Schedule(const World& world) : luck(world.seed, world.stream()), calmUntil(world.firstMinute()) {
        for (double& minute : cooledAt) minute = world.firstMinute();
        drawSlot(world, world.firstMinute(), 0);
    }

    bool isCalmHeld() const { return calmUntil == never; }
    double start() const { return secondsOf(slot.minute); }

    // When the next thing happens: a cue, a slot, or a storm's tick.
    double nextTime(const World& world) const {
        if (const CueRow* cue = cueThatIsNext(world)) return cue->seconds;
        return storm ? storm->tickTime(*world.plan) : start();
    }

    const CueRow* firstCueToCome(const World& world) const {
        return cuesTaken < world.cues.size() ? &world.cues[cuesTaken] : nullptr;
    }

    // In a calm, a cue that is no later than the slot. In a storm, one that cuts in by the tick ahead.
    const CueRow* cueThatIsNext(const World& world) const {
        const CueRow* cue = firstCueToCome(world);
        if (!cue || !storm) return cue && cue->minute <= slot.minute ? cue : nullptr;
        const double tickTime = storm->tickTime(*world.plan);
        for (std::size_t i = cuesTaken; i < world.cues.size() && world.cues[i].seconds <= tickTime; ++i)
            if (world.cues[i].cutsIn()) return &world.cues[i];
        return nullptr;
    }

    Passed pass(const World& world) {
        if (const CueRow* cue = cueThatIsNext(world)) return passCue(world, *cue);
        return storm ? passTick(world) : passSlot(world);
    }

    // Takes the starts and calms that have fallen in a storm before a time, which would else wait for its next tick.
    // The cues taken are then just those before that time, so a state need not say which they are.
    void settle(const World& world, double seconds) {
        takeCues(world, [&](const CueRow& cue) { return cue.seconds < seconds; });
    }

    // Finds its place in a list of cues that has changed, given the time that it last settled at.
    void findCues(const World& world, double seconds) {
        cuesTaken = static_cast<std::size_t>(cuesBefore(world.cues, seconds));
    }

private:
    // Takes starts and calms for as long as they are due, up to the first cue that cuts in.
    template <class IsDue>
    void takeCues(const World& world, IsDue isDue) {
        for (;;) {
            const CueRow* cue = firstCueToCome(world);
            if (!cue || !isDue(*cue) || cue->cutsIn()) return;
            take(*cue);
            if (storm) storm->cutShort(*world.plan);
        }
    }

    Passed passSlot(const World& world) {
        const std::size_t kind = slot.cuedKind != none ? slot.cuedKind : pickKind(world);
        slot.cuedKind = none;
        if (kind == none) {
            // At least a minute later, or time could stand still.
            drawSlot(world, slot.minute, 1);
            return Passed::Nothing;
        }
        storm.emplace(*world.plan, kind, slot.seed, slot.minute);
        passTick(world);
        return Passed::Began;
    }

    Passed passTick(const World& world) {
        const Plan& plan = *world.plan;
        const double tickTime = storm->tickTime(plan);
        takeCues(world, [&](const CueRow& cue) { return cue.seconds <= tickTime; });
        if (storm->isOver()) {
            endedMinute = plan.minuteOfTick(storm->originMinute, storm->walk.tick);
            endStorm(plan, endedMinute);
            beginCalm(world, endedMinute);
            return Passed::Ended;
        }
        const Passed passed = storm->isBlending() ? Passed::Blend : Passed::Tick;
        storm->step(plan);
        return passed;
    }

    Passed passCue(const World& world, const CueRow& cue) {
        if (cue.cutsIn()) takeCues(world, [](const CueRow&) { return true; });
        take(cue);
        switch (cue.order) {
            case CueRow::Start:
                if (isCalmHeld()) break;
                giveSlotToWaiting(cue.minute);
                return passSlot(world);
            case CueRow::CalmUntil:
                slot.minute = greater(slot.minute, cue.untilMinute);
                break;
            case CueRow::HoldStorm:
                return holdStorm(*world.plan, cue);
            case CueRow::HoldCalm:
                return clear(world, cue, never);
            case CueRow::Release:
                if (isDirected(cue.minute)) return clear(world, cue, 0);
                break;
        }
        return Passed::Nothing;
    }

    void take(const CueRow& cue) {
        ++cuesTaken;
        if (cue.order == CueRow::Start) {
            waitingKind = cue.kind;
            waitingSeed = cue.seed;
        } else if (cue.order == CueRow::CalmUntil) {
            calmUntil = greater(calmUntil, cue.untilMinute);
            waitingKind = none;
        } else if (slot.cuedKind != none) {
            // A cued storm that was about to begin waits for the release.
            waitingKind = slot.cuedKind;
            waitingSeed = slot.seed;
            slot.cuedKind = none;
        }
    }

    // Whether there is anything to release.
    bool isDirected(double minute) const { return calmUntil > minute || (storm && storm->guide == LiveStorm::Steer); }

    Passed holdStorm(const Plan& plan, const CueRow& cue) {
        calmUntil = 0;
        const bool isNew = !storm || storm->knownKind() != cue.kind;
        if (isNew) {
            // It goes on from the strength of the storm that it replaces, or the sky would clear on the way.
            const double intensity = storm ? storm->intensityAt(plan, cue.minute) : 0;
            endStorm(plan, cue.minute);
            slot = {cue.minute, Luck(static_cast<std::int32_t>(cue.seconds), 5).seed(), none};
            storm.emplace(plan, cue.kind, slot.seed, cue.minute).walk.intensity = intensity;
        }
        storm->steer(plan, cue.minute, cue.intensity, cue.blendSeconds);
        return isNew ? Passed::CutToNew : Passed::Cut;
    }

    // Clears the sky within a cue's blend, for a calm that lasts at least until a minute.
    Passed clear(const World& world, const CueRow& cue, double untilMinute) {
        calmUntil = untilMinute;
        if (!storm) {
            beginCalm(world, rounded(cue.minute + over(cue.blendSeconds, 60)));
            return Passed::Nothing;
        }
        storm->steer(*world.plan, cue.minute, 0, cue.blendSeconds);
        return Passed::Cut;
    }

    void endStorm(const Plan& plan, double minute) {
        if (!storm) return;
        lastKind = storm->knownKind();
        if (lastKind != none) cooledAt[lastKind] = minute + plan.kinds[lastKind].cooldownMinutes;
        storm.reset();
    }

    void beginCalm(const World& world, double minute) {
        drawSlot(world, minute, 0);
        if (!isCalmHeld()) giveSlotToWaiting(minute);
    }

    void giveSlotToWaiting(double minute) {
        if (waitingKind != none) slot = {minute, waitingSeed, waitingKind};
        waitingKind = none;
    }

    void drawSlot(const World& world, double nowMinute, double leastGap) {
        const Tuning& tuning = world.plan->tuning;
        const double drawn = towards(tuning.timeline.minGapMinutes, tuning.timeline.maxGapMinutes, luck.unit());
        const double gap = world.leanedGap(drawn, world.seasonAt(nowMinute));
        // The opening calm delays the gap, whereas a cued calm runs alongside it.
        const double openingEnd = world.firstMinute() + tuning.schedule.openingCalmMinutes;
        const double minute = rounded(greater(nowMinute, openingEnd) + greater(gap, leastGap));
        ++slotsDrawn;
        slot = {greater(minute, calmUntil), luck.seed(), none};
    }

    // At the slot.
    double weightOf(const World& world, std::size_t index, std::size_t season) const {
        const Plan::KindRow& kind = world.plan->kinds[index];
        const bool isTooEarly = kind.earliestMinutes > 0 && slot.minute < kind.earliestMinutes;
        if (isTooEarly || slot.minute < cooledAt[index]) return 0;
        double weight = world.leanedWeight(index, season);
        if (!kind.hours.empty()) weight = rounded(weight * held(kind.hours, world.hourAt(slot.minute)));
        return lastKind == none ? weight : rounded(weight * kind.factorsAfter[lastKind]);
    }

    std::size_t pickKind(const World& world) const {
        const auto& kinds = world.plan->kinds;
        const std::size_t season = world.seasonAt(slot.minute);
        double sums[maxKinds] = {}, total = 0;
        for (std::size_t i = 0; i < kinds.size(); ++i) sums[i] = total = rounded(total + weightOf(world, i, season));
        total = rounded(total + world.plan->tuning.schedule.fairWeight);
        const double picked = rounded(Luck(slot.seed, 4).unit() * total);
        for (std::size_t i = 0; i < kinds.size(); ++i)
            if (sums[i] > picked) return i;
        return none;
    }

    std::size_t cuesTaken = 0;
};

}  // namespace stormbook::detail
