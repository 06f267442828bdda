namespace Game
{
    using System;
    using System.IO;
    using System.Linq;
    using Stormbook;
    using UnityEngine;

    /// <summary>The open world: its drivers, its start, and a lead.</summary>
    class DayTests : Scene
    {
        const double DegreesPerMetre = -26.0 / 4000;

        public DayTests()
        {
            weather = Another();
            Listen();
        }

        static Tuning OpenWorld() => Tuning.FromJson(File.ReadAllBytes("open-world.json"));

        static StormbookWeather Another() =>
            new StormbookWeather { tuning = new TextAsset("open-world.json"), blendSeconds = 0, liveReload = false };

        /// <summary>The sky of a plain clock that began at nine on a winter's night.</summary>
        static string WinterSky(string place, double seconds, int worldSeed = 1)
        {
            var clock = new Clock(OpenWorld(), worldSeed, place);
            clock.BeginAt(21, "winter");
            clock.JumpTo(seconds);
            return Sky(clock);
        }

        static StormbookWeather WinterHost(double seconds)
        {
            StormbookWeather host = Another();
            host.worldSeed = 1;
            host.startHour = 21;
            host.startSeason = "Winter";
            host.place = "valley";
            host.AdvanceTo(seconds);
            return host;
        }

        void RequireAltitude(double metres)
        {
            var plain = new Clock(OpenWorld(), 0);
            plain.Load(weather.Clock.Save());
            double colder = (metres - plain.Driver("altitude")) * DegreesPerMetre;
            Same(weather.Driver("altitude"), metres);
            Require(Near(weather.Channel("temperature"), plain.Channel("temperature") + colder), "the air is as high");
        }

        void FollowALiveFile()
        {
            weather.liveFile = Path.GetFullPath("live-world.json");
            File.WriteAllText(weather.liveFile, File.ReadAllText("open-world.json") + " ");
            weather.Reload();
        }

        public void TheStartIsEveryPlaces()
        {
            Require(Near(weather.Hour, 8) && weather.Year == 0.125, "it begins as the tuning says");
            weather = WinterHost(0);
            Same(weather.Hour + weather.Clock.Season + weather.Year, "21winter0.75");
            weather.Advance(9000);
            foreach (string place in new[] { "valley", "pass", "" })
            {
                WalkTo(place);
                Same(Sky(weather.Clock), WinterSky(place, 9000));
            }
        }

        public void AStartThatIsSetDuringPlayBeginsThatWorldAtThePresent()
        {
            weather.worldSeed = 1;
            weather.Advance(9000);
            weather.startHour = 21;
            weather.startSeason = "winter";
            Same(Sky(weather.Clock), WinterSky("", 9000));
            weather.worldSeed = 2;
            WalkTo("pass");
            Same(Sky(weather.Clock), WinterSky("pass", 9000, worldSeed: 2));
            weather.Hold("thunder", 3);
            weather.Advance(10);
            weather.startHour = -1;
            weather.Advance(10);
            Same(weather.Weather.Kind, "thunder");
            RequirePairs();
        }

        public void AStartThatIsGivenToTheClockReachesTheSettingsAndEveryPlace()
        {
            weather.worldSeed = 1;
            weather.Clock.BeginAt(21, "winter");
            weather.Advance(9000);
            Same(weather.startHour + weather.startSeason, "21winter");
            WalkTo("pass");
            Same(Sky(weather.Clock), WinterSky("pass", 9000));
        }

        public void ALoadOrASyncBringsTheStartToPlacesThatTheSaveLeavesOut()
        {
            StormbookWeather host = WinterHost(9000);
            foreach (string saved in new[] { host.Save(), JsonUtility.ToJson(host.Clock.Save()) })
                foreach (bool syncs in new[] { false, true })
                {
                    weather = Another();
                    weather.worldSeed = 1;
                    weather.AdvanceTo(9000);
                    if (syncs) weather.Sync(saved);
                    else weather.Load(saved);
                    Same(weather.startHour + weather.startSeason, "21winter");
                    foreach (string place in new[] { "", "pass", "valley" })
                    {
                        WalkTo(place);
                        Same(Sky(weather.Clock), WinterSky(place, 9000));
                    }
                }
        }

        public void ASaveWhosePlacesDisagreeOnTheStartIsRefused()
        {
            StormbookWeather host = WinterHost(100);
            host.place = "pass";
            string saved = host.Save(), before = weather.Save();
            int last = saved.LastIndexOf("startSeason=winter", StringComparison.Ordinal);
            Refuses(() => weather.Load(saved.Remove(last + "startSeason=".Length, "winter".Length)), "start");
            Same(weather.Save(), before);
        }

        public void ABadHourOrSeasonIsOneErrorAndLeavesTheOther()
        {
            weather.startHour = double.NaN;
            weather.startSeason = "winter";
            Frames(4);
            WarnedOf("starting hour");
            weather.startHour = 21;
            weather.startSeason = "monsoon";
            Frames(4);
            WarnedOf("monsoon");
            weather.startHour = 25;
            Frames(4);
            WarnedOf("25");
            Same(weather.startHour + weather.startSeason, "21winter");
            Same(Sky(weather.Clock), WinterSky("", 3, OpenWorld().worldSeed));
        }

        public void ASeasonAndAPlaceAreLookedForInTheTuningThatComesWithThem()
        {
            foreach (int framesBefore in new[] { 0, 4 })
            {
                weather = new StormbookWeather { blendSeconds = 0, worldSeed = 1 };
                Frames(framesBefore);
                weather.startSeason = "winter";
                weather.place = "pass";
                weather.Retune(OpenWorld());
                weather.Save();
                Same(weather.Clock.Season + weather.Clock.Place, "winterpass");
            }
        }

        public void ASeasonThatARetuneLosesIsWarnedOfAndComesBack()
        {
            weather = WinterHost(60);
            Tuning seasonless = OpenWorld();
            seasonless.schedule.seasons = new Tuning.Season[0];
            weather.Retune(seasonless);
            WarnedOf("winter");
            weather.startHour = 3;
            weather.Advance(1);
            weather.Retune(OpenWorld());
            Same(weather.Clock.Season, "winter");
        }

        public void ALevelHoldsFromBeforeTheStartThroughAllThatAGameDoesAndIsNeverSaved()
        {
            Require(weather.SetDriver("altitude", 3000), "it is taken");
            weather.Retune(OpenWorld());
            weather.startWithStorm = true;
            RequireAltitude(3000);
            Action[] steps =
            {
                () => weather.Advance(6000),
                () => WalkTo("pass"),
                () => weather.worldSeed = 5,
                () => weather.startHour = 2,
                () => weather.Load(WinterHost(500).Save()),
                () => weather.Sync(Another().Save()),
                FollowALiveFile,
                () => weather.Retune(OpenWorld()),
#if UNITY_EDITOR
                () => weather = UnityEditor.Scripts.Recompile(weather),
#endif
            };
            foreach (Action step in steps)
            {
                step();
                Frames(2);
                RequireAltitude(3000);
            }
            string saved = JsonUtility.ToJson(weather.Clock.Save());
            Require(weather.ClearDriver("altitude"), "it is cleared");
            Same(JsonUtility.ToJson(weather.Clock.Save()), saved);
            WalkTo("pass");
            RequireAltitude(1800);
        }

        public void AListenerMaySetALevel()
        {
            weather.stormStarted.AddListener((kind, seed) => weather.SetDriver("altitude", 900));
            weather.StartStorm("shower");
            Frames(2);
            RequireAltitude(900);
        }

        public void EachMistakeWithADriverIsOneErrorAndChangesNothing()
        {
            weather.SetDriver("altitude", 900);
            for (int frame = 0; frame < 4; frame++)
            {
                bool[] taken = { weather.SetDriver("height", 1), weather.ClearDriver("height"),
                                 weather.SetDriver("hour", 1), weather.SetDriver("altitude", double.NaN),
                                 weather.SetDriver("altitude", 1e7), weather.SetDriver(null, 1) };
                Require(!taken.Contains(true) && weather.Driver("depth") == 0, "each is refused");
                Frames(1);
            }
            WarnedOf("\"height\"", "\"hour\"", "level of \"altitude\"", "driver \"\"", "\"depth\"");
            RequireAltitude(900);
        }

        public void ALevelOutlastsATuningThatLacksItsDriver()
        {
            weather.SetDriver("altitude", 900);
            Frames(1);
            weather.Retune(Survival());
            weather.SetDriver("altitude", 1000);
            WarnedOf("altitude");
            weather.Retune(OpenWorld());
            weather.Advance(60);
            RequireAltitude(900);
        }

        public void WithALeadItOpensInMidStormAndSaysSo()
        {
            Tuning led = OpenWorld();
            led.schedule.leadMinutes = 90;
            weather.worldSeed = Enumerable.Range(0, 100).First(seed => new Clock(led, seed).Weather.Rain > 0);
            weather.Retune(led);
            Frames(1);
            Require(weather.Weather.StormSeconds > 60 && heard.Count == 1, "it has told of a storm that is under way");
            weather.Load(weather.Save());
            weather.Advance(3600);
            RequirePairs();
        }

        public void TheLogHasTheDriversAsTheGameReadsThem()
        {
            weather.logFile = Path.GetFullPath("driven.csv");
            weather.SetDriver("altitude", 900);
            weather.Advance(120);
            string state = weather.State;
            weather.Retune(Survival());
            weather.Advance(1);
            weather.Send("OnDisable");
            string[] rows = File.ReadAllLines("driven.csv");
            Require(rows[0].EndsWith(",hour,year,cloud,breeze,veer,damp,altitude,state,retunes,worldSeed,place"), rows[0]);
            Require(rows[1].Contains(",9.000000,0.128472,") && rows[1].EndsWith($",900.000000,{state},0,1,"), rows[1]);
            Require(rows[2].EndsWith(",,,,,,1,1,"), rows[2]);
        }

        public void ALogHasTheHourOnlyIfTheTuningHasADay()
        {
            foreach (string text in new[] { "{}", "{schedule: {startHour: 5}}" })
            {
                weather.Retune(Tuning.FromJson(text));
                weather.logFile = Path.GetFullPath(text.Length + ".csv");
                weather.Advance(1);
                weather.Send("OnDisable");
                Same(File.ReadAllText(weather.logFile).Contains(",hour,year,"), text != "{}");
            }
        }

        // unity.rs holds it against the library.
        public void ItLogsAWholeDay()
        {
            weather = WinterHost(0);
            weather.place = "pass";
            weather.logFile = Path.GetFullPath("whole-day.csv");
            weather.SetDriver("altitude", 900);
            for (int minute = 0; minute < 48; minute++) weather.Advance(60.5);
            weather.Send("OnDisable");
            Same(File.ReadAllLines("whole-day.csv").Length, 49);
        }

        public void AFrameThatSetsALevelAllocatesNothing()
        {
            weather = Another();
            weather.blendSeconds = 60;
            Action update = weather.Message("Update");
            Time.deltaTime = 5;
            long allocated = 0;
            // The first round makes the places' clocks, logs the mistake, and has Mono compile the code.
            for (int round = 0; round < 2; round++)
            {
                allocated = GC.GetAllocatedBytesForCurrentThread();
                for (int frame = 0; frame < 4000; frame++)
                {
                    weather.place = frame / 1000 % 2 == 0 ? "pass" : "valley";
                    weather.SetDriver("altitude", frame + weather.Driver("breeze"));
                    weather.SetDriver("height", weather.Hour);
                    update();
                    if (frame % 3 == 0) weather.ClearDriver("altitude");
                }
                allocated = GC.GetAllocatedBytesForCurrentThread() - allocated;
            }
            Same(allocated, 0);
            WarnedOf("height");
        }

#if UNITY_EDITOR
        public void ARecompileKeepsTheStartAndAChangeToItThatWaits()
        {
            weather = UnityEditor.Scripts.Recompile(WinterHost(9000));
            Same(Sky(weather.Clock), WinterSky("valley", 9000));
            weather.SetDriver("height", 1);
            weather.startSeason = "summer";
            weather = UnityEditor.Scripts.Recompile(weather);
            weather.SetDriver("height", 1);
            Same(weather.Clock.Season + weather.startHour, "autumn21");
            WarnedOf("height");
        }

        // Its tuning is carried by Unity's serialiser, and is then checked again.
        public void ARecompileKeepsAnOldFileWhoseOwnChannelIsKeyedHour()
        {
            weather.Retune(Tuning.FromJson("{ownChannels: [{key: 'hour', terms: [{source: 'rain', curve: " +
                                           "[{x: 0, y: 7}, {x: 1, y: 9}]}]}]}"));
            Frames(1);
            weather = UnityEditor.Scripts.Recompile(weather);
            Same(weather.Channel("hour"), 7);
        }
#endif
    }
}
