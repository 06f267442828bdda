// ---- A plan's rows. Each is an item of the tuning, and what is worked out from it ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>Where a tick keeps each channel.</summary>
    static class Slot
    {
        public const int Intensity = 0, Sky = 1, Cumulus = 2, Rain = 3, Lightning = 4, Wind = 5, Fog = 6, Surge = 7,
                         FirstOwn = 8;
        public static readonly string[] Keys = { "intensity", "sky", "cumulus", "rain",
                                                 "lightning", "wind", "fog", "surge" };

        /// <summary>The most that one of the seven can be, whatever is added to it or multiplies it.</summary>
        public static double Most(int slot) => slot <= Cumulus ? 1 : double.MaxValue;
    }

    sealed class StageRow : Tuning.KindStage
    {
        public Stage Stage;
    }

    sealed class KindRow : Tuning.Kind
    {
        public int Index;
        public StageRow[] StageRows; // death is the last
        /// <summary>What its weight is multiplied by after a storm of each kind.</summary>
        public double[] FactorsAfter;

        /// <summary>The index of death, which is also the number of stages before it.</summary>
        public int Death => StageRows.Length - 1;
    }

    /// <summary>What a term or a condition reads: the channel in a slot, or a driver.</summary>
    sealed class Source
    {
        public int Index;
        public bool IsDriver;

        public double Read(double[] levels, double[] drivers) => IsDriver ? drivers[Index] : levels[Index];
    }

    /// <summary>A term of an own channel, or of fair weather.</summary>
    sealed class TermRow
    {
        public readonly Source Source;
        /// <summary>It may be null.</summary>
        public readonly Source Times;
        public readonly bool IsChange;
        public readonly Point[] Curve;

        public TermRow(Part given, Func<string, Source> sourceOf)
        {
            var term = Binder.Converted<Tuning.Term>(given);
            Source = sourceOf(term.source);
            Times = sourceOf(term.times);
            IsChange = term.change;
            Curve = term.curve;
        }
    }

    sealed class OwnRow : Tuning.OwnChannel
    {
        public int Slot;
        public TermRow[] TermRows;
        public bool Stores, IsImmediate, HasMemory;
        public double Pace = 1;
        /// <summary>A bit for each driver that it follows with no memory, directly or through other channels.</summary>
        public int FollowsDrivers;

        /// <summary>An angle has no bounds.</summary>
        public double Clamped(double value) => wraps ? value : Plan.Clamp(value, min, max);

        /// <summary>A value as games get it. Only here is an angle wrapped, so it never jumps between ticks.</summary>
        public double Reported(double value)
        {
            if (!wraps) return value;
            double turn = max - min, turns = (value - min) / turn;
            return min + (turns - Math.Floor(turns)) * turn;
        }

        /// <summary>Some share of the way from one reported value to another. An angle goes the short way.</summary>
        public double Mixed(double from, double to, double share)
        {
            double turn = max - min, wholeTurns = wraps ? Math.Floor((to - from) / turn + 0.5) : 0;
            return Reported(from + (to - from - wholeTurns * turn) * share);
        }
    }

    sealed class StateRow : Tuning.State
    {
        /// <summary>What each of its conditions reads.</summary>
        public Source[] Sources;

        public static bool Holds(Tuning.StateCondition condition, double value)
        {
            const double slack = 1e-9;
            bool isEnough = value >= condition.min - slack, isNotTooMuch = value <= condition.max + slack;
            // Bounds that are the other way round pass midnight, or the year's end.
            return condition.min > condition.max ? isEnough || isNotTooMuch : isEnough && isNotTooMuch;
        }
    }

    sealed class SeasonRow : Tuning.Season
    {
        public double[] Factors;
    }

    sealed class PlaceRow : Tuning.Place
    {
        public double[] Factors, DriverLevels;
        /// <summary>Each kind's gains, times the place's own.</summary>
        public Gains[] KindGains;
    }
}
