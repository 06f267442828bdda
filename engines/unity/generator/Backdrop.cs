// ---- What a tick is worked out from, besides its intensity and the tick before it ----
namespace Stormbook.Detail
{
    /// <summary>How much of each channel a kind's storms have in a place. A channel that is off has none.</summary>
    sealed class Gains
    {
        public readonly double[] BySlot;
        /// <summary>Whether that of any own channel isn't 1.</summary>
        public readonly bool ScalesOwn;

        public Gains(Plan plan, Tuning.Gain[] ofKind, Tuning.Gain[] ofPlace)
        {
            BySlot = plan.ChannelKeys.ConvertAll(key => 1.0).ToArray();
            foreach (Tuning.Gain each in ofKind) BySlot[plan.SlotOf(each.key)] = each.gain;
            foreach (Tuning.Gain each in ofPlace) BySlot[plan.SlotOf(each.key)] *= each.gain;
            foreach (string key in plan.Values.off) BySlot[plan.SlotOf(key)] = 0;
            for (int slot = Slot.FirstOwn; slot < BySlot.Length; slot++) ScalesOwn |= BySlot[slot] != 1;
        }
    }

    /// <summary>
    /// The gains of one tick, its drivers, and all that follows from those. It changes in place, so that a frame needs
    /// no new one.
    /// </summary>
    sealed class Backdrop
    {
        public readonly double[] Drivers;
        /// <summary>Every channel with no storm, and nothing built up.</summary>
        public readonly double[] CalmRow;
        /// <summary>Those of the storm's kind and place, or null in a calm.</summary>
        public Gains Gains;

        readonly Plan plan;
        readonly FairRow[] fairRows;
        // The sum of each of those rows, and each own channel's input in the calm row, which only a gain reads.
        readonly double[] fairSums, calmInputs;

        public Backdrop(Plan plan)
        {
            this.plan = plan;
            Drivers = new double[plan.Day.Keys.Count];
            CalmRow = new double[plan.ChannelKeys.Count];
            fairRows = plan.Day.Fair;
            fairSums = new double[fairRows.Length];
            calmInputs = new double[CalmRow.Length];
        }

        /// <summary>That of every tick of a storm alone, whose drivers stand still.</summary>
        public static Backdrop Alone(Plan plan, KindRow kind)
        {
            var backdrop = new Backdrop(plan) { Gains = plan.NoPlace.KindGains[kind.Index] };
            plan.NoPlace.DriverLevels.CopyTo(backdrop.Drivers, 0);
            backdrop.Drivers[DayRows.Hour] = kind.typicalHour;
            backdrop.Drivers[DayRows.Year] = kind.typicalYear;
            backdrop.FollowDrivers(needsCalmRow: true);
            return backdrop;
        }

        /// <summary>Works out the fair weather, and the calm row if that is asked for or the gains read it.</summary>
        public void FollowDrivers(bool needsCalmRow)
        {
            for (int row = 0; row < fairRows.Length; row++) fairSums[row] = Sum(fairRows[row].Terms, null, null);
            if (!needsCalmRow && (Gains == null || !Gains.ScalesOwn)) return;
            CalmTheAir(CalmRow);
            foreach (OwnRow row in plan.Own)
            {
                calmInputs[row.Slot] = Sum(row.TermRows, CalmRow, CalmRow);
                CalmRow[row.Slot] = row.Clamped(row.Stores ? 0 : calmInputs[row.Slot]);
            }
        }

        /// <summary>Sets intensity and the seven as they are with no storm.</summary>
        public void CalmTheAir(double[] levels)
        {
            for (int slot = 0; slot < Slot.FirstOwn; slot++) levels[slot] = plan.StillAir[slot];
            AddFairWeather(levels);
        }

        /// <summary>Gives the seven their gains and then their fair weather. Neither reaches another channel.</summary>
        public void FinishTheAir(double[] levels)
        {
            for (int slot = Slot.Sky; slot < Slot.FirstOwn; slot++)
                levels[slot] = plan.Scaled(Gains, slot, levels[slot]);
            AddFairWeather(levels);
        }

        /// <summary>An own channel's value on a tick, given the channels before it and the tick before.</summary>
        public double OwnValue(OwnRow row, double[] now, double[] before)
        {
            double was = before[row.Slot], value = Sum(row.TermRows, now, before);
            double gain = Gains == null ? 1 : Gains.BySlot[row.Slot];
            if (gain != 1) value = Tick.Mix(calmInputs[row.Slot], value, gain);
            if (row.Stores) value = (was + value * plan.Minutes) * row.Pace;
            else if (!row.IsImmediate) value = Tick.Mix(was, value, row.Pace);
            return row.Clamped(value);
        }

        void AddFairWeather(double[] levels)
        {
            for (int row = 0; row < fairRows.Length; row++)
            {
                int slot = fairRows[row].Slot;
                levels[slot] = Plan.Clamp(levels[slot] + fairSums[row], 0, Slot.Most(slot));
            }
        }

        // Fair weather reads only drivers, and so needs no ticks.
        double Sum(TermRow[] terms, double[] now, double[] before)
        {
            double sum = 0;
            foreach (TermRow term in terms)
            {
                double x = term.Source.Read(now, Drivers);
                if (term.IsChange) x = (x - before[term.Source.Index]) * (1 / plan.Minutes);
                double y = Plan.Held(term.Curve, x);
                sum += term.Times == null ? y : y * term.Times.Read(now, Drivers);
            }
            return sum;
        }
    }
}
