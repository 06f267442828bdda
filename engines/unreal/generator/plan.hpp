// ---- The tuning, checked and with every key looked up ----
#pragma once

#include "tuning.hpp"

namespace stormbook {

namespace detail {

// Where a tick keeps each channel.
enum Slot : std::size_t {
    Intensity,
    Sky,
    Cumulus,
    Rain,
    Lightning,
    Wind,
    Fog,
    Surge,
    FirstOwn,
    SlotCount = FirstOwn + 16
};
inline constexpr const char* slotKeys[FirstOwn] = {"intensity", "sky",  "cumulus", "rain",
                                                   "lightning", "wind", "fog",     "surge"};
inline constexpr std::size_t none = ~std::size_t{0}, maxKinds = 16, maxStages = 12, maxCues = 4096;
inline constexpr double maxMinutes = 6000000;

// One rounding can decide a storm's last tick. Passing a value through here keeps the compiler from
// fusing or reordering the sum around it, whatever its floating-point flags.
inline double rounded(double value) {
    volatile double stored = value;
    return stored;
}

inline double positive(double value) { return value > 0 ? value : 0; }
inline double lesser(double one, double other) { return one < other ? one : other; }
inline double greater(double one, double other) { return one > other ? one : other; }

// Fast-math builds assume NaN away, so this looks at the exponent itself.
inline bool isFinite(double value) {
    std::uint64_t bits;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits >> 52 & 0x7FF) != 0x7FF;
}

inline bool within(double value, double low, double high) { return isFinite(value) && value >= low && value <= high; }

// The curve with its last segment going on for ever.
inline double continued(const Curve& curve, double x) {
    std::size_t i = 0;
    while (i + 2 < curve.size() && x >= curve[i + 1].x) ++i;
    const Point from = curve[i], to = curve[i + 1];
    return from.y + positive(x - from.x) * ((to.y - from.y) / (to.x - from.x));
}

inline double held(const Curve& curve, double x) { return x >= curve.back().x ? curve.back().y : continued(curve, x); }

inline bool sameKey(std::string_view one, std::string_view other) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter; };
    if (one.size() != other.size()) return false;
    for (std::size_t i = 0; i < one.size(); ++i)
        if (lower(one[i]) != lower(other[i])) return false;
    return true;
}

template <class Item>
std::size_t indexOf(const std::vector<Item>& items, std::string_view key) {
    for (std::size_t i = 0; i < items.size(); ++i)
        if (sameKey(items[i].key, key)) return i;
    return none;
}

inline std::size_t slotOf(const Tuning& tuning, std::string_view key) {
    for (std::size_t slot = 0; slot < FirstOwn; ++slot)
        if (sameKey(slotKeys[slot], key)) return slot;
    const std::size_t index = indexOf(tuning.ownChannels, key);
    return index == none ? none : FirstOwn + index;
}

// A tuning without kinds has one, made of the stages in its storm section.
inline std::size_t kindOf(const Tuning& tuning, std::string_view key) {
    return tuning.kinds.empty() && sameKey(key, "storm") ? 0 : indexOf(tuning.kinds, key);
}

inline StormKey keyOf(std::string_view text) {
    StormKey key;
    text.copy(key.text, sizeof key.text - 1);
    return key;
}

inline const char* problemWith(const Curve& curve) {
    if (curve.size() < 2) return "a curve needs at least 2 points";
    for (std::size_t i = 1; i < curve.size(); ++i)
        if (!(curve[i].x > curve[i - 1].x)) return "a curve's x must rise from point to point";
    return nullptr;
}

inline const char* problemWith(const Tuning& tuning, const Tuning::Kind& kind) {
    if (kind.stages.empty() || kind.stages.size() > maxStages) return "a kind needs 1 to 12 stages";
    if (!within(kind.weight, 0, 1000) || !within(kind.variety, 0, 1))
        return "a kind's weight or variety is past its limits";
    for (const auto& stage : kind.stages)
        if (stage.minTicks < 0 || stage.minTicks > stage.maxTicks || stage.maxTicks > 2000)
            return "a stage's minTicks must be from 0 to maxTicks, and that at most 2000";
    for (const auto& gain : kind.gains)
        if (slotOf(tuning, gain.key) == none || slotOf(tuning, gain.key) == Intensity) return "a gain names no channel";
    return nullptr;
}

