// ---- Cues, checked and with their kinds looked up ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;

    enum Order
    {
        Start,
        Calm,
        HoldStorm,
        HoldCalm,
        Release
    }

    /// <summary>It never changes, so lists and clocks may share one.</summary>
    sealed class CueRow
    {
        public const double MaxHeld = 1000, MaxBlendSeconds = 86400, MaxMinutes = Clock.MaxSeconds / 60;
        static readonly string[] actions = { "start", "calm", "hold", "hold", "release" };

        public readonly Tuning.GameCue Cue;
        public readonly Order Order;
        /// <summary>The kind to start or to hold, and else null.</summary>
        public readonly KindRow Kind;
        public readonly double Minute, Seconds;

        CueRow(Tuning.GameCue cue, Order order, KindRow kind)
        {
            Cue = cue;
            Order = order;
            Kind = kind;
            Minute = cue.minute;
            Seconds = cue.minute * 60;
        }

        /// <summary>Whether it breaks into a storm at its very instant. The others wait for its next tick.</summary>
        public bool CutsIn => Order != Order.Start && Order != Order.Calm;

        /// <summary>Holds a cue to its limits. Null if it needs a kind that the plan lacks.</summary>
        public static CueRow Of(Plan plan, Tuning.Cue given)
        {
            if (given == null) throw new ArgumentException("A cue must not be null.");
            Tuning.GameCue cue = given.Copy();
            Require("minute", cue.minute, MaxMinutes);
            Require("minutes", cue.minutes, MaxMinutes);
            Require("seed", cue.seed, int.MaxValue);
            Require("intensity", cue.intensity, MaxHeld);
            RequireBlend(cue.blendSeconds);
            Order order = OrderOf(cue);
            // A save may go to another language, so it gets the one spelling that all of them read.
            cue.action = actions[(int)order];
            cue.kind = cue.kind ?? "";
            if (order != Order.Start && order != Order.HoldStorm) return new CueRow(cue, order, null);
            KindRow kind = plan.FindKind(cue.kind);
            return kind == null ? null : new CueRow(cue, order, kind);
        }

        /// <summary>The same for a cue that is given now, in which any kind to hold must be real.</summary>
        public static CueRow Checked(Plan plan, Tuning.Cue cue)
        {
            CueRow row = Of(plan, cue);
            if (row == null || (row.Order == Order.HoldCalm && row.Cue.kind != "" && plan.FindKind(cue.kind) == null))
                throw plan.NoSuchKind(cue.kind);
            return row;
        }

        public static void RequireBlend(double seconds) => Require("blendSeconds", seconds, MaxBlendSeconds);

        /// <summary>The minute of a cue that is for a microsecond after a time.</summary>
        public static double MinuteAfter(double seconds) => (seconds + 1e-6) / 60;

        /// <summary>How many of some cues in order fall before a time.</summary>
        public static int CountBefore(List<CueRow> cues, double seconds)
        {
            int low = 0, high = cues.Count;
            while (low < high)
            {
                int middle = (low + high) / 2;
                if (cues[middle].Seconds < seconds) low = middle + 1;
                else high = middle;
            }
            return low;
        }

        public static bool AreSame(CueRow one, CueRow other) =>
            one.Minute == other.Minute && one.Order == other.Order && one.Kind == other.Kind &&
            one.Cue.seed == other.Cue.seed && one.Cue.minutes == other.Cue.minutes &&
            one.Cue.intensity == other.Cue.intensity && one.Cue.blendSeconds == other.Cue.blendSeconds;

        /// <summary>Itself or, if it falls before a time, the same cue for just after that.</summary>
        public CueRow NoEarlierThan(double seconds)
        {
            if (Seconds >= seconds) return this;
            Tuning.GameCue moved = Cue.Copy();
            moved.minute = MinuteAfter(seconds);
            return new CueRow(moved, Order, Kind);
        }

        /// <summary>Puts it after all that fall no later.</summary>
        public void AddTo(List<CueRow> cues) => cues.Insert(cues.FindLastIndex(cue => cue.Minute <= Minute) + 1, this);

        static Order OrderOf(Tuning.GameCue cue)
        {
            if (cue.action == null || Keys.Same(cue.action, "start")) return Order.Start;
            if (Keys.Same(cue.action, "calm")) return Order.Calm;
            if (Keys.Same(cue.action, "hold")) return cue.intensity == 0 ? Order.HoldCalm : Order.HoldStorm;
            if (Keys.Same(cue.action, "release")) return Order.Release;
            throw new ArgumentException("A cue's action must be start, calm, hold or release.");
        }

        static void Require(string field, double value, double most)
        {
            if (value >= 0 && value <= most) return;
            const string rule = "A cue's {0} must be from 0 to {1}, not {2}.";
            throw new ArgumentException(string.Format(CultureInfo.InvariantCulture, rule, field, most, value));
        }
    }
}
