// Checks UStormbookWeatherComponent, as it was exported with the open world and its lead.
#include "component_checks.h"

static const int32 World = stormbook::tuned().worldSeed;

static bool IsAt(FWeather& Weather, double Hour) { return std::fabs(Weather.GetHour() - Hour) < 1e-9; }

// A degree for each 154 m, by the tuning's curve.
static bool IsColderBy(FWeather& Weather, const stormbook::Clock& Below, double Metres) {
    return std::fabs(*Below.channel("temperature") - Weather.GetChannel("temperature") - Metres * 26 / 4000) < 1e-9;
}

static stormbook::Clock ClockFrom(double Hour, const char* Season, const char* Place, double Seconds) {
    stormbook::Clock Clock = PlainClock(World, Place, 0);
    EXPECT(!Clock.beginAt(Hour, Season) && !Clock.jumpTo(Seconds));
    return Clock;
}

static bool HaveOneDay(FWeather& Weather, const stormbook::Clock& Clock) {
    return Weather.GetClock().save().state == Clock.save().state && Weather.GetHour() == Clock.hour();
}

static void ALeadOpensInMidStormAndSaysThatItBegan() {
    FWeather Weather;
    FListener Listener(Weather);
    // Only some worlds do.
    for (Weather.WorldSeed = 0; Weather.WorldSeed < 40 && Weather.GetKind().IsEmpty();) ++Weather.WorldSeed;
    EXPECT(Weather.GetChannel("intensity") > 0 && Weather.GetForecast(1)[0].StartSeconds < 0);
    Weather.bPlaying = false;
    Tick(Weather, 1);
    EXPECT(Listener.Starts == 1 && Listener.IsRight() && Weather.GetSeconds() == 0);
}

static void AStartIsThatOfEveryPlace() {
    FWeather Weather;
    FListener Listener(Weather);
    Weather.StartHour = 18;
    Weather.StartSeason = "winter";
    EXPECT(IsAt(Weather, 18) && Weather.GetYear() == 0.75 && Weather.GetSeason() == TEXT("winter"));
    EXPECT(Weather.Advance(1440) && IsAt(Weather, 6) && Weather.GetDriver("hour") == 6);
    WalkTo(Weather, "pass");
    EXPECT(HaveOneDay(Weather, ClockFrom(18, "winter", "pass", 1440)) && Listener.IsRight());

    Weather.WorldSeed = 9;
    EXPECT(IsAt(Weather, 6) && Weather.GetClock().beginAt(3) && IsAt(Weather, 6));
    Weather.WorldSeed = Weather.StartHour = -1;
    Weather.StartSeason.Reset();
    EXPECT(HaveOneDay(Weather, PlainClock(World, "pass", 1440)));
}

static void AnotherStartDuringPlayKeepsTheTimeAndAHold() {
    FWeather Weather;
    FListener Listener(Weather);
    EXPECT(Weather.Hold("thunder", 3) && Weather.Advance(2880) && Weather.LoadWeather(Weather.SaveWeather()));
    Weather.StartHour = 2;
    EXPECT(IsAt(Weather, 2) && Weather.Advance(1) && Weather.GetSeconds() == 2881);
    EXPECT(std::fabs(Weather.GetChannel("intensity") - 3) < 0.3 && Listener.IsRight());
}

static void ABadStartIsOneWarningAndCostsNothingElse() {
    FWeather Weather;
    Weather.StartHour = 5;
    Weather.StartSeason = "monsoon";
    Tick(Weather, 0, 5);
    EXPECT(TimesLogged("no season \"monsoon\"") == 1 && IsAt(Weather, 5) && Weather.StartSeason.IsEmpty());
    Weather.StartHour = std::nan("");
    Weather.StartSeason = "summer";
    Tick(Weather, 0, 5);
    EXPECT(TimesLogged("starting hour") == 1 && Weather.StartHour == 5 && Weather.GetYear() == 0.25);
}

static void AStartIsSavedAndSynced() {
    FWeather Host;
    Host.StartHour = 21.5;
    Host.StartSeason = "autumn";
    Host.Advance(5000);
    const FString Plain = Host.GetClock().save().toJson().c_str();
    const std::function<bool(FWeather&)> Ways[] = {
        [&](FWeather& Client) { return Client.LoadWeather(Host.SaveWeather()); },
        [&](FWeather& Client) { return Client.LoadWeatherFromJson(Plain); },
        [&](FWeather& Client) { return Client.SyncWeather(Host.SaveWeather()); },
        [&](FWeather& Client) { return Client.SyncWeatherFromJson(Plain); },
    };
    for (const auto& Take : Ways) {
        FWeather Client;
        Client.Place = "valley";
        Client.StartHour = 3;
        EXPECT(Client.Advance(5000) && Take(Client) && Client.StartHour == 21.5 &&
               Client.StartSeason == TEXT("autumn"));
        for (const char* Place : {"valley", "pass", ""}) {
            WalkTo(Client, Place);
            EXPECT(HaveOneDay(Client, ClockFrom(21.5, "autumn", Place, 5000)));
        }
        EXPECT(Client.LoadWeather(FWeather().SaveWeather()) && Client.StartHour == -1 && IsAt(Client, 8));
    }
}

