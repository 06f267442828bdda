//! What a timeline comes to. It is measured on ticks, between which the weather runs straight.

use super::high_water::HighWater;
use super::playhead::Playhead;
use crate::plan::{MAX_KINDS, Plan, slot};
use crate::storm::{DARK_SKY, Tick};

/// One timeline in eight figures. [`Metric::help`](super::Metric::help) says what each means.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "`Metric::help` describes each")]
pub struct Figures {
    pub storms_per_hour: f64,
    pub rain_share: f64,
    pub shelter_share: f64,
    pub lethal_storms_per_hour: f64,
    pub warning_minutes: Option<f64>,
    pub longest_calm_minutes: f64,
    pub highest_water_metres: f64,
    pub high_tide_surges_per_hour: f64,
    /// For each kind, its storms and its lethal storms for each hour.
    #[serde(skip)]
    kind_rates: [[f64; 2]; MAX_KINDS],
}

impl Figures {
    /// Measures the first `hours` of a world, which must be more than 0. It draws no strikes and
    /// allocates nothing.
    pub fn of(plan: &Plan, world_seed: u32, hours: f64) -> Self {
        let end = hours * 3600.0;
        let mut playhead = Playhead::new(plan, world_seed);
        let mut sea = HighWater::new();
        let (mut totals, mut storm) = (Totals::default(), Dangers::default());
        let (mut from, mut calm_since) = (0.0, 0.0);
        while from < end {
            let next_time = playhead.next_time(plan);
            let to = next_time.clamp(from, end);
            // The timeline may end between two ticks, and in a calm a slot may fall there.
            let overhead = playhead.storm();
            let behind = overhead.is_none().then(|| playhead.ahead(plan, from));
            let ahead = (overhead.is_none() || next_time > end).then(|| playhead.ahead(plan, to));
            let (before, latest) = (playhead.ticks.before(), playhead.ticks.latest());
            let line = |first: f64, last: f64| {
                let blend = |share: f64| last + (first - last) * share;
                Line { from, to, first: behind.map_or(first, blend), last: ahead.map_or(last, blend) }
            };
            let level = |slot: usize| line(before.levels[slot], latest.levels[slot]);
            let rain = level(slot::RAIN);
            // From 1 up, comfort is heading for zero.
            let strain = |tick: &Tick| plan.player.comfort_loss * tick.exposure / 100.0;
            let strain = line(strain(before), strain(latest));
            totals.rain += if rain.first.max(rain.last) > 0.0 { to - from } else { 0.0 };
            totals.shelter += strain.reaching(1.0).map_or(0.0, |(from, to)| to - from);
            if let Some((kind, walk)) = overhead {
                if walk.tick == 1 {
                    storm.kind = Some(kind);
                    sea.begin_storm(plan, from);
                }
                storm.watch(level(slot::SKY), strain);
                storm.lethal |= next_time <= end && playhead.ticks.latest().health == 0.0;
                sea.watch_storm(plan, level(slot::SURGE));
                calm_since = to;
            } else {
                totals.longest_calm = totals.longest_calm.max(to - calm_since);
                sea.watch_calm(plan, from, to);
            }
            from = to;
            if let Some(tail) = playhead.pass(plan) {
                totals.add(std::mem::take(&mut storm));
                sea.end_storm(plan, tail);
            }
        }
        totals.add(storm);
        let [storms, lethal] =
            [0, 1].map(|count| totals.kinds.iter().map(|counts| counts[count]).sum::<f64>());
        Self {
            storms_per_hour: storms / hours,
            rain_share: (totals.rain / end).min(1.0),
            shelter_share: (totals.shelter / end).min(1.0),
            lethal_storms_per_hour: lethal / hours,
            warning_minutes: (totals.warnings > 0.0).then(|| totals.warning / totals.warnings / 60.0),
            longest_calm_minutes: totals.longest_calm / 60.0,
            highest_water_metres: sea.highest,
            high_tide_surges_per_hour: f64::from(sea.high_tide_surges) / hours,
            kind_rates: totals.kinds.map(|counts| counts.map(|count| count / hours)),
        }
    }

    /// The same, but with the storms and lethal storms of one kind alone, given by its place.
    pub fn counting_only(self, kind: usize) -> Self {
        let [storms_per_hour, lethal_storms_per_hour] = self.kind_rates[kind];
        Self { storms_per_hour, lethal_storms_per_hour, ..self }
    }
}

/// Counts, and times in seconds.
#[derive(Default)]
struct Totals {
    /// For each kind, its storms and its lethal storms.
    kinds: [[f64; 2]; MAX_KINDS],
    rain: f64,
    shelter: f64,
    longest_calm: f64,
    warning: f64,
    warnings: f64,
}

impl Totals {
    fn add(&mut self, storm: Dangers) {
        let Some(kind) = storm.kind else { return };
        self.kinds[kind][0] += 1.0;
        self.kinds[kind][1] += f64::from(storm.lethal);
        if let Some(seconds) = storm.warning_seconds() {
            self.warning += seconds;
            self.warnings += 1.0;
        }
    }
}

/// When one storm first turned dark and first turned dangerous.
#[derive(Default)]
struct Dangers {
    /// None until it has begun.
    kind: Option<usize>,
    dark_at: Option<f64>,
    shelter_at: Option<f64>,
    lethal: bool,
}

impl Dangers {
    fn watch(&mut self, sky: Line, strain: Line) {
        self.dark_at = self.dark_at.or_else(|| Some(sky.reaching(DARK_SKY)?.0));
        self.shelter_at = self.shelter_at.or_else(|| Some(strain.reaching(1.0)?.0));
    }

    /// Danger that comes before a dark sky comes with no warning at all.
    fn warning_seconds(&self) -> Option<f64> {
        let shelter_at = self.shelter_at?;
        Some(self.dark_at.map_or(0.0, |dark_at| (shelter_at - dark_at).max(0.0)))
    }
}

/// A value that runs straight from one time to another.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub from: f64,
    pub to: f64,
    pub first: f64,
    pub last: f64,
}

impl Line {
    /// The times between which it is at or above a level.
    pub fn reaching(self, level: f64) -> Option<(f64, f64)> {
        let crossing = || self.from + (self.to - self.from) * (level - self.first) / (self.last - self.first);
        match (self.first >= level, self.last >= level) {
            (false, false) => None,
            (true, true) => Some((self.from, self.to)),
            (true, false) => Some((self.from, crossing())),
            (false, true) => Some((crossing(), self.to)),
        }
    }
}
