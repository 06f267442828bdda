// ---- What a tick's intensity does to the weather ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>Every channel on one tick. It changes in place, so that a frame needs no new one.</summary>
    sealed class Tick
    {
        /// <summary>With their gains and fair weather. An angle is not yet wrapped.</summary>
        public readonly double[] Levels;
        public double Exposure;
        /// <summary>The surge before the kind's gain.</summary>
        public double UnscaledSurge;
        /// <summary>The intensity of the tick before, against which its gusts were worked out.</summary>
        public double EarlierIntensity;

        readonly Plan plan;
        // What gusts come from. Its rain goes on rising where the channel holds.
        double drive;

        public Tick(Plan plan)
        {
            this.plan = plan;
            Levels = new double[plan.ChannelKeys.Count];
        }

        public void Copy(Tick other)
        {
            Array.Copy(other.Levels, Levels, Levels.Length);
            Exposure = other.Exposure;
            UnscaledSurge = other.UnscaledSurge;
            EarlierIntensity = other.EarlierIntensity;
            drive = other.drive;
        }

        /// <summary>Becomes the first tick of a world, or of a storm alone.</summary>
        public void BeginAt(double[] calmRow)
        {
            Array.Copy(calmRow, Levels, Levels.Length);
            ForgetStorm();
        }

        /// <summary>Keeps every channel, but nothing else that a storm would go on from.</summary>
        public void ForgetStorm()
        {
            drive = DriveAt(0);
            UnscaledSurge = EarlierIntensity = 0;
            Expose();
        }

        /// <summary>Puts intensity and the seven at their calm values. Own channels stay.</summary>
        public void Becalm(Backdrop backdrop)
        {
            backdrop.CalmTheAir(Levels);
            ForgetStorm();
        }

        /// <summary>Becomes the tick after another in a calm, where only fair weather and own channels move.</summary>
        public void FollowCalm(Tick before, Backdrop backdrop)
        {
            Becalm(backdrop);
            MoveOwn(before, backdrop);
        }

        /// <summary>Becomes the tick after another in a storm.</summary>
        public void Follow(Tick before, Backdrop backdrop, double intensity)
        {
            EarlierIntensity = before.Levels[Slot.Intensity];
            SetTheAir(intensity, before.drive);
            UnscaledSurge = before.NextSurge(Levels[Slot.Rain]);
            FinishTheAir(backdrop);
            MoveOwn(before, backdrop);
        }

        /// <summary>
        /// Becomes the tick that a hold or a release leads to, a share of a tick after another. However far it goes,
        /// it brings no gust. It works in the spare tick.
        /// </summary>
        public void FollowInBlend(Tick before, Backdrop backdrop, double intensity, double share, Tick spare)
        {
            spare.Copy(before);
            spare.Levels[Slot.Intensity] = spare.EarlierIntensity = intensity;
            spare.Rework(backdrop);
            Follow(spare, backdrop, intensity);
            // What builds up has had only that share of a tick to do so, or a hold on every frame would flood the sea.
            UnscaledSurge = Mix(before.UnscaledSurge, UnscaledSurge, share);
            foreach (OwnRow row in plan.Own)
                if (!row.IsImmediate) Levels[row.Slot] = Mix(before.Levels[row.Slot], Levels[row.Slot], share);
            Rework(backdrop);
        }

        /// <summary>
        /// Becomes the next tick of a fading storm whose kind the tuning has lost. With no gains to go by, each
        /// channel falls back to its calm in step with the intensity.
        /// </summary>
        public void FollowWithoutKind(Tick before, Backdrop calm, double intensity)
        {
            FollowCalm(before, calm);
            EarlierIntensity = before.Levels[Slot.Intensity];
            double share = intensity < EarlierIntensity ? intensity / EarlierIntensity : 0;
            for (int slot = 0; slot < Levels.Length; slot++)
                Levels[slot] = Mix(Levels[slot], before.Levels[slot], share);
            Levels[Slot.Intensity] = intensity;
            Levels[Slot.Surge] = before.Levels[Slot.Surge] * plan.SurgeKept;
            UnscaledSurge = before.UnscaledSurge * plan.SurgeKept;
            Expose();
        }

        /// <summary>Moves up to the next tick, until a share of the way is left, as a tick to go on from.</summary>
        public void Approach(Tick next, double shareLeft)
        {
            for (int slot = 0; slot < Levels.Length; slot++)
                Levels[slot] = Mix(next.Levels[slot], Levels[slot], shareLeft);
            UnscaledSurge = Mix(next.UnscaledSurge, UnscaledSurge, shareLeft);
            EarlierIntensity = Levels[Slot.Intensity];
            Expose();
        }

        /// <summary>
        /// Moves only the surge on by a tick. Without own channels that is all that the weather remembers, so the rest
        /// is right again after three whole steps.
        /// </summary>
        public void StepSurge(Gains gains, double intensity)
        {
            UnscaledSurge = NextSurge(Plan.Held(plan.Values.channels.rain, intensity));
            Levels[Slot.Surge] = plan.Scaled(gains, Slot.Surge, UnscaledSurge);
        }

        /// <summary>Works out again all that has no memory. Under the plan that made it, no bit changes.</summary>
        public void Rework(Backdrop backdrop)
        {
            SetTheAir(Levels[Slot.Intensity], DriveAt(EarlierIntensity));
            FinishTheAir(backdrop);
            ReworkOwn(backdrop);
        }

        /// <summary>The same for own channels alone.</summary>
        public void ReworkOwn(Backdrop backdrop)
        {
            foreach (OwnRow row in plan.Own)
                if (!row.HasMemory) Levels[row.Slot] = backdrop.OwnValue(row, Levels, Levels);
            Expose();
        }

        public void Expose()
        {
            double sum = Levels[Slot.Rain] + Levels[Slot.Wind];
            foreach (OwnRow row in plan.Own) sum += row.exposure * Levels[row.Slot];
            Exposure = Math.Max(0, sum);
        }

        public bool HasLevelsOf(Tick other)
        {
            for (int slot = 0; slot < Levels.Length; slot++)
                if (Levels[slot] != other.Levels[slot]) return false;
            return true;
        }

        public bool HasSettledAt(double[] calmRow)
        {
            foreach (OwnRow row in plan.Own)
            {
                double away = Math.Abs(Levels[row.Slot] - calmRow[row.Slot]);
                if (!row.wraps && away > 0.01 * (row.max - row.min)) return false;
            }
            return Levels[Slot.Surge] < 0.1;
        }

        public static double Mix(double from, double to, double share) => from + (to - from) * share;

        double DriveAt(double intensity) =>
            Plan.Continued(plan.Values.channels.rain, intensity) + Plan.Held(plan.Values.channels.cumulus, intensity);

        double NextSurge(double rain) =>
            (UnscaledSurge + plan.Values.channels.surge.gain * plan.Minutes * rain * rain) * plan.SurgeKept;

        // Intensity and the seven but for surge. Gusts come from changes in rain and cloud.
        void SetTheAir(double intensity, double driveBefore)
        {
            var channels = plan.Values.channels;
            double cumulus = Plan.Held(channels.cumulus, intensity), rain = Plan.Held(channels.rain, intensity);
            drive = Plan.Continued(channels.rain, intensity) + cumulus;
            double change = Math.Abs(drive - driveBefore);
            Levels[Slot.Intensity] = intensity;
            Levels[Slot.Sky] = Plan.Held(channels.sky, intensity);
            Levels[Slot.Cumulus] = cumulus;
            Levels[Slot.Rain] = rain;
            Levels[Slot.Lightning] = Plan.Held(channels.lightning, rain);
            Levels[Slot.Wind] = channels.wind.cloudGain * cumulus + channels.wind.gustGain / plan.Minutes * change;
            Levels[Slot.Fog] = channels.fog.cloudGain * cumulus + channels.fog.gustGain / plan.Minutes * change;
        }

        void FinishTheAir(Backdrop backdrop)
        {
            Levels[Slot.Surge] = UnscaledSurge;
            backdrop.FinishTheAir(Levels);
        }

        void MoveOwn(Tick before, Backdrop backdrop)
        {
            foreach (OwnRow row in plan.Own) Levels[row.Slot] = backdrop.OwnValue(row, Levels, before.Levels);
            Expose();
        }
    }
}
