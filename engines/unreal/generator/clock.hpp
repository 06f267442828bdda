// ---- The clock ----
#pragma once

#include "playhead.hpp"

namespace stormbook {

// Hours of weather. It depends on the time and the cues alone, so those are all that a saved game stores.
// A frame never allocates. A call that can be refused returns nullptr, or says why and changes nothing.
class Clock {
public:
    static constexpr double maxSeconds = 360000000;

    using Cue = Tuning::Cue;
    enum class Change { Began, NewStage, Ended };
    struct Event {
        double seconds;
        Change change;
        std::int32_t stormSeed;
        StormKey kind, stageKey;
    };
    struct Forecast {
        double startSeconds, endSeconds;
        std::int32_t stormSeed;
        StormKey kind;
    };
    struct Saved {
        double seconds = 0;
        std::vector<Cue> cues;
    };
    struct Player;

    Clock(const Tuning& values, std::int32_t worldSeed, std::string_view place = {}) : refusal(values.problem()) {
        const std::size_t index = detail::indexOf(values.schedule.places, place);
        if (!refusal && !place.empty() && index == detail::none) refusal = "the tuning has no such place";
        if (refusal) return;
        world = detail::World(values);
        world.seed = worldSeed;
        if (!place.empty()) world.place = values.schedule.places[index];
        replaceCues({});
        read();
    }

    // Why it can't play, or nullptr if it can.
    const char* problem() const { return refusal; }
    double seconds() const { return timeRead; }
    const Weather& weather() const { return current; }

    // Any level of the weather by its key in tuning.json or a log, or nullptr. It follows the clock.
    const double* channel(std::string_view key) const {
        const Weather& w = current;
        const double* const fixed[] = {&w.intensity, &w.sky,  &w.cumulus, &w.rain,
                                       &w.lightning, &w.wind, &w.fog,     &w.surge};
        const std::size_t slot = detail::slotOf(world.tuning, key);
        if (slot != detail::none) return slot < detail::FirstOwn ? fixed[slot] : &w.own[slot - detail::FirstOwn];
        if (detail::sameKey(key, "tide")) return &w.tide;
        if (detail::sameKey(key, "seaLevel")) return &w.seaLevel;
        return detail::sameKey(key, "ripCurrent") ? &w.ripCurrent : nullptr;
    }

    // The key of the season, which is empty if the tuning has none.
    const char* season() const {
        const Tuning::Season* found = world.seasonAt(time / detail::rounded(60));
        return found ? found->key.c_str() : "";
    }

    // Calls onStrike(Strike) for each strike after the time before, up to and including this one, and
    // onEvent(Event) for each storm that begins, changes stage or ends, all in order. seconds() and weather() are
    // brought up to date after the last call. An earlier time is reached as by jumpTo.
    template <class OnStrike, class OnEvent>
    [[nodiscard]] const char* advanceTo(double to, OnStrike&& onStrike, OnEvent&& onEvent) {
        return moveTo(to, to >= time, onStrike, onEvent);
    }

    template <class OnStrike>
    [[nodiscard]] const char* advanceTo(double to, OnStrike&& onStrike) {
        return advanceTo(to, onStrike, [](const Event&) {});
    }

    // Moves with no strikes or events on the way.
    [[nodiscard]] const char* jumpTo(double to) {
        return moveTo(to, false, [](const Strike&) {}, [](const Event&) {});
    }

    // The minute to give a cue that is for now.
    double nowMinute() const { return detail::rounded(time + 1e-6) / detail::rounded(60); }

    // Directs the weather: cue(Clock::Cue::start(nowMinute(), "hurricane", 3)), or Cue::calm(minute, minutes).
    [[nodiscard]] const char* cue(const Cue& given) {
        if (refusal) return refusal;
        if (const char* found = detail::problemWith(world.tuning, given)) return found;
        if (detail::rounded(given.minute * 60) <= time) return "a cue must be for later than the present";
        if (world.cues.size() >= detail::maxCues) return tooManyCues;
        world.addCue(given, true);
        return nullptr;
    }

