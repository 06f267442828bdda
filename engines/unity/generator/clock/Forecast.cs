// ---- The storms to come. Only their intensity is walked, since no channel has a say in when they come or go ----
namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using Detail;

    public sealed partial class Clock
    {
        /// <summary>A storm that is held, with no release to come, ends at MaxSeconds.</summary>
        public struct ComingStorm
        {
            public double StartSeconds, EndSeconds;
            public int StormSeed;
            public string Kind;
        }

        /// <summary>The storm overhead, if any, then those that start within the horizon, by the cues so far.</summary>
        public List<ComingStorm> Forecast(double horizonSeconds)
        {
            var storms = new List<ComingStorm>();
            double until = Math.Min(now.Seconds + Plan.Clamp(horizonSeconds, 0, MaxSeconds), MaxSeconds);
            var scout = new Schedule(World);
            scout.Copy(now.Playhead.Schedule);
            for (; ; )
            {
                while (!scout.InStorm && scout.NextTime < until) scout.Pass();
                double start = scout.SlotMinute * 60;
                if (!scout.InStorm || start >= until) return storms;
                var storm = new ComingStorm { StartSeconds = start, StormSeed = scout.Seed };
                storm.Kind = scout.Storm.KindKey;
                double? end = WalkToEnd(scout);
                storm.EndSeconds = end ?? MaxSeconds;
                storms.Add(storm);
                if (end == null) return storms;
            }
        }

        // Moves a schedule past its storm, and gives the time of that. Null if the storm is held for ever.
        static double? WalkToEnd(Schedule scout)
        {
            for (; ; )
            {
                // Only a cue can end a held storm, so its ticks need not be walked.
                if (scout.Storm.IsHeld) scout.Storm.OriginMinute = Schedule.Never;
                double seconds = scout.NextTime;
                if (seconds >= Schedule.Never * 60) return null;
                Passed passed = scout.Pass();
                if (passed == Passed.Ended || passed == Passed.CutToNew) return seconds;
            }
        }
    }
}
