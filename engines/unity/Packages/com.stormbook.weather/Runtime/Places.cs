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
        /// <summary>The shown clock has taken a state or a tuning, and may have dropped something.</summary>
        void Restored(bool isSync, bool isRetune);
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
        // Every place but the one that is shown.
        List<Place> others;
        Place shown;
        int worldSeed, turn;
        // The place that is to be shown once it has caught up, if any.
        string wantedKey;
        double wantedBlend;

        public Places(Plan plan, int worldSeed, string key, IPlacesListener listener)
        {
            this.listener = listener;
            onStrike = listener.Struck;
            onChange = listener.StormChanged;
            Show(new Place(plan, worldSeed, key));
            RestartOthers(new Tuning.Cue[0]);
        }

        public Clock Shown => shown.Clock;
        public Plan Plan => Shown.World.Plan;
        /// <summary>Of the place that the player is in, even if it is not yet shown.</summary>
        public string Key => wantedKey ?? shown.Key;
        /// <summary>Whether nothing has happened yet.</summary>
        public bool IsNew => Shown.Seconds == 0 && !shown.IsDisturbed;

        double Present => Shown.WeatherSeconds;

        /// <summary>Sets out for a place. Work or Arrive then gets there.</summary>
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

        /// <summary>Starts another world at the present time, under any hold and with the cues to come.</summary>
        public void ChangeWorld(int seed, double blendSeconds)
        {
            if (seed != worldSeed) Restart(seed, Shown.StandingCues(), blendSeconds);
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
            List<Clock> elsewhere = Restored(game.elsewhere);
            Shown.Load(game);
            TakeOthers(elsewhere, game.IsWhole);
        }

        /// <summary>Takes the state of each place that a host has sent, wherever the host itself stands.</summary>
        public void Sync(SavedGame game)
        {
            if (!game.HasState)
            {
                Shown.Sync(game);
                return;
            }
            Clock.Saved[] saves = new Clock.Saved[] { game }.Concat(game.elsewhere ?? new Clock.Saved[0]).ToArray();
            List<Clock> hosts = Restored(saves);
            Clock.Saved here = Array.Find(saves, saved => Keys.Same(saved.place, shown.Key));
            if (here != null) Shown.Sync(here);
            else if (game.worldSeed != worldSeed || (game.IsWhole && shown.IsDisturbed))
            {
                Restart(game.worldSeed, game.IsWhole ? new List<Tuning.Cue>() : hosts[0].StandingCues(), 0);
                listener.Restored(isSync: true, isRetune: false);
            }
            TakeOthers(hosts, game.IsWhole);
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
            bool hasMoved = Shown.WorldSeed != worldSeed || !Keys.Same(Shown.Place, shown.Key);
            TakeShownState(saved, restartsOthers: hasMoved || !saved.HasState);
            listener.Restored(isSync: true, isRetune: false);
        }

        void IClockOwner.Retuned()
        {
            shown.IsDisturbed = true;
            foreach (Place place in others) place.Give(Plan, Present);
            List<Tuning.Cue> cues = Shown.StandingCues();
            SetOthers(key => IndexOf(key) < 0 ? FromTheStart(worldSeed, key, cues) : others[IndexOf(key)]);
            listener.Restored(isSync: false, isRetune: true);
        }

        static double SecondsSince(long timestamp) =>
            (double)(Stopwatch.GetTimestamp() - timestamp) / Stopwatch.Frequency;

        int IndexOf(string key)
        {
            for (int index = 0; index < others.Count; index++)
                if (Keys.Same(others[index].Key, key)) return index;
            return -1;
        }

        void WorkOnWanted()
        {
            long start = Stopwatch.GetTimestamp();
            for (Place wanted = others[IndexOf(wantedKey)]; !wanted.StepTowards(Present);)
                if (SecondsSince(start) > WantedBudget) return;
            Arrive();
        }

        void WorkOnOthers()
        {
            long start = 0;
            double present = Present;
            for (int left = others.Count; left > 0; left--, turn++)
            {
                if (turn >= others.Count) turn = 0;
                while (others[turn].IsDue(present))
                {
                    if (start == 0) start = Stopwatch.GetTimestamp();
                    else if (SecondsSince(start) > OthersBudget) return;
                    others[turn].StepTowards(present);
                }
            }
        }

        void TakeOver(Place next, double blendSeconds)
        {
            next.CatchUp(Present);
            next.Clock.TakeOver(Shown, blendSeconds);
            Show(next);
        }

        void Show(Place next)
        {
            if (shown != null)
            {
                Shown.Owner = null;
                Shown.Struck -= onStrike;
                Shown.StormChanged -= onChange;
            }
            shown = next;
            shown.IsVisited = true;
            worldSeed = Shown.WorldSeed;
            Shown.Owner = this;
            Shown.Struck += onStrike;
            Shown.StormChanged += onChange;
        }

        // A save with no state has every cue since time 0, and those were for all places.
        void TakeShownState(Clock.Saved saved, bool restartsOthers)
        {
            Show(new Place(Shown));
            if (!restartsOthers) return;
            RestartOthers(saved.HasState ? Shown.StandingCues() : Shown.World.GameCues.ConvertAll<Tuning.Cue>(row => row.Cue));
        }

        void Restart(int seed, List<Tuning.Cue> cues, double blendSeconds)
        {
            string key = Plan.FindPlace(shown.Key) == null ? "" : shown.Key;
            TakeOver(FromTheStart(seed, key, cues), blendSeconds);
            RestartOthers(cues);
        }

        void RestartOthers(IList<Tuning.Cue> cues) => SetOthers(key => FromTheStart(worldSeed, key, cues));

        void SetOthers(Func<string, Place> placeOfKey)
        {
            var keys = Plan.Places.Select(place => place.key).Concat(new[] { "" });
            others = keys.Where(key => !Keys.Same(key, shown.Key)).Select(placeOfKey).ToList();
            if (wantedKey != null && IndexOf(wantedKey) < 0) wantedKey = null;
        }

        Place FromTheStart(int seed, string key, IList<Tuning.Cue> cues)
        {
            var place = new Place(Plan, seed, key);
            foreach (Tuning.Cue cue in cues) place.Give(cue, 0);
            return place;
        }

        // It throws if any is refused, before anything has changed.
        List<Clock> Restored(Clock.Saved[] saves) =>
            (saves ?? new Clock.Saved[0]).Select(saved => new Clock(Plan, saved)).ToList();

        // A whole save speaks for the places that it leaves out too: they are undisturbed.
        void TakeOthers(List<Clock> clocks, bool isWhole)
        {
            for (int index = 0; index < others.Count; index++)
            {
                string key = others[index].Key;
                Clock given = clocks.Find(clock => Keys.Same(clock.Place, key));
                if (given != null) others[index] = new Place(given);
                else if (isWhole && others[index].IsDisturbed) others[index] = new Place(Plan, worldSeed, key);
            }
        }
    }
}
#endif
