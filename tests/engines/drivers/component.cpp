// Checks UStormbookWeatherComponent, as it was exported with the survival game.
#include "component_checks.h"
#include "component_network.h"
#include "component_places.h"
#include "component_saves.h"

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

static void AHoldArrivesWithinItsBlendAndAReleaseClears() {
    FWeather Weather;
    FListener Listener(Weather);
    EXPECT(!Weather.Hold("hail", 1) && TimesLogged("hail") == 1);
    EXPECT(!Weather.Hold("hurricane", std::nan("")) && TimesLogged("intensity") == 1);
    EXPECT(Weather.Hold("hurricane", 4) && Weather.Advance(2.5) &&
           std::fabs(Weather.GetChannel("intensity") - 2) < 0.2);
    EXPECT(Weather.Advance(2.5) && std::fabs(Weather.GetChannel("intensity") - 4) < 0.4 && Listener.IsRight());
    EXPECT(Weather.Release(20) && Weather.Advance(19) && !Weather.GetKind().IsEmpty());
    EXPECT(Weather.Advance(1) && Weather.GetKind().IsEmpty() && Listener.IsRight());
}

static void ASkipMovesThePlayerWithNoStrikesAndAJumpDoesNot() {
    FWeather Lived, Slept, Jumped;
    FListener Awake(Lived), Asleep(Slept);
    for (FWeather* Each : {&Lived, &Slept, &Jumped}) Each->Hold("hurricane", 4);
    EXPECT(Lived.Advance(900) && Slept.Skip(900) && Jumped.JumpTo(900) && !Slept.Skip(-1));
    EXPECT(AreAlike(Lived, Slept) && Slept.GetChannel("health") < 100 && Jumped.GetChannel("health") == 100);
    EXPECT(Awake.Strikes > 0 && Asleep.Strikes == 0 && Asleep.IsRight());
}

static void AStrikeLandsWhereTheClockSays() {
    FWeather Weather;
    Weather.Hold("hurricane", 4);
    stormbook::Clock Twin = Weather.GetClock();
    std::vector<double> Heard, Expected;
    Weather.OnStruck.Broadcast = [&](double Seconds, int32) {
        Heard.insert(Heard.end(), {Seconds, Weather.GetStrikePosition().X, Weather.GetStrikePosition().Y});
    };
    Weather.Advance(600);
    EXPECT(!Twin.advanceTo(
        600, [&](stormbook::Strike Strike) { Expected.insert(Expected.end(), {Strike.seconds, Strike.x, Strike.y}); }));
    EXPECT(Heard.size() > 6 && Heard == Expected && Heard[1] != Heard[4]);
}

static void AStormWithNoSeedIsNewEachTime() {
    FWeather Weather;
    std::set<int32> Seeds;
    for (int Storm = 0; Storm < 5; ++Storm) {
        EXPECT(Weather.StartStorm("drizzle") && Weather.Advance(200));
        Seeds.insert(Weather.GetClock().weather().stormSeed);
    }
    EXPECT(Seeds.size() == 5);
    EXPECT(Weather.StartStorm("") && Weather.Advance(200) &&
           Weather.GetClock().weather().stormSeed == stormbook::tuned().seed);
}

static void TheOpeningStormComesOnce() {
    FWeather Weather;
    FListener Listener(Weather);
    Weather.bStartWithStorm = true;
    Weather.Advance(60);
    EXPECT(Listener.Seed == stormbook::tuned().seed && Weather.HoldCalm(500) && Weather.Advance(600));
    EXPECT(Weather.RetuneFromJson(TextOf("tuning.json").c_str()) && Weather.Advance(1));
    EXPECT(Weather.LoadWeather(Weather.SaveWeather()) && Weather.Advance(1) && Listener.Starts == 1 &&
           Listener.IsRight());
}

