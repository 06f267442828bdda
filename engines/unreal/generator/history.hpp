// ---- What a clock keeps of its past, so that it can go back ----
#pragma once

#include "moment.hpp"

namespace stormbook::detail {

// A few past moments. Any later time is reached by playing on from one of them.
class History {
public:
    // A base is foreign if it came from a host or another tuning, so that playing from time 0 would not lead to it.
    void startAt(const Moment& moment, bool foreign) {
        base = nextBase = older = newer = moment;
        isForeign = foreign;
    }

    // The time from which it knows every cue.
    double start() const { return base.seconds; }

    // Hears that the clock has moved on.
    void note(const Moment& now) {
        if (now.seconds < newer.seconds + recentSeconds) return;
        older = newer;
        newer = now;
    }

    // Moves its start up if enough of a game's cues have fallen, and says whether it did.
    bool makeRoom(const Moment& now, const std::vector<Tuning::Cue>& cues) {
        if (cuesBefore(cues, now.seconds) - cuesBefore(cues, nextBase.seconds) < keptCues) return false;
        base = nextBase;
        nextBase = now;
        keepOnlyUntil(now.seconds);
        return true;
    }

    // The moment to go on from for a time in the past. It is later than that time only if the clock must wait, which
    // for a correction of its time it would always rather do than play the world again.
    Moment goBack(const World& world, double seconds, bool isCorrection) {
        keepOnlyUntil(seconds);
        if (seconds < (isForeign || isCorrection ? start() - waitSeconds : start())) return Moment(world);
        const Moment* latest = &older;
        for (const Moment* kept : {&newer, &nextBase})
            if (kept->seconds >= latest->seconds) latest = kept;
        return revived(world, *latest);
    }

    // A clock that went back before the base takes it up again on its way forward, so going back loses nothing.
    bool hasBaseBetween(double from, double to) const { return from < start() && start() <= to; }

    // What was noted of the detour is forgotten.
    Moment rejoin(const World& world) {
        keepOnlyUntil(start());
        return revived(world, base);
    }

private:
    static constexpr std::ptrdiff_t keptCues = 1024;
    // Going back by up to this long never replays more than twice as much.
    static constexpr double recentSeconds = 600;
    // How far before its base a clock may wait at the base, instead of starting from time 0.
    static constexpr double waitSeconds = 60;

    static Moment revived(const World& world, Moment kept) {
        kept.findCues(world);
        return kept;
    }

    // Puts the base in place of each moment that is before it, or after a time.
    void keepOnlyUntil(double seconds) {
        for (Moment* kept : {&older, &newer, &nextBase})
            if (kept->seconds < start() || kept->seconds > seconds) *kept = base;
    }

    Moment base;  // time 0, the last load, sync or retune, or the oldest cue kept
    bool isForeign = false;
    Moment nextBase;      // becomes the base once enough cues have fallen after it
    Moment older, newer;  // only save time
};

}  // namespace stormbook::detail
