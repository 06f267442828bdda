// For the benchmark: the least seconds to load a game saved at hour 1 and at hour 10,000, and those to play up to that.
using System;
using System.Diagnostics;
using System.Linq;
using Stormbook;

static class Loads
{
    static double SecondsOf(Action work)
    {
        Stopwatch watch = Stopwatch.StartNew();
        work();
        return (double)watch.ElapsedTicks / Stopwatch.Frequency;
    }

    static void Say(double seconds) => Console.WriteLine(FormattableString.Invariant($">{seconds:F9}"));

    static void Main()
    {
        var played = new Clock(Tuned.Create(), 1);
        var loaded = new Clock(Tuned.Create(), 1);
        double replay = 0;
        foreach (double hour in new[] { 1, 10000 })
        {
            replay = SecondsOf(() => played.JumpTo(hour * 3600));
            Clock.Saved saved = played.Save();
            Say(Enumerable.Range(0, 100).Min(run => SecondsOf(() => loaded.Load(saved))));
        }
        Say(replay);
    }
}
