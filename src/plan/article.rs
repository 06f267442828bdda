//! The article's storm: how format 1 spells its one kind.

use super::{Kind, KindStage, MAX_TICKS};
use crate::param::{Key, KeyedList, Number, parameters};

pub(super) const TICKS: Number =
    Number::slider(1.0, 60.0, 1.0).limits(0.0, MAX_TICKS as f64).unit("ticks").article();
pub(super) const BIAS: Number =
    Number::slider(-0.5, 0.5, 0.005).limits(-10.0, 10.0).unit("per tick").article();
pub(super) const SPREAD: Number =
    Number::slider(0.0, 1.0, 0.005).limits(0.0, 10.0).unit("each way").article();

parameters! {
    /// The tick and the four stages.
    pub struct Stages {
        /// The time from one step of the storm to the next. Every stage stretches with it.
        #[param("tickSeconds", "Tick", Number::slider(6.0, 120.0, 1.0).limits(1.0, 600.0).unit("seconds").article())]
        pub tick_seconds: f64 = 36.0,
        /// A steady start, so that no storm dies before a player notices it.
        #[param("infancy", "Infancy")]
        pub infancy: Infancy = Infancy::default(),
        /// Luck favours growth. The longer this lasts, the worse the storm gets.
        #[param("front", "Front")]
        pub front: Front = Front::default(),
        /// Luck is fair: the storm wanders around the level it has reached.
        #[param("culmination", "Culmination")]
        pub culmination: Culmination = Culmination::default(),
        /// A pull that grows every tick drags the storm down to zero.
        #[param("death", "Fade-out")]
        pub death: Death = Death::default(),
    }

    /// The first stage, of fixed length.
    pub struct Infancy {
        /// How long infancy lasts.
        #[param("ticks", "Length", TICKS)]
        pub ticks: u32 = 6,
        /// The average change in intensity each tick.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.125,
        /// How far luck moves each step. While it is no more than the bias, a storm cannot die here.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.125,
    }

    /// The stage of growth.
    pub struct Front {
        /// The shortest front. Each storm draws its length between this and the longest.
        #[param("minTicks", "Shortest", TICKS.at_most("maxTicks"))]
        pub min_ticks: u32 = 1,
        /// The longest front. Long fronts make the worst storms.
        #[param("maxTicks", "Longest", TICKS)]
        pub max_ticks: u32 = 24,
        /// The average change in intensity each tick: how fast a storm builds.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.1,
        /// How far luck moves each step, up or down.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.5,
    }

    /// The stage of fair luck.
    pub struct Culmination {
        /// The shortest culmination. Each storm draws its length between this and the longest.
        #[param("minTicks", "Shortest", TICKS.at_most("maxTicks"))]
        pub min_ticks: u32 = 1,
        /// The longest culmination. It adds time, more than force.
        #[param("maxTicks", "Longest", TICKS)]
        pub max_ticks: u32 = 36,
        /// The average change in intensity each tick. At 0 a storm neither grows nor fades.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.0,
        /// How far luck moves each step, up or down.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.5,
    }

    /// The last stage, which lasts until intensity falls below zero.
    pub struct Death {
        /// The average change in intensity each tick, before the growing pull.
        #[param("bias", "Bias", BIAS)]
        pub bias: f64 = 0.0,
        /// How far luck moves each step, up or down.
        #[param("spread", "Spread", SPREAD)]
        pub spread: f64 = 0.5,
        /// How much harder each tick pulls down than the one before. At 0 a storm may never end.
        #[param("killPerTick", "Growing pull", Number::slider(0.0, 0.1, 0.001).limits(0.0, 10.0).unit("per tick").article())]
        pub kill_per_tick: f64 = 0.01,
    }
}

impl Death {
    /// What people are shown, as "death" would read as the player's.
    pub const LABEL: &str = "Fade-out";
}

impl Stages {
    /// The key of the one kind that a tuning without `kinds` has.
    pub const KIND: &str = "storm";

    /// The length of a tick, which the formulas call `dt`.
    pub fn tick_minutes(&self) -> f64 {
        self.tick_seconds / 60.0
    }

    /// The same storm as a kind.
    pub fn to_kind(&self) -> Kind {
        let Self { infancy, front, culmination, .. } = self;
        let stage = |key, name: &str, (min_ticks, max_ticks), bias, spread| KindStage {
            key: Key::new(key),
            name: name.to_owned(),
            min_ticks,
            max_ticks,
            bias,
            spread,
            can_end: true,
            ..KindStage::default()
        };
        let Culmination { min_ticks, max_ticks, bias, spread } = *culmination;
        Kind {
            key: Key::new(Self::KIND),
            name: "Storm".to_owned(),
            stages: KeyedList(vec![
                stage("infancy", "Infancy", (infancy.ticks, infancy.ticks), infancy.bias, infancy.spread),
                stage("front", "Front", (front.min_ticks, front.max_ticks), front.bias, front.spread),
                stage("culmination", "Culmination", (min_ticks, max_ticks), bias, spread),
            ]),
            death: self.death.clone(),
            ..Kind::default()
        }
    }

    /// A kind in format 1's spelling, if that loses nothing.
    pub fn from_kind(kind: &Kind, tick_seconds: f64) -> Option<Self> {
        let [first, second, third] = kind.stages.as_slice() else { return None };
        let KindStage { min_ticks, max_ticks, bias, spread, .. } = *third;
        let stages = Self {
            tick_seconds,
            infancy: Infancy { ticks: first.min_ticks, bias: first.bias, spread: first.spread },
            front: Front {
                min_ticks: second.min_ticks,
                max_ticks: second.max_ticks,
                bias: second.bias,
                spread: second.spread,
            },
            culmination: Culmination { min_ticks, max_ticks, bias, spread },
            death: kind.death.clone(),
        };
        (stages.to_kind() == *kind).then_some(stages)
    }
}
