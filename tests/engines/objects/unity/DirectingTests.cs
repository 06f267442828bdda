namespace Game
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;
    using Stormbook;
    using UnityEngine;

    class DirectingTests : Scene
    {
        public void AHoldAndAReleaseTakeTheBehavioursBlend()
        {
            weather.blendSeconds = 10;
            weather.Hold("hurricane", 3);
            weather.Advance(5);
            Require(weather.Weather.Intensity > 1.3 && weather.Weather.Intensity < 1.7, "it is half way");
            weather.Advance(1500);
            Require(weather.Weather.Intensity > 2.7 && weather.Weather.Intensity < 3.3, "it stays");
            weather.Release();
            weather.Advance(9);
            Same(weather.Weather.Kind, "hurricane");
            weather.Advance(1);
            Same(weather.Weather.Kind, "");
            RequirePairs();
        }

        public void ABadHoldOrTuningIsRefusedByNameAndChangesNothing()
        {
            Frames(4);
            string before = weather.Save();
            Refuses(() => weather.Hold("hail", 1), "hail");
            Refuses(() => weather.Hold("storm", double.NaN), "intensity");
            Refuses(() => weather.Release(-1), "blendSeconds");
            Refuses(() => weather.Skip(-1), "time");
            Tuning tuning = Survival();
            tuning.schedule.cues[0] = Tuning.Cue.Release(1, 0);
            Refuses(() => weather.Retune(tuning), "schedule.cues.0.action");
            Same(weather.Save(), before);
        }

        public void AStormWithNoSeedIsADifferentOneEachTime()
        {
            for (int storm = 0; storm < 3; storm++)
            {
                weather.StartStorm(storm < 2 ? "drizzle" : "");
                weather.Advance(200);
            }
            Require(heard[0] != heard[2] && heard[2].StartsWith("started drizzle"), "the two differ");
            Same(heard[4], "started hurricane " + Survival().seed);
        }

        public void ASkipMovesThePlayerButTellsOnlyOfItsEnd()
        {
            var awake = new StormbookWeather();
            int strikes = 0;
            weather.struck.AddListener(strike => strikes++);
            awake.Advance(32500);
            weather.Skip(32500);
            Require(weather.Player.comfort == awake.Player.comfort && weather.Player.comfort < 90, "they fare alike");
            Same(strikes + " " + string.Join(",", heard), "0 started hurricane 3");
        }

        public void AStepBackHoldsStillAndAJumpBackPairsItsEvents()
        {
            weather.AdvanceTo(32500);
            int told = heard.Count;
            weather.AdvanceTo(32498.5);
            Same(weather.Clock.Seconds + " " + heard.Count, "32500 " + told);
            weather.JumpTo(100);
            weather.Advance(0);
            Same(heard.Last(), "ended hurricane 3");
        }

        public void EveryPlayerSeesAStrikeLandInTheSameSpot()
        {
            var spots = new[] { new List<double>(), new List<double>() };
            var players = new[] { weather, new StormbookWeather { worldSeed = 5 } };
            for (int index = 0; index < 2; index++)
            {
                List<double> own = spots[index];
                players[index].struck.AddListener(strike => own.AddRange(new[] { strike.X, strike.Y }));
                players[index].Advance(100 * index);
                players[index].StartStorm("hurricane", 3);
                players[index].Advance(1500);
            }
            Require(spots[0].SequenceEqual(spots[1]) && spots[0].Distinct().Count() > 10, "they agree");
            Require(spots[0].All(share => share >= 0 && share < 1), "each is from 0 to 1");
        }

        public void LiveTuningChangesTheSameStormInTheFiftiethHour()
        {
            weather.JumpTo(49.5 * 3600);
            weather.StartStorm("storm", 18974);
            weather.Advance(1500);
            weather.playing = false;
            weather.liveFile = Path.GetFullPath("tuning.json");
            Weather before = weather.Weather;
            File.WriteAllText("tuning.json", Retuned(tuning => tuning.channels.wind.cloudGain *= 2));
            Frames(1);
            Weather after = weather.Weather;
            Require(after.Intensity == before.Intensity && after.StormSeed == 18974, "it is the same storm");
            Require(after.Wind > before.Wind + 0.1, "it has more wind");
        }

        public void WhatARetuneDropsIsWarnedOf()
        {
            weather.place = "coast";
            weather.Clock.Cue(Tuning.Cue.Start(900, "hurricane", 1));
            weather.Retune(Tuning.FromJson("{}"));
            WarnedOf("no place \"coast\"", "no kind \"hurricane\"");
            Frames(8);
            weather.Retune(Survival());
            Same(weather.place + weather.Clock.Place, "coastcoast");
        }

        public void AListenerMayMakeAnyCall()
        {
            string early = weather.Save();
            var calls = new Queue<Action>(new Action[]
            {
                () => weather.Hold("hurricane", 2), () => weather.Release(), () => weather.Retune(Survival()),
                () => weather.place = "highlands", () => weather.Skip(5000), () => weather.Sync(weather.Save()),
                () => weather.worldSeed = 4, () => weather.Load(early), () => weather.Advance(9000),
            });
            weather.stormStarted.AddListener((kind, seed) =>
            {
                if (calls.Count > 0) calls.Dequeue()();
            });
            for (int frame = 0; frame < 200; frame++) weather.Advance(700);
            Same(calls.Count, 0);
            RequirePairs();
        }

        public void AHandlerOfAPlainClockMayMoveItOrThrow()
        {
            var clock = new Clock(Survival(), 1);
            Clock.Saved early = clock.Save();
            var calls = new Queue<Action>(new Action[]
            {
                () => clock.Hold("storm", 2, 0), () => clock.Release(0), () => clock.Retune(Survival()),
                () => clock.Load(early), () => clock.Skip(5000), () => clock.AdvanceTo(clock.Seconds + 9000),
                () => clock.Sync(early), () => clock.JumpTo(-1),
            });
            int overhead = 0;
            clock.StormChanged += change =>
            {
                overhead += change.Change == Clock.Change.Began ? 1 : change.Change == Clock.Change.Ended ? -1 : 0;
                Require(overhead == 0 || overhead == 1, "the events pair up");
                if (calls.Count > 0) calls.Dequeue()();
            };
            Refuses(() => Enumerable.Range(0, 20).Sum(frame => clock.AdvanceTo(clock.Seconds + 20000).Rain), "time");
            Same(clock.AdvanceTo(clock.Seconds).Kind == "" ? 0 : 1, overhead);
        }

        public void AFrameAllocatesNothing()
        {
            weather.tuning = new TextAsset("large-game.json");
            weather.liveReload = false;
            weather.stormStarted = new UnityEngine.Events.UnityEvent<string, int>();
            weather.stormEnded = new UnityEngine.Events.UnityEvent<string, int>();
            string[] places = { Tuning.FromJson(weather.tuning.bytes).schedule.places[0].key, "" };
            Action update = weather.Message("Update");
            Time.deltaTime = 5;
            long allocated = 0;
            // The first round makes the places' clocks, and has Mono compile the code.
            for (int round = 0; round < 2; round++)
            {
                allocated = GC.GetAllocatedBytesForCurrentThread();
                for (int frame = 0; frame < 20000; frame++)
                {
                    weather.place = places[frame / 5000 % 2];
                    update();
                }
                allocated = GC.GetAllocatedBytesForCurrentThread() - allocated;
            }
            Same(allocated, 0);
        }
    }
}
