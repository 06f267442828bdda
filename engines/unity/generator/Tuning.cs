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
