//! The fronts that cross a continent.

use serde::{Deserialize, Serialize};

use super::settings::Fronts;
use crate::random::Random;

/// How a front pushes the weather of an area with a beta of 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Front {
    /// In °F.
    pub temperature: f64,
    /// In points of humidity.
    pub humidity: f64,
    /// In points of wind.
    pub wind: f64,
}

impl Fronts {
    /// The difference of two draws makes mild fronts common and extreme ones rare.
    pub(super) fn draw(&self, random: &mut Random) -> Front {
        let [temperature, humidity, wind] =
            [self.temperature, self.humidity, self.wind].map(|most| most * (random.unit() - random.unit()));
        Front { temperature, humidity, wind }
    }

    /// Moves a value part of the way to its home plus a push. The push is weakened, never strengthened,
    /// so the value stays within the greatest push of home however long the weather runs.
    pub(super) fn step(&self, value: f64, home: f64, push: f64) -> f64 {
        let weakened = push * self.diverge / self.diverge.max((push + value - home).abs());
        value + self.pull * (home + weakened - value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_push_is_whole_within_the_free_swing_and_weakened_beyond() {
        let fronts = Fronts::default();
        assert_eq!(fronts.step(60.0, 60.0, 0.0), 60.0);
        assert_eq!(fronts.step(60.0, 60.0, 10.0), 65.0);
        assert_eq!(fronts.step(70.0, 60.0, 30.0), 72.5);
    }
}
