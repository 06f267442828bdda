// ---- A state's text as a moment of a plan, which may not be the plan that wrote it ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>It has no separate way for a changed tuning. Each step keeps every bit of an unchanged part.</summary>
    sealed class StateReader
    {
        public const int MostChannels = 24;
        // Beyond what any tuning reaches, and small enough that no formula overflows.
        const double MostLevel = 1e30;
        const int MostTick = 1000000000, MostKinds = 16;
        // Far more seconds than any rounding. Times that disagree by more would make a load replay the world.
        const double Slack = 1;
        const double Never = Schedule.Never, EarliestMinute = -10000;

        WordReader words;
        World world;
        Plan plan;
        Playhead head;
        List<string> dropped;
        double seconds;
        // The tick and the sea of the plan that wrote it.
        Drain old;

        /// <summary>The start that a state has, with which its world must be made.</summary>
        public static Start StartOf(string text)
        {
            var words = new WordReader(text);
            ReadTime(words);
            return ReadStart(words);
        }

        public static Moment Read(World world, string text, List<string> dropped)
        {
            var moment = new Moment(world);
            var words = new WordReader(text);
            var state = new StateReader { words = words, world = world, plan = world.Plan, dropped = dropped };
            state.head = moment.Playhead;
            state.head.Rewind();
            moment.Seconds = state.seconds = ReadTime(words);
            string season = ReadStart(words).Season;
            if (season != "" && world.Plan.FindSeason(season) == null) dropped.Add(Sentences.DroppedSeason(season));
            state.old.TickSeconds = words.Number("tickSeconds", 1, 600);
            state.old.Kept = words.Number("surgeKept", 0, 1);
            state.ReadSchedule(moment.Playhead.Schedule);
            string kind = words.KeyIfAny("kind");
            if (kind == null) state.ReadCalm();
            else state.ReadStorm(kind, ref moment.Playhead.Schedule.Storm);
            state.ReadTicks();
            state.ReadTails(moment.Tails);
            if (kind == null) state.BringCalmUpToDate();
            else state.BringStormUpToDate(ref moment.Playhead.Schedule.Storm);
            state.ReadStates();
            words.Finish();
            if (kind == null && moment.Playhead.CalmTick == 0) state.WakeStillCalm();
            return moment;
        }

        static double ReadTime(WordReader words) => words.Number("time", 0, Clock.MaxSeconds);

        static Start ReadStart(WordReader words) =>
            new Start(words.Number("startHour", Start.TuningsHour, 24), words.KeyIfAny("startSeason"));

        void ReadSchedule(Schedule schedule)
        {
            schedule.Luck = words.Luck("luck");
            schedule.SlotMinute = words.Number("slot", EarliestMinute, Never);
            schedule.Seed = words.Whole("seed", 0, int.MaxValue);
            schedule.CuedKind = ReadKindOfStart("cuedKind");
            schedule.WaitingKind = ReadKindOfStart("waitingKind");
            schedule.WaitingSeed = words.Whole("waitingSeed", 0, int.MaxValue);
            schedule.CalmUntil = words.Number("calmUntil", EarliestMinute, Never);
            schedule.LastKind = plan.FindKind(words.KeyIfAny("lastKind"));
            for (int left = words.Whole("cooldowns", 0, MostKinds); left > 0; left--)
            {
                KindRow kind = plan.FindKind(words.Key("of"));
                double until = words.Number("until", EarliestMinute, Never);
                if (kind != null) schedule.CooledAt[kind.Index] = until;
            }
        }

        // The kind of a cued storm that has yet to begin, if there is one and the plan has that kind.
        KindRow ReadKindOfStart(string field)
        {
            string key = words.KeyIfAny(field);
            KindRow kind = key == null ? null : plan.FindKind(key);
            if (key != null && kind == null) dropped.Add(Sentences.DroppedCue(seconds / 60, key));
            return kind;
        }

        void ReadCalm()
        {
            WordReader.Require(head.Start >= seconds - Slack, "slot");
            head.CalmTick = words.Whole("tick", 0, MostTick);
            double start = words.Number("origin", -Never, seconds + Slack);
            WordReader.Require(head.CalmTick == 0 || IsTickAhead(start, head.CalmTick, 1), "origin");
            head.CalmStart = Retimed(start, 1);
        }

        void ReadStorm(string key, ref LiveStorm storm)
        {
            double age = seconds - head.Start;
            WordReader.Require(age >= -Slack, "slot");
            KindRow found = plan.FindKind(key), kind = found ?? plan.Kinds[0];
            head.Schedule.InStorm = true;
            storm = new LiveStorm(plan, kind, head.Schedule.Seed, 0) { LostKind = found == null ? key : null };
            string stageKey = words.Key("stage");
            int stage = found == null ? -1 : Array.FindIndex(kind.StageRows, row => Keys.Same(row.key, stageKey));
            storm.Walk.StageIndex = stage < 0 ? kind.Death : stage;
            storm.Walk.Tick = words.Whole("tick", 1, MostTick);
            storm.Span = words.Number("span", 1e-6, 2.001);
            double originMinute = words.Number("origin", -Never, Never);
            WordReader.Require(IsTickAhead(originMinute * 60, storm.Walk.Tick, storm.Span), "origin");
            storm.OriginMinute = Retimed(originMinute, 60);
            storm.Walk.Died = words.Whole("died", 0, 1) == 1;
            storm.Walk.Luck = words.Luck("walkLuck");
            ReadGuide(stageKey, ref storm);

            if (storm.IsHeld && found == null)
            {
                dropped.Add(Sentences.DroppedCue(seconds / 60, key));
                storm.Guide = Guide.Chance;
            }
            if (storm.Guide == Guide.Steer) storm.Walk.StageIndex = storm.SteeredStage;
            else if (stage < 0)
            {
                storm.LostStage = stageKey;
                storm.CutShort(plan);
            }
            head.StrikeLuck = words.Luck("strikeLuck");
            head.Second = words.Whole("second", (int)(age - 2 * Slack), (int)(age + Slack));
        }

        void ReadGuide(string stageKey, ref LiveStorm storm)
        {
            int guide = Array.IndexOf(StateWriter.Guides, words.Key("guide"));
            WordReader.Require(guide >= 0, "guide");
            storm.Guide = (Guide)guide;
            if (storm.Guide == Guide.Chance) ReadCourse(stageKey, ref storm.Walk);
            else if (storm.Guide == Guide.Fade)
                storm.TicksLeft = words.Whole("ticksLeft", storm.Walk.Died ? 0 : 1, Walk.MaxTicks);
            else
            {
                storm.TicksLeft = words.Whole("ticksLeft", 0, (int)CueRow.MaxBlendSeconds);
                storm.Target = words.Number("target", 0, CueRow.MaxHeld);
            }
        }

        // The storm keeps the lengths that it has drawn. A stage that is new to it has what its seed would draw.
        void ReadCourse(string stageKey, ref Walk walk)
        {
            WordReader.Require(walk.Tick <= Walk.MaxTicks, "tick");
            walk.Strength = words.Number("strength", 0, 2);
            bool isDying = Plan.StageOf(stageKey) == Stage.Death;
            int end = words.Whole("stageEnd", 0, walk.Tick + (isDying ? 0 : Walk.MaxTicks));
            var lengths = new Dictionary<string, int>(Keys.Comparer);
            for (int left = words.Whole("stages", 0, StageEnds.Most); left > 0; left--)
                lengths[words.Key("of")] = words.Whole("ticks", 0, Walk.MaxTicks);
            StageEnds drawn = walk.StageEnds;
            for (int index = 0; index < walk.Kind.Death; index++)
            {
                string key = walk.Kind.StageRows[index].key;
                if (index > walk.StageIndex)
                    end += lengths.ContainsKey(key) ? lengths[key] : drawn[index] - drawn[index - 1];
                walk.StageEnds[index] = end;
            }
        }

        // A channel that the state lacks has its calm value.
        void ReadTicks()
        {
            Tick[] ticks = { head.Before, head.After };
            double[] calmRow = world.CalmRowAt(seconds / 60);
            foreach (Tick tick in ticks)
            {
                tick.BeginAt(calmRow);
                tick.EarlierIntensity = words.Number("earlierIntensity", -MostLevel, MostLevel);
                tick.UnscaledSurge = words.Number("unscaledSurge", -MostLevel, MostLevel);
            }
            for (int left = words.Whole("channels", 0, MostChannels); left > 0; left--)
            {
                int slot = plan.SlotOf(words.Key("of"));
                double least = slot == Slot.Intensity ? 0 : -MostLevel;
                double behind = words.Number("behind", least, MostLevel);
                double ahead = words.Number("ahead", least, MostLevel);
                if (slot < 0) continue;
                head.Before.Levels[slot] = InRange(slot, behind);
                head.After.Levels[slot] = InRange(slot, ahead);
            }
            foreach (Tick tick in ticks) tick.Expose();
        }

        // A level between two ticks may be a rounding out of its range, and must keep that bit.
        double InRange(int slot, double level)
        {
            if (slot < Slot.FirstOwn) return level;
            double clamped = plan.OwnAt(slot).Clamped(level);
            return Math.Abs(clamped - level) > 1e-6 ? clamped : level;
        }

        // If the sea now drains at another rate, all that is left of past surges starts from here as one.
        void ReadTails(Tails tails)
        {
            var saved = new Tails(old);
            for (int left = words.Whole("tails", 0, Tails.Most); left > 0; left--)
            {
                double since = words.Number("since", EarliestMinute * 60, seconds + Slack);
                double metres = words.Number("metres", -MostLevel, MostLevel);
                saved.Append(new Tail(since, Array.IndexOf(plan.Values.off, "surge") < 0 ? metres : 0));
            }
            if (old.TickSeconds == plan.TickSeconds && old.Kept == plan.SurgeKept) tails.Copy(saved);
            else tails.Append(new Tail(seconds, saved.At(seconds)));
        }

        // One that the save lacks is on if its conditions hold now, as on a world's first tick.
        void ReadStates()
        {
            var present = new Tick(plan);
            present.Copy(head.Before);
            present.Approach(head.After, head.Ahead(seconds));
            head.States.BeginAt(present, seconds / 60);
            for (int left = words.Whole("states", 0, States.Most); left > 0; left--)
            {
                int index = plan.IndexOfState(words.Key("of"));
                bool isOn = words.Whole("on", 0, 1) == 1;
                double switchedAt = words.Number("switched", -Never, seconds / 60 + Slack);
                if (index >= 0) head.States.Set(index, isOn, switchedAt);
            }
        }

        // Whether the state's time lies in the span before a tick that is counted from some second.
        bool IsTickAhead(double origin, int tick, double span)
        {
            double wait = origin + tick * old.TickSeconds - seconds;
            return wait >= -Slack && wait <= span * old.TickSeconds + Slack;
        }

        // Moves the origin of some ticks, given in units of some seconds, so that with the plan's length of tick the
        // present is as far between the same two.
        double Retimed(double origin, double unit)
        {
            if (old.TickSeconds == plan.TickSeconds) return origin;
            double ticksGone = (seconds - origin * unit) / old.TickSeconds;
            return (seconds - ticksGone * plan.TickSeconds) / unit;
        }

        // These two work out again every channel that has no memory, so that new curves show at once. The tick behind
        // is left alone if it is the first of its storm, calm or blend, as that one was handed down.
        void BringStormUpToDate(ref LiveStorm storm)
        {
            storm.IntensityBehind = head.Before.Levels[Slot.Intensity];
            storm.Walk.Intensity = head.After.Levels[Slot.Intensity];
            if (storm.LostKind != null) return;
            head.After.Rework(world.BackdropAt(storm.Walk.Kind, head.MinuteAhead(seconds)));
            if (storm.Walk.Tick > 1) head.Before.Rework(world.BackdropAt(storm.Walk.Kind, head.MinuteBehind(seconds)));
        }

        void BringCalmUpToDate()
        {
            Backdrop backdrop = world.BackdropAt(null, head.MinuteBehind(seconds));
            head.Before.Becalm(backdrop);
            if (head.CalmTick != 1) head.Before.ReworkOwn(backdrop);

            backdrop = world.BackdropAt(null, head.MinuteAhead(seconds));
            head.After.Becalm(backdrop);
            head.After.ReworkOwn(backdrop);
        }

        // Has a calm that was still tick again, from now, if the plan has something that would move in it.
        void WakeStillCalm()
        {
            var next = new Tick(plan);
            next.FollowCalm(head.After, world.BackdropAt(null, seconds / 60));
            if (plan.Day.Moves || !next.HasLevelsOf(head.After) || !head.States.AreSettled(head.After))
                head.StepInCalm(seconds, 1);
        }
    }
}
