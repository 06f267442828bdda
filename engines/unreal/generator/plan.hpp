// ---- The tuning with every key looked up ----
#pragma once

#include "reader.hpp"
#include "weather.hpp"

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

// One rounding can decide a storm's last tick. Passing a value through here keeps the compiler from
// fusing or reordering the sum around it, whatever its floating-point flags.
inline double rounded(double value) {
    volatile double stored = value;
    return stored;
}

inline double positive(double value) { return value > 0 ? value : 0; }
inline double lesser(double one, double other) { return one < other ? one : other; }
inline double greater(double one, double other) { return one > other ? one : other; }

// The curve with its last segment going on for ever.
inline double continued(const Curve& curve, double x) {
    std::size_t i = 0;
    while (i + 2 < curve.size() && x >= curve[i + 1].x) ++i;
    const Point from = curve[i], to = curve[i + 1];
    return from.y + positive(x - from.x) * ((to.y - from.y) / (to.x - from.x));
}

inline double held(const Curve& curve, double x) { return x >= curve.back().x ? curve.back().y : continued(curve, x); }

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

// Why a cue that a game gives can't be obeyed, or nullptr.
inline const char* problemWith(const Tuning& tuning, const Tuning::Cue& cue) {
    const Input& rule = declared()["rule"]["members"]["schedule"]["members"]["cues"]["item"];
    if (const char* problem = problemWith(cue, rule, "cue")) return problem;
    return sameKey(cue.action, "start") && kindOf(tuning, cue.kind) == none ? "cue.kind names no kind" : nullptr;
}

struct Levels {
    double at[SlotCount];
};

// A tuning that has no problem(), ready to run. Each row is an item of the tuning and what is worked out from it.
struct Plan {
    struct StageRow : Tuning::KindStage {
        StormKey shownKey;
        Stage stage;
    };
    struct KindRow : Tuning::Kind {
        StormKey shownKey;
        std::vector<StageRow> stageRows;  // death is the last
        Levels scales;
    };
    struct TermRow : Tuning::Term {
        std::size_t sourceSlot, timesSlot;
    };
    struct OwnRow : Tuning::OwnChannel {
        std::vector<TermRow> termRows;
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
        for (const TermRow& term : row.termRows) {
            const double source = now.at[term.sourceSlot];
            const double y =
                held(term.curve, term.change ? (source - before.at[term.sourceSlot]) * (1 / minutes) : source);
            sum += term.timesSlot == none ? y : y * now.at[term.timesSlot];
        }
        return sum;
    }

    static double clamped(const OwnRow& row, double value) { return lesser(greater(value, row.min), row.max); }

private:
    void addChannel(const Tuning::OwnChannel& channel) {
        OwnRow row{channel, {}, sameKey(channel.mode, "store"), 1, 0};
        if (channel.minutes > 0)
            row.pace = row.stores ? 1 / (1 + minutes / channel.minutes) : minutes / (channel.minutes + minutes);
        for (const auto& term : channel.terms)
            row.termRows.push_back({term, slotOf(tuning, term.source), slotOf(tuning, term.times)});
        row.calmInput = input(row, calm, calm);
        calm.at[FirstOwn + own.size()] = clamped(row, row.stores ? 0 : row.calmInput);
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
            row.stageRows.push_back({stage, keyOf(stage.key), named < 4 ? static_cast<Stage>(named) : ownStage});
        };
        for (const auto& stage : kind.stages) add(stage);
        add(stageOf("death", kind.death));
        for (double& gain : row.scales.at) gain = 1;
        for (const auto& gain : kind.gains) row.scales.at[slotOf(tuning, gain.key)] = gain.gain;
        for (const auto& key : tuning.off) row.scales.at[slotOf(tuning, key)] = 0;
        kinds.push_back(row);
    }

    // One of the article's stages, in any of which a storm can end.
    template <class Values>
    static Tuning::KindStage stageOf(const char* key, const Values& values) {
        auto stage = converted<Tuning::KindStage>(values);
        stage.key = key, stage.canEnd = true;
        return stage;
    }

    Tuning::Kind onlyKind() const {
        const Tuning::Storm& storm = tuning.storm;
        auto kind = converted<Tuning::Kind>(storm);
        kind.key = "storm";
        kind.stages = {stageOf("infancy", storm.infancy), stageOf("front", storm.front),
                       stageOf("culmination", storm.culmination)};
        kind.stages[0].minTicks = kind.stages[0].maxTicks = storm.infancy.ticks;
        return kind;
    }
};

}  // namespace detail
}  // namespace stormbook
