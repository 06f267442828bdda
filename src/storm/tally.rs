//! The plain way to summarise a storm, which the population kernel must match to the bit.

use super::{OwnValues, Summary, Tick, TickPair, Walk};
use crate::plan::{KindPlan, Levels, slot};

/// The darkness at which a player is taken to be warned.
pub const DARK_SKY: f64 = 0.5;

/// A summary in the making. Times are in ticks.
#[derive(Clone, Debug)]
pub struct Tally<'a> {
    kind: KindPlan<'a>,
    peak: Levels,
    lowest: Levels,
    peak_tick: u32,
    lightning_ticks: u32,
    lowest_comfort: f64,
    shelter_ticks: f64,
    dark_at: Option<f64>,
    shelter_at: Option<f64>,
}

impl<'a> Tally<'a> {
    /// Starts from tick 0.
    pub fn new(kind: KindPlan<'a>, first: &Tick) -> Self {
        Self {
            kind,
            peak: first.levels,
            lowest: first.levels,
            peak_tick: 0,
            lightning_ticks: 0,
            lowest_comfort: first.comfort,
            shelter_ticks: 0.0,
            dark_at: None,
            shelter_at: None,
        }
    }

    /// Takes in the latest of two ticks, which is tick number `tick`.
    pub fn add(&mut self, tick: u32, ticks: &TickPair) {
        let (plan, before, now) = (self.kind.plan, ticks.before(), ticks.latest());
        if now.levels[slot::INTENSITY] > self.peak[slot::INTENSITY] {
            self.peak_tick = tick;
        }
        for slot in 0..slot::OWN + plan.own.len() {
            self.peak[slot] = self.peak[slot].max(now.levels[slot]);
            self.lowest[slot] = self.lowest[slot].min(now.levels[slot]);
        }
        self.lightning_ticks += u32::from(now.levels[slot::LIGHTNING] > 0.0);
        self.lowest_comfort = self.lowest_comfort.min(now.comfort);

        let comfort_levels = [before, now].map(|tick| plan.comfort_level(tick.exposure));
        let light = [before, now].map(|tick| DARK_SKY - tick.levels[slot::SKY]);
        self.shelter_ticks += share_at_or_under_zero(comfort_levels);
        self.shelter_at = self.shelter_at.or_else(|| reaches_zero(tick, comfort_levels));
        self.dark_at = self.dark_at.or_else(|| reaches_zero(tick, light));
    }

    /// The summary, given the storm's last tick.
    pub fn finish(&self, walk: &Walk, last: &Tick) -> Summary {
        let (plan, end_stage) = (self.kind.plan, &self.kind.stages[walk.stage]);
        let minutes = |ticks: u32| f64::from(ticks) * plan.tick_minutes;
        Summary {
            duration_minutes: minutes(walk.tick),
            peak_intensity: self.peak[slot::INTENSITY],
            peak_minute: minutes(self.peak_tick),
            peak_wind: self.peak[slot::WIND],
            peak_surge_metres: self.peak[slot::SURGE],
            lightning_minutes: minutes(self.lightning_ticks),
            lowest_comfort: self.lowest_comfort,
            strike_risk: 1.0 - last.survival,
            has_lightning: self.lightning_ticks > 0,
            lethal: last.health == 0.0,
            endless: !walk.died,
            end_stage: end_stage.stage,
            end_stage_key: end_stage.key,
            dangerous: self.shelter_at.is_some(),
            shelter_minutes: self.shelter_ticks * plan.tick_minutes,
            notice_minutes: self.shelter_at.map(|at| notice_ticks(self.dark_at, at) * plan.tick_minutes),
            own_peak: OwnValues::of(plan, |slot| self.peak[slot]),
            own_lowest: OwnValues::of(plan, |slot| self.lowest[slot]),
        }
    }
}

/// How much of a tick a value spends at or under zero, as it runs straight from one end to the other.
pub fn share_at_or_under_zero([first, last]: [f64; 2]) -> f64 {
    match (first.min(last), first.max(last)) {
        (_, high) if high <= 0.0 => 1.0,
        (low, high) if low < 0.0 => low / (low - high),
        _ => 0.0,
    }
}

/// When such a value first reaches zero on its way to a tick, if it does.
pub fn reaches_zero(tick: u32, [first, last]: [f64; 2]) -> Option<f64> {
    let start = f64::from(tick - 1);
    if first <= 0.0 { Some(start) } else { (last <= 0.0).then(|| start + first / (first - last)) }
}

/// Danger that comes before a dark sky comes with no notice at all.
pub fn notice_ticks(dark_at: Option<f64>, shelter_at: f64) -> f64 {
    dark_at.map_or(0.0, |dark_at| (shelter_at - dark_at).max(0.0))
}
