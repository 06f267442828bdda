//! The totals of a session that follow from its schedule alone: when storms come, and how strong they get.

use serde::{Deserialize, Serialize};

use super::schedule::Schedule;
use crate::curve::larger;
use crate::plan::{MAX_KINDS, Plan};

/// Those totals, so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arrivals {
    /// For each kind, its storms that began from minute 0 on.
    pub begun: [u32; MAX_KINDS],
    /// All of the session's storms, with one that a lead brought.
    pub storms: u32,
    pub first_minute: Option<f64>,
    pub worst_minute: Option<f64>,
    worst_intensity: f64,
    pub longest_calm_seconds: f64,
    /// The ticks, slots and cues that it took to play.
    pub steps: u32,
    calm_since: f64,
    is_storm_counted: bool,
}

impl Arrivals {
    /// Those of a world up to a time in seconds. It works out no channel, which makes it many times quicker than play.
    pub fn of(plan: &Plan, world_seed: u32, end: f64) -> Self {
        let mut arrivals = Self::default();
        let mut schedule = Schedule::new(plan, world_seed);
        loop {
            let next_time = schedule.next_time(plan);
            if next_time >= 0.0 {
                arrivals.watch(plan, &schedule, next_time.min(end));
            }
            if next_time >= end {
                return arrivals;
            }
            schedule.pass(plan);
        }
    }

    /// Takes in the time up to some second, by which a schedule has nothing to pass.
    #[inline]
    pub fn watch(&mut self, plan: &Plan, schedule: &Schedule, to: f64) {
        self.steps = self.steps.saturating_add(1);
        let Some(storm) = &schedule.storm else {
            self.longest_calm_seconds = larger(to - self.calm_since, self.longest_calm_seconds);
            self.is_storm_counted = false;
            return;
        };
        self.calm_since = to;
        if !self.is_storm_counted && to > 0.0 {
            self.is_storm_counted = true;
            self.storms += 1;
            self.begun[storm.kind] += u32::from(schedule.slot.minute >= 0.0);
            self.first_minute.get_or_insert(schedule.slot.minute.max(0.0));
        }
        if storm.walk.intensity > self.worst_intensity && storm.tick_time(plan) <= to {
            self.worst_intensity = storm.walk.intensity;
            self.worst_minute = Some(plan.minute_of_tick(storm.origin_minute, storm.walk.tick));
        }
    }
}
