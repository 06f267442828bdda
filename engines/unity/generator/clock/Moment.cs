// ---- A world's state at one time ----
namespace Stormbook.Detail
{
    /// <summary>All that the weather goes on from, besides its plan and the cues still to come.</summary>
    sealed class Moment
    {
        public readonly World World;
        public readonly Playhead Playhead;
        public readonly Tails Tails;
        public double Seconds;

        /// <summary>It is blank until it is rewound, or has copied another.</summary>
        public Moment(World world)
        {
            World = world;
            Playhead = new Playhead(world);
            Tails = new Tails(Drain.Of(world.Plan));
        }

        public static Moment First(World world) => new Moment(world).Rewind();

        /// <summary>Goes to time 0, after any lead.</summary>
        public Moment Rewind()
        {
            Playhead.Rewind();
            Tails.Clear();
            MoveTo(0);
            return this;
        }

        public Moment Copy(Moment other)
        {
            Seconds = other.Seconds;
            Playhead.Copy(other.Playhead);
            Tails.Copy(other.Tails);
            return this;
        }

        public Moment Clone() => new Moment(World).Copy(this);

        /// <summary>Moves to a time that is no earlier.</summary>
        public void MoveTo(double seconds)
        {
            Playhead.SkipTo(seconds, Tails);
            Seconds = seconds;
        }

        /// <summary>Finds its place in a list of cues that has changed since it was taken.</summary>
        public void FindCues() => Playhead.Schedule.FindCues(Seconds);
    }
}
