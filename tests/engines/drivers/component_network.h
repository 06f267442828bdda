// The component as a client, of its own kind of host and of others.
#pragma once

#include "component_checks.h"

inline bool IsInHeldStorm(FWeather& Weather) { return std::fabs(Weather.GetChannel("intensity") - 3) < 0.3; }

inline void ALateJoinerLivesThroughNoneOfTheHoursBefore() {
    FWeather Quiet, Lagging;
    Quiet.Place = Lagging.Place = "coast";
    Lagging.HoldCalm(1);
    for (FWeather* Host : {&Quiet, &Lagging}) Host->JumpTo(72000);
    const FString Plain = PlainClock(1, "coast", 72000).save().toJson().c_str();
    for (const FString& Sent : {Quiet.SaveWeatherToJson(), Lagging.SaveWeatherToJson(), Plain}) {
        for (const auto Move : {&FWeather::AdvanceTo, &FWeather::Skip}) {
            FWeather Client;
            FListener Listener(Client);
            Client.Place = "highlands";
            EXPECT(Client.SyncWeatherFromJson(Sent) && (Client.*Move)(72000) && Client.GetSeconds() == 72000);
            EXPECT(Listener.Strikes == 0 && Listener.Starts <= 1 && Listener.IsRight());
            EXPECT(Client.GetChannel("health") == 100 && TimesLogged("JumpTo") == 0);
        }
    }

    FWeather Waiting;
    for (int Sync = 0; Sync < 3; ++Sync) {
        Waiting.SyncWeather(Quiet.SaveWeather());
        Tick(Waiting, 1, 3);
    }
    EXPECT(TimesLogged("JumpTo the host's time") == 1);
}

inline void AClientThatIsJustBehindMissesNoStrike() {
    for (const char* Place : {"coast", "highlands"}) {
        FWeather Host, Client, Alone;
        FListener Heard(Client), Expected(Alone);
        Host.Place = "coast";
        Client.Place = Alone.Place = Place;
        for (FWeather* Each : {&Host, &Client, &Alone}) Each->Hold("hurricane", 4);
        for (int Step = 0; Step < 200; ++Step)
            EXPECT(Host.Advance(3) && Client.SyncWeather(Host.SaveWeather()) && Client.Advance(3) && Alone.Advance(3));
        EXPECT(Heard.Strikes > 0 && Heard.Strikes == Expected.Strikes);
    }
}

inline void AStageThatAHostBringsIsTold() {
    for (const char* Place : {"coast", "highlands"}) {
        FWeather Host, Client;
        Host.Place = "coast";
        Client.Place = Place;
        for (FWeather* Each : {&Host, &Client}) EXPECT(Each->StartStorm("storm", 18974) && Each->Advance(100));
        FString Stage;
        Client.OnStageChanged.Broadcast = [&](const FString& NewStage) { Stage = NewStage; };
        EXPECT(Host.Hold("storm", 2) && Client.Advance(0.2) && Client.SyncWeather(Host.SaveWeather()));
        EXPECT(Client.Advance(0) && Stage == TEXT("culmination"));
    }
}

inline void APlainClocksSaveIsOfItsOnePlace() {
    stormbook::Clock Server = PlainClock(1, "coast", 100);
    EXPECT(!Server.hold("storm", 3, 5));
    for (const char* Shown : {"coast", "highlands"}) {
        FWeather Client;
        Client.Place = Shown;
        EXPECT(Client.Advance(100) && Client.SyncWeatherFromJson(Server.save().toJson().c_str()) && Client.Advance(10));
        WalkTo(Client, "highlands");
        EXPECT(HaveOneSky(Client.GetClock(), PlainClock(1, "highlands", 110)));
        WalkTo(Client, "coast");
        EXPECT(IsInHeldStorm(Client));
    }
}

inline void APlaceThatIsLeftOutTakesACueThatComesLate() {
    FWeather Host, Client;
    Host.Place = "coast";
    EXPECT(Host.Advance(100) && Host.Hold("storm", 3) && Client.Advance(101));
    FStormbookSavedWeather Sent = Host.SaveWeather();
    Sent.Elsewhere.Reset();
    EXPECT(Client.SyncWeather(Sent) && Client.AdvanceTo(110) && Host.AdvanceTo(110));
    WalkTo(Host, "");
    EXPECT(IsInHeldStorm(Client) && HaveOneSky(Client.GetClock(), Host.GetClock()));
}

// Each has a hold on the coast. Godot's has two places that are still at time 0, with no state.
inline void TheOtherEnginesSavesLoadAndSync() {
    for (const char* File : {"godot.json", "unity.json"}) {
        const FString Sent = TextOf(File).c_str();
        FWeather Loaded, Synced;
        Synced.Place = "highlands";
        EXPECT(Loaded.LoadWeatherFromJson(Sent) && Loaded.Place == TEXT("coast") && Synced.SyncWeatherFromJson(Sent));
        EXPECT(Loaded.Advance(10) && Synced.AdvanceTo(Loaded.GetSeconds()));
        WalkTo(Loaded, "highlands");
        EXPECT(IsInHeldStorm(Loaded) && HaveOneSky(Loaded.GetClock(), Synced.GetClock()));
    }
    FWeather Weather;
    EXPECT(Weather.LoadWeatherFromJson(TextOf("unity.json").c_str()) && Weather.GetChannel("health") == 0);
    EXPECT(!Weather.LoadWeatherFromJson("{seconds: 1, player: 5}") && TimesLogged("its player") == 1);
    EXPECT(!Weather.SyncWeatherFromJson("{seconds: 1, elsewhere: {}}") && TimesLogged("its elsewhere") == 1);
}