    // The storm overhead, if any, then those that start within the horizon, with the cues given so far.
    std::vector<Forecast> forecast(double horizonSeconds) const {
        std::vector<Forecast> storms;
        if (refusal) return storms;
        const double until = detail::lesser(time + upTo(maxSeconds, horizonSeconds), maxSeconds);
        detail::Playhead scout = head;
        scout.keepsChannels = false;
        while (scout.inStorm() || scout.nextTime(world) < until) {
            const Forecast storm{scout.start(), scout.nextTime(world), scout.seed,
                                 scout.inStorm() ? world.kinds[scout.kind].shownKey : StormKey{}};
            if (scout.pass(world) == detail::Playhead::Ended) storms.push_back(storm);
        }
        return storms;
    }

    // The time, and the cues that the game gave.
    Saved save() const {
        Saved saved{time, {}};
        for (const detail::CueRow& row : world.cues)
            if (row.fromGame) saved.cues.push_back(row.values);
        return saved;
    }

    [[nodiscard]] const char* load(const Saved& saved) {
        if (refusal) return refusal;
        if (!detail::within(saved.seconds, 0, maxSeconds)) return badTime;
        for (const Cue& given : saved.cues)
            if (const char* found = detail::problemWith(world.tuning, given)) return found;
        if (saved.cues.size() + world.tuning.schedule.cues.size() > detail::maxCues) return tooManyCues;
        replaceCues(saved.cues);
        return jumpTo(saved.seconds);
    }

private:
    static constexpr const char* badTime = "the time must be from 0 to 360000000 seconds";
    static constexpr const char* tooManyCues = "a clock holds at most 4096 cues";

    // Held to the range from 0, where NaN is 0 even in a fast-math build.
    static double upTo(double most, double value) {
        if (detail::isFinite(value)) return detail::lesser(detail::positive(value), most);
        const std::uint64_t infinity = std::uint64_t{0x7FF} << 52;
        return std::memcmp(&value, &infinity, sizeof value) == 0 ? most : 0;
    }

    void replaceCues(const std::vector<Cue>& given) {
        world.cues.clear();
        for (const Cue& each : world.tuning.schedule.cues) world.addCue(each, false);
        for (const Cue& each : given) world.addCue(each, true);
        rewind();
    }

    void rewind() {
        head.rewind(world);
        tails.clear();
        time = 0;
    }

    template <class OnStrike, class OnEvent>
    const char* moveTo(double to, bool isLived, OnStrike&& onStrike, OnEvent&& onEvent) {
        if (refusal) return refusal;
        if (!detail::within(to, 0, maxSeconds)) return badTime;
        if (to < time) rewind();
        timeBefore = isLived ? time : to, time = to, hasPassed = false;
        for (;;) {
            // A jump skips the draws of storms that it passes.
            if (isLived || head.nextTime(world) >= time) drawStrikes(isLived, onStrike);
            if (head.nextTime(world) >= time) break;
            if (isLived && !hasPassed) frameStart = head, hasPassed = true;
            pass(isLived, onEvent);
        }
        read();
        return nullptr;
    }

    // Each whole second of a storm draws once.
    template <class OnStrike>
    void drawStrikes(bool isLived, OnStrike& onStrike) {
        while (head.inStorm() && second + 1 <= head.walk.tick * world.tuning.storm.tickSeconds &&
               head.start() + (second + 1) <= time) {
            const double draw = strikeLuck.unit(),
                         chance = head.blend(detail::Lightning, head.ahead(world, ++second)) / 60;
            if (isLived && draw < chance) onStrike(Strike{head.start() + second, head.seed, second});
        }
    }

    template <class OnEvent>
    void pass(bool isLived, OnEvent& onEvent) {
        using Playhead = detail::Playhead;
        const double at = head.nextTime(world), surge = head.after.levels.at[detail::Surge];
        const std::size_t kindBefore = head.kind;
        const std::int32_t seedBefore = head.seed;
        const Playhead::Passed passed = head.pass(world);
        const bool ended = passed == Playhead::Ended;
        if (ended) tails.add(world, at, surge);
        if (passed == Playhead::Began) strikeLuck.start(head.seed, 2), second = 0;
        if (!isLived || passed < Playhead::Began) return;
        const auto& kind = world.kinds[ended ? kindBefore : head.kind];
        const Change change = ended ? Change::Ended : passed == Playhead::Began ? Change::Began : Change::NewStage;
        onEvent(
            Event{at, change, ended ? seedBefore : head.seed, kind.shownKey, kind.stageRows[head.walk.stage].shownKey});
    }

