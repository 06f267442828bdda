// ---- The tuning with every key looked up ----
#pragma once

#include "rows.hpp"

namespace stormbook::detail {

// A tuning that has no problem(), ready to run. Each row is an item of the tuning and what is worked out from it.
struct Plan {
    struct StageRow : Tuning::KindStage {
        StormKey shownKey;
        Stage stage;
    };
    struct KindRow : Tuning::Kind {
        StormKey shownKey;
        std::vector<StageRow> stageRows;  // death is the last
        Gains gainsAlone;
        double factorsAfter[maxKinds];  // what its weight is multiplied by after a storm of each kind

        std::size_t deathStage() const { return stageRows.size() - 1; }
    };
    // What a season or a place multiplies a calm by, and each kind's weight.
    struct Leaning {
        double calm;
        double factors[maxKinds];
    };
    struct SeasonRow : Leaning {
        double endMinute;
    };
    struct PlaceRow : Leaning {
        Drivers levels;
        std::vector<Gains> gainsOfKinds;
    };

    Tuning tuning;
    std::vector<KindRow> kinds;
    std::vector<OwnRow> own;
    std::vector<StateRow> states;
    std::vector<FairRow> fair;  // of the channels that are switched on
    std::vector<SeasonRow> seasons;
    std::vector<PlaceRow> places;
    Drivers levels{};  // in no place
    Gains noGains;
    double stillAir[FirstOwn] = {};  // intensity and the seven with no storm, and before any fair weather
    bool moves = false;              // whether any term or state reads a driver that changes with time
    bool usesTheDay = false;         // whether it has drivers or a day of its own, or reads the hour or the year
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
        setStillAir();
        for (std::size_t i = 0; i < tuning.drivers.size(); ++i) levels.at[FirstOwnDriver + i] = tuning.drivers[i].level;
        for (const auto& weather : tuning.fairWeather)
            if (!isOff(weather.key)) fair.emplace_back(tuning, weather);
        while (own.size() < tuning.ownChannels.size()) own.push_back(OwnRow(tuning, own, minutes));
        for (const auto& state : tuning.states) states.emplace_back(tuning, state);
        for (const auto& kind : tuning.kinds) addKind(kind);
        if (kinds.empty()) addKind(onlyKind());
        double endMinute = 0;
        for (const auto& season : tuning.schedule.seasons) {
            endMinute = rounded(endMinute + season.minutes);
            seasons.push_back({leaningOf(season), endMinute});
        }
        for (const auto& place : tuning.schedule.places) addPlace(place);
        findWhatMoves();
    }

    std::size_t slots() const { return FirstOwn + own.size(); }

    bool isOff(std::string_view key) const {
        const auto isIt = [&](const std::string& other) { return sameKey(other, key); };
        return std::any_of(tuning.off.begin(), tuning.off.end(), isIt);
    }

    double minuteOfTick(double originMinute, std::int32_t tick) const { return added(originMinute, tick, minutes); }

    // What gusts come from. Its rain goes on rising where the channel holds.
    double driveAt(double intensity) const {
        return rounded(continued(tuning.channels.rain, intensity) + held(tuning.channels.cumulus, intensity));
    }

    // How hard some weather presses on a player outside.
    double exposure(const Levels& weather) const {
        double sum = rounded(weather.at[Rain] + weather.at[Wind]);
        for (std::size_t i = 0; i < own.size(); ++i)
            if (own[i].exposure != 0) sum = added(sum, own[i].exposure, weather.at[FirstOwn + i]);
        return positive(sum);
    }

private:
    void setStillAir() {
        const auto& channels = tuning.channels;
        stillAir[Sky] = held(channels.sky, 0);
        stillAir[Cumulus] = held(channels.cumulus, 0);
        stillAir[Rain] = held(channels.rain, 0);
        stillAir[Lightning] = held(channels.lightning, stillAir[Rain]);
        stillAir[Wind] = channels.wind.cloudGain * stillAir[Cumulus];
        stillAir[Fog] = channels.fog.cloudGain * stillAir[Cumulus];
        for (const auto& key : tuning.off) stillAir[slotOf(tuning, key)] = 0;
    }

    void findWhatMoves() {
        const auto noteSource = [&](const Source& source) {
            usesTheDay = usesTheDay || source.driver != none;
            moves = moves || (source.driver != none && changesWithTime(source.driver));
        };
        const auto note = [&](const std::vector<TermRow>& terms) {
            for (const TermRow& term : terms) noteSource(term.source), noteSource(term.times);
        };
        const auto hasHours = [](const KindRow& kind) { return !kind.hours.empty(); };
        usesTheDay = hasOwnDay() || !tuning.drivers.empty() || std::any_of(kinds.begin(), kinds.end(), hasHours);
        for (const FairRow& row : fair) note(row.termRows);
        for (const OwnRow& row : own) note(row.termRows);
        for (const StateRow& row : states) std::for_each(row.sources.begin(), row.sources.end(), noteSource);
    }

    bool hasOwnDay() const {
        const Tuning::Schedule usual;
        const Tuning::Schedule& given = tuning.schedule;
        return given.dayMinutes != usual.dayMinutes || given.startHour != usual.startHour ||
               given.startYear != usual.startYear;
    }

    bool changesWithTime(std::size_t driver) const {
        if (driver < FirstOwnDriver) return driver == Hour || !seasons.empty();
        return tuning.drivers[driver - FirstOwnDriver].drift != 0;
    }

    void fillFactors(double (&factors)[maxKinds], const std::vector<Tuning::Odds>& list) const {
        for (double& factor : factors) factor = 1;
        for (const Tuning::Odds& odds : list) factors[kindOf(tuning, odds.key)] = odds.factor;
    }

    template <class SeasonOrPlace>
    Leaning leaningOf(const SeasonOrPlace& given) const {
        Leaning leaning{given.calm, {}};
        fillFactors(leaning.factors, given.odds);
        return leaning;
    }

    void addPlace(const Tuning::Place& place) {
        PlaceRow row{leaningOf(place), levels, {}};
        for (const auto& level : place.levels) row.levels.at[driverOf(tuning, level.key)] = level.level;
        for (const KindRow& kind : kinds) row.gainsOfKinds.push_back(kind.gainsAlone.times(tuning, place.gains));
        places.push_back(row);
    }

    void addKind(const Tuning::Kind& kind) {
        KindRow row{kind, keyOf(kind.key), {}, noGains.times(tuning, kind.gains), {}};
        const auto add = [&row](const Tuning::KindStage& stage) {
            row.stageRows.push_back({stage, keyOf(stage.key), stageOfKey(stage.key)});
        };
        for (const auto& stage : kind.stages) add(stage);
        add(stageOf("death", kind.death));
        for (const auto& key : tuning.off) row.gainsAlone.scales.at[slotOf(tuning, key)] = 0;
        fillFactors(row.factorsAfter, kind.after);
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

}  // namespace stormbook::detail
