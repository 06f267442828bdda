// ---- A clock for each place, of which a game shows one ----
#pragma once

#include <utility>

#include "driving.hpp"
#include "saved_places.hpp"
#include "saving.hpp"

namespace stormbook {

// The shown clock is moved by the game, and the others follow in the background. Cues and retunes go to all, so a hold
// follows the player, and a storm that was left is still there on coming back.
class Places {
public:
    using Saved = SavedPlaces;

    // It can't play until it has been started.
    Places() : here({}, 0) {}

    // Starts in no place at time 0, with the storm that was on show in the notebook if that is asked for.
    [[nodiscard]] const char* start(const Tuning& values, std::int32_t worldSeed, bool withStorm) {
        if (const char* found = values.problem()) return found;
        opensWithStorm = withStorm;
        here = fromTheStart({planOf(values), worldSeed, "", {}}, {});
        here.read();
        others.clear();
        wanted.clear();
        hostSeconds = 0;
        addMissingPlaces({});
        return nullptr;
    }

    // The storm that was on show in the notebook.
    static Clock::Cue shownStorm(const Tuning& values, double minute) {
        const std::string first = values.kinds.empty() ? "storm" : values.kinds[0].key;
        return Clock::Cue::start(minute, values.kind.empty() ? first : values.kind, values.seed);
    }

    // It stays at one address, and a cue or a driver's level that is given to it holds in every place. Move it through
    // the calls below.
    Clock& shown() {
        if (!here.cueListener.hear) here.cueListener.hear = [this](const Clock::Cue& given) { passOn(given); };
        return here;
    }

    // As a clock's. But after a sync, it jumps over any long stretch that lies before the host's time.
    template <class OnStrike, class OnEvent, class OnState = detail::IgnoreStates>
    [[nodiscard]] const char* advanceTo(double to, OnStrike&& onStrike, OnEvent&& onEvent, OnState&& onState = {}) {
        if (const char* found = here.problemWithMove(to)) return found;
        const double before = here.time;
        jumpOverHostsPast(to);
        const char* found = here.advanceTo(to, onStrike, onEvent, onState);
        if (here.time < before) followBack();
        return found;
    }

    template <class OnEvent, class OnState = detail::IgnoreStates>
    [[nodiscard]] const char* skip(double duration, OnEvent&& onEvent, OnState&& onState = {}) {
        const double to = here.time + duration;
        if (const char* found = here.problemWithMove(to)) return found;
        return here.skip(jumpOverHostsPast(to) ? to - here.time : duration, onEvent, onState);
    }

    [[nodiscard]] const char* jumpTo(double to) {
        const double before = here.time;
        const char* found = here.jumpTo(to);
        if (here.time < before) followBack();
        return found;
    }

    // For leaving play: ends the storm and the states that were told of. The next advance begins them again.
    template <class OnEvent, class OnState>
    void leavePlay(OnEvent&& onEvent, OnState&& onState) {
        here.mayOweEvents = true;
        std::exchange(here.told, {}).learn({}, here.now.seconds, onEvent);
        std::exchange(here.statesTold, {}).learn(here.world, 0, here.now.seconds, onState);
    }

    // Whether an advance by no time might have events to tell.
    bool mayOweEvents() const { return here.mayOweEvents; }

    // Whether the host of the last sync was so far ahead that the game should jump to its time.
    bool isFarBehindHost() const { return hostSeconds > here.time + farBehindSeconds; }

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
    // first, and takes over once it is there, with a blend that easeOn counts. Call it on every frame; it never
    // allocates.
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

    // Takes the blend from the last place further by some seconds of play, whatever the weather's time does.
    void easeOn(double playSeconds) {
        if (!here.ease.played || here.ease.isOver(here.time)) return;
        *here.ease.played += Clock::upTo(detail::maxBlendSeconds, playSeconds);
        here.read();
    }

    [[nodiscard]] const char* cue(const Clock::Cue& given) { return shown().cue(given); }

    // Each place takes it where it stands.
    [[nodiscard]] const char* retune(const Tuning& values) {
        if (const char* found = here.problemWithChange()) return found;
        if (const char* found = values.problem()) return found;
        const detail::SharedPlan plan = planOf(values);
        const bool isUnplayed = here.now.seconds == 0;
        if (const char* found = isUnplayed ? startAgain(here, plan) : here.replan(plan)) return found;
        if (isUnplayed) others.clear();
        here.read();
        std::vector<Other> kept;
        kept.reserve(others.size());
        for (Other& other : others) {
            makeFitToSave(other.clock);
            other.isDisturbed = other.isDisturbed || other.clock.time > 0;
            // A save leaves an undisturbed place out, so it must be as a load would play it.
            const char* found = other.isDisturbed ? other.clock.replan(plan) : startAgain(other.clock, plan);
            if (!found && !other.clock.world.hasLostItsPlace()) kept.push_back(std::move(other));
        }
        others = std::move(kept);
        addMissingPlaces(standingCues(here));
        if (!find(others, wanted)) wanted = here.place();
        return nullptr;
    }

    // Plays another world from the present time, with any hold and the cues still to come.
    void changeWorld(std::int32_t worldSeed) {
        if (here.problemWithChange() || worldSeed == here.worldSeed()) return;
        playAgain(worldSeed, here.start());
    }

    // Likewise from another start, as a clock's beginAt takes it. A season that the tuning has lost may stay.
    [[nodiscard]] const char* beginAt(std::optional<double> startHour, std::string_view seasonKey = {}) {
        const bool keepsSeason = detail::sameKey(seasonKey, here.start().season.text);
        Clock::Start given;
        if (const char* found = here.readStart(startHour, keepsSeason ? "" : seasonKey, given)) return found;
        if (keepsSeason) given.season = here.start().season;
        if (!(given == here.start())) playAgain(here.worldSeed(), given);
        return nullptr;
    }

