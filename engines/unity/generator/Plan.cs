// ---- The tuning with every key looked up ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>A checked copy of a tuning, ready to run. Any number of clocks may share one.</summary>
    sealed class Plan
    {
        public readonly Tuning Values;
        public readonly double TickSeconds, Minutes, SurgeKept, ComfortPace;
        public readonly List<string> ChannelKeys = new List<string>(Slot.Keys), KindKeys = new List<string>();
        public readonly DayRows Day;
        /// <summary>The own channels, and those of them that wrap.</summary>
        public readonly OwnRow[] Own, Angles;
        public readonly KindRow[] Kinds;
        public readonly StateRow[] States;
        public readonly SeasonRow[] Seasons;
        public readonly SeasonRow NoSeason;
        public readonly PlaceRow[] Places;
        public readonly PlaceRow NoPlace;
        /// <summary>The tuning's own, in the order in which they apply.</summary>
        public readonly List<CueRow> Cues = new List<CueRow>();
        /// <summary>Intensity and the seven with no storm, before any fair weather.</summary>
        public readonly double[] StillAir = new double[Slot.FirstOwn];

        static readonly string[] stageKeys = { "infancy", "front", "culmination", "death", "after" };

        public Plan(Tuning tuning)
        {
            Values = Reader.Checked(tuning);
            Tuning.Channels channels = Values.channels;
            TickSeconds = Values.storm.tickSeconds;
            Minutes = TickSeconds / 60;
            SurgeKept = 1 / (1 + Minutes / channels.surge.decayMinutes);
            ComfortPace = Minutes / (Values.player.comfortLagMinutes + Minutes);

            FillStillAir(channels);
            Day = new DayRows(Values);
            Own = new OwnRow[Values.ownChannels.Length];
            foreach (var channel in Values.ownChannels) AddChannel(channel);
            Angles = Array.FindAll(Own, row => row.wraps);
            States = Array.ConvertAll(Values.states, Row);
            Kinds =
                Array.ConvertAll(Values.kinds.Length > 0 ? Values.kinds : new[] { OnlyKind(Values.storm) }, AddKind);
            foreach (KindRow kind in Kinds) kind.FactorsAfter = Factors(kind.after);
            Seasons = Array.ConvertAll(Values.schedule.seasons, Row);
            NoSeason = Row(new Tuning.Season());
            Places = Array.ConvertAll(Values.schedule.places, Row);
            NoPlace = Row(new Tuning.Place { key = "" });
            foreach (Tuning.Cue cue in Values.schedule.cues) CueRow.Of(this, cue).AddTo(Cues);
        }

        /// <summary>The minute at which the world begins, which is 0 unless it has a lead.</summary>
        public double FirstMinute => 0 - Values.schedule.leadMinutes;

        /// <summary>It is -1 if there is no such channel.</summary>
        public int SlotOf(string key) => IndexOf(ChannelKeys, key);

        /// <summary>Likewise for a state.</summary>
        public int IndexOfState(string key)
        {
            for (int index = 0; index < States.Length; index++)
                if (Keys.Same(States[index].key, key)) return index;
            return -1;
        }

        public OwnRow OwnAt(int slot) => Own[slot - Slot.FirstOwn];

        /// <summary>The refusal of something that was asked for by key.</summary>
        public static ArgumentException Lacks(string what, IEnumerable<string> keys)
        {
            string known = string.Join(", ", keys);
            return new ArgumentException($"The tuning has no {what}. It has {(known == "" ? "none" : known)}.");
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

        public ArgumentException NoSuchKind(string key) => Lacks($"kind \"{key}\"", KindKeys);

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
            throw Lacks($"place \"{key}\"", Array.ConvertAll(Places, row => row.key));
        }

        /// <summary>Whether some kind has some weight in a place, in any season.</summary>
        public bool HasStormsByChance(PlaceRow place)
        {
            foreach (SeasonRow season in Seasons.Length > 0 ? Seasons : new[] { NoSeason })
                foreach (KindRow kind in Kinds)
                    if (Weight(kind, season, place) > 0) return true;
            return false;
        }

        public static double Weight(KindRow kind, SeasonRow season, PlaceRow place) =>
            kind.weight * season.Factors[kind.Index] * place.Factors[kind.Index];

        /// <summary>Null if there is no such season.</summary>
        public SeasonRow FindSeason(string key) => Array.Find(Seasons, season => Keys.Same(season.key, key));

        public ArgumentException NoSuchSeason(string key) =>
            Lacks($"season \"{key}\"", Array.ConvertAll(Seasons, season => season.key));

        /// <summary>The minute of a tick, given that from which it is counted.</summary>
        public double MinuteOfTick(double originMinute, int tick) => originMinute + tick * Minutes;

        /// <summary>One of the seven with its gain, which leaves it alone at intensity 0.</summary>
        public double Scaled(Gains gains, int slot, double value)
        {
            double gain = gains.BySlot[slot];
            return gain == 1 ? value : Clamp(Tick.Mix(StillAir[slot], value, gain), 0, Slot.Most(slot));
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

        void FillStillAir(Tuning.Channels channels)
        {
            StillAir[Slot.Sky] = Held(channels.sky, 0);
            StillAir[Slot.Cumulus] = Held(channels.cumulus, 0);
            StillAir[Slot.Rain] = Held(channels.rain, 0);
            StillAir[Slot.Lightning] = Held(channels.lightning, StillAir[Slot.Rain]);
            StillAir[Slot.Wind] = channels.wind.cloudGain * StillAir[Slot.Cumulus];
            StillAir[Slot.Fog] = channels.fog.cloudGain * StillAir[Slot.Cumulus];
            foreach (string key in Values.off) StillAir[SlotOf(key)] = 0;
        }

        void AddChannel(Tuning.OwnChannel channel)
        {
            var row = Binder.Converted<OwnRow>(channel);
            row.Stores = row.mode == "store";
            if (row.minutes > 0)
                row.Pace = row.Stores ? 1 / (1 + Minutes / row.minutes) : Minutes / (row.minutes + Minutes);
            row.TermRows = Array.ConvertAll(row.terms, term => new TermRow(term, SourceOf));
            row.IsImmediate = !row.Stores && row.minutes == 0;
            row.HasMemory = !row.IsImmediate || Array.Exists(row.terms, term => term.change);
            foreach (TermRow term in row.TermRows)
                row.FollowsDrivers |= DriversFollowedBy(term.Source) | DriversFollowedBy(term.Times);
            if (row.HasMemory) row.FollowsDrivers = 0;
            row.Slot = ChannelKeys.Count;
            Own[row.Slot - Slot.FirstOwn] = row;
            ChannelKeys.Add(row.key);
        }

        KindRow AddKind(Tuning.Kind kind)
        {
            var row = Binder.Converted<KindRow>(kind);
            var stages = new List<Tuning.KindStage>(kind.stages) { ArticleStage("death", kind.death) };
            row.StageRows = Array.ConvertAll(stages.ToArray(), Row);
            row.Index = KindKeys.Count;
            KindKeys.Add(kind.key);
            return row;
        }

        // An own channel comes first, since before format 3 one may be keyed hour or year.
        Source SourceOf(string key) => SlotOf(key) < 0 ? Day.Reading(key) : new Source { Index = SlotOf(key) };

        int DriversFollowedBy(Source source)
        {
            if (source == null) return 0;
            if (source.IsDriver) return 1 << source.Index;
            return source.Index < Slot.FirstOwn ? 0 : OwnAt(source.Index).FollowsDrivers;
        }

        static StageRow Row(Tuning.KindStage stage)
        {
            var row = Binder.Converted<StageRow>(stage);
            row.Stage = StageOf(stage.key);
            return row;
        }

        StateRow Row(Tuning.State state)
        {
            var row = Binder.Converted<StateRow>(state);
            row.Sources = Array.ConvertAll(row.where, condition => SourceOf(condition.source));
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
            row.DriverLevels = Day.LevelsIn(place);
            row.KindGains = Array.ConvertAll(Kinds, kind => new Gains(this, kind.gains, place.gains));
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
