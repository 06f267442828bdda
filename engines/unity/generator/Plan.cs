// ---- The tuning with every key looked up ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>Where a tick keeps each channel.</summary>
    static class Slot
    {
        public const int Intensity = 0, Sky = 1, Cumulus = 2, Rain = 3, Lightning = 4, Wind = 5, Fog = 6, Surge = 7,
                         FirstOwn = 8;
        public static readonly string[] Keys = { "intensity", "sky", "cumulus", "rain",
                                                 "lightning", "wind", "fog", "surge" };
    }

    // Each row is an item of the tuning and what is worked out from it.

    sealed class StageRow : Tuning.KindStage
    {
        public Stage Stage;
    }

    sealed class KindRow : Tuning.Kind
    {
        public int Index;
        public StageRow[] StageRows; // death is the last
        public double[] Scales;

        /// <summary>The index of death, which is also the number of stages before it.</summary>
        public int Death => StageRows.Length - 1;
    }

    sealed class TermRow : Tuning.Term
    {
        public int SourceSlot, TimesSlot;
    }

    sealed class OwnRow : Tuning.OwnChannel
    {
        public TermRow[] TermRows;
        public bool Stores, IsImmediate, HasMemory;
        public double Pace = 1, CalmInput;
    }

    sealed class SeasonRow : Tuning.Season
    {
        public double[] Factors;
    }

    sealed class PlaceRow : Tuning.Place
    {
        public double[] Factors;
    }

    /// <summary>A checked copy of a tuning, ready to run. Any number of clocks may share one.</summary>
    sealed class Plan
    {
        public readonly Tuning Values;
        public readonly double TickSeconds, Minutes, SurgeKept, ComfortPace;
        public readonly List<string> ChannelKeys = new List<string>(Slot.Keys), KindKeys = new List<string>();
        public readonly List<OwnRow> Own = new List<OwnRow>();
        public readonly KindRow[] Kinds;
        public readonly PlaceRow[] Places;
        public readonly PlaceRow NoPlace;
        /// <summary>The tuning's own, in the order in which they apply.</summary>
        public readonly List<CueRow> Cues = new List<CueRow>();
        /// <summary>Tick 0 of a storm alone.</summary>
        public readonly double[] Calm;

        static readonly string[] stageKeys = { "infancy", "front", "culmination", "death", "after" };

        readonly SeasonRow[] seasons;
        readonly SeasonRow noSeason;

        public Plan(Tuning tuning)
        {
            Values = Reader.Checked(tuning);
            Tuning.Channels channels = Values.channels;
            TickSeconds = Values.storm.tickSeconds;
            Minutes = TickSeconds / 60;
            SurgeKept = 1 / (1 + Minutes / channels.surge.decayMinutes);
            ComfortPace = Minutes / (Values.player.comfortLagMinutes + Minutes);

            Calm = new double[Slot.FirstOwn + Values.ownChannels.Length];
            Calm[Slot.Sky] = Held(channels.sky, 0);
            Calm[Slot.Cumulus] = Held(channels.cumulus, 0);
            Calm[Slot.Rain] = Held(channels.rain, 0);
            Calm[Slot.Lightning] = Held(channels.lightning, Calm[Slot.Rain]);
            Calm[Slot.Wind] = channels.wind.cloudGain * Calm[Slot.Cumulus];
            Calm[Slot.Fog] = channels.fog.cloudGain * Calm[Slot.Cumulus];
            foreach (string key in Values.off) Calm[IndexOf(ChannelKeys, key)] = 0;
            foreach (var channel in Values.ownChannels) AddChannel(channel);
            Kinds =
                Array.ConvertAll(Values.kinds.Length > 0 ? Values.kinds : new[] { OnlyKind(Values.storm) }, AddKind);
            seasons = Array.ConvertAll(Values.schedule.seasons, Row);
            noSeason = Row(new Tuning.Season());
            Places = Array.ConvertAll(Values.schedule.places, Row);
            NoPlace = Row(new Tuning.Place { key = "" });
            foreach (Tuning.Cue cue in Values.schedule.cues) CueRow.Of(this, cue).AddTo(Cues);
        }

        public static int IndexOf(List<string> keys, string key)
        {
            for (int i = 0; i < keys.Count; i++)
                if (Keys.Same(keys[i], key)) return i;
            return -1;
        }

        public static Stage StageOf(string key)
        {
            int named = Array.IndexOf(stageKeys, key);
            return named < 0 ? Stage.Own : (Stage)named;
        }

        /// <summary>Null if there is no such kind.</summary>
        public KindRow FindKind(string key)
        {
            int index = IndexOf(KindKeys, key);
            return index < 0 ? null : Kinds[index];
        }

        /// <summary>An empty key is the kind on show.</summary>
        public KindRow KindOf(string key)
        {
            if (string.IsNullOrEmpty(key)) key = Values.kind;
            KindRow kind = key == "" ? Kinds[0] : FindKind(key);
            if (kind != null) return kind;
            throw NoSuchKind(key);
        }

        public ArgumentException NoSuchKind(string key) =>
            new ArgumentException($"The tuning has no kind \"{key}\". It has {string.Join(", ", KindKeys)}.");

        /// <summary>An empty key is no place, and an unknown one gives null.</summary>
        public PlaceRow FindPlace(string key)
        {
            if (string.IsNullOrEmpty(key)) return NoPlace;
            foreach (PlaceRow place in Places)
                if (Keys.Same(place.key, key)) return place;
            return null;
        }

        public PlaceRow PlaceOf(string key)
        {
            PlaceRow found = FindPlace(key);
            if (found != null) return found;
            string known = Places.Length == 0 ? "none" : string.Join(", ", Array.ConvertAll(Places, row => row.key));
            throw new ArgumentException("The tuning has no place \"" + key + "\". It has " + known + ".");
        }

        /// <summary>Whether some kind has some weight in a place, in any season.</summary>
        public bool HasStormsByChance(PlaceRow place)
        {
            foreach (SeasonRow season in seasons.Length > 0 ? seasons : new[] { noSeason })
                foreach (KindRow kind in Kinds)
                    if (Weight(kind, season, place) > 0) return true;
            return false;
        }

        public static double Weight(KindRow kind, SeasonRow season, PlaceRow place) =>
            kind.weight * season.Factors[kind.Index] * place.Factors[kind.Index];

        public SeasonRow SeasonAt(double minute)
        {
            if (seasons.Length == 0) return noSeason;
            double year = 0, sum = 0;
            foreach (var season in seasons) year += season.minutes;
            double into = minute - Math.Floor(minute / year) * year;
            foreach (var season in seasons)
                if ((sum += season.minutes) > into) return season;
            return seasons[seasons.Length - 1];
        }

        public double Input(OwnRow row, double[] now, double[] before)
        {
            double sum = 0;
            foreach (TermRow term in row.TermRows)
            {
                double source = now[term.SourceSlot];
                double y = Held(term.curve, term.change ? (source - before[term.SourceSlot]) * (1 / Minutes) : source);
                sum += term.TimesSlot < 0 ? y : y * now[term.TimesSlot];
            }
            return sum;
        }

        /// <summary>What a tick of some exposure, or a share of one, does to a player.</summary>
        public void Endure(double exposure, double share, ref double comfort, ref double health)
        {
            Tuning.Player player = Values.player;
            comfort = Math.Max(0, comfort + (100 - player.comfortLoss * exposure - comfort) * ComfortPace * share);
            if (comfort == 0) health = Math.Max(0, health - player.damagePerMinute * Minutes * exposure * share);
        }

        public static double Clamp(double value, double low, double high) => value > low ? Math.Min(value, high) : low;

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
            var row = Binder.Converted<OwnRow>(channel);
            row.Stores = row.mode == "store";
            if (row.minutes > 0)
                row.Pace = row.Stores ? 1 / (1 + Minutes / row.minutes) : Minutes / (row.minutes + Minutes);
            row.TermRows = Array.ConvertAll(row.terms, Row);
            row.IsImmediate = !row.Stores && row.minutes == 0;
            row.HasMemory = !row.IsImmediate || Array.Exists(row.terms, term => term.change);
            row.CalmInput = Input(row, Calm, Calm);
            Calm[ChannelKeys.Count] = Clamp(row.Stores ? 0 : row.CalmInput, row.min, row.max);
            ChannelKeys.Add(row.key);
            Own.Add(row);
        }

        KindRow AddKind(Tuning.Kind kind)
        {
            var row = Binder.Converted<KindRow>(kind);
            var stages = new List<Tuning.KindStage>(kind.stages) { ArticleStage("death", kind.death) };
            row.StageRows = Array.ConvertAll(stages.ToArray(), Row);
            row.Scales = Array.ConvertAll(Calm, level => 1.0);
            foreach (var gain in kind.gains) row.Scales[IndexOf(ChannelKeys, gain.key)] = gain.gain;
            foreach (string key in Values.off) row.Scales[IndexOf(ChannelKeys, key)] = 0;
            row.Index = KindKeys.Count;
            KindKeys.Add(kind.key);
            return row;
        }

        TermRow Row(Tuning.Term term)
        {
            var row = Binder.Converted<TermRow>(term);
            row.SourceSlot = IndexOf(ChannelKeys, term.source);
            row.TimesSlot = IndexOf(ChannelKeys, term.times);
            return row;
        }

        static StageRow Row(Tuning.KindStage stage)
        {
            var row = Binder.Converted<StageRow>(stage);
            row.Stage = StageOf(stage.key);
            return row;
        }

        SeasonRow Row(Tuning.Season season)
        {
            var row = Binder.Converted<SeasonRow>(season);
            row.Factors = Factors(season.odds);
            return row;
        }

        PlaceRow Row(Tuning.Place place)
        {
            var row = Binder.Converted<PlaceRow>(place);
            row.Factors = Factors(place.odds);
            return row;
        }

        double[] Factors(Tuning.Odds[] odds)
        {
            double[] factors = Array.ConvertAll(Kinds, kind => 1.0);
            foreach (var each in odds) factors[IndexOf(KindKeys, each.key)] = each.factor;
            return factors;
        }

        // One of the article's stages, in any of which a storm can end.
        static Tuning.KindStage ArticleStage(string key, Part values)
        {
            var stage = Binder.Converted<Tuning.KindStage>(values);
            stage.key = key;
            stage.canEnd = true;
            return stage;
        }

        static Tuning.Kind OnlyKind(Tuning.Storm storm)
        {
            var kind = Binder.Converted<Tuning.Kind>(storm);
            kind.key = "storm";
            kind.stages = new[] { ArticleStage("infancy", storm.infancy), ArticleStage("front", storm.front),
                                  ArticleStage("culmination", storm.culmination) };
            kind.stages[0].minTicks = kind.stages[0].maxTicks = storm.infancy.ticks;
            return kind;
        }
    }
}
