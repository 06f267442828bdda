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

            /// <summary>The intensity to hold. Only a game's cues may hold or release, and not a tuning's.</summary>
            public double intensity;
            /// <summary>The time within which a hold or a release takes full effect.</summary>
            public double blendSeconds;

            public static Cue Start(double minute, string kind, int seed) => new Cue
            {
                minute = minute,
                action = "start",
                kind = kind,
                seed = seed
            };

            public static Cue Calm(double minute, double minutes) => new Cue
            {
                minute = minute,
                action = "calm",
                minutes = minutes
            };

            /// <summary>Does at a minute of play what Clock.Hold does at once.</summary>
            public static Cue Hold(double minute, string kind, double intensity, double blendSeconds) => new Cue
            {
                minute = minute,
                action = "hold",
                kind = kind,
                intensity = intensity,
                blendSeconds = blendSeconds
            };

            /// <summary>Does at a minute of play what Clock.Release does at once.</summary>
            public static Cue Release(double minute, double blendSeconds) => new Cue
            {
                minute = minute,
                action = "release",
                blendSeconds = blendSeconds
            };

            internal Cue Copy() => (Cue)MemberwiseClone();
        }

        // TYPES

        /// <summary>That of the file which it came from, or 0.</summary>
        public int formatVersion;
        // Tuning

        /// <summary>Reads a tuning file as the notebook would.</summary>
        /// <exception cref="ArgumentException">Its message begins with the path of what is wrong.</exception>
        public static Tuning FromJson(string text) => Reader.ReadFile(text);

        /// <summary>Reads a tuning file in UTF-8, or in UTF-16 with a byte-order mark.</summary>
        public static Tuning FromJson(byte[] bytes) => FromJson(Spelling.Decoded(bytes));
    }
}
