// The component's saves and syncs.
#pragma once

#include <UnrealArchives.h>

#include "component_checks.h"

// In the highlands of world 77, with a storm overhead and a hold still to come.
inline void PlayAWhile(FWeather& Weather) {
    Weather.WorldSeed = 77;
    Weather.Place = "highlands";
    Weather.Skip(50 * 3600);
    Weather.StartStorm("hurricane", 18974, 1);
    Weather.GiveCue(FStormbookCue::FromCue(stormbook::Clock::Cue::hold(3030, "drizzle", 1.3, 40.1)));
    for (int Frame = 0; Frame < 100; ++Frame) Weather.Advance(7.001);
}

inline void ASaveSurvivesEveryArchive() {
    using FJson = FJsonObjectConverter;
    using FCarrier = FStormbookSavedWeather (*)(FStormbookSavedWeather);
    const FCarrier Carriers[] = {
        [](FStormbookSavedWeather Saved) { return FStandInArchive(SaveGameArchive).RoundTrip(Saved); },
        [](FStormbookSavedWeather Saved) { return FStandInArchive(Replication).RoundTrip(Saved); },
        [](FStormbookSavedWeather Saved) { return FJson::FromJson<FStormbookSavedWeather>(FJson::ToJson(Saved)); },
    };
    for (const FCarrier Carry : Carriers) {
        FWeather Played, Loaded;
        PlayAWhile(Played);
        EXPECT(Loaded.LoadWeather(Carry(Played.SaveWeather())));
        EXPECT(Loaded.WorldSeed == 77 && Loaded.Place == TEXT("highlands") && Loaded.GetChannel("comfort") < 100);
        for (int Minute = 0; Minute < 60; ++Minute) {
            EXPECT(AreAlike(Played, Loaded));
            for (FWeather* Each : {&Played, &Loaded}) {
                Each->Advance(60);
                if (Minute == 5) WalkTo(*Each, "coast");
            }
        }
        EXPECT(Loaded.GetKind() == TEXT("drizzle"));
    }
}

inline void ASaveStaysUnder8KB() {
    for (const char* Game : {"tuning.json", "snow.json", "match.json"}) {
        FWeather Weather;
        Weather.TuningFile = Game;
        Weather.JumpTo(100 * 3600);
        Weather.StartStorm("");
        for (int Frame = 0; Frame < 100; ++Frame) Weather.Advance(3);
        FStormbookSavedWeather Saved = Weather.SaveWeather();
        EXPECT(!Weather.GetKind().IsEmpty() && FJsonObjectConverter::ToJson(Saved).size() < 8000);
    }
}

inline void AReleasedSaveLoadsAsItDid() {
    const auto Parsed = [](const char* Path) {
        return stormbook::detail::Json().parse(*stormbook::detail::fromUtf8(TextOf(Path)), 9);
    };
    const auto Released = Parsed("released/1.json"), Expected = Parsed("released/1.expected.json");
    // These three members are all that the struct had.
    FStormbookSavedWeather Saved;
    Saved.Seconds = Released["clock"]["seconds"].number;
    take(Released["clock"]["cues"], Saved.Cues);
    for (const char* Key : {"seconds", "comfort", "health", "sheltered", "sinceSeconds", "sinceComfort", "sinceHealth"})
        Saved.Player.Add(Released["player"][Key].number);

    FWeather Weather;
    Weather.TuningFile = "released/1-tuning.json";
    Weather.WorldSeed = 7;
    Weather.Place = "coast";
    EXPECT(Weather.LoadWeather(Saved) && Weather.GetChannel("comfort") == Expected["comfort"].number);
    EXPECT(Weather.WorldSeed == 7 && Weather.Place == TEXT("coast") && Expected["moments"].items.size() > 1);
    for (const auto& Moment : Expected["moments"].items) {
        Weather.AdvanceTo(Moment["seconds"].number);
        for (const char* Key : {"intensity", "rain", "wind", "seaLevel"})
            EXPECT(std::fabs(Weather.GetChannel(Key) - Moment["weather"][Key].number) < 1e-9);
    }
    Weather.LoadWeather(Saved);
    WalkTo(Weather, "highlands");
    EXPECT(Weather.GetKind() == TEXT("hurricane") && Weather.GetClock().weather().stormSeed == 3);
}

