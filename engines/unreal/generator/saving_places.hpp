// ---- How the places are saved, loaded and synced ----
#pragma once

#include "places.hpp"

namespace stormbook {

inline SavedPlaces Places::save() {
    Saved saved{here.save(), {}, true};
    // A place that is left out can be played again from time 0, and is given these.
    const bool hasStandingCues = !standingCues(here).empty();
    for (Other& other : others) {
        Clock& clock = other.clock;
        if (!other.isDisturbed && clock.gameCues.empty() && !hasStandingCues) continue;
        makeFitToSave(clock);
        std::vector<Clock::Cue>& cues = saved.elsewhere.emplace_back(clock.save()).cues;
        cues = {cues.begin(), cues.begin() + detail::cuesBefore(cues, here.now.seconds)};
    }
    return saved;
}

inline const char* Places::load(const Saved& saved) {
    if (const char* found = here.problemWithChange()) return found;
    Clock loaded(here.world.in(wanted));
    std::vector<Other> restored;
    if (const char* found = restoreAll(saved, loaded, restored)) return found;
    loaded.keepTheGamesPartOf(here);
    if (const char* found = loaded.load(saved.shown)) return found;
    here = std::move(loaded);
    others = std::move(restored);
    wanted = here.place();
    hostSeconds = 0;
    addMissingPlaces(saved.shown.hasState() ? standingCues(here) : here.gameCues);
    followBack();
    return nullptr;
}

inline const char* Places::sync(const Saved& saved) {
    if (const char* found = here.problemWithChange()) return found;
    Clock host(here.world.in(here.place()));
    std::vector<Other> hosts;
    if (const char* found = restoreAll(saved, host, hosts)) return found;
    const bool hasState = saved.shown.hasState();
    const std::vector<Clock::Cue> cues = hasState ? standingCues(host) : host.gameCues;
    // There is none for a place that can go on from where it stands.
    const auto hostsClockFor = [&](const Clock& own, bool isDisturbed) -> std::optional<Clock> {
        if (detail::sameKey(own.place(), host.place())) return host;
        if (const Other* other = find(hosts, own.place())) return other->clock;
        const bool hasOwnPast = isDisturbed || detail::cuesBefore(own.gameCues, host.time) > 0;
        if (hasState && own.world.isSameAs(host.world) && !(saved.isWhole && hasOwnPast)) return std::nullopt;
        return fromTheStart(host.world.in(own.place()), cues);
    };
    for (Other& other : others) {
        if (std::optional<Clock> taken = hostsClockFor(other.clock, other.isDisturbed)) {
            other.clock = std::move(*taken);
            other.isDisturbed = other.clock.time > 0;
            other.clock.history.startAt(other.clock.now, other.isDisturbed);
        } else if (saved.isWhole) {
            takeCuesToCome(host, other.clock);
        }
    }
    if (std::optional<Clock> taken = hostsClockFor(here, here.history.start() > 0)) {
        const bool isForeign = taken->time > 0;
        here.follow(std::move(*taken), isForeign);
    } else if (saved.isWhole && takeCuesToCome(host, here)) {
        here.hasSynced = true;
    }
    hostSeconds = hasState ? host.time : saved.shown.seconds;
    here.lost = host.lost;
    here.read();
    return nullptr;
}

// Puts a new clock at the state of the place that a save shows, and lists the others that the tuning still has.
inline const char* Places::restoreAll(const Saved& saved, Clock& shownThere, std::vector<Other>& into) {
    if (const char* found = shownThere.restore(saved.shown)) return found;
    into.reserve(shownThere.tuning().schedule.places.size());
    for (const Clock::Saved& place : saved.elsewhere) {
        Clock clock(shownThere.world.in(place.place));
        if (const char* found = restorePlace(place, shownThere, clock)) return found;
        const bool isRepeated = detail::sameKey(place.place, shownThere.place()) || find(into, place.place);
        if (isRepeated || !clock.world.isSameAs(shownThere.world)) return detail::damagedIn("elsewhere");
        if (!clock.world.hasLostItsPlace()) into.push_back({std::move(clock), place.hasState()});
    }
    return nullptr;
}

// It has its own cues up to the time of the place that is shown, and that one's from there on, however many in all.
inline const char* Places::restorePlace(Clock::Saved saved, const Clock& shownThere, Clock& clock) {
    const std::vector<Clock::Cue> ownCues = std::exchange(saved.cues, {});
    if (const char* found = clock.restore(saved)) return found;
    if (const char* found = clock.restoreCues(ownCues)) return found;
    clock.replaceCuesFrom(detail::greater(clock.time, shownThere.time), shownThere);
    return nullptr;
}

// For a place whose past is the same as on the host. Returns whether the cues were news.
inline bool Places::takeCuesToCome(const Clock& host, Clock& own) {
    const std::vector<Clock::Cue> ours = own.cuesFrom(host.time);
    if (std::equal(ours.begin(), ours.end(), host.gameCues.begin(), host.gameCues.end(), detail::isSameCue))
        return false;
    const double present = own.time;
    own.goBackFor(host.time, false);
    own.replaceCuesFrom(host.time, host);
    own.moveTo(present);
    own.forgetFrame();
    return true;
}

}  // namespace stormbook