    // It has a fresh player, in whose place a game puts its own.
    Saved save();

    // Goes to the save's world, start and place. One of version 1 is played at the destination, with its cues in every
    // place.
    [[nodiscard]] const char* load(const Saved& saved);

    // Takes a host's world and each of its places, and keeps its own time and place. A plain clock's save of the same
    // world changes only the place that it is of.
    [[nodiscard]] const char* sync(const Saved& saved);

private:
    struct Other {
        Clock clock;
        bool isDisturbed;  // by a load, a sync or a retune, or by having been seen
    };

    // How far a clock may fall behind before it is worth moving.
    static constexpr double dueSeconds = 10;
    static constexpr double ticksInASlice = 200;
    // A client that is up to this far behind its host lives through the gap, and so misses no strike.
    static constexpr double lagSeconds = 5;
    static constexpr double farBehindSeconds = 60;

    static const Other* find(const std::vector<Other>& list, std::string_view key) {
        for (const Other& other : list)
            if (detail::sameKey(other.clock.place(), key)) return &other;
        return nullptr;
    }

    static Other* find(std::vector<Other>& list, std::string_view key) {
        return const_cast<Other*>(find(std::as_const(list), key));
    }

    void playAgain(std::int32_t worldSeed, const Clock::Start& from) {
        const std::vector<Clock::Cue> cues = standingCues(here);
        here.takeState(fromTheStart({here.world.plan, worldSeed, here.place(), from}, cues), false);
        here.read();
        others.clear();
        addMissingPlaces(cues);
    }

    void passOn(Clock::Cue given) {
        const double minute = given.minute;
        for (Other& other : others) {
            // A place that was taken from a host may be a little ahead.
            given.minute = detail::greater(minute, other.clock.nowMinute());
            other.clock.addCue(given);
        }
    }

    // Returns whether it jumped.
    bool jumpOverHostsPast(double to) {
        const double until = detail::lesser(to, hostSeconds);
        if (until <= here.time + lagSeconds) return false;
        here.leapTo(until);
        return true;
    }

    // Another place waits at its last load as the shown one does, unless that is playing the world again.
    void goBackToPresent(Clock& clock) const { clock.goBackFor(here.time, here.now.seconds >= here.history.start()); }

    void followBack() {
        for (Other& other : others) goBackToPresent(other.clock);
    }

    // As a cue of the tuning's, the opening storm comes once, whatever is loaded or retuned later.
    detail::SharedPlan planOf(Tuning values) const {
        if (opensWithStorm) values.schedule.cues.push_back(shownStorm(values, 0));
        return std::make_shared<detail::Plan>(values);
    }

    // Before any time has passed, a new tuning gives the weather of its own Timeline page.
    static const char* startAgain(Clock& clock, const detail::SharedPlan& plan) {
        Clock fresh(clock.world.under(plan));
        if (const char* found = fresh.restore({0, clock.gameCues})) return found;
        if (fresh.world.hasLostItsSeason()) fresh.lost.push_back(detail::droppedSeason(fresh.world));
        clock.takeState(std::move(fresh), false);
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
    static Clock fromTheStart(detail::World world, const std::vector<Clock::Cue>& cues) {
        Clock clock(std::move(world));
        clock.begin();
        for (const Clock::Cue& each : cues) clock.addCue(each);
        return clock;
    }

    void addMissingPlaces(const std::vector<Clock::Cue>& cues) {
        const std::vector<Tuning::Place>& places = here.tuning().schedule.places;
        const auto add = [&](std::string_view key) {
            if (detail::sameKey(key, here.place()) || find(others, key)) return;
            others.push_back({fromTheStart(here.world.in(key), cues), false});
        };
        others.reserve(places.size());
        add("");
        for (const Tuning::Place& place : places) add(place.key);
    }

    static const char* restoreAll(const Saved& saved, Clock& shownThere, std::vector<Other>& into);
    static const char* restorePlace(Clock::Saved saved, const Clock& shownThere, Clock& clock);
    static bool takeCuesToCome(const Clock& host, Clock& own);

    // Returns whether it has reached the present.
    template <class HasTime>
    bool catchUp(Clock& clock, HasTime& hasTime) {
        goBackToPresent(clock);
        clock.rejoinHistory(clock.now.seconds, here.time);
        do {
            clock.leapTo(detail::lesser(clock.now.seconds + ticksInASlice * clock.world.tickSeconds(), here.time));
        } while (clock.time < here.time && hasTime());
        return clock.time == here.time;
    }

    // One that is far behind may have so many cues to come that it must first catch up.
    void makeFitToSave(Clock& clock) const {
        const auto past = static_cast<std::size_t>(detail::cuesBefore(clock.gameCues, clock.now.seconds));
        if (clock.gameCues.size() - past > detail::maxCues && clock.time < here.time) clock.leapTo(here.time);
    }

    void arrive(Other& other, double blendSeconds) {
        std::swap(here, other.clock);
        other.isDisturbed = other.clock.time > 0;
        // A clock's takeOver would copy these, and so allocate.
        std::swap(here.gameLevels, other.clock.gameLevels);
        here.easeFrom(other.clock, Clock::upTo(detail::maxBlendSeconds, blendSeconds));
        here.ease.played = 0;
        here.hasSynced = std::exchange(other.clock.hasSynced, false);
    }

    Clock here;
    std::vector<Other> others;
    std::string wanted;
    std::size_t turn = 0;
    double hostSeconds = 0;  // of the last sync
    bool opensWithStorm = false;
};

}  // namespace stormbook
