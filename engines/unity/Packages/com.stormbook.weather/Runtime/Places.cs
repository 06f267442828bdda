// SPDX-License-Identifier: MIT
#if UNITY_5_3_OR_NEWER
namespace Stormbook.Detail
{
    using System;
    using System.Collections.Generic;
    using System.Diagnostics;
    using System.Linq;

    /// <summary>What Places tells the behaviour.</summary>
    interface IPlacesListener
    {
        void Struck(Strike strike);
        void StormChanged(Clock.Event change);
        void StateChanged(Clock.StateEvent change);
        /// <summary>The shown clock has taken a state or a tuning, and may have dropped something.</summary>
        void Restored(bool isSync, bool isRetune);
        void HeardFromHost(double seconds);
        /// <summary>The game has given the shown clock another start.</summary>
        void Restarted();
    }

    /// <summary>
    /// A clock for each of a tuning's places and for none, of which one is shown. Whatever a game does to that one
    /// reaches the others, so a hold follows the player, and a storm that was left is still there on coming back.
    /// </summary>
    sealed class Places : IClockOwner
    {
        // The seconds of a frame that may go to the place that the player is waiting for, and to all the others.
        const double WantedBudget = 0.006, OthersBudget = 0.001;

        readonly IPlacesListener listener;
        readonly Action<Strike> onStrike;
        readonly Action<Clock.Event> onChange;
        readonly Action<Clock.StateEvent> onStateChange;
        // Every place but the one that is shown.
        List<Place> others;
        Place shown;
        // The world of the others, which the shown clock leaves for a moment as it takes a save.
        int worldSeed;
        Start start;
        int turn;
        // The place that is to be shown once it has caught up, if any.
        string wantedKey;
        double wantedBlend;

        public Places(Plan plan, int worldSeed, Start start, string key, IPlacesListener listener)
        {
            this.listener = listener;
            onStrike = listener.Struck;
            onChange = listener.StormChanged;
            onStateChange = listener.StateChanged;
            Show(new Place(plan, worldSeed, start, key));
            RestartOthers(new Tuning.Cue[0]);
        }

        public Clock Shown => shown.Clock;
        public Plan Plan => Shown.World.Plan;
        /// <summary>Of the place that the player is in, even if it is not yet shown.</summary>
        public string Key => wantedKey ?? shown.Key;
        /// <summary>Whether nothing has happened yet.</summary>
        public bool IsNew => Shown.Seconds == 0 && !shown.IsDisturbed && !others.Exists(place => place.IsDisturbed);

        double Present => Shown.WeatherSeconds;

        /// <summary>Sets out for a place. Work or Arrive then gets there. The blend is in seconds of play.</summary>
        public void GoTo(string key, double blendSeconds)
        {
            wantedKey = Keys.Same(key, shown.Key) ? null : Plan.PlaceOf(key).key;
            wantedBlend = blendSeconds;
        }

        /// <summary>Shows the place that is wanted, however long it takes.</summary>
        public void Arrive()
        {
            if (wantedKey == null) return;
            int index = IndexOf(wantedKey);
            Place next = others[index];
            // A place that the tuning has lost is not kept.
            if (Plan.FindPlace(shown.Key) == null) others.RemoveAt(index);
            else others[index] = shown;
            TakeOver(next, wantedBlend);
            wantedKey = null;
        }

        /// <summary>Does a frame's share of keeping the others near the present.</summary>
        public void Work()
        {
            if (wantedKey != null) WorkOnWanted();
            else WorkOnOthers();
        }

        /// <summary>Starts another world at the present, under any hold or calm and with the cues to come.</summary>
        public void ChangeWorld(int seed, Start newStart, double blendSeconds)
        {
            if (IsWorld(seed, newStart)) return;
            List<Tuning.Cue> cues = Shown.StandingCues();
            string key = Plan.FindPlace(shown.Key) == null ? "" : shown.Key;
            TakeOver(FromTheStart(seed, newStart, key, cues, Present), blendSeconds);
            RestartOthers(cues);
        }

        /// <summary>A place that is neither disturbed nor visited is left out, as time 0 leads to it.</summary>
        public SavedGame Save(Clock.Player player)
        {
            Arrive();
            var kept = others.Where(place => place.IsDisturbed || place.IsVisited);
            return new SavedGame(Shown.Save(), player, kept.Select(place => place.Save(Present)).ToArray());
        }

        public void Load(SavedGame game)
        {
            List<Place> given = Elsewhere(game);
            Shown.Load(game);
            others = others.ConvertAll(own => Find(given, own.Key) ?? own);
        }

        /// <summary>
        /// Takes the state of each place that a host has sent, wherever the host itself stands. A whole save speaks for
        /// the places that it leaves out too. A plain clock's does so only if it is of another world.
        /// </summary>
        public void Sync(SavedGame game)
        {
            if (!game.HasState)
            {
                Shown.Sync(game);
                return;
            }
            var host = new Clock(Plan, game);
            List<Place> given = Elsewhere(game);
            given.Insert(0, new Place(host));
            IList<Tuning.Cue> cues = game.IsWhole ? (IList<Tuning.Cue>)game.cues : host.StandingCues();
            bool isNewWorld = !IsWorld(host.WorldSeed, host.World.Start);
            Converter<Place, Place> hosts = own =>
            {
                bool isStale = isNewWorld || (game.IsWhole && (own.IsDisturbed || cues.Count > 0));
                Place sent = Find(given, own.Key);
                if (sent != null || !isStale) return sent ?? own;
                return FromTheStart(host.WorldSeed, host.World.Start, own.Key, cues, game.seconds);
            };
            others = others.ConvertAll(hosts);
            SyncShown(hosts(shown));
            listener.HeardFromHost(game.seconds);
        }

