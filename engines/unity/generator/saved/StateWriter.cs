// ---- A moment as a state's text. Its parts go by key, so that another tuning can read it ----
namespace Stormbook.Detail
{
    using System;

    static class StateWriter
    {
        /// <summary>The word for each Guide.</summary>
        public static readonly string[] Guides = { "chance", "fade", "steer" };

        public static string Write(Moment moment)
        {
            var words = new WordWriter();
            Plan plan = moment.World.Plan;
            Playhead head = moment.Playhead;
            words.Number("time", moment.Seconds);
            words.Number("startHour", moment.World.Start.Hour);
            words.Key("startSeason", moment.World.Start.Season);
            words.Number("tickSeconds", plan.TickSeconds);
            words.Number("surgeKept", plan.SurgeKept);
            WriteSchedule(words, head.Schedule);
            if (head.InStorm)
            {
                WriteStorm(words, head.Schedule.Storm);
                words.Luck("strikeLuck", head.StrikeLuck);
                words.Whole("second", head.Second);
            }
            else
            {
                words.Key("kind", "");
                words.Whole("tick", head.CalmTick);
                words.Number("origin", head.CalmStart);
            }
            WriteTicks(words, plan, head);
            words.Whole("tails", moment.Tails.Count);
            for (int i = 0; i < moment.Tails.Count; i++)
            {
                words.Number("since", moment.Tails[i].Since);
                words.Number("metres", moment.Tails[i].Metres);
            }
            WriteStates(words, plan, head.States);
            return words.Finish();
        }

        static void WriteSchedule(WordWriter words, Schedule schedule)
        {
            words.Luck("luck", schedule.Luck);
            words.Number("slot", schedule.SlotMinute);
            words.Whole("seed", schedule.Seed);
            words.Key("cuedKind", schedule.CuedKind?.key);
            words.Key("waitingKind", schedule.WaitingKind?.key);
            words.Whole("waitingSeed", schedule.WaitingKind == null ? 0 : schedule.WaitingSeed);
            words.Number("calmUntil", schedule.CalmUntil);
            words.Key("lastKind", schedule.LastKind?.key);
            words.Whole("cooldowns", schedule.CooledAt.Length);
            foreach (KindRow kind in schedule.World.Plan.Kinds)
            {
                words.Key("of", kind.key);
                words.Number("until", schedule.CooledAt[kind.Index]);
            }
        }

        static void WriteStorm(WordWriter words, LiveStorm storm)
        {
            words.Key("kind", storm.KindKey);
            words.Key("stage", storm.StageKey);
            words.Whole("tick", storm.Walk.Tick);
            words.Number("span", storm.Span);
            words.Number("origin", storm.OriginMinute);
            words.Whole("died", storm.Walk.Died ? 1 : 0);
            words.Luck("walkLuck", storm.Walk.Luck);
            words.Key("guide", Guides[(int)storm.Guide]);
            if (storm.Guide == Guide.Chance) WriteCourse(words, storm.Walk);
            else words.Whole("ticksLeft", storm.TicksLeft);
            if (storm.Guide == Guide.Steer) words.Number("target", storm.Target);
        }

        // The tick on which its stage ends, or in death the one before, and the length of each stage still to come.
        static void WriteCourse(WordWriter words, Walk walk)
        {
            int last = walk.Kind.Death - 1, present = Math.Min(walk.StageIndex, last);
            words.Number("strength", walk.Strength);
            words.Whole("stageEnd", walk.StageEnds[present]);
            words.Whole("stages", last - present);
            for (int later = present + 1; later <= last; later++)
            {
                words.Key("of", walk.Kind.StageRows[later].key);
                words.Whole("ticks", walk.StageEnds[later] - walk.StageEnds[later - 1]);
            }
        }

        static void WriteStates(WordWriter words, Plan plan, States states)
        {
            words.Whole("states", plan.States.Length);
            for (int index = 0; index < plan.States.Length; index++)
            {
                words.Key("of", plan.States[index].key);
                words.Whole("on", States.Has(states.On, index) ? 1 : 0);
                words.Number("switched", states.SwitchedAt[index]);
            }
        }

        static void WriteTicks(WordWriter words, Plan plan, Playhead head)
        {
            foreach (Tick tick in new[] { head.Before, head.After })
            {
                words.Number("earlierIntensity", tick.EarlierIntensity);
                words.Number("unscaledSurge", tick.UnscaledSurge);
            }
            words.Whole("channels", plan.ChannelKeys.Count);
            for (int slot = 0; slot < plan.ChannelKeys.Count; slot++)
            {
                words.Key("of", plan.ChannelKeys[slot]);
                words.Number("behind", head.Before.Levels[slot]);
                words.Number("ahead", head.After.Levels[slot]);
            }
        }
    }
}
