//! A session's figures by name, for code that treats them all alike.

use serde::{Serialize, Serializer};

use super::{Figures, Metric};
use crate::notation::figure;
use crate::plan::Plan;

impl Metric {
    /// The metrics that can be counted for one kind alone.
    pub fn of_a_kind() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|metric| metric.declared().counts_kinds)
    }

    /// Its key in files.
    pub fn key(self) -> &'static str {
        self.declared().names[0]
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        self.declared().names[1]
    }

    /// The unit that people read it in, which may be empty.
    pub fn unit(self) -> &'static str {
        self.declared().names[2]
    }

    /// Whether it is worth showing, which it isn't if it measures a channel that is switched off.
    pub fn is_shown(self, plan: &Plan) -> bool {
        self.declared().needs.is_none_or(|channel| !plan.is_off(channel))
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        self.unit() == "%"
    }

    /// Whether it is a count divided by the hours, and so takes only certain values.
    pub fn is_rate(self) -> bool {
        self.unit() == "per hour"
    }

    /// A value as people read it, with its unit.
    pub fn text(self, value: f64) -> String {
        figure(value, self.unit())
    }

    /// A value as people read it where the unit is already given.
    pub fn brief(self, value: f64) -> String {
        figure(value, if self.is_fraction() { "%" } else { "" })
    }

    /// Its value for a session. One in which nobody has to shelter has no warning time.
    pub fn of(self, figures: &Figures) -> Option<f64> {
        (self.declared().value)(figures)
    }
}

/// Each metric's value, by its key.
impl Serialize for Figures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Metric::ALL.map(|metric| (metric.key(), metric.of(self))))
    }
}
