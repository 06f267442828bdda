// ---- Every channel at one instant ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>What a clock shows: its moment's weather, perhaps still easing away from another clock's.</summary>
    sealed class Levels
    {
        /// <summary>Intensity and the seven, own channels, then the sea.</summary>
        public readonly List<string> Keys;
        public readonly double[] Values;

        readonly Plan plan;
        readonly Ease ease;

        public Levels(Plan plan, Ease ease)
        {
            this.plan = plan;
            this.ease = ease;
            Keys = new List<string>(plan.ChannelKeys) { "tide", "seaLevel", "ripCurrent" };
            Values = new double[Keys.Count];
        }

        /// <summary>How many come before those of the sea, which follow from them.</summary>
        public int EasedCount => plan.ChannelKeys.Count;

        /// <summary>An ease goes by the game's time, which may be behind the moment's.</summary>
        public void Read(Moment now, Outlook outlook, GameView view, double gameSeconds, ref Weather weather)
        {
            Playhead head = now.Playhead;
            double ahead = head.Ahead(now.Seconds);
            double[] before = head.Before.Levels, after = head.After.Levels, values = Values;
            if (view.Differs)
            {
                view.Rework(head, now.Seconds);
                before = view.Before;
                after = view.After;
            }
            for (int slot = 0; slot < after.Length; slot++) values[slot] = Tick.Mix(after[slot], before[slot], ahead);
            foreach (OwnRow angle in plan.Angles) values[angle.Slot] = angle.Reported(values[angle.Slot]);
            values[Slot.Surge] += now.Tails.At(now.Seconds);
            ease.Apply(this, gameSeconds);

            weather.Intensity = values[Slot.Intensity];
            weather.Sky = values[Slot.Sky];
            weather.Cumulus = values[Slot.Cumulus];
            weather.Rain = values[Slot.Rain];
            weather.Lightning = values[Slot.Lightning];
            weather.Wind = values[Slot.Wind];
            weather.Fog = values[Slot.Fog];
            weather.Surge = values[Slot.Surge];
            double exposure = Tick.Mix(head.After.Exposure, head.Before.Exposure, ahead);
            weather.MustShelter = plan.Values.player.comfortLoss * exposure >= 100;
            ReadSea(now.Seconds, ref weather);
            ReadStorm(head.Schedule, outlook, now.Seconds, ref weather);
        }

        /// <summary>Takes one channel a share of the way to another value.</summary>
        public void MoveTowards(int slot, double other, double share) =>
            Values[slot] = slot < Slot.FirstOwn ? Tick.Mix(Values[slot], other, share)
                                                : plan.OwnAt(slot).Mixed(Values[slot], other, share);

        void ReadSea(double seconds, ref Weather weather)
        {
            var sea = plan.Values.timeline;
            int first = EasedCount;
            double periods = seconds / (sea.tidePeriodMinutes * 60), x = 2 * (periods - Math.Floor(periods)) - 1;
            Values[first] = weather.Tide = sea.tideMetres * 4 * x * (1 - Math.Abs(x));
            Values[first + 1] = weather.SeaLevel = weather.Tide + weather.Surge;
            Values[first + 2] = weather.RipCurrent = sea.ripGain * Math.Max(0, weather.Surge - sea.ripThresholdMetres);
        }

        static void ReadStorm(Schedule schedule, Outlook outlook, double seconds, ref Weather weather)
        {
            bool inStorm = schedule.InStorm;
            weather.Stage = inStorm ? schedule.Storm.Stage : Stage.Calm;
            weather.StageKey = inStorm ? schedule.Storm.StageKey : "";
            weather.Kind = inStorm ? schedule.Storm.KindKey : "";
            weather.StormSeed = inStorm ? schedule.Seed : outlook.Seed;
            weather.StormSeconds = seconds - (inStorm ? schedule.SlotMinute : outlook.Minute) * 60;
        }
    }
}
