// ---- What a game tells a clock of its world, and reads back: drivers, and the hour and season of the start ----
namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using Detail;

    public sealed partial class Clock
    {
        internal readonly GameLevels GameLevels = new GameLevels();

        GameView view;

        /// <summary>The time of day, from 0 up to 24.</summary>
        public double Hour => World.Almanac.HourAt(now.Seconds / 60);
        /// <summary>The time of year, from 0 up to 1. The year is the tuning's seasons, in order.</summary>
        public double Year => World.Almanac.YearAt(now.Seconds / 60);
        /// <summary>The keys that Driver takes: hour, year, and then the tuning's own.</summary>
        public IReadOnlyList<string> DriverKeys => World.Plan.Day.Keys;

        /// <summary>A driver's value at this very instant, by its key in tuning.json.</summary>
        public double Driver(string key)
        {
            int index = World.Plan.Day.IndexOf(key);
            if (index < 0) throw NoSuchDriver(key);
            return World.Drift.One(view.DriverLevels, index, now.Seconds / 60);
        }

        /// <summary>
        /// Gives a driver a level of the game's, such as its player's altitude. Its drift still adds. The own channels
        /// that follow it with no lag and no change are then read for that level. Nothing else changes, and nothing
        /// that is saved or sent. It holds until it is cleared, through loads, retunes and changes of place.
        /// </summary>
        public void SetDriver(string key, double level)
        {
            if (!CanSet(key)) throw NoDriverToSet(key);
            if (!GameLevels.Allows(level)) throw GameLevels.Refusal(key, level);
            if (GameLevels.Set(key, level)) ReadAtGameLevels();
        }

        /// <summary>Gives a driver the level of the tuning, or of its place, again.</summary>
        public void ClearDriver(string key)
        {
            if (GameLevels.Clear(key)) ReadAtGameLevels();
            else if (!CanSet(key)) throw NoDriverToSet(key);
        }

        /// <summary>
        /// Has the world begin at another hour, in another season, or both. Null and an empty key are the tuning's.
        /// Like the world seed it decides which world is played, so it is saved and synced. Call it before play: a
        /// clock that has moved plays the world again up to its time.
        /// </summary>
        public void BeginAt(double? hour, string season)
        {
            if (hour != null && !(hour >= 0 && hour <= 24)) throw Start.BadHour(hour.Value);
            SeasonRow found = World.Plan.FindSeason(season);
            if (found == null && !string.IsNullOrEmpty(season)) throw World.Plan.NoSuchSeason(season);
            Restart(new Start(hour ?? Start.TuningsHour, found?.key));
        }

        internal bool CanSet(string key) => World.Plan.Day.IndexOf(key) >= DayRows.FirstOwn;

        internal void TakeGameLevels(GameLevels levels)
        {
            GameLevels.Copy(levels);
            ReadAtGameLevels();
        }

        internal ArgumentException NoSuchDriver(string key) => Plan.Lacks($"driver \"{key}\"", DriverKeys);

        internal ArgumentException NoDriverToSet(string key) =>
            Plan.Lacks($"driver \"{key}\" that a game can set", DriverKeys.Skip(DayRows.FirstOwn));

        void ReadAtGameLevels()
        {
            view.Take(GameLevels);
            Read();
        }

        // Plays the world again from another start, up to the clock's time.
        void Restart(Start start)
        {
            if (start.IsSame(World.Start)) return;
            var world = new World(World.Plan, WorldSeed, start, Place);
            World.GameCues.ForEach(world.Add);
            ease.End();
            TakeState(Moment.First(world), isForeign: false);
            Owner?.Restarted();
        }
    }
}
