#if UNITY_5_3_OR_NEWER
using Stormbook;
using UnityEngine;

/// <summary>Add it to the scene's directional light and press Play. The scene as you lit it is the calm.</summary>
[RequireComponent(typeof(Light), typeof(StormbookWeather))]
public class SunAndFog : MonoBehaviour
{
    [Tooltip("It rises and falls from where you put it.")]
    public Transform sea;
    [Tooltip("The fog's density when its channel is 1.")]
    public float fogDensity = 0.02f;

    StormbookWeather weather;
    Light sun;
    float calmIntensity, calmSea, struckAt = -1;

    void Start()
    {
        weather = GetComponent<StormbookWeather>();
        sun = GetComponent<Light>();
        calmIntensity = sun.intensity;
        calmSea = sea != null ? sea.position.y : 0;
        // More than three flashes a second can cause seizures.
        weather.struck.AddListener(strike =>
        {
            if (Time.time - struckAt >= 0.5f) struckAt = Time.time;
        });
    }

    void LateUpdate()
    {
        Weather now = weather.Weather;
        float flash = Mathf.Clamp01(1 - (Time.time - struckAt) / 0.3f);
        sun.intensity = calmIntensity * (1 - 0.75f * (float)now.Sky + flash);
        RenderSettings.fog = true;
        RenderSettings.fogDensity = fogDensity * (float)now.Fog;
        if (sea != null) sea.position = new Vector3(sea.position.x, calmSea + (float)now.SeaLevel, sea.position.z);
    }
}
#endif
