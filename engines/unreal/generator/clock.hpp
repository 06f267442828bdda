// ---- The clock, and how it moves ----
#pragma once

#include <functional>
#include <utility>

#include "events.hpp"
#include "game_levels.hpp"
#include "history.hpp"
#include "reading.hpp"
#include "saved.hpp"

namespace stormbook {

// Hours of weather, which never depend on the frames that led to them. A frame never allocates. A call that can be
// refused returns nullptr, or says why and changes nothing.
class Clock {
public:
    static constexpr double maxSeconds = detail::lastSecond;

    using Cue = Tuning::Cue;
    using Event = StormEvent;
    using Change = StormEvent::Change;
    using Forecast = StormForecast;
    using Saved = SavedClock;
    using Start = WorldStart;
    struct Player;

    Clock(const Tuning& values, std::int32_t seed, std::string_view placeKey = {});

    // Why it can't play, or nullptr if it can.
    const char* problem() const { return refusal; }
    double seconds() const { return timeRead; }
    const Weather& weather() const { return current; }
    // A load or a sync brings the save's world, place and start.
    std::int32_t worldSeed() const { return world.seed; }
    const std::string& place() const { return world.placeKey; }
    const Start& start() const { return world.start; }
    const Tuning& tuning() const { return world.plan->tuning; }

    // Any level of the weather by its key in tuning.json or a log, or nullptr. It follows the clock.
    const double* channel(std::string_view key) const;

    // The key of the season, which is empty if the tuning has none.
    const char* season() const;

    // The name of the weather: the key of the first state that is on. With none on it is empty.
    const char* state() const;

    // Whether the state of a key is on. It is false for a key that the tuning lacks.
    bool isState(std::string_view key) const { return detail::has(statesOn(), detail::indexOf(tuning().states, key)); }

    // The key of each state that is on, in the tuning's order.
    std::vector<StormKey> states() const;

    // The time of day, from 0 up to 24, and of the year, from 0 up to 1. A year is the tuning's seasons, in order.
    double hour() const { return driverNow(detail::Hour); }
    double year() const { return driverNow(detail::Year); }

    // A driver's value now, if there is one with that key. "hour" and "year" are drivers too.
    std::optional<double> driver(std::string_view key) const;

    // Whether the tuning has drivers or a day of its own, or anything that goes by the hour or the year.
    bool usesTheDay() const { return world.plan->usesTheDay; }

    // Gives a driver a level of the game's, such as its player's altitude. Its drift still adds to that. Only the own
    // channels that follow it at once change, and nothing that is saved or sent, so each player can have a level of
    // their own. It holds through loads, syncs, retunes and changes of place, until it is cleared.
    [[nodiscard]] const char* setDriver(std::string_view key, double level);
    [[nodiscard]] const char* clearDriver(std::string_view key);

    // Has the world begin at another hour, in another season, or both. std::nullopt and "" are the tuning's. Like the
    // world seed this decides which world is played, so it is saved and synced, and a clock that has moved plays the
    // world again up to its time.
    [[nodiscard]] const char* beginAt(std::optional<double> startHour, std::string_view seasonKey = {});

    // The storm overhead, if any, then those that start within the horizon, with the cues given so far.
    std::vector<Forecast> forecast(double horizonSeconds) const;

    // Calls onStrike(Strike) for each strike after the time before, up to and including this one,
    // onEvent(Event) for each storm that begins, changes stage or ends, and onState(StateEvent) for each state that
    // switches, all in order. The first advance begins the states that are on from the start. seconds() and weather()
    // are brought up to date after the last call. A callback may give cues and save, but can't move, load or retune.
    // For a time that is up to 2 seconds earlier it holds still. One before that is reached as by jumpTo, but
    // within a minute before the last load, sync or retune, the weather waits there.
    template <class OnStrike, class OnEvent, class OnState = detail::IgnoreStates>
    [[nodiscard]] const char* advanceTo(double to, OnStrike&& onStrike, OnEvent&& onEvent, OnState&& onState = {}) {
        if (const char* found = problemWithMove(to)) return found;
        const bool isGoingBack = to < time - stepBackSeconds;
        if (!isGoingBack) to = detail::greater(to, time);
        if (isGoingBack) {
            goBackFor(to, true);
            leapTo(to);
        } else if (isQuietUntil(to)) {
            drift(to, onStrike);
        } else {
            liveUntil(to, false);
            tell([&] {
                narrate(world, frame.start, frame.toldBefore, frame.statesToldBefore, frame.secondsBefore, now.seconds,
                        onStrike, onEvent, onState);
            });
        }
        read();
        return nullptr;
    }

