// ---- A player who steps in and out of shelter ----
namespace Stormbook
{
    using System;
    using Detail;

    public sealed partial class Clock
    {
        /// <summary>Someone out in the weather. A game may have many, and saves every field.</summary>
        [Serializable]
        public sealed class Player
        {
            public double seconds = -1, comfort = 100, health = 100;
            public bool sheltered;
            // Where the straight line to the tick ahead begins. Frames don't move it, so they change no result.
            public double sinceSeconds = -1, sinceComfort = 100, sinceHealth = 100;

            public Player() { }

            public Player(double comfort, double health)
            {
                this.comfort = Plan.Clamp(comfort, 0, 100);
                this.health = Plan.Clamp(health, 0, 100);
            }

            /// <summary>Lives through the clock's last advance or skip. Call it after each.</summary>
            public void Follow(Clock clock, bool isSheltered)
            {
                if (seconds == clock.now.Seconds) return;
                if (seconds != clock.secondsBefore || sinceSeconds > clock.secondsBefore || sheltered != isSheltered)
                    Anchor(clock.secondsBefore);
                sheltered = isSheltered;
                seconds = clock.now.Seconds;
                Playhead head = clock.isFrameKept ? clock.playersHead.Copy(clock.frameStart) : clock.now.Playhead;
                for (; ; )
                {
                    double tick = head.TickAfter(sinceSeconds), next = head.NextTime, exposure = head.After.Exposure;
                    // A calm in which nothing moves has no ticks for the playhead, but has them for a player.
                    bool isCalmTick = !head.InStorm && tick <= next && tick < seconds;
                    if (!isCalmTick && next < seconds && !PassesTick(head, tick)) continue;
                    double at = isCalmTick ? tick : Math.Min(next, seconds);
                    ReadAt(clock.World.Plan, exposure, tick, at);
                    if (at == seconds) return;
                    Anchor(at);
                }
            }

            // Passes the next thing that happens. An empty slot, or a cue that changes nothing, is no tick.
            static bool PassesTick(Playhead head, double tickAhead)
            {
                bool wasInStorm = head.InStorm;
                head.Pass();
                return head.InStorm != wasInStorm || (wasInStorm && head.Schedule.Storm.TickTime != tickAhead);
            }

            void Anchor(double at)
            {
                sinceSeconds = at;
                sinceComfort = comfort;
                sinceHealth = health;
            }

            void ReadAt(Plan plan, double exposure, double tickTime, double at)
            {
                comfort = sinceComfort;
                health = sinceHealth;
                double span = tickTime - sinceSeconds;
                if (span <= 0) return;
                plan.Endure(sheltered ? 0 : exposure, Math.Min(1, span / plan.TickSeconds), ref comfort, ref health);
                double share = Plan.Clamp((at - sinceSeconds) / span, 0, 1);
                comfort = sinceComfort + (comfort - sinceComfort) * share;
                health = sinceHealth + (health - sinceHealth) * share;
            }
        }
    }
}
