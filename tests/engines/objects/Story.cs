// Takes StormbookWeather through the story in objects.rs.
using System;
using System.IO;
using Stormbook;
using Stormbook.Samples;
using UnityEngine;

static class Story
{
    static readonly StormbookWeather weather =
        new StormbookWeather { place = "highlands", playing = false, logFile = "log.csv", logEverySeconds = 10 };

    static void Tell() => Console.WriteLine(FormattableString.Invariant(
        $"> {weather.Clock.Seconds:F1} {weather.Weather.Kind} {weather.Channel("rain"):F6} {weather.Player.comfort:F6}"));

    static void Main()
    {
        // A log keeps its points even where people write commas.
        System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        int strikes = 0;
        weather.tuning = new TextAsset("tuning.json");
        weather.stormStarted.AddListener((kind, seed) => Console.WriteLine("> started " + kind + " " + seed));
        weather.stageChanged.AddListener(stage => Console.WriteLine("> stage " + stage));
        weather.stormEnded.AddListener((kind, seed) => Console.WriteLine("> ended " + kind + " " + seed));
        weather.struck.AddListener(strike => strikes++);
        var sun = new Light { intensity = 2 };
        var sample = new SunAndFog { sea = new Transform(), others = new object[] { weather, sun } };
        sample.Send("OnEnable");
        for (int minute = 1; minute <= 612; minute++)
        {
            if (minute == 601) weather.StartStorm("hurricane", Tuned.Create().seed);
            weather.sheltered = minute <= 600;
            weather.Advance(60);
        }
        Console.WriteLine("> " + strikes + " strikes, " + weather.Clock.Forecast(7200).Count + " coming");
        Tell();
        string saved = weather.Save();
        foreach (string file in new[] { "half", "refused", "retuned" })
        {
            File.Copy(file + ".txt", "tuning.json", true);
            Time.time = Time.unscaledTime += 1;
            weather.Send("Update");
            Tell();
        }
        sample.Send("LateUpdate");
        if (sun.intensity > 1 || RenderSettings.fogDensity <= 0 ||
            sample.sea.position.y != (float)weather.Weather.SeaLevel)
            throw new Exception("The sample doesn't show the hurricane.");
        weather.HoldCalm(30);
        weather.Advance(20);
        weather.Load(saved);
        Tell();
        weather.timeScale = 2;
        weather.playing = true;
        Time.deltaTime = 0.25f;
        for (int frame = 0; frame < 600; frame++) weather.Send("Update");
        weather.Send("OnDestroy");
    }
}
