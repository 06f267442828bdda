// ---- A player who steps in and out of shelter ----
#pragma once

#include "clock.hpp"

namespace stormbook {

// Someone out in the weather. A game may have many, and saves every member.
struct Clock::Player {
    double seconds = -1, comfort = 100, health = 100;
    bool sheltered = false;
    // Where the straight line to the tick ahead begins. Frames don't move it, so they change no result.
    double sinceSeconds = -1, sinceComfort = 100, sinceHealth = 100;

    Player() = default;
    Player(double startComfort, double startHealth)
        : comfort(upTo(100, startComfort)), health(upTo(100, startHealth)) {}

    // For one that was read from a saved game: nullptr, or why it can't be right.
    const char* problem() const {
        for (const double reading : {comfort, health, sinceComfort, sinceHealth})
            if (!detail::within(reading, -1e-9, 100 + 1e-9))
                return "a player's comfort and health must be from 0 to 100";
        const bool isInTime = detail::within(seconds, -1, maxSeconds) && detail::within(sinceSeconds, -1, maxSeconds);
        return isInTime ? nullptr : "a player's times must be from -1 to 360000000 seconds";
    }

    // Lives through the clock's last advance or skip. Call it after each.
    void follow(const Clock& clock, bool isSheltered) {
        const double from = clock.frame.secondsBefore;
        if (clock.refusal || seconds == clock.now.seconds) return;
        if (seconds != from || sinceSeconds > from || sheltered != isSheltered) {
            seconds = from;
            sheltered = isSheltered;
            goOnFromHere();
        }
        const detail::Playhead& start = clock.frame.isEventful ? clock.frame.start : clock.now.playhead;
        // Most frames pass nothing, and so need no copy.
        if (start.nextTime(clock.world) >= clock.now.seconds)
            return liveThrough(clock.world, start, clock.now.seconds, [] {});
        detail::Playhead replay = start;
        liveThrough(clock.world, replay, clock.now.seconds, [&] { replay.pass(clock.world); });
    }

private:
    template <class Pass>
    void liveThrough(const detail::World& played, const detail::Playhead& replay, double until, Pass pass) {
        for (;;) {
            const double tick = replay.tickAfter(played, sinceSeconds);
            const double exposure = sheltered ? 0 : replay.ticks.latest.exposure;
            const double next = replay.nextTime(played);
            const bool wasInStorm = replay.isInStorm();
            // A calm in which nothing moves has no ticks for the playhead, but has them for a player.
            if (!wasInStorm && tick <= next && tick < until) {
                moveTo(*played.plan, tick, tick, exposure);
            } else if (next < until) {
                pass();
                // An empty slot, or a cue that changes nothing, is no tick.
                if (replay.isInStorm() == wasInStorm && (!wasInStorm || replay.tickAfter(played, next) == tick))
                    continue;
                moveTo(*played.plan, next, tick, exposure);
            } else {
                return moveTo(*played.plan, until, tick, exposure);
            }
            goOnFromHere();
        }
    }

    void goOnFromHere() {
        sinceSeconds = seconds;
        sinceComfort = comfort;
        sinceHealth = health;
    }

    // The storm model's own step, for as much of a tick as is left.
    void moveTo(const detail::Plan& plan, double to, double tickTime, double exposure) {
        seconds = to;
        comfort = sinceComfort;
        health = sinceHealth;
        const double span = tickTime - sinceSeconds;
        if (span <= 0) return;
        detail::endure(plan, exposure, detail::lesser(span / plan.tuning.storm.tickSeconds, 1), comfort, health);
        const double share = detail::asShare((to - sinceSeconds) / span);
        comfort = sinceComfort + (comfort - sinceComfort) * share;
        health = sinceHealth + (health - sinceHealth) * share;
    }
};

}  // namespace stormbook
