// Stormbook's weather in C++17: single storms and the running clock. It needs only the standard
// library, and neither exceptions nor RTTI. This file is the same for every tuning.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace stormbook {

// The tuning's members have the names of the keys in tuning.json.
struct Point { double x, y; };
using Curve = std::vector<Point>;

struct Tuning {
    std::int32_t seed = 0, worldSeed = 0;
    struct {
        double tickSeconds;
        struct { std::int32_t ticks; double bias, spread; } infancy;
        struct { std::int32_t minTicks, maxTicks; double bias, spread; } front, culmination;
        struct { double bias, spread, killPerTick; } death;
    } storm{};
    struct {
        Curve sky, cumulus, rain, lightning;
        struct { double cloudGain, gustGain; } wind, fog;
        struct { double gain, decayMinutes; } surge;
    } channels{};
    struct { double comfortLoss, comfortLagMinutes, damagePerMinute, strikeChance; } player{};
    struct {
        double minGapMinutes, maxGapMinutes, tideMetres, tidePeriodMinutes, ripGain, ripThresholdMetres;
    } timeline{};

    // Why it can't be played, or nullptr if it can.
    const char* problem() const {
        if (!(storm.tickSeconds >= 1)) return "storm.tickSeconds must be at least 1";
        if (!(channels.surge.decayMinutes > 0)) return "channels.surge.decayMinutes must be more than 0";
        if (!(timeline.tidePeriodMinutes > 0)) return "timeline.tidePeriodMinutes must be more than 0";
        if (!(timeline.minGapMinutes >= 0 && timeline.maxGapMinutes >= timeline.minGapMinutes))
            return "timeline.minGapMinutes must be from 0 to maxGapMinutes";
        for (const Curve* curve : {&channels.sky, &channels.cumulus, &channels.rain, &channels.lightning}) {
            if (curve->size() < 2) return "a curve needs at least 2 points";
            for (std::size_t i = 1; i < curve->size(); ++i)
                if (!((*curve)[i].x > (*curve)[i - 1].x)) return "a curve's x must rise from point to point";
        }
        return nullptr;
    }
};

enum class Stage { Infancy, Front, Culmination, Death, After, Calm };

// One tick of a storm, with the comfort and health of a player who has been outside since the first.
struct Sample {
    double minute;
    Stage stage;
    double intensity, sky, cumulus, rain, lightning, wind, fog, surge, comfort, health;
};

// One instant of the clock. In a calm, stormSeed is the storm to come and stormSeconds counts up to 0.
struct Weather {
    Stage stage;
    std::int32_t stormSeed;
    double stormSeconds, intensity, sky, cumulus, rain, lightning, wind, fog;
    double surge, tide, seaLevel;  // metres
    double ripCurrent;             // metres a second
    bool mustShelter;
};

struct Strike {
    double seconds;
    std::int32_t stormSeed, stormSecond;
};

namespace detail {

// One rounding can decide a storm's last tick. Passing a value through here keeps the compiler from
// fusing or reordering the sum around it, whatever its floating-point flags.
inline double rounded(double value) {
    volatile double stored = value;
    return stored;
}

inline double positive(double value) { return value > 0 ? value : 0; }

// The curve with its last segment going on for ever.
inline double continued(const Curve& curve, double x) {
    std::size_t i = 0;
    while (i + 2 < curve.size() && x >= curve[i + 1].x) ++i;
    const Point from = curve[i], to = curve[i + 1];
    return from.y + positive(x - from.x) * ((to.y - from.y) / (to.x - from.x));
}

inline double held(const Curve& curve, double x) {
    return x >= curve.back().x ? curve.back().y : continued(curve, x);
}

// The share of a surge that is left after a tick.
inline double surgeKept(const Tuning& tuning) {
    return 1 / (1 + tuning.storm.tickSeconds / 60 / tuning.channels.surge.decayMinutes);
}

// xoshiro128++. Stream 0 is a storm's walk, 1 a timeline's gaps and seeds, 2 a storm's strikes.
class Luck {
public:
    void start(std::int32_t seed, std::uint32_t stream) {
        const std::uint32_t key = mix(static_cast<std::uint32_t>(seed));
        for (std::uint32_t i = 0; i < 4; ++i) s[i] = mix(key + 0x9E3779B9u * (4 * stream + i + 1));
    }
    std::uint32_t word() {
        const std::uint32_t result = rotate(s[0] + s[3], 7) + s[0], shifted = s[1] << 9;
        s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3], s[2] ^= shifted;
        s[3] = rotate(s[3], 11);
        return result;
    }
    double unit() { return rounded(word() / 4294967296.0); }
    std::int32_t whole(std::int32_t low, std::int32_t high) {
        return low + static_cast<std::int32_t>(unit() * (high - low + 1));
    }

private:
    static std::uint32_t rotate(std::uint32_t bits, int by) { return bits << by | bits >> (32 - by); }
    static std::uint32_t mix(std::uint32_t hash) {
        hash = (hash ^ hash >> 16) * 0x85EBCA6Bu;
        hash = (hash ^ hash >> 13) * 0xC2B2AE35u;
        return hash ^ hash >> 16;
    }
    std::uint32_t s[4] = {};
};

