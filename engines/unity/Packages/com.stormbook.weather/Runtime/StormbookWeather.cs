// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;

namespace Stormbook
{
    /// <summary>
    /// Plays a Stormbook tuning. Its events come in order once the frame's weather is worked out, so a listener
    /// may read it, give cues or load a game.
    /// </summary>
    [AddComponentMenu("Stormbook/Stormbook Weather")]
    public class StormbookWeather : MonoBehaviour
    {
        [Serializable]
        public class State
        {
            public Clock.Saved clock = new Clock.Saved();
            public Clock.Player player = new Clock.Player();
        }

        [Tooltip("A tuning.json. Left empty, it is the tuning that was exported with this package.")]
        public TextAsset tuning;
        [Tooltip("The key of one of the tuning's places, or empty for none.")]
        public string place = "";
        public bool playing = true;
        [Tooltip("Seconds of weather in each second of play.")]
        [Min(0)]
        public float timeScale = 1;
        [Tooltip("Opens with the storm that was on show in the notebook, instead of a calm.")]
        public bool startWithStorm;
        [Tooltip("Whether the player is in shelter.")]
        public bool sheltered;
        [Tooltip("A file to follow in the editor and in development builds. In the editor it is by default the " +
                 "tuning above.")]
        public string liveFile = "";
        [Tooltip("A CSV file to write, for the notebook to compare with its plots.")]
        public string logFile = "";
        [Min(0)]
        public float logEverySeconds = 1;

        [Tooltip("With the kind's key and the storm's seed.")]
        public UnityEvent<string, int> stormStarted = new UnityEvent<string, int>();
        public UnityEvent<string> stageChanged = new UnityEvent<string>();
        public UnityEvent<string, int> stormEnded = new UnityEvent<string, int>();
        public UnityEvent<Strike> struck = new UnityEvent<Strike>();

        /// <summary>For cues, the forecast and jumps. A reload replaces it, so don't keep it.</summary>
        public Clock Clock => clock ?? Play(tuning != null ? Tuning.FromJson(tuning.bytes) : Tuned.Create());
        public Weather Weather => Clock.Weather;
        public Clock.Player Player { get; set; } = new Clock.Player();

        struct Happening
        {
            public Strike? Strike;
            public Clock.Event Event;
        }

        readonly Queue<Happening> happenings = new Queue<Happening>(16);
        Clock clock;
        Tuning played;
        byte[] liveBytes;
        float nextLook;
        StreamWriter log;
        double loggedSeconds;
        // The cells that end each row, and tell the notebook what to hold it against.
        string loggedWorld;

        /// <summary>Any level of the weather, by its key in tuning.json.</summary>
        public double Channel(string key) => Clock.Channel(key);

        /// <summary>Calls up a storm of a kind, with the seed that was on show. One that is overhead fades
        /// first.</summary>
        public void StartStorm(string kind) => Clock.Cue(StartCue(played, Clock.NowMinute, kind));

        /// <summary>Fades any storm, and holds off the next for some minutes.</summary>
        public void HoldCalm(float minutes) => Clock.Cue(Tuning.Cue.Calm(Clock.NowMinute, minutes));

        /// <summary>All that a saved game needs, as JSON.</summary>
        public string Save() => JsonUtility.ToJson(new State { clock = Clock.Save(), player = Player });

        public void Load(string saved)
        {
            var state = JsonUtility.FromJson<State>(saved);
            Clock.Load(state?.clock);
            Player = state.player;
        }

        /// <summary>Lets some seconds of weather pass, whatever the time scale.</summary>
        public void Advance(double seconds)
        {
            Clock.AdvanceTo(Clock.Seconds + seconds);
            Player.Follow(clock, sheltered);
            if (!string.IsNullOrEmpty(logFile)) WriteLog();
            while (happenings.Count > 0)
            {
                Happening next = happenings.Dequeue();
                if (next.Strike.HasValue) struck.Invoke(next.Strike.Value);
                else if (next.Event.Change == Clock.Change.NewStage) stageChanged.Invoke(next.Event.StageKey);
                else
                    (next.Event.Change == Clock.Change.Began ? stormStarted : stormEnded)
                        .Invoke(next.Event.Kind, next.Event.StormSeed);
            }
        }

        /// <summary>Reads the live file again, and keeps the time. One that is half written or refused changes
        /// nothing.</summary>
        public void Reload()
        {
            string path = liveFile;
#if UNITY_EDITOR
            if (string.IsNullOrEmpty(path) && tuning != null) path = UnityEditor.AssetDatabase.GetAssetPath(tuning);
#endif
            try
            {
                if (!File.Exists(path)) return;
                byte[] bytes = File.ReadAllBytes(path);
                if (liveBytes != null && bytes.SequenceEqual(liveBytes)) return;
                liveBytes = bytes;
                Play(Tuning.FromJson(bytes));
            }
            catch (IOException)
            {
            } // It is being written, and the next look will find it whole.
            catch (ArgumentException refusal)
            {
                Debug.LogWarning("Stormbook keeps its weather, as it can't play " + path + ". " + refusal.Message,
                                 this);
            }
        }

        void Update()
        {
            if (Debug.isDebugBuild && Time.unscaledTime >= nextLook)
            {
                nextLook = Time.unscaledTime + 0.2f;
                Reload();
            }
            if (playing) Advance((double)Time.deltaTime * timeScale);
        }

        void OnDestroy() => CloseLog();

        Clock Play(Tuning values)
        {
            if (startWithStorm)
                values.schedule.cues = new List<Tuning.Cue>(values.schedule.cues) { StartCue(values, 0, "") }.ToArray();
            var next = new Clock(values, values.worldSeed, place);
            if (clock != null) next.Load(clock.Save());
            next.Struck += strike => happenings.Enqueue(new Happening { Strike = strike });
            next.StormChanged += change => happenings.Enqueue(new Happening { Event = change });
            CloseLog();
            loggedWorld = "," + values.worldSeed.ToString(CultureInfo.InvariantCulture) + "," + place;
            played = values;
            return clock = next;
        }

        static Tuning.Cue StartCue(Tuning values, double minute, string kind)
        {
            if (string.IsNullOrEmpty(kind)) kind = values.kind;
            if (string.IsNullOrEmpty(kind)) kind = values.kinds.Length > 0 ? values.kinds[0].key : "storm";
            return Tuning.Cue.Start(minute, kind, values.seed);
        }

        // The file begins again after a reload or a step back, since its rows would then match nothing.
        void WriteLog()
        {
            if (clock.Seconds < loggedSeconds) CloseLog();
            if (log != null && (clock.Seconds == loggedSeconds || clock.Seconds < loggedSeconds + logEverySeconds))
                return;
            if (log == null)
                (log = new StreamWriter(logFile))
                    .WriteLine("seconds," + string.Join(",", clock.ChannelKeys) + ",worldSeed,place");
            log.Write((loggedSeconds = clock.Seconds).ToString("F9", CultureInfo.InvariantCulture));
            foreach (string key in clock.ChannelKeys)
                log.Write("," + clock.Channel(key).ToString("F6", CultureInfo.InvariantCulture));
            log.WriteLine(loggedWorld);
            log.Flush();
        }

        void CloseLog()
        {
            log?.Dispose();
            log = null;
        }
    }
}
#endif
