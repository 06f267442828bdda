// ---- How a game directs a clock: cues, holds and releases ----
namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using Detail;

    public sealed partial class Clock
    {
        /// <summary>With this many of a game's cues still to come, it can give no more for later.</summary>
        public const int MaxCues = 4096;
        /// <summary>The same for a cue that is due within a second, and the most in a save.</summary>
        public const int MaxCuesInAll = 4 * MaxCues;

        /// <summary>The minute to give a cue that is for now.</summary>
        public double NowMinute => CueRow.MinuteAfter(now.Seconds);

        internal bool HasRoomForCue => World.CountFrom(now.Seconds) < MaxCuesInAll;

        /// <summary>Directs the weather, as in Cue(Tuning.Cue.Start(NowMinute, "hurricane", 3)).</summary>
        public void Cue(Tuning.Cue cue)
        {
            CueRow row = CueRow.Checked(World.Plan, cue);
            if (row.Seconds <= now.Seconds) throw new ArgumentException("A cue must be for later than the present.");
            int most = row.Seconds <= now.Seconds + 1 ? MaxCuesInAll : MaxCues;
            if (World.CountFrom(now.Seconds) >= most) throw TooManyCues();
            Add(row);
            Owner?.Cued(row.Cue);
        }

        /// <summary>
        /// Takes the weather to a kind at an intensity within the blend, and keeps it there until a release or another
        /// hold. It still gusts, strikes and builds up snow. At intensity 0 it holds a calm, and the kind may be empty.
        /// </summary>
        /// <returns>The cue that does so, for a game to send.</returns>
        public Tuning.GameCue Hold(string kind, double intensity, double blendSeconds) =>
            Given(Tuning.Cue.Hold(NowMinute, kind, intensity, blendSeconds));

        /// <summary>Ends a hold or a cued calm. The weather clears within the blend, and chance resumes.</summary>
        /// <returns>The cue that does so, for a game to send.</returns>
        public Tuning.GameCue Release(double blendSeconds) => Given(Tuning.Cue.Release(NowMinute, blendSeconds));

        /// <summary>Takes a cue that another clock has taken, as soon as it can, if it has that kind.</summary>
        internal void Echo(Tuning.Cue cue)
        {
            CueRow row = CueRow.Of(World.Plan, cue);
            if (row == null) dropped.Add(Sentences.DroppedCue(cue.minute, cue.kind));
            else if (HasRoomForCue) Add(row.NoEarlierThan(now.Seconds));
        }

        /// <summary>The cues that would direct another clock likewise: any hold or calm, and those to come.</summary>
        internal List<Tuning.Cue> StandingCues()
        {
            var cues = new List<Tuning.Cue>();
            Schedule schedule = now.Playhead.Schedule;
            double minute = Math.Max(0, now.Seconds - 1) / 60;
            if (schedule.IsCalmHeld) cues.Add(Tuning.Cue.Hold(minute, "", 0, 0));
            else if (schedule.InStorm && schedule.Storm.IsHeld)
                cues.Add(Tuning.Cue.Hold(minute, schedule.Storm.KindKey, schedule.Storm.Target, 0));
            if (IsInGamesCalm(schedule))
                cues.Add(Tuning.Cue.Calm(minute, Math.Min(schedule.CalmUntil - minute, CueRow.MaxMinutes)));
            cues.AddRange(World.CuesFrom(now.Seconds).ConvertAll<Tuning.Cue>(row => row.Cue));
            return cues;
        }

        // Every clock has the tuning's own calms already.
        bool IsInGamesCalm(Schedule schedule) =>
            !schedule.IsCalmHeld && schedule.CalmUntil > now.Seconds / 60 &&
            !World.Plan.Cues.Any(row => row.Order == Order.Calm && row.Minute + row.Cue.minutes == schedule.CalmUntil);

        static ArgumentException TooManyCues() =>
            new ArgumentException($"A clock holds at most {MaxCues} cues for later, and {MaxCuesInAll} in all.");

        Tuning.GameCue Given(Tuning.GameCue cue)
        {
            Cue(cue);
            return cue;
        }

        // A cue that is not before the clock goes in after all that a playhead has taken, and so leaves that valid.
        void Add(CueRow row)
        {
            // If the clock has gone back, this cue leads away from the state that it would have taken up again.
            if (row.Seconds < history.Start) history = new History(Moment.First(World), isForeign: false);
            if (history.MakeRoom(now)) ForgetOldCues();
            World.Add(row);
            if (now.Playhead.InStorm || row.Minute <= outlook.Minute) outlook.Forget();
            outlook.Follow(now.Playhead.Schedule);
            Read();
        }

        void ForgetOldCues()
        {
            int count = World.ForgetCuesBefore(history.Start);
            foreach (Playhead head in new[] { now.Playhead, frameStart, handlersHead }) head.Schedule.ForgetCues(count);
            outlook.Forget();
        }
    }
}
