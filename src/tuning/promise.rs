//! The conditions of a promise: a target on the share of storms, or of sessions, that meet them all.

use super::bounds::{BOUND, bounds_in_words, check_bounds};
use super::{Measure, Offered};
use crate::notation::within_a_sentence;
use crate::param::parameters;
use crate::plan::Roster;
use crate::storm::Metric;

parameters! {
    /// Bounds on one figure of a single storm or session.
    pub struct Requirement checked by Requirement::check {
        /// The figure. One that is yes or no counts as 1 or 0, and a storm or a session that has no value of it fails.
        #[param("metric", "Metric", Offered::Figures)]
        pub metric: Measure = Measure::Storm(Metric::DurationMinutes),
        /// The least that passes.
        #[param("min", "At least", BOUND.at_most("max"))]
        pub min: Option<f64> = None,
        /// The most that passes.
        #[param("max", "At most", BOUND)]
        pub max: Option<f64> = None,
    }
}

impl Requirement {
    /// The most conditions of one promise.
    pub const MOST: usize = 16;

    /// Whether a storm's or a session's value passes.
    #[inline]
    pub fn holds(&self, value: Option<f64>) -> bool {
        // 37 ticks of 0.6 minutes are a hair over 22.2 in binary.
        let (min, max) = (self.min.unwrap_or(f64::MIN) - 1e-9, self.max.unwrap_or(f64::MAX) + 1e-9);
        // NaN is within no bounds. With no branch, ten thousand values that come in no order are soon tested.
        let value = value.unwrap_or(f64::NAN);
        (value >= min) & (value <= max)
    }

    /// Such as "time of peak 12 to 16 min" or "not lethal outside".
    pub fn words(&self, roster: &Roster) -> String {
        let caption = self.metric.caption(roster);
        let name = within_a_sentence(&caption.label);
        match (self.metric.is_flag(), self.holds(Some(0.0)), self.holds(Some(1.0))) {
            (true, false, true) => name,
            (true, true, false) => {
                name.strip_prefix("with ").map_or(format!("not {name}"), |thing| format!("without {thing}"))
            }
            _ => format!("{name} {}", bounds_in_words(&caption, self.min, self.max)),
        }
    }

    fn check(&self) -> Result<(), String> {
        check_bounds(self.metric, [self.min, self.max])
    }
}
