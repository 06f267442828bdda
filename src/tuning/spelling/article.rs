//! The article's storm: one kind, which format 1 spells as four members of `storm`.

use crate::param::{Key, KeyedList, parameters};
use crate::plan::{BIAS, Death, Kind, KindStage, SPREAD, TICKS};

parameters! {
    /// The four stages.
    pub struct Stages {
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
}

impl Stages {
    /// The key of the kind that they are.
    pub const KIND: &str = "storm";

    /// The kind that has these stages.
    pub fn to_kind(&self) -> Kind {
        let Self { infancy, front, culmination, death } = self;
        let stage = |name: &str, [min_ticks, max_ticks]: [u32; 2], bias, spread| KindStage {
            key: Key::new(&name.to_ascii_lowercase()),
            name: name.to_owned(),
            min_ticks,
            max_ticks,
            bias,
            spread,
            can_end: true,
            ..KindStage::default()
        };
        let stages = vec![
            stage("Infancy", [infancy.ticks; 2], infancy.bias, infancy.spread),
            stage("Front", [front.min_ticks, front.max_ticks], front.bias, front.spread),
            stage(
                "Culmination",
                [culmination.min_ticks, culmination.max_ticks],
                culmination.bias,
                culmination.spread,
            ),
        ];
        Kind {
            key: Key::new(Self::KIND),
            name: "Storm".to_owned(),
            stages: KeyedList(stages),
            death: death.clone(),
            ..Kind::default()
        }
    }

    /// The stages that say all there is to say of some kinds, if any do.
    pub fn from_kinds(kinds: &[Kind]) -> Option<Self> {
        let [kind] = kinds else { return None };
        let [first, second, third] = kind.stages.as_slice() else { return None };
        let stages = Self {
            infancy: Infancy { ticks: first.min_ticks, bias: first.bias, spread: first.spread },
            front: Front {
                min_ticks: second.min_ticks,
                max_ticks: second.max_ticks,
                bias: second.bias,
                spread: second.spread,
            },
            culmination: Culmination {
                min_ticks: third.min_ticks,
                max_ticks: third.max_ticks,
                bias: third.bias,
                spread: third.spread,
            },
            death: kind.death.clone(),
        };
        (stages.to_kind() == *kind).then_some(stages)
    }
}

/// The article's storm with its defaults.
pub fn article_storm() -> Kind {
    Stages::default().to_kind()
}