        void IClockOwner.Cued(Tuning.Cue cue)
        {
            shown.IsDisturbed = true;
            foreach (Place place in others) place.Give(cue, Present);
        }

        void IClockOwner.Loaded(Clock.Saved saved)
        {
            if (saved.HasState) wantedKey = null;
            TakeShownState(saved, restartsOthers: true);
            listener.Restored(isSync: false, isRetune: false);
        }

        void IClockOwner.Synced(Clock.Saved saved)
        {
            bool hasMoved = !IsWorld(Shown.WorldSeed, Shown.World.Start) || !Keys.Same(Shown.Place, shown.Key);
            TakeShownState(saved, restartsOthers: hasMoved || !saved.HasState);
            listener.Restored(isSync: true, isRetune: false);
            listener.HeardFromHost(saved.seconds);
        }

        void IClockOwner.Retuned()
        {
            shown.IsDisturbed = true;
            foreach (Place place in others) place.Give(Plan, Present);
            List<Tuning.Cue> cues = Shown.StandingCues();
            SetOthers(key => Find(others, key) ?? FromTheStart(worldSeed, start, key, cues, Present));
            listener.Restored(isSync: false, isRetune: true);
        }

        void IClockOwner.Restarted()
        {
            NoteWorld();
            RestartOthers(KnownCues());
            listener.Restarted();
        }

        static double SecondsSince(long timestamp) =>
            (double)(Stopwatch.GetTimestamp() - timestamp) / Stopwatch.Frequency;

        static Place Find(List<Place> places, string key) => places.Find(place => Keys.Same(place.Key, key));

        bool IsWorld(int seed, Start itsStart) => seed == worldSeed && itsStart.IsSame(start);

        void NoteWorld()
        {
            worldSeed = Shown.WorldSeed;
            start = Shown.World.Start;
        }

        List<Tuning.Cue> KnownCues() => Shown.World.GameCues.ConvertAll<Tuning.Cue>(row => row.Cue);

        int IndexOf(string key)
        {
            for (int index = 0; index < others.Count; index++)
                if (Keys.Same(others[index].Key, key)) return index;
            return -1;
        }

        void WorkOnWanted()
        {
            long began = Stopwatch.GetTimestamp();
            for (Place wanted = others[IndexOf(wantedKey)]; !wanted.StepTowards(Present);)
                if (SecondsSince(began) > WantedBudget) return;
            Arrive();
        }

        void WorkOnOthers()
        {
            long began = 0;
            double present = Present;
            for (int left = others.Count; left > 0; left--, turn++)
            {
                if (turn >= others.Count) turn = 0;
                while (others[turn].IsDue(present))
                {
                    if (began == 0) began = Stopwatch.GetTimestamp();
                    else if (SecondsSince(began) > OthersBudget) return;
                    others[turn].StepTowards(present);
                }
            }
        }

        void TakeOver(Place next, double blendSeconds)
        {
            next.CatchUp(Present);
            next.Clock.EaseFrom(Shown, blendSeconds, isByPlay: true);
            next.Clock.HasSynced = Shown.HasSynced;
            Show(next);
        }

        void SyncShown(Place hosts)
        {
            if (hosts == shown) return;
            Shown.SyncWith(hosts.Briefed());
            shown.IsDisturbed = hosts.IsDisturbed;
            NoteWorld();
            listener.Restored(isSync: true, isRetune: false);
        }

        void Show(Place next)
        {
            if (shown != null)
            {
                Shown.Owner = null;
                Shown.Struck -= onStrike;
                Shown.StormChanged -= onChange;
                Shown.StateChanged -= onStateChange;
            }
            shown = next;
            shown.IsVisited = true;
            NoteWorld();
            Shown.Owner = this;
            Shown.Struck += onStrike;
            Shown.StormChanged += onChange;
            Shown.StateChanged += onStateChange;
        }

        void TakeShownState(Clock.Saved saved, bool restartsOthers)
        {
            Show(new Place(Shown));
            if (!restartsOthers) return;
            // A save with no state has every cue since time 0, and those were for all places.
            if (!saved.HasState) RestartOthers(KnownCues());
            else if ((saved as SavedGame)?.IsWhole == true) RestartOthers(saved.cues);
            else RestartOthers(Shown.StandingCues());
        }

        void RestartOthers(IList<Tuning.Cue> cues) =>
            SetOthers(key => FromTheStart(worldSeed, start, key, cues, Present));

        void SetOthers(Func<string, Place> placeOfKey)
        {
            var keys = Plan.Places.Select(place => place.key).Concat(new[] { "" });
            others = keys.Where(key => !Keys.Same(key, shown.Key)).Select(placeOfKey).ToList();
            if (wantedKey != null && IndexOf(wantedKey) < 0) wantedKey = null;
        }

        Place FromTheStart(int seed, Start itsStart, string key, IList<Tuning.Cue> cues, double givenSeconds)
        {
            var place = new Place(Plan, seed, itsStart, key);
            foreach (Tuning.Cue cue in cues) place.Give(cue, givenSeconds);
            return place;
        }

        // It throws if any is refused, before anything has changed.
        List<Place> Elsewhere(SavedGame game) =>
            (game.elsewhere ?? new Clock.Saved[0]).Select(entry => Place.Restored(Plan, game, entry)).ToList();
    }
}
#endif
