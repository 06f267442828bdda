// ---- The levels that a game has given to drivers, and what it reads because of them ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>They go by key, so that they outlast a tuning which lacks the driver.</summary>
    [Serializable]
    sealed class GameLevels
    {
        const double Most = 1e6;

        // There is room to spare, so that setting a level allocates nothing.
        public string[] Keys = new string[DayRows.MostOwn];
        public double[] Levels = new double[DayRows.MostOwn];
        public int Count;

        public static bool Allows(double level) => Math.Abs(level) <= Most;

        public static ArgumentException Refusal(string key, double level) => new ArgumentException(
            FormattableString.Invariant($"The level of \"{key}\" must be from {-Most} to {Most}, not {level}."));

        public bool Has(string key) => IndexOf(key) < Count;

        /// <summary>Says whether that is a change.</summary>
        public bool Set(string key, double level)
        {
            int index = IndexOf(key);
            if (index < Count && Levels[index] == level) return false;
            if (index == Keys.Length)
            {
                Array.Resize(ref Keys, 2 * index);
                Array.Resize(ref Levels, 2 * index);
            }
            if (index == Count) Keys[Count++] = key;
            Levels[index] = level;
            return true;
        }

        /// <summary>Says whether there was one to clear.</summary>
        public bool Clear(string key)
        {
            int index = IndexOf(key);
            if (index == Count) return false;
            Count--;
            Keys[index] = Keys[Count];
            Levels[index] = Levels[Count];
            return true;
        }

        public void Copy(GameLevels other)
        {
            if (other == this) return;
            Count = 0;
            for (int index = 0; index < other.Count; index++) Set(other.Keys[index], other.Levels[index]);
        }

        // It is Count for a key that has no level.
        int IndexOf(string key)
        {
            int index = 0;
            while (index < Count && !Detail.Keys.Same(Keys[index], key)) index++;
            return index;
        }
    }

    /// <summary>One world as a game reads it at its own levels. Nothing saved or to come depends on it.</summary>
    sealed class GameView
    {
        /// <summary>Each driver's level: the game's, or else the place's.</summary>
        public readonly double[] DriverLevels;
        /// <summary>The channels on the tick behind and on the tick ahead, as Rework left them.</summary>
        public readonly double[] Before, After;

        readonly World world;
        readonly Backdrop backdrop;
        // A bit for each driver whose level is not the place's.
        int changed;

        public GameView(World world)
        {
            this.world = world;
            DriverLevels = new double[world.Plan.Day.Keys.Count];
            Before = new double[world.Plan.ChannelKeys.Count];
            After = new double[Before.Length];
            backdrop = new Backdrop(world.Plan);
        }

        /// <summary>Whether any channel is read otherwise than the clock has it.</summary>
        public bool Differs { get; private set; }

        public void Take(GameLevels game)
        {
            double[] places = world.Place.DriverLevels;
            Array.Copy(places, DriverLevels, places.Length);
            changed = 0;
            for (int given = 0; given < game.Count; given++)
            {
                int index = world.Plan.Day.IndexOf(game.Keys[given]);
                if (index < 0 || game.Levels[given] == places[index]) continue;
                DriverLevels[index] = game.Levels[given];
                changed |= 1 << index;
            }
            Differs = false;
            foreach (OwnRow row in world.Plan.Own) Differs |= IsChanged(row);
        }

        /// <summary>Works out again, on the two ticks around a time, the channels that follow those levels.</summary>
        public void Rework(Playhead head, double seconds)
        {
            Rework(head.Before, head.KindBehind, head.MinuteBehind(seconds), Before);
            Rework(head.After, head.KindAhead, head.MinuteAhead(seconds), After);
        }

        bool IsChanged(OwnRow row) => (row.FollowsDrivers & changed) != 0;

        void Rework(Tick tick, KindRow kind, double minute, double[] levels)
        {
            backdrop.Gains = world.GainsOf(kind);
            world.Drift.All(DriverLevels, minute, backdrop.Drivers);
            backdrop.FollowDrivers(needsCalmRow: false);
            Array.Copy(tick.Levels, levels, levels.Length);
            foreach (OwnRow row in world.Plan.Own)
                if (IsChanged(row)) levels[row.Slot] = backdrop.OwnValue(row, levels, levels);
        }
    }
}
