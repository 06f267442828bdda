//! Every figure of a session: what is added up over its hours, and the metrics that follow from that.
//!
//! A new metric is one entry in the table below and, if it needs a new total, a field of [`Figures`] that
//! `Tally` keeps up.

use super::high_water::HighWater;
use super::stretch::{Stretch, Watcher, play};
use super::tails::Tail;
use crate::plan::{Channel, MAX_KINDS, Plan, slot};
use crate::storm::DARK_SKY;
use crate::storm::crossing::notice;

/// What one session adds up to. [`Metric::of`] gives each of its figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
// As JSON it is its metrics. This gives a worker's reply a way to hold the totals themselves.
#[serde(remote = "Self")]
pub struct Figures {
    hours: f64,
    kinds: [KindCounts; MAX_KINDS],
    rain_seconds: f64,
    shelter_seconds: f64,
    longest_calm_seconds: f64,
    /// The sum over the storms that a player must shelter from, and their count.
    warning_seconds: f64,
    warnings: f64,
    highest_water: f64,
    high_tide_surges: u32,
}

/// The totals that are kept for each kind apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct KindCounts {
    storms: u32,
    lethal_storms: u32,
}

impl Figures {
    /// Measures the first `hours` of a world, which must be more than 0. It allocates nothing.
    pub fn of(plan: &Plan, world_seed: u32, hours: f64) -> Self {
        let figures = Self { hours, ..Self::default() };
        let mut tally = Tally { figures, storm: None, calm_since: 0.0, sea: HighWater::new() };
        play(plan, world_seed, hours * 3600.0, &mut tally);
        tally.count_storm();
        Self {
            highest_water: tally.sea.highest,
            high_tide_surges: tally.sea.high_tide_surges,
            ..tally.figures
        }
    }

    /// These figures, with only the kind at an index counted by the metrics that [count kinds](Metric::of_a_kind).
    pub fn counting_only(self, kind: usize) -> Self {
        let mut kinds = [KindCounts::default(); MAX_KINDS];
        kinds[kind] = self.kinds[kind];
        Self { kinds, ..self }
    }

    fn per_hour(&self, count: fn(&KindCounts) -> u32) -> f64 {
        f64::from(self.kinds.iter().map(count).sum::<u32>()) / self.hours
    }

    fn share(&self, seconds: f64) -> f64 {
        (seconds / (self.hours * 3600.0)).min(1.0)
    }
}

/// A session's figures in the making.
struct Tally {
    figures: Figures,
    storm: Option<Dangers>,
    calm_since: f64,
    sea: HighWater,
}

/// When the storm overhead first turned dark and first turned dangerous.
#[derive(Default)]
struct Dangers {
    kind: usize,
    dark_at: Option<f64>,
    shelter_at: Option<f64>,
    is_lethal: bool,
}

impl Watcher for Tally {
    fn inherit(&mut self, plan: &Plan, tail: Tail) {
        self.sea.inherit(plan, tail);
    }

    fn watch(&mut self, stretch: &Stretch<'_>) {
        let figures = &mut self.figures;
        let rain = stretch.level(slot::RAIN);
        let shelter = stretch.shelter();
        figures.rain_seconds += if rain.first.max(rain.last) > 0.0 { stretch.to - stretch.from } else { 0.0 };
        figures.shelter_seconds += shelter.map_or(0.0, |(from, to)| to - from);
        if let Some(overhead) = stretch.storm.filter(|storm| storm.began_in_play) {
            let storm = self.storm.get_or_insert(Dangers { kind: overhead.kind, ..Dangers::default() });
            storm.dark_at = storm.dark_at.or_else(|| Some(stretch.level(slot::SKY).reaching(DARK_SKY)?.0));
            storm.shelter_at = storm.shelter_at.or(shelter.map(|(from, _)| from));
            storm.is_lethal |= overhead.has_killed;
        }
        if stretch.storm.is_some() {
            self.calm_since = stretch.to;
        } else {
            figures.longest_calm_seconds = figures.longest_calm_seconds.max(stretch.to - self.calm_since);
        }
        self.sea.watch(stretch);
    }

    fn end_storm(&mut self, plan: &Plan, tail: Tail) {
        self.count_storm();
        self.sea.end_storm(plan, tail);
    }
}