// One storm, a tick at a time.
class Walk {
public:
    Sample before{}, now{};
    std::int32_t tick = 0;
    bool died = false;

    void start(const Tuning& tuning, std::int32_t seed) {
        const auto& storm = tuning.storm;
        luck.start(seed, 0);
        frontEnd = storm.infancy.ticks + luck.whole(storm.front.minTicks, storm.front.maxTicks);
        culminationEnd = frontEnd + luck.whole(storm.culmination.minTicks, storm.culmination.maxTicks);
        tick = 0, died = false, now = {};
        now.comfort = now.health = 100;
        follow(tuning);
        before = now;
    }

    // False, with nothing changed, if the storm is on its last tick.
    bool step(const Tuning& tuning) {
        if (died || tick == 2000) return false;
        const auto& storm = tuning.storm;
        const std::int32_t next = tick + 1;
        const double draw = rounded(2 * luck.unit() - 1);
        const auto lean = [draw](const auto& rule) { return rounded(rule.bias + rounded(rule.spread * draw)); };
        if (next <= storm.infancy.ticks) moveBy(tuning, Stage::Infancy, lean(storm.infancy));
        else if (next <= frontEnd) moveBy(tuning, Stage::Front, lean(storm.front));
        else if (next <= culminationEnd) moveBy(tuning, Stage::Culmination, lean(storm.culmination));
        else moveBy(tuning, Stage::Death, lean(storm.death) - rounded(storm.death.killPerTick * (next - culminationEnd)));
        return true;
    }

    void moveBy(const Tuning& tuning, Stage stage, double change) {
        const double minutes = tuning.storm.tickSeconds / 60, intensity = rounded(now.intensity + rounded(change));
        before = now;
        died = died || intensity < 0;
        now.minute = ++tick * minutes, now.stage = stage, now.intensity = positive(intensity);
        follow(tuning);
        now.surge = (now.surge + tuning.channels.surge.gain * minutes * now.rain * now.rain) * surgeKept(tuning);

        const auto& player = tuning.player;
        const double exposure = now.rain + now.wind, level = 100 - player.comfortLoss * exposure;
        now.comfort = positive(now.comfort + (level - now.comfort) * (minutes / (player.comfortLagMinutes + minutes)));
        if (now.comfort <= 0) now.health = positive(now.health - player.damagePerMinute * minutes * exposure);
    }

private:
    // Sets the channels that follow from intensity. Gusts come from changes in rain and cloud.
    void follow(const Tuning& tuning) {
        const auto& channels = tuning.channels;
        now.sky = held(channels.sky, now.intensity);
        now.cumulus = held(channels.cumulus, now.intensity);
        now.rain = held(channels.rain, now.intensity);
        now.lightning = held(channels.lightning, now.rain);
        const double newDrive = continued(channels.rain, now.intensity) + now.cumulus;
        const double change = tick == 0 ? 0 : std::fabs(newDrive - drive), minutes = tuning.storm.tickSeconds / 60;
        drive = newDrive;
        now.wind = channels.wind.cloudGain * now.cumulus + channels.wind.gustGain / minutes * change;
        now.fog = channels.fog.cloudGain * now.cumulus + channels.fog.gustGain / minutes * change;
    }

    Luck luck;
    std::int32_t frontEnd = 0, culminationEnd = 0;
    double drive = 0;
};

}  // namespace detail

// Every tick of one storm, then those in which its surge drains. Empty if the tuning has a problem().
inline std::vector<Sample> generate(const Tuning& tuning, std::int32_t seed) {
    if (tuning.problem()) return {};
    detail::Walk walk;
    walk.start(tuning, seed);
    std::vector<Sample> samples{walk.now};
    while (walk.step(tuning)) samples.push_back(walk.now);
    for (int tail = 0; walk.died && walk.now.surge >= 0.1 && tail < 200; ++tail) {
        walk.moveBy(tuning, Stage::After, 0);
        samples.push_back(walk.now);
    }
    return samples;
}

// Hours of weather. It depends on the time alone, so a saved game stores seconds() and nothing else.
// Once made, it never allocates. A move returns nullptr, or says why it was refused and changed nothing.
class Clock {
public:
    static constexpr double maxSeconds = 360000000;

    Clock(const Tuning& values, std::int32_t world) : tuning(values), problem(values.problem()), worldSeed(world) {
        if (!problem) rewind(), read();
    }

    double seconds() const { return time; }
    const Weather& weather() const { return current; }

    // Calls onStrike(Strike) for each strike after the time before, up to and including this one.
    // An earlier time is reached as by jumpTo.
    template <class OnStrike>
    [[nodiscard]] const char* advanceTo(double to, OnStrike&& onStrike) {
        return moveTo(to, to >= time, onStrike);
    }

