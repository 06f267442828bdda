//! What the solver wants of one outcome, and the scales that outcomes are put on.
//!
//! Nearly every outcome is a logarithm, so that a step of 0.1 is about a tenth more of anything.

use serde::{Deserialize, Serialize};

use crate::tuning::{Measure, Settings};

/// What a miss of 1 costs. It is far more than any drift, so that targets come first.
pub const FIRM: f64 = 1000.0;

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// Where the outcome should stay, if it can.
    pub ideal: f64,
    /// What the square of its distance from there costs.
    pub weight: f64,
    /// Where it must be.
    pub window: (f64, f64),
    /// What its distance from the window costs.
    pub penalty: f64,
}

impl Goal {
    /// How far over the window an outcome is, or under it if negative.
    pub fn overshoot(&self, outcome: f64) -> f64 {
        outcome - outcome.clamp(self.window.0, self.window.1)
    }

    pub fn drift(&self, outcome: f64) -> f64 {
        self.weight * (outcome - self.ideal) * (outcome - self.ideal)
    }

    pub fn cost(&self, outcome: f64) -> f64 {
        self.drift(outcome) + self.penalty * self.overshoot(outcome).abs()
    }

    /// The cost when a small miss is charged at about the drift that mending it would take, which is
    /// `pull`. At the full penalty, a trial's luck would count for more than its weather.
    pub fn fair_cost(&self, outcome: f64, pull: f64) -> f64 {
        let miss = self.overshoot(outcome).abs();
        self.drift(outcome) + miss * (1.3 * pull.abs() + 1.0 + 100.0 * miss).min(self.penalty)
    }
}

/// A logarithmic one holds the size of a value that is as good as nothing, which keeps the logarithm of 0 finite.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Scale {
    /// For amounts from 0 up.
    Log(f64),
    /// For shares from 0 to 1.
    Odds(f64),
    /// For amounts that can be negative. It holds the change that counts as 1.
    Linear(f64),
}

impl Scale {
    /// The scale for an own channel that can go under 0, as a temperature can. None for any other measure.
    pub fn if_signed(measure: Measure, settings: &Settings) -> Option<Self> {
        let row = settings.own_channels.find(&measure.own_channel()?)?;
        (row.min < 0.0).then(|| Self::Linear((row.max - row.min) / 3.0))
    }

    pub fn of(self, value: f64) -> f64 {
        match self {
            Self::Log(little) => libm::log(value.max(0.0) + little),
            Self::Linear(unit) => value / unit,
            Self::Odds(little) => {
                let share = value.clamp(0.0, 1.0);
                libm::log((share + little) / (1.0 - share + little))
            }
        }
    }
}
