// ---- How a clock takes a state that it didn't reach by itself: from a saved game, a host, or another tuning ----
namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using Detail;

    public sealed partial class Clock
    {
        // How far a JSON writer that rounds may have moved a save's seconds, or a cue, from the time in its state.
        internal const double RoundingSeconds = 0.001;
        // A host that is further ahead is not compared with, since that would take a walk through the time between.
        const double LongestLeadSeconds = 60;

        List<string> dropped = new List<string>();

        /// <summary>A clock that stands at a save's state, and waits there if it is set a little earlier.</summary>
        internal Clock(Plan plan, Saved saved)
        {
            StandAt(Restored(plan, saved, dropped), isForeign: true);
        }

        /// <summary>What the last load, sync or retune went on without, as sentences for a game to log.</summary>
        public IReadOnlyList<string> Dropped => dropped;

        /// <summary>The clock's state, to store or send. Its size doesn't grow with the hours played.</summary>
        public Saved Save() => SaveWithCuesBefore(double.PositiveInfinity);

        internal Saved SaveWithCuesBefore(double seconds) => new Saved
        {
            version = Saved.LatestVersion,
            seconds = now.Seconds,
            worldSeed = WorldSeed,
            place = Place,
            cues = World.CuesBetween(now.Seconds, seconds).ConvertAll(row => row.Cue.Copy()).ToArray(),
            state = StateWriter.Write(now),
        };

        /// <summary>
        /// Goes on from a saved game, in its world and place and from its start, and with its cues in place of those
        /// given so far. Under the same tuning, it has the bits of a clock that never stopped. Under another, it is as
        /// after a retune.
        /// </summary>
        public Weather Load(Saved saved)
        {
            var lacking = new List<string>();
            Moment loaded = Restored(World.Plan, saved, lacking);
            dropped = lacking;
            ease.End();
            StandAt(loaded, isForeign: false);
            bool isOnTime = saved.HasState && Math.Abs(saved.seconds - Seconds) <= RoundingSeconds;
            if (!isOnTime) JumpTo(saved.seconds);
            Owner?.Loaded(saved);
            return weather;
        }

        /// <summary>
        /// Takes a host's state and keeps its own time, so that a cue which arrives late has the effect that it had
        /// there. If the host is ahead and has news, the weather is the host's, and waits for the time to catch up.
        /// </summary>
        public Weather Sync(Saved saved)
        {
            var lacking = new List<string>();
            Moment host = Restored(World.Plan, saved, lacking);
            SyncWith(host, lacking, saved.HasState);
            Owner?.Synced(saved);
            return weather;
        }

        /// <summary>The same with a clock that has taken a host's save, and is not to be used again.</summary>
        internal void SyncWith(Clock host) => SyncWith(host.now, host.dropped, isForeign: true);

        /// <summary>Takes a new tuning where it stands. The storm overhead stays, under the new curves.</summary>
        public Weather Retune(Tuning tuning) => Retune(new Plan(tuning));

        internal Weather Retune(Plan plan)
        {
            var lacking = new List<string>();
            TakeState(Restored(plan, Save(), lacking), isForeign: true);
            dropped = lacking;
            Owner?.Retuned();
            return weather;
        }

        void SyncWith(Moment host, List<string> lacking, bool isForeign)
        {
            dropped = lacking;
            if (IsHeadingFor(host)) return;
            TakeState(host, isForeign);
            HasSynced = true;
        }

        // Whether it will by itself reach the state of a host that is a little ahead. It is then best left alone, so
        // that it misses no strike on the way.
        bool IsHeadingFor(Moment host)
        {
            if (host.Seconds <= now.Seconds || host.Seconds > now.Seconds + LongestLeadSeconds) return false;
            if (host.World.Seed != WorldSeed || host.World.Place != World.Place) return false;
            List<CueRow> cues = World.CuesFrom(host.Seconds), hosts = host.World.GameCues;
            if (cues.Count != hosts.Count || !cues.Zip(hosts, CueRow.AreSame).All(isSame => isSame)) return false;
            Moment then = now.Clone();
            then.MoveTo(host.Seconds);
            return StateWriter.Write(then) == StateWriter.Write(host);
        }

        void TakeState(Moment moment, bool isForeign)
        {
            double ownSeconds = Seconds;
            StandAt(moment, isForeign);
            ArriveAt(ownSeconds);
        }

        // A save's state with its cues. One that has no state is at time 0, in this clock's world and place.
        Moment Restored(Plan plan, Saved saved, List<string> lacking)
        {
            if (saved == null) throw new ArgumentNullException(nameof(saved));
            saved.Check();
            RequireTime(saved.seconds);
            if (saved.cues?.Length > MaxCuesInAll) throw TooManyCues();
            var world = saved.HasState ? new World(plan, saved.worldSeed, saved.Start, saved.place ?? "")
                                       : new World(plan, WorldSeed, World.Start, Place);
            if (plan.FindPlace(world.PlaceKey) == null) lacking.Add(Sentences.DroppedPlace(world.PlaceKey));
            Moment moment = saved.HasState ? StateReader.Read(world, saved.state, lacking) : Moment.First(world);
            foreach (Tuning.Cue cue in saved.cues ?? new Tuning.Cue[0])
            {
                CueRow row = CueRow.Of(plan, cue);
                if (row == null) lacking.Add(Sentences.DroppedCue(cue.minute, cue.kind));
                else if (row.Seconds < moment.Seconds - RoundingSeconds) throw Sentences.Damaged("cue");
                else world.Add(row.NoEarlierThan(moment.Seconds));
            }
            moment.FindCues();
            return moment;
        }
    }
}