    void read() {
        Weather& w = current;
        timeRead = time;
        const double ahead = head.aheadAt(world, time);
        detail::Levels levels{};
        for (std::size_t slot = 0; slot < detail::FirstOwn + world.own.size(); ++slot)
            levels.at[slot] = head.blend(slot, ahead);
        detail::show(w, levels);
        w.stormSeed = head.seed, w.stormSeconds = time - head.start();
        if (head.inStorm()) {
            const auto& kind = world.kinds[head.kind];
            w.kind = kind.shownKey, w.stage = kind.stageRows[head.walk.stage].stage,
            w.stageKey = kind.stageRows[head.walk.stage].shownKey;
        } else {
            w.kind = w.stageKey = StormKey{}, w.stage = Stage::Calm;
        }
        w.surge += tails.at(world, time);

        const auto& sea = world.tuning.timeline;
        const double periods = time / (sea.tidePeriodMinutes * 60), x = 2 * (periods - std::floor(periods)) - 1;
        w.tide = sea.tideMetres * 4 * x * (1 - std::fabs(x));
        w.seaLevel = w.tide + w.surge;
        w.ripCurrent = sea.ripGain * detail::positive(w.surge - sea.ripThresholdMetres);
        const double exposure = head.after.exposure + (head.before.exposure - head.after.exposure) * ahead;
        w.mustShelter = world.tuning.player.comfortLoss * exposure >= 100;
    }

    const char* refusal;
    detail::World world;
    double time = 0, timeBefore = 0, timeRead = 0;
    // Players live through the last advance again from frameStart, which is kept only if that passed anything.
    detail::Playhead head, frameStart;
    bool hasPassed = false;
    detail::Luck strikeLuck;
    std::int32_t second = 0;
    detail::Tails tails;
    Weather current{};
};

// Someone out in the weather. A game may have many, and saves every member.
struct Clock::Player {
    double seconds = -1, comfort = 100, health = 100;
    bool sheltered = false;
    // Where the straight line to the tick ahead begins. Frames don't move it, so they change no result.
    double sinceSeconds = -1, sinceComfort = 100, sinceHealth = 100;

    Player() = default;
    Player(double startComfort, double startHealth)
        : comfort(upTo(100, startComfort)), health(upTo(100, startHealth)) {}

    // Lives through the clock's last advance. Call it after each.
    void follow(const Clock& clock, bool isSheltered) {
        if (clock.refusal || seconds == clock.time) return;
        if (seconds != clock.timeBefore || sinceSeconds > clock.timeBefore || sheltered != isSheltered)
            anchor(clock.timeBefore);
        sheltered = isSheltered, seconds = clock.time;
        const detail::World& played = clock.world;
        for (detail::Playhead replay = clock.hasPassed ? clock.frameStart : clock.head;;) {
            const double tick = replay.tickAfter(played, sinceSeconds), next = replay.nextTime(played),
                         exposure = replay.after.exposure;
            const bool isCalmTick = !replay.inStorm() && tick <= next && tick < seconds;
            if (!isCalmTick && next >= seconds) return readAt(played, exposure, tick, seconds);
            if (!isCalmTick && replay.pass(played) == detail::Playhead::Calm) continue;
            readAt(played, exposure, tick, isCalmTick ? tick : next);
            anchor(isCalmTick ? tick : next);
        }
    }

private:
    void anchor(double at) { sinceSeconds = at, sinceComfort = comfort, sinceHealth = health; }

    void readAt(const detail::World& played, double exposure, double tickTime, double at) {
        comfort = sinceComfort, health = sinceHealth;
        const double span = tickTime - sinceSeconds;
        if (span <= 0) return;
        detail::endure(played, sheltered ? 0 : exposure, detail::lesser(1, span / played.tuning.storm.tickSeconds),
                       comfort, health);
        const double share = detail::lesser(detail::positive((at - sinceSeconds) / span), 1);
        comfort = sinceComfort + (comfort - sinceComfort) * share,
        health = sinceHealth + (health - sinceHealth) * share;
    }
};

}  // namespace stormbook