    template <class OnStrike>
    [[nodiscard]] const char* advanceTo(double to, OnStrike&& onStrike) {
        return advanceTo(to, onStrike, [](const Event&) {});
    }

    // Lets some seconds go by unseen, as in sleep. A player lives through them, but there are no strikes, and only the
    // events that tell of the storm overhead and the states at their end.
    template <class OnEvent, class OnState = detail::IgnoreStates>
    [[nodiscard]] const char* skip(double duration, OnEvent&& onEvent, OnState&& onState = {}) {
        if (!detail::within(duration, 0, maxSeconds)) return detail::badTime;
        if (const char* found = problemWithMove(time + duration)) return found;
        liveUntil(time + duration, true);
        const auto onStrike = [](const Strike&) {};
        tell([&] {
            narrate(world, now.playhead, frame.toldBefore, frame.statesToldBefore, now.seconds, now.seconds, onStrike,
                    onEvent, onState);
        });
        read();
        return nullptr;
    }

    // Moves with no strikes or events on the way. As after a load, a sync or a retune, the next advance begins with
    // the Ended and Began that make what was last told true again.
    [[nodiscard]] const char* jumpTo(double to);

    // Takes over from the clock of another place: it jumps to the other's time, and eases every channel from the
    // other's weather. Its next advance ends the storm and the states that the other had told of, and begins its own.
    // It also takes the other's start, and the levels that the game set there.
    [[nodiscard]] const char* takeOver(const Clock& other, double blendSeconds);

    // The minute to give a cue that is for now.
    double nowMinute() const { return detail::minuteAfter(now.seconds); }

    // Directs the weather: cue(Clock::Cue::start(nowMinute(), "hurricane", 3)), or Cue::calm, Cue::hold or
    // Cue::release.
    [[nodiscard]] const char* cue(const Cue& given);

    // Takes the weather to a kind at an intensity within the blend, and keeps it there, alive, until a release or
    // another hold. At intensity 0 it holds a calm, and the kind may be empty.
    [[nodiscard]] const char* hold(std::string_view kind, double intensity, double blendSeconds) {
        return cue(Cue::hold(nowMinute(), kind, intensity, blendSeconds));
    }

    // Ends a hold or a cued calm. The weather clears within the blend, and chance resumes with a fresh calm.
    [[nodiscard]] const char* release(double blendSeconds) { return cue(Cue::release(nowMinute(), blendSeconds)); }

    // The state, whose size doesn't grow with the hours played.
    Saved save() const;

    // Goes on from a save, in its world and place and from its start. Under the tuning that it was saved with, all that
    // follows has the bits of a clock that never stopped. Under another it goes on as after a retune.
    [[nodiscard]] const char* load(const Saved& saved);

    // Takes a host's state and keeps its own time, so that a cue which arrives late has the effect that it had there.
    // If the host is ahead and has news, the weather is the host's, and waits for this clock's time to catch up.
    [[nodiscard]] const char* sync(const Saved& saved);

    // Takes a new tuning where it stands. The storm overhead is the same storm, and follows the new curves at once.
    [[nodiscard]] const char* retune(const Tuning& values);

    // What the last load, sync or retune went on without, as sentences for a log.
    const std::vector<std::string>& dropped() const { return lost; }

private:
    friend class Places;

    // A time that is up to this much earlier than the clock's is a network's correction, and not a wish to go back.
    static constexpr double stepBackSeconds = 2;

    // The last advance. Callbacks and players go through it again, so that it needs no list however long it was.
    struct Frame {
        double secondsBefore = 0;
        bool isEventful = false;  // if not, the playhead passed nothing, and the rest is not kept
        detail::Playhead start;
        detail::Told toldBefore;
        detail::ToldStates statesToldBefore;
    };

    // Hears of each cue that is taken. It belongs to a clock's address, so no copy has it and no assignment ends it.
    struct CueListener {
        std::function<void(const Cue&)> hear;

        CueListener() = default;
        CueListener(const CueListener&) noexcept {}
        CueListener& operator=(const CueListener&) noexcept { return *this; }
    };

    // It stands nowhere until it has been begun or restored, so that a load needn't play the world's lead.
    explicit Clock(detail::World played) : world(std::move(played)) {}

    // Held to the range from 0, where NaN is 0 even in a fast-math build.
    static double upTo(double most, double value) {
        if (detail::isFinite(value)) return detail::lesser(detail::positive(value), most);
        const std::uint64_t infinity = std::uint64_t{0x7FF} << 52;
        return std::memcmp(&value, &infinity, sizeof value) == 0 ? most : 0;
    }

    detail::StateSet statesOn() const { return now.playhead.statesAt(world, now.seconds); }