inline const char* problemWith(const Tuning& tuning, const Tuning::OwnChannel& channel) {
    if (!channel.mode.empty() && !sameKey(channel.mode, "follow") && !sameKey(channel.mode, "store"))
        return "an own channel's mode must be follow or store";
    if (!(channel.min < channel.max) || !within(channel.minutes, 0, maxMinutes))
        return "an own channel needs a min under its max, and minutes from 0";
    const auto isSource = [&](const std::string& key) {
        return slotOf(tuning, key) < slotOf(tuning, channel.key) && slotOf(tuning, key) != Surge;
    };
    for (const auto& term : channel.terms) {
        if (!isSource(term.source) || !(term.times.empty() || isSource(term.times)))
            return "a term names no earlier channel";
        if (const char* problem = problemWith(term.curve)) return problem;
    }
    return nullptr;
}

inline const char* problemWith(const Tuning& tuning, const Tuning::Cue& cue) {
    if (!within(cue.minute, 0, maxMinutes) || !within(cue.minutes, 0, maxMinutes))
        return "a cue's minutes must be from 0 to 6000000";
    if (cue.seed < 0) return "a cue's seed must be from 0 to 2147483647";
    if (sameKey(cue.action, "calm")) return nullptr;
    if (!sameKey(cue.action, "start")) return "a cue's action must be start or calm";
    return kindOf(tuning, cue.kind) == none ? "a cue names no kind" : nullptr;
}

inline const char* problemWith(const Tuning& tuning, double calm, const std::vector<Tuning::Odds>& odds) {
    if (!within(calm, 0, 1000)) return "a season's or place's calm must be from 0 to 1000";
    for (const auto& odd : odds)
        if (kindOf(tuning, odd.key) == none || !within(odd.factor, 0, 1000))
            return "odds need a kind, and a factor from 0 to 1000";
    return nullptr;
}

inline const char* problemWith(const Tuning& tuning, const Tuning::Schedule& schedule) {
    if (!within(schedule.openingCalmMinutes, 0, maxMinutes))
        return "schedule.openingCalmMinutes must be from 0 to 6000000";
    if (schedule.fadeTicks < 1 || schedule.fadeTicks > 200) return "schedule.fadeTicks must be from 1 to 200";
    if (schedule.cues.size() > 256) return "a tuning has at most 256 cues";
    for (const auto& season : schedule.seasons) {
        if (!within(season.minutes, 1, maxMinutes)) return "a season's minutes must be from 1 to 6000000";
        if (const char* problem = problemWith(tuning, season.calm, season.odds)) return problem;
    }
    for (const auto& place : schedule.places) {
        if (place.luck < 0 || place.luck > 64) return "a place's luck must be from 0 to 64";
        if (const char* problem = problemWith(tuning, place.calm, place.odds)) return problem;
    }
    for (const auto& cue : schedule.cues)
        if (const char* problem = problemWith(tuning, cue)) return problem;
    return nullptr;
}

struct Levels {
    double at[SlotCount];
};

// A tuning that has no problem(), ready to run.
struct Plan {
    struct StageRow : Tuning::KindStage {
        StormKey shownKey;
        Stage stage;
    };
    struct KindRow {
        Tuning::Kind values;
        StormKey key;
        std::vector<StageRow> stages;  // death is the last
        Levels gains;
    };
    struct TermRow {
        std::size_t source, times;
        bool change;
        Curve curve;
    };
    struct OwnRow {
        std::vector<TermRow> terms;
        bool stores;
        double pace, calmInput;
    };

    Tuning tuning;
    std::vector<KindRow> kinds;
    std::vector<OwnRow> own;
    Levels calm{};                                       // tick 0 of a storm alone
    double minutes = 0, surgeKept = 0, comfortPace = 0;  // each for one tick

    Plan() = default;

    explicit Plan(const Tuning& values) : tuning(values), minutes(values.storm.tickSeconds / rounded(60)) {
        const auto& channels = tuning.channels;
        surgeKept = 1 / (1 + minutes / channels.surge.decayMinutes);
        comfortPace = minutes / (tuning.player.comfortLagMinutes + minutes);
        calm.at[Sky] = held(channels.sky, 0), calm.at[Cumulus] = held(channels.cumulus, 0);
        calm.at[Rain] = held(channels.rain, 0), calm.at[Lightning] = held(channels.lightning, calm.at[Rain]);
        calm.at[Wind] = channels.wind.cloudGain * calm.at[Cumulus],
        calm.at[Fog] = channels.fog.cloudGain * calm.at[Cumulus];
        for (const auto& key : tuning.off) calm.at[slotOf(tuning, key)] = 0;
        for (const auto& channel : tuning.ownChannels) addChannel(channel);
        for (const auto& kind : tuning.kinds) addKind(kind);
        if (kinds.empty()) addKind(onlyKind());
    }

