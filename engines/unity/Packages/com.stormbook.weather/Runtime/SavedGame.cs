// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>The behaviour's save: the shown clock's, which any language can load, and then the rest.</summary>
    [Serializable]
    sealed class SavedGame : Clock.Saved
    {
        const int MostLevels = 16;

        /// <summary>A plain clock's save has neither this nor elsewhere.</summary>
        public Clock.Player player;
        /// <summary>Each has only its cues from before the save's time. The save's own are for every place.</summary>
        public Clock.Saved[] elsewhere;

        public SavedGame() { }

        public SavedGame(Clock.Saved shown, Clock.Player player, Clock.Saved[] elsewhere)
        {
            version = shown.version;
            seconds = shown.seconds;
            worldSeed = shown.worldSeed;
            place = shown.place;
            cues = shown.cues;
            state = shown.state;
            this.player = player;
            this.elsewhere = elsewhere;
        }

        /// <summary>Whether it speaks for every place.</summary>
        public bool IsWhole => elsewhere != null;

        /// <summary>Whether a cue in elsewhere is one that only the save's own list may give.</summary>
        public bool SpeaksFor(Tuning.Cue cue)
        {
            double wait = cue.minute * 60 - seconds;
            // A writer that rounds may have moved one that was just past.
            return wait > Clock.RoundingSeconds || (wait >= 0 && Array.Exists(cues, own => own.minute == cue.minute));
        }

        public static Clock.Saved WithoutCues(Clock.Saved saved) => new Clock.Saved
        {
            version = saved.version,
            seconds = saved.seconds,
            worldSeed = saved.worldSeed,
            place = saved.place,
            state = saved.state,
        };

        /// <summary>JsonUtility would take a value that is missing, or is no number, for 0. This refuses it.</summary>
        public static SavedGame FromJson(string json)
        {
            Entries given = As<Entries>(Json.Parse(json ?? "", MostLevels, "The saved weather"), "seconds");
            // The first release had the clock's save under a key of its own.
            Clock.Saved shown = ReadClock(given.Group("clock") ?? given);
            var game = new SavedGame(shown, null, null);
            if (given.ContainsKey("player")) game.player = ReadPlayer(Value<Entries>(given, "player"));
            if (!shown.HasState || !given.ContainsKey("elsewhere")) return game;
            game.elsewhere = Items(given, "elsewhere", entry => ReadEntry(entry, shown.worldSeed));
            return game;
        }

        static Clock.Saved ReadEntry(Entries given, int worldSeed)
        {
            Clock.Saved saved = ReadClock(given);
            if (saved.HasState) WordReader.Require(saved.worldSeed == worldSeed, "worldSeed");
            else saved.place = Value<string>(given, "place");
            return saved;
        }

        static Clock.Saved ReadClock(Entries given)
        {
            var saved = new Clock.Saved { state = given.Text("state") };
            if (given.ContainsKey("version")) saved.version = Whole(given, "version");
            saved.Check();
            saved.seconds = Value<double>(given, "seconds");
            if (saved.HasState || given.ContainsKey("cues")) saved.cues = Items(given, "cues", ReadCue);
            if (!saved.HasState) return saved;
            saved.worldSeed = Whole(given, "worldSeed");
            saved.place = Value<string>(given, "place");
            saved.state = Value<string>(given, "state");
            return saved;
        }

        // A cue may leave out what its action has no use for.
        static Tuning.GameCue ReadCue(Entries given)
        {
            var cue = new Tuning.GameCue { minute = Value<double>(given, "minute") };
            if (given.ContainsKey("action")) cue.action = Value<string>(given, "action");
            if (given.ContainsKey("kind")) cue.kind = Value<string>(given, "kind");
            if (given.ContainsKey("seed")) cue.seed = Whole(given, "seed");
            if (given.ContainsKey("minutes")) cue.minutes = Value<double>(given, "minutes");
            if (given.ContainsKey("blendSeconds")) cue.blendSeconds = Value<double>(given, "blendSeconds");
            if (Keys.Same(cue.action, "hold")) cue.intensity = Value<double>(given, "intensity");
            return cue;
        }

        static Clock.Player ReadPlayer(Entries given) => new Clock.Player
        {
            seconds = Number(given, "seconds", -1, Clock.MaxSeconds),
            comfort = Reading(given, "comfort"),
            health = Reading(given, "health"),
            sheltered = Value<bool>(given, "sheltered"),
            sinceSeconds = Number(given, "sinceSeconds", -1, Clock.MaxSeconds),
            sinceComfort = Reading(given, "sinceComfort"),
            sinceHealth = Reading(given, "sinceHealth"),
        };

        // It may be a rounding out of its range.
        static double Reading(Entries given, string key) => Number(given, key, -1e-9, 100 + 1e-9);

        static int Whole(Entries given, string key)
        {
            double value = Number(given, key, int.MinValue, int.MaxValue);
            WordReader.Require(value == Math.Floor(value), key);
            return (int)value;
        }

        static double Number(Entries given, string key, double least, double most)
        {
            double value = Value<double>(given, key);
            WordReader.Require(value >= least && value <= most, key);
            return value;
        }

        static T[] Items<T>(Entries given, string key, Func<Entries, T> read) =>
            Value<List<object>>(given, key).ConvertAll(item => read(As<Entries>(item, key))).ToArray();

        static T Value<T>(Entries given, string key) => As<T>(given.At(key), key);

        static T As<T>(object value, string field)
        {
            WordReader.Require(value is T, field);
            return (T)value;
        }
    }
}
#endif
