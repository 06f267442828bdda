// ---- How a clock tells a game of strikes and storms ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>The storm that a game believes to be overhead. In a calm it has no kind.</summary>
    [Serializable]
    struct Told
    {
        public string Kind, StageKey;
        public int Seed;

        public bool IsStorm => !string.IsNullOrEmpty(Kind);

        /// <summary>What is true where a schedule stands.</summary>
        public static Told Of(Schedule schedule)
        {
            if (!schedule.InStorm) return new Told();
            return new Told { Kind = schedule.Storm.KindKey, StageKey = schedule.Storm.StageKey, Seed = schedule.Seed };
        }

        public bool IsOfSameStorm(Told other) => IsStorm ? Kind == other.Kind && Seed == other.Seed : !other.IsStorm;

        /// <summary>Takes the stage of a schedule's storm without an event, if it believes in that storm.</summary>
        public void CatchUpWithStage(Schedule schedule)
        {
            if (IsOfSameStorm(Of(schedule))) this = Of(schedule);
        }

        /// <summary>Takes one step towards the truth, and gives the event for that. False if it is there.</summary>
        public bool StepTowards(Told truth, double seconds, out Clock.Event step)
        {
            step = new Clock.Event { Seconds = seconds };
            bool isSame = IsOfSameStorm(truth);
            if (isSame && (!IsStorm || StageKey == truth.StageKey)) return false;
            step.Change = isSame ? Clock.Change.NewStage : IsStorm ? Clock.Change.Ended : Clock.Change.Began;
            Told about = step.Change == Clock.Change.Ended ? this : truth;
            step.Kind = about.Kind;
            step.StageKey = about.StageKey;
            step.StormSeed = about.Seed;
            this = step.Change == Clock.Change.Ended ? new Told() : truth;
            return true;
        }
    }
}

namespace Stormbook
{
    using System;
    using Detail;

    public sealed partial class Clock
    {
        public enum Change
        {
            Began,
            NewStage,
            Ended
        }

        public struct Event
        {
            public double Seconds;
            public Change Change;
            public int StormSeed;
            public string Kind, StageKey;
        }

        /// <summary>Raised for each strike of an advance: after the time before it, and up to the new one.</summary>
        public event Action<Strike> Struck;
        /// <summary>
        /// Raised in order with the strikes. Every Began has its Ended: after a jump, a load, a sync or a retune, the
        /// next advance begins with those that make what was last told true again. A sync also tells a new stage.
        /// </summary>
        public event Action<Event> StormChanged;

        internal Told Told;
        /// <summary>Since the last advance. A stage that a host brings is news, and one jumped to is not.</summary>
        internal bool HasSynced;

        // Whether what was told may be untrue of the present.
        bool mayOweEvents;
        // Counts every change of time or state. If a handler makes one, the rest of the old frame is no longer true.
        long moves;

        /// <summary>Tells what a jump, a sync or the like has left untold, and lets no time pass.</summary>
        internal void TellWhatIsOwed()
        {
            if (mayOweEvents) LiveUntil(Seconds, isSkip: false);
        }

        /// <summary>Ends the storm and the states that were told of. The next advance begins them again.</summary>
        internal void LeavePlay()
        {
            long move = moves;
            mayOweEvents = true;
            Event change;
            if (Told.StepTowards(new Told(), now.Seconds, out change)) StormChanged?.Invoke(change);
            TellOfStates(0, now.Seconds, move);
        }

        /// <summary>
        /// Goes through a frame again from where a playhead stands, so that no list is needed however long it was.
        /// False if a handler has moved the clock.
        /// </summary>
        bool Tell(Playhead head, double seconds, bool withStrikes)
        {
            long move = moves;
            double until = now.Seconds, instant = seconds;
            for (; ; head.Pass())
            {
                Event change;
                Strike strike;
                while (moves == move && Told.StepTowards(Told.Of(head.Schedule), seconds, out change))
                    StormChanged?.Invoke(change);
                seconds = head.NextTime;
                // States are told of once all that happens at an instant has been passed.
                if (seconds > instant)
                {
                    TellOfStates(head.States.On, instant, move);
                    instant = seconds;
                }
                while (moves == move && withStrikes && head.DrawStrike(until, out strike)) Struck?.Invoke(strike);
                if (moves != move) return false;
                if (seconds >= until) break;
            }
            if (seconds == until) TellOfStates(head.StatesAt(until, playersHead), until, move);
            return moves == move;
        }
    }
}
