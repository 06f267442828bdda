namespace Game
{
    using Stormbook.Samples;
    using UnityEngine;

    class SampleTests : Scene
    {
        readonly Light sun = new Light { intensity = 2 };
        readonly Transform pose = new Transform();
        SunAndFog sample;

        public SampleTests()
        {
            sample = new SunAndFog { others = new object[] { weather, sun, pose } };
            RenderSettings.fog = true;
            RenderSettings.fogMode = FogMode.Exponential;
            RenderSettings.fogDensity = 0.01f;
            RenderSettings.ambientIntensity = 2;
            RenderSettings.fogColor = new Color { r = 0.5f };
            weather.startWithStorm = true;
            weather.Advance(900);
        }

        public void AddingTheSampleGivesTheSceneFogSoThatABuildKeepsIt()
        {
            RenderSettings.fog = false;
            sample.Send("Reset");
            Require(RenderSettings.fog && RenderSettings.fogDensity == 0, "there is fog, too thin to see");
            RenderSettings.fog = false;
            sample.Send("OnEnable");
            WarnedOf("Tick Fog");
        }

        public void TheSampleAddsToTheScenesFogOfEitherSort()
        {
            RenderSettings.fogMode = FogMode.Linear;
            sample.Send("OnEnable");
            sample.Send("LateUpdate");
            float end = RenderSettings.fogEndDistance;
            sample.Send("LateUpdate");
            Require(end < 290 && end == RenderSettings.fogEndDistance, "linear fog closes in, once");
            Require(Near(RenderSettings.fogDensity, 0.01 + 0.02 * weather.Weather.Fog), "the densities add up");
        }

        public void TheSampleDimsTheSunThatTheGameHasSetNow()
        {
            sample.Send("OnEnable");
            foreach (float daylight in new[] { 2, 0.5f, 0, 1 })
            {
                sun.intensity = daylight;
                sample.Send("LateUpdate");
                sample.Send("LateUpdate");
                Require(Near(sun.intensity, daylight * (1 - 0.75 * weather.Weather.Sky)), "it is dimmed once");
            }
        }

        public void TheSampleTurnsTheSunOnlyIfItIsAskedTo()
        {
            sample.Send("OnEnable");
            ShowHour(0);
            Require(pose.forward.y == 0 && sun.intensity > 0 && RenderSettings.ambientIntensity == 2, "it is day");
            sample.turnsSun = true;
            ShowHour(6);
            Require(Near(pose.forward.x, -1) && Near(sun.intensity, 0), "it rises in the east");
            ShowHour(0);
            Require(pose.forward.y > 0 && sun.intensity == 0, "no light comes up through the ground");
            Require(Near(RenderSettings.ambientIntensity, 0.3) && Near(RenderSettings.fogColor.r, 0.075), "it is dark");
            ShowHour(12);
            Require(Near(pose.forward.z, 0.5) && pose.forward.y < 0, "it shines down from the south");
            Require(Near(sun.intensity, 2 * (1 - 0.75 * weather.Weather.Sky)), "it has the scene's light again");
            Same(RenderSettings.ambientIntensity + RenderSettings.fogColor.r, 2.5f);
        }

        public void AStrikeAtNightLightsTheSurroundings()
        {
            sample.turnsSun = true;
            sample.Send("OnEnable");
            weather.struck.Invoke(new Stormbook.Strike());
            ShowHour(0);
            Same(RenderSettings.ambientIntensity, 2);
        }

        // The survival game's day is an hour long, and begins at eight.
        void ShowHour(double hour)
        {
            weather.JumpTo((16 + hour) * 150);
            sample.Send("LateUpdate");
            sample.Send("LateUpdate");
        }

#if UNITY_EDITOR
        public void TheSampleStillFlashesAfterARecompile()
        {
            sample.Send("OnEnable");
            sample.Send("LateUpdate");
            float dimmed = sun.intensity;
            sample = UnityEditor.Scripts.Recompile(sample);
            weather.struck.Invoke(new Stormbook.Strike());
            sample.Send("LateUpdate");
            Require(Near(sun.intensity, dimmed + 2), "the flash is as bright as the calm");
        }
#endif
    }
}
