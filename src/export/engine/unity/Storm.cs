// Stormbook's weather in C#: single storms and the running clock. It needs nothing but System.
// This file is the same for every tuning.
using System;
using System.Collections.Generic;

namespace Stormbook
{
    [Serializable]
    public struct Point
    {
        public double x, y;
        public Point(double x, double y) { this.x = x; this.y = y; }
    }

    /// <summary>Its fields have the names of the keys in tuning.json, so JsonUtility reads that file.</summary>
    [Serializable]
    public class Tuning
    {
        [Serializable] public struct Infancy { public int ticks; public double bias, spread; }
        [Serializable] public struct Span { public int minTicks, maxTicks; public double bias, spread; }
        [Serializable] public struct Death { public double bias, spread, killPerTick; }
        [Serializable] public struct Stages { public double tickSeconds; public Infancy infancy; public Span front, culmination; public Death death; }
        [Serializable] public struct Gains { public double cloudGain, gustGain; }
        [Serializable] public struct Surge { public double gain, decayMinutes; }
        [Serializable] public struct Channels { public Point[] sky, cumulus, rain, lightning; public Gains wind, fog; public Surge surge; }
        [Serializable] public struct Player { public double comfortLoss, comfortLagMinutes, damagePerMinute, strikeChance; }
        [Serializable] public struct Timeline { public double minGapMinutes, maxGapMinutes, tideMetres, tidePeriodMinutes, ripGain, ripThresholdMetres; }

        public int formatVersion, seed, worldSeed;
        public Stages storm;
        public Channels channels;
        public Player player;
        public Timeline timeline;

        /// <summary>A copy that is safe to play. JsonUtility reads any JSON at all without a word.</summary>
        internal Tuning Checked()
        {
            Require(formatVersion == 1, "formatVersion must be 1");
            Require(storm.tickSeconds >= 1, "storm.tickSeconds must be at least 1");
            Require(channels.surge.decayMinutes > 0, "channels.surge.decayMinutes must be more than 0");
            Require(timeline.tidePeriodMinutes > 0, "timeline.tidePeriodMinutes must be more than 0");
            Require(timeline.minGapMinutes >= 0 && timeline.maxGapMinutes >= timeline.minGapMinutes,
                "timeline.minGapMinutes must be from 0 to maxGapMinutes");
            var copy = (Tuning)MemberwiseClone();
            copy.channels.sky = Checked(channels.sky);
            copy.channels.cumulus = Checked(channels.cumulus);
            copy.channels.rain = Checked(channels.rain);
            copy.channels.lightning = Checked(channels.lightning);
            return copy;
        }

        static Point[] Checked(Point[] curve)
        {
            Require(curve != null && curve.Length >= 2, "a curve needs at least 2 points");
            for (int i = 1; i < curve.Length; i++) Require(curve[i].x > curve[i - 1].x, "a curve's x must rise from point to point");
            return (Point[])curve.Clone();
        }

        static void Require(bool holds, string rule)
        {
            if (!holds) throw new ArgumentException("This is not a whole Stormbook tuning: " + rule + ".");
        }

        /// <summary>The share of a surge that is left after a tick.</summary>
        internal double SurgeKept => 1 / (1 + storm.tickSeconds / 60 / channels.surge.decayMinutes);
    }

    public enum Stage { Infancy, Front, Culmination, Death, After, Calm }

    /// <summary>One tick of a storm, with the state of a player who has been outside since the first.</summary>
    public struct Sample
    {
        public Stage Stage;
        public double Minute, Intensity, Sky, Cumulus, Rain, Lightning, Wind, Fog, Surge, Comfort, Health;
    }

    /// <summary>One instant. In a calm, StormSeed is the storm to come and StormSeconds counts up to 0.</summary>
    public struct Weather
    {
        public Stage Stage;
        public int StormSeed;
        public double StormSeconds, Intensity, Sky, Cumulus, Rain, Lightning, Wind, Fog;
        public double Surge, Tide, SeaLevel; // metres
        public double RipCurrent; // metres a second
        public bool MustShelter;
    }

