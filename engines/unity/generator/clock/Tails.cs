// ---- The surge that past storms have left behind ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>How fast the sea falls back.</summary>
    struct Drain
    {
        public double TickSeconds;
        /// <summary>The share of a surge that is left after a tick.</summary>
        public double Kept;

        public static Drain Of(Plan plan) => new Drain { TickSeconds = plan.TickSeconds, Kept = plan.SurgeKept };
    }

    /// <summary>One storm's surge after its last tick. It decays on that storm's ticks, and straight between.</summary>
    struct Tail
    {
        const double GoneMetres = 1e-12;

        public readonly double Since, Metres;
        // Its surge on some tick, which spares working that out on each frame until the next.
        int knownTick;
        double knownMetres;

        public Tail(double since, double metres)
        {
            Since = since;
            Metres = knownMetres = metres;
            knownTick = 0;
        }

        public double At(ref Drain drain, double seconds)
        {
            double ticks = seconds > Since ? (seconds - Since) / drain.TickSeconds : 0;
            if ((int)ticks != knownTick)
            {
                knownTick = (int)ticks;
                knownMetres = Metres * Power(drain.Kept, knownTick);
            }
            return knownMetres < GoneMetres ? 0 : Tick.Mix(knownMetres, knownMetres * drain.Kept, ticks - knownTick);
        }

        // By repeated squaring, which gives the same bits in every language.
        static double Power(double square, int exponent)
        {
            double result = 1;
            for (; exponent > 0; exponent >>= 1, square *= square)
                if ((exponent & 1) == 1) result *= square;
            return result;
        }
    }

    /// <summary>The tails that are still draining, oldest first, in fixed space.</summary>
    sealed class Tails
    {
        public const int Most = 128;

        readonly Tail[] tails = new Tail[Most];
        Drain drain;

        public Tails(Drain drain)
        {
            this.drain = drain;
        }

        public int Count { get; private set; }
        public Tail this[int index] => tails[index];

        public void Clear() => Count = 0;

        public void Copy(Tails other)
        {
            Count = other.Count;
            Array.Copy(other.tails, tails, Count);
        }

        public double At(double seconds)
        {
            double sum = 0;
            for (int i = 0; i < Count; i++) sum += tails[i].At(ref drain, seconds);
            return sum;
        }

        /// <summary>Adds the tail of a storm that has just ended.</summary>
        public void Add(double since, double metres)
        {
            while (Count > 0 && tails[0].At(ref drain, since) == 0) DropOldest();
            if (Count == Most)
            {
                // All tails decay at one rate, so when space runs out the oldest can ride on the next.
                tails[1] = new Tail(tails[1].Since, tails[1].Metres + tails[0].At(ref drain, tails[1].Since));
                DropOldest();
            }
            Append(new Tail(since, metres));
        }

        /// <summary>Adds one and drops none, so there must be room.</summary>
        public void Append(Tail tail) => tails[Count++] = tail;

        void DropOldest() => Array.Copy(tails, 1, tails, 0, --Count);
    }
}
