namespace Game
{
    using System.IO;
    using System.Text.RegularExpressions;
    using Stormbook;
    using UnityEngine;

    class SavingTests : Scene
    {
        /// <summary>In a hurricane on the coast of world 9, with a release to come.</summary>
        static StormbookWeather Host()
        {
            var host = new StormbookWeather { worldSeed = 9, place = "coast", blendSeconds = 0 };
            host.JumpTo(180000);
            host.Hold("hurricane", 3, 30);
            host.Clock.Cue(Tuning.Cue.Release(3100, 60));
            host.Advance(900.5);
            return host;
        }

        static string Bits(StormbookWeather of) => of.Clock.Save().state + JsonUtility.ToJson(of.Player);

        public void ALoadGoesToTheSavesWorldAndPlaceWithTheBitsOfNeverHavingStopped()
        {
            StormbookWeather host = Host();
            string saved = host.Save();
            Require(saved.Length < 8000, "the save is small");
            Frames(4);
            weather.Load(saved);
            Same(weather.place + weather.worldSeed, "coast9");
            host.Advance(9000);
            weather.Advance(9000);
            Same(Bits(weather), Bits(host));
            weather.place = host.place = "highlands";
            weather.Save();
            host.Save();
            Same(Bits(weather), Bits(host));
            weather.Advance(0);
            RequirePairs();
        }

        public void ASyncTakesTheHostsWorldButKeepsTheTimeThePlaceAndThePlayer()
        {
            StormbookWeather host = Host();
            weather.place = "highlands";
            weather.Player = new Clock.Player(50, 40);
            weather.JumpTo(180910);
            weather.Sync(host.Save());
            Same(weather.place + weather.worldSeed + " " + weather.Player.health, "highlands9 40");
            host.place = "highlands";
            host.Save();
            host.JumpTo(180910);
            Same(Sky(weather.Clock), Sky(host.Clock));
        }

        public void ASyncUndoesWhatTheHostNeverDidInEveryPlace()
        {
            var host = new StormbookWeather { place = "coast" };
            weather.Hold("hurricane", 3);
            weather.Advance(100);
            host.Advance(100);
            weather.Sync(host.Save());
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "", 100));
            weather.blendSeconds = 0;
            WalkTo("highlands");
            weather.Advance(0);
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "highlands", 100));
            RequirePairs();
        }

        public void WhatASyncDropsIsWarnedOfOnlyOnce()
        {
            var host = new StormbookWeather();
            host.Clock.Cue(Tuning.Cue.Start(900, "hurricane", 1));
            weather.Retune(Tuning.FromJson("{}"));
            for (int count = 0; count < 3; count++) weather.Sync(host.Save());
            WarnedOf("hurricane");
        }

        // unity.rs writes the one file with the library, and loads the other in it.
        public void SavesGoToAndFromAPlainClockInRust()
        {
            StormbookWeather host = Host();
            File.WriteAllText("from-unity.json", host.Save());
            string plain = File.ReadAllText("from-rust.json");
            weather.Load(plain);
            Same(Sky(weather.Clock), Sky(host.Clock));
            WalkTo("highlands");
            Same(weather.Weather.Kind, "hurricane");
            var client = new StormbookWeather { place = "coast" };
            client.JumpTo(180900.5);
            client.Sync(plain);
            Same(Sky(client.Clock), Sky(host.Clock));
        }

        // The numbers are those that the first release gave, in tests/lasting/saved-games.
        public void AReleasedSaveLoadsAsItDidWithItsCuesInEveryPlace()
        {
            weather.tuning = new TextAsset("released-tuning.json");
            weather.worldSeed = 7;
            weather.place = "coast";
            weather.Load(File.ReadAllText("released.json"));
            Require(Near(weather.Weather.SeaLevel, 7.704513574573721), "the sea is as it was");
            Same(weather.Player.comfort, 24.591654557163622);
            weather.AdvanceTo(43500);
            Require(Near(weather.Weather.Wind, 1.4139522956977295), "it goes on as it did");
            WalkTo("highlands");
            weather.AdvanceTo(60200);
            Same(weather.Weather.Kind + weather.Weather.StormSeed, "drizzle41");
        }

        public void AStateWithAnyWordChangedIsRefusedOrPlaysFiniteWeather()
        {
            Tuning snow = Tuning.FromJson(File.ReadAllText("snow.json"));
            var clock = new Clock(snow, 1);
            string[] values = { "", "0", "1", "1999", "4294967295", "fade", "steer", "death", "x0000000000000000",
                                "x3ff0000000000000", "xc1d0000000000000", "x426d1a94a2000000", "x7ff8000000000000" };
            int played = 0, refused = 0;
            foreach (double seconds in new[] { 10, clock.Forecast(1e6)[1].StartSeconds + 100 })
            {
                var undamaged = new Clock(snow, 1);
                undamaged.JumpTo(seconds);
                Clock.Saved save = undamaged.Save();
                string good = save.state;
                foreach (Match word in Regex.Matches(good, "(?<==)[^ ]*"))
                    foreach (string value in values)
                    {
                        save.state = good.Remove(word.Index, word.Length).Insert(word.Index, value);
                        if (Plays(clock, save)) played++;
                        else refused++;
                    }
            }
            Require(played > 100 && refused > 100, "there are many of each");
        }

        static bool Plays(Clock clock, Clock.Saved save)
        {
            try
            {
                clock.Load(save);
            }
            catch (System.ArgumentException refusal) when (refusal.Message.StartsWith("The saved weather"))
            {
                return false;
            }
            clock.AdvanceTo(clock.Seconds + 600);
            new Clock.Player().Follow(clock, false);
            foreach (string key in clock.ChannelKeys) Require(clock.Channel(key) * 0 == 0, key + " is finite");
            return true;
        }

        public void ABadSaveIsRefusedByNameAndChangesNothing()
        {
            string good = Host().Save();
            Frames(4);
            string before = weather.Save();
            string[,] damages =
            {
                { "\"version\":2", "\"version\":3", "newer" },
                { "\"seconds\":[^,]*", "\"seconds\":-1", "time" },
                { "\"worldSeed\":9,", "", "worldSeed" },
                { "\"blendSeconds\":60", "\"blendSeconds\":1e9", "blendSeconds" },
                { "\"action\":\"release\",\"kind\":\"\"", "\"action\":\"hold\",\"kind\":7", "kind" },
                { "\"comfort\":[^,]*", "\"comfort\":\"wet\"", "comfort" },
                { "\"health\":[^,]*", "\"health\":101", "health" },
                { " tails=[^\"]*\"}]}$", " \"}]}", "ends before its tails" },
                { ".{99}$", "", "cut short" },
                { ".+", "{}", "seconds" },
            };
            for (int row = 0; row < damages.GetLength(0); row++)
            {
                string bad = new Regex(damages[row, 0]).Replace(good, damages[row, 1], 1);
                Refuses(() => weather.Load(bad), damages[row, 2]);
                Refuses(() => weather.Sync(bad), damages[row, 2]);
                Same(weather.Save(), before);
            }
        }
    }
}