    public struct Strike
    {
        public double Seconds;
        public int StormSeed, StormSecond;
    }

    public static class Storm
    {
        /// <summary>Every tick of one storm, then those in which its surge drains.</summary>
        public static List<Sample> Generate(Tuning tuning, int seed)
        {
            var walk = new Walk(tuning.Checked());
            walk.Start(seed);
            var samples = new List<Sample> { walk.Now };
            while (walk.Step()) samples.Add(walk.Now);
            for (int tail = 0; walk.Died && walk.Now.Surge >= 0.1 && tail < 200; tail++)
            {
                walk.MoveBy(Stage.After, 0);
                samples.Add(walk.Now);
            }
            return samples;
        }
    }

    /// <summary>
    /// Hours of weather. It depends on the time alone, so a saved game stores Seconds and nothing else.
    /// Once made, it never allocates. A bad time throws, and changes nothing.
    /// </summary>
    public sealed class Clock
    {
        public const double MaxSeconds = 360000000;

        /// <summary>Raised during AdvanceTo for each strike after the time before, up to and including the new one.</summary>
        public event Action<Strike> Struck;

        public double Seconds { get; private set; }
        public Weather Weather { get; private set; }

        // A past storm's surge, which decays on that storm's own ticks.
        struct Tail { public double Since, Metres; }

        readonly Tuning tuning;
        readonly Walk walk;
        readonly Tail[] tails = new Tail[128];
        readonly int worldSeed;
        Luck schedule, strikeLuck;
        int tailCount, stormSeed, second;
        double startMinute;

        double Start => startMinute * 60;

        public Clock(Tuning tuning, int worldSeed)
        {
            this.tuning = tuning.Checked();
            this.worldSeed = worldSeed;
            walk = new Walk(this.tuning);
            Rewind();
            JumpTo(0);
        }

        /// <summary>Moves to a time, in seconds since the world began. An earlier one is reached as by JumpTo.</summary>
        public Weather AdvanceTo(double seconds) => MoveTo(seconds, seconds >= Seconds);

        /// <summary>Moves with no strikes on the way, as when a game is loaded.</summary>
        public Weather JumpTo(double seconds) => MoveTo(seconds, false);

        Weather MoveTo(double seconds, bool striking)
        {
            if (!(seconds >= 0 && seconds <= MaxSeconds))
                throw new ArgumentOutOfRangeException(nameof(seconds), seconds, "The time must be from 0 to 360000000 seconds.");
            if (seconds < Seconds) Rewind();
            Seconds = seconds;
            for (; ; PassTick())
            {
                double tickSecond = walk.Tick * tuning.storm.tickSeconds;
                bool arrived = Start + tickSecond >= seconds;
                // Each whole second of a storm draws once. A jump skips the draws of storms that it passes.
                while ((striking || arrived) && second + 1 <= tickSecond && Start + (second + 1) <= seconds)
                {
                    double chance = Blend(walk.Before.Lightning, walk.Now.Lightning, Ahead(++second)) / 60;
                    if (strikeLuck.Unit() < chance && striking)
                        Struck?.Invoke(new Strike { Seconds = Start + second, StormSeed = stormSeed, StormSecond = second });
                }
                if (arrived) return Weather = Read();
            }
        }

        void Rewind()
        {
            schedule = new Luck(worldSeed, 1);
            startMinute = tailCount = 0;
            BeginCalm();
        }

        void BeginCalm()
        {
            double extra = schedule.Unit() * (tuning.timeline.maxGapMinutes - tuning.timeline.minGapMinutes);
            startMinute += tuning.timeline.minGapMinutes + extra;
            stormSeed = (int)(schedule.Word() >> 1);
            walk.Start(stormSeed);
            strikeLuck = new Luck(stormSeed, 2);
            second = 0;
        }

