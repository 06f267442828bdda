// ---- What one clock plays, and for whom ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>Each is called once the clock has done what a game asked.</summary>
    interface IClockOwner
    {
        void Cued(Tuning.Cue cue);
        void Loaded(Clock.Saved saved);
        void Synced(Clock.Saved saved);
        void Retuned();
        void Restarted();
    }

    /// <summary>A plan with a world seed, a start, a place and a game's cues.</summary>
    sealed class World
    {
        public readonly Plan Plan;
        public readonly int Seed;
        public readonly Start Start;
        /// <summary>It stays even if the plan no longer has that place, and none is played.</summary>
        public readonly string PlaceKey;
        public readonly PlaceRow Place;
        public readonly bool HasStormsByChance;
        public readonly Almanac Almanac;
        public readonly Drift Drift;
        /// <summary>The tuning's and the game's together, in order.</summary>
        public readonly List<CueRow> Cues;
        /// <summary>The game's alone: those to come, and the latest of those that are past.</summary>
        public readonly List<CueRow> GameCues = new List<CueRow>();

        readonly Backdrop backdrop;

        public World(Plan plan, int seed, Start start, string placeKey)
        {
            Plan = plan;
            Seed = seed;
            Start = start;
            PlaceKey = placeKey;
            Place = plan.FindPlace(placeKey) ?? plan.NoPlace;
            HasStormsByChance = plan.HasStormsByChance(Place);
            Cues = new List<CueRow>(plan.Cues);
            Almanac = new Almanac(plan, start);
            Drift = new Drift(plan.Day, Almanac, seed, Place.luck);
            backdrop = new Backdrop(plan);
            MoveBackdrop(0, needsCalmRow: true);
        }

        /// <summary>A calm, or a kind that is lost, is null and has none.</summary>
        public Gains GainsOf(KindRow kind) => kind == null ? null : Place.KindGains[kind.Index];

        /// <summary>That of a tick at a minute, in a kind's storm or a calm. It lasts until the next call.</summary>
        public Backdrop BackdropAt(KindRow kind, double minute)
        {
            backdrop.Gains = GainsOf(kind);
            if (Plan.Day.Moves) MoveBackdrop(minute, needsCalmRow: false);
            return backdrop;
        }

        /// <summary>It too lasts until the next call.</summary>
        public double[] CalmRowAt(double minute)
        {
            if (Plan.Day.Moves) MoveBackdrop(minute, needsCalmRow: true);
            return backdrop.CalmRow;
        }

        public void Add(CueRow cue)
        {
            cue.AddTo(Cues);
            cue.AddTo(GameCues);
        }

        public int CountFrom(double seconds) => GameCues.Count - CueRow.CountBefore(GameCues, seconds);

        /// <summary>The game's cues that are still to come at a time.</summary>
        public List<CueRow> CuesFrom(double seconds) =>
            GameCues.GetRange(CueRow.CountBefore(GameCues, seconds), CountFrom(seconds));

        /// <summary>Those of them that fall before another time.</summary>
        public List<CueRow> CuesBetween(double from, double until) =>
            GameCues.GetRange(CueRow.CountBefore(GameCues, from), Math.Max(0, CountFrom(from) - CountFrom(until)));

        /// <summary>Forgets the game's cues that fell before a time, and says how many those were.</summary>
        public int ForgetCuesBefore(double seconds)
        {
            var past = new HashSet<CueRow>(GameCues.GetRange(0, CueRow.CountBefore(GameCues, seconds)));
            GameCues.RemoveRange(0, past.Count);
            return Cues.RemoveAll(past.Contains);
        }

        void MoveBackdrop(double minute, bool needsCalmRow)
        {
            Drift.All(Place.DriverLevels, minute, backdrop.Drivers);
            backdrop.FollowDrivers(needsCalmRow);
        }
    }
}