    bool isTelling() const { return teller == this; }

    const char* problemWithChange() const {
        return isTelling() ? "a clock can't be moved, loaded or retuned from within its own callback" : refusal;
    }

    const char* problemWithMove(double to) const {
        if (const char* found = problemWithChange()) return found;
        return detail::within(to, 0, maxSeconds) ? nullptr : detail::badTime;
    }

    // Whether the way to a time has no tick, cue or event, as in most frames.
    bool isQuietUntil(double to) const {
        const bool isInStep = history.start() <= now.seconds && now.seconds <= to;
        return isInStep && !mayOweEvents && now.playhead.nextTime(world) > to;
    }

    // Only the luck of strikes moves in such a frame, so nothing else is kept of its start.
    template <class OnStrike>
    void drift(double to, OnStrike& onStrike) {
        detail::StrikeLuck luck = now.playhead.strikeLuck;
        frame.secondsBefore = now.seconds;
        frame.isEventful = false;
        time = now.seconds = to;
        now.playhead.driftTo(world, to);
        if (luck.second != now.playhead.strikeLuck.second)
            tell([&] { now.playhead.drawStrikes(world, to, luck, onStrike); });
    }

    template <class CallBack>
    void tell(CallBack callBack) {
        // A game's callback may throw.
        struct Telling {
            const Clock*& flag;
            ~Telling() { flag = nullptr; }
        } telling{teller};
        teller = this;
        const std::size_t cueCount = gameCues.size();
        callBack();
        if (gameCues.size() > cueCount) forgetOldCues();
    }

    // None of these brings weather() up to date.
    void begin();
    void restart(const Start& other);
    void liveUntil(double to, bool isSkip);
    void goBackFor(double to, bool isCorrection);
    void leapTo(double to);
    void moveTo(double to);
    bool rejoinHistory(double from, double to);
    void goOnFrom(const detail::Moment& moment);
    void forgetFrame();
    void addCue(const Cue& given);
    void replaceCuesFrom(double from, const Clock& source);
    void forgetOldCues();
    const char* restore(const Saved& saved);
    const char* restoreCues(const std::vector<Cue>& cues);
    const char* replan(const detail::SharedPlan& plan);
    void takeState(Clock&& restored, bool isForeign);
    void keepTheGamesPartOf(const Clock& replaced);
    void follow(Clock&& host, bool hasState);

    void read();
    void easeFrom(const Clock& other, double blendSeconds);
    double driverNow(std::size_t index) const;
    const char* problemWithDriver(std::string_view key) const;
    const char* readStart(std::optional<double> startHour, std::string_view seasonKey, Start& into) const;
    std::vector<Cue> cuesFrom(double from) const;
    bool isHeadingFor(const Clock& host) const;

