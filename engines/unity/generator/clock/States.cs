// ---- Which states are on, and when each last switched ----
namespace Stormbook.Detail
{
    sealed class States
    {
        public const int Most = 16;

        /// <summary>A bit for each.</summary>
        public int On;
        /// <summary>The minute of each one's last switch.</summary>
        public readonly double[] SwitchedAt;

        readonly World world;
        readonly StateRow[] rows;

        public States(World world)
        {
            this.world = world;
            rows = world.Plan.States;
            SwitchedAt = new double[rows.Length];
        }

        /// <summary>No index of -1 has.</summary>
        public static bool Has(int bits, int index) => index >= 0 && (bits >> index & 1) == 1;

        /// <summary>On a first tick, which counts as no switch.</summary>
        public void BeginAt(Tick tick, double minute)
        {
            On = CalledFor(tick, minute);
            for (int index = 0; index < rows.Length; index++) SwitchedAt[index] = -Schedule.Never;
        }

        public void Copy(States other)
        {
            On = other.On;
            for (int index = 0; index < rows.Length; index++) SwitchedAt[index] = other.SwitchedAt[index];
        }

        public void Set(int index, bool isOn, double minute)
        {
            On = isOn ? On | 1 << index : On & ~(1 << index);
            SwitchedAt[index] = minute;
        }

        /// <summary>Switches those that a tick calls for, unless they must still hold.</summary>
        public void Follow(Tick tick, double minute)
        {
            for (int index = 0; index < rows.Length; index++)
            {
                bool isCalledFor = Holds(rows[index], tick, minute);
                if (isCalledFor != Has(On, index) && minute - SwitchedAt[index] >= rows[index].leastMinutes - 1e-9)
                    Set(index, isCalledFor, minute);
            }
        }

        /// <summary>Whether a calm's tick, repeated for ever with no driver moving, would switch none.</summary>
        public bool AreSettled(Tick tick) => On == CalledFor(tick, 0);

        int CalledFor(Tick tick, double minute)
        {
            int bits = 0;
            for (int index = 0; index < rows.Length; index++)
                if (Holds(rows[index], tick, minute)) bits |= 1 << index;
            return bits;
        }

        bool Holds(StateRow row, Tick tick, double minute)
        {
            for (int index = 0; index < row.Sources.Length; index++)
            {
                Source source = row.Sources[index];
                double value = source.IsDriver ? world.Drift.One(world.Place.DriverLevels, source.Index, minute)
                                               : tick.Levels[source.Index];
                if (!StateRow.Holds(row.where[index], value)) return false;
            }
            return true;
        }
    }
}
