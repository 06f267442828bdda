// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook
{
    using System;
    using System.Linq;
    using Detail;
    using UnityEngine;

    // How the behaviour follows its settings and its tuning's file, and outlasts a recompile during play.
    public partial class StormbookWeather : ISerializationCallbackReceiver
    {
        const float LookEverySeconds = 0.2f;

        [NonSerialized] Places places;
        [NonSerialized] float nextLook;
        [NonSerialized] bool isEnabled;
        // Whether Unity is calling Update. If not, only a game's advances can say how much play has passed.
        [NonSerialized] bool hasEngineFrames;

        // A recompile keeps private fields such as these, though a scene doesn't.
        bool hasPlayed;
        TextAsset takenTuning;
        string takenPlace;
        int takenWorldSeed;
        double takenStartHour;
        string takenStartSeason;
        bool takenStartWithStorm;
        HostTime hostTime = new HostTime();
        string[] warnedOf = { };
        LiveFile live = new LiveFile();
        WeatherLog log = new WeatherLog();
        // It can't keep the clocks, so these carry them over.
        string carriedSave;
        Tuning carriedTuning;
        Told carriedTold;
        ToldStates carriedStates;
        bool carriedHasSynced;
        GameLevels carriedLevels;

        // The settings are plain fields, for the inspector, so a change is found by looking.
        Places Places
        {
            get
            {
                FollowPlan();
                if (worldSeed != takenWorldSeed || startHour != takenStartHour || startSeason != takenStartSeason)
                    TakeWorld();
                if (place != takenPlace) TakePlace();
                return places;
            }
        }

        double EaseSeconds => hasPlayed ? Plan.Clamp(blendSeconds, 0, CueRow.MaxBlendSeconds) : 0;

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

        /// <summary>Takes a new tuning where it stands. The storm overhead stays, under the new curves.</summary>
        public void Retune(Tuning values)
        {
            FollowPlan();
            if (places.IsNew && !hasPlayed) BeginWith(PlanOf(values));
            else places.Shown.Retune(PlanOf(values));
        }

        /// <summary>Reads the live file again. One that is half written or refused changes nothing.</summary>
        public void Reload()
        {
            if (places == null) Begin();
            string path = LivePath;
            byte[] bytes = string.IsNullOrEmpty(path) ? null : live.Change(path);
            if (bytes != null) RetuneFromFile(bytes, path);
        }

        void OnEnable() => isEnabled = true;

        void OnDisable()
        {
            isEnabled = hasEngineFrames = false;
            live.KeepGameRunning(false);
            log.Close();
            places?.Shown.LeavePlay();
            RaiseEvents();
        }

        void OnDestroy() => log.Close();

        // The inspector calls this all the time, whereas a recompile disables the behaviour first.
        void ISerializationCallbackReceiver.OnBeforeSerialize()
        {
            if (isEnabled || places == null) return;
            carriedSave = JsonUtility.ToJson(places.Save(Player));
            carriedTuning = places.Plan.Values;
            carriedTold = places.Shown.Told;
            carriedStates = places.Shown.StatesTold;
            carriedHasSynced = places.Shown.HasSynced;
            carriedLevels = places.Shown.GameLevels;
        }

        void ISerializationCallbackReceiver.OnAfterDeserialize() { }

        void IPlacesListener.Restored(bool isSync, bool isRetune)
        {
            if (isRetune) log.CountRetune();
            else if (!isSync) hostTime = new HostTime();
            Clock clock = places.Shown;
            // A host sends the same things over and over.
            foreach (string sentence in isSync ? clock.Dropped.Except(warnedOf) : clock.Dropped)
                Debug.LogWarning("Stormbook: " + sentence, this);
            warnedOf = clock.Dropped.ToArray();
            bool isPlaceWaiting = isRetune && place != takenPlace;
            takenPlace = places.Key;
            if (!isPlaceWaiting) place = takenPlace;
            if (isRetune) return;
            worldSeed = takenWorldSeed = clock.WorldSeed;
            ShowStart();
        }

        void IPlacesListener.Restarted() => ShowStart();

        void ShowStart()
        {
            startHour = takenStartHour = places.Shown.World.Start.Hour;
            startSeason = takenStartSeason = places.Shown.World.Start.Season;
        }

        // These settings come first, so that a place or a season is looked for in the tuning that was set with it.
        void FollowPlan()
        {
            if (places == null) Begin();
            if (startWithStorm != takenStartWithStorm && places.IsNew) TakeStartWithStorm();
            if (tuning != takenTuning) TakeTuning();
        }

        void FollowLiveFile()
        {
            if (!Debug.isDebugBuild || Time.unscaledTime < nextLook) return;
            nextLook = Time.unscaledTime + LookEverySeconds;
            live.KeepGameRunning(liveReload && !string.IsNullOrEmpty(LivePath));
            if (liveReload) Reload();
        }

        void Begin()
        {
            if (!string.IsNullOrEmpty(carriedSave))
            {
                CarryOn();
                return;
            }
            takenTuning = tuning;
            takenStartWithStorm = startWithStorm;
            try
            {
                if (tuning != null) live.Know(tuning.bytes);
                BeginWith(PlanOf(tuning != null ? Tuning.FromJson(tuning.bytes) : Tuned.Create()));
            }
            catch (ArgumentException refusal)
            {
                Debug.LogError("Stormbook plays the tuning that it was exported with. " + refusal.Message, this);
                BeginWith(PlanOf(Tuned.Create()));
            }
        }

        // A place, an hour or a season that won't do is left for TakePlace or TakeWorld to refuse.
        void BeginWith(Plan plan)
        {
            takenWorldSeed = worldSeed;
            takenPlace = plan.FindPlace(place) == null ? "" : place;
            takenStartHour = startHour <= 24 ? startHour : Start.TuningsHour;
            takenStartSeason = plan.FindSeason(startSeason) == null ? "" : startSeason;
            var start = new Start(takenStartHour, plan.FindSeason(startSeason)?.key);
            ReplacePlaces(new Places(plan, WorldSeedIn(plan), start, plan.PlaceOf(takenPlace).key, this));
        }

        void ReplacePlaces(Places fresh)
        {
            if (places != null) fresh.Shown.TakeGameLevels(places.Shown.GameLevels);
            places = fresh;
        }

        // It is a load that nobody is to notice: the settings, and any change to them that waits, stay as they were.
        void CarryOn()
        {
            string setPlace = place, setStartSeason = startSeason;
            double setStartHour = startHour;
            int setWorldSeed = worldSeed, seenWorldSeed = takenWorldSeed;
            HostTime heard = hostTime;
            places = new Places(PlanOf(carriedTuning), 0, Start.OfTuning, "", this);
            places.Shown.TakeGameLevels(carriedLevels);
            places.Load(SavedGame.FromJson(carriedSave));
            places.Shown.Told = carriedTold;
            places.Shown.StatesTold.Copy(carriedStates);
            places.Shown.HasSynced = carriedHasSynced;
            hostTime = heard;
            place = setPlace;
            startHour = setStartHour;
            startSeason = setStartSeason;
            worldSeed = setWorldSeed;
            takenWorldSeed = seenWorldSeed;
        }

        // The opening storm is a cue of the plan's, so that once it is past no load or retune brings it again.
        Plan PlanOf(Tuning values)
        {
            var plan = new Plan(values);
            Tuning.Cue opening = Tuning.Cue.Start(0, plan.KindOf("").key, plan.Values.seed);
            if (takenStartWithStorm) CueRow.Of(plan, opening).AddTo(plan.Cues);
            return plan;
        }

        int WorldSeedIn(Plan plan) => worldSeed < 0 ? plan.Values.worldSeed : worldSeed;

        // Only while nothing has happened, since the opening storm is part of every later time's past.
        void TakeStartWithStorm()
        {
            takenStartWithStorm = startWithStorm;
            Clock before = places.Shown;
            Plan plan = PlanOf(places.Plan.Values);
            string key = plan.FindPlace(places.Key) == null ? "" : places.Key;
            ReplacePlaces(new Places(plan, before.WorldSeed, before.World.Start, key, this));
            places.Shown.Told = before.Told;
            places.Shown.StatesTold.Copy(before.StatesTold);
        }

        void TakeTuning()
        {
            takenTuning = tuning;
            if (tuning == null) Retune(Tuned.Create());
            else
            {
                live.Know(tuning.bytes);
                RetuneFromFile(tuning.bytes, tuning.name);
            }
        }

        void RetuneFromFile(byte[] bytes, string fileName)
        {
            try
            {
                Retune(Tuning.FromJson(bytes));
            }
            catch (ArgumentException refusal)
            {
                Debug.LogWarning($"Stormbook keeps its weather, as it can't play {fileName}. {refusal.Message}", this);
            }
        }

        void TakeWorld()
        {
            // A retune keeps the world, so the tuning's seed counts only when the setting has just become -1.
            int seed = worldSeed == takenWorldSeed ? places.Shown.WorldSeed : WorldSeedIn(places.Plan);
            takenWorldSeed = worldSeed;
            Start playing = places.Shown.World.Start;
            places.ChangeWorld(seed, new Start(TakeStartHour(playing), TakeStartSeason(playing)), EaseSeconds);
        }

        double TakeStartHour(Start playing)
        {
            if (startHour <= 24) return takenStartHour = startHour;
            KeepStart(Start.BadHour(startHour));
            return startHour = takenStartHour = playing.Hour;
        }

        // The season that is playing stays, even if a retune has lost it.
        string TakeStartSeason(Start playing)
        {
            takenStartSeason = startSeason;
            if (Keys.Same(startSeason, playing.Season)) return playing.Season;
            SeasonRow found = places.Plan.FindSeason(startSeason);
            if (found != null || string.IsNullOrEmpty(startSeason)) return found?.key;
            KeepStart(places.Plan.NoSuchSeason(startSeason));
            return startSeason = takenStartSeason = playing.Season;
        }

        void KeepStart(ArgumentException refusal) =>
            Debug.LogError("Stormbook keeps its start. " + refusal.Message, this);

        void TakePlace()
        {
            try
            {
                places.GoTo(place, EaseSeconds);
                if (!hasPlayed) places.Arrive();
            }
            catch (ArgumentException refusal)
            {
                Debug.LogError("Stormbook stays where it is. " + refusal.Message, this);
                place = places.Key;
            }
            takenPlace = place;
        }
    }
}
#endif