static void ARetuneKeepsTheStormOrBeforePlayGivesTheTimeline() {
    stormbook::Tuning Windier = stormbook::tuned();
    Windier.channels.wind.cloudGain *= 2;
    Windier.timeline.minGapMinutes /= 2;
    FStormbookTuning Row = stormbook::detail::converted<FStormbookTuning>(Windier);
    FWeather Early, Late;
    EXPECT(Early.Retune(Row) && Early.Advance(50000) &&
           HaveOneSky(Early.GetClock(), PlainClock(1, "", 50000, Windier)));

    Late.Skip(50 * 3600);
    Late.StartStorm("hurricane", 18974);
    Late.Advance(600);
    const stormbook::Weather Before = Late.GetClock().weather();
    EXPECT(!Late.Retune({}) && !Late.RetuneFromJson("{") && Late.GetChannel("wind") == Before.wind);
    EXPECT(Late.Retune(Row) && Late.GetChannel("intensity") == Before.intensity &&
           Late.GetChannel("wind") > Before.wind);

    Windier.schedule.cues = {stormbook::Clock::Cue::release(1, 0)};
    EXPECT(std::string(Windier.problem()).starts_with("schedule.cues.0.action"));
    Windier.schedule.cues = {stormbook::Clock::Cue::calm(1, 1)};
    Windier.schedule.cues[0].intensity = 2;
    EXPECT(std::string(Windier.problem()).starts_with("schedule.cues.0.intensity"));
}

static void NoRetuneOrSettingChangesTheWorldThatIsPlaying() {
    std::ofstream("reseeded.json") << "{worldSeed: 8}";
    FWeather Early, Weather;
    EXPECT(Early.RetuneFromJson("{worldSeed: 8}") && Early.GetClock().worldSeed() == 8);

    FListener Listener(Weather);
    EXPECT(Weather.Skip(7200) && Weather.StartStorm("storm", 5) && Weather.Advance(600));
    const int Starts = Listener.Starts;
    Weather.TuningFile = "reseeded.json";
    EXPECT(Weather.GetClock().tuning().worldSeed == 8);
    Weather.bStartWithStorm = true;
    Weather.WorldSeed = -1;
    Tick(Weather, 1);
    EXPECT(Weather.GetClock().worldSeed() == 1 && Listener.Starts == Starts && Listener.Seed == 5 &&
           Listener.IsRight());
    Weather.TuningFile.Reset();
    EXPECT(Weather.GetClock().tuning().worldSeed == 1 && Weather.GetClock().weather().stormSeed == 5);
}

static void AListenerMayMakeAnyCall() {
    const std::function<bool(FWeather&)> Calls[] = {
        [](FWeather& Weather) { return Weather.Hold("drizzle", 1); },
        [](FWeather& Weather) { return Weather.Skip(90000); },
        [](FWeather& Weather) { return Weather.JumpTo(0); },
        [](FWeather& Weather) { return Weather.LoadWeather(FWeather().SaveWeather()); },
        [](FWeather& Weather) { return Weather.SyncWeather(FWeather().SaveWeather()); },
        [](FWeather& Weather) { return Weather.RetuneFromJson(TextOf("snow.json").c_str()); },
        [](FWeather& Weather) { return Weather.Place = "highlands", Weather.Advance(1); },
    };
    for (const auto& Call : Calls) {
        FWeather Weather;
        FListener Listener(Weather);
        Listener.OnStart = [&] { EXPECT(Listener.Starts > 1 || Call(Weather)); };
        EXPECT(Weather.Advance(40000) && Weather.Advance(1) && Listener.Starts > 1 && Listener.IsRight());
    }

    // A plain clock's callback may give a cue, but is refused a move.
    stormbook::Clock Clock = PlainClock(1, "", 0);
    const auto OnEvent = [&](const stormbook::Clock::Event&) {
        EXPECT(!Clock.hold("drizzle", 1, 0) && Clock.jumpTo(0));
    };
    EXPECT(!Clock.advanceTo(40000, [](stormbook::Strike) {}, OnEvent));
    EXPECT(!Clock.jumpTo(40001) && Clock.weather().kind == "drizzle");
}