static void AStartOutlastsATuningThatLacksItsSeason() {
    for (const double Seconds : {0, 2880}) {
        FWeather Weather;
        Weather.StartSeason = "winter";
        EXPECT(Weather.Advance(Seconds) && Weather.RetuneFromJson("{}") && TimesLogged("no season \"winter\"") == 1);
        Weather.StartHour = 4;
        EXPECT(Weather.RetuneFromJson(TextOf("tuning.json").c_str()));
        EXPECT(Weather.GetSeason() == TEXT("winter") && IsAt(Weather, 4));
    }
}

static void APlaceThatHasNotMovedPlaysARetunedLead() {
    stormbook::Tuning Longer = stormbook::tuned();
    Longer.schedule.leadMinutes += 50;
    FWeather Weather;
    EXPECT(Weather.Advance(1) && Weather.Retune(stormbook::detail::converted<FStormbookTuning>(Longer)));
    WalkTo(Weather, "pass");
    EXPECT(HaveOneDay(Weather, PlainClock(World, "pass", 1, Longer)));
}

static void ALevelHoldsThroughEverythingAndIsNeverSaved() {
    FWeather Weather, Below;
    EXPECT(Weather.SetDriver("altitude", 1200) && IsColderBy(Weather, Below.GetClock(), 1000));
    const std::function<void(FWeather&)> Changes[] = {
        [](FWeather& Each) { Each.Advance(3000); },
        [](FWeather& Each) { WalkTo(Each, "valley"); },
        [](FWeather& Each) { Each.LoadWeather(FWeather().SaveWeather()); },
        [](FWeather& Each) { Each.RetuneFromJson("{}"), Each.RetuneFromJson(TextOf("tuning.json").c_str()); },
        [](FWeather& Each) { Each.StartHour = 15, Each.WorldSeed = 4, Each.Advance(900); },
        [](FWeather& Each) { Each.SyncWeather(FWeather().SaveWeather()); },
        [](FWeather& Each) { Each.RetuneFromJson(TextOf("tuning.json").c_str()); },
    };
    for (const auto& Change : Changes) {
        Change(Weather), Change(Below);
        EXPECT(Weather.GetDriver("altitude") == 1200 && IsColderBy(Weather, Below.GetClock(), 1000));
        EXPECT(Weather.SaveWeatherToJson() == Below.SaveWeatherToJson());
    }
    WalkTo(Weather, "pass");
    EXPECT(Weather.GetDriver("altitude") == 1200 && Weather.ClearDriver("altitude"));
    EXPECT(Weather.GetDriver("altitude") == 1800 && IsColderBy(Weather, Below.GetClock(), 1600));
    WalkTo(Weather, "");
    EXPECT(Weather.GetDriver("altitude") == 200);
}

static void AListenerMaySetALevelOrTheStart() {
    FWeather Weather;
    FListener Listener(Weather);
    Listener.OnStart = [&] {
        Weather.StartHour = 12;
        EXPECT(Weather.SetDriver("altitude", 3200) && Weather.GetDriver("altitude") == 3200);
    };
    EXPECT(Weather.Advance(20000) && Weather.Advance(1) && Listener.IsRight());
    EXPECT(IsColderBy(Weather, ClockFrom(12, "", "", 20001), 3000));
}

static void AMistakeOnEveryFrameIsNamedOnce() {
    const std::pair<const char*, std::function<bool(FWeather&)>> Mistakes[] = {
        {"no driver \"height\"", [](FWeather& Weather) { return Weather.SetDriver("height", 1); }},
        {"no driver \"height\"", [](FWeather& Weather) { return Weather.ClearDriver("height"); }},
        {"no driver \"height\"", [](FWeather& Weather) { return Weather.GetDriver("height") != 0; }},
        {"no channel \"hail\"", [](FWeather& Weather) { return Weather.GetChannel("hail") != 0; }},
        {"no driver \"hour\"", [](FWeather& Weather) { return Weather.SetDriver("hour", 1); }},
        {"level of \"altitude\"", [](FWeather& Weather) { return Weather.SetDriver("altitude", std::nan("")); }},
    };
    for (const auto& [Words, Make] : Mistakes) {
        FWeather Weather;
        for (int Frame = 0; Frame < 5; ++Frame) EXPECT(!Make(Weather) && Weather.Advance(1));
        EXPECT(TimesLogged(Words) == 1 && Weather.GetDriver("altitude") == 200);
    }
}

