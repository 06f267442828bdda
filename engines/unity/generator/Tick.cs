// ---- What a tick's intensity does to the weather ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>Every channel on one tick. It changes in place, so that a frame needs no new one.</summary>
    sealed class Tick
    {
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
            Levels = (double[])plan.Calm.Clone();
            Becalm();
        }

        public void Copy(Tick other)
        {
            Array.Copy(other.Levels, Levels, Levels.Length);
            Exposure = other.Exposure;
            UnscaledSurge = other.UnscaledSurge;
            EarlierIntensity = other.EarlierIntensity;
            drive = other.drive;
        }

        /// <summary>Puts intensity and the seven at their calm values. Own channels stay.</summary>
        public void Becalm()
        {
            Array.Copy(plan.Calm, Levels, Slot.FirstOwn);
            drive = DriveAt(0);
            UnscaledSurge = EarlierIntensity = 0;
            Expose();
        }

        /// <summary>Becomes the tick after another in a calm, where only own channels move.</summary>
        public void FollowCalm(Tick before)
        {
            Becalm();
            MoveOwn(before, null);
        }

        /// <summary>Becomes the tick after another in a storm.</summary>
        public void Follow(Tick before, KindRow kind, double intensity)
        {
            EarlierIntensity = before.Levels[Slot.Intensity];
            SetTheAir(intensity, before.drive);
            UnscaledSurge = before.NextSurge(Levels[Slot.Rain]);
            ApplyGains(kind);
            MoveOwn(before, kind);
        }

        /// <summary>
        /// Becomes the tick that a hold or a release leads to, a share of a tick after another. However far it goes,
        /// it brings no gust. It works in the spare tick.
        /// </summary>
        public void FollowInBlend(Tick before, KindRow kind, double intensity, double share, Tick spare)
        {
            spare.Copy(before);
            spare.Levels[Slot.Intensity] = spare.EarlierIntensity = intensity;
            spare.Rework(kind);
            Follow(spare, kind, intensity);
            // What builds up has had only that share of a tick to do so, or a hold on every frame would flood the sea.
            UnscaledSurge = Mix(before.UnscaledSurge, UnscaledSurge, share);
            for (int slot = Slot.FirstOwn; slot < Levels.Length; slot++)
                if (!OwnAt(slot).IsImmediate) Levels[slot] = Mix(before.Levels[slot], Levels[slot], share);
            Rework(kind);
        }

        /// <summary>
        /// Becomes the next tick of a fading storm whose kind the tuning has lost. With no gains to go by, each
        /// channel falls back to its calm in step with the intensity.
        /// </summary>
        public void FollowWithoutKind(Tick before, double intensity)
        {
            FollowCalm(before);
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
        public void StepSurge(KindRow kind, double intensity)
        {
            UnscaledSurge = NextSurge(Plan.Held(plan.Values.channels.rain, intensity));
            Levels[Slot.Surge] = UnscaledSurge;
            ApplyGain(kind, Slot.Surge);
        }

        /// <summary>Works out again all that has no memory. Under the plan that made it, no bit changes.</summary>
        public void Rework(KindRow kind)
        {
            SetTheAir(Levels[Slot.Intensity], DriveAt(EarlierIntensity));
            ApplyGains(kind);
            ReworkOwn(kind);
        }

        /// <summary>The same for own channels alone. In a calm the kind is null.</summary>
        public void ReworkOwn(KindRow kind)
        {
            for (int slot = Slot.FirstOwn; slot < Levels.Length; slot++)
                if (!OwnAt(slot).HasMemory) Levels[slot] = NextOwn(slot, this, kind);
            Expose();
        }

        public void Expose()
        {
            double sum = Levels[Slot.Rain] + Levels[Slot.Wind];
            for (int slot = Slot.FirstOwn; slot < Levels.Length; slot++) sum += OwnAt(slot).exposure * Levels[slot];
            Exposure = Math.Max(0, sum);
        }

        public bool HasLevelsOf(Tick other)
        {
            for (int slot = 0; slot < Levels.Length; slot++)
                if (Levels[slot] != other.Levels[slot]) return false;
            return true;
        }

        public bool HasSettled()
        {
            for (int slot = Slot.FirstOwn; slot < Levels.Length; slot++)
                if (Math.Abs(Levels[slot] - plan.Calm[slot]) > 0.01 * (OwnAt(slot).max - OwnAt(slot).min)) return false;
            return Levels[Slot.Surge] < 0.1;
        }

        public static double Mix(double from, double to, double share) => from + (to - from) * share;

        OwnRow OwnAt(int slot) => plan.Own[slot - Slot.FirstOwn];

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

        // Gains come last, so that no channel's gain reaches another.
        void ApplyGains(KindRow kind)
        {
            Levels[Slot.Surge] = UnscaledSurge;
            for (int slot = Slot.Sky; slot < Slot.FirstOwn; slot++) ApplyGain(kind, slot);
        }

        void ApplyGain(KindRow kind, int slot)
        {
            double gain = kind.Scales[slot], most = slot <= Slot.Cumulus ? 1 : double.MaxValue;
            if (gain != 1) Levels[slot] = Plan.Clamp(Mix(plan.Calm[slot], Levels[slot], gain), 0, most);
        }

        void MoveOwn(Tick before, KindRow kind)
        {
            for (int slot = Slot.FirstOwn; slot < Levels.Length; slot++) Levels[slot] = NextOwn(slot, before, kind);
            Expose();
        }

        double NextOwn(int slot, Tick before, KindRow kind)
        {
            OwnRow row = OwnAt(slot);
            double was = before.Levels[slot], value = plan.Input(row, Levels, before.Levels);
            if (kind != null && kind.Scales[slot] != 1) value = Mix(row.CalmInput, value, kind.Scales[slot]);
            if (row.Stores) value = (was + value * plan.Minutes) * row.Pace;
            else if (!row.IsImmediate) value = Mix(was, value, row.Pace);
            return Plan.Clamp(value, row.min, row.max);
        }
    }
}
