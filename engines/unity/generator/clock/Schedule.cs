// ---- When storms come, of what kind, and what cues do to them. It follows intensity, and no other channel ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>What Schedule.Pass went by.</summary>
    enum Passed
    {
        /// <summary>An empty slot, or a cue that leaves the sky as it is.</summary>
        Nothing,
        /// <summary>A storm's tick 0.</summary>
        Began,
        Tick,
        /// <summary>A tick on the way to what a hold or a release asks for.</summary>
        Blend,
        /// <summary>The start of such a blend, in the storm overhead.</summary>
        Cut,
        /// <summary>The same in a new storm, which takes the place of any other.</summary>
        CutToNew,
        /// <summary>A storm's last tick.</summary>
        Ended
    }

    /// <summary>
    /// Draws one slot at a time: a moment at which a storm may begin. It looks at no cue before that is due, which
    /// is why one that a game gives at the last moment does the same as one that was always in the file.
    /// </summary>
    sealed class Schedule
    {
        /// <summary>A minute that is later than any that a tuning or a cue can reach.</summary>
        public const double Never = 1e12;

        public readonly World World;
        /// <summary>For each kind, the minute at which its cooldown ends.</summary>
        public readonly double[] CooledAt;
        /// <summary>Draws gaps and seeds.</summary>
        public Luck Luck;
        /// <summary>Of the storm overhead or, in a calm, of the next slot.</summary>
        public double SlotMinute;
        public int Seed;
        /// <summary>The kind that a cue gave the slot. Without one, it is picked when the slot falls.</summary>
        public KindRow CuedKind;
        public bool InStorm;
        /// <summary>The storm overhead or, in a calm, the one before.</summary>
        public LiveStorm Storm;
        /// <summary>The minute at which the longest calm cued so far ends, which for a held calm is Never.</summary>
        public double CalmUntil;
        /// <summary>That of the last storm that ended, unless the tuning has lost it.</summary>
        public KindRow LastKind;
        /// <summary>A cued storm that waits for the end of the storm overhead, or of a hold.</summary>
        public KindRow WaitingKind;
        public int WaitingSeed;
        /// <summary>Tells how far a copy that looks ahead has gone.</summary>
        public long SlotsDrawn;

        readonly Plan plan;
        int cuesTaken;

        public Schedule(World world)
        {
            World = world;
            plan = world.Plan;
            CooledAt = new double[plan.Kinds.Length];
        }

        public bool IsCalmHeld => CalmUntil == Never;
        /// <summary>When the storm's tick ahead falls, in minutes.</summary>
        public double TickMinute => plan.MinuteOfTick(Storm.OriginMinute, Storm.Walk.Tick);
        /// <summary>The first cue that it has not taken, or null.</summary>
        public CueRow CueToCome => cuesTaken < World.Cues.Count ? World.Cues[cuesTaken] : null;

        /// <summary>When the next thing happens, in seconds on the clock: a cue, a slot, or a storm's tick.</summary>
        public double NextTime
        {
            get
            {
                CueRow cue = CueThatIsNext();
                return cue != null ? cue.Seconds : InStorm ? Storm.TickTime : SlotMinute * 60;
            }
        }

        /// <summary>Goes to the world's first minute, before its first slot.</summary>
        public void Rewind()
        {
            Luck = new Luck(World.Seed, World.Place.luck == 0 ? Streams.Timeline : Streams.Places + World.Place.luck);
            for (int kind = 0; kind < CooledAt.Length; kind++) CooledAt[kind] = plan.FirstMinute;
            InStorm = false;
            CalmUntil = plan.FirstMinute;
            LastKind = WaitingKind = null;
            SlotsDrawn = cuesTaken = 0;
            DrawSlot(plan.FirstMinute, 0);
        }

        public void Copy(Schedule other)
        {
            Array.Copy(other.CooledAt, CooledAt, CooledAt.Length);
            Luck = other.Luck;
            SetSlot(other.SlotMinute, other.Seed, other.CuedKind);
            InStorm = other.InStorm;
            Storm = other.Storm;
            CalmUntil = other.CalmUntil;
            LastKind = other.LastKind;
            WaitingKind = other.WaitingKind;
            WaitingSeed = other.WaitingSeed;
            SlotsDrawn = other.SlotsDrawn;
            cuesTaken = other.cuesTaken;
        }

        /// <summary>In a calm, a cue no later than the slot. In a storm, one that cuts in by the tick ahead.</summary>
        public CueRow CueThatIsNext()
        {
            for (int index = cuesTaken; index < World.Cues.Count; index++)
            {
                CueRow cue = World.Cues[index];
                if (InStorm ? cue.Seconds > Storm.TickTime : cue.Minute > SlotMinute) return null;
                if (!InStorm || cue.CutsIn) return cue;
            }
            return null;
        }

        /// <summary>Passes what happens at NextTime.</summary>
        public Passed Pass()
        {
            CueRow cue = CueThatIsNext();
            return cue != null ? PassCue(cue) : InStorm ? PassTick() : PassSlot();
        }

        /// <summary>
        /// Takes the starts and calms that have fallen in a storm before a time, which would else wait for its next
        /// tick. The cues taken are then just those before that time, so a state need not say which they are.
        /// </summary>
        public void Settle(double seconds)
        {
            while (IsStartOrCalmNext && CueToCome.Seconds < seconds) TakeStartOrCalm();
        }

        /// <summary>Finds its place in cues that have changed, given the time that it last settled at.</summary>
        public void FindCues(double seconds) => cuesTaken = CueRow.CountBefore(World.Cues, seconds);

        /// <summary>Hears that some cues which it had taken are no longer in the list.</summary>
        public void ForgetCues(int count) => cuesTaken = Math.Max(0, cuesTaken - count);

        bool IsStartOrCalmNext => cuesTaken < World.Cues.Count && !World.Cues[cuesTaken].CutsIn;

        Passed PassSlot()
        {
            KindRow kind = CuedKind ?? PickKind();
            if (kind == null)
            {
                // At least a minute later, or time could stand still.
                DrawSlot(SlotMinute, 1);
                return Passed.Nothing;
            }
            BeginStorm(kind, SlotMinute, Seed);
            PassTick();
            return Passed.Began;
        }

        Passed PassTick()
        {
            while (IsStartOrCalmNext && CueToCome.Seconds <= Storm.TickTime) TakeStartOrCalm();
            if (Storm.IsOver)
            {
                EndStorm(TickMinute);
                BeginCalm(TickMinute);
                return Passed.Ended;
            }
            Passed passed = Storm.IsBlending ? Passed.Blend : Passed.Tick;
            Storm.Step();
            return passed;
        }

        Passed PassCue(CueRow cue)
        {
            if (cue.CutsIn) return PassHoldOrRelease(cue);
            TakeStartOrCalm();
            if (cue.Order == Order.Calm) SlotMinute = Math.Max(SlotMinute, cue.Minute + cue.Cue.minutes);
            if (cue.Order == Order.Calm || IsCalmHeld) return Passed.Nothing;
            GiveSlotToWaiting(cue.Minute);
            return PassSlot();
        }

        Passed PassHoldOrRelease(CueRow cue)
        {
            while (IsStartOrCalmNext) TakeStartOrCalm();
            cuesTaken++;
            if (CuedKind != null)
            {
                // A cued storm that was about to begin waits for the release.
                WaitingKind = CuedKind;
                WaitingSeed = Seed;
                CuedKind = null;
            }
            if (cue.Order == Order.HoldStorm) return Hold(cue);
            if (cue.Order == Order.HoldCalm) return Clear(cue, Never);
            bool isDirected = CalmUntil > cue.Minute || (InStorm && Storm.Guide == Guide.Steer);
            return isDirected ? Clear(cue, 0) : Passed.Nothing;
        }

        void TakeStartOrCalm()
        {
            CueRow cue = World.Cues[cuesTaken++];
            WaitingKind = cue.Kind;
            WaitingSeed = cue.Cue.seed;
            if (cue.Order == Order.Calm) CalmUntil = Math.Max(CalmUntil, cue.Minute + cue.Cue.minutes);
            if (InStorm) Storm.CutShort(plan);
        }

        Passed Hold(CueRow cue)
        {
            CalmUntil = 0;
            bool isNew = !InStorm || Storm.KnownKind != cue.Kind;
            if (isNew)
            {
                double intensity = InStorm ? Storm.IntensityAt(cue.Minute) : 0;
                EndStorm(cue.Minute);
                BeginStorm(cue.Kind, cue.Minute, new Luck((int)cue.Seconds, Streams.Hold).Seed());
                // It goes on from the strength of the storm that it replaces, or the sky would clear on the way.
                Storm.Walk.Intensity = intensity;
            }
            Storm.Steer(cue.Minute, cue.Cue.intensity, cue.Cue.blendSeconds);
            return isNew ? Passed.CutToNew : Passed.Cut;
        }

        // Clears the sky within the cue's blend, for a calm that lasts at least until a minute.
        Passed Clear(CueRow cue, double calmUntil)
        {
            CalmUntil = calmUntil;
            if (InStorm) Storm.Steer(cue.Minute, 0, cue.Cue.blendSeconds);
            else BeginCalm(cue.Minute + cue.Cue.blendSeconds / 60);
            return InStorm ? Passed.Cut : Passed.Nothing;
        }

        void BeginStorm(KindRow kind, double minute, int seed)
        {
            SetSlot(minute, seed, null);
            Storm = new LiveStorm(plan, kind, seed, minute);
            InStorm = true;
        }

        void EndStorm(double minute)
        {
            if (!InStorm) return;
            LastKind = Storm.KnownKind;
            if (LastKind != null) CooledAt[LastKind.Index] = minute + LastKind.cooldownMinutes;
            InStorm = false;
        }

        void BeginCalm(double minute)
        {
            DrawSlot(minute, 0);
            if (!IsCalmHeld) GiveSlotToWaiting(minute);
        }

        void GiveSlotToWaiting(double minute)
        {
            if (WaitingKind != null) SetSlot(minute, WaitingSeed, WaitingKind);
            WaitingKind = null;
        }

        void SetSlot(double minute, int seed, KindRow cuedKind)
        {
            SlotMinute = minute;
            Seed = seed;
            CuedKind = cuedKind;
        }

        void DrawSlot(double nowMinute, double leastGap)
        {
            double gap = Tick.Mix(plan.Values.timeline.minGapMinutes, plan.Values.timeline.maxGapMinutes, Luck.Unit());
            gap = Math.Max(gap * World.Almanac.SeasonAt(nowMinute).calm * World.Place.calm, leastGap);
            // The opening calm delays the gap, whereas a cued calm runs alongside it.
            double drawnMinute = Math.Max(nowMinute, plan.FirstMinute + plan.Values.schedule.openingCalmMinutes) + gap;
            SlotsDrawn++;
            SetSlot(Math.Max(drawnMinute, CalmUntil), Luck.Seed(), null);
        }

        KindRow PickKind()
        {
            SeasonRow season = World.Almanac.SeasonAt(SlotMinute);
            double total = 0, sum = 0;
            foreach (KindRow kind in plan.Kinds) total += Weight(kind, season);
            double picked = new Luck(Seed, Streams.Kind).Unit() * (total + plan.Values.schedule.fairWeight);
            foreach (KindRow kind in plan.Kinds)
                if ((sum += Weight(kind, season)) > picked) return kind;
            return null;
        }

        double Weight(KindRow kind, SeasonRow season)
        {
            bool isTooEarly = kind.earliestMinutes > 0 && SlotMinute < kind.earliestMinutes;
            if (isTooEarly || SlotMinute < CooledAt[kind.Index]) return 0;
            double byHour = kind.hours.Length == 0 ? 1 : Plan.Held(kind.hours, World.Almanac.HourAt(SlotMinute));
            double byLast = LastKind == null ? 1 : kind.FactorsAfter[LastKind.Index];
            return Plan.Weight(kind, season, World.Place) * byHour * byLast;
        }
    }
}
