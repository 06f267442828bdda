#if UNITY_EDITOR
namespace Game
{
    using System.IO;
    using Stormbook;

    class RecompileTests : Scene
    {
        void Recompile()
        {
            weather = UnityEditor.Scripts.Recompile(weather);
            Listen();
        }

        static void Direct(StormbookWeather directed)
        {
            directed.worldSeed = 9;
            directed.place = "highlands";
            directed.Advance(50 * 3600);
            directed.Clock.Cue(Tuning.Cue.Start(directed.Clock.NowMinute, "hurricane", 7));
            directed.Clock.Cue(Tuning.Cue.Calm(directed.Clock.NowMinute + 200, 500));
            directed.Advance(1500);
        }

        public void ARecompileKeepsTheTimeTheCuesAndThePlayer()
        {
            var undisturbed = new StormbookWeather();
            Direct(undisturbed);
            Direct(weather);
            heard.Clear();
            Recompile();
            Recompile();
            undisturbed.Advance(1);
            weather.Advance(1);
            Same(Sky(weather.Clock), Sky(undisturbed.Clock));
            Require(weather.Player.comfort == undisturbed.Player.comfort && weather.Player.comfort < 90, "it is wet");
            Same(string.Join(",", heard), "ended hurricane 7,started hurricane 7");
        }

        public void ARecompileKeepsAHoldInEveryPlaceAndTheEventsThatAreOwed()
        {
            weather.Retune(Tuning.FromJson(Retuned(tuning => tuning.timeline.tideMetres = 0)));
            weather.Hold("drizzle", 1);
            weather.Advance(100);
            weather.Hold("hurricane", 3);
            weather.JumpTo(200);
            Recompile();
            WalkTo("coast");
            weather.Advance(10);
            Same(weather.Weather.Kind + weather.Channel("tide") + weather.worldSeed, "hurricane0-1");
            RequirePairs();
        }

        public void ARecompileBeforeTheFirstFrameChangesNothing()
        {
            weather.startWithStorm = true;
            Recompile();
            Frames(1);
            Same(string.Join(",", heard), "started hurricane " + Survival().seed);
        }

        public void ARecompileKeepsTheLiveTuningAndTheLog()
        {
            weather.logFile = "recompiled.csv";
            File.WriteAllText("tuning.json", Retuned(tuning => tuning.timeline.tideMetres = 0));
            Frames(8);
            Recompile();
            Frames(8);
            weather.Send("OnDisable");
            Same(weather.Channel("tide"), 0);
            Same(File.ReadAllLines("recompiled.csv").Length, 5);
        }
    }
}
#endif
