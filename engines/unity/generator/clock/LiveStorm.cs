// ---- The storm overhead: its walk, when its ticks fall, and what cues are doing to it ----
namespace Stormbook.Detail
{
    using System;

    /// <summary>What decides a storm's next intensity.</summary>
    enum Guide
    {
        /// <summary>Its kind's stages and its luck.</summary>
        Chance,
        /// <summary>A start or a calm has cut it short.</summary>
        Fade,
        /// <summary>A hold or a release takes it to a target. It then stays there or, if that is 0, ends.</summary>
        Steer
    }

    /// <summary>A storm on its way to one of its ticks.</summary>
    struct LiveStorm
    {
        // How far a held storm's intensity strays each way, as a share of what was asked. Its gusts come from this.
        const double Wobble = 0.09;
        // A blend ends this much early, so that a frame at its very end sees it done. It is also the shortest blend.
        const double SpareSeconds = 0.001;

        /// <summary>On the tick ahead. If the storm's kind is lost, any kind stands in to count its fade.</summary>
        public Walk Walk;
        public double IntensityBehind;
        public Guide Guide;
        /// <summary>Of its fade or its blend.</summary>
        public int TicksLeft;
        public double Target;
        /// <summary>What its ticks count from: its start, unless a blend or a new tick has moved them.</summary>
        public double OriginMinute;
        /// <summary>The ticks from the tick behind to the tick ahead. It is 1, but at the start of a blend.</summary>
        public double Span;
        /// <summary>The keys of its kind and its stage, if the tuning no longer has them.</summary>
        public string LostKind, LostStage;

        readonly double tickSeconds;

        /// <summary>On its tick 0.</summary>
        public LiveStorm(Plan plan, KindRow kind, int seed, double minute) : this()
        {
            Walk = new Walk(kind, seed);
            OriginMinute = minute;
            Span = 1;
            tickSeconds = plan.TickSeconds;
        }

        /// <summary>Null if its kind is lost.</summary>
        public KindRow KnownKind => LostKind == null ? Walk.Kind : null;
        public string KindKey => LostKind ?? Walk.Kind.key;
        public string StageKey => LostStage ?? Walk.Stage.key;
        public Stage Stage => LostStage == null ? Walk.Stage.Stage : Plan.StageOf(LostStage);
        /// <summary>When the tick ahead falls, in seconds on the clock.</summary>
        public double TickTime => OriginMinute * 60 + Walk.Tick * tickSeconds;
        public bool IsHeld => Guide == Guide.Steer && Target > 0;
        /// <summary>Whether the tick ahead is its last.</summary>
        public bool IsOver => Guide == Guide.Steer ? Walk.Died : Walk.IsOver;
        /// <summary>Whether its next step is one of a blend's.</summary>
        public bool IsBlending => Guide == Guide.Steer && TicksLeft > 0;
        /// <summary>A held storm is in its last stage before death, and one that is clearing is in death.</summary>
        public int SteeredStage => Walk.Kind.Death - (Target > 0 ? 1 : 0);

        /// <summary>The share of the way to the tick ahead that is left, some seconds after the origin.</summary>
        public double Ahead(double sinceOrigin) => Plan.Clamp((Walk.Tick - sinceOrigin / tickSeconds) / Span, 0, 1);

        public double IntensityAt(double minute) =>
            Tick.Mix(Walk.Intensity, IntensityBehind, Ahead(minute * 60 - OriginMinute * 60));

        /// <summary>Makes it fade from the tick ahead, unless a cue already has it in hand.</summary>
        public void CutShort(Plan plan)
        {
            if (Guide != Guide.Chance) return;
            Guide = Guide.Fade;
            TicksLeft = plan.Values.schedule.fadeTicks;
        }

        /// <summary>Passes the tick ahead, which must not be its last.</summary>
        public void Step()
        {
            IntensityBehind = Walk.Intensity;
            Span = 1;
            LostStage = null;
            if (Guide == Guide.Chance) Walk.Step();
            else if (Guide == Guide.Fade) Walk.Fade(TicksLeft--);
            else SteerBy(1.0 / Math.Max(TicksLeft, 1));
        }

        /// <summary>Turns it towards a target. Its ticks are laid out anew, so one falls at the blend's end.</summary>
        public void Steer(double minute, double target, double blendSeconds)
        {
            Walk.Intensity = IntensityAt(minute);
            IntensityBehind = Walk.Intensity;
            LostStage = null;

            double blend = Math.Max(blendSeconds - SpareSeconds, SpareSeconds);
            double ticks = Math.Max(Math.Floor(blend / tickSeconds), 1);
            // The odd seconds lengthen the first step. In a short one of their own, a change of kind would be a jolt.
            double firstSeconds = blend - (ticks - 1) * tickSeconds;
            Span = firstSeconds / tickSeconds;
            OriginMinute = minute + (firstSeconds - tickSeconds) / 60;
            Walk.Tick = 0;
            Guide = Guide.Steer;
            Target = target;
            TicksLeft = (int)ticks;
            SteerBy(firstSeconds / blend);
        }

        // Takes a step that goes a share of the way to the target.
        void SteerBy(double share)
        {
            double goal = Target * (1 + Wobble * (2 * Walk.Luck.Unit() - 1));
            TicksLeft = Math.Max(TicksLeft - 1, 0);
            Walk.Tick++;
            Walk.StageIndex = SteeredStage;
            Walk.Intensity = Tick.Mix(Walk.Intensity, goal, share);
            Walk.Died = Target == 0 && TicksLeft == 0;
        }
    }
}