        void PassTick()
        {
            if (walk.Step()) return;
            double end = Start + walk.Tick * tuning.storm.tickSeconds;
            while (tailCount == tails.Length || (tailCount > 0 && Drained(tails[0], end) == 0))
            {
                // All tails decay at one rate, so when space runs out the oldest can ride on the next.
                if (Drained(tails[0], end) > 0) tails[1].Metres += Drained(tails[0], tails[1].Since);
                Array.Copy(tails, 1, tails, 0, --tailCount);
            }
            tails[tailCount++] = new Tail { Since = end, Metres = walk.Now.Surge };
            startMinute += walk.Now.Minute;
            BeginCalm();
        }

        double Drained(Tail tail, double seconds)
        {
            double ticks = Math.Max(0, (seconds - tail.Since) / tuning.storm.tickSeconds);
            double kept = tuning.SurgeKept, share = 1, square = kept;
            for (int power = (int)ticks; power > 0; power >>= 1, square *= square)
                if ((power & 1) == 1) share *= square;
            double metres = tail.Metres * share;
            return metres < 1e-12 ? 0 : metres + (metres * kept - metres) * (ticks - Math.Floor(ticks));
        }

        // How much of a tick lies between a second of the storm and the tick ahead.
        double Ahead(double stormSecond) => Math.Min(1, Math.Max(0, walk.Tick - stormSecond / tuning.storm.tickSeconds));

        static double Blend(double before, double after, double ahead) => after + (before - after) * ahead;

        Weather Read()
        {
            Sample before = walk.Before, after = walk.Now;
            double ahead = Ahead(Seconds - Start), left = 0;
            for (int i = 0; i < tailCount; i++) left += Drained(tails[i], Seconds);
            double periods = Seconds / (tuning.timeline.tidePeriodMinutes * 60), x = 2 * (periods - Math.Floor(periods)) - 1;
            var weather = new Weather
            {
                Stage = walk.Tick == 0 ? Stage.Calm : after.Stage,
                StormSeed = stormSeed,
                StormSeconds = Seconds - Start,
                Intensity = Blend(before.Intensity, after.Intensity, ahead),
                Sky = Blend(before.Sky, after.Sky, ahead),
                Cumulus = Blend(before.Cumulus, after.Cumulus, ahead),
                Rain = Blend(before.Rain, after.Rain, ahead),
                Lightning = Blend(before.Lightning, after.Lightning, ahead),
                Wind = Blend(before.Wind, after.Wind, ahead),
                Fog = Blend(before.Fog, after.Fog, ahead),
                Surge = Blend(before.Surge, after.Surge, ahead) + left,
                Tide = tuning.timeline.tideMetres * 4 * x * (1 - Math.Abs(x)),
            };
            weather.SeaLevel = weather.Tide + weather.Surge;
            weather.RipCurrent = tuning.timeline.ripGain * Math.Max(0, weather.Surge - tuning.timeline.ripThresholdMetres);
            weather.MustShelter = tuning.player.comfortLoss * (weather.Rain + weather.Wind) >= 100;
            return weather;
        }
    }

    /// <summary>One storm, a tick at a time.</summary>
    sealed class Walk
    {
        public Sample Before, Now;
        public int Tick;
        public bool Died;

        readonly Tuning tuning;
        Luck luck;
        int frontEnd, culminationEnd;
        double drive;

        public Walk(Tuning tuning) { this.tuning = tuning; }

        public void Start(int seed)
        {
            var storm = tuning.storm;
            luck = new Luck(seed, 0);
            frontEnd = storm.infancy.ticks + luck.Whole(storm.front.minTicks, storm.front.maxTicks);
            culminationEnd = frontEnd + luck.Whole(storm.culmination.minTicks, storm.culmination.maxTicks);
            Tick = 0;
            Died = false;
            Now = new Sample { Comfort = 100, Health = 100 };
            Follow();
            Before = Now;
        }

