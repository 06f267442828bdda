// ---- The random walk of intensity ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>The last tick of each stage before death. Unlike an array, it is copied with its walk.</summary>
    struct StageEnds
    {
        public const int Most = 12;

        // Each holds four, of 16 bits.
        long first, second, third;

        public int this[int stage]
        {
            get { return (int)((stage < 4 ? first : stage < 8 ? second : third) >> stage % 4 * 16 & 0xFFFF); }
            set
            {
                long change = (long)(this[stage] ^ value) << stage % 4 * 16;
                if (stage < 4) first ^= change;
                else if (stage < 8) second ^= change;
                else third ^= change;
            }
        }
    }

    /// <summary>A storm's intensity, a tick at a time. It is a plain value, so that a playhead can be copied.</summary>
    struct Walk
    {
        public const int MaxTicks = 2000;

        public KindRow Kind;
        public Luck Luck;
        public StageEnds StageEnds;
        /// <summary>What every stage's level is multiplied by.</summary>
        public double Strength;
        public int Tick, StageIndex;
        public double Intensity;
        public bool Died;

        /// <summary>On tick 0, with its stages' lengths and its strength drawn.</summary>
        public Walk(KindRow kind, int seed) : this()
        {
            Kind = kind;
            Luck = new Luck(seed, Streams.Walk);
            var course = new Luck(seed, Streams.Course);
            StageEnds[0] = course.Length(kind.StageRows[0]);
            Strength = 1 + kind.variety * (2 * course.Unit() - 1);
            for (int i = 1; i < kind.Death; i++) StageEnds[i] = StageEnds[i - 1] + Luck.Length(kind.StageRows[i]);
        }

        public bool IsOver => Died || Tick == MaxTicks;
        public StageRow Stage => Kind.StageRows[StageIndex];

        // Keep this order of operations: one rounding can decide a storm's last tick.
        public void Step()
        {
            int death = Kind.Death;
            Tick++;
            while (StageIndex < death && Tick > StageEnds[StageIndex]) StageIndex++;
            StageRow rule = Stage;
            double change = rule.bias + rule.spread * (2 * Luck.Unit() - 1);
            if (StageIndex == death) change -= Kind.death.killPerTick * (Tick - StageEnds[death - 1]);
            else if (rule.aim != 0)
                Intensity += rule.aim * (rule.level * Strength - Intensity) / (StageEnds[StageIndex] - Tick + 1);
            Intensity += change;
            Died = Intensity < 0 && rule.canEnd;
            if (Intensity < 0) Intensity = 0;
        }

        /// <summary>A tick of the fade that a cue has called for. With one left, that is its last.</summary>
        public void Fade(int ticksLeft)
        {
            Tick++;
            StageIndex = Kind.Death;
            Intensity -= Intensity / ticksLeft;
            Died = ticksLeft == 1;
        }
    }
}
