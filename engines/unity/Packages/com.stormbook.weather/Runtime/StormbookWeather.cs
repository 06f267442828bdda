// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using Detail;
    using UnityEngine;
    using UnityEngine.Events;

    /// <summary>
    /// Plays a Stormbook tuning. Its events come in order once the frame's weather is worked out, so a listener
    /// may read it, give cues or load a game.
    /// </summary>
    [AddComponentMenu("Stormbook/Stormbook Weather")]
    public class StormbookWeather : MonoBehaviour, ISerializationCallbackReceiver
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
        [Tooltip("Picks the world's storms. At -1 it is the tuning's.")]
        [Min(-1)]
        public int worldSeed = -1;
        public bool playing = true;
        [Tooltip("Seconds of weather in each second of play.")]
        [Min(0)]
        public float timeScale = 1;
        [Tooltip("Opens with the storm that was on show in the notebook, instead of a calm.")]
        public bool startWithStorm;
        [Tooltip("Whether the player is in shelter.")]
        public bool sheltered;
        [Tooltip("In the editor and in development builds, follows the tuning's file as it changes, and keeps the " +
                 "game running while the notebook has the focus.")]
        public bool liveReload = true;
        [Tooltip("The file to follow. In the editor it is by default the tuning above.")]
        public string liveFile = "";
        [Tooltip("A CSV file to write, for the notebook to compare with its plots. A relative path is in the " +
                 "project's folder or, in a build, under Application.persistentDataPath.")]
        public string logFile = "";
        [Min(0)]
        public float logEverySeconds = 1;

        [Tooltip("With the kind's key and the storm's seed.")]
        public UnityEvent<string, int> stormStarted = new UnityEvent<string, int>();
        public UnityEvent<string> stageChanged = new UnityEvent<string>();
        public UnityEvent<string, int> stormEnded = new UnityEvent<string, int>();
        public UnityEvent<Strike> struck = new UnityEvent<Strike>();

        /// <summary>For cues, the forecast and jumps. A reload replaces it, so don't keep it.</summary>
        public Clock Clock
        {
            get
            {
                if (clock == null) Begin();
                if (tuning != takenTuning || place != takenPlace || worldSeed != takenWorldSeed) TakeSettings();
                return clock;
            }
        }
        public Weather Weather => Clock.Weather;
        public Clock.Player Player { get; set; } = new Clock.Player();

        struct Happening
        {
            public Strike? Strike;
            public Clock.Event Event;
        }

        readonly Queue<Happening> happenings = new Queue<Happening>(16);
        Clock clock;
        [NonSerialized] float nextLook;

        // When scripts are recompiled during play, Unity keeps private fields such as these, but not the clock.
        Tuning played;
        string playedPlace, savedForRecompile;
        int playedWorldSeed;
        TextAsset takenTuning;
        string takenPlace;
        int takenWorldSeed;
        LiveFile live = new LiveFile();
        WeatherLog log = new WeatherLog();

        string LivePath
        {
            get
            {
#if UNITY_EDITOR
                if (string.IsNullOrEmpty(liveFile) && tuning != null)
                    return UnityEditor.AssetDatabase.GetAssetPath(tuning);
#endif
                return liveFile;
            }
        }

        /// <summary>Any level of the weather, by its key in tuning.json.</summary>
        public double Channel(string key) => Clock.Channel(key);

        /// <summary>Calls up a storm of a kind, with the seed that was on show. One that is overhead fades
        /// first.</summary>
        public void StartStorm(string kind)
        {
            double now = Clock.NowMinute;
            clock.Cue(StartCue(played, now, kind));
        }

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
            log.Add(clock, playedWorldSeed, playedPlace, logFile, logEverySeconds);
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
            if (clock == null) Begin();
            string path = LivePath;
            byte[] bytes = string.IsNullOrEmpty(path) ? null : live.Change(path);
            if (bytes != null) TryTo("play " + path, () => Play(Tuning.FromJson(bytes), playedPlace));
        }

        void Update()
        {
            if (Debug.isDebugBuild && Time.unscaledTime >= nextLook)
            {
                nextLook = Time.unscaledTime + 0.2f;
                live.KeepGameRunning(liveReload && !string.IsNullOrEmpty(LivePath));
                if (liveReload) Reload();
            }
            if (playing) Advance((double)Time.deltaTime * timeScale);
        }

        void OnDisable()
        {
            live.KeepGameRunning(false);
            log.Close();
        }

        void OnDestroy() => log.Close();

        void ISerializationCallbackReceiver.OnBeforeSerialize()
        {
            if (clock != null) savedForRecompile = JsonUtility.ToJson(clock.Save());
        }

        void ISerializationCallbackReceiver.OnAfterDeserialize() { }

        // The exported tuning plays until the settings are taken, so there is weather even if they are refused.
        void Begin()
        {
            if (string.IsNullOrEmpty(savedForRecompile))
            {
                Play(Tuned.Create(), "");
                TakeSettings();
                return;
            }
            clock = NewClock(played, playedWorldSeed, playedPlace);
            clock.Load(JsonUtility.FromJson<Clock.Saved>(savedForRecompile));
        }

        // The settings are plain fields, for the inspector, so a change is found by looking.
        void TakeSettings()
        {
            bool isNewTuning = tuning != takenTuning;
            takenTuning = tuning;
            takenPlace = place;
            takenWorldSeed = worldSeed;
            if (isNewTuning)
                TryTo("play its tuning", () => Play(tuning != null ? Tuning.FromJson(tuning.bytes) : Tuned.Create(), ""));
            TryTo("go to that place", () => Play(played, place));
        }

        void TryTo(string aim, Action change)
        {
            try
            {
                change();
            }
            catch (ArgumentException refusal)
            {
                Debug.LogWarning("Stormbook keeps its weather, as it can't " + aim + ". " + refusal.Message, this);
            }
        }

        void Play(Tuning values, string inPlace)
        {
            int world = worldSeed < 0 ? values.worldSeed : worldSeed;
            Clock next = NewClock(values, world, inPlace);
            if (clock != null) next.Load(clock.Save());
            log.StartAgain();
            clock = next;
            played = values;
            playedWorldSeed = world;
            playedPlace = inPlace;
        }

        Clock NewClock(Tuning values, int world, string inPlace)
        {
            var opening = Binder.Converted<Tuning>(values);
            opening.formatVersion = values.formatVersion;
            if (startWithStorm)
                opening.schedule.cues = new List<Tuning.Cue>(values.schedule.cues) { StartCue(values, 0, "") }.ToArray();
            var next = new Clock(opening, world, inPlace);
            next.Struck += strike => happenings.Enqueue(new Happening { Strike = strike });
            next.StormChanged += change => happenings.Enqueue(new Happening { Event = change });
            return next;
        }

        static Tuning.Cue StartCue(Tuning values, double minute, string kind)
        {
            if (string.IsNullOrEmpty(kind)) kind = values.kind;
            if (string.IsNullOrEmpty(kind)) kind = values.kinds.Length > 0 ? values.kinds[0].key : "storm";
            return Tuning.Cue.Start(minute, kind, values.seed);
        }
    }
}
#endif
