// ---- The clock ----
namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using Detail;

    /// <summary>
    /// Hours of weather. It depends on the time and the cues alone, so those are all that a saved game stores.
    /// A frame never allocates. A bad time, cue or saved game throws an ArgumentException, and changes nothing.
    /// </summary>
    public sealed class Clock
    {
        public const double MaxSeconds = 360000000;
        public const int MaxCues = 4096;

        public enum Change
        {
            Began,
            NewStage,
            Ended
        }
        public struct Event
        {
            public double Seconds;
            public Change Change;
            public int StormSeed;
            public string Kind, StageKey;
        }
        public struct ComingStorm
        {
            public double StartSeconds, EndSeconds;
            public int StormSeed;
            public string Kind;
        }
        [Serializable]
        public class Saved
        {
            public double seconds;
            public Tuning.Cue[] cues = { };
        }

        /// <summary>Raised during AdvanceTo for each strike after the time before, up to and including the new
        /// one.</summary>
        public event Action<Strike> Struck;
        /// <summary>Raised during AdvanceTo, in order with the strikes. Weather is brought up to date after the
        /// last.</summary>
        public event Action<Event> StormChanged;

        public double Seconds { get; private set; }
        public Weather Weather { get; private set; }
        /// <summary>The key of the season, which is empty if the tuning has none.</summary>
        public string Season => plan.SeasonAt(Seconds / 60).key;
        /// <summary>The minute to give a cue that is for now.</summary>
        public double NowMinute => (Seconds + 1e-6) / 60;
        /// <summary>The keys that Channel takes: intensity and the seven, own channels, then the sea.</summary>
        public IReadOnlyList<string> ChannelKeys => channelKeys;

        readonly Plan plan;
        readonly int worldSeed;
        readonly List<CueRow> cues = new List<CueRow>();
        readonly List<string> channelKeys;
        readonly double[] levels;
        readonly Tails tails;
        // Players live through the last advance again from frameStart, which is kept only if that passed anything.
        readonly Playhead head, frameStart, replay, scout;
        bool hasPassed;
        double secondsBefore;
        Luck strikeLuck;
        int second;

        public Clock(Tuning tuning, int worldSeed) : this(tuning, worldSeed, "") { }

        /// <summary>A clock for the place with a key. An empty key is no place.</summary>
        public Clock(Tuning tuning, int worldSeed, string place)
        {
            plan = new Plan(tuning);
            this.worldSeed = worldSeed;
            PlaceRow here = plan.PlaceOf(place);
            foreach (var cue in plan.Values.schedule.cues) Insert(Checked(cue, false));
            channelKeys = new List<string>(plan.ChannelKeys) { "tide", "seaLevel", "ripCurrent" };
            levels = new double[channelKeys.Count];
            tails = new Tails(plan);
            head = new Playhead(plan, here, cues);
            frameStart = new Playhead(plan, here, cues);
            replay = new Playhead(plan, here, cues);
            scout = new Playhead(plan, here, cues) { KeepsChannels = false };
            Rewind();
            JumpTo(0);
        }

        /// <summary>Any level of the weather, by its key in tuning.json or a log.</summary>
        public double Channel(string key)
        {
            int slot = Plan.IndexOf(channelKeys, key);
            if (slot < 0)
                throw new ArgumentException("The tuning has no channel \"" + key + "\". It has " +
                                            string.Join(", ", channelKeys) + ".");
            return levels[slot];
        }

        /// <summary>Moves to a time, in seconds since the world began. An earlier one is reached as by
        /// JumpTo.</summary>
        public Weather AdvanceTo(double seconds) => MoveTo(seconds, seconds >= Seconds);

        /// <summary>Moves with no strikes or events on the way.</summary>
        public Weather JumpTo(double seconds) => MoveTo(seconds, false);

        /// <summary>Directs the weather: Cue(Tuning.Cue.Start(NowMinute, "hurricane", 3)), or
        /// Tuning.Cue.Calm.</summary>
        public void Cue(Tuning.Cue cue)
        {
            CueRow row = Checked(cue, true);
            if (cue.minute * 60 <= Seconds) throw new ArgumentException("A cue must be for later than the present.");
            RequireRoom(cues.Count + 1);
            Insert(row);
        }

        /// <summary>The storm overhead, if any, then those that start within the horizon, with the cues given so
        /// far.</summary>
        public List<ComingStorm> Forecast(double horizonSeconds)
        {
            var storms = new List<ComingStorm>();
            double until = Math.Min(Seconds + Plan.Clamp(horizonSeconds, 0, MaxSeconds), MaxSeconds);
            for (scout.Copy(head); scout.InStorm || scout.NextTime < until;)
            {
                var storm = new ComingStorm
                {
                    StartSeconds = scout.Start,
                    EndSeconds = scout.NextTime,
                    StormSeed = scout.Seed,
                    Kind = scout.Kind?.key
                };
                if (scout.Pass() == Passed.Ended) storms.Add(storm);
            }
            return storms;
        }

        /// <summary>The time, and the cues that the game gave.</summary>
        public Saved Save()
        {
            var given = cues.FindAll(row => row.FromGame).ConvertAll(row => Binder.Converted<Tuning.Cue>(row.Cue));
            return new Saved { seconds = Seconds, cues = given.ToArray() };
        }

        public Weather Load(Saved saved)
        {
            if (saved == null) throw new ArgumentNullException(nameof(saved));
            RequireTime(saved.seconds);
            CueRow[] given = Array.ConvertAll(saved.cues ?? new Tuning.Cue[0], cue => Checked(cue, true));
            RequireRoom(cues.FindAll(row => !row.FromGame).Count + given.Length);
            cues.RemoveAll(row => row.FromGame);
            foreach (CueRow row in given) Insert(row);
            Rewind();
            return JumpTo(saved.seconds);
        }

        CueRow Checked(Tuning.Cue given, bool fromGame)
        {
            Entries schedule = Declared.Table.Group("rule").Group("members").Group("schedule");
            var cue = Reader.Checked<Tuning.Cue>(given, schedule.Group("members").Group("cues"), "cue");
            return new CueRow
            {
                Cue = cue,
                Kind = cue.action == "start" ? plan.KindOf(cue.kind) : null,
                FromGame = fromGame
            };
        }

        void Insert(CueRow row) => cues.Insert(cues.FindLastIndex(other => other.Cue.minute <= row.Cue.minute) + 1,
                                               row);

        static void RequireRoom(int count)
        {
            if (count > MaxCues) throw new ArgumentException("A clock holds at most 4096 cues.");
        }

        static void RequireTime(double seconds)
        {
            if (!(seconds >= 0 && seconds <= MaxSeconds))
                throw new ArgumentOutOfRangeException(nameof(seconds), seconds,
                                                      "The time must be from 0 to 360000000 seconds.");
        }

        void Rewind()
        {
            head.Rewind(worldSeed);
            tails.Clear();
            Seconds = 0;
        }

        Weather MoveTo(double seconds, bool isLived)
        {
            RequireTime(seconds);
            if (seconds < Seconds) Rewind();
            secondsBefore = isLived ? Seconds : seconds;
            Seconds = seconds;
            for (hasPassed = false; ; Pass(isLived))
            {
                // A jump skips the draws of storms that it passes.
                if (isLived || head.NextTime >= Seconds) DrawStrikes(isLived);
                if (head.NextTime >= Seconds) return Weather = Read();
                if (isLived && !hasPassed) frameStart.Copy(head);
                hasPassed = isLived;
            }
        }

        // Each whole second of a storm draws once.
        void DrawStrikes(bool isLived)
        {
            while (head.InStorm && second + 1 <= head.TickAhead * plan.TickSeconds &&
                   head.Start + (second + 1) <= Seconds)
            {
                double chance = head.Blend(Slot.Lightning, head.Ahead(++second)) / 60;
                if (strikeLuck.Unit() < chance && isLived)
                    Struck?.Invoke(
                        new Strike { Seconds = head.Start + second, StormSeed = head.Seed, StormSecond = second });
            }
        }

        void Pass(bool isLived)
        {
            double at = head.NextTime, surge = head.After.Levels[Slot.Surge];
            int seedBefore = head.Seed;
            Passed passed = head.Pass();
            bool ended = passed == Passed.Ended;
            if (ended) tails.Add(at, surge);
            if (passed == Passed.Began)
            {
                strikeLuck = new Luck(head.Seed, 2);
                second = 0;
            }
            if (!isLived || passed < Passed.Began) return;
            Change change = ended ? Change.Ended : passed == Passed.Began ? Change.Began : Change.NewStage;
            StormChanged?.Invoke(new Event
            {
                Seconds = at,
                Change = change,
                StormSeed = ended ? seedBefore : head.Seed,
                Kind = head.Kind.key,
                StageKey = head.Stage.key
            });
        }

        Weather Read()
        {
            int sea = plan.Calm.Length;
            double ahead = head.AheadAt(Seconds);
            for (int slot = 0; slot < sea; slot++) levels[slot] = head.Blend(slot, ahead);
            double surge = levels[Slot.Surge] += tails.At(Seconds);
            double periods = Seconds / (plan.Values.timeline.tidePeriodMinutes * 60),
                   x = 2 * (periods - Math.Floor(periods)) - 1;
            levels[sea] = plan.Values.timeline.tideMetres * 4 * x * (1 - Math.Abs(x));
            levels[sea + 1] = levels[sea] + surge;
            levels[sea + 2] =
                plan.Values.timeline.ripGain * Math.Max(0, surge - plan.Values.timeline.ripThresholdMetres);
            double exposure = head.After.Exposure + (head.Before.Exposure - head.After.Exposure) * ahead;
            return new Weather
            {
                Stage = head.InStorm ? head.Stage.Stage : Stage.Calm,
                StageKey = head.InStorm ? head.Stage.key : "",
                Kind = head.InStorm ? head.Kind.key : "",
                StormSeed = head.Seed,
                StormSeconds = Seconds - head.Start,
                Intensity = levels[Slot.Intensity],
                Sky = levels[Slot.Sky],
                Cumulus = levels[Slot.Cumulus],
                Rain = levels[Slot.Rain],
                Lightning = levels[Slot.Lightning],
                Wind = levels[Slot.Wind],
                Fog = levels[Slot.Fog],
                Surge = surge,
                Tide = levels[sea],
                SeaLevel = levels[sea + 1],
                RipCurrent = levels[sea + 2],
                MustShelter = plan.Values.player.comfortLoss * exposure >= 100,
            };
        }

        /// <summary>Someone out in the weather. A game may have many, and saves every field.</summary>
        [Serializable]
        public sealed class Player
        {
            public double seconds = -1, comfort = 100, health = 100;
            public bool sheltered;
            // Where the straight line to the tick ahead begins. Frames don't move it, so they change no result.
            public double sinceSeconds = -1, sinceComfort = 100, sinceHealth = 100;

            public Player() { }

            public Player(double comfort, double health)
            {
                this.comfort = Plan.Clamp(comfort, 0, 100);
                this.health = Plan.Clamp(health, 0, 100);
            }

            /// <summary>Lives through the clock's last advance. Call it after each.</summary>
            public void Follow(Clock clock, bool isSheltered)
            {
                if (seconds == clock.Seconds) return;
                if (seconds != clock.secondsBefore || sinceSeconds > clock.secondsBefore || sheltered != isSheltered)
                    Anchor(clock.secondsBefore);
                sheltered = isSheltered;
                seconds = clock.Seconds;
                for (Playhead head = clock.hasPassed ? clock.replay.Copy(clock.frameStart) : clock.head; ;)
                {
                    double tick = head.TickAfter(sinceSeconds), next = head.NextTime, exposure = head.After.Exposure;
                    bool isCalmTick = !head.InStorm && tick <= next && tick < seconds;
                    if (!isCalmTick && next < seconds && head.Pass() == Passed.Calm) continue;
                    double at = isCalmTick ? tick : Math.Min(next, seconds);
                    ReadAt(clock.plan, exposure, tick, at);
                    if (at == seconds) return;
                    Anchor(at);
                }
            }

            void Anchor(double at)
            {
                sinceSeconds = at;
                sinceComfort = comfort;
                sinceHealth = health;
            }

            void ReadAt(Plan plan, double exposure, double tickTime, double at)
            {
                comfort = sinceComfort;
                health = sinceHealth;
                double span = tickTime - sinceSeconds;
                if (span <= 0) return;
                plan.Endure(sheltered ? 0 : exposure, Math.Min(1, span / plan.TickSeconds), ref comfort, ref health);
                double share = Plan.Clamp((at - sinceSeconds) / span, 0, 1);
                comfort = sinceComfort + (comfort - sinceComfort) * share;
                health = sinceHealth + (health - sinceHealth) * share;
            }
        }
    }
}
