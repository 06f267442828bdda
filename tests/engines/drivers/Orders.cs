// Carries out orders.bin with Storm.cs, and writes output.bin. orders.rs describes both.
using System;
using System.IO;
using System.Linq;
using Stormbook;

static class Orders
{
    // Filled without allocating, so that the clock's allocations can be counted.
    static readonly double[] output = new double[1 << 24];
    static int length;

    static void Put(params double[] row)
    {
        foreach (double value in row) output[length++] = value;
    }

    static void PutHappening(double what, double seconds, double seed, double first, double second)
    {
        output[length++] = what;
        output[length++] = seconds;
        output[length++] = seed;
        output[length++] = first;
        output[length++] = second;
    }

    static double Number(string key)
    {
        double sum = 0;
        for (int i = 0; i < key.Length; i++) sum += (i + 1) * key[i];
        return sum;
    }

    static void Try(Action action)
    {
        try
        {
            action();
            Put(1);
        }
        catch (ArgumentException)
        {
            Put(0);
        }
    }

    static Clock.Player Copy(Clock.Player player)
    {
        var copy = new Clock.Player();
        foreach (var field in typeof(Clock.Player).GetFields()) field.SetValue(copy, field.GetValue(player));
        return copy;
    }

    static void Main()
    {
        Tuning tuning = null;
        Clock clock = null;
        Clock.Player player = null, savedPlayer = null;
        Clock.Saved saved = null;
        Func<double, string> kindKey = index => index < 0                  ? "nothing"
                                                : tuning.kinds.Length == 0 ? "storm"
                                                                           : tuning.kinds[(int)index].key;
        for (var orders = new BinaryReader(File.OpenRead("orders.bin"));
             orders.BaseStream.Position < orders.BaseStream.Length;)
        {
            double what = orders.ReadDouble(), a = orders.ReadDouble(), b = orders.ReadDouble(),
                   c = orders.ReadDouble();
            if (what == 0) tuning = (Tuning)Type.GetType("Stormbook.Tuned" + a).GetMethod("Create").Invoke(null, null);
            if (what == 1)
            {
                var samples = Storm.Generate(tuning, (int)b, kindKey(a));
                Put(samples.Count);
                foreach (Sample s in samples)
                {
                    Put(s.Minute, Number(s.StageKey), s.Intensity, s.Sky, s.Cumulus, s.Rain, s.Lightning, s.Wind, s.Fog,
                        s.Surge, s.Comfort, s.Health);
                    Put(s.Own);
                }
            }
            if (what == 2)
            {
                clock = new Clock(tuning, tuning.worldSeed, a < 0 ? "" : tuning.schedule.places[(int)a].key);
                clock.Struck += s => PutHappening(0, s.Seconds, s.StormSeed, s.StormSecond, 0);
                clock.StormChanged += e =>
                    PutHappening(1 + (int)e.Change, e.Seconds, e.StormSeed, Number(e.Kind), Number(e.StageKey));
                player = new Clock.Player();
            }
            if (what == 3)
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int frame = 0; frame < a; frame++)
                {
                    clock.AdvanceTo(clock.Seconds + b);
                    player.Follow(clock, c != 0);
                }
                double allocated = GC.GetAllocatedBytesForCurrentThread() - before;
                Put(allocated);
            }
            if (what == 4) Try(() => clock.JumpTo(a));
            if (what == 5) Try(() => clock.Cue(Tuning.Cue.Start(clock.NowMinute + a, kindKey(b), (int)c)));
            if (what == 6) Try(() => clock.Cue(Tuning.Cue.Calm(clock.NowMinute + a, b)));
            if (what == 7)
                clock.Forecast(a).ForEach(
                    storm => Put(storm.StartSeconds, storm.EndSeconds, storm.StormSeed, Number(storm.Kind)));
            if (what == 8)
            {
                saved = clock.Save();
                savedPlayer = Copy(player);
            }
            if (what == 9)
            {
                Try(() => clock.Load(saved));
                player = Copy(savedPlayer);
            }
            if (what == 10)
            {
                Weather w = clock.Weather;
                Put(Number(w.Kind), Number(w.StageKey), Number(clock.Season), w.StormSeed, w.StormSeconds,
                    w.MustShelter ? 1 : 0);
                Put(w.Intensity, w.Sky, w.Cumulus, w.Rain, w.Lightning, w.Wind, w.Fog, w.Surge, w.Tide,
                    clock.Channel("seaLevel"), w.RipCurrent);
                Put(tuning.ownChannels.Select(own => clock.Channel(own.key)).ToArray());
                Put(player.comfort, player.health);
            }
        }
        using (var file = new BinaryWriter(File.Create("output.bin"))) for (int index = 0; index < length; index++)
            file.Write(output[index]);
    }
}
