// Runs the open world's self-check on its tuning as each reader gives it, and then with one value changed at a time.
using System;
using System.IO;
using Stormbook;
using UnityEngine;

static class Tampering
{
    static readonly Action<Tuning>[] changes =
    {
        tuning => tuning.drivers[0].drift += 0.01,
        tuning => tuning.drivers[4].level++,
        tuning => tuning.fairWeather[2].terms[0].curve[1].y += 0.01,
        tuning => tuning.kinds[1].typicalHour++,
        tuning => tuning.ownChannels[4].wraps = false,
        tuning => tuning.schedule.dayMinutes++,
        tuning => tuning.schedule.startYear += 0.01,
        tuning => tuning.schedule.leadMinutes++,
    };

    static void Main()
    {
        string text = File.ReadAllText("tuning.json");
        foreach (Tuning tuning in new[] { Tuned.Create(), Tuning.FromJson(text), JsonUtility.FromJson<Tuning>(text) })
            if (SelfCheck.Run(tuning) != null) throw new Exception(SelfCheck.Run(tuning));
        for (int index = 0; index < changes.Length; index++)
        {
            Tuning changed = Tuned.Create();
            changes[index](changed);
            if (SelfCheck.Run(changed) == null) throw new Exception("Change " + index + " goes unnoticed");
        }
        if (ShownStorm.Own("windFrom") == null) throw new Exception("The angle has no baked curve");
    }
}
