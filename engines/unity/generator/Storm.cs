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
            Backdrop backdrop = Backdrop.Alone(plan, walk.Kind);
            Tick before = new Tick(plan), now = new Tick(plan);
            now.BeginAt(backdrop.CalmRow);
            var samples = new List<Sample>();
            double comfort = 100, health = 100;
            for (int tail = 0; ;)
            {
                double[] at = now.Levels,
                         own = plan.Own.Length == 0 ? Array.Empty<double>() : new double[plan.Own.Length];
                foreach (OwnRow row in plan.Own) own[row.Slot - Slot.FirstOwn] = row.Reported(at[row.Slot]);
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
                else if (!walk.Died || now.HasSettledAt(backdrop.CalmRow) || ++tail > 200) return samples;
                before.Copy(now);
                now.Follow(before, backdrop, walk.Intensity);
                plan.Endure(now.Exposure, 1, ref comfort, ref health);
            }
        }
    }
}
