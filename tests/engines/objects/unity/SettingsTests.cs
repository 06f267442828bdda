namespace Game
{
    using System.IO;
    using System.Linq;
    using Stormbook;
    using UnityEngine;

    class SettingsTests : Scene
    {
        public void TheWorldSeedIsTheTuningsUnlessOneIsSet()
        {
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "", 0));
            weather.worldSeed = 77;
            weather.Advance(9000);
            Same(Sky(weather.Clock), Sky(Survival(), 77, "", 9000));
            Require(Sky(weather.Clock) != Sky(Survival(), Survival().worldSeed, "", 9000), "worlds differ");
        }

        public void AWorldSeedThatIsSetDuringPlayStartsThatWorldAtThePresent()
        {
            weather.Advance(32500);
            weather.worldSeed = 77;
            weather.Advance(6);
            Same(Sky(weather.Clock), Sky(Survival(), 77, "", 32506));
            weather.Hold("hurricane", 3);
            weather.Advance(10);
            weather.worldSeed = 78;
            weather.Advance(600);
            Same(weather.Weather.Kind + weather.Clock.WorldSeed, "hurricane78");
            RequirePairs();
        }

        // One that is overhead fades, as for any calm.
        static bool BeginsAStormInTheCalm(Clock clock) =>
            clock.Forecast(1e5).Any(storm => storm.StartSeconds > 7800 && storm.StartSeconds < 19199);

        public void ACuedCalmGoesAlongToANewWorldAndToTheOtherPlacesOfAPlainSave()
        {
            Require(BeginsAStormInTheCalm(new Clock(Survival(), 9)), "the new world has storms then");
            Require(BeginsAStormInTheCalm(new Clock(Survival(), Survival().worldSeed, "highlands")), "the place too");
            weather.AdvanceTo(7200);
            weather.HoldCalm(200);
            weather.Advance(600);
            string plain = JsonUtility.ToJson(weather.Clock.Save());
            weather.worldSeed = 9;
            Require(!BeginsAStormInTheCalm(weather.Clock), "the new world is calm");
            weather.Load(plain);
            WalkTo("highlands");
            Require(!BeginsAStormInTheCalm(weather.Clock), "the other place is calm");
        }

        public void ARetuneKeepsTheWorldThatIsPlayingAndSoDoSettingsThatAreSetAgain()
        {
            int seed = Survival().worldSeed;
            weather.Advance(32500);
            File.WriteAllText("reseeded.json", Retuned(tuning => tuning.worldSeed++));
            weather.tuning = new TextAsset("reseeded.json");
            Same(Sky(weather.Clock), Sky(Survival(), seed, "", 32500));
            weather.worldSeed = -1;
            weather.place = "";
            weather.startWithStorm = false;
            Same(Sky(weather.Clock), Sky(Survival(), seed, "", 32500));
            var fresh = new StormbookWeather();
            fresh.Retune(Tuning.FromJson(weather.tuning.bytes));
            Same(fresh.Clock.WorldSeed, seed + 1);
        }

        public void StartingWithAStormCountsOnlyUntilPlayBegins()
        {
            Same(weather.Weather.Kind, "");
            weather.startWithStorm = true;
            weather.Advance(60);
            Same(weather.Weather.Kind, "hurricane");
            weather.startWithStorm = false;
            string saved = weather.Save();
            weather.Retune(Survival());
            weather.Load(saved);
            WalkTo("highlands");
            Same(weather.Weather.Kind + weather.Weather.StormSeconds, "hurricane60");
        }

        public void TheOpeningStormComesOnce()
        {
            weather.startWithStorm = true;
            string atTheStart = weather.Save();
            weather.Advance(60);
            weather.Retune(Survival());
            weather.Load(weather.Save());
            weather.Advance(600);
            Same(heard.Count, 1);
            weather.Load(atTheStart);
            weather.Advance(60);
            Same(weather.Weather.StormSeconds, 60);
        }

        public void AnUnknownPlaceIsOneErrorAndChangesNothing()
        {
            weather.place = "highlands";
            Frames(4);
            weather.place = "moon";
            Frames(4);
            WarnedOf("moon");
            Same(weather.place, "highlands");
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "highlands", 2));
        }

        public void ARefusedTuningIsOneErrorAndTheExportedOnePlays()
        {
            File.WriteAllText("bad.json", "{\"storm\": {\"tickSeconds\": 0}}");
            weather.tuning = new TextAsset("bad.json");
            Frames(8);
            WarnedOf("storm.tickSeconds");
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "", 2));
        }

        public void APartialTuningHasTheDefaultWindAndHarm()
        {
            weather.tuning = new TextAsset("partial-tuning.json");
            weather.startWithStorm = true;
            weather.Advance(45 * 36);
            Require(Near(weather.Channel("wind"), 0.8029754789740154), "the wind is the library's");
            Require(Near(weather.Player.comfort, 2.0598485479380777), "so is the comfort");
        }
    }
}
