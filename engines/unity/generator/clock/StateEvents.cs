// ---- What a game reads of the tuning's states, and how a clock tells it of their switches ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>The states that a game believes to be on. They go by key, as the tuning may have changed.</summary>
    [Serializable]
    sealed class ToldStates
    {
        public string[] Keys = new string[States.Most];
        public int Count;

        public void Copy(ToldStates other)
        {
            Count = other.Count;
            for (int place = 0; place < Count; place++) Keys[place] = other.Keys[place];
        }

        /// <summary>
        /// Takes one step towards some of a plan's states, and gives the event for that. False if it is there. States
        /// end before others begin.
        /// </summary>
        public bool StepTowards(StateRow[] rows, int on, double seconds, out Clock.StateEvent step)
        {
            step = new Clock.StateEvent { Seconds = seconds, Change = Clock.Change.Ended };
            int believed = 0;
            for (int place = 0; place < Count; place++)
            {
                int index = rows.Length - 1;
                while (index >= 0 && rows[index].key != Keys[place]) index--;
                if (!States.Has(on, index))
                {
                    step.Key = RemoveAt(place);
                    return true;
                }
                believed |= 1 << index;
            }
            step.Change = Clock.Change.Began;
            for (int index = 0; index < rows.Length; index++)
            {
                if (!States.Has(on & ~believed, index)) continue;
                step.Key = Keys[Count++] = rows[index].key;
                return true;
            }
            // The same keys, but in the tuning's order, which they will end in however time was cut into frames.
            Count = 0;
            for (int index = 0; index < rows.Length; index++)
                if (States.Has(on, index)) Keys[Count++] = rows[index].key;
            return false;
        }

        string RemoveAt(int place)
        {
            string key = Keys[place];
            for (Count--; place < Count; place++) Keys[place] = Keys[place + 1];
            return key;
        }
    }
}

namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using Detail;

    public sealed partial class Clock
    {
        public struct StateEvent
        {
            public double Seconds;
            /// <summary>Began or Ended.</summary>
            public Change Change;
            public string Key;
        }

        /// <summary>
        /// Raised as a state switches, in order with the strikes and the storms' events. The first advance begins those
        /// that are on from the start, and every Began has its Ended, as a storm's does.
        /// </summary>
        public event Action<StateEvent> StateChanged;

        internal readonly ToldStates StatesTold = new ToldStates();

        /// <summary>The name of the weather: the key of the first state that is on. With none on it is empty.</summary>
        public string State
        {
            get
            {
                for (int on = StatesOn, index = 0; on != 0; on >>= 1, index++)
                    if ((on & 1) == 1) return World.Plan.States[index].key;
                return "";
            }
        }

        // Players are never in the middle of their frame when this is asked, so their playhead is spare.
        int StatesOn => now.Playhead.StatesAt(now.Seconds, playersHead);

        /// <summary>Whether the state of a key is on. It is false for a key that the tuning lacks.</summary>
        public bool IsState(string key) => Detail.States.Has(StatesOn, World.Plan.IndexOfState(key));

        /// <summary>A new list, with the key of each state that is on, in the tuning's order.</summary>
        public List<string> States()
        {
            var keys = new List<string>();
            foreach (StateRow row in World.Plan.States)
                if (IsState(row.key)) keys.Add(row.key);
            return keys;
        }

        // It stops if a handler has moved the clock since some move.
        void TellOfStates(int on, double seconds, long move)
        {
            if (on == 0 && StatesTold.Count == 0) return;
            StateEvent change;
            while (moves == move && StatesTold.StepTowards(World.Plan.States, on, seconds, out change))
                StateChanged?.Invoke(change);
        }
    }
}
