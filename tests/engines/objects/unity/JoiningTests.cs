namespace Game
{
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;
    using System.Text.RegularExpressions;
    using Stormbook;
    using UnityEngine;

    /// <summary>What a client makes of the saves of a host, which may be another engine or a plain clock.</summary>
    class JoiningTests : Scene
    {
        const double Late = 20 * 3600;

        static Clock PlainClock(string place, double seconds)
        {
            var clock = new Clock(Survival(), Survival().worldSeed, place);
            clock.JumpTo(seconds);
            return clock;
        }

        static List<double> StrikesOf(StormbookWeather of)
        {
            var times = new List<double>();
            of.struck.AddListener(strike => times.Add(strike.Seconds));
            return times;
        }

        string KindIn(string place)
        {
            WalkTo(place);
            return weather.Weather.Kind;
        }

        public void ALateJoinerLivesThroughNoneOfTheHostsPast()
        {
            var host = new StormbookWeather { place = "coast" };
            host.JumpTo(Late);
            string absent = host.Save(), plain = JsonUtility.ToJson(host.Clock.Save());
            host.Release();
            foreach (string saved in new[] { absent, plain, host.Save() })
                foreach (string place in new[] { "coast", "highlands" })
                    foreach (bool skips in new[] { false, true })
                    {
                        weather = new StormbookWeather { place = place };
                        heard.Clear();
                        Listen();
                        List<double> strikes = StrikesOf(weather);
                        weather.Sync(saved);
                        Refuses(() => weather.AdvanceTo(1e9), "time");
                        Same(weather.Clock.Seconds, 0);
                        if (skips) weather.Skip(Late);
                        else weather.AdvanceTo(Late);
                        Same(strikes.Count + " " + weather.Player.comfort + " " + weather.Clock.Seconds, "0 100 72000");
                        Same(weather.Channel("seaLevel"), PlainClock(place, Late).Channel("seaLevel"));
                        Require(heard.Count <= 1, "only a storm overhead is told");
                        RequirePairs();
                    }
        }

        public void AClientThatIsSlightlyBehindMissesNoStrike()
        {
            var host = new StormbookWeather { place = "coast" };
            var alone = new StormbookWeather { place = weather.place = "highlands" };
            List<double> wanted = StrikesOf(alone), found = StrikesOf(weather);
            foreach (StormbookWeather each in new[] { host, alone, weather }) each.Hold("hurricane", 4);
            for (double seconds = 3; seconds < 900; seconds += 3)
            {
                host.AdvanceTo(seconds);
                weather.Sync(host.Save());
                weather.AdvanceTo(seconds);
                alone.AdvanceTo(seconds);
            }
            Require(wanted.Count > 10 && found.SequenceEqual(wanted), "it has every strike");
        }

        public void AClientThatGoesOnByItsOwnTimeIsToldOnceToJump()
        {
            var host = new StormbookWeather();
            host.JumpTo(Late);
            weather.playing = false;
            weather.Sync(host.Save());
            Frames(2);
            WarnedOf();
            weather.playing = true;
            for (int count = 0; count < 3; count++)
            {
                Frames(2);
                weather.Sync(host.Save());
            }
            WarnedOf("JumpTo");
        }

        public void AfterALoadTheHostsTimeIsForgotten()
        {
            string early = weather.Save();
            weather.Sync(JsonUtility.ToJson(PlainClock("coast", Late).Save()));
            weather.Load(early);
            List<double> strikes = StrikesOf(weather);
            weather.AdvanceTo(Late);
            Require(strikes.Count > 0, "it lives through its own time");
        }

        public void AStageThatAHostBringsIsToldInAnyPlaceAndWhilePaused()
        {
            foreach (string place in new[] { "coast", "highlands" })
            {
                var host = new StormbookWeather { place = "coast" };
                weather = new StormbookWeather { place = place, playing = false };
                foreach (StormbookWeather each in new[] { host, weather })
                {
                    each.StartStorm("storm", 18974);
                    each.AdvanceTo(100);
                }
                var stages = new List<string>();
                weather.stageChanged.AddListener(stages.Add);
                host.Hold("storm", 2);
                weather.AdvanceTo(100.2);
                weather.Sync(host.Save());
                Frames(2);
                Same(string.Join(",", stages), "culmination");
            }
        }

        public void APlainClocksSaveUpdatesItsOwnPlaceAndNoOther()
        {
            foreach (string place in new[] { "coast", "highlands" })
            {
                Clock host = PlainClock("coast", 100);
                host.Hold("hurricane", 4, 5);
                weather = new StormbookWeather { place = place };
                weather.AdvanceTo(100);
                weather.Sync(JsonUtility.ToJson(host.Save()));
                weather.AdvanceTo(110);
                Same(KindIn("coast") + "|" + KindIn("highlands") + "|" + KindIn(""), "hurricane||");
            }
        }

        // Godot's node saved it after a skip of 500 hours and a hold. The highlands have no state yet.
        public void GodotsSaveLoadsAndSyncsWithAPlaceThatIsStillAtTimeZero()
        {
            string saved = File.ReadAllText("Assets/from-godot.json");
            foreach (string place in new[] { "highlands", "" })
            {
                Clock wanted = PlainClock(place, 0);
                wanted.Cue(Tuning.Cue.Hold(30000.0000000167, "storm", 3, 5));
                wanted.JumpTo(1800010);
                var client = new StormbookWeather { place = place, worldSeed = 5 };
                client.Sync(saved);
                client.AdvanceTo(1800010);
                Same(Sky(client.Clock), Sky(wanted));
                weather.blendSeconds = 0;
                weather.Load(saved);
                weather.AdvanceTo(1800010);
                WalkTo(place);
                Same(Sky(weather.Clock), Sky(wanted));
            }
            string before = weather.Save();
            Refuses(() => weather.Load(saved.Replace("\"place\":\"highlands\",", "")), "place");
            Refuses(() => weather.Sync(saved.Replace("\"intensity\":3.0", "\"intensity\":-3")), "intensity");
            Same(weather.Save(), before);
        }

        public void ACueToComeIsSavedOnceAndReachesEveryPlace()
        {
            var host = new StormbookWeather { place = "coast" };
            host.AdvanceTo(100);
            host.Hold("hurricane", 3);
            string saved = host.Save(), without = Regex.Replace(saved, @"""cues"":\[{[^]]*]", "\"cues\":[]");
            Same(Regex.Matches(saved, "\"action\"").Count, 1);
            string leftOut = Regex.Replace(saved, @"""elsewhere"":.*", "\"elsewhere\":[]}");
            foreach (string text in new[] { saved, leftOut, without })
                foreach (bool syncs in new[] { false, true })
                {
                    weather = new StormbookWeather();
                    if (syncs) weather.Sync(text);
                    else weather.Load(text);
                    weather.AdvanceTo(110);
                    string kind = text == without ? "" : "hurricane";
                    Same(KindIn("") + KindIn("highlands") + KindIn("coast"), kind + kind + kind);
                }
        }

        public void ALaggingPlaceMayHaveMoreCuesInAllThanAClockHolds()
        {
            var host = new StormbookWeather { place = "coast" };
            Clock wanted = PlainClock("highlands", 0);
            for (int seed = 0; seed < Clock.MaxCues + 100; seed++)
            {
                if (seed == 100)
                {
                    host.JumpTo(60300);
                    wanted.JumpTo(60300);
                }
                Tuning.Cue cue = Tuning.Cue.Start(10 * (seed + 1), "drizzle", seed);
                host.Clock.Cue(cue);
                wanted.Cue(cue);
            }
            string saved = host.Save();
            Same(Regex.Matches(saved, "\"action\"").Count, Clock.MaxCues + 2 * 100);
            var client = new StormbookWeather { place = "highlands" };
            client.Sync(saved);
            weather.Load(saved);
            weather.place = "highlands";
            foreach (Clock clock in new[] { wanted, client.Clock, weather.Clock }) clock.JumpTo(600 * 4196 + 100);
            Same(Sky(client.Clock), Sky(wanted));
            Same(Sky(weather.Clock), Sky(wanted));
        }

        public void AFullListOfCuesLetsAHoldBeReleased()
        {
            var host = new StormbookWeather();
            for (int cue = 0; cue < Clock.MaxCues; cue++) host.Clock.Cue(Tuning.Cue.Calm(1000 + cue, 1));
            Refuses(() => host.Clock.Cue(Tuning.Cue.Calm(5, 1)), "4096 cues for later");
            host.Hold("hurricane", 3);
            host.Advance(10);
            host.Release(0);
            weather.Load(host.Save());
            Same(weather.Weather.Kind, "hurricane");
            weather.Advance(1);
            Same(weather.Weather.Intensity, 0);
        }
    }
}
