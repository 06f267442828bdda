// ---- What a game reads ----
#pragma once

#include <cstdint>
#include <string_view>

namespace stormbook {

enum class Stage { Infancy, Front, Culmination, Death, After, Calm };
// Any other stage of a kind; stageKey says which. It stands outside the enum so that a switch stays complete.
inline constexpr Stage ownStage = static_cast<Stage>(6);

// The key of a kind, a stage or a state, held by value. It is empty where there is none.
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

// One instant of the clock. In a calm, stormSeed is the forecast's first storm and stormSeconds counts up to 0.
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
    // Where it lands, from 0 up to 1 across whatever area the game chooses. It is the same for every player.
    double x = 0, y = 0;
};

// A storm that began, went on to another stage or ended. Every Began has its Ended.
struct StormEvent {
    enum class Change { Began, NewStage, Ended };

    double seconds;
    Change change;
    std::int32_t stormSeed;
    StormKey kind, stageKey;
};

// A state that switched on or off. Every Began has its Ended.
struct StateEvent {
    enum class Change { Began, Ended };

    double seconds;
    Change change;
    StormKey key;
};

// A storm that is overhead or to come. One that is held with no release to come ends at hour 100,000.
struct StormForecast {
    double startSeconds, endSeconds;
    std::int32_t stormSeed;
    StormKey kind;
};

}  // namespace stormbook
