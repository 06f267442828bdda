// What the checks of UStormbookWeatherComponent share.
#pragma once

#include <StormbookWeatherComponent.h>

#include <sstream>

using FWeather = UStormbookWeatherComponent;

inline int Failures = 0;
#define EXPECT(Condition) \
    ((Condition) ? 0 : (++Failures, std::printf("FAILED in %s, line %d: %s\n", __func__, __LINE__, #Condition)))

// Gives the program's exit status.
inline int RunChecks(std::initializer_list<void (*)()> Checks) {
    for (const auto Check : Checks) {
        OutputLog.clear();
        Check();
    }
    if (Failures == 0) std::puts("All passed.");
    return Failures != 0;
}

inline long Allocations = 0;
void* operator new(std::size_t Size) { return ++Allocations, std::malloc(Size); }
void operator delete(void* Memory) noexcept { std::free(Memory); }
void operator delete(void* Memory, std::size_t) noexcept { std::free(Memory); }

inline std::string TextOf(const char* Path) { return (std::ostringstream() << std::ifstream(Path).rdbuf()).str(); }

// How often some words have been logged since this was last asked.
inline long TimesLogged(const char* Words) {
    const auto HasWords = [&](const std::string& Line) { return Line.find(Words) != Line.npos; };
    const long Count = std::count_if(OutputLog.begin(), OutputLog.end(), HasWords);
    OutputLog.clear();
    return Count;
}

inline void Tick(FWeather& Weather, float Seconds, int Frames = 1) {
    for (int Frame = 0; Frame < Frames; ++Frame) {
        FPlatformTime::Now += Seconds;
        Weather.TickComponent(Seconds, {}, nullptr);
    }
}

// Goes to a place, and gives the number of frames that it took. Time stands still, and the ease is over.
inline int WalkTo(FWeather& Weather, const char* Place) {
    const bool bWasPlaying = std::exchange(Weather.bPlaying, false);
    Weather.Place = Place;
    int Frames = 0;
    for (; Frames < 10000 && Weather.GetClock().place() != Place; ++Frames) Tick(Weather, 0.01f);
    Tick(Weather, 1, 7);
    Weather.bPlaying = bWasPlaying;
    return Frames;
}

inline bool HaveOneSky(const stormbook::Clock& One, const stormbook::Clock& Other) {
    for (const char* Key : {"intensity", "rain", "wind", "seaLevel"})
        if (*One.channel(Key) != *Other.channel(Key)) return false;
    return One.seconds() == Other.seconds() && One.weather().kind == Other.weather().kind.c_str() &&
           One.weather().stormSeed == Other.weather().stormSeed;
}

inline bool AreAlike(FWeather& One, FWeather& Other) {
    return HaveOneSky(One.GetClock(), Other.GetClock()) && One.GetChannel("comfort") == Other.GetChannel("comfort") &&
           One.GetChannel("health") == Other.GetChannel("health");
}

// A clock that nobody has disturbed.
inline stormbook::Clock PlainClock(int32 WorldSeed, const char* Place, double Seconds,
                                   const stormbook::Tuning& Tuning = stormbook::tuned()) {
    stormbook::Clock Clock(Tuning, WorldSeed, Place);
    EXPECT(!Clock.jumpTo(Seconds));
    return Clock;
}

// A game that starts its rain on one event and stops it on the other.
struct FListener {
    FWeather& Weather;
    FString Kind;
    int32 Seed = 0;
    int Starts = 0, Strikes = 0;
    std::function<void()> OnStart = [] {};

    explicit FListener(FWeather& Heard) : Weather(Heard) {
        Weather.OnStruck.Broadcast = [this](double, int32) { ++Strikes; };
        Weather.OnStormStarted.Broadcast = [this](const FString& NewKind, int32 NewSeed) {
            EXPECT(Kind.IsEmpty());
            Kind = NewKind;
            Seed = NewSeed;
            ++Starts;
            OnStart();
        };
        Weather.OnStormEnded.Broadcast = [this](const FString& OldKind, int32 OldSeed) {
            EXPECT(Kind == OldKind && Seed == OldSeed);
            Kind.Reset();
        };
    }

    bool IsRight() {
        return Kind == Weather.GetKind() && (Kind.IsEmpty() || Seed == Weather.GetClock().weather().stormSeed);
    }
};
