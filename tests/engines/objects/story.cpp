// Takes UStormbookWeatherComponent through the story in objects.rs.
#include <StormbookWeatherComponent.h>

int main() {
    UStormbookWeatherComponent Weather;
    int Strikes = 0;
    Weather.TuningFile = "tuning.json", Weather.Place = "highlands", Weather.bPlaying = false;
    Weather.LogFile = "log.csv", Weather.LogEverySeconds = 10;
    Weather.OnStormStarted.Broadcast = [](const FString& Kind, int32 Seed) {
        std::printf("> started %s %d\n", *Kind, Seed);
    };
    Weather.OnStageChanged.Broadcast = [](const FString& Stage) { std::printf("> stage %s\n", *Stage); };
    Weather.OnStormEnded.Broadcast = [](const FString& Kind, int32 Seed) {
        std::printf("> ended %s %d\n", *Kind, Seed);
    };
    Weather.OnStruck.Broadcast = [&](double, int32) { ++Strikes; };
    const auto Tell = [&] {
        std::printf("> %.1f %s %.6f %.6f\n", Weather.GetSeconds(), *Weather.GetKind(), Weather.GetChannel("rain"),
                    Weather.GetChannel("comfort"));
    };
    for (int Minute = 1; Minute <= 612; ++Minute) {
        if (Minute == 601) Weather.StartStorm("hurricane", 18974, 0);
        Weather.bSheltered = Minute <= 600;
        Weather.Advance(60);
    }
    std::printf("> %d strikes, %d coming\n", Strikes, Weather.GetForecast(7200).Num());
    Tell();
    const FStormbookSavedWeather Saved = Weather.SaveWeather();
    for (const char* File : {"half.txt", "refused.txt", "retuned.txt"}) {
        std::rename(File, "tuning.json");
        FPlatformTime::Now += 1;
        Weather.TickComponent(1, {}, nullptr);
        Tell();
    }
    Weather.HoldCalm(30, 0);
    Weather.Advance(20);
    Weather.LoadWeather(Saved);
    Tell();
    Weather.TimeScale = 2, Weather.bPlaying = true;
    for (int Frame = 0; Frame < 600; ++Frame) Weather.TickComponent(0.25f, {}, nullptr);
}
