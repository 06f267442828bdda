// ---- A clock for each place, of which a game shows one ----
#pragma once

#include <utility>

#include "saving.hpp"

namespace stormbook {

// The shown clock is moved by the game, and the others follow in the background. Cues and retunes go to all, so a hold
// follows the player, and a storm that was left is still there on coming back.
class Places {
public:
    struct Saved {
        Clock::Saved shown;
        std::vector<Clock::Saved> elsewhere;
        // Whether a place that is left out was never disturbed. A plain clock's save says nothing of other places.
        bool isWhole = false;
    };

    // It can't play until it has been started.
    Places() : here({}, 0) {}

    // Starts in no place at time 0, with the storm that was on show in the notebook if that is asked for.
    [[nodiscard]] const char* start(const Tuning& values, std::int32_t worldSeed, bool withStorm) {
        if (const char* found = values.problem()) return found;
        opensWithStorm = withStorm;
        here = Clock({planOf(values), worldSeed, ""});
        here.read();
        others.clear();
        wanted.clear();
        addMissingPlaces({});
        return nullptr;
    }

    // The storm that was on show in the notebook.
    static Clock::Cue shownStorm(const Tuning& values, double minute) {
        const std::string first = values.kinds.empty() ? "storm" : values.kinds[0].key;
        return Clock::Cue::start(minute, values.kind.empty() ? first : values.kind, values.seed);
    }

    // It stays at one address. After it has gone back in time, call followBack.
    Clock& shown() { return here; }

    void followBack() {
        for (Other& other : others) other.clock.goBackFor(here.time);
    }

    // The key of the place that is shown, or that will be once its clock has caught up.
    const std::string& destination() const { return wanted; }
    bool isOnItsWay() const { return wanted != here.place(); }

    [[nodiscard]] const char* goTo(std::string_view key) {
        const Other* other = find(others, key);
        if (!other && !detail::sameKey(key, here.place()))
            return detail::lasting("the tuning has no place " + detail::inQuotes(key));
        wanted = other ? other->clock.place() : here.place();
        return nullptr;
    }

    // Moves one other clock towards the present in short slices, while hasTime() allows. The destination's comes
    // first, and takes over with a blend once it is there. Call it on every frame; it never allocates.
    template <class HasTime>
    void keepUp(double blendSeconds, HasTime hasTime) {
        if (others.empty()) return;
        if (isOnItsWay()) {
            Other* other = find(others, wanted);
            if (other && catchUp(other->clock, hasTime)) arrive(*other, blendSeconds);
            return;
        }
        Clock& clock = others[turn % others.size()].clock;
        if (here.time - clock.time < dueSeconds || catchUp(clock, hasTime)) ++turn;
    }

    // An ease goes by the weather's own time, so a game that has stopped that may want to cut it short.
    void endEase() {
        if (here.time >= here.ease.start + here.ease.seconds) return;
        here.ease = {};
        here.read();
    }

    [[nodiscard]] const char* cue(const Clock::Cue& given) {
        if (const char* found = here.cue(given)) return found;
        for (Other& other : others) {
            // A place that was taken from a host may be a little ahead.
            Clock::Cue inTime = given;
            inTime.minute = detail::greater(given.minute, other.clock.nowMinute());
            other.clock.addCue(inTime);
        }
        return nullptr;
    }

    // Each place takes it where it stands.
    [[nodiscard]] const char* retune(const Tuning& values) {
        if (const char* found = here.problemWithChange()) return found;
        if (const char* found = values.problem()) return found;
        const detail::SharedPlan plan = planOf(values);
        if (const char* found = here.now.seconds == 0 ? startAgain(plan) : here.replan(plan)) return found;
        here.read();
        std::vector<Other> kept;
        kept.reserve(others.size());
        for (Other& other : others) {
            makeFitToSave(other.clock);
            other.isDisturbed = other.isDisturbed || other.clock.time > 0;
            if (!other.clock.replan(plan) && !other.clock.world.hasLostItsPlace()) kept.push_back(std::move(other));
        }
        others = std::move(kept);
        addMissingPlaces(standingCues(here));
        if (!find(others, wanted)) wanted = here.place();
        return nullptr;
    }

    // Plays another world from the present time, with any hold and the cues still to come.
    void changeWorld(std::int32_t worldSeed) {
        if (here.problemWithChange() || worldSeed == here.worldSeed()) return;
        const std::vector<Clock::Cue> cues = standingCues(here);
        here.takeState(fromTheStart(worldSeed, here.place(), cues), false);
        here.read();
        others.clear();
        addMissingPlaces(cues);
    }

