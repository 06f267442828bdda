// ---- The schedule: when storms come, and of what kind ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>Kind is null for a calm.</summary>
    struct CueRow
    {
        public Tuning.Cue Cue;
        public KindRow Kind;
        public bool FromGame;
    }

    enum Passed
    {
        Calm,
        StormTick,
        Began,
        NewStage,
        Ended
    }

    /// <summary>
    /// Stands between two ticks of a storm, or of the calm before a slot. It passes one thing at a time, in the
    /// same order however time is cut into frames.
    /// </summary>
    sealed class Playhead
    {
        // All that changes but the arrays, so that one assignment copies it.
        struct State
        {
            public Luck Luck;
            public Walk Walk;
            public bool InStorm;
            public double StartMinute, CalmSince;
            public int Seed, NextCue, CalmTick;
            public KindRow CuedKind;
            // Whether a cue has fallen in this storm and, if the last was a start, its kind and seed.
            public bool HasCue;
            public KindRow Waiting;
            public int WaitingSeed;
            // The end of the longest calm cued so far. A cued storm doesn't cut it short.
            public double CalmUntil;
        }

        public readonly Tick Before, After;
        /// <summary>A forecast has no use for them.</summary>
        public bool KeepsChannels = true;

        readonly Plan plan;
        readonly PlaceRow place;
        readonly List<CueRow> cues;
        readonly double[] cooledAt, sums;
        State s;

        public Playhead(Plan plan, PlaceRow place, List<CueRow> cues)
        {
            this.plan = plan;
            this.place = place;
            this.cues = cues;
            Before = new Tick(plan);
            After = new Tick(plan);
            cooledAt = new double[plan.Kinds.Length];
            sums = new double[plan.Kinds.Length];
        }

        public bool InStorm => s.InStorm;
        /// <summary>Of the storm overhead or, in a calm, of the one before.</summary>
        public KindRow Kind => s.Walk.Kind;
        public StageRow Stage => s.Walk.Stage;
        /// <summary>Of the storm overhead, or of the slot to come.</summary>
        public int Seed => s.Seed;
        public double Start => s.StartMinute * 60;
        /// <summary>It is 0 in a calm in which nothing moves any more.</summary>
        public int TickAhead => s.InStorm ? s.Walk.Tick : s.CalmTick;

        double Origin => s.InStorm ? Start : s.CalmSince * 60;
        double TickTime => Origin + TickAhead * plan.TickSeconds;
        bool HasCueBeforeSlot => s.NextCue < cues.Count && cues[s.NextCue].Cue.minute <= s.StartMinute;
        double CueOrSlotTime => HasCueBeforeSlot ? cues[s.NextCue].Cue.minute * 60 : Start;
        bool IsTickNext => s.InStorm || (s.CalmTick > 0 && TickTime < CueOrSlotTime);

        /// <summary>When the next thing happens.</summary>
        public double NextTime => IsTickNext ? TickTime : CueOrSlotTime;

        public void Rewind(int worldSeed)
        {
            s = new State { Luck = new Luck(worldSeed, place.luck == 0 ? 1 : 10 + (uint)place.luck) };
            Array.Clear(cooledAt, 0, cooledAt.Length);
            DrawSlot(0, 0);
            Array.Copy(plan.Calm, After.Levels, plan.Calm.Length);
            StepInCalm(1);
        }

        public Playhead Copy(Playhead other)
        {
            s = other.s;
            Before.Copy(other.Before);
            After.Copy(other.After);
            Array.Copy(other.cooledAt, cooledAt, cooledAt.Length);
            return this;
        }

        /// <summary>A storm's tick ahead or, in a calm, the first of its ticks after a time, even if nothing
        /// moves.</summary>
        public double TickAfter(double seconds)
        {
            if (s.InStorm) return TickTime;
            double tick = Math.Max(1, Math.Floor((seconds - Origin) / plan.TickSeconds));
            while (Origin + tick * plan.TickSeconds <= seconds) tick++;
            return Origin + tick * plan.TickSeconds;
        }

        /// <summary>How much of a tick lies between a time, counted from the storm's or calm's start, and the tick
        /// ahead.</summary>
        public double Ahead(double since) => Plan.Clamp(TickAhead - since / plan.TickSeconds, 0, 1);
        public double AheadAt(double seconds) => Ahead(seconds - Origin);
        public double Blend(int slot, double ahead) => After.Levels[slot] +
                                                       (Before.Levels[slot] - After.Levels[slot]) * ahead;

        public Passed Pass()
        {
            if (s.InStorm) return PassInStorm();
            if (IsTickNext)
            {
                StepInCalm(s.CalmTick + 1);
                return Passed.Calm;
            }
            if (HasCueBeforeSlot)
            {
                Obey(TakeCue());
                if (s.CuedKind == null) return Passed.Calm;
            }
            KindRow kind = s.CuedKind ?? PickKind();
            if (kind == null) DrawSlot(s.StartMinute, 1);
            else Begin(kind);
            return kind == null ? Passed.Calm : Passed.Began;
        }

        void DrawSlot(double nowMinute, double leastGap)
        {
            double gap = plan.Values.timeline.minGapMinutes +
                         s.Luck.Unit() * (plan.Values.timeline.maxGapMinutes - plan.Values.timeline.minGapMinutes);
            gap = Math.Max(gap * plan.SeasonAt(nowMinute).calm * place.calm, leastGap);
            // The opening calm delays the gap, whereas a cued calm runs alongside it.
            s.StartMinute = Math.Max(Math.Max(nowMinute, plan.Values.schedule.openingCalmMinutes) + gap, s.CalmUntil);
            s.Seed = (int)(s.Luck.Word() >> 1);
            s.CuedKind = null;
        }

        // Returns its minute.
        double TakeCue()
        {
            CueRow row = cues[s.NextCue++];
            s.HasCue = true;
            s.Waiting = row.Kind;
            s.WaitingSeed = row.Cue.seed;
            if (row.Kind == null) s.CalmUntil = Math.Max(s.CalmUntil, row.Cue.minute + row.Cue.minutes);
            return row.Cue.minute;
        }

        // Moves the slot for the start or the calm that waits.
        void Obey(double minute)
        {
            s.StartMinute = s.Waiting != null ? minute : Math.Max(s.StartMinute, s.CalmUntil);
            if (s.Waiting != null)
            {
                s.Seed = s.WaitingSeed;
                s.CuedKind = s.Waiting;
            }
            s.Waiting = null;
            s.HasCue = false;
        }

        KindRow PickKind()
        {
            SeasonRow season = plan.SeasonAt(s.StartMinute);
            double total = 0;
            for (int i = 0; i < sums.Length; i++)
            {
                bool mayCome = s.StartMinute >= plan.Kinds[i].earliestMinutes && s.StartMinute >= cooledAt[i];
                sums[i] = total += mayCome ? plan.Kinds[i].weight * season.Factors[i] * place.Factors[i] : 0;
            }
            double picked = new Luck(s.Seed, 4).Unit() * total;
            for (int i = 0; i < sums.Length; i++)
                if (sums[i] > picked) return plan.Kinds[i];
            return null;
        }

        // Own channels go on from where they are, so that snow lies from one storm to the next.
        void Begin(KindRow kind)
        {
            double ahead = AheadAt(Start);
            for (int slot = Slot.FirstOwn; slot < After.Levels.Length; slot++) After.Levels[slot] = Blend(slot, ahead);
            After.Becalm();
            s.Walk = new Walk(kind, s.Seed);
            s.InStorm = true;
            PassInStorm();
        }

        Passed PassInStorm()
        {
            while (s.NextCue < cues.Count && cues[s.NextCue].Cue.minute * 60 <= TickTime) TakeCue();
            if (s.Walk.IsOver)
            {
                s.InStorm = false;
                s.CalmSince = s.StartMinute + s.Walk.Tick * plan.Minutes;
                for (int i = 0; i < cooledAt.Length; i++)
                    if (plan.Kinds[i] == Kind) cooledAt[i] = s.CalmSince + Kind.cooldownMinutes;
                DrawSlot(s.CalmSince, 0);
                Obey(s.CalmSince);
                StepInCalm(1);
                return Passed.Ended;
            }
            int stageBefore = s.Walk.StageIndex;
            if (s.HasCue) s.Walk.Fade(plan.Values.schedule.fadeTicks);
            else s.Walk.Step();
            if (KeepsChannels)
            {
                Before.Copy(After);
                After.Follow(Before, Kind, s.Walk.Intensity);
            }
            return s.Walk.StageIndex == stageBefore ? Passed.StormTick : Passed.NewStage;
        }

        // A tick that repeats the one before will be repeated for ever, so a long calm costs nothing more.
        void StepInCalm(int tick)
        {
            s.CalmTick = 0;
            if (!KeepsChannels) return;
            Before.Copy(After);
            After.FollowCalm(Before);
            for (int slot = 0; plan.Own.Count > 0 && slot < After.Levels.Length; slot++)
                if (After.Levels[slot] != Before.Levels[slot]) s.CalmTick = tick;
            Before.Becalm();
        }
    }

    /// <summary>The surge that past storms have left. Each one's decays on its own ticks.</summary>
    sealed class Tails
    {
        struct Tail
        {
            public double Since, Metres;
        }

        readonly Plan plan;
        readonly Tail[] tails = new Tail[128];
        int count;

        public Tails(Plan plan)
        {
            this.plan = plan;
        }

        public void Clear() => count = 0;

        public double At(double seconds)
        {
            double sum = 0;
            for (int i = 0; i < count; i++) sum += Drained(tails[i], seconds);
            return sum;
        }

        public void Add(double since, double metres)
        {
            while (count == tails.Length || (count > 0 && Drained(tails[0], since) == 0))
            {
                // All tails decay at one rate, so when space runs out the oldest can ride on the next.
                if (Drained(tails[0], since) > 0) tails[1].Metres += Drained(tails[0], tails[1].Since);
                Array.Copy(tails, 1, tails, 0, --count);
            }
            tails[count++] = new Tail { Since = since, Metres = metres };
        }

        double Drained(Tail tail, double seconds)
        {
            double ticks = Math.Max(0, (seconds - tail.Since) / plan.TickSeconds), share = 1, square = plan.SurgeKept;
            for (int power = (int)ticks; power > 0; power >>= 1, square *= square)
                if ((power & 1) == 1) share *= square;
            double metres = tail.Metres * share;
            return metres < 1e-12 ? 0 : metres + (metres * plan.SurgeKept - metres) * (ticks - Math.Floor(ticks));
        }
    }
}
