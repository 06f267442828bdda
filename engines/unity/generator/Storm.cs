// ---- One storm ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>
    /// xoshiro128++. A storm's seed has streams for its walk (0), strikes (2), first stage and strength (3) and
    /// kind (4). A world's has stream 1 for gaps and storm seeds, or 10 + luck in a place with luck of its own.
    /// </summary>
    struct Luck
    {
        uint a, b, c, d;

        public Luck(int seed, uint stream)
        {
            uint key = Mix(unchecked((uint)seed), 0);
            a = Mix(key, 4 * stream + 1);
            b = Mix(key, 4 * stream + 2);
            c = Mix(key, 4 * stream + 3);
            d = Mix(key, 4 * stream + 4);
        }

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

        public int Length(StageRow stage) => stage.minTicks + (int)(Unit() * (stage.maxTicks - stage.minTicks + 1));

        static uint Rotate(uint bits, int by) => bits << by | bits >> (32 - by);

        static uint Mix(uint key, uint position)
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

    /// <summary>A storm's intensity, a tick at a time. It is a plain value, so that a playhead can be copied.</summary>
    struct Walk
    {
        public KindRow Kind;
        public int Tick;
        public double Intensity;
        public bool Died;

        // The stages' lengths come first in the stream, so a second cursor reads each when it is needed.
        Luck steps, lengths;
        int stage, stageEnd, faded;
        double strength;

        public Walk(KindRow kind, int seed) : this()
        {
            Kind = kind;
            var course = new Luck(seed, 3);
            stageEnd = course.Length(kind.StageRows[0]);
            strength = 1 + kind.variety * (2 * course.Unit() - 1);
            steps = lengths = new Luck(seed, 0);
            for (int i = 2; i < kind.StageRows.Length; i++) steps.Word();
        }

        public bool IsOver => Died || Tick == 2000;
        public int StageIndex => stage;
        public StageRow Stage => Kind.StageRows[stage];

        // Keep this order of operations: one rounding can decide a storm's last tick.
        public void Step()
        {
            int death = Kind.StageRows.Length - 1;
            for (Tick++; stage < death && Tick > stageEnd;)
                if (++stage < death) stageEnd += lengths.Length(Stage);
            StageRow rule = Stage;
            double change = rule.bias + rule.spread * (2 * steps.Unit() - 1);
            if (stage == death) change -= Kind.death.killPerTick * (Tick - stageEnd);
            else Intensity += rule.aim * (rule.level * strength - Intensity) / (stageEnd - Tick + 1);
            Intensity += change;
            Died = Intensity < 0 && rule.canEnd;
            Intensity = Math.Max(0, Intensity);
        }

        /// <summary>A tick of the fade that a cue has called for.</summary>
        public void Fade(int fadeTicks)
        {
            Tick++;
            stage = Kind.StageRows.Length - 1;
            Intensity -= Intensity / (fadeTicks - faded);
            Died = ++faded == fadeTicks;
        }
    }

    /// <summary>Every channel on one tick.</summary>
    sealed class Tick
    {
        public readonly double[] Levels;
        public double Exposure;

        readonly Plan plan;
        double drive, unscaledSurge;

        public Tick(Plan plan)
        {
            this.plan = plan;
            Levels = (double[])plan.Calm.Clone();
            Becalm();
        }

        public void Copy(Tick other)
        {
            Array.Copy(other.Levels, Levels, Levels.Length);
            Exposure = other.Exposure;
            drive = other.drive;
            unscaledSurge = other.unscaledSurge;
        }

        /// <summary>Puts intensity and the seven at their calm values. Own channels stay.</summary>
        public void Becalm()
        {
            Array.Copy(plan.Calm, Levels, Slot.FirstOwn);
            drive = Plan.Continued(plan.Values.channels.rain, 0) + Plan.Held(plan.Values.channels.cumulus, 0);
            unscaledSurge = 0;
            Expose();
        }

        public void FollowCalm(Tick before)
        {
            Becalm();
            MoveOwn(before, null);
        }

        // Gusts come from changes in rain and cloud. Gains come last, so that no channel's gain reaches another.
        public void Follow(Tick before, KindRow kind, double intensity)
        {
            var channels = plan.Values.channels;
            double cumulus = Plan.Held(channels.cumulus, intensity), rain = Plan.Held(channels.rain, intensity);
            drive = Plan.Continued(channels.rain, intensity) + cumulus;
            unscaledSurge = (before.unscaledSurge + channels.surge.gain * plan.Minutes * rain * rain) * plan.SurgeKept;
            double change = Math.Abs(drive - before.drive);
            Levels[Slot.Intensity] = intensity;
            Levels[Slot.Sky] = Plan.Held(channels.sky, intensity);
            Levels[Slot.Cumulus] = cumulus;
            Levels[Slot.Rain] = rain;
            Levels[Slot.Lightning] = Plan.Held(channels.lightning, rain);
            Levels[Slot.Wind] = channels.wind.cloudGain * cumulus + channels.wind.gustGain / plan.Minutes * change;
            Levels[Slot.Fog] = channels.fog.cloudGain * cumulus + channels.fog.gustGain / plan.Minutes * change;
            Levels[Slot.Surge] = unscaledSurge;
            for (int slot = Slot.Sky; slot < Slot.FirstOwn; slot++)
            {
                double gain = kind.Scales[slot], calm = plan.Calm[slot],
                       most = slot <= Slot.Cumulus ? 1 : double.MaxValue;
                if (gain != 1) Levels[slot] = Plan.Clamp(calm + gain * (Levels[slot] - calm), 0, most);
            }
            MoveOwn(before, kind);
        }

        public bool HasSettled()
        {
            for (int slot = Slot.FirstOwn; slot < Levels.Length; slot++)
            {
                OwnRow row = plan.Own[slot - Slot.FirstOwn];
                if (Math.Abs(Levels[slot] - plan.Calm[slot]) > 0.01 * (row.max - row.min)) return false;
            }
            return Levels[Slot.Surge] < 0.1;
        }

        void MoveOwn(Tick before, KindRow kind)
        {
            for (int slot = Slot.FirstOwn; slot < Levels.Length; slot++)
            {
                OwnRow row = plan.Own[slot - Slot.FirstOwn];
                double was = before.Levels[slot], value = plan.Input(row, Levels, before.Levels);
                if (kind != null && kind.Scales[slot] != 1)
                    value = row.CalmInput + kind.Scales[slot] * (value - row.CalmInput);
                if (row.Stores) value = (was + value * plan.Minutes) * row.Pace;
                else if (row.Pace != 1) value = was + (value - was) * row.Pace;
                Levels[slot] = Plan.Clamp(value, row.min, row.max);
            }
            Expose();
        }

        void Expose()
        {
            double sum = Levels[Slot.Rain] + Levels[Slot.Wind];
            for (int slot = Slot.FirstOwn; slot < Levels.Length; slot++)
                sum += plan.Own[slot - Slot.FirstOwn].exposure * Levels[slot];
            Exposure = Math.Max(0, sum);
        }
    }
}

namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using Detail;

    public static class Storm
    {
        /// <summary>Every tick of one storm of the kind on show, then those in which its surge and own channels
        /// settle.</summary>
        public static List<Sample> Generate(Tuning tuning, int seed) => Generate(tuning, seed, "");

        /// <summary>The same for the kind with a key.</summary>
        public static List<Sample> Generate(Tuning tuning, int seed, string kind)
        {
            var plan = new Plan(tuning);
            var walk = new Walk(plan.KindOf(kind), seed);
            Tick before = new Tick(plan), now = new Tick(plan);
            var samples = new List<Sample>();
            double comfort = 100, health = 100;
            for (int tail = 0; ;)
            {
                double[] at = now.Levels,
                         own = plan.Own.Count == 0 ? Array.Empty<double>() : new double[plan.Own.Count];
                Array.Copy(at, Slot.FirstOwn, own, 0, own.Length);
                samples.Add(new Sample
                {
                    Minute = (walk.Tick + tail) * plan.Minutes,
                    Comfort = comfort,
                    Health = health,
                    Own = own,
                    Stage = tail > 0 ? Stage.After : walk.Stage.Stage,
                    StageKey = tail > 0 ? "after" : walk.Stage.key,
                    Intensity = at[Slot.Intensity],
                    Sky = at[Slot.Sky],
                    Cumulus = at[Slot.Cumulus],
                    Rain = at[Slot.Rain],
                    Lightning = at[Slot.Lightning],
                    Wind = at[Slot.Wind],
                    Fog = at[Slot.Fog],
                    Surge = at[Slot.Surge],
                });
                if (!walk.IsOver) walk.Step();
                else if (!walk.Died || now.HasSettled() || ++tail > 200) return samples;
                before.Copy(now);
                now.Follow(before, walk.Kind, walk.Intensity);
                plan.Endure(now.Exposure, 1, ref comfort, ref health);
            }
        }
    }
}
