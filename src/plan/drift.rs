//! The value of each driver at a minute of one world.

use super::{DriverLevels, DriverValues, MAX_DRIVERS, Plan, driver};
use crate::random::Noise;

/// How the drivers of one world and place wander. It holds no state: any minute can be read at any time.
#[derive(Clone, Copy, Debug)]
pub struct Drift([Noise; MAX_DRIVERS]);

impl Drift {
    /// That of the place that a plan plays.
    pub fn new(plan: &Plan, world_seed: u32) -> Self {
        let mut noises = [Noise::default(); MAX_DRIVERS];
        for (noise, row) in noises.iter_mut().zip(&plan.day.drivers) {
            *noise = Noise::new(world_seed, plan.schedule.luck(), &row.key);
        }
        Self(noises)
    }

    /// Every driver at a minute, around some levels.
    #[inline]
    pub fn all(&self, plan: &Plan, levels: &DriverLevels, minute: f64) -> DriverValues {
        let mut values = [0.0; driver::COUNT];
        values[driver::HOUR] = plan.schedule.hour_at(minute);
        values[driver::YEAR] = plan.schedule.year_at(minute);
        for (own, value) in values[driver::OWN..][..plan.day.drivers.len()].iter_mut().enumerate() {
            *value = self.own(plan, levels, own, minute);
        }
        values
    }

    /// One [`driver`] at a minute.
    #[inline]
    pub fn one(&self, plan: &Plan, levels: &DriverLevels, index: usize, minute: f64) -> f64 {
        match index {
            driver::HOUR => plan.schedule.hour_at(minute),
            driver::YEAR => plan.schedule.year_at(minute),
            _ => self.own(plan, levels, index - driver::OWN, minute),
        }
    }

    /// One of the tuning's own, by its place among them.
    #[inline]
    fn own(&self, plan: &Plan, levels: &DriverLevels, own: usize, minute: f64) -> f64 {
        let row = &plan.day.drivers[own];
        levels[own] + if row.drift == 0.0 { 0.0 } else { row.drift * self.0[own].at(minute / row.minutes) }
    }
}