    Saved save() {
        Saved saved{here.save(), {}, true};
        for (Other& other : others) {
            if (!mustBeSaved(other)) continue;
            makeFitToSave(other.clock);
            saved.elsewhere.push_back(other.clock.save());
        }
        return saved;
    }

    // Goes to the save's world and place. One of version 1 is played at the destination, with its cues in every place.
    [[nodiscard]] const char* load(const Saved& saved) {
        if (const char* found = here.problemWithChange()) return found;
        Clock loaded({here.world.plan, here.worldSeed(), wanted});
        loaded.told = here.told;
        std::vector<Other> restored;
        if (const char* found = loaded.load(saved.shown)) return found;
        if (const char* found = restoreAll(saved.elsewhere, loaded, restored)) return found;
        here = std::move(loaded);
        others = std::move(restored);
        wanted = here.place();
        addMissingPlaces(saved.shown.hasState() ? standingCues(here) : here.gameCues);
        followBack();
        return nullptr;
    }

    // Takes a host's world and each of its places, and keeps its own time and place.
    [[nodiscard]] const char* sync(const Saved& saved) {
        if (const char* found = here.problemWithChange()) return found;
        Clock host({here.world.plan, here.worldSeed(), here.place()});
        std::vector<Other> hosts;
        if (const char* found = host.restore(saved.shown)) return found;
        if (const char* found = restoreAll(saved.elsewhere, host, hosts)) return found;
        const std::vector<Clock::Cue> cues = saved.shown.hasState() ? standingCues(host) : host.gameCues;
        const auto hostsClockFor = [&](const Clock& own, bool isDisturbed) -> std::optional<Clock> {
            if (detail::sameKey(own.place(), host.place())) return host;
            if (const Other* other = find(hosts, own.place())) return other->clock;
            const bool mustRestart = !saved.shown.hasState() || (saved.isWhole && isDisturbed);
            if (own.worldSeed() != host.worldSeed() || mustRestart)
                return fromTheStart(host.worldSeed(), own.place(), cues);
            return withCuesOf(host, own);
        };
        for (Other& other : others) {
            std::optional<Clock> taken = hostsClockFor(other.clock, mustBeSaved(other));
            if (!taken) continue;
            other = {std::move(*taken), false};
            other.isDisturbed = other.clock.time > 0;
            other.clock.history.startAt(other.clock.now, other.isDisturbed);
        }
        if (std::optional<Clock> taken = hostsClockFor(here, isHereDisturbed())) {
            const bool isForeign = taken->time > 0;
            here.follow(std::move(*taken), isForeign);
        }
        here.lost = host.lost;
        here.read();
        return nullptr;
    }

private:
    struct Other {
        Clock clock;
        bool isDisturbed;  // by a load, a sync or a retune, or by having been seen
    };

    // How far a clock may fall behind before it is worth moving.
    static constexpr double dueSeconds = 10;
    static constexpr double ticksInASlice = 200;

    static const Other* find(const std::vector<Other>& list, std::string_view key) {
        for (const Other& other : list)
            if (detail::sameKey(other.clock.place(), key)) return &other;
        return nullptr;
    }

    static Other* find(std::vector<Other>& list, std::string_view key) {
        return const_cast<Other*>(find(std::as_const(list), key));
    }

    // Any other can be played again from time 0.
    static bool mustBeSaved(const Other& other) { return other.isDisturbed || !other.clock.gameCues.empty(); }
    bool isHereDisturbed() const { return here.history.start() > 0 || !here.gameCues.empty(); }

    // As a cue of the tuning's, the opening storm comes once, whatever is loaded or retuned later.
    detail::SharedPlan planOf(Tuning values) const {
        if (opensWithStorm) values.schedule.cues.push_back(shownStorm(values, 0));
        return std::make_shared<detail::Plan>(values);
    }

    // Before any time has passed, a new tuning gives the weather of its own Timeline page.
    const char* startAgain(const detail::SharedPlan& plan) {
        Clock fresh({plan, here.worldSeed(), here.place()});
        if (const char* found = fresh.restore({0, here.gameCues})) return found;
        here.takeState(std::move(fresh), false);
        others.clear();
        return nullptr;
    }

