// ---- The tuning, checked and with every key looked up ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>Where a tick keeps each channel.</summary>
    static class Slot
    {
        public const int Intensity = 0, Sky = 1, Cumulus = 2, Rain = 3, Lightning = 4, Wind = 5, Fog = 6, Surge = 7,
                         FirstOwn = 8;
        public static readonly string[] Keys = { "intensity", "sky",  "cumulus", "rain",
                                                 "lightning", "wind", "fog",     "surge" };
    }

    struct StageRow
    {
        public string Key;
        public Stage Stage;
        public int MinTicks, MaxTicks;
        public double Bias, Spread, Aim, Level;
        public bool CanEnd;
    }
    struct TermRow
    {
        public int Source, Times;
        public bool Change;
        public Point[] Curve;
    }
    sealed class OwnRow
    {
        public TermRow[] Terms;
        public bool Stores;
        public double Pace, CalmInput, Min, Max, Exposure;
    }
    sealed class ClimateRow
    {
        public string Key;
        public double Calm, Minutes;
        public int Luck;
        public double[] Factors;
    }

    sealed class KindRow
    {
        public string Key;
        public double Weight, EarliestMinutes, CooldownMinutes, Variety, KillPerTick;
        public StageRow[] Stages; // death is the last
        public double[] Gains;
    }

    /// <summary>A copy of a tuning that is safe to play. JsonUtility reads any JSON at all without a word.</summary>
    sealed class Plan
    {
        public const double MaxMinutes = 6000000;

        public readonly Tuning.Channels Channels;
        public readonly Tuning.Player Player;
        public readonly Tuning.Timeline Timeline;
        public readonly double TickSeconds, Minutes, SurgeKept, ComfortPace, OpeningCalmMinutes;
        public readonly int FadeTicks, Shown;
        public readonly List<string> ChannelKeys = new List<string>(Slot.Keys), KindKeys = new List<string>();
        public readonly List<OwnRow> Own = new List<OwnRow>();
        public readonly KindRow[] Kinds;
        public readonly ClimateRow[] Seasons, Places;
        public readonly ClimateRow Anywhere;
        /// <summary>Tick 0 of a storm alone.</summary>
        public readonly double[] Calm;

        public Plan(Tuning tuning)
        {
            Require(tuning != null && (tuning.formatVersion == 1 || tuning.formatVersion == 2),
                    "formatVersion must be 1 or 2");
            Channels = tuning.channels;
            Player = tuning.player;
            Timeline = tuning.timeline;
            TickSeconds = tuning.storm.tickSeconds;
            Require(TickSeconds >= 1, "storm.tickSeconds must be at least 1");
            Require(Channels.surge.decayMinutes > 0, "channels.surge.decayMinutes must be more than 0");
            Require(Timeline.tidePeriodMinutes > 0, "timeline.tidePeriodMinutes must be more than 0");
            Require(Timeline.minGapMinutes >= 0 && Timeline.maxGapMinutes >= Timeline.minGapMinutes,
                    "timeline.minGapMinutes must be from 0 to maxGapMinutes");
            Channels.sky = Checked(Channels.sky);
            Channels.cumulus = Checked(Channels.cumulus);
            Channels.rain = Checked(Channels.rain);
            Channels.lightning = Checked(Channels.lightning);
            Minutes = TickSeconds / 60;
            SurgeKept = 1 / (1 + Minutes / Channels.surge.decayMinutes);
            ComfortPace = Minutes / (Player.comfortLagMinutes + Minutes);

            Calm = new double[Slot.FirstOwn + OrEmpty(tuning.ownChannels).Length];
            Calm[Slot.Sky] = Held(Channels.sky, 0);
            Calm[Slot.Cumulus] = Held(Channels.cumulus, 0);
            Calm[Slot.Rain] = Held(Channels.rain, 0);
            Calm[Slot.Lightning] = Held(Channels.lightning, Calm[Slot.Rain]);
            Calm[Slot.Wind] = Channels.wind.cloudGain * Calm[Slot.Cumulus];
            Calm[Slot.Fog] = Channels.fog.cloudGain * Calm[Slot.Cumulus];
            int[] off = Array.ConvertAll(OrEmpty(tuning.off), GainSlot);
            foreach (int slot in off) Calm[slot] = 0;
            foreach (var channel in OrEmpty(tuning.ownChannels)) AddChannel(channel);
            var kinds = OrEmpty(tuning.kinds).Length > 0 ? tuning.kinds : new[] { OnlyKind(tuning.storm) };
            Kinds = Array.ConvertAll(kinds, kind => Row(kind, off, kinds == tuning.kinds));
            Shown = string.IsNullOrEmpty(tuning.kind) ? 0 : KindIndex(tuning.kind);

            var schedule = tuning.schedule ?? new Tuning.Schedule();
            OpeningCalmMinutes = Within(schedule.openingCalmMinutes, 0, MaxMinutes, "schedule.openingCalmMinutes");
            // An old JsonUtility runs no initialisers, and so reads a missing value as 0.
            FadeTicks = schedule.fadeTicks == 0 ? 3 : (int)Within(schedule.fadeTicks, 1, 200, "schedule.fadeTicks");
            Seasons =
                Array.ConvertAll(OrEmpty(schedule.seasons),
                                 season => Row(season, Within(season.minutes, 1, MaxMinutes, "a season's minutes"), 0));
            Places = Array.ConvertAll(OrEmpty(schedule.places),
                                      place => Row(place, 0, (int)Within(place.luck, 0, 64, "a place's luck")));
            Anywhere = Row(new Tuning.Climate(), 0, 0);
        }

        public static T[] OrEmpty<T>(T[] items) => items ?? new T[0];

        public static bool SameKey(string one, string other) => string.Equals(one, other,
                                                                              StringComparison.OrdinalIgnoreCase);

        public static int IndexOf(List<string> keys, string key)
        {
            for (int i = 0; i < keys.Count; i++)
                if (SameKey(keys[i], key)) return i;
            return -1;
        }

        public int KindIndex(string key)
        {
            int index = IndexOf(KindKeys, key);
            if (index < 0)
                throw new ArgumentException("The tuning has no kind \"" + key + "\". It has " +
                                            string.Join(", ", KindKeys) + ".");
            return index;
        }

        public ClimateRow SeasonAt(double minute)
        {
            if (Seasons.Length == 0) return Anywhere;
            double year = 0, sum = 0;
            foreach (var season in Seasons) year += season.Minutes;
            double into = minute - Math.Floor(minute / year) * year;
            foreach (var season in Seasons)
                if ((sum += season.Minutes) > into) return season;
            return Seasons[Seasons.Length - 1];
        }

        public double Input(OwnRow row, double[] now, double[] before)
        {
            double sum = 0;
            foreach (TermRow term in row.Terms)
            {
                double y = Held(term.Curve, term.Change ? (now[term.Source] - before[term.Source]) * (1 / Minutes)
                                                        : now[term.Source]);
                sum += term.Times < 0 ? y : y * now[term.Times];
            }
            return sum;
        }

        /// <summary>What a tick of some exposure, or a share of one, does to a player.</summary>
        public void Endure(double exposure, double share, ref double comfort, ref double health)
        {
            comfort = Math.Max(0, comfort + (100 - Player.comfortLoss * exposure - comfort) * ComfortPace * share);
            if (comfort == 0) health = Math.Max(0, health - Player.damagePerMinute * Minutes * exposure * share);
        }

        public static double Clamp(double value, double low, double high) => value > low? Math.Min(value, high) : low;

        public static double Held(Point[] curve, double x)
        {
            Point last = curve[curve.Length - 1];
            return x >= last.x ? last.y : Continued(curve, x);
        }

        /// <summary>The curve with its last segment going on for ever.</summary>
        public static double Continued(Point[] curve, double x)
        {
            int i = 0;
            while (i + 2 < curve.Length && x >= curve[i + 1].x) i++;
            Point from = curve[i], to = curve[i + 1];
            return from.y + Math.Max(0, x - from.x) * ((to.y - from.y) / (to.x - from.x));
        }

        void AddChannel(Tuning.OwnChannel channel)
        {
            var row = new OwnRow { Stores = SameKey(channel.mode, "store"), Pace = 1, Min = channel.min,
                                   Max = channel.max, Exposure = channel.exposure };
            Require(row.Stores || string.IsNullOrEmpty(channel.mode) || SameKey(channel.mode, "follow"),
                    "an own channel's mode must be follow or store");
            Require(channel.min < channel.max, "an own channel's min must be under its max");
            if (Within(channel.minutes, 0, MaxMinutes, "an own channel's minutes") > 0)
                row.Pace = row.Stores ? 1 / (1 + Minutes / channel.minutes) : Minutes / (channel.minutes + Minutes);
            row.Terms = Array.ConvertAll(OrEmpty(channel.terms), term => new TermRow {
                Source = SourceSlot(term.source),
                Times = string.IsNullOrEmpty(term.times) ? -1 : SourceSlot(term.times),
                Change = term.change,
                Curve = Checked(term.curve),
            });
            row.CalmInput = Input(row, Calm, Calm);
            Calm[ChannelKeys.Count] = Clamp(row.Stores ? 0 : row.CalmInput, row.Min, row.Max);
            ChannelKeys.Add(channel.key);
            Own.Add(row);
        }

        int SourceSlot(string key)
        {
            int slot = IndexOf(ChannelKeys, key);
            Require(slot >= 0 && slot != Slot.Surge, "a term's \"" + key + "\" names no earlier channel");
            return slot;
        }

        int GainSlot(string key)
        {
            int slot = IndexOf(ChannelKeys, key);
            Require(slot > Slot.Intensity, "\"" + key + "\" names no channel");
            return slot;
        }

        KindRow Row(Tuning.Kind kind, int[] off, bool hasLimits)
        {
            Require(OrEmpty(kind.stages).Length > 0, "a kind needs at least one stage");
            var death = new Tuning.KindStage { key = "death", bias = kind.death.bias, spread = kind.death.spread,
                                               canEnd = true };
            var stages = new List<Tuning.KindStage>(kind.stages) { death };
            Require(!hasLimits || stages.TrueForAll(stage => stage.minTicks >= 0 && stage.minTicks <= stage.maxTicks &&
                                                             stage.maxTicks <= 2000),
                    "a stage's minTicks must be from 0 to maxTicks, and that at most 2000");
            double[] gains = Array.ConvertAll(Calm, level => 1.0);
            foreach (var gain in OrEmpty(kind.gains)) gains[GainSlot(gain.key)] = gain.gain;
            foreach (int slot in off) gains[slot] = 0;
            KindKeys.Add(kind.key);
            return new KindRow {
                Key = kind.key,
                Weight = Within(kind.weight, 0, 1000, "a kind's weight"),
                Variety = Within(kind.variety, 0, 1, "a kind's variety"),
                EarliestMinutes = kind.earliestMinutes,
                CooldownMinutes = kind.cooldownMinutes,
                KillPerTick = kind.death.killPerTick,
                Stages = stages.ConvertAll(Row).ToArray(),
                Gains = gains,
            };
        }

        static StageRow Row(Tuning.KindStage stage)
        {
            int named = Array.IndexOf(new[] { "infancy", "front", "culmination", "death" }, stage.key);
            return new StageRow {
                Key = stage.key,           Stage = named < 0 ? Stage.Own : (Stage)named,
                MinTicks = stage.minTicks, MaxTicks = stage.maxTicks,
                Bias = stage.bias,         Spread = stage.spread,
                Aim = stage.aim,           Level = stage.level,
                CanEnd = stage.canEnd,
            };
        }

        ClimateRow Row(Tuning.Climate climate, double minutes, int luck)
        {
            double[] factors = Array.ConvertAll(Kinds, kind => 1.0);
            foreach (var odds in OrEmpty(climate.odds))
                factors[KindIndex(odds.key)] = Within(odds.factor, 0, 1000, "a factor");
            return new ClimateRow { Key = climate.key, Calm = Within(climate.calm, 0, 1000, "a calm"),
                                    Minutes = minutes, Luck = luck, Factors = factors };
        }

        static Tuning.Kind OnlyKind(Tuning.Stages storm)
        {
            Func<string, Tuning.Span, Tuning.KindStage> stage = (key, span) => new Tuning.KindStage {
                key = key,        minTicks = span.minTicks, maxTicks = span.maxTicks,
                bias = span.bias, spread = span.spread,     canEnd = true,
            };
            var infancy = new Tuning.Span { minTicks = storm.infancy.ticks, maxTicks = storm.infancy.ticks,
                                            bias = storm.infancy.bias, spread = storm.infancy.spread };
            var stages = new[] { stage("infancy", infancy), stage("front", storm.front),
                                 stage("culmination", storm.culmination) };
            return new Tuning.Kind { key = "storm", stages = stages, death = storm.death };
        }

        static Point[] Checked(Point[] curve)
        {
            Require(curve != null && curve.Length >= 2, "a curve needs at least 2 points");
            for (int i = 1; i < curve.Length; i++)
                Require(curve[i].x > curve[i - 1].x, "a curve's x must rise from point to point");
            return (Point[])curve.Clone();
        }

        public static double Within(double value, double low, double high, string name)
        {
            if (value >= low && value <= high) return value;
            throw new ArgumentException("Stormbook: " + name + " must be from " + low + " to " + high + ", not " +
                                        value + ".");
        }

        static void Require(bool holds, string rule)
        {
            if (!holds) throw new ArgumentException("This is not a whole Stormbook tuning: " + rule + ".");
        }
    }
}
