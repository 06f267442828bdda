// ---- The way from one clock's weather to another's ----
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;

    /// <summary>It knows its channels by key, so that it outlasts a retune.</summary>
    sealed class Ease
    {
        readonly double[] from = new double[StateReader.MostChannels];
        List<string> keys;
        double start, length, played;

        /// <summary>Whether it goes by the seconds that Pass is given, instead of by the clock's time.</summary>
        public bool IsByPlay { get; private set; }

        public void Begin(Levels other, double clockSeconds, double blendSeconds, bool isByPlay)
        {
            keys = other.Keys;
            Array.Copy(other.Values, from, other.EasedCount);
            start = clockSeconds;
            length = blendSeconds;
            played = 0;
            IsByPlay = isByPlay;
        }

        public void End() => start = length = 0;

        /// <summary>Hears of some seconds of play, and says whether they moved it.</summary>
        public bool Pass(double seconds)
        {
            if (!IsByPlay || played >= length || !(seconds > 0)) return false;
            played += seconds;
            return true;
        }

        /// <summary>Takes levels part of the way back. A channel that the other clock lacked is left alone.</summary>
        public void Apply(Levels levels, double clockSeconds)
        {
            if (IsByPlay ? played >= length : clockSeconds >= start + length) return;
            double shareLeft = 1 - (IsByPlay ? played : clockSeconds - start) / length;
            for (int slot = 0; slot < levels.EasedCount; slot++)
            {
                int others = Plan.IndexOf(keys, levels.Keys[slot]);
                if (others >= 0) levels.MoveTowards(slot, from[others], shareLeft);
            }
        }
    }
}
