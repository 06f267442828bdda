// ---- What a game reads ----
#pragma once

#include <cstdint>
#include <string_view>

namespace stormbook {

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