inline void ABadSaveIsRefusedByNameAndChangesNothing() {
    FWeather Host, Weather, Twin;
    PlayAWhile(Host);
    Weather.Advance(9000);
    Twin.Advance(9000);
    const auto IsRefused = [&](const char* Words, auto Damage) {
        FStormbookSavedWeather Saved = Host.SaveWeather();
        Damage(Saved);
        return !Weather.LoadWeather(Saved) && TimesLogged(Words) == 1 && AreAlike(Weather, Twin) &&
               Weather.Place.IsEmpty();
    };
    EXPECT(IsRefused("version 3, from a newer", [](auto& Saved) { Saved.Version = 3; }));
    EXPECT(IsRefused("ends before its time", [](auto& Saved) { Saved.State.Reset(); }));
    EXPECT(IsRefused("its time is missing", [](auto& Saved) { Saved.Elsewhere[1].State = "time=0 end"; }));
    EXPECT(IsRefused("its elsewhere", [](auto& Saved) { Saved.Elsewhere[0].WorldSeed = 5; }));
    EXPECT(IsRefused("intensity", [](auto& Saved) { Saved.Cues[0].Intensity = std::nan(""); }));
    EXPECT(IsRefused("comfort", [](auto& Saved) { Saved.Player[1] = 101; }));
    EXPECT(IsRefused("its player", [](auto& Saved) { Saved.Player.pop_back(); }));
}

inline void AClientTakesTheHostsWeatherAndKeepsItsTimePlaceAndPlayer() {
    FWeather Host, Client;
    FListener Listener(Client);
    PlayAWhile(Host);
    Client.Place = "coast";
    Client.bSheltered = true;
    Client.Skip(Host.GetSeconds() + 0.3);
    EXPECT(Client.SyncWeather(FStandInArchive(Replication).RoundTrip(Host.SaveWeather())));
    EXPECT(Client.GetSeconds() == Host.GetSeconds() + 0.3 && Client.GetChannel("comfort") == 100);
    EXPECT(Client.WorldSeed == 77 && Client.GetClock().place() == "coast");
    for (const char* Place : {"coast", "highlands", ""}) {
        const double Later = Client.GetSeconds() + 100;
        for (FWeather* Each : {&Host, &Client}) {
            WalkTo(*Each, Place);
            Each->AdvanceTo(Later);
        }
        EXPECT(HaveOneSky(Host.GetClock(), Client.GetClock()) && Listener.IsRight());
    }

    // A host that nobody has disturbed sends one place, and that undoes the client's own hold in every other.
    FWeather Quiet;
    Quiet.WorldSeed = 77;
    Quiet.Place = "coast";
    Quiet.JumpTo(Client.GetSeconds());
    EXPECT(Client.Hold("hurricane", 4) && Quiet.SaveWeather().Elsewhere.Num() == 0 &&
           Client.SyncWeather(Quiet.SaveWeather()));
    Client.Advance(60);
    EXPECT(HaveOneSky(Client.GetClock(), PlainClock(77, "", Client.GetSeconds())));
}

inline void ARustServersSaveLoadsAndSyncs() {
    const auto Sent = FJsonObjectConverter::FromJson<FStormbookSavedWeather>(TextOf("from_rust.json"));
    FWeather Loaded, Synced;
    Synced.Place = "highlands";
    Synced.JumpTo(5600);
    EXPECT(Loaded.LoadWeather(Sent) && Synced.SyncWeather(Sent) && Loaded.Advance(600));
    EXPECT(HaveOneSky(Loaded.GetClock(), Synced.GetClock()));
    FStormbookSavedWeather Answer = Loaded.SaveWeather();
    std::ofstream("from_unreal.json") << FJsonObjectConverter::ToJson(Answer);

    // The server's hold and its release hold in other places too.
    WalkTo(Loaded, "coast");
    EXPECT(std::fabs(Loaded.GetChannel("intensity") - 3) < 0.3);
    Loaded.AdvanceTo(6060);
    EXPECT(Loaded.GetKind().IsEmpty());
}