impl Tally {
    fn count_storm(&mut self) {
        let Some(storm) = self.storm.take() else { return };
        let counts = &mut self.figures.kinds[storm.kind];
        counts.storms += 1;
        counts.lethal_storms += u32::from(storm.is_lethal);
        if let Some(shelter_at) = storm.shelter_at {
            self.figures.warning_seconds += notice(storm.dark_at, shelter_at);
            self.figures.warnings += 1.0;
        }
    }
}

/// All that is particular to one metric.
pub struct Declaration {
    /// Its key, label and unit. The unit of a share is `%`, and that of a count is `per hour`.
    pub names: [&'static str; 3],
    /// What it measures, for a designer.
    pub help: &'static str,
    pub(super) value: fn(&Figures) -> Option<f64>,
    /// The channel without which it isn't shown.
    pub needs: Option<Channel>,
    /// Whether it can be counted for one kind alone.
    pub counts_kinds: bool,
    /// The format version that added it.
    pub since: u32,
    /// The bounds that a new target on it has, if the usual ones for its unit don't suit.
    pub starter: Option<(Option<f64>, Option<f64>)>,
    /// The words that stand for its value where no session has one.
    pub if_none: &'static str,
}

/// What a metric has unless it says otherwise.
const USUAL: Declaration = Declaration {
    names: ["", "", ""],
    help: "",
    value: |_| None,
    needs: None,
    counts_kinds: false,
    since: 1,
    starter: None,
    if_none: "never",
};

macro_rules! metrics {
    ($($name:ident => $declaration:expr,)*) => {
        /// A figure of one session.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[allow(missing_docs, reason = "each has its help")]
        pub enum Metric {
            $($name,)*
        }

        impl Metric {
            /// Every metric, in the order of the page.
            pub const ALL: [Self; [$(Metric::$name),*].len()] = [$(Self::$name),*];

            /// What is particular to it.
            pub fn declared(self) -> &'static Declaration {
                match self {
                    $(Self::$name => const { &$declaration },)*
                }
            }
        }
    };
}

metrics! {
    StormsPerHour => Declaration {
        names: ["stormsPerHour", "Storms", "per hour"],
        help: "Storms that begin, for each hour of play.",
        value: |session| Some(session.per_hour(|kind| kind.storms)),
        counts_kinds: true,
        starter: Some((Some(1.8), Some(2.2))),
        ..USUAL
    },
    RainShare => Declaration {
        names: ["rainShare", "Time in rain", "%"],
        help: "The share of play with any rain at all.",
        value: |session| Some(session.share(session.rain_seconds)),
        needs: Some(Channel::Rain),
        ..USUAL
    },
    ShelterShare => Declaration {
        names: ["shelterShare", "Time in shelter", "%"],
        help: "The share of play in which the comfort of a player outside is heading for zero.",
        value: |session| Some(session.share(session.shelter_seconds)),
        ..USUAL
    },
    LethalStormsPerHour => Declaration {
        names: ["lethalStormsPerHour", "Lethal storms", "per hour"],
        help: "Storms that kill a player who stays outside, for each hour of play.",
        value: |session| Some(session.per_hour(|kind| kind.lethal_storms)),
        counts_kinds: true,
        ..USUAL
    },
    WarningMinutes => Declaration {
        names: ["warningMinutes", "Average warning time", "min"],
        help: "From a half-dark sky to having to shelter, averaged over a world's storms that come to that. \
               Single storms may give far less.",
        value: |session| (session.warnings > 0.0).then(|| session.warning_seconds / session.warnings / 60.0),
        starter: Some((Some(2.0), None)),
        if_none: "no danger",
        ..USUAL
    },
    LongestCalmMinutes => Declaration {
        names: ["longestCalmMinutes", "Longest calm", "min"],
        help: "The longest stretch without a storm.",
        value: |session| Some(session.longest_calm_seconds / 60.0),
        starter: Some((None, Some(90.0))),
        ..USUAL
    },
    HighestWaterMetres => Declaration {
        names: ["highestWaterMetres", "Highest water", "m"],
        help: "The highest that tide and surge together lift the sea.",
        value: |session| Some(session.highest_water),
        ..USUAL
    },
    HighTideSurgesPerHour => Declaration {
        names: ["highTideSurgesPerHour", "Surges at high tide", "per hour"],
        help: "Storms whose surge is over the rip threshold at high tide, for each hour of play.",
        value: |session| Some(f64::from(session.high_tide_surges) / session.hours),
        needs: Some(Channel::Surge),
        ..USUAL
    },
}
