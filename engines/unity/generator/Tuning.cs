// ---- The tuning. Its fields have the names of the keys in tuning.json, and are written by Stormbook ----
namespace Stormbook
{
    using System;
    using Detail;

    [Serializable]
    public struct Point
    {
        public double x, y;
        public Point(double x, double y)
        {
            this.x = x;
            this.y = y;
        }
    }

    /// <summary>Every field starts at its default, so JsonUtility can fill it from a file that leaves some
    /// out.</summary>
    [Serializable]
    public class Tuning : Part
    {
        [Serializable]
        public class Cue : Part
        {
            // Cue

            public static GameCue Start(double minute, string kind, int seed) => new GameCue
            {
                minute = minute,
                action = "start",
                kind = kind,
                seed = seed
            };

            public static GameCue Calm(double minute, double minutes) => new GameCue
            {
                minute = minute,
                action = "calm",
                minutes = minutes
            };

            /// <summary>Does at a minute of play what Clock.Hold does at once.</summary>
            public static GameCue Hold(double minute, string kind, double intensity, double blendSeconds) => new GameCue
            {
                minute = minute,
                action = "hold",
                kind = kind,
                intensity = intensity,
                blendSeconds = blendSeconds
            };

            /// <summary>Does at a minute of play what Clock.Release does at once.</summary>
            public static GameCue Release(double minute, double blendSeconds) => new GameCue
            {
                minute = minute,
                action = "release",
                blendSeconds = blendSeconds
            };

            /// <summary>A copy for a clock to keep.</summary>
            internal GameCue Copy() => this is GameCue ? (GameCue)MemberwiseClone() : Binder.Converted<GameCue>(this);
        }

        /// <summary>A cue that may hold or release, as only a game's can. A tuning has no place for its numbers.</summary>
        [Serializable]
        public class GameCue : Cue
        {
            /// <summary>The intensity to hold.</summary>
            public double intensity;
            /// <summary>The time within which a hold or a release takes full effect.</summary>
            public double blendSeconds;
        }

        // TYPES

        /// <summary>That which its file states, or else needs. It is 0 if it came from no file.</summary>
        public int formatVersion;
        // Tuning

        /// <summary>Reads a tuning file as the notebook would.</summary>
        /// <exception cref="ArgumentException">Its message begins with the path of what is wrong.</exception>
        public static Tuning FromJson(string text) => Reader.ReadFile(text);

        /// <summary>Reads a tuning file in UTF-8, or in UTF-16 with a byte-order mark.</summary>
        public static Tuning FromJson(byte[] bytes) => FromJson(Spelling.Decoded(bytes));
    }
}
