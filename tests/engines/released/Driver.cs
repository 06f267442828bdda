// Plays Storm.cs for the tests and the benchmark. port.rs describes the arguments and the output.
using System;
using System.Diagnostics;
using System.IO;
using Stormbook;

static class Driver
{
    // Filled without allocating, so that the clock's allocations can be counted.
    static readonly double[] output = new double[1 << 23];
    static int length;

    static void Put(double value) => output[length++] = value;

    static void Put(double a, double b, double c) { Put(a); Put(b); Put(c); }

    static void Put(Weather w)
    {
        Put((int)w.Stage, w.StormSeed, w.StormSeconds);
        Put(w.MustShelter ? 1 : 0, w.Intensity, w.Sky);
        Put(w.Cumulus, w.Rain, w.Lightning);
        Put(w.Wind, w.Fog, w.Surge);
        Put(w.Tide, w.SeaLevel, w.RipCurrent);
    }

    static bool Refuses(Action action)
    {
        try { action(); return false; }
        catch (ArgumentException) { return true; }
    }

    static void Main(string[] arguments)
    {
        int[] numbers = Array.ConvertAll(arguments, int.Parse);
        int seeds = numbers[0], frames = numbers[2], every = numbers[3];
        double span = numbers[1];
        Tuning tuning = Tuned.Create();
        for (int index = 0; index < seeds; index++)
            foreach (Sample s in Storm.Generate(tuning, int.MaxValue / seeds * index + index % 2))
            {
                Put(s.Minute, (int)s.Stage, s.Intensity);
                Put(s.Sky, s.Cumulus, s.Rain);
                Put(s.Lightning, s.Wind, s.Fog);
                Put(s.Surge, s.Comfort, s.Health);
            }

        var clock = new Clock(tuning, tuning.worldSeed);
        clock.Struck += strike => Put(strike.Seconds, strike.StormSeed, strike.StormSecond);
        var watch = Stopwatch.StartNew();
        long allocatedBefore = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 1; frame <= frames; frame++)
        {
            Weather weather = clock.AdvanceTo(frame * span / frames);
            if (frame % every == 0) Put(weather);
        }
        Put(GC.GetAllocatedBytesForCurrentThread() - allocatedBefore);
        watch.Stop();

        foreach (double time in new[] { -1, 360000001, double.PositiveInfinity, double.NaN })
            Put(Refuses(() => clock.AdvanceTo(time)) && Refuses(() => clock.JumpTo(time)) ? 1 : 0);
        Put(clock.Weather);
        var load = Stopwatch.StartNew();
        clock.AdvanceTo(span * 0.25);
        Put(clock.JumpTo(span * 0.34));
        load.Stop();
        clock.AdvanceTo(span * 0.5);
        Put(Refuses(() => Storm.Generate(new Tuning(), 1)) && Refuses(() => new Clock(new Tuning(), 1)) ? 1 : 0);
        Put(watch.Elapsed.TotalSeconds);
        Put(load.Elapsed.TotalSeconds);
        using (var file = new BinaryWriter(File.Create("output.bin")))
            for (int index = 0; index < length; index++) file.Write(output[index]);
    }
}
