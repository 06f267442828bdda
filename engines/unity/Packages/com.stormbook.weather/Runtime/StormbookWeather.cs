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
    /// Plays a Stormbook tuning. Its events come in order once the frame's weather is worked out, so a listener may
    /// make any call. A call that is refused changes nothing and, unless it is a driver's, throws an ArgumentException.
    /// </summary>
    [AddComponentMenu("Stormbook/Stormbook Weather")]
    public partial class StormbookWeather : MonoBehaviour, IPlacesListener
    {
        [Tooltip("A tuning.json. Left empty, it is the tuning that was exported with this package.")]
        public TextAsset tuning;
        [Tooltip("The key of one of the tuning's places, or empty for none. A change eases in.")]
        [Delayed]
        public string place = "";
        [Tooltip("Picks the world's storms. At -1 it is the tuning's.")]
        [Delayed]
        public int worldSeed = -1;
        [Tooltip("The time of day at which the world begins, from 0 to 24. At -1 it is the tuning's.")]
        [Delayed]
        public double startHour = -1;
        [Tooltip("The key of the season in which the world begins. Left empty, it is the tuning's time of year.")]
        [Delayed]
        public string startSeason = "";
        public bool playing = true;
        [Tooltip("Seconds of weather in each second of play.")]
        [Min(0)]
        public float timeScale = 1;
        [Tooltip("The seconds of play that a change of place takes, and the default blend of a hold or a release.")]
        [Min(0)]
        public float blendSeconds = 5;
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
        [Tooltip("Once for each start. It also comes when this behaviour is disabled or destroyed.")]
        public UnityEvent<string, int> stormEnded = new UnityEvent<string, int>();
        public UnityEvent<Strike> struck = new UnityEvent<Strike>();
        [Tooltip("With the key of one of the tuning's states, as it switches on or is on at the first frame.")]
        public UnityEvent<string> stateStarted = new UnityEvent<string>();
        [Tooltip("Once for each start. It also comes when this behaviour is disabled or destroyed.")]
        public UnityEvent<string> stateEnded = new UnityEvent<string>();

        struct Happening
        {
            public Strike? Strike;
            public Clock.Event Event;
            /// <summary>It has no key unless it is what happened.</summary>
            public Clock.StateEvent State;
        }

        readonly Queue<Happening> happenings = new Queue<Happening>(64);
        // Its own, so that a game which seeds Unity's draws the same numbers with any weather.
        readonly System.Random stormSeeds = new System.Random(Guid.NewGuid().GetHashCode());

        /// <summary>
        /// The clock of the present place, as for the forecast. Its cues reach every place. Another takes over when
        /// the place or the world changes, so don't keep it.
        /// </summary>
        public Clock Clock => Places.Shown;
        public Weather Weather => Clock.Weather;
        public Clock.Player Player { get; set; } = new Clock.Player();

        /// <summary>The name of the weather: the key of the first state that is on. With none on it is empty.</summary>
        public string State => Clock.State;

        /// <summary>Whether the state of a key is on. It is false for a key that the tuning lacks.</summary>
        public bool IsState(string key) => Clock.IsState(key);

        /// <summary>Any level of the weather, by its key in tuning.json.</summary>
        public double Channel(string key) => Clock.Channel(key);

        /// <summary>Lets some seconds of weather pass, whatever the time scale.</summary>
        public void Advance(double seconds) => AdvanceTo(Clock.Seconds + seconds);

        /// <summary>Moves to a time, such as a server's. For one up to 2 seconds earlier, it holds still.</summary>
        public void AdvanceTo(double seconds)
        {
            Places.Work();
            double before = places.Shown.Seconds;
            hostTime.PassOver(places.Shown, seconds, this);
            places.Shown.AdvanceTo(seconds);
            FinishFrame(seconds - before);
        }

        /// <summary>For sleep: time and the player move on, with no strikes and only the events that pair up.</summary>
        public void Skip(double seconds)
        {
            Places.Work();
            Clock.RequireTime(seconds);
            double until = places.Shown.Seconds + seconds;
            bool hasJumped = hostTime.PassOver(places.Shown, until, this);
            places.Shown.Skip(hasJumped ? until - places.Shown.Seconds : seconds);
            FinishFrame(seconds);
        }

        /// <summary>Moves to a time with no strikes or events on the way, and leaves the player as they were.</summary>
        public void JumpTo(double seconds) => Clock.JumpTo(seconds);

        /// <summary>Calls up a storm of a kind, a different one each time, or with no kind the one on show.</summary>
        public void StartStorm(string kind) =>
            StartStorm(kind, string.IsNullOrEmpty(kind) ? Places.Plan.Values.seed : stormSeeds.Next());

        /// <summary>Calls up the storm of a kind and a seed. One that is overhead fades first.</summary>
        public void StartStorm(string kind, int seed) =>
            Clock.Cue(Tuning.Cue.Start(Clock.NowMinute, Places.Plan.KindOf(kind).key, seed));

        /// <summary>Fades any storm, and holds off the next for some minutes.</summary>
        public void HoldCalm(float minutes) => Clock.Cue(Tuning.Cue.Calm(Clock.NowMinute, minutes));

        /// <summary>Takes the weather to a kind and an intensity, and keeps it there. At 0 it holds a calm.</summary>
        public void Hold(string kind, double intensity) => Hold(kind, intensity, blendSeconds);

        public void Hold(string kind, double intensity, double seconds) => Clock.Hold(kind, intensity, seconds);

        /// <summary>Ends a hold or a cued calm. The weather clears within the blend, and chance resumes.</summary>
        public void Release() => Release(blendSeconds);

        public void Release(double seconds) => Clock.Release(seconds);

        /// <summary>All that a saved game needs, and all that a host need send, as JSON.</summary>
        public string Save() => JsonUtility.ToJson(Places.Save(Player));

        /// <summary>Goes on from a save, in its world and place. It may be a plain clock's, in any language.</summary>
        public void Load(string saved)
        {
            SavedGame game = SavedGame.FromJson(saved);
            Places.Load(game);
            Player = game.player ?? Player;
        }

        /// <summary>
        /// Takes a host's world and weather from its save, but keeps the time, place and player. An advance then jumps
        /// over the time before that save, unless it is only a few seconds. A plain clock's save is of its one place.
        /// </summary>
        public void Sync(string saved) => Places.Sync(SavedGame.FromJson(saved));

        void Update()
        {
            FollowLiveFile();
            hasEngineFrames = true;
            // It is for the frame that has gone by, so an ease that this one begins is not yet moved.
            places?.Shown.PassPlay(Time.deltaTime);
            if (playing) Advance((double)Time.deltaTime * timeScale);
            else StandStill();
        }

        void StandStill()
        {
            Places.Work();
            places.Shown.TellWhatIsOwed();
            hasPlayed = true;
            RaiseEvents();
        }

        void FinishFrame(double weatherSeconds)
        {
            hasPlayed = true;
            if (!hasEngineFrames) places.Shown.PassPlay(timeScale > 0 ? weatherSeconds / timeScale : weatherSeconds);
            Player.Follow(places.Shown, sheltered);
            log.Add(places.Shown, logFile, logEverySeconds);
            RaiseEvents();
        }

        void RaiseEvents()
        {
            while (happenings.Count > 0)
            {
                Happening next = happenings.Dequeue();
                Clock.Event change = next.Event;
                if (next.Strike.HasValue) struck.Invoke(next.Strike.Value);
                else if (next.State.Key != null) RaiseStateEvent(next.State);
                else if (change.Change == Clock.Change.NewStage) stageChanged.Invoke(change.StageKey);
                else if (change.Change == Clock.Change.Began) stormStarted.Invoke(change.Kind, change.StormSeed);
                else stormEnded.Invoke(change.Kind, change.StormSeed);
            }
        }

        void RaiseStateEvent(Clock.StateEvent change) =>
            (change.Change == Clock.Change.Began ? stateStarted : stateEnded).Invoke(change.Key);

        void IPlacesListener.HeardFromHost(double seconds) => hostTime.Hear(seconds);

        void IPlacesListener.Struck(Strike strike) => happenings.Enqueue(new Happening { Strike = strike });

        void IPlacesListener.StormChanged(Clock.Event change) => happenings.Enqueue(new Happening { Event = change });

        void IPlacesListener.StateChanged(Clock.StateEvent change) =>
            happenings.Enqueue(new Happening { State = change });
    }
}
#endif
