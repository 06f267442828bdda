// ---- How a clock takes a state that it didn't reach by itself: from a saved game, a host, or another tuning ----
#pragma once

#include "directing.hpp"
#include "read_state.hpp"
#include "write_state.hpp"

namespace stormbook {

namespace detail {

// How far a JSON writer that rounds may have moved a save's seconds, or a cue, from the exact time in its state.
inline constexpr double roundingSeconds = 0.001;

}  // namespace detail

inline SavedClock Clock::save() const {
    if (refusal) return {};
    const std::string state = detail::writeState(world, now);
    return {now.seconds, cuesFrom(now.seconds), detail::saveVersion, world.seed, world.placeKey, state};
}

inline const char* Clock::load(const Saved& saved) {
    if (const char* found = problemWithChange()) return found;
    Clock loaded(world.in(place()));
    if (const char* found = loaded.restore(saved)) return found;
    loaded.keepTheGamesPartOf(*this);
    *this = std::move(loaded);
    const bool isOnTime = saved.hasState() && std::fabs(saved.seconds - time) <= detail::roundingSeconds;
    return jumpTo(isOnTime ? time : saved.seconds);
}

inline const char* Clock::sync(const Saved& saved) {
    if (const char* found = problemWithChange()) return found;
    Clock host(world.in(place()));
    if (const char* found = host.restore(saved)) return found;
    follow(std::move(host), saved.hasState());
    read();
    return nullptr;
}

inline const char* Clock::retune(const Tuning& values) {
    if (const char* found = problemWithChange()) return found;
    if (const char* found = values.problem()) return found;
    if (const char* found = replan(std::make_shared<detail::Plan>(values))) return found;
    read();
    return nullptr;
}

inline const char* Clock::replan(const detail::SharedPlan& plan) {
    Clock retuned(world.under(plan));
    if (const char* found = retuned.restore(save())) return found;
    takeState(std::move(retuned), true);
    return nullptr;
}

inline void Clock::follow(Clock&& host, bool hasState) {
    if (isHeadingFor(host)) {
        lost = std::move(host.lost);
        return;
    }
    takeState(std::move(host), hasState);
    hasSynced = true;
}

// Whether it will by itself reach the state of a host that is a little ahead. It is then best left alone, so that it
// misses no strike on the way.
inline bool Clock::isHeadingFor(const Clock& host) const {
    // A host that is further ahead is not compared with, since that would take a walk through the time between.
    constexpr double longestLead = 60;
    const double hostTime = host.now.seconds;
    if (hostTime <= now.seconds || hostTime > now.seconds + longestLead) return false;
    if (world.seed != host.world.seed || world.place != host.world.place) return false;
    detail::Moment then = now;
    then.moveTo(world, hostTime);
    const std::vector<Cue> cues = cuesFrom(hostTime);
    return std::equal(cues.begin(), cues.end(), host.gameCues.begin(), host.gameCues.end(), detail::isSameCue) &&
           detail::writeState(world, then) == detail::writeState(host.world, host.now);
}

// Becomes a clock that was restored from a save, but for the time, any ease and the game's part.
inline void Clock::takeState(Clock&& restored, bool isForeign) {
    restored.history.startAt(restored.now, isForeign);
    restored.moveTo(time);
    restored.forgetFrame();
    restored.keepTheGamesPartOf(*this);
    restored.ease = ease;
    *this = std::move(restored);
}

// Takes what no save has from the clock that it replaces: what that has told, and the levels that the game set.
inline void Clock::keepTheGamesPartOf(const Clock& replaced) {
    told = replaced.told;
    statesTold = replaced.statesTold;
    hasSynced = replaced.hasSynced;
    gameLevels = replaced.gameLevels;
}

// Puts a new clock at a save's state. A save with none puts it at time 0, in its own world and place.
inline const char* Clock::restore(const Saved& saved) {
    if (const char* found = saved.problem()) return found;
    if (saved.hasState()) world = {world.plan, saved.worldSeed, saved.place, {}};
    if (world.hasLostItsPlace())
        lost.push_back("The weather goes on in no place, as the tuning has no place " + detail::inQuotes(place()) +
                       ".");
    if (!saved.hasState()) begin();
    else if (const char* found = detail::StateReader(world, saved.state, lost).read(now)) return found;
    if (const char* found = restoreCues(saved.cues)) return found;
    now.findCues(world);
    time = now.seconds;
    history.startAt(now, false);
    forgetFrame();
    return nullptr;
}

inline const char* Clock::restoreCues(const std::vector<Cue>& cues) {
    for (Cue each : cues) {
        if (const char* found = detail::problemWithLimits(each)) return found;
        if (detail::CueRow(*world.plan, each, true).lacksItsKind()) {
            lost.push_back(detail::droppedCue(each.minute, each.kind));
            continue;
        }
        if (detail::secondsOf(each.minute) < now.seconds - detail::roundingSeconds) return detail::damagedIn("cue");
        if (detail::secondsOf(each.minute) < now.seconds) each.minute = nowMinute();
        detail::insertInOrder(world.cues, detail::CueRow(*world.plan, each, true));
        detail::insertInOrder(gameCues, each);
    }
    return nullptr;
}

}  // namespace stormbook