        /// <summary>False, with nothing changed, if the storm is on its last tick.</summary>
        public bool Step()
        {
            if (Died || Tick == 2000) return false;
            var storm = tuning.storm;
            int next = Tick + 1;
            if (next <= storm.infancy.ticks) MoveBy(Stage.Infancy, Lean(storm.infancy.bias, storm.infancy.spread, 0));
            else if (next <= frontEnd) MoveBy(Stage.Front, Lean(storm.front.bias, storm.front.spread, 0));
            else if (next <= culminationEnd) MoveBy(Stage.Culmination, Lean(storm.culmination.bias, storm.culmination.spread, 0));
            else MoveBy(Stage.Death, Lean(storm.death.bias, storm.death.spread, storm.death.killPerTick * (next - culminationEnd)));
            return true;
        }

        // Keep this order of operations: one rounding can decide a storm's last tick.
        double Lean(double bias, double spread, double kill)
        {
            double chance = spread * (2 * luck.Unit() - 1);
            return (bias + chance) - kill;
        }

        public void MoveBy(Stage stage, double change)
        {
            double minutes = tuning.storm.tickSeconds / 60, intensity = Now.Intensity + change;
            Before = Now;
            Died |= intensity < 0;
            Now.Minute = ++Tick * minutes;
            Now.Stage = stage;
            Now.Intensity = Math.Max(0, intensity);
            Follow();
            Now.Surge = (Now.Surge + tuning.channels.surge.gain * minutes * Now.Rain * Now.Rain) * tuning.SurgeKept;

            var player = tuning.player;
            double exposure = Now.Rain + Now.Wind, level = 100 - player.comfortLoss * exposure;
            Now.Comfort = Math.Max(0, Now.Comfort + (level - Now.Comfort) * (minutes / (player.comfortLagMinutes + minutes)));
            if (Now.Comfort == 0) Now.Health = Math.Max(0, Now.Health - player.damagePerMinute * minutes * exposure);
        }

        // Sets the channels that follow from intensity. Gusts come from changes in rain and cloud.
        void Follow()
        {
            var channels = tuning.channels;
            Now.Sky = Held(channels.sky, Now.Intensity);
            Now.Cumulus = Held(channels.cumulus, Now.Intensity);
            Now.Rain = Held(channels.rain, Now.Intensity);
            Now.Lightning = Held(channels.lightning, Now.Rain);
            double newDrive = Continued(channels.rain, Now.Intensity) + Now.Cumulus;
            double change = Tick == 0 ? 0 : Math.Abs(newDrive - drive), minutes = tuning.storm.tickSeconds / 60;
            drive = newDrive;
            Now.Wind = channels.wind.cloudGain * Now.Cumulus + channels.wind.gustGain / minutes * change;
            Now.Fog = channels.fog.cloudGain * Now.Cumulus + channels.fog.gustGain / minutes * change;
        }

        static double Held(Point[] curve, double x)
        {
            Point last = curve[curve.Length - 1];
            return x >= last.x ? last.y : Continued(curve, x);
        }

        // The curve with its last segment going on for ever.
        static double Continued(Point[] curve, double x)
        {
            int i = 0;
            while (i + 2 < curve.Length && x >= curve[i + 1].x) i++;
            Point from = curve[i], to = curve[i + 1];
            return from.y + Math.Max(0, x - from.x) * ((to.y - from.y) / (to.x - from.x));
        }
    }

    /// <summary>xoshiro128++. Stream 0 is a storm's walk, 1 a timeline's gaps and seeds, 2 a storm's strikes.</summary>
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
            c ^= a; d ^= b; b ^= c; a ^= d; c ^= shifted;
            d = Rotate(d, 11);
            return result;
        }

        public double Unit() => Word() / 4294967296.0;

        public int Whole(int low, int high) => low + (int)(Unit() * (high - low + 1));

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
}
