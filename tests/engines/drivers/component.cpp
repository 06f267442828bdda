// Checks UStormbookWeatherComponent, as it was exported with the survival game.
#include <StormbookWeatherComponent.h>
#include <UnrealArchives.h>

using FWeather = UStormbookWeatherComponent;

static int Failures = 0;
#define EXPECT(Condition) \
    ((Condition) ? 0 : (++Failures, std::printf("FAILED in %s, line %d: %s\n", __func__, __LINE__, #Condition)))

// How often some words have been logged since this was last asked.
static long TimesLogged(const char* Words) {
    const auto HasWords = [&](const std::string& Line) { return Line.find(Words) != Line.npos; };
    const long Count = std::count_if(OutputLog.begin(), OutputLog.end(), HasWords);
    OutputLog.clear();
    return Count;
}

static void Tick(FWeather& Weather, float Seconds, int Frames = 1) {
    for (int Frame = 0; Frame < Frames; ++Frame) {
        FPlatformTime::Now += Seconds;
        Weather.TickComponent(Seconds, {}, nullptr);
    }
}

static bool AreAlike(FWeather& One, FWeather& Other) {
    for (const char* Key : {"intensity", "rain", "wind", "seaLevel", "comfort", "health"})
        if (One.GetChannel(Key) != Other.GetChannel(Key)) return false;
    return One.GetSeconds() == Other.GetSeconds() && One.GetKind() == Other.GetKind();
}

static double LastEnd(const stormbook::Clock& Clock) { return Clock.forecast(1e6).back().endSeconds; }

static void ASaveSurvivesEveryArchive() {
    for (const FArchiveRule Rule : {SaveGameArchive, JsonConverter, Replication}) {
        FWeather Played, Loaded;
        Played.StartStorm("hurricane", 18974, 1);
        Played.HoldCalm(30, 15);
        Played.Advance(700.1);
        EXPECT(Loaded.LoadWeather(FStandInArchive(Rule).RoundTrip(Played.SaveWeather())));
        for (int Minute = 0; Minute < 120; ++Minute) {
            EXPECT(AreAlike(Played, Loaded));
            Played.Advance(60);
            Loaded.Advance(60);
        }
    }
}

static void AMissingTuningFileIsLoggedOnceAndPlayedWhenItComes() {
    FWeather Weather;
    Weather.TuningFile = "late.json";
    Tick(Weather, 1, 5);
    EXPECT(TimesLogged("Can't read late.json") == 1 && Weather.GetSeconds() == 5);
    std::ofstream("late.json") << std::ifstream("snow.json").rdbuf();
    Tick(Weather, 1);
    EXPECT(Weather.GetClock().channel("snowDepth") && Weather.GetSeconds() == 6);
}

static void TheEditorKeepsItsSpeedWhileAFileIsFollowed() {
    UEditorEngine Editor;
    GEditor = &Editor;
    FWeather Baked, Live;
    Live.TuningFile = "tuning.json";
    Baked.BeginPlay();
    EXPECT(Editor.ShouldThrottleCPUUsage());
    Live.BeginPlay();
    Baked.EndPlay(EEndPlayReason::Destroyed);
    EXPECT(!Editor.ShouldThrottleCPUUsage());
    Live.EndPlay(EEndPlayReason::Destroyed);
    EXPECT(Editor.ShouldDisableCPUThrottlingDelegates.Num() == 0);
    GEditor = nullptr;
}

static void TheWorldSeedAndThePlaceCanBeSetAtAnyTime() {
    const stormbook::Tuning Tuning = stormbook::tuned();
    FWeather Weather;
    EXPECT(LastEnd(Weather.GetClock()) == LastEnd({Tuning, Tuning.worldSeed}));
    Weather.WorldSeed = 77;
    EXPECT(LastEnd(Weather.GetClock()) == LastEnd({Tuning, 77}));
    Weather.Place = "highlands";
    EXPECT(LastEnd(Weather.GetClock()) == LastEnd({Tuning, 77, "highlands"}));
    EXPECT(LastEnd({Tuning, 77, "highlands"}) != LastEnd({Tuning, 77}));
}

int main() {
    ASaveSurvivesEveryArchive();
    AMissingTuningFileIsLoggedOnceAndPlayedWhenItComes();
    TheEditorKeepsItsSpeedWhileAFileIsFollowed();
    TheWorldSeedAndThePlaceCanBeSetAtAnyTime();
    if (Failures == 0) std::puts("All passed.");
    return Failures != 0;
}