    double input(const OwnRow& row, const Levels& now, const Levels& before) const {
        double sum = 0;
        for (const TermRow& term : row.terms) {
            const double source = now.at[term.source];
            const double y = held(term.curve, term.change ? (source - before.at[term.source]) * (1 / minutes) : source);
            sum += term.times == none ? y : y * now.at[term.times];
        }
        return sum;
    }

    double clamped(std::size_t index, double value) const {
        return lesser(greater(value, tuning.ownChannels[index].min), tuning.ownChannels[index].max);
    }

private:
    void addChannel(const Tuning::OwnChannel& channel) {
        OwnRow row{{}, sameKey(channel.mode, "store"), 1, 0};
        if (channel.minutes > 0)
            row.pace = row.stores ? 1 / (1 + minutes / channel.minutes) : minutes / (channel.minutes + minutes);
        for (const auto& term : channel.terms)
            row.terms.push_back({slotOf(tuning, term.source), slotOf(tuning, term.times), term.change, term.curve});
        row.calmInput = input(row, calm, calm);
        calm.at[FirstOwn + own.size()] = clamped(own.size(), row.stores ? 0 : row.calmInput);
        own.push_back(row);
    }

    void addKind(const Tuning::Kind& kind) {
        KindRow row{kind, keyOf(kind.key), {}, {}};
        const auto add = [&row](const Tuning::KindStage& stage) {
            int named = 0;
            for (const char* key : {"infancy", "front", "culmination", "death"}) {
                if (stage.key == key) break;
                ++named;
            }
            row.stages.push_back({stage, keyOf(stage.key), named < 4 ? static_cast<Stage>(named) : ownStage});
        };
        for (const auto& stage : kind.stages) add(stage);
        add({"death", 0, 0, kind.death.bias, kind.death.spread, 0, 0, true});
        for (double& gain : row.gains.at) gain = 1;
        for (const auto& gain : kind.gains) row.gains.at[slotOf(tuning, gain.key)] = gain.gain;
        for (const auto& key : tuning.off) row.gains.at[slotOf(tuning, key)] = 0;
        kinds.push_back(row);
    }

    Tuning::Kind onlyKind() const {
        const auto& [tickSeconds, infancy, front, top, death] = tuning.storm;
        Tuning::Kind kind;
        kind.key = "storm";
        kind.stages = {{"infancy", infancy.ticks, infancy.ticks, infancy.bias, infancy.spread, 0, 0, true},
                       {"front", front.minTicks, front.maxTicks, front.bias, front.spread, 0, 0, true},
                       {"culmination", top.minTicks, top.maxTicks, top.bias, top.spread, 0, 0, true}};
        kind.death = {death.bias, death.spread, death.killPerTick};
        return kind;
    }
};

}  // namespace detail

inline const char* Tuning::problem() const {
    using namespace detail;
    if (!(storm.tickSeconds >= 1)) return "storm.tickSeconds must be at least 1";
    if (!(channels.surge.decayMinutes > 0)) return "channels.surge.decayMinutes must be more than 0";
    if (!(timeline.tidePeriodMinutes > 0)) return "timeline.tidePeriodMinutes must be more than 0";
    if (!(timeline.minGapMinutes >= 0 && timeline.maxGapMinutes >= timeline.minGapMinutes))
        return "timeline.minGapMinutes must be from 0 to maxGapMinutes";
    for (const Curve* curve : {&channels.sky, &channels.cumulus, &channels.rain, &channels.lightning})
        if (const char* found = problemWith(*curve)) return found;
    if (kinds.size() > maxKinds || ownChannels.size() > SlotCount - FirstOwn)
        return "a tuning has at most 16 kinds and 16 own channels";
    if (!kind.empty() && kindOf(*this, kind) == none) return "kind names no kind";
    for (const auto& key : off)
        if (slotOf(*this, key) == Intensity || slotOf(*this, key) >= FirstOwn)
            return "off names none of the seven channels";
    for (const auto& each : kinds)
        if (const char* found = problemWith(*this, each)) return found;
    for (const auto& channel : ownChannels)
        if (const char* found = problemWith(*this, channel)) return found;
    return problemWith(*this, schedule);
}

}  // namespace stormbook
