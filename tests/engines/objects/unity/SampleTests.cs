namespace Game
{
    using Stormbook.Samples;
    using UnityEngine;

    class SampleTests : Scene
    {
        readonly Light sun = new Light { intensity = 2 };
        SunAndFog sample;

        public SampleTests()
        {
            sample = new SunAndFog { others = new object[] { weather, sun } };
            RenderSettings.fog = true;
            RenderSettings.fogMode = FogMode.Exponential;
            RenderSettings.fogDensity = 0.01f;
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
