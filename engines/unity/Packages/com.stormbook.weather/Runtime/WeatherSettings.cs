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
        bool takenStartWithStorm;
        HostTime hostTime = new HostTime();
        string[] warnedOf = { };
        LiveFile live = new LiveFile();
        WeatherLog log = new WeatherLog();
        // It can't keep the clocks, so these carry them over.
        string carriedSave;
        Tuning carriedTuning;
        Told carriedTold;
        bool carriedHasSynced;

        // The settings are plain fields, for the inspector, so a change is found by looking.
        Places Places
        {
            get
            {
                if (places == null) Begin();
                if (startWithStorm != takenStartWithStorm && places.IsNew) TakeStartWithStorm();
                if (tuning != takenTuning) TakeTuning();
                if (worldSeed != takenWorldSeed) TakeWorldSeed();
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
            if (Places.IsNew && !hasPlayed) BeginWith(PlanOf(values));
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
        }

        void OnDestroy() => log.Close();

        // The inspector calls this all the time, whereas a recompile disables the behaviour first.
        void ISerializationCallbackReceiver.OnBeforeSerialize()
        {
            if (isEnabled || places == null) return;
            carriedSave = JsonUtility.ToJson(places.Save(Player));
            carriedTuning = places.Plan.Values;
            carriedTold = places.Shown.Told;
            carriedHasSynced = places.Shown.HasSynced;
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
            place = takenPlace = places.Key;
            if (!isRetune) worldSeed = takenWorldSeed = clock.WorldSeed;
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

        // A place that the plan lacks is left for TakePlace to refuse.
        void BeginWith(Plan plan)
        {
            takenWorldSeed = worldSeed;
            takenPlace = plan.FindPlace(place) == null ? "" : place;
            places = new Places(plan, WorldSeedIn(plan), plan.PlaceOf(takenPlace).key, this);
        }

        // It is a load that nobody is to notice: the settings, and any change to them that waits, stay as they were.
        void CarryOn()
        {
            string setPlace = place;
            int setWorldSeed = worldSeed, seenWorldSeed = takenWorldSeed;
            HostTime heard = hostTime;
            places = new Places(PlanOf(carriedTuning), 0, "", this);
            places.Load(SavedGame.FromJson(carriedSave));
            places.Shown.Told = carriedTold;
            places.Shown.HasSynced = carriedHasSynced;
            hostTime = heard;
            place = setPlace;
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
            places = new Places(plan, before.WorldSeed, key, this);
            places.Shown.Told = before.Told;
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

        void TakeWorldSeed()
        {
            takenWorldSeed = worldSeed;
            places.ChangeWorld(WorldSeedIn(places.Plan), EaseSeconds);
        }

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
