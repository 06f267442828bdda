#if UNITY_5_3_OR_NEWER
// Within the namespace, a name such as Weather or Light can't be mistaken for one of the game's own classes.
namespace Stormbook.Samples
{
    using System;
    using UnityEngine;

    /// <summary>
    /// Add it to the scene's directional light and press Play. The scene as you light it is the calm, even if a
    /// day and night cycle changes that in every Update. A game that has none can let it turn the sun.
    /// </summary>
    [RequireComponent(typeof(Light), typeof(StormbookWeather))]
    public class SunAndFog : MonoBehaviour
    {
        [Tooltip("It rises and falls from where you put it.")]
        public Transform sea;
        [Tooltip("The density that is added to the scene's fog when its channel is 1.")]
        public float fogDensity = 0.02f;
        [Tooltip("Turns the light by the weather's hour, with east along x and north along z, and darkens the night.")]
        public bool turnsSun;
        [Tooltip("The degrees that the sun then climbs to at noon.")]
        [Range(15, 85)]
        public float noonHeight = 60;
        [Tooltip("The share of the ambient light, and of the fog's colour, that is then left at night.")]
        [Range(0, 1)]
        public float nightLight = 0.15f;

        /// <summary>A value that both the game and the weather set.</summary>
        [Serializable]
        struct Shared<T>
            where T : IEquatable<T>
        {
            public T calm, written;

            /// <summary>Any value but the one that the weather last wrote is the game's.</summary>
            public T Calm(T found) => found.Equals(written) ? calm : calm = found;
        }

        StormbookWeather weather;
        Light sun;
        Shared<float> sunlight, ambient, density, fogEnd;
        Shared<Color> fogColour;
        float calmSea, struckAt = -1;

        // The editor calls this when the component is added. A build has no shaders for fog unless a scene has fog.
        void Reset()
        {
            if (!RenderSettings.fog) StartFog();
        }

        void Start() => calmSea = sea != null ? sea.position.y : 0;

        // Unlike Start, this is called again after a recompile, which drops every listener.
        void OnEnable()
        {
            weather = GetComponent<StormbookWeather>();
            sun = GetComponent<Light>();
            weather.struck.AddListener(Flash);
            if (RenderSettings.fog) return;
            Debug.LogWarning("This scene has no fog, so a build may leave out its shaders. Tick Fog under " +
                             "Window > Rendering > Lighting > Environment.", this);
            StartFog();
        }

        void OnDisable() => weather.struck.RemoveListener(Flash);

        void LateUpdate()
        {
            Weather now = weather.Weather;
            float flash = Mathf.Clamp01(1 - (Time.time - struckAt) / 0.3f);
            float daylight = turnsSun ? TurnSun(weather.Hour) : 1, clear = 1 - 0.75f * (float)now.Sky;
            sun.intensity = sunlight.written = sunlight.Calm(sun.intensity) * daylight * (clear + flash);
            // A sun that has set can't flash, so at night the surroundings do.
            LightSurroundings(Mathf.Lerp(nightLight, 1, daylight + flash));
            Thicken(fogDensity * (float)now.Fog);
            if (sea != null) sea.position = new Vector3(sea.position.x, calmSea + (float)now.SeaLevel, sea.position.z);
        }

        static void StartFog()
        {
            RenderSettings.fog = true;
            RenderSettings.fogMode = FogMode.ExponentialSquared;
            RenderSettings.fogDensity = 0;
        }

        // Gives the share of daylight, which is gone as the sun sets, or it would shine up through the ground.
        float TurnSun(double hour)
        {
            float turn = (float)(hour / 24) * 2 * Mathf.PI, tilt = noonHeight * Mathf.Deg2Rad;
            float east = Mathf.Sin(turn), risen = -Mathf.Cos(turn);
            float up = risen * Mathf.Sin(tilt), north = -risen * Mathf.Cos(tilt);
            transform.forward = new Vector3(-east, -up, -north);
            return Mathf.Clamp01(4 * up);
        }

        void LightSurroundings(float share)
        {
            RenderSettings.ambientIntensity = ambient.written = ambient.Calm(RenderSettings.ambientIntensity) * share;
            RenderSettings.fogColor = fogColour.written = fogColour.Calm(RenderSettings.fogColor) * share;
        }

        void Thicken(float added)
        {
            RenderSettings.fogDensity = density.written = density.Calm(RenderSettings.fogDensity) + added;
            if (RenderSettings.fogMode != FogMode.Linear) return;
            // Linear fog has only a depth, which for a density is about two over it.
            float start = RenderSettings.fogStartDistance, depth = fogEnd.Calm(RenderSettings.fogEndDistance) - start;
            RenderSettings.fogEndDistance = fogEnd.written = start + depth / (1 + depth * added / 2);
        }

        // More than three flashes a second can cause seizures.
        void Flash(Strike strike)
        {
            if (Time.time - struckAt >= 0.5f) struckAt = Time.time;
        }
    }
}
#endif