    // The cues that bring a new clock under the same direction as another: its hold or calm, and those to come.
    static std::vector<Clock::Cue> standingCues(const Clock& clock) {
        const detail::Schedule& schedule = clock.now.playhead.schedule;
        const double justNow = detail::positive(clock.now.seconds - 1) / 60;
        std::vector<Clock::Cue> cues = clock.cuesFrom(clock.now.seconds);
        if (schedule.storm && schedule.storm->isHeld()) {
            const StormKey& kind = schedule.storm->kindKey(*clock.world.plan);
            cues.insert(cues.begin(), Clock::Cue::hold(justNow, kind.text, schedule.storm->target, 0));
        } else if (schedule.isCalmHeld()) {
            cues.insert(cues.begin(), Clock::Cue::hold(justNow, "", 0, 0));
        } else if (schedule.calmUntil > clock.nowMinute() && !isTuningsCalm(clock.world, schedule.calmUntil)) {
            const double minutes = detail::lesser(schedule.calmUntil - justNow, detail::lastMinute);
            cues.insert(cues.begin(), Clock::Cue::calm(justNow, minutes));
        }
        return cues;
    }

    static bool isTuningsCalm(const detail::World& world, double untilMinute) {
        const auto endsThen = [&](const detail::CueRow& cue) {
            return !cue.isFromGame && cue.untilMinute == untilMinute;
        };
        return std::any_of(world.cues.begin(), world.cues.end(), endsThen);
    }

    // The cues must have been checked.
    Clock fromTheStart(std::int32_t worldSeed, std::string_view key, const std::vector<Clock::Cue>& cues) const {
        Clock clock({here.world.plan, worldSeed, key});
        for (const Clock::Cue& each : cues) clock.addCue(each);
        return clock;
    }

    // A clock as it stands, but with the cues that a host has still to come. There is none if it has those already.
    static std::optional<Clock> withCuesOf(const Clock& host, const Clock& own) {
        const double from = detail::greater(host.now.seconds, own.now.seconds);
        const std::vector<Clock::Cue> theirs = host.cuesFrom(from), ours = own.cuesFrom(from);
        if (std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), detail::isSameCue)) return std::nullopt;
        Clock::Saved saved = own.save();
        saved.cues.resize(saved.cues.size() - ours.size());
        saved.cues.insert(saved.cues.end(), theirs.begin(), theirs.end());
        Clock changed({own.world.plan, own.worldSeed(), own.place()});
        if (changed.restore(saved)) return std::nullopt;
        return changed;
    }

    void addMissingPlaces(const std::vector<Clock::Cue>& cues) {
        const std::vector<Tuning::Place>& places = here.tuning().schedule.places;
        const auto add = [&](std::string_view key) {
            if (detail::sameKey(key, here.place()) || find(others, key)) return;
            others.push_back({fromTheStart(here.worldSeed(), key, cues), false});
        };
        others.reserve(places.size());
        add("");
        for (const Tuning::Place& place : places) add(place.key);
    }

    // The other places of a save, but for those that the tuning has lost.
    static const char* restoreAll(const std::vector<Clock::Saved>& saves, const Clock& shownThere,
                                  std::vector<Other>& into) {
        into.reserve(shownThere.tuning().schedule.places.size());
        for (const Clock::Saved& saved : saves) {
            Clock clock({shownThere.world.plan, saved.worldSeed, saved.place});
            if (const char* found = clock.restore(saved)) return found;
            const bool isRepeated = detail::sameKey(saved.place, shownThere.place()) || find(into, saved.place);
            if (isRepeated || saved.worldSeed != shownThere.worldSeed()) return detail::damagedIn("elsewhere");
            if (!clock.world.hasLostItsPlace()) into.push_back({std::move(clock), true});
        }
        return nullptr;
    }

    // Returns whether it has reached the present.
    template <class HasTime>
    bool catchUp(Clock& clock, HasTime& hasTime) {
        clock.goBackFor(here.time);
        clock.rejoinHistory(clock.now.seconds, here.time);
        do {
            clock.leapTo(detail::lesser(clock.now.seconds + ticksInASlice * clock.world.tickSeconds(), here.time));
        } while (clock.time < here.time && hasTime());
        return clock.time == here.time;
    }

    // One that is far behind may have more cues to come than a save can hold.
    void makeFitToSave(Clock& clock) const {
        const auto past = static_cast<std::size_t>(detail::cuesBefore(clock.gameCues, clock.now.seconds));
        if (clock.gameCues.size() - past > detail::maxCues && clock.time < here.time) clock.leapTo(here.time);
    }

    void arrive(Other& other, double blendSeconds) {
        std::swap(here, other.clock);
        other.isDisturbed = other.clock.time > 0;
        // Both clocks can play, and are at one time, so only a bad blend could be refused.
        static_cast<void>(here.takeOver(other.clock, Clock::upTo(detail::maxBlendSeconds, blendSeconds)));
    }

    Clock here;
    std::vector<Other> others;
    std::string wanted;
    std::size_t turn = 0;
    bool opensWithStorm = false;
};

}  // namespace stormbook
