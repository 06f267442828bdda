// ---- What a clock keeps of its past, so that it can go back ----
namespace Stormbook.Detail
{
    /// <summary>A few past moments. Any later time is reached by playing on from one of them.</summary>
    sealed class History
    {
        // At least this many past cues are kept.
        const int KeptCues = 1024;
        // Going back by up to this long never replays more than twice as much.
        const double RecentSeconds = 600;
        // How far before its first moment a clock may wait at that moment, instead of starting from time 0.
        const double WaitSeconds = 60;

        // The earliest from which every cue is known: time 0, the last load, sync or retune, or the oldest cue kept.
        readonly Moment first;
        // It becomes the first once enough cues have fallen after it.
        readonly Moment nextFirst;
        // Two that only save time.
        readonly Moment older, newer;
        // Whether the first came from a host or another tuning, so that playing from time 0 would not lead to it.
        readonly bool isForeign;

        public History(Moment start, bool isForeign)
        {
            first = start.Clone();
            nextFirst = start.Clone();
            older = start.Clone();
            newer = start.Clone();
            this.isForeign = isForeign;
        }

        /// <summary>The time from which it knows every cue.</summary>
        public double Start => first.Seconds;

        /// <summary>Hears that the clock has moved on.</summary>
        public void Note(Moment now)
        {
            if (now.Seconds < newer.Seconds + RecentSeconds) return;
            older.Copy(newer);
            newer.Copy(now);
        }

        /// <summary>Moves its start up if enough cues have fallen, and says whether it did.</summary>
        public bool MakeRoom(Moment now)
        {
            if (now.World.CountFrom(nextFirst.Seconds) - now.World.CountFrom(now.Seconds) < KeptCues) return false;
            first.Copy(nextFirst);
            nextFirst.Copy(now);
            KeepOnlyUntil(now.Seconds);
            return true;
        }

        /// <summary>
        /// Sets the moment to go on from for a past time. It is later only if the clock must wait, which for a
        /// correction of its time it would always rather do than play the world again.
        /// </summary>
        public void GoBack(Moment now, double seconds, bool isCorrection)
        {
            KeepOnlyUntil(seconds);
            if (seconds < (isForeign || isCorrection ? Start - WaitSeconds : Start)) now.Rewind();
            else now.Copy(Later(Later(older, newer), nextFirst)).FindCues();
        }

        /// <summary>
        /// Takes up the first moment again if it lies on the way from one time to another, and says whether it did.
        /// So a clock that went back before it loses nothing.
        /// </summary>
        public bool Rejoin(Moment now, double from, double to)
        {
            if (from >= Start || Start > to) return false;
            now.Copy(first).FindCues();
            return true;
        }

        static Moment Later(Moment one, Moment other) => one.Seconds > other.Seconds ? one : other;

        // Puts the first moment in place of each that is before it, or after a time.
        void KeepOnlyUntil(double seconds)
        {
            KeepOnlyUntil(older, seconds);
            KeepOnlyUntil(newer, seconds);
            KeepOnlyUntil(nextFirst, seconds);
        }

        void KeepOnlyUntil(Moment moment, double seconds)
        {
            if (moment.Seconds < Start || moment.Seconds > seconds) moment.Copy(first);
        }
    }
}
