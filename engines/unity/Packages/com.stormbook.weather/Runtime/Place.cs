// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;
    using System.Linq;

    /// <summary>One place's clock. While another is shown, it does its work late and a little at a time.</summary>
    sealed class Place
    {
        // It is left alone until it is this far from the present.
        const double SlackSeconds = 30;
        // One step of catching up passes this many ticks, which even with many channels is under a millisecond.
        const int SliceTicks = 200;

        /// <summary>A cue or a new plan, with the time at which the game gave it.</summary>
        struct Errand
        {
            public double Seconds;
            public Tuning.Cue Cue;
            public Plan Plan;
        }

        public readonly string Key;
        /// <summary>Whether playing it from time 0 might lead elsewhere.</summary>
        public bool IsDisturbed;
        /// <summary>Whether the player has been there, and so would notice if a patch changed its past.</summary>
        public bool IsVisited;

        readonly Queue<Errand> errands = new Queue<Errand>();
        readonly Plan firstPlan;
        readonly int worldSeed;
        readonly Start start;
        Clock clock;

        /// <summary>At time 0.</summary>
        public Place(Plan plan, int worldSeed, Start start, string key)
        {
            firstPlan = plan;
            this.worldSeed = worldSeed;
            this.start = start;
            Key = key;
        }

        /// <summary>With a clock that has taken a saved state.</summary>
        public Place(Clock restored)
        {
            clock = restored;
            Key = restored.Place;
            IsDisturbed = true;
        }

        /// <summary>
        /// From an entry of a save's elsewhere, which is at time 0 if it has no state. It takes its own cues and the
        /// save's as it goes, since together they may be more than a clock holds. It throws if the entry is refused.
        /// </summary>
        public static Place Restored(Plan plan, SavedGame game, Clock.Saved entry)
        {
            Place place = entry.HasState ? new Place(new Clock(plan, SavedGame.WithoutCues(entry)))
                                         : new Place(plan, game.worldSeed, game.Start, entry.place);
            WordReader.Require(!entry.HasState || entry.Start.IsSame(game.Start), "start");
            double stands = entry.HasState ? place.clock.Seconds : 0, earliest = stands - Clock.RoundingSeconds;
            foreach (Tuning.Cue cue in entry.cues.OrderBy(each => each.minute))
            {
                CueRow.Of(plan, cue);
                WordReader.Require(cue.minute * 60 >= earliest, "cue");
                if (!game.SpeaksFor(cue)) place.Give(cue, Math.Max(stands, cue.minute * 60));
            }
            // A place that is ahead of the save has had the first of these.
            foreach (Tuning.Cue cue in game.cues)
                if (cue.minute * 60 >= earliest) place.Give(cue, Math.Max(stands, game.seconds));
            return place;
        }

        /// <summary>It is made when it is first needed.</summary>
        public Clock Clock => clock ?? (clock = new Clock(new World(firstPlan, worldSeed, start, Key)));

        double SliceSeconds => SliceTicks * Clock.World.Plan.TickSeconds;

        public void Give(Tuning.Cue cue, double seconds) => Give(new Errand { Seconds = seconds, Cue = cue });

        public void Give(Plan plan, double seconds) => Give(new Errand { Seconds = seconds, Plan = plan });

        public bool IsDue(double present) =>
            clock == null || errands.Count > 0 || Math.Abs(present - clock.Seconds) > SlackSeconds;

        /// <summary>Does one short piece of work, and says whether it is then at the present.</summary>
        public bool StepTowards(double present)
        {
            if (errands.Count > 0) Run(errands.Dequeue());
            else if (Clock.Seconds > present) clock.RewindFor(present);
            else clock.JumpTo(Math.Min(present, Math.Max(clock.Seconds + SliceSeconds, KnownStart(present))));
            return errands.Count == 0 && clock.Seconds == present;
        }

        public void CatchUp(double present)
        {
            while (!StepTowards(present)) { }
        }

        /// <summary>Its clock where it stands, once that has taken every cue and plan.</summary>
        public Clock Briefed()
        {
            while (errands.Count > 0) Run(errands.Dequeue());
            return Clock;
        }

        /// <summary>Its state where it stands, with the cues that it has yet to reach before the present.</summary>
        public Clock.Saved Save(double present)
        {
            for (int left = ErrandsUntil(present); left > 0; left--) Run(errands.Dequeue());
            if (Clock.Seconds > present) clock.RewindFor(present);
            return clock.SaveWithCuesBefore(present);
        }

        // How many must be run, for all that are left to be cues that fall no earlier than a time.
        int ErrandsUntil(double seconds)
        {
            int seen = 0, needed = 0;
            foreach (Errand errand in errands)
            {
                seen++;
                if (errand.Plan != null || errand.Cue.minute * 60 < seconds) needed = seen;
            }
            return needed;
        }

        // A state that the clock remembers need not be walked to.
        double KnownStart(double present) => clock.HistoryStart <= present ? clock.HistoryStart : 0;

        void Give(Errand errand)
        {
            errands.Enqueue(errand);
            IsDisturbed = true;
        }

        void Run(Errand errand)
        {
            if (Clock.Seconds > errand.Seconds) clock.RewindFor(errand.Seconds);
            // A place that is far behind takes a plan where it stands, since nobody has seen what it has yet to play.
            bool isNear = errand.Seconds - clock.Seconds <= SliceSeconds;
            if (errand.Plan != null ? isNear : !clock.HasRoomForCue) clock.JumpTo(errand.Seconds);
            if (errand.Plan != null) clock.Retune(errand.Plan);
            else clock.Echo(errand.Cue);
        }
    }
}
#endif
