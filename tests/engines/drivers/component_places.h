// The component's places and worlds.
#pragma once

#include "component_checks.h"

inline void APlaceEasesInAndAStormThatWasLeftIsStillThere() {
    FWeather Weather;
    FListener Listener(Weather);
    Weather.Place = "coast";
    // A time at which it rains on the coast, and the highlands are calm.
    stormbook::Clock Coast = PlainClock(1, "coast", 0), Highlands = PlainClock(1, "highlands", 0);
    while (Coast.weather().rain < 2 || Highlands.weather().stormSeconds > -60)
        EXPECT(!Coast.jumpTo(Coast.seconds() + 60) && !Highlands.jumpTo(Coast.seconds()));
    Weather.AdvanceTo(Coast.seconds());
    for (int Frame = 0; Frame < 50; ++Frame) Weather.Advance(0);

    Weather.TimeScale = 2;
    Weather.Place = "highlands";
    for (int Frame = 1; Frame <= 10; ++Frame) {
        Tick(Weather, 0.5f);
        EXPECT(std::fabs(Weather.GetChannel("rain") - Coast.weather().rain * (1 - Frame / 10.0)) < 1e-9);
        EXPECT(Weather.GetKind().IsEmpty() && Listener.IsRight());
    }
    Weather.Place = "coast";
    Tick(Weather, 0.5f, 10);
    EXPECT(!Coast.jumpTo(Weather.GetSeconds()) && HaveOneSky(Weather.GetClock(), Coast) && Listener.IsRight());
}

inline void AFarPlaceCatchesUpOverManyFrames() {
    FWeather Weather;
    Weather.Advance(1);
    Weather.JumpTo(1000 * 3600);
    const int Frames = WalkTo(Weather, "highlands");
    EXPECT(Frames > 5 && HaveOneSky(Weather.GetClock(), PlainClock(1, "highlands", 1000 * 3600)));
    // By then the rest have come up in the background.
    Tick(Weather, 0.01f, 200);
    EXPECT(WalkTo(Weather, "coast") == 1);

    Weather.JumpTo(300 * 3600);
    EXPECT(WalkTo(Weather, "") > 1 && HaveOneSky(Weather.GetClock(), PlainClock(1, "", 300 * 3600)));
}

inline void AHoldFollowsThePlayerEvenToANewPlaceOrWorld() {
    FWeather Weather;
    FListener Listener(Weather);
    const auto IsHeld = [&] {
        Weather.Advance(1);
        return std::fabs(Weather.GetChannel("intensity") - 3) < 0.3 && Listener.Kind == TEXT("hurricane") &&
               Listener.IsRight();
    };
    Weather.Advance(5000);
    Weather.Hold("hurricane", 3);
    Weather.Advance(5);
    WalkTo(Weather, "highlands");
    EXPECT(IsHeld());

    std::string Patched = TextOf("tuning.json");
    Patched.insert(Patched.find('[', Patched.find("\"places\"")) + 1, "{key: 'moor', luck: 5},");
    EXPECT(Weather.RetuneFromJson(Patched.c_str()));
    WalkTo(Weather, "moor");
    EXPECT(IsHeld());
    Weather.WorldSeed = 12;
    EXPECT(IsHeld() && Weather.GetClock().worldSeed() == 12 && Weather.GetClock().place() == "moor");
}

inline void AWorldSeedStartsThatWorldAtThePresentTime() {
    FWeather Weather;
    FListener Listener(Weather);
    EXPECT(HaveOneSky(Weather.GetClock(), PlainClock(1, "", 0)));
    for (const int32 Seed : {77, 5, 6, 7, 8, -1}) {
        Weather.Advance(7000);
        Weather.WorldSeed = Seed;
        Weather.Advance(0);
        EXPECT(HaveOneSky(Weather.GetClock(), PlainClock(std::abs(Seed), "", Weather.GetSeconds())) &&
               Listener.IsRight());
    }
}

