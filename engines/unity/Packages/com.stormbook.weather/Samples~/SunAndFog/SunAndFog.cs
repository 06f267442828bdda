#if UNITY_5_3_OR_NEWER
// Within the namespace, a name such as Weather or Light can't be mistaken for one of the game's own classes.
namespace Stormbook.Samples
{
    using System;
    using UnityEngine;

    /// <summary>
    /// Add it to the scene's directional light and press Play. The scene as you light it is the calm, even if a
    /// day and night cycle changes that in every Update.
    /// </summary>
    [RequireComponent(typeof(Light), typeof(StormbookWeather))]
    public class SunAndFog : MonoBehaviour
    {
        [Tooltip("It rises and falls from where you put it.")]
        public Transform sea;
        [Tooltip("The density that is added to the scene's fog when its channel is 1.")]
        public float fogDensity = 0.02f;

        /// <summary>A value that both the game and the weather set.</summary>
        [Serializable]
        struct Shared
        {
            public float calm, written;

            /// <summary>Any value but the one that the weather last wrote is the game's.</summary>
            public float Calm(float found) => found == written ? calm : calm = found;
        }

        StormbookWeather weather;
        Light sun;
        Shared sunlight, density, fogEnd;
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
            sun.intensity = sunlight.written = sunlight.Calm(sun.intensity) * (1 - 0.75f * (float)now.Sky + flash);
            Thicken(fogDensity * (float)now.Fog);
            if (sea != null) sea.position = new Vector3(sea.position.x, calmSea + (float)now.SeaLevel, sea.position.z);
        }

        static void StartFog()
        {
            RenderSettings.fog = true;
            RenderSettings.fogMode = FogMode.ExponentialSquared;
            RenderSettings.fogDensity = 0;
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