    const char* refusal = nullptr;
    detail::World world;
    std::vector<Cue> gameCues;  // in order: those to come, and the latest of those that are past
    detail::GameLevels gameLevels;
    double time = 0;  // the game's. It is that of now, unless the weather is waiting for it to catch up
    double timeRead = 0;
    Weather current{};
    detail::Told told;
    detail::ToldStates statesTold;
    bool mayOweEvents = true;  // whether what was told may be untrue of now
    bool hasSynced = false;    // since the last advance. A stage that a host brings is news, and one jumped to is not
    const Clock* teller = nullptr;  // this clock while it calls back, which a copy made meanwhile is not
    CueListener cueListener;
    detail::Ease ease;
    Frame frame;
    detail::Outlook outlook;
    detail::Moment now;
    detail::History history;
    std::vector<std::string> lost;
};

inline Clock::Clock(const Tuning& values, std::int32_t seed, std::string_view placeKey)
    : refusal(values.problem()),
      world(refusal ? std::make_shared<detail::Plan>() : std::make_shared<detail::Plan>(values), seed, placeKey, {}) {
    if (!refusal && world.hasLostItsPlace()) refusal = "the tuning has no such place";
    if (refusal) return;
    begin();
    read();
}

inline const double* Clock::channel(std::string_view key) const {
    const Weather& w = current;
    const double* const fixed[] = {&w.intensity, &w.sky, &w.cumulus, &w.rain, &w.lightning, &w.wind, &w.fog, &w.surge};
    const std::size_t slot = detail::slotOf(tuning(), key);
    if (slot != detail::none) return slot < detail::FirstOwn ? fixed[slot] : &w.own[slot - detail::FirstOwn];
    if (detail::sameKey(key, "tide")) return &w.tide;
    if (detail::sameKey(key, "seaLevel")) return &w.seaLevel;
    return detail::sameKey(key, "ripCurrent") ? &w.ripCurrent : nullptr;
}

inline const char* Clock::season() const {
    const std::size_t found = world.seasonAt(detail::over(now.seconds, 60));
    return found == detail::none ? "" : tuning().schedule.seasons[found].key.c_str();
}

inline const char* Clock::state() const {
    const detail::StateSet on = statesOn();
    for (std::size_t i = 0; on >> i != 0; ++i)
        if (detail::has(on, i)) return tuning().states[i].key.c_str();
    return "";
}

inline std::vector<StormKey> Clock::states() const {
    const detail::StateSet on = statesOn();
    std::vector<StormKey> keys;
    for (std::size_t i = 0; on >> i != 0; ++i)
        if (detail::has(on, i)) keys.push_back(detail::keyOf(tuning().states[i].key));
    return keys;
}

inline std::vector<StormForecast> Clock::forecast(double horizonSeconds) const {
    if (refusal) return {};
    const double until = detail::lesser(now.seconds + upTo(maxSeconds, horizonSeconds), maxSeconds);
    return detail::stormsFrom(world, now.playhead.schedule, until);
}

inline const char* Clock::jumpTo(double to) {
    if (const char* found = problemWithMove(to)) return found;
    goBackFor(to, false);
    leapTo(to);
    read();
    return nullptr;
}

inline const char* Clock::takeOver(const Clock& other, double blendSeconds) {
    if (other.refusal) return other.refusal;
    if (!detail::within(blendSeconds, 0, detail::maxBlendSeconds)) return detail::badBlend;
    if (const char* found = problemWithChange()) return found;
    restart(other.world.start);
    gameLevels = other.gameLevels;
    easeFrom(other, blendSeconds);
    return nullptr;
}

inline void Clock::easeFrom(const Clock& other, double blendSeconds) {
    const double to = detail::within(time, other.time, other.time + stepBackSeconds) ? time : other.time;
    const detail::Ease from{other.current, other.world.plan, to, blendSeconds};
    goBackFor(to, false);
    leapTo(to);
    told = other.told;
    statesTold = other.statesTold;
    ease = from;
    read();
}

// Stands at time 0.
inline void Clock::begin() {
    goOnFrom(detail::Moment(world));
    history.startAt(now, false);
}

// Plays the world again from another start, up to the clock's time.
inline void Clock::restart(const Start& other) {
    if (other == world.start) return;
    world.beginAt(other);
    begin();
    leapTo(time);
}

inline void Clock::liveUntil(double to, bool isSkip) {
    const double before = now.seconds;
    frame.secondsBefore = before;
    frame.isEventful = true;
    frame.start = now.playhead;
    frame.toldBefore = told;
    if (!std::exchange(hasSynced, false)) frame.toldBefore.catchUpWithStage(*world.plan, now.playhead);
    if (isSkip) rejoinHistory(before, to);
    if (to > now.seconds) now.moveTo(world, to);
    if (isSkip) frame.toldBefore.catchUpWithStage(*world.plan, now.playhead);
    told = detail::Told::of(*world.plan, now.playhead);
    frame.statesToldBefore = std::exchange(statesTold, {world, statesOn()});
    mayOweEvents = false;
    // Only now, so that the frame's strikes and events are those of one unbroken stretch.
    if (!isSkip) rejoinHistory(before, to);
    moveTo(to);
}

// If a time is in the past, stands at a moment from which playing on leads to it.
inline void Clock::goBackFor(double to, bool isCorrection) {
    if (to >= time) return;
    goOnFrom(history.goBack(world, to, isCorrection));
    time = detail::lesser(to, now.seconds);
}

// To a time that is no earlier than the clock's.
inline void Clock::leapTo(double to) {
    rejoinHistory(now.seconds, to);
    moveTo(to);
    if (!ease.played) ease.start = ease.seconds = 0;
    forgetFrame();
}

inline void Clock::moveTo(double to) {
    time = to;
    if (to > now.seconds) now.moveTo(world, to);
    history.note(now);
}

inline bool Clock::rejoinHistory(double from, double to) {
    if (!history.hasBaseBetween(from, to)) return false;
    goOnFrom(history.rejoin(world));
    return true;
}

inline void Clock::goOnFrom(const detail::Moment& moment) {
    now = moment;
    outlook.reset();
    mayOweEvents = true;
}

inline void Clock::forgetFrame() {
    frame.secondsBefore = now.seconds;
    frame.isEventful = false;
    mayOweEvents = true;
}

inline void Clock::read() {
    timeRead = time;
    detail::readWeather(current, world, now, outlook);
    if (!gameLevels.isEmpty()) gameLevels.apply(current, world, now);
    ease.apply(current, *world.plan, time);
}

}  // namespace stormbook