static void AFrameAllocatesNothing() {
    FWeather Weather;
    int Strikes = 0;
    Weather.OnStruck.Broadcast = [&](double, int32) { ++Strikes; };
    const FString Rain = "rain";
    Weather.Hold("hurricane", 4);
    Tick(Weather, 1);
    Weather.Place = "highlands";
    // The last of the events, whose keys are text.
    Tick(Weather, 1);
    const long Before = Allocations;
    for (int Frame = 0; Frame < 3000; ++Frame) {
        Tick(Weather, 0.5f);
        Weather.GetChannel(Rain);
    }
    EXPECT(Allocations == Before && Strikes > 0);
}

static void TheLogCountsRetunesAndLosesNoRow() {
    FWeather Weather;
    Weather.TuningFile = "snow.json";
    Weather.LogFile = "log.csv";
    Weather.AdvanceTo(10);
    Weather.AdvanceTo(9);
    Weather.RetuneFromJson("{}");
    Weather.AdvanceTo(20);
    std::istringstream Log(TextOf("log.csv"));
    std::string Header, First, Second, More;
    EXPECT(Log >> Header >> First >> Second && !(Log >> More) && Header.ends_with(",retunes,worldSeed,place"));
    EXPECT(First.starts_with("10.0") && First.ends_with(",0,1,") && Second.ends_with(",,,,,,,1,1,"));
    EXPECT(std::ranges::count(Second, ',') == std::ranges::count(Header, ','));

    Weather.LogFile = "no folder/log.csv";
    for (int Row = 0; Row < 3; ++Row) Weather.Advance(5);
    EXPECT(TimesLogged("Can't write") == 1);
}

int main() {
    return RunChecks({
        AMissingTuningFileIsLoggedOnceAndPlayedWhenItComes,
        TheEditorKeepsItsSpeedWhileAFileIsFollowed,
        AHoldArrivesWithinItsBlendAndAReleaseClears,
        ASkipMovesThePlayerWithNoStrikesAndAJumpDoesNot,
        AStrikeLandsWhereTheClockSays,
        AStormWithNoSeedIsNewEachTime,
        TheOpeningStormComesOnce,
        ARetuneKeepsTheStormOrBeforePlayGivesTheTimeline,
        NoRetuneOrSettingChangesTheWorldThatIsPlaying,
        AListenerMayMakeAnyCall,
        AFrameAllocatesNothing,
        TheLogCountsRetunesAndLosesNoRow,
        APlaceEasesInAndAStormThatWasLeftIsStillThere,
        AFarPlaceCatchesUpOverManyFrames,
        AHoldFollowsThePlayerEvenToANewPlaceOrWorld,
        AWorldSeedStartsThatWorldAtThePresentTime,
        AnUnknownPlaceIsOneWarning,
        APlaceThatIsFarBehindCanAlwaysBeSaved,
        AnEaseTakesItsSecondsOfPlayWhateverTheWeathersTimeDoes,
        ACuedCalmGoesAlongToANewWorldAndToThePlacesOfAPlainSave,
        ACueGivenToTheClockReachesEveryPlace,
        ASaveSurvivesEveryArchive,
        ASaveStaysUnder8KB,
        AReleasedSaveLoadsAsItDid,
        ABadSaveIsRefusedByNameAndChangesNothing,
        AClientTakesTheHostsWeatherAndKeepsItsTimePlaceAndPlayer,
        ARustServersSaveLoadsAndSyncs,
        WhatIsDroppedIsLoggedOnce,
        APlainClocksJsonIsRefusedByName,
        ASaveSurvivesAsJsonOfEitherWriter,
        CuesToComeAreSavedOnceForEveryPlace,
        ACorrectionJustAfterALoadLosesNoHoldInAnyPlace,
        ALateJoinerLivesThroughNoneOfTheHoursBefore,
        AClientThatIsJustBehindMissesNoStrike,
        AStageThatAHostBringsIsTold,
        APlainClocksSaveIsOfItsOnePlace,
        APlaceThatIsLeftOutTakesACueThatComesLate,
        TheOtherEnginesSavesLoadAndSync,
    });
}