inline void WhatIsDroppedIsLoggedOnce() {
    FWeather Host, Client;
    Host.StartStorm("hurricane", 1, 500);
    Client.TuningFile = "snow.json";
    EXPECT(Client.SyncWeather(Host.SaveWeather()) && Client.SyncWeather(Host.SaveWeather()));
    EXPECT(TimesLogged("no kind \"hurricane\"") == 1);
    EXPECT(Client.LoadWeather(Host.SaveWeather()) && TimesLogged("no kind \"hurricane\"") == 1);
}

inline void APlainClocksJsonIsRefusedByName() {
    const auto Refusal = [](const std::string& Json) {
        stormbook::Clock::Saved Saved;
        const char* Problem = Saved.readJson(Json);
        return std::string(Problem ? Problem : "");
    };
    const std::string Whole = TextOf("from_rust.json");
    EXPECT(Refusal(Whole).empty() && Refusal(Whole.substr(0, 200)).find("cut short") != Whole.npos);
    EXPECT(Refusal("{version: 2, seconds: 1}").ends_with("before its worldSeed"));
    EXPECT(Refusal("{version: 3}").ends_with("from a newer Stormbook"));
    EXPECT(Refusal("{seconds: 1, cues: [{action: 'hold', intensity: null}]}").find("its intensity") != Whole.npos);
}

inline void ASaveSurvivesAsJsonOfEitherWriter() {
    FWeather Played;
    PlayAWhile(Played);
    FStormbookSavedWeather Saved = Played.SaveWeather();
    const std::string Json = *Played.SaveWeatherToJson();
    EXPECT(Json.find("\"player\":{\"seconds\":") != Json.npos);
    for (const std::string& Text : {Json, FJsonObjectConverter::ToJson(Saved)}) {
        FWeather Loaded;
        EXPECT(Loaded.LoadWeatherFromJson(Text.c_str()) && AreAlike(Played, Loaded));
        EXPECT(*Loaded.SaveWeatherToJson() == Json);
    }
}

inline void CuesToComeAreSavedOnceForEveryPlace() {
    FWeather Weather, Loaded;
    EXPECT(Weather.HoldCalm(30) && Weather.JumpTo(60) && Weather.StartStorm("hurricane", 1, 1));
    for (int Cue = 1; Cue < 4096; ++Cue) Weather.HoldCalm(1, 1000 + Cue);
    FStormbookSavedWeather Saved = Weather.SaveWeather();
    EXPECT(Saved.Cues.Num() == 4096 && Saved.Elsewhere.Num() == 2 && Saved.Elsewhere[0].Cues.Num() == 0);

    // A full list still takes a release, and its save loads.
    EXPECT(!Weather.HoldCalm(1, 5) && Weather.Release(0) && Loaded.LoadWeather(Weather.SaveWeather()));
    EXPECT(Loaded.SaveWeather().Cues.Num() == 4097);

    // A place that lags has a cue of its own, and the 4,096 as well.
    Saved.Elsewhere[0] = {};
    Saved.Elsewhere[0].Place = "coast";
    Saved.Elsewhere[0].Cues.Add(FStormbookCue::FromCue(stormbook::Clock::Cue::hold(0.5, "drizzle", 1, 0)));
    EXPECT(Loaded.LoadWeather(Saved) && Loaded.Advance(1));
    WalkTo(Loaded, "coast");
    EXPECT(Loaded.GetKind() == TEXT("drizzle") && Loaded.SaveWeather().Cues.Num() == 4096);

    for (const char* Kind : {"hurricane", ""}) {
        EXPECT(Loaded.LoadWeather(Saved) && Loaded.AdvanceTo(600));
        WalkTo(Loaded, "highlands");
        EXPECT(Loaded.GetKind() == FString(Kind));
        Saved.Cues.erase(Saved.Cues.begin());
    }
}

inline void ACorrectionJustAfterALoadLosesNoHoldInAnyPlace() {
    FWeather Weather;
    EXPECT(Weather.Hold("storm", 3) && Weather.AdvanceTo(1000));
    Tick(Weather, 0, 20);
    EXPECT(Weather.LoadWeather(Weather.SaveWeather()) && Weather.AdvanceTo(996));
    for (const char* Place : {"", "coast"}) {
        WalkTo(Weather, Place);
        EXPECT(Weather.GetKind() == TEXT("storm") && Weather.GetSeconds() == 996);
    }
}
