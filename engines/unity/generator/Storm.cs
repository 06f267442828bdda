// ---- One storm ----
namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using Detail;

    public static class Storm
    {
        /// <summary>Every tick of one storm of the kind on show, then those in which its surge and own channels
        /// settle.</summary>
        public static List<Sample> Generate(Tuning tuning, int seed) => Generate(tuning, seed, "");

        /// <summary>The same for the kind with a key.</summary>
        public static List<Sample> Generate(Tuning tuning, int seed, string kind)
        {
            var plan = new Plan(tuning);
            var walk = new Walk(plan.KindOf(kind), seed);
            Tick before = new Tick(plan), now = new Tick(plan);
            var samples = new List<Sample>();
            double comfort = 100, health = 100;
            for (int tail = 0; ;)
            {
                double[] at = now.Levels,
                         own = plan.Own.Count == 0 ? Array.Empty<double>() : new double[plan.Own.Count];
                Array.Copy(at, Slot.FirstOwn, own, 0, own.Length);
                samples.Add(new Sample
                {
                    Minute = (walk.Tick + tail) * plan.Minutes,
                    Comfort = comfort,
                    Health = health,
                    Own = own,
                    Stage = tail > 0 ? Stage.After : walk.Stage.Stage,
                    StageKey = tail > 0 ? "after" : walk.Stage.key,
                    Intensity = at[Slot.Intensity],
                    Sky = at[Slot.Sky],
                    Cumulus = at[Slot.Cumulus],
                    Rain = at[Slot.Rain],
                    Lightning = at[Slot.Lightning],
                    Wind = at[Slot.Wind],
                    Fog = at[Slot.Fog],
                    Surge = at[Slot.Surge],
                });
                if (!walk.IsOver) walk.Step();
                else if (!walk.Died || now.HasSettled() || ++tail > 200) return samples;
                before.Copy(now);
                now.Follow(before, walk.Kind, walk.Intensity);
                plan.Endure(now.Exposure, 1, ref comfort, ref health);
            }
        }
    }
}
