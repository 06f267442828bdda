// ---- A clock's saved form, which is the same in every language ----
namespace Stormbook
{
    using System;
    using Detail;

    public sealed partial class Clock
    {
        /// <summary>All that a saved game needs of a clock, and all that a host need send.</summary>
        [Serializable]
        public class Saved
        {
            internal const int LatestVersion = 2;

            /// <summary>A save of version 1, or of none, has only a time and every cue since time 0.</summary>
            public int version;
            public double seconds;
            public int worldSeed;
            /// <summary>The key of the place, which is empty for none.</summary>
            public string place = "";
            /// <summary>The game's cues that are still to come. The tuning's own are not among them.</summary>
            public Tuning.GameCue[] cues = { };
            /// <summary>The rest, as text, because not every engine's JSON keeps the last bits of a number.</summary>
            public string state = "";

            internal bool HasState => version > 1;
            /// <summary>Only a save that has a state has one.</summary>
            internal Start Start => StateReader.StartOf(state);

            internal void Check()
            {
                if (version > LatestVersion) throw Sentences.Newer(version);
                if (version < 0 || (!HasState && !string.IsNullOrEmpty(state))) throw Sentences.Damaged("version");
            }
        }
    }
}

namespace Stormbook.Detail
{
    using System;

    /// <summary>What is said of a save that is refused, or of what a clock goes on without.</summary>
    static class Sentences
    {
        public static ArgumentException Newer(int version) =>
            new ArgumentException($"The saved weather has version {version}, from a newer Stormbook. " +
                                  $"This one reads up to {Clock.Saved.LatestVersion}.");

        public static ArgumentException CutShort(string field) =>
            new ArgumentException($"The saved weather is cut short: it ends before its {field}.");

        public static ArgumentException Damaged(string field) =>
            new ArgumentException($"The saved weather is damaged: its {field} is missing or out of range.");

        public static string DroppedCue(double minute, string kind) => FormattableString.Invariant(
            $"The cue for minute {minute:F1} is dropped, as the tuning has no kind \"{kind}\".");

        public static string DroppedSeason(string key) =>
            $"The year goes by the tuning's own start, as it has no season \"{key}\".";

        public static string DroppedPlace(string key) =>
            $"The weather goes on in no place, as the tuning has no place \"{key}\".";
    }
}
