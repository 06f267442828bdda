// ---- The storm that a calm counts down to ----
namespace Stormbook.Detail
{
    /// <summary>A copy of the schedule that has gone ahead to the next storm, and waits there.</summary>
    sealed class Outlook
    {
        // The most empty slots in a row that it looks past. They are at least a minute apart: 68 hours or more.
        const int MostSlots = 4096;

        readonly Schedule scout;
        bool hasSetOut;

        public Outlook(World world)
        {
            scout = new Schedule(world);
        }

        /// <summary>Of the next storm or, with none in sight, the clock's last.</summary>
        public double Minute => IsInSight ? scout.SlotMinute : Clock.MaxSeconds / 60;
        public int Seed => IsInSight ? scout.Seed : 0;

        bool IsInSight => hasSetOut && scout.InStorm;

        /// <summary>For when the schedule or its cues have changed in any way but by moving on.</summary>
        public void Forget() => hasSetOut = false;

        /// <summary>Keeps ahead of a schedule that has moved on.</summary>
        public void Follow(Schedule schedule)
        {
            if (schedule.InStorm) return;
            if (!hasSetOut || scout.SlotsDrawn < schedule.SlotsDrawn) scout.Copy(schedule);
            hasSetOut = true;
            while (!scout.InStorm && scout.SlotsDrawn - schedule.SlotsDrawn < MostSlots)
            {
                if (scout.NextTime >= Clock.MaxSeconds) return;
                scout.Pass();
                // Where only cues bring storms, the slots between them don't matter.
                if (!scout.InStorm && scout.CuedKind == null && !scout.World.HasStormsByChance)
                    scout.SlotMinute = Schedule.Never;
            }
        }
    }
}
