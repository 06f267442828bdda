// ---- A place on the timeline, moving one tick or one second at a time ----
#pragma once

#include "schedule.hpp"
#include "states.hpp"
#include "tails.hpp"
#include "tick.hpp"

namespace stormbook::detail {

// A storm's luck with lightning: one number for each whole second, whatever the weather.
struct StrikeLuck {
    Luck luck;
    std::int32_t second = 0;  // the last that has been drawn
};

// Stands between two ticks of a storm, or of the calm before a slot, and has every channel on both. Ticks and strikes
// are drawn in one order however time is cut into frames, which is why the frame rate can't matter.
class Playhead {
public:
    Schedule schedule;
    TickPair ticks;
    // Fair weather and own channels move on a calm's ticks: the second that those count from, and the number of the one
    // ahead, which is 0 once nothing moves.
    double calmStart = 0;
    std::int32_t calmTick = 0;
    StrikeLuck strikeLuck;  // of the present storm, or the last
    States states;          // as of the last tick that was passed

    Playhead() = default;

    // On the world's first tick, which with a lead is before time 0.
    explicit Playhead(const World& world) : schedule(world) {
        ticks.latest = Tick::fresh(*world.plan, world.calmRowAt(world.firstMinute()));
        states.beginAt(world, ticks.latest.levels, world.firstMinute());
        stepInCalm(world, secondsOf(world.firstMinute()), 1);
    }

    bool isInStorm() const { return schedule.storm.has_value(); }

    // When the next thing happens: the tick ahead or, if sooner, a slot or a cue.
    double nextTime(const World& world) const {
        const double scheduled = schedule.nextTime(world);
        return hasCalmTick() ? lesser(calmTickTime(world, calmTick), scheduled) : scheduled;
    }

    // When a storm's tick ahead falls or, in a calm, the first of its ticks after a time, even if nothing moves.
    double tickAfter(const World& world, double seconds) const {
        if (isInStorm()) return schedule.storm->tickTime(*world.plan);
        // The division may round either way, so the count starts from a tick that can't be too late.
        double tick = greater(std::floor((seconds - calmStart) / world.tickSeconds()), 1);
        while (calmTickTime(world, tick) <= seconds) ++tick;
        return calmTickTime(world, tick);
    }

    // The share of the way to the tick ahead that is left at a time.
    double ahead(const World& world, double seconds) const {
        if (isInStorm()) return schedule.storm->ahead(*world.plan, seconds - schedule.storm->origin());
        return calmTick == 0 ? 0 : asShare(calmTick - over(seconds - calmStart, world.tickSeconds()));
    }

    // The kind whose gains the tick ahead has, or none.
    std::size_t kindAhead() const { return isInStorm() ? schedule.storm->knownKind() : none; }

    // The same of the tick behind. A storm's tick 0 is the calm's, and has no gains.
    std::size_t kindBehind() const {
        const bool isFromCalm = isInStorm() && schedule.storm->walk.tick == 1 && ticks.before.levels.at[Intensity] == 0;
        return isFromCalm ? none : kindAhead();
    }

    // The minute at which the tick ahead, or one before it, reads the drivers. A still calm reads them at any time.
    double minuteOfTick(const Plan& plan, std::int32_t ticksBack, double seconds) const {
        if (isInStorm()) return plan.minuteOfTick(schedule.storm->originMinute, schedule.storm->walk.tick - ticksBack);
        return calmTick == 0 ? over(seconds, 60) : plan.minuteOfTick(over(calmStart, 60), calmTick - ticksBack);
    }

    // Passes the next thing that happens. If that ends a storm, it returns the surge left behind.
    std::optional<Tail> pass(const World& world) {
        const Plan& plan = *world.plan;
        const double seconds = schedule.nextTime(world);
        if (hasCalmTick() && calmTickTime(world, calmTick) < seconds) {
            judgeTickAhead(world);
            stepInCalm(world, calmStart, calmTick + 1);
            return std::nullopt;
        }
        const bool wasInStorm = isInStorm(), isTick = wasInStorm && !schedule.cueThatIsNext(world);
        const double share = isTick ? 0 : ahead(world, seconds);
        if (isTick) judgeTickAhead(world);
        switch (schedule.pass(world)) {
            case Passed::Nothing:
                break;
            case Passed::Began:
                // Every channel goes on from where it is, so that snow lies from one storm to the next.
                ticks.latest = Tick::fresh(plan, ticks.between(plan, share).levels);
                states.follow(world, ticks.latest.levels, schedule.slot.minute);
                startStrikes();
                stepInStorm(world);
                break;
            case Passed::Tick:
                stepInStorm(world);
                break;
            case Passed::Blend:
                stepInBlend(world, ticks.latest);
                break;
            case Passed::Cut:
                beginBlend(world, ticks.between(plan, share), seconds);
                break;
            case Passed::CutToNew: {
                Tick first = ticks.between(plan, share);
                const Tail tail{seconds, first.levels.at[Surge]};
                first.levels.at[Surge] = first.unscaledSurge = 0;
                startStrikes();
                beginBlend(world, first, seconds);
                if (wasInStorm) return tail;
                break;
            }
            case Passed::Ended: {
                const Tail tail{seconds, ticks.latest.levels.at[Surge]};
                stepInCalm(world, secondsOf(schedule.endedMinute), 1);
                return tail;
            }
        }
        return std::nullopt;
    }

    // The states that are on at a time which is no later than the next thing that happens. On a tick they are already
    // that tick's, as its channels are.
    StateSet statesAt(const World& world, double seconds) const {
        if (world.plan->states.empty() || seconds < nextTime(world)) return states.on;
        Playhead passed = *this;
        while (passed.nextTime(world) <= seconds) passed.pass(world);
        return passed.states.on;
    }