static void AFrameAllocatesNothingWithALevelAndAChangeOfPlace() {
    FWeather Weather;
    const FString Altitude = "altitude", Pass = "pass";
    EXPECT(Weather.SetDriver(Altitude, 0) && Weather.Hold("shower", 2));
    // An event's key is text. These frames have the last of the storm's, and those of states are counted.
    Tick(Weather, 1, 10);
    long Keys = 0;
    Weather.OnStateStarted.Broadcast = Weather.OnStateEnded.Broadcast = [&](const FString&) { ++Keys; };
    Weather.Place = Pass;
    Weather.GetClock();
    const long Before = Allocations;
    for (int Frame = 0; Frame < 3000; ++Frame) {
        Weather.SetDriver(Altitude, Frame);
        Tick(Weather, 0.5f);
        if (Frame % 7 == 0) Weather.ClearDriver(Altitude);
    }
    EXPECT(Allocations == Before + Keys && Keys < 20);
    EXPECT(Weather.GetDriver(Altitude) == 2999 && Weather.GetClock().place() == "pass");
}

static void TheLogHasTheHourOnlyForATuningWithADay() {
    for (const auto& [Tuning, Columns] : {std::pair{"{}", ",ripCurrent,retunes,"},
                                          {"{schedule: {dayMinutes: 20}}", ",ripCurrent,hour,year,retunes,"}}) {
        FWeather Weather;
        Weather.LogFile = "log.csv";
        EXPECT(Weather.RetuneFromJson(Tuning) && Weather.Advance(1));
        EXPECT(TextOf("log.csv").find(Columns) != std::string::npos);
    }
}

static void TheLogShowsAStartAndCountsAnotherAsARetune() {
    FWeather Weather;
    Weather.LogFile = "log.csv";
    Weather.StartHour = 3;
    EXPECT(Weather.RetuneFromJson("{}") && Weather.Advance(150));
    EXPECT(TextOf("log.csv").ends_with(",4.000000,0.000000,0,1,\n"));
    Weather.StartHour = 13;
    EXPECT(Weather.Advance(150) && TextOf("log.csv").ends_with(",15.000000,0.000000,1,1,\n"));
}

static void StatesPairUpUntilTheEndOfPlay() {
    FWeather Weather;
    std::set<std::string> Believed;
    Weather.OnStateStarted.Broadcast = [&](const FString& Key) { EXPECT(Believed.insert(*Key).second); };
    Weather.OnStateEnded.Broadcast = [&](const FString& Key) { EXPECT(Believed.erase(*Key) == 1); };
    const auto IsToldOf = [&](const FString& State) {
        Tick(Weather, 0.1f);
        std::set<std::string> On;
        for (const FString& Key : Weather.GetStates()) On.insert(*Key);
        return Weather.GetState() == State && Believed == On;
    };
    Weather.Place = "valley";
    EXPECT(Weather.Hold("shower", 3) && Weather.Skip(300) && Believed.count("raining") && IsToldOf("raining"));
    EXPECT(Weather.IsState("Raining") && !Weather.IsState("moon"));
    const FStormbookSavedWeather Saved = Weather.SaveWeather();
    WalkTo(Weather, "pass");
    EXPECT(IsToldOf("snowing"));
    Weather.bPlaying = false;
    EXPECT(Weather.LoadWeather(Saved) && IsToldOf("raining"));

    stormbook::Tuning Renamed = stormbook::tuned();
    Renamed.states[1].key = "pouring";
    EXPECT(Weather.Retune(stormbook::detail::converted<FStormbookTuning>(Renamed)) && IsToldOf("pouring"));
    std::string Storms;
    Weather.OnStormStarted.Broadcast = [&](const FString& Kind, int32) { Storms += std::string("+") + *Kind; };
    Weather.OnStormEnded.Broadcast = [&](const FString& Kind, int32) { Storms += std::string("-") + *Kind; };
    Weather.EndPlay(EEndPlayReason::Destroyed);
    EXPECT(Believed.empty() && Storms == "-shower");
    EXPECT(IsToldOf("pouring") && Storms == "-shower+shower");
}

// The test holds this log to the library's weather.
static void WriteALog() {
    FWeather Weather;
    Weather.Place = "pass";
    Weather.LogFile = "log.csv";
    for (int Row = 0; Row < 200; ++Row) Weather.Advance(37);
}

int main() {
    return RunChecks({
        ALeadOpensInMidStormAndSaysThatItBegan,
        AStartIsThatOfEveryPlace,
        AnotherStartDuringPlayKeepsTheTimeAndAHold,
        ABadStartIsOneWarningAndCostsNothingElse,
        AStartIsSavedAndSynced,
        AStartOutlastsATuningThatLacksItsSeason,
        APlaceThatHasNotMovedPlaysARetunedLead,
        ALevelHoldsThroughEverythingAndIsNeverSaved,
        AListenerMaySetALevelOrTheStart,
        AMistakeOnEveryFrameIsNamedOnce,
        AFrameAllocatesNothingWithALevelAndAChangeOfPlace,
        TheLogHasTheHourOnlyForATuningWithADay,
        TheLogShowsAStartAndCountsAnotherAsARetune,
        StatesPairUpUntilTheEndOfPlay,
        WriteALog,
    });
}