    // Moves with no strikes on the way, as when a game is loaded.
    [[nodiscard]] const char* jumpTo(double to) {
        return moveTo(to, false, [](const Strike&) {});
    }

private:
    template <class OnStrike>
    const char* moveTo(double to, bool striking, OnStrike&& onStrike) {
        if (problem) return problem;
        std::uint64_t bits;  // Fast-math builds assume NaN away, so look at the exponent itself.
        std::memcpy(&bits, &to, sizeof bits);
        if ((bits >> 52 & 0x7FF) == 0x7FF || to < 0 || to > maxSeconds)
            return "the time must be from 0 to 360000000 seconds";
        if (to < time) rewind();
        for (;; passTick()) {
            const double tickSecond = walk.tick * tuning.storm.tickSeconds;
            const bool arrived = start + tickSecond >= to;
            // Each whole second of a storm draws once. A jump skips the draws of storms that it passes.
            while ((striking || arrived) && second + 1 <= tickSecond && start + (second + 1) <= to) {
                const double draw = strikeLuck.unit(), chance = blend(&Sample::lightning, ++second) / 60;
                if (striking && draw < chance) onStrike(Strike{start + second, stormSeed, second});
            }
            if (arrived) break;
        }
        time = to;
        read();
        return nullptr;
    }

    void rewind() {
        schedule.start(worldSeed, 1);
        time = 0, startMinute = 0, tailCount = 0;
        beginCalm();
    }

    void beginCalm() {
        const double least = tuning.timeline.minGapMinutes, range = tuning.timeline.maxGapMinutes - least;
        startMinute += detail::rounded(least + detail::rounded(schedule.unit() * range));
        start = detail::rounded(startMinute * 60), second = 0;
        stormSeed = static_cast<std::int32_t>(schedule.word() >> 1);
        walk.start(tuning, stormSeed);
        strikeLuck.start(stormSeed, 2);
    }

    void passTick() {
        if (walk.step(tuning)) return;
        const double end = start + walk.tick * tuning.storm.tickSeconds;
        while (tailCount == maxTails || (tailCount > 0 && drained(tails[0], end) <= 0)) {
            // All tails decay at one rate, so when space runs out the oldest can ride on the next.
            if (drained(tails[0], end) > 0) tails[1].metres += drained(tails[0], tails[1].since);
            std::memmove(tails, tails + 1, --tailCount * sizeof(Tail));
        }
        tails[tailCount++] = {end, walk.now.surge};
        startMinute = detail::rounded(startMinute + walk.now.minute);
        beginCalm();
    }

    // A channel at a second of the storm, on the straight line between two ticks.
    double blend(double Sample::*channel, double stormSecond) const {
        const double ahead = detail::positive(walk.tick - stormSecond / tuning.storm.tickSeconds);
        return walk.now.*channel + (walk.before.*channel - walk.now.*channel) * (ahead < 1 ? ahead : 1);
    }

    // A past storm's surge, which decays on that storm's own ticks.
    struct Tail { double since, metres; };

    double drained(Tail tail, double at) const {
        const double ticks = detail::positive((at - tail.since) / tuning.storm.tickSeconds);
        const double kept = detail::surgeKept(tuning);
        double share = 1, square = kept;
        for (auto power = static_cast<std::uint32_t>(ticks); power > 0; power >>= 1, square *= square)
            if (power & 1) share *= square;
        const double metres = tail.metres * share;
        return metres < 1e-12 ? 0 : metres + (metres * kept - metres) * (ticks - std::floor(ticks));
    }

    void read() {
        Weather& w = current;
        w.stage = walk.tick == 0 ? Stage::Calm : walk.now.stage, w.stormSeed = stormSeed, w.stormSeconds = time - start;
        const auto now = [this](double Sample::*channel) { return blend(channel, current.stormSeconds); };
        w.intensity = now(&Sample::intensity), w.sky = now(&Sample::sky), w.cumulus = now(&Sample::cumulus);
        w.rain = now(&Sample::rain), w.lightning = now(&Sample::lightning);
        w.wind = now(&Sample::wind), w.fog = now(&Sample::fog);
        double left = 0;
        for (std::size_t i = 0; i < tailCount; ++i) left += drained(tails[i], time);
        w.surge = now(&Sample::surge) + left;

        const auto& sea = tuning.timeline;
        const double periods = time / (sea.tidePeriodMinutes * 60), x = 2 * (periods - std::floor(periods)) - 1;
        w.tide = sea.tideMetres * 4 * x * (1 - std::fabs(x));
        w.seaLevel = w.tide + w.surge;
        w.ripCurrent = sea.ripGain * detail::positive(w.surge - sea.ripThresholdMetres);
        w.mustShelter = tuning.player.comfortLoss * (w.rain + w.wind) >= 100;
    }

    static constexpr std::size_t maxTails = 128;
    Tuning tuning;
    const char* problem;
    std::int32_t worldSeed, stormSeed = 0, second = 0;
    double time = 0, startMinute = 0, start = 0;
    detail::Luck schedule, strikeLuck;
    detail::Walk walk;
    Tail tails[maxTails] = {};
    std::size_t tailCount = 0;
    Weather current{};
};

}  // namespace stormbook
