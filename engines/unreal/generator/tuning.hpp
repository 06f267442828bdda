// SPDX-License-Identifier: MIT OR Apache-2.0
// Stormbook's weather in C++17: single storms and the running clock. It needs only the standard
// library, and neither exceptions nor RTTI. This file is the same for every tuning.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace stormbook {

// The tuning's members have the names of the keys in tuning.json.
struct Point {
    double x, y;
};
using Curve = std::vector<Point>;

struct Tuning {
    struct KindStage {
        std::string key;
        std::int32_t minTicks = 0, maxTicks = 0;
        double bias = 0, spread = 0, aim = 0, level = 0;
        bool canEnd = false;
    };
    struct Gain {
        std::string key;
        double gain = 1;
    };
    struct Kind {
        std::string key;
        double weight = 1, earliestMinutes = 0, cooldownMinutes = 0, variety = 0;
        std::vector<KindStage> stages;
        struct {
            double bias = 0, spread = 0.5, killPerTick = 0.01;
        } death;
        std::vector<Gain> gains;
    };
    struct Term {
        std::string source;
        bool change = false;
        std::string times;
        Curve curve;
    };
    struct OwnChannel {
        std::string key, mode = "follow";
        double minutes = 0, min = 0, max = 100, exposure = 0;
        std::vector<Term> terms;
    };
    struct Odds {
        std::string key;
        double factor = 1;
    };
    struct Season {
        std::string key;
        double minutes = 0, calm = 1;
        std::vector<Odds> odds;
    };
    struct Place {
        std::string key;
        std::int32_t luck = 0;
        double calm = 1;
        std::vector<Odds> odds;
    };
    struct Cue {
        double minute = 0;
        std::string action = "start", kind;
        std::int32_t seed = 0;
        double minutes = 0;

        static Cue start(double at, std::string_view kindKey, std::int32_t stormSeed) {
            return {at, "start", std::string(kindKey), stormSeed, 0};
        }
        static Cue calm(double at, double length) { return {at, "calm", "", 0, length}; }
    };
    struct Schedule {
        double openingCalmMinutes = 0;
        std::int32_t fadeTicks = 3;
        std::vector<Season> seasons;
        std::vector<Place> places;
        std::vector<Cue> cues;
    };

    std::int32_t seed = 0, worldSeed = 0;
    struct {
        double tickSeconds;
        struct {
            std::int32_t ticks;
            double bias, spread;
        } infancy;
        struct {
            std::int32_t minTicks, maxTicks;
            double bias, spread;
        } front, culmination;
        struct {
            double bias, spread, killPerTick;
        } death;
    } storm{};
    struct {
        Curve sky, cumulus, rain, lightning;
        struct {
            double cloudGain, gustGain;
        } wind, fog;
        struct {
            double gain, decayMinutes;
        } surge;
    } channels{};
    struct {
        double comfortLoss, comfortLagMinutes, damagePerMinute, strikeChance;
    } player{};
    struct {
        double minGapMinutes, maxGapMinutes, tideMetres, tidePeriodMinutes, ripGain, ripThresholdMetres;
    } timeline{};
    std::string kind{};
    std::vector<Kind> kinds{};
    std::vector<std::string> off{};
    std::vector<OwnChannel> ownChannels{};
    Schedule schedule{};

    // Why it can't be played, or nullptr if it can.
    const char* problem() const;
};

enum class Stage { Infancy, Front, Culmination, Death, After, Calm };
// Any other stage of a kind; stageKey says which. It stands outside the enum so that a switch stays complete.
inline constexpr Stage ownStage = static_cast<Stage>(6);

// The key of a kind or a stage, held by value. It is empty where there is none.
struct StormKey {
    char text[33] = {};

    const char* c_str() const { return text; }
    bool operator==(std::string_view other) const { return other == text; }
    bool operator!=(std::string_view other) const { return other != text; }
};

// One tick of a storm, with the comfort and health of a player who has been outside since the first.
struct Sample {
    double minute;
    Stage stage;
    double intensity, sky, cumulus, rain, lightning, wind, fog, surge, comfort, health;
    StormKey stageKey{};
    double own[16] = {};  // in the order of Tuning::ownChannels
};

// One instant of the clock. In a calm, stormSeed is the storm to come and stormSeconds counts up to 0.
struct Weather {
    Stage stage;
    std::int32_t stormSeed;
    double stormSeconds, intensity, sky, cumulus, rain, lightning, wind, fog;
    double surge, tide, seaLevel;  // metres
    double ripCurrent;             // metres a second
    bool mustShelter;
    StormKey kind{}, stageKey{};
    double own[16] = {};
};

struct Strike {
    double seconds;
    std::int32_t stormSeed, stormSecond;
};

}  // namespace stormbook
