//! The timeline jobs.

use serde::{Deserialize, Serialize};

use super::{Job, JobTuning};
use crate::Tuning;
use crate::param::Key;
use crate::statistics::Statistics;
use crate::timeline::{Bar, Metric, Shares, Steadiness, Worlds, session_ticks};
use crate::tuning::{OddsRow, WEATHER_SECTIONS};

/// Measures worlds 0, 1, 2 and so on in a place, or in none if the tuning lacks it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MeasureWorlds {
    tuning: JobTuning,
    place: String,
    worlds: u32,
}

impl MeasureWorlds {
    /// As many worlds as asked for, or fewer if each has so many ticks that the answer would be late.
    pub fn new(tuning: &Tuning, place: &str, worlds: u32) -> Self {
        const TICKS_FOR_EACH_WORLD: f64 = 2000.0;
        let plan = tuning.plan_in(place);
        // Unless the day moves, most ticks are of a calm that has settled, and are skipped.
        let most_ticks = session_ticks(&plan) * if plan.day.moves { plan.play_tick_cost() } else { 1.0 };
        let affordable = (f64::from(worlds) * TICKS_FOR_EACH_WORLD / most_ticks) as u32;
        let worlds = affordable.next_multiple_of(10).clamp(2, worlds);
        Self { tuning: JobTuning::only(tuning, &WEATHER_SECTIONS), place: place.to_owned(), worlds }
    }
}

/// What many worlds came to.
#[derive(Serialize, Deserialize)]
pub struct WorldStatistics {
    /// How many there were.
    pub worlds: u32,
    /// Each metric's spread and histogram.
    metrics: Vec<(Metric, Option<Statistics>, Vec<Bar>)>,
    /// Each kind's mean of each of [`Metric::of_a_kind`].
    kinds: Vec<(Key, Metric, f64)>,
    states: Vec<(Key, Steadiness)>,
}

impl WorldStatistics {
    /// A metric's spread, if any world has a value of it.
    pub fn spread(&self, metric: Metric) -> Option<Statistics> {
        self.metrics.iter().find(|row| row.0 == metric)?.1
    }

    /// A metric's histogram.
    pub fn bars(&self, metric: Metric) -> &[Bar] {
        self.metrics.iter().find(|row| row.0 == metric).map_or(&[], |row| &row.2)
    }

    /// The share of the worlds that have no value of a metric.
    pub fn share_without(&self, metric: Metric) -> f64 {
        let with_one: usize = self.bars(metric).iter().map(|bar| bar.timelines).sum();
        1.0 - with_one as f64 / f64::from(self.worlds)
    }

    /// How steady the state of a key was.
    pub fn steadiness(&self, state: Key) -> Option<Steadiness> {
        self.states.iter().find(|row| row.0 == state).map(|row| row.1)
    }

    /// The mean of a metric for one kind alone.
    pub fn rate_of(&self, kind: Key, metric: Metric) -> Option<f64> {
        self.kinds.iter().find(|rate| (rate.0, rate.1) == (kind, metric)).map(|rate| rate.2)
    }
}

impl Job for MeasureWorlds {
    const REST_IN_A_DRAG: f64 = 3.0;
    type Reply = WorldStatistics;

    fn run(self) -> WorldStatistics {
        let Self { tuning: JobTuning(tuning), place, worlds } = self;
        let plan = tuning.plan_in(&place);
        let mut tallies = vec![Steadiness::default(); plan.states.len()];
        let play = |seed| Steadiness::tally(&mut tallies, &plan, seed, plan.timeline.hours);
        let measured = Worlds((0..worlds).map(play).collect());
        let summed_up =
            |metric| (metric, measured.statistics(metric), measured.histogram(metric, tuning.timeline.hours));
        let mut kinds = Vec::new();
        for kind in plan.kinds() {
            let alone = measured.counting_only(kind.index);
            let rate = |metric| Some((kind.key, metric, alone.statistics(metric)?.mean.value));
            kinds.extend(Metric::of_a_kind().filter_map(rate));
        }
        let metrics = Metric::all(&plan).into_iter().map(summed_up).collect();
        WorldStatistics { worlds, metrics, kinds, states: plan.roster.state_keys().zip(tallies).collect() }
    }
}

/// Measures each kind's share of the storms in every place, and in every season of one of them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MeasureShares {
    tuning: JobTuning,
    place: String,
}

impl MeasureShares {
    /// The seasons are those of the place with a key, or of no place.
    pub fn new(tuning: &Tuning, place: &str) -> Self {
        Self { tuning: JobTuning::only(tuning, &WEATHER_SECTIONS), place: place.to_owned() }
    }
}

/// Shares by key, so that a reply that has come late can't be taken for another row's.
#[derive(Serialize, Deserialize)]
pub struct MeasuredShares {
    kinds: Vec<Key>,
    overall: RowOfShares,
    seasons: Vec<(Key, RowOfShares)>,
    places: Vec<(Key, RowOfShares)>,
}

/// Each kind's share of the storms, and the share of calms that end in none.
type RowOfShares = (Vec<f64>, f64);

impl MeasuredShares {
    /// A kind's share in a season or a place or, without either, over all seasons of the place that was asked for.
    /// Without a kind it is the share of calms that end in no storm.
    pub fn share(&self, row: Option<OddsRow>, kind: Option<Key>) -> Option<f64> {
        let (shares, empty) = match row {
            None => &self.overall,
            Some(OddsRow::Season(key)) => &self.seasons.iter().find(|season| season.0 == key)?.1,
            Some(OddsRow::Place(key)) => &self.places.iter().find(|place| place.0 == key)?.1,
        };
        let Some(kind) = kind else { return Some(*empty) };
        Some(shares[self.kinds.iter().position(|other| *other == kind)?])
    }
}

impl Job for MeasureShares {
    const REST_IN_A_DRAG: f64 = 3.0;
    type Reply = MeasuredShares;

    fn run(self) -> MeasuredShares {
        let Self { tuning: JobTuning(tuning), place } = self;
        let plan = tuning.plan_in(&place);
        let Shares { overall, seasons, empty, empty_in_seasons } = Shares::of(&plan);
        let of_place = |key: &str| {
            let shares = Shares::of(&tuning.plan_in(key));
            (Key::new(key), (shares.overall, shares.empty))
        };
        let seasons = seasons.into_iter().zip(empty_in_seasons);
        MeasuredShares {
            kinds: plan.kinds().map(|kind| kind.key).collect(),
            overall: (overall, empty),
            seasons: plan.schedule.seasons.iter().map(|season| season.key).zip(seasons).collect(),
            places: tuning.place_keys().map(of_place).collect(),
        }
    }
}
