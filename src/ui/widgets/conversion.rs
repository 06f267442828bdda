//! Showing a number in another unit than the tuning keeps it in.

use leptos::prelude::*;

use crate::notation::tidy;
use crate::param::Number;

/// Another unit, measured in the one that is kept.
#[derive(Clone, Copy)]
pub struct Conversion {
    /// Its symbol.
    pub unit: &'static str,
    /// Where its 0 lies.
    pub zero: f64,
    /// How large one of it is.
    pub size: f64,
}

/// The context by which a page converts the controls below it, given their paths and units.
#[derive(Clone, Copy)]
pub struct Conversions(pub fn(&str, &str) -> Option<Conversion>);

impl Conversion {
    /// The one that the page asks for, if any.
    pub(super) fn of(path: &str, rule: Number) -> Option<Self> {
        use_context::<Conversions>()?.0(path, rule.unit)
    }

    pub(super) fn shown(self, kept: f64) -> f64 {
        ((kept - self.zero) / self.size * 100.0).round() / 100.0 + 0.0
    }

    pub(super) fn kept(self, shown: f64) -> f64 {
        tidy(self.zero + shown * self.size)
    }

    /// The rule in this unit. Its ends move inward to whole numbers.
    pub(super) fn rule(self, rule: Number) -> Number {
        let span = |(low, high)| (self.shown(low).ceil(), self.shown(high).floor());
        let step = rule.step / self.size.round();
        Number { soft: span(rule.soft), hard: span(rule.hard), step, unit: self.unit, ..rule }
    }
}
