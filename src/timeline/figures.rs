//! What a timeline comes to. It is measured on ticks, between which the weather runs straight.

use super::World;
use super::high_water::HighWater;
use super::playhead::{Playhead, Tick};

/// The darkness at which a player is taken to be warned.
pub const DARK_SKY: f64 = 0.5;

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
}

impl Figures {
    /// Measures the first `hours` of a world, which must be more than 0. It draws no strikes and
    /// allocates nothing.
    pub fn of(world: &World<'_>, world_seed: u32, hours: f64) -> Self {
        let end = hours * 3600.0;
        let mut playhead = Playhead::new(world, world_seed);
        let mut sea = HighWater::new();
        let (mut totals, mut storm) = (Totals::default(), Dangers::default());
        let mut from = 0.0;
        while from < end {
            let tick_time = playhead.tick_time(world);
            let to = tick_time.clamp(from, end);
            // The timeline may end between two ticks.
            let line = |value: &dyn Fn(&Tick) -> f64| Line {
                from,
                to,
                first: value(&playhead.before),
                last: if tick_time > end {
                    playhead.blend(playhead.ahead(world, to - playhead.start()), value)
                } else {
                    value(&playhead.after)
                },
            };
            let rain = line(&|tick| tick.effects.rain);
            let strain = line(&|tick| world.strain(tick.effects.rain, tick.effects.wind));
            totals.rain += if rain.first.max(rain.last) > 0.0 { to - from } else { 0.0 };
            totals.shelter += strain.reaching(1.0).map_or(0.0, |(from, to)| to - from);
            if playhead.is_calm() {
                totals.longest_calm = totals.longest_calm.max(to - from);
                sea.watch_calm(world, from, to);
            } else {
                if playhead.walk.tick == 1 {
                    totals.storms += 1.0;
                    sea.begin_storm(world, from);
                }
                storm.watch(line(&|tick| tick.sky), strain);
                storm.lethal |= tick_time <= end && playhead.after.effects.health == 0.0;
                sea.watch_storm(world, line(&|tick| tick.effects.surge));
            }
            from = to;
            if let Some(tail) = playhead.pass_tick(world) {
                totals.add(std::mem::take(&mut storm));
                sea.end_storm(world, tail);
            }
        }
        totals.add(storm);
        Self {
            storms_per_hour: totals.storms / hours,
            rain_share: (totals.rain / end).min(1.0),
            shelter_share: (totals.shelter / end).min(1.0),
            lethal_storms_per_hour: totals.lethal / hours,
            warning_minutes: (totals.warnings > 0.0).then(|| totals.warning / totals.warnings / 60.0),
            longest_calm_minutes: totals.longest_calm / 60.0,
            highest_water_metres: sea.highest,
            high_tide_surges_per_hour: f64::from(sea.high_tide_surges) / hours,
        }
    }
}

/// Counts, and times in seconds.
#[derive(Default)]
struct Totals {
    storms: f64,
    lethal: f64,
    rain: f64,
    shelter: f64,
    longest_calm: f64,
    warning: f64,
    warnings: f64,
}

impl Totals {
    fn add(&mut self, storm: Dangers) {
        self.lethal += f64::from(storm.lethal);
        if let Some(seconds) = storm.warning_seconds() {
            self.warning += seconds;
            self.warnings += 1.0;
        }
    }
}

/// When one storm first turned dark and first turned dangerous.
#[derive(Default)]
struct Dangers {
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
