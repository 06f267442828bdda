// SPDX-License-Identifier: MIT OR Apache-2.0
// Stormbook's weather in C#: single storms and the running clock. It needs nothing but System.
// This file is the same for every tuning.

namespace Stormbook
{
    using System;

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

    /// <summary>Its fields have the names of the keys in tuning.json, so JsonUtility reads that file.</summary>
    [Serializable]
    public class Tuning
    {
        [Serializable]
        public struct Infancy
        {
            public int ticks;
            public double bias, spread;
        }
        [Serializable]
        public struct Span
        {
            public int minTicks, maxTicks;
            public double bias, spread;
        }
        [Serializable]
        public struct Death
        {
            public double bias, spread, killPerTick;
        }
        [Serializable]
        public struct Stages
        {
            public double tickSeconds;
            public Infancy infancy;
            public Span front, culmination;
            public Death death;
        }
        [Serializable]
        public struct Gains
        {
            public double cloudGain, gustGain;
        }
        [Serializable]
        public struct Surge
        {
            public double gain, decayMinutes;
        }
        [Serializable]
        public struct Channels
        {
            public Point[] sky, cumulus, rain, lightning;
            public Gains wind, fog;
            public Surge surge;
        }
        [Serializable]
        public struct Player
        {
            public double comfortLoss, comfortLagMinutes, damagePerMinute, strikeChance;
        }
        [Serializable]
        public struct Timeline
        {
            public double minGapMinutes, maxGapMinutes, tideMetres, tidePeriodMinutes, ripGain, ripThresholdMetres;
        }

        [Serializable]
        public class Keyed
        {
            public string key = "";
        }
        [Serializable]
        public class KindStage : Keyed
        {
            public int minTicks, maxTicks;
            public double bias, spread, aim, level;
            public bool canEnd;
        }
        [Serializable]
        public class Gain : Keyed
        {
            public double gain = 1;
        }
        [Serializable]
        public class Term
        {
            public string source = "", times = "";
            public bool change;
            public Point[] curve = { };
        }
        [Serializable]
        public class OwnChannel : Keyed
        {
            public string mode = "follow";
            public double minutes, min, max = 100, exposure;
            public Term[] terms = { };
        }
        [Serializable]
        public class Odds : Keyed
        {
            public double factor = 1;
        }
        [Serializable]
        public class Climate : Keyed
        {
            public double calm = 1;
            public Odds[] odds = { };
        }
        [Serializable]
        public class Season : Climate
        {
            public double minutes;
        }
        [Serializable]
        public class Place : Climate
        {
            public int luck;
        }

        [Serializable]
        public class Kind : Keyed
        {
            public double weight = 1, earliestMinutes, cooldownMinutes, variety;
            public KindStage[] stages = { };
            public Death death = new Death { spread = 0.5, killPerTick = 0.01 };
            public Gain[] gains = { };
        }

        [Serializable]
        public struct Cue
        {
            public double minute;
            public string action, kind;
            public int seed;
            public double minutes;

            public static Cue Start(double minute, string kind, int seed) => new Cue { minute = minute,
                                                                                       action = "start", kind = kind,
                                                                                       seed = seed };
            public static Cue Calm(double minute, double minutes) => new Cue { minute = minute, action = "calm",
                                                                               kind = "", minutes = minutes };
        }

        [Serializable]
        public class Schedule
        {
            public double openingCalmMinutes;
            public int fadeTicks = 3;
            public Season[] seasons = { };
            public Place[] places = { };
            public Cue[] cues = { };
        }

        public int formatVersion, seed, worldSeed;
        public Stages storm;
        public string kind = "";
        public Kind[] kinds = { };
        public Channels channels;
        public string[] off = { };
        public OwnChannel[] ownChannels = { };
        public Player player;
        public Timeline timeline;
        public Schedule schedule = new Schedule();
    }

    /// <summary>Own is any other stage of a kind. StageKey says which.</summary>
    public enum Stage
    {
        Infancy,
        Front,
        Culmination,
        Death,
        After,
        Calm,
        Own
    }

    /// <summary>One tick of a storm, with the state of a player who has been outside since the first.</summary>
    public struct Sample
    {
        public Stage Stage;
        public double Minute, Intensity, Sky, Cumulus, Rain, Lightning, Wind, Fog, Surge, Comfort, Health;
        public string StageKey;
        /// <summary>In the order of the tuning's own channels.</summary>
        public double[] Own;
    }

    /// <summary>
    /// One instant. In a calm, StormSeed is the storm to come, StormSeconds counts up to 0, and Kind and StageKey
    /// are empty. Clock.Channel gives own channels.
    /// </summary>
    public struct Weather
    {
        public Stage Stage;
        public int StormSeed;
        public double StormSeconds, Intensity, Sky, Cumulus, Rain, Lightning, Wind, Fog;
        public double Surge, Tide, SeaLevel; // metres
        public double RipCurrent;            // metres a second
        public bool MustShelter;
        public string Kind;
        public string StageKey;
    }

    public struct Strike
    {
        public double Seconds;
        public int StormSeed, StormSecond;
    }
}
