// ---- How a game directs a clock ----
#pragma once

#include "clock.hpp"

namespace stormbook {

inline const char* Clock::cue(const Cue& given) {
    if (refusal) return refusal;
    if (const char* found = detail::problemWith(*world.plan, given)) return found;
    if (detail::secondsOf(given.minute) <= now.seconds) return "a cue must be for later than the present";
    const auto past = static_cast<std::size_t>(detail::cuesBefore(gameCues, now.seconds));
    const bool isForNow = detail::secondsOf(given.minute) <= now.seconds + 1;
    if (gameCues.size() - past >= (isForNow ? detail::maxCuesInAll : detail::maxCues)) return detail::tooManyCues;
    addCue(given);
    if (cueListener.hear) cueListener.hear(given);
    // A calm may now count down to another storm.
    if (!isTelling()) read();
    return nullptr;
}

// A cue that is later than the clock goes in after all that the playhead has taken, and so leaves it valid.
inline void Clock::addCue(const Cue& given) {
    const detail::CueRow row(*world.plan, given, true);
    // The clock has gone back, and this cue leads away from the state that it would have taken up again.
    if (row.seconds < history.start()) history.startAt(detail::Moment(world), false);
    // Callbacks are going through the cues of the frame.
    if (!isTelling()) forgetOldCues();
    detail::insertInOrder(world.cues, row);
    detail::insertInOrder(gameCues, given);
    if (now.playhead.isInStorm() || row.minute <= outlook.nextStorm().minute) outlook.reset();
}

// Takes those of a clock with the same plan, in place of the game's cues from a time that it has not passed.
inline void Clock::replaceCuesFrom(double from, const Clock& source) {
    const auto isToCome = [&](const detail::CueRow& row) { return row.isFromGame && row.seconds >= from; };
    world.cues.erase(std::remove_if(world.cues.begin(), world.cues.end(), isToCome), world.cues.end());
    for (const detail::CueRow& row : source.world.cues)
        if (isToCome(row)) detail::insertInOrder(world.cues, row);
    gameCues.erase(gameCues.begin() + detail::cuesBefore(gameCues, from), gameCues.end());
    const std::vector<Cue>& taken = source.gameCues;
    gameCues.insert(gameCues.end(), taken.begin() + detail::cuesBefore(taken, from), taken.end());
    outlook.reset();
}

inline void Clock::forgetOldCues() {
    if (!history.makeRoom(now, gameCues)) return;
    const double start = history.start();
    const auto isOld = [&](const detail::CueRow& row) { return row.isFromGame && row.seconds < start; };
    gameCues.erase(gameCues.begin(), gameCues.begin() + detail::cuesBefore(gameCues, start));
    world.cues.erase(std::remove_if(world.cues.begin(), world.cues.end(), isOld), world.cues.end());
    now.findCues(world);
    frame.start.schedule.findCues(world, frame.secondsBefore);
    outlook.reset();
}

// The game's cues that are still to come at a time.
inline std::vector<Tuning::Cue> Clock::cuesFrom(double from) const {
    return {gameCues.begin() + detail::cuesBefore(gameCues, from), gameCues.end()};
}

}  // namespace stormbook
