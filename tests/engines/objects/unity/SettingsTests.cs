namespace Game
{
    using System.IO;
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

        public void APlaceThatIsSetDuringPlayIsPlayed()
        {
            weather.Advance(9000);
            weather.place = "highlands";
            weather.Advance(60);
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "highlands", 9060));
        }

        public void AnUnknownPlaceIsWarnedOfOnceAndChangesNothing()
        {
            weather.place = "highlands";
            Frames(4);
            weather.place = "moon";
            Frames(4);
            WarnedOf("moon");
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "highlands", 2));
        }

        public void ARefusedTuningIsWarnedOfOnceAndTheExportedOnePlays()
        {
            File.WriteAllText("bad.json", "{\"storm\": {\"tickSeconds\": 0}}");
            weather.tuning = new TextAsset("bad.json");
            weather.liveReload = false;
            Frames(8);
            WarnedOf("storm.tickSeconds");
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "", 2));
        }

        public void APartialTuningHasTheDefaultWindAndHarm()
        {
            weather.tuning = new TextAsset("partial-tuning.json");
            weather.startWithStorm = true;
            weather.Advance(45 * 36);
            Require(System.Math.Abs(weather.Channel("wind") - 0.8029754789740154) < 1e-9, "the wind is the library's");
            Require(System.Math.Abs(weather.Player.comfort - 2.0598485479380777) < 1e-9, "so is the comfort");
        }
    }
}