inline void AnUnknownPlaceIsOneWarning() {
    FWeather Weather;
    Weather.Place = "coast";
    EXPECT(Weather.GetClock().place() == "coast");
    Weather.Place = "moon";
    Tick(Weather, 1, 5);
    EXPECT(TimesLogged("no place \"moon\"") == 1 && Weather.Place == TEXT("coast") && Weather.GetSeconds() == 5);
}

inline void APlaceThatIsFarBehindCanAlwaysBeSaved() {
    FWeather Weather, Loaded;
    for (int Cue = 0; Cue < 4200; ++Cue) EXPECT(Weather.HoldCalm(1) && Weather.JumpTo(Cue + 1));
    EXPECT(Loaded.LoadWeather(Weather.SaveWeather()));
}

inline void AnEaseTakesItsSecondsOfPlayWhateverTheWeathersTimeDoes() {
    const std::function<void(FWeather&)> SecondsOfPlay[] = {
        [](FWeather& Weather) { Weather.bPlaying = false, Tick(Weather, 1); },
        [](FWeather& Weather) { Tick(Weather, 0.5f), Weather.TimeScale = 1, Tick(Weather, 0.5f); },
        [](FWeather& Weather) { Weather.bPlaying = false, Weather.Advance(50), Tick(Weather, 1); },
        [](FWeather& Weather) { Tick(Weather, 1), Weather.JumpTo(Weather.GetSeconds() + 10); },
        [](FWeather& Weather) { Tick(Weather, 1), Weather.RetuneFromJson(TextOf("tuning.json").c_str()); },
        [](FWeather& Weather) { Weather.SetComponentTickEnabled(false), Weather.Advance(120); },
    };
    // A storm on the coast alone.
    stormbook::Clock Coast = PlainClock(1, "coast", 0);
    EXPECT(!Coast.hold("storm", 3, 0) && !Coast.jumpTo(60));
    for (const auto& PlayASecond : SecondsOfPlay) {
        FWeather Weather;
        FListener Listener(Weather);
        Weather.Place = "coast";
        EXPECT(Weather.HoldCalm(600) && Weather.JumpTo(60) &&
               Weather.SyncWeatherFromJson(Coast.save().toJson().c_str()));
        Tick(Weather, 0);
        Weather.TimeScale = 120;
        Weather.Place = "highlands";
        for (int Second = 1; Second <= 5; ++Second) {
            PlayASecond(Weather);
            EXPECT(std::fabs(Weather.GetChannel("rain") - Coast.weather().rain * (1 - Second / 5.0)) < 1e-9);
            EXPECT(Coast.weather().rain > 0 && Listener.Starts == 1 && Listener.Kind.IsEmpty());
        }
    }
}

inline void ACuedCalmGoesAlongToANewWorldAndToThePlacesOfAPlainSave() {
    FWeather Weather, Loaded;
    EXPECT(Weather.AdvanceTo(7200) && Weather.HoldCalm(600) && Weather.Advance(600));
    EXPECT(Loaded.LoadWeatherFromJson(Weather.GetClock().save().toJson().c_str()));
    Weather.WorldSeed = 9;
    WalkTo(Loaded, "highlands");
    // Nothing comes before the hurricane that the tuning cues.
    for (FWeather* Each : {&Weather, &Loaded})
        EXPECT(Each->Advance(600) && Each->GetForecast(1e5)[0].StartSeconds == 520 * 60);
}

inline void ACueGivenToTheClockReachesEveryPlace() {
    FWeather Weather;
    stormbook::Clock& Clock = Weather.GetClock();
    EXPECT(Weather.Advance(10) && Weather.LoadWeather(Weather.SaveWeather()));
    WalkTo(Weather, "coast");
    stormbook::Clock Copy = Clock;
    EXPECT(!Clock.hold("hurricane", 3, 0) && !Copy.hold("drizzle", 1, 0) && Weather.Advance(10));
    WalkTo(Weather, "highlands");
    EXPECT(Weather.GetKind() == TEXT("hurricane"));
}
