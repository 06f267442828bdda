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
    pub fn all(&self, plan: &Plan, levels: &DriverLevels, minute: f64) -> DriverValues {
        let mut values = [0.0; driver::COUNT];
        for (index, value) in values[..driver::OWN + plan.day.drivers.len()].iter_mut().enumerate() {
            *value = self.one(plan, levels, index, minute);
        }
        values
    }

    /// One [`driver`] at a minute.
    #[inline]
    pub fn one(&self, plan: &Plan, levels: &DriverLevels, index: usize, minute: f64) -> f64 {
        match index {
            driver::HOUR => plan.schedule.hour_at(minute),
            driver::YEAR => plan.schedule.year_at(minute),
            _ => {
                let own = index - driver::OWN;
                let row = &plan.day.drivers[own];
                let drift =
                    if row.drift == 0.0 { 0.0 } else { row.drift * self.0[own].at(minute / row.minutes) };
                levels[own] + drift
            }
        }
    }
}