    // Moves between the latest tick and one of a calm's.
    void stepInCalm(const World& world, double start, std::int32_t tick) {
        const Plan& plan = *world.plan;
        const double startMinute = over(start, 60);
        ticks.before = ticks.latest;
        ticks.latest.followInCalm(ticks.before, world.contextOf(none, startMinute, tick));
        // A tick that repeats the one before will be repeated for ever, so a long calm costs nothing more.
        const bool isStill = !plan.moves && (plan.own.empty() || ticks.latest.hasLevelsOf(plan, ticks.before));
        calmStart = start;
        calmTick = isStill && states.areSettled(world, ticks.latest.levels) ? 0 : tick;
        if (tick == 1) ticks.before = ticks.before.calmed(world.contextOf(none, startMinute, 0));
    }

    // Moves to a later time, heedless of strikes and of the player. Storms that are passed whole draw none.
    void skipTo(const World& world, double until, Tails& tails) {
        while (nextTime(world) < until) {
            hurry(world, until);
            if (const std::optional<Tail> tail = pass(world)) tails.add(Drain::of(*world.plan), *tail);
        }
        driftTo(world, until);
    }

    // The same, for a time by which there is nothing to pass.
    void driftTo(const World& world, double until) {
        if (!isInStorm()) return;
        schedule.settle(world, until);
        drawSeconds(world, until, strikeLuck, [](double) {});
    }

    // Draws the strikes that are past neither a time nor the next thing that happens, with its own luck or a copy.
    template <class OnStrike>
    void drawStrikes(const World& world, double until, StrikeLuck& drawn, OnStrike& onStrike) const {
        if (!isInStorm()) return;
        // Most draws miss by far. This is safely over the chance anywhere between the two ticks.
        const double hopeless = greater(ticks.before.levels.at[Lightning], ticks.latest.levels.at[Lightning]) / 59;
        drawSeconds(world, until, drawn, [&](double luck) {
            if (luck >= hopeless) return;
            const double share = schedule.storm->ahead(*world.plan, drawn.second - lag());
            if (luck < ticks.blend(Lightning, share) / 60) onStrike(strikeAt(drawn.second));
        });
    }

private:
    bool hasCalmTick() const { return calmTick > 0 && !isInStorm(); }
    double calmTickTime(const World& world, double tick) const { return added(calmStart, tick, world.tickSeconds()); }

    void judgeTickAhead(const World& world) {
        if (!world.plan->states.empty()) states.follow(world, ticks.latest.levels, minuteOfTick(*world.plan, 0, 0));
    }

    // The instant of a hold counts as a tick. A game that holds on every frame reaches no other.
    void beginBlend(const World& world, const Tick& first, double seconds) {
        states.follow(world, first.levels, over(seconds, 60));
        stepInBlend(world, first);
    }

    // Works out the channels for the step that the schedule's storm has just taken.
    void stepInStorm(const World& world) {
        const LiveStorm& storm = *schedule.storm;
        if (!storm.hasItsKind()) return stepInBlend(world, ticks.latest);
        ticks.before = ticks.latest;
        const TickContext context = world.contextOf(storm.kind, storm.originMinute, storm.walk.tick);
        ticks.latest.follow(ticks.before, context, storm.walk.intensity);
    }

    // The same for a step that chance had no part in.
    void stepInBlend(const World& world, const Tick& from) {
        const LiveStorm& storm = *schedule.storm;
        const double intensity = storm.walk.intensity;
        const TickContext context = world.contextOf(storm.knownKind(), storm.originMinute, storm.walk.tick);
        ticks.before = from;
        ticks.latest = storm.hasItsKind() ? ticks.before.nextInBlend(context, intensity, lesser(storm.span, 1))
                                          : ticks.before.nextWithoutKind(context, intensity);
    }

    // Passes the ticks of a storm that lie well before a time and any cue, and works out only what they leave behind.
    void hurry(const World& world, double until) {
        const Plan& plan = *world.plan;
        if (!isInStorm() || !plan.own.empty() || !plan.states.empty()) return;
        const CueRow* cue = schedule.firstCueToCome(world);
        const double lastTime = (cue ? lesser(cue->seconds, until) : until) - 4 * world.tickSeconds();
        LiveStorm& storm = *schedule.storm;
        const Gains& gains = world.gainsOf(storm.kind);
        while (storm.guide == LiveStorm::Chance && !storm.isOver() && storm.tickTime(plan) < lastTime) {
            storm.step(plan);
            ticks.latest.stepSurge(plan, gains, storm.walk.intensity);
        }
    }

    void startStrikes() { strikeLuck = {Luck(schedule.slot.seed, 2), 0}; }

    // How much later than the storm's start its ticks count from. It is exactly 0 for one that nobody disturbs.
    double lag() const { return rounded(schedule.storm->origin() - schedule.start()); }

    template <class OnLuck>
    void drawSeconds(const World& world, double until, StrikeLuck& drawn, OnLuck onLuck) const {
        const double start = schedule.start();
        // Most frames hold no whole second.
        if (start + (drawn.second + 1) > until) return;
        if (const CueRow* cue = schedule.cueThatIsNext(world)) until = lesser(cue->seconds, until);
        const double tickSecond = added(lag(), schedule.storm->walk.tick, world.tickSeconds());
        while (drawn.second + 1 <= tickSecond && start + (drawn.second + 1) <= until) {
            ++drawn.second;
            onLuck(drawn.luck.unit());
        }
    }

    Strike strikeAt(std::int32_t second) const {
        Luck landing(schedule.slot.seed, Luck::landings + static_cast<std::uint32_t>(second));
        const double x = landing.unit();
        return {schedule.start() + second, schedule.slot.seed, second, x, landing.unit()};
    }
};

}  // namespace stormbook::detail
