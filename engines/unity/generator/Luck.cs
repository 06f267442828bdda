// ---- Random numbers ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>Which use a seed is put to. Each has a stream to itself, so none changes another's luck.</summary>
    static class Streams
    {
        public const int Walk = 0, Timeline = 1, Strikes = 2, Course = 3, Kind = 4, Hold = 5;
        /// <summary>A place's luck is added to the one, and a strike's second to the other.</summary>
        public const int Places = 10, Landings = 1000000;
    }

    /// <summary>xoshiro128++.</summary>
    struct Luck
    {
        uint a, b, c, d;

        public Luck(int seed, int stream)
        {
            uint key = Mix(unchecked((uint)seed), 0), first = 4 * (uint)stream;
            a = Mix(key, first + 1);
            b = Mix(key, first + 2);
            c = Mix(key, first + 3);
            d = Mix(key, first + 4);
        }

        /// <summary>The four words that decide every number to come.</summary>
        public uint[] State => new[] { a, b, c, d };

        public static Luck FromState(uint[] state) =>
            new Luck { a = state[0], b = state[1], c = state[2], d = state[3] };

        public uint Word()
        {
            uint result = unchecked(Rotate(a + d, 7) + a), shifted = b << 9;
            c ^= a;
            d ^= b;
            b ^= c;
            a ^= d;
            c ^= shifted;
            d = Rotate(d, 11);
            return result;
        }

        public double Unit() => Word() / 4294967296.0;

        public int Seed() => (int)(Word() >> 1);

        public int Length(StageRow stage) => stage.minTicks + (int)(Unit() * (stage.maxTicks - stage.minTicks + 1));

        static uint Rotate(uint bits, int by) => bits << by | bits >> (32 - by);

        public static uint Mix(uint key, uint position)
        {
            unchecked
            {
                uint hash = key + 0x9E3779B9 * position;
                hash = (hash ^ hash >> 16) * 0x85EBCA6B;
                hash = (hash ^ hash >> 13) * 0xC2B2AE35;
                return hash ^ hash >> 16;
            }
        }
    }

    /// <summary>A smooth wander between -1 and 1, through a random value at each whole number.</summary>
    sealed class Noise
    {
        readonly uint start;

        /// <summary>That of a key, so that no other key's coming or going changes it.</summary>
        public Noise(int worldSeed, int luck, string key)
        {
            start = Luck.Mix(Luck.Mix(unchecked((uint)worldSeed), 0), (uint)luck);
            foreach (char letter in key) start = Luck.Mix(unchecked(start + letter), 0);
        }

        public double At(double x)
        {
            double whole = Math.Floor(x), part = x - whole;
            return Tick.Mix(Knot((int)whole), Knot((int)whole + 1), part * part * (3 - 2 * part));
        }

        double Knot(int n) => Luck.Mix(unchecked(start + (uint)n), 0) / 2147483648.0 - 1;
    }
}
