namespace Game
{
    using System.Linq;
    using Stormbook;

    class PlacesTests : Scene
    {
        static Clock ClockIn(string place) => new Clock(Survival(), Survival().worldSeed, place);

        public void BeforeTheFirstFrameAPlaceComesAtOnce()
        {
            weather.JumpTo(9000);
            weather.place = "highlands";
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "highlands", 9000));
        }

        public void EveryChannelEasesOverTheBlendInSecondsOfPlay()
        {
            Clock there = ClockIn("highlands");
            while (weather.Weather.Rain < 2 || there.JumpTo(weather.Clock.Seconds).Kind != "") weather.Advance(60);
            Weather left = weather.Weather;
            weather.timeScale = 2;
            WalkTo("highlands");
            Require(Near(weather.Weather.Rain, left.Rain) && Near(weather.Weather.SeaLevel, left.SeaLevel), "no jolt");
            Frames(10);
            Require(Near(weather.Weather.Rain, left.Rain / 2), "it is half way");
            Frames(10);
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "highlands", there.Seconds + 10));
            RequirePairs();
        }

        // It stops where it rains hard, and the highlands will be calm for the next hour.
        double RainOnlyHere()
        {
            Clock there = ClockIn("highlands");
            do there.JumpTo(there.Seconds + 60);
            while (weather.Clock.AdvanceTo(there.Seconds).Rain < 2 || there.Weather.Kind != "" ||
                   there.Weather.StormSeconds > -3600);
            weather.Advance(0);
            return weather.Weather.Rain;
        }

        void RequireHalfAnEaseLeft(double rain)
        {
            Require(Near(weather.Weather.Rain, rain / 2), "it is half way");
            Frames(10);
            Same(weather.Weather.Rain, 0);
        }

        public void APausedBehaviourEasesAndTellsOfTheStormThatItLeft()
        {
            double rain = RainOnlyHere();
            weather.playing = false;
            WalkTo("highlands");
            RequirePairs();
            Frames(10);
            RequireHalfAnEaseLeft(rain);
        }

        public void AnEaseTakesItsSecondsOfPlayWhateverTheWeathersTimeDoes()
        {
            double rain = RainOnlyHere();
            weather.timeScale = 120;
            WalkTo("highlands");
            Frames(5);
            weather.timeScale = 1;
            weather.Advance(100);
            weather.AdvanceTo(weather.Clock.Seconds - 10);
            weather.Retune(Survival());
            weather.Sync(weather.Save());
            Frames(5);
            RequireHalfAnEaseLeft(rain);
        }

        public void WithoutTheEnginesFramesAdvancesMoveAnEase()
        {
            double rain = RainOnlyHere();
            weather.timeScale = 2;
            weather.place = "highlands";
            while (weather.Clock.Place != "highlands") weather.Advance(0);
            weather.Advance(5);
            Require(Near(weather.Weather.Rain, rain / 2), "it is half way");
            weather.Advance(5);
            Same(weather.Weather.Rain, 0);
        }

        public void CuesAndRetunesReachThePlacesThatAreNotShown()
        {
            Clock there = ClockIn("highlands");
            Tuning patched = Survival();
            patched.timeline.minGapMinutes = 3;
            weather.Advance(3000);
            there.JumpTo(3000);
            there.Cue(weather.Clock.Hold("hurricane", 3, 20));
            there.Cue(Tuning.Cue.Release(70, 5));
            weather.Clock.Cue(Tuning.Cue.Release(70, 5));
            weather.Advance(500);
            there.JumpTo(3500);
            weather.Retune(patched);
            there.Retune(patched);
            weather.blendSeconds = 0;
            WalkTo("highlands");
            Same(Sky(weather.Clock), Sky(there));
            Same(weather.Weather.Kind, "hurricane");
        }

        public void AStormThatWasLeftIsStillThere()
        {
            weather.place = "coast";
            while (weather.Weather.Stage != Stage.Front) weather.Advance(60);
            int seed = weather.Weather.StormSeed;
            WalkTo("highlands");
            weather.Retune(Tuning.FromJson(Retuned(tuning => tuning.timeline.minGapMinutes = 1)));
            weather.Load(weather.Save());
            Frames(40);
            WalkTo("coast");
            Frames(1);
            Same(weather.Weather.StormSeed, seed);
            RequirePairs();
        }

        public void APlaceThatARetuneBringsIsUnderTheHoldToo()
        {
            weather.Advance(9000);
            weather.Hold("drizzle", 1);
            weather.Advance(60);
            weather.Retune(Tuning.FromJson(Retuned(tuning => tuning.schedule.places[1].key = "moor")));
            WalkTo("moor");
            weather.Advance(30000);
            Same(weather.Weather.Kind, "drizzle");
        }

        public void AFarPlaceCatchesUpOverManyFramesWhileTheOldOnePlaysOn()
        {
            // No machine walks this far in one frame's share.
            const double far = 20000 * 3600.0;
            Frames(1);
            weather.JumpTo(far);
            weather.place = "highlands";
            Frames(1);
            Same(weather.Clock.Place + weather.Clock.Seconds, "" + (far + 0.25));
            WalkTo("highlands");
            Frames(20);
            Same(Sky(weather.Clock), Sky(Survival(), Survival().worldSeed, "highlands", far + 5.25));
        }

        public void ACueAfterAJumpBackReachesAPlaceThatWasAhead()
        {
            Clock there = ClockIn("highlands");
            weather.Advance(50000);
            WalkTo("highlands");
            WalkTo("coast");
            weather.JumpTo(100);
            there.JumpTo(100);
            there.Cue(weather.Clock.Hold("storm", 2, 0));
            weather.Advance(50);
            there.JumpTo(150);
            weather.blendSeconds = 0;
            WalkTo("highlands");
            Same(Sky(weather.Clock), Sky(there));
        }

        public void CuesNeverRunOutInAPlaceThatIsFarBehind()
        {
            Clock there = ClockIn("highlands");
            for (int seed = 0; seed < 5000; seed++)
            {
                weather.StartStorm("drizzle", seed);
                there.Cue(Tuning.Cue.Start(there.NowMinute, "drizzle", seed));
                weather.JumpTo(600 * (seed + 1));
                there.JumpTo(600 * (seed + 1));
            }
            weather.Load(weather.Save());
            weather.place = "highlands";
            Same(Sky(weather.Clock), Sky(there));
        }

        public void OfManyPlacesOnlyThoseThatDifferFromTheirTimelineAreSaved()
        {
            Tuning tuning = Survival();
            tuning.schedule.places =
                Enumerable.Range(1, 64).Select(luck => new Tuning.Place { key = "p" + luck, luck = luck }).ToArray();
            weather.Retune(tuning);
            weather.Advance(9000);
            WalkTo("p64");
            Require(weather.Save().Length < 8000, "the save is small");
            weather.Hold("storm", 2);
            weather.Load(weather.Save());
            WalkTo("p7");
            weather.Advance(10);
            Same(weather.Weather.Kind, "storm");
        }
    }
}
