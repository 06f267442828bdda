// ---- The clock: how it moves and is read ----
namespace Stormbook
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.CompilerServices;
    using Detail;

    /// <summary>
    /// Hours of weather, which never depends on the frames that led to it. A frame never allocates. A bad time, cue,
    /// tuning or saved game throws an ArgumentException, and changes nothing. A handler may make any call.
    /// </summary>
    public sealed partial class Clock
    {
        public const double MaxSeconds = 360000000;
        // A time that is up to this much earlier is a network's correction, and not a wish to go back.
        const double StepBackSeconds = 2;

        readonly Ease ease = new Ease();
        // Its time is the clock's, unless the weather is waiting for that to catch up.
        Moment now;
        Outlook outlook;
        History history;
        Levels levels;
        Weather weather;

        // The last advance began here. The playhead is kept only if there may have been a strike or an event.
        double secondsBefore;
        Playhead frameStart;
        bool isFrameKept;
        // Handlers and players go through that advance again with these.
        Playhead handlersHead, playersHead;

        // Mono makes an object for each struct when it first runs one of its methods, which would be in some frame.
        static Clock()
        {
            Type[] structs = { typeof(Walk), typeof(StageEnds), typeof(LiveStorm), typeof(Tail), typeof(Told) };
            foreach (Type type in structs) RuntimeHelpers.RunClassConstructor(type.TypeHandle);
        }

        public Clock(Tuning tuning, int worldSeed) : this(tuning, worldSeed, "") { }

        /// <summary>A clock for the place with a key. An empty key is no place.</summary>
        public Clock(Tuning tuning, int worldSeed, string place) : this(new Plan(tuning), worldSeed, place) { }

        Clock(Plan plan, int worldSeed, string place)
            : this(new World(plan, worldSeed, Start.OfTuning, plan.PlaceOf(place).key)) { }

        internal Clock(World world)
        {
            StandAt(Moment.First(world), isForeign: false);
        }

        public double Seconds { get; private set; }
        public Weather Weather => weather;
        /// <summary>The seed of the world that it plays. A load or a sync brings the save's.</summary>
        public int WorldSeed => World.Seed;
        /// <summary>Likewise the key of its place, which is empty for none.</summary>
        public string Place => World.PlaceKey;
        /// <summary>The key of the season, which is empty if the tuning has none.</summary>
        public string Season => World.Almanac.SeasonAt(now.Seconds / 60).key;
        /// <summary>The keys that Channel takes: intensity and the seven, own channels, then the sea.</summary>
        public IReadOnlyList<string> ChannelKeys => levels.Keys;

        /// <summary>Hears of what a game does to this clock, if it is one of several that must keep together.</summary>
        internal IClockOwner Owner { get; set; }
        internal World World => now.World;
        /// <summary>The time that the weather has reached.</summary>
        internal double WeatherSeconds => now.Seconds;
        /// <summary>A jump to this time costs nothing, from however far before.</summary>
        internal double HistoryStart => history.Start;

        /// <summary>Any level of the weather, by its key in tuning.json or a log.</summary>
        public double Channel(string key)
        {
            int slot = Plan.IndexOf(levels.Keys, key);
            if (slot < 0) throw Plan.Lacks($"channel \"{key}\"", levels.Keys);
            return levels.Values[slot];
        }

        /// <summary>
        /// Moves to a time, in seconds since the world began. For one that is up to 2 seconds earlier it holds still,
        /// and one before that is reached as by JumpTo, but for waiting at a load that is under a minute later.
        /// </summary>
        public Weather AdvanceTo(double seconds)
        {
            RequireTime(seconds);
            if (seconds < Seconds - StepBackSeconds) CorrectTo(seconds);
            else LiveUntil(seconds > Seconds ? seconds : Seconds, isSkip: false);
            return weather;
        }

        /// <summary>
        /// Lets some seconds go by unseen, as in sleep. A player lives through them, but they have no strikes, and
        /// only the events that tell of the storm overhead and the states at their end.
        /// </summary>
        public Weather Skip(double seconds)
        {
            RequireTime(seconds);
            RequireTime(Seconds + seconds);
            LiveUntil(Seconds + seconds, isSkip: true);
            return weather;
        }

        /// <summary>Moves with no strikes or events on the way, and leaves players as they were.</summary>
        public Weather JumpTo(double seconds)
        {
            RequireTime(seconds);
            ease.End();
            Jump(seconds, isCorrection: false);
            return weather;
        }

        /// <summary>
        /// Takes over from the clock of another place, as when the player walks from there to here. It jumps to the
        /// other's time, and eases every channel from the other's weather over the blend. Its next advance ends the
        /// storm and the states that the other had told of, and begins its own. It also takes the other's starting
        /// hour and season, and the levels that the game set there.
        /// </summary>
        public Weather TakeOver(Clock other, double blendSeconds)
        {
            if (other == null) throw new ArgumentNullException(nameof(other));
            CueRow.RequireBlend(blendSeconds);
            Restart(other.World.Start);
            return EaseFrom(other, blendSeconds, isByPlay: false);
        }

        /// <summary>The same, but it keeps its start. An ease that is by play moves only with PassPlay.</summary>
        internal Weather EaseFrom(Clock other, double blendSeconds, bool isByPlay)
        {
            TakeGameLevels(other.GameLevels);
            bool isJustAhead = Seconds >= other.Seconds && Seconds <= other.Seconds + StepBackSeconds;
            JumpTo(isJustAhead ? Seconds : other.Seconds);
            Told = other.Told;
            StatesTold.Copy(other.StatesTold);
            ease.Begin(other.levels, Seconds, blendSeconds, isByPlay);
            Read();
            return weather;
        }

        internal void PassPlay(double seconds)
        {
            if (ease.Pass(seconds)) Read();
        }

        /// <summary>A jump that the game didn't ask for, but that keeps it in step with another's time.</summary>
        internal void CorrectTo(double seconds)
        {
            if (!ease.IsByPlay) ease.End();
            Jump(seconds, isCorrection: true);
        }

        /// <summary>Goes back as a jump to a time would, but leaves the way forward from there for later.</summary>
        internal void RewindFor(double seconds)
        {
            GoBack(seconds, isCorrection: false);
            ease.End();
            ArriveAt(Math.Min(seconds, now.Seconds));
        }

        internal static void RequireTime(double seconds)
        {
            if (!(seconds >= 0 && seconds <= MaxSeconds)) throw BadTime(seconds);
        }

        static Exception BadTime(double seconds) =>
            new ArgumentOutOfRangeException(nameof(seconds), seconds, "The time must be from 0 to 360000000 seconds.");

        // Begins afresh from a moment. This is where a clock allocates.
        void StandAt(Moment moment, bool isForeign)
        {
            World world = moment.World;
            if (now?.World.Plan != world.Plan) levels = new Levels(world.Plan, ease);
            now = moment;
            view = new GameView(world);
            view.Take(GameLevels);
            outlook = new Outlook(world);
            history = new History(moment, isForeign);
            frameStart = new Playhead(world);
            handlersHead = new Playhead(world);
            playersHead = new Playhead(world);
            ArriveAt(moment.Seconds);
        }

        void Jump(double seconds, bool isCorrection)
        {
            if (seconds < Seconds) GoBack(seconds, isCorrection);
            RejoinHistory(now.Seconds, seconds);
            ArriveAt(seconds);
        }

        void LiveUntil(double seconds, bool isSkip)
        {
            secondsBefore = now.Seconds;
            isFrameKept = mayOweEvents || now.Playhead.CouldStrikeBy(seconds);
            if (isFrameKept) frameStart.Copy(now.Playhead);
            if (mayOweEvents && !HasSynced) Told.CatchUpWithStage(now.Playhead.Schedule);
            HasSynced = false;
            bool hasRejoined = RejoinHistory(secondsBefore, seconds);
            MoveTo(seconds);
            if (!isFrameKept) return;
            if (isSkip) Told.CatchUpWithStage(now.Playhead.Schedule);
            // This stays true if a handler throws or moves the clock, so the next advance makes up for what is left.
            mayOweEvents = true;
            bool isAllTold = isSkip ? Tell(now.Playhead, now.Seconds, withStrikes: false)
                                    : Tell(handlersHead.Copy(frameStart), secondsBefore, withStrikes: true);
            if (isAllTold) mayOweEvents = hasRejoined;
        }

        // Moves to a time, and leaves no frame for players to go through.
        void ArriveAt(double seconds)
        {
            MoveTo(seconds);
            secondsBefore = now.Seconds;
            isFrameKept = false;
            mayOweEvents = true;
        }

        void MoveTo(double seconds)
        {
            moves++;
            Seconds = seconds;
            now.MoveTo(seconds > now.Seconds ? seconds : now.Seconds);
            outlook.Follow(now.Playhead.Schedule);
            history.Note(now);
            Read();
        }

        void Read() => levels.Read(now, outlook, view, Seconds, ref weather);

        void GoBack(double seconds, bool isCorrection)
        {
            history.GoBack(now, seconds, isCorrection);
            outlook.Forget();
        }

        bool RejoinHistory(double from, double to)
        {
            if (!history.Rejoin(now, from, to)) return false;
            outlook.Forget();
            mayOweEvents = true;
            return true;
        }
    }
}
