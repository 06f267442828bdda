// ---- The tuning with every key looked up ----
#pragma once

#include "exact.hpp"
#include "limits.hpp"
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
inline constexpr std::size_t none = ~std::size_t{0};

// The curve with its last segment going on for ever.
inline double continued(const Curve& curve, double x) {
    std::size_t i = 0;
    while (i + 2 < curve.size() && x >= curve[i + 1].x) ++i;
    const Point from = curve[i], to = curve[i + 1];
    return added(from.y, positive(rounded(x - from.x)), over(to.y - from.y, to.x - from.x));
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

inline Stage stageOfKey(std::string_view key) {
    int named = 0;
    for (const char* name : {"infancy", "front", "culmination", "death"}) {
        if (key == name) return static_cast<Stage>(named);
        ++named;
    }
    return ownStage;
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

        std::size_t deathStage() const { return stageRows.size() - 1; }
    };
    struct TermRow : Tuning::Term {
        std::size_t sourceSlot, timesSlot;
    };
    struct OwnRow : Tuning::OwnChannel {
        std::vector<TermRow> termRows;
        bool stores;
        double pace, calmInput;

        bool isImmediate() const { return !stores && minutes == 0; }
        // Whether its value depends on any tick but its own.
        bool hasMemory() const {
            return !isImmediate() ||
                   std::any_of(terms.begin(), terms.end(), [](const auto& term) { return term.change; });
        }
    };
    // What a season or a place multiplies a calm by, and each kind's weight.
    struct Leaning {
        double calm;
        double factors[maxKinds];
    };
    struct SeasonRow : Leaning {
        double endMinute;
    };

    Tuning tuning;
    std::vector<KindRow> kinds;
    std::vector<OwnRow> own;
    std::vector<SeasonRow> seasons;
    std::vector<Leaning> places;
    Levels calm{};                                       // tick 0 of a storm alone
    double minutes = 0, surgeKept = 0, comfortPace = 0;  // each for one tick
    double ticksPerMinute = 0, surgeFed = 0, windPerChange = 0, fogPerChange = 0, calmDrive = 0;

    Plan() = default;

    explicit Plan(const Tuning& values) : tuning(values), minutes(over(values.storm.tickSeconds, 60)) {
        const auto& channels = tuning.channels;
        ticksPerMinute = over(1, minutes);
        surgeKept = over(1, 1 + over(minutes, channels.surge.decayMinutes));
        surgeFed = rounded(channels.surge.gain * minutes);
        windPerChange = over(channels.wind.gustGain, minutes);
        fogPerChange = over(channels.fog.gustGain, minutes);
        calmDrive = driveAt(0);
        comfortPace = minutes / (tuning.player.comfortLagMinutes + minutes);
        calm.at[Sky] = held(channels.sky, 0), calm.at[Cumulus] = held(channels.cumulus, 0);
        calm.at[Rain] = held(channels.rain, 0), calm.at[Lightning] = held(channels.lightning, calm.at[Rain]);
        calm.at[Wind] = channels.wind.cloudGain * calm.at[Cumulus],
        calm.at[Fog] = channels.fog.cloudGain * calm.at[Cumulus];
        for (const auto& key : tuning.off) calm.at[slotOf(tuning, key)] = 0;
        for (const auto& channel : tuning.ownChannels) addChannel(channel);
        for (const auto& kind : tuning.kinds) addKind(kind);
        if (kinds.empty()) addKind(onlyKind());
        double endMinute = 0;
        for (const auto& season : tuning.schedule.seasons) {
            endMinute = rounded(endMinute + season.minutes);
            seasons.push_back({leaningOf(season), endMinute});
        }
        for (const auto& place : tuning.schedule.places) places.push_back(leaningOf(place));
    }

    std::size_t slots() const { return FirstOwn + own.size(); }

    // What gusts come from. Its rain goes on rising where the channel holds.
    double driveAt(double intensity) const {
        return rounded(continued(tuning.channels.rain, intensity) + held(tuning.channels.cumulus, intensity));
    }

    // How hard some weather presses on a player outside.
    double exposure(const Levels& levels) const {
        double sum = rounded(levels.at[Rain] + levels.at[Wind]);
        for (std::size_t i = 0; i < own.size(); ++i)
            if (own[i].exposure != 0) sum = added(sum, own[i].exposure, levels.at[FirstOwn + i]);
        return positive(sum);
    }

    // The sum of an own channel's terms.
    double input(const OwnRow& row, const Levels& now, const Levels& before) const {
        double sum = 0;
        for (const TermRow& term : row.termRows) {
            double x = now.at[term.sourceSlot];
            if (term.change) x = rounded(rounded(x - before.at[term.sourceSlot]) * ticksPerMinute);
            sum = added(sum, held(term.curve, x), term.timesSlot == none ? 1 : now.at[term.timesSlot]);
        }
        return sum;
    }

    // An own channel's value a tick later.
    double next(const OwnRow& row, double value, double given, double gain) const {
        if (gain != 1) given = towards(row.calmInput, given, gain);
        if (row.stores) return clamped(row, rounded(added(value, given, minutes) * row.pace));
        return clamped(row, row.isImmediate() ? given : towards(value, given, row.pace));
    }

    // The index of a minute's season, or none.
    std::size_t seasonAt(double minute) const {
        if (seasons.empty()) return none;
        const double year = seasons.back().endMinute;
        const double into = added(minute, -std::floor(over(minute, year)), year);
        std::size_t season = 0;
        while (season + 1 < seasons.size() && seasons[season].endMinute <= into) ++season;
        return season;
    }

    static double clamped(const OwnRow& row, double value) { return lesser(greater(value, row.min), row.max); }

private:
    template <class SeasonOrPlace>
    Leaning leaningOf(const SeasonOrPlace& given) const {
        Leaning leaning{given.calm, {}};
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const std::size_t found = indexOf(given.odds, kinds[i].key);
            leaning.factors[i] = found == none ? 1 : given.odds[found].factor;
        }
        return leaning;
    }

    void addChannel(const Tuning::OwnChannel& channel) {
        OwnRow row{channel, {}, sameKey(channel.mode, "store"), 1, 0};
        if (channel.minutes > 0)
            row.pace =
                row.stores ? over(1, 1 + over(minutes, channel.minutes)) : over(minutes, channel.minutes + minutes);
        for (const auto& term : channel.terms)
            row.termRows.push_back({term, slotOf(tuning, term.source), slotOf(tuning, term.times)});
        row.calmInput = input(row, calm, calm);
        calm.at[FirstOwn + own.size()] = clamped(row, row.stores ? 0 : row.calmInput);
        own.push_back(row);
    }

    void addKind(const Tuning::Kind& kind) {
        KindRow row{kind, keyOf(kind.key), {}, {}};
        const auto add = [&row](const Tuning::KindStage& stage) {
            row.stageRows.push_back({stage, keyOf(stage.key), stageOfKey(stage.key)});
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
