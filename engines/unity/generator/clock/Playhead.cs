// ---- A place on the timeline, moving one tick or one second at a time ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>
    /// Stands between two ticks of a storm, or of the calm before a slot, and has every channel on both. Ticks and
    /// strikes are drawn in one order however time is cut into frames, which is why the frame rate can't matter.
    /// </summary>
    sealed class Playhead
    {
        public readonly Schedule Schedule;
        /// <summary>The tick behind, and the tick ahead.</summary>
        public Tick Before, After;
        /// <summary>The second that the calm's ticks count from. Fair weather and own channels move on them.</summary>
        public double CalmStart;
        /// <summary>The number of the calm's tick ahead. Once nothing moves, it is 0.</summary>
        public int CalmTick;
        /// <summary>It has one number for each whole second of the storm, whatever the weather.</summary>
        public Luck StrikeLuck;
        /// <summary>The last second whose luck has been drawn.</summary>
        public int Second;
        /// <summary>As of the last tick that was passed.</summary>
        public readonly States States;

        readonly World world;
        readonly Plan plan;
        readonly Tick spare;

        public Playhead(World world)
        {
            this.world = world;
            plan = world.Plan;
            Schedule = new Schedule(world);
            Before = new Tick(plan);
            After = new Tick(plan);
            spare = new Tick(plan);
            States = new States(world);
        }

        public bool InStorm => Schedule.InStorm;
        /// <summary>When the slot falls, in seconds on the clock.</summary>
        public double Start => Schedule.SlotMinute * 60;
        /// <summary>When the next thing happens: the tick ahead or, if sooner, a slot or a cue.</summary>
        public double NextTime => HasCalmTick ? Math.Min(CalmTickTime, Schedule.NextTime) : Schedule.NextTime;
        /// <summary>The kind whose gains the tick ahead has, if any.</summary>
        public KindRow KindAhead => InStorm ? Schedule.Storm.KnownKind : null;
        /// <summary>The same for the tick behind. A storm's tick 0 is the calm's, and has none.</summary>
        public KindRow KindBehind =>
            Schedule.Storm.Walk.Tick == 1 && Before.Levels[Slot.Intensity] == 0 ? null : KindAhead;

        Backdrop BackdropAhead => world.BackdropAt(KindAhead, Schedule.TickMinute);
        bool HasStates => plan.States.Length > 0;
        bool HasCalmTick => CalmTick > 0 && !InStorm;
        double CalmTickTime => CalmStart + CalmTick * plan.TickSeconds;
        // How much later than the storm's start its ticks count from. It is exactly 0 for one that nobody disturbs.
        double Lag => Schedule.Storm.OriginMinute * 60 - Start;

        /// <summary>Goes to the world's first tick, which with a lead is before time 0.</summary>
        public void Rewind()
        {
            Schedule.Rewind();
            After.BeginAt(world.CalmRowAt(plan.FirstMinute));
            States.BeginAt(After, plan.FirstMinute);
            StepInCalm(plan.FirstMinute * 60, 1);
        }

        public Playhead Copy(Playhead other)
        {
            Schedule.Copy(other.Schedule);
            Before.Copy(other.Before);
            After.Copy(other.After);
            CalmStart = other.CalmStart;
            CalmTick = other.CalmTick;
            StrikeLuck = other.StrikeLuck;
            Second = other.Second;
            if (HasStates) States.Copy(other.States);
            return this;
        }

        /// <summary>A storm's tick ahead or, in a calm, its first tick after a time, even if nothing moves.</summary>
        public double TickAfter(double seconds)
        {
            if (InStorm) return Schedule.Storm.TickTime;
            // The division may round either way, so the count starts from a tick that can't be too late.
            double tick = Math.Max(1, Math.Floor((seconds - CalmStart) / plan.TickSeconds));
            while (CalmStart + tick * plan.TickSeconds <= seconds) tick++;
            return CalmStart + tick * plan.TickSeconds;
        }

        /// <summary>The share of the way to the tick ahead that is left at a time.</summary>
        public double Ahead(double seconds)
        {
            if (InStorm) return Schedule.Storm.Ahead(seconds - Schedule.Storm.OriginMinute * 60);
            return CalmTick == 0 ? 0 : Plan.Clamp(CalmTick - (seconds - CalmStart) / plan.TickSeconds, 0, 1);
        }

        /// <summary>When the tick behind reads the drivers. A still calm reads them at any time.</summary>
        public double MinuteBehind(double seconds) => MinuteOfTick(-1, seconds);

        public double MinuteAhead(double seconds) => MinuteOfTick(0, seconds);

        /// <summary>Passes what happens at NextTime. A storm that ends leaves its surge to the tails, if any.</summary>
        public void Pass(Tails tails = null)
        {
            double seconds = Schedule.NextTime;
            if (HasCalmTick && CalmTickTime < seconds)
            {
                if (HasStates) States.Follow(After, MinuteAhead(seconds));
                StepInCalm(CalmStart, CalmTick + 1);
                return;
            }
            bool wasInStorm = InStorm, isTick = InStorm && Schedule.CueThatIsNext() == null;
            double ahead = isTick ? 0 : Ahead(seconds);
            if (isTick && HasStates) States.Follow(After, MinuteAhead(seconds));
            switch (Schedule.Pass())
            {
                case Passed.Began:
                    BeginStorm(ahead);
                    break;
                case Passed.Tick:
                    StepInStorm();
                    break;
                case Passed.Blend:
                    PassTickAhead();
                    FollowInBlend();
                    break;
                case Passed.Cut:
                    Before.Approach(After, ahead);
                    BeginBlend(seconds);
                    break;
                case Passed.CutToNew:
                    Before.Approach(After, ahead);
                    if (wasInStorm) tails?.Add(seconds, Before.Levels[Slot.Surge]);
                    Before.Levels[Slot.Surge] = Before.UnscaledSurge = 0;
                    BeginStrikes();
                    BeginBlend(seconds);
                    break;
                case Passed.Ended:
                    tails?.Add(seconds, After.Levels[Slot.Surge]);
                    StepInCalm(Schedule.TickMinute * 60, 1);
                    break;
            }
        }

        /// <summary>
        /// The states that are on at a time which is no later than NextTime. On a tick they are already that tick's, as
        /// its channels are. It passes that one with a spare playhead.
        /// </summary>
        public int StatesAt(double seconds, Playhead spareHead)
        {
            if (!HasStates || seconds < NextTime) return States.On;
            for (spareHead.Copy(this); spareHead.NextTime <= seconds;) spareHead.Pass();
            return spareHead.States.On;
        }

        /// <summary>Moves between the tick ahead and the calm's tick of a number.</summary>
        public void StepInCalm(double start, int tick)
        {
            PassTickAhead();
            After.FollowCalm(Before, world.BackdropAt(null, plan.MinuteOfTick(start / 60, tick)));
            // A tick that repeats the one before will be repeated for ever, so a long calm costs nothing more.
            bool isStill = !plan.Day.Moves && (plan.Own.Length == 0 || After.HasLevelsOf(Before));
            CalmStart = start;
            CalmTick = isStill && States.AreSettled(After) ? 0 : tick;
            if (tick == 1) Before.Becalm(world.BackdropAt(null, start / 60));
        }

        /// <summary>Whether a strike or an event could come by a time. Most frames hold no whole second.</summary>
        public bool CouldStrikeBy(double until) => (InStorm && Start + (Second + 1) <= until) || NextTime <= until;

        /// <summary>Moves to a later time, heedless of strikes. Storms that are passed whole draw none.</summary>
        public void SkipTo(double until, Tails tails)
        {
            while (NextTime < until)
            {
                if (InStorm && plan.Own.Length == 0 && !HasStates) Hurry(until);
                Pass(tails);
            }
            if (!InStorm) return;
            Schedule.Settle(until);
            if (Start + (Second + 1) > until) return;
            for (int last = LastSecondDue(until); Second < last; Second++) StrikeLuck.Word();
        }

        /// <summary>Draws up to the next strike that is past neither a time nor NextTime, if there is one.</summary>
        public bool DrawStrike(double until, out Strike strike)
        {
            strike = new Strike();
            double before = Before.Levels[Slot.Lightning], after = After.Levels[Slot.Lightning];
            for (int last = InStorm ? LastSecondDue(until) : 0; Second < last;)
            {
                Second++;
                if (StrikeLuck.Unit() >= Tick.Mix(after, before, Schedule.Storm.Ahead(Second - Lag)) / 60) continue;
                var landing = new Luck(Schedule.Seed, Streams.Landings + Second);
                strike = new Strike { Seconds = Start + Second, StormSeed = Schedule.Seed, StormSecond = Second };
                strike.X = landing.Unit();
                strike.Y = landing.Unit();
                return true;
            }
            return false;
        }

        // The offset counts from the tick ahead.
        double MinuteOfTick(int offset, double seconds)
        {
            if (InStorm) return plan.MinuteOfTick(Schedule.Storm.OriginMinute, Schedule.Storm.Walk.Tick + offset);
            return CalmTick == 0 ? seconds / 60 : plan.MinuteOfTick(CalmStart / 60, CalmTick + offset);
        }

        // The storm's last whole second that lies past neither a time nor the next thing that happens.
        int LastSecondDue(double until)
        {
            CueRow cue = Schedule.CueThatIsNext();
            if (cue != null) until = Math.Min(until, cue.Seconds);
            double tickSecond = Lag + Schedule.Storm.Walk.Tick * plan.TickSeconds;
            // The subtraction may round either way, so the count comes down from a second that can't be too early.
            int last = (int)Math.Floor(Math.Min(tickSecond, until - Start + 1));
            while (last > Second && Start + last > until) last--;
            return last;
        }

        // Passes those ticks that lie well before a time and any cue, and works out only what they leave behind.
        void Hurry(double until)
        {
            CueRow cue = Schedule.CueToCome;
            double lastTime = (cue == null ? until : Math.Min(until, cue.Seconds)) - 4 * plan.TickSeconds;
            Gains gains = world.GainsOf(Schedule.Storm.Walk.Kind);
            while (Schedule.Storm.Guide == Guide.Chance && !Schedule.Storm.IsOver && Schedule.Storm.TickTime < lastTime)
            {
                Schedule.Storm.Step();
                After.StepSurge(gains, Schedule.Storm.Walk.Intensity);
            }
        }

        // Every channel goes on from where it is, so that snow lies from one storm to the next.
        void BeginStorm(double ahead)
        {
            Before.Approach(After, ahead);
            Before.ForgetStorm();
            States.Follow(Before, Schedule.SlotMinute);
            BeginStrikes();
            After.Follow(Before, BackdropAhead, Schedule.Storm.Walk.Intensity);
        }

        // The instant of a hold counts as a tick. A game that holds on every frame reaches no other.
        void BeginBlend(double seconds)
        {
            States.Follow(Before, seconds / 60);
            FollowInBlend();
        }

        void BeginStrikes()
        {
            StrikeLuck = new Luck(Schedule.Seed, Streams.Strikes);
            Second = 0;
        }

        // Works out the channels for the step that the schedule's storm has just taken.
        void StepInStorm()
        {
            PassTickAhead();
            if (Schedule.Storm.LostKind != null) FollowInBlend();
            else After.Follow(Before, BackdropAhead, Schedule.Storm.Walk.Intensity);
        }

        // The same for a step that chance had no part in.
        void FollowInBlend()
        {
            double intensity = Schedule.Storm.Walk.Intensity, share = Math.Min(Schedule.Storm.Span, 1);
            if (Schedule.Storm.LostKind != null) After.FollowWithoutKind(Before, BackdropAhead, intensity);
            else After.FollowInBlend(Before, BackdropAhead, intensity, share, spare);
        }

        // The two ticks swap roles, so that neither is copied.
        void PassTickAhead()
        {
            Tick passed = After;
            After = Before;
            Before = passed;
        }
    }
}
