//! The timeline's parameters, and the formulas that need nothing else.

use std::f64::consts::FRAC_1_SQRT_2;

use crate::curve::larger;
use crate::param::{Number, parameters};

const GAP: Number = Number::slider(0.0, 240.0, 1.0).limits(0.0, 100_000.0).unit("min");
const PERIOD: Number = Number::slider(10.0, 240.0, 1.0).limits(1.0, 100_000.0).unit("min");
const SURGE: Number = Number::slider(0.0, 8.0, 0.1).limits(0.0, 1000.0).unit("m");

parameters! {
    /// The calm between storms, the tide and rip currents.
    pub struct TimelineSettings {
        /// The shortest calm between one storm's end and the next one's start.
        #[param("minGapMinutes", "Shortest calm", GAP.at_most("maxGapMinutes"))]
        pub min_gap_minutes: f64 = 45.0,
        /// The longest calm. Each is drawn evenly between the shortest and this.
        #[param("maxGapMinutes", "Longest calm", GAP)]
        pub max_gap_minutes: f64 = 135.0,
        /// How far the tide rises above, and falls below, the mean level of the sea.
        #[param("tideMetres", "Tide height", Number::slider(0.0, 4.0, 0.05).limits(0.0, 100.0).unit("± m"))]
        pub tide_metres: f64 = 1.0,
        /// The time from one high tide to the next.
        #[param("tidePeriodMinutes", "Tide period", PERIOD)]
        pub tide_period_minutes: f64 = 60.0,
        /// How fast the rip current runs for each metre of surge over the threshold.
        #[param("ripGain", "Rip gain", Number::slider(0.0, 2.0, 0.05).limits(0.0, 100.0).unit("m/s per m"))]
        pub rip_gain: f64 = 0.5,
        /// The surge at which rip currents begin. Only a surge above it counts as meeting a high tide.
        #[param("ripThresholdMetres", "Rip threshold", SURGE)]
        pub rip_threshold_metres: f64 = 2.0,
        /// The length of the timeline on show, and of those that figures and targets are measured on.
        /// A match can be typed as "20 min", down to 5 minutes. Games ignore this.
        #[param("hours", "Hours of play", Number::slider(1.0, 100.0, 1.0).limits(0.08, 100.0).unit("h"))]
        pub hours: f64 = 10.0,
    }
}

impl TimelineSettings {
    /// The part of a tide's period at which it is highest.
    pub(crate) const CREST: f64 = 0.75;
    /// The parts of a period between which the tide is in the upper quarter of its range.
    pub(crate) const HIGH_TIDE: (f64, f64) =
        (Self::CREST - FRAC_1_SQRT_2 / 4.0, Self::CREST + FRAC_1_SQRT_2 / 4.0);

    /// The time from one high tide to the next.
    pub fn tide_period_seconds(&self) -> f64 {
        self.tide_period_minutes * 60.0
    }

    /// The tide in metres. Two parabolas stand in for a sine, whose last bits differ between engines.
    pub fn tide(&self, seconds: f64) -> f64 {
        let periods = seconds / self.tide_period_seconds();
        let x = 2.0 * (periods - periods.floor()) - 1.0;
        // Adding zero turns -0 into 0.
        self.tide_metres * 4.0 * x * (1.0 - x.abs()) + 0.0
    }

    /// The rip current under a surge, in metres a second.
    pub fn rip_current(&self, surge: f64) -> f64 {
        self.rip_gain * larger(surge - self.rip_threshold_metres, 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tide_ebbs_first_and_is_high_in_the_upper_quarter_of_its_range() {
        let settings = TimelineSettings::default();
        let tide = |share: f64| settings.tide(share * 3600.0);
        assert_eq!([0.0, 0.25, 0.5, TimelineSettings::CREST, 1.0].map(tide), [0.0, -1.0, 0.0, 1.0, 0.0]);
        let (rises, falls) = TimelineSettings::HIGH_TIDE;
        assert!((tide(rises) - 0.5).abs() < 1e-12 && (tide(falls) - 0.5).abs() < 1e-12);
    }
}
