//! What each kind of parameter may hold.

use crate::notation::{plain, tidy};

/// The rule for a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// The range that is useful, which the slider spans.
    pub soft: (f64, f64),
    /// The range that is allowed, which typing can reach.
    pub hard: (f64, f64),
    /// The slider's step. Typed values may lie between steps.
    pub step: f64,
    /// Shown after the value.
    pub unit: &'static str,
    /// Whether the default comes from the source article. If not, we chose it.
    pub from_article: bool,
    /// The key of a number in the same group that this one may not exceed.
    pub at_most: Option<&'static str>,
    /// Whether it is held as an integer. This follows from the field's type.
    pub whole: bool,
}

impl Number {
    /// A slider from `low` to `high`, which are also the limits unless [`Self::limits`] widens them.
    pub const fn slider(low: f64, high: f64, step: f64) -> Self {
        let range = (low, high);
        Self { soft: range, hard: range, step, unit: "", from_article: false, at_most: None, whole: false }
    }

    /// Lets typed values go past the slider.
    pub const fn limits(self, low: f64, high: f64) -> Self {
        Self { hard: (low, high), ..self }
    }

    /// Names the unit.
    pub const fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// Marks the default as the source article's.
    pub const fn article(self) -> Self {
        Self { from_article: true, ..self }
    }

    /// Makes this the lower end of a range whose upper end has the given key.
    pub const fn at_most(self, key: &'static str) -> Self {
        Self { at_most: Some(key), ..self }
    }

    /// Accepts a value, or says what is wrong with it in words that follow the parameter's name.
    pub fn check(&self, value: f64) -> Result<f64, String> {
        let (low, high) = self.hard;
        if value.is_nan() {
            Err("must be a number, not NaN".into())
        } else if !(low..=high).contains(&value) {
            // Past 2^53 the digits that were written are already lost.
            let found = if value.abs() < 1e15 { format!(", not {}", plain(value)) } else { String::new() };
            Err(format!("must be from {} to {}{found}", plain(low), plain(high)))
        } else if self.whole && value.fract() != 0.0 {
            Err(format!("must be a whole number, not {}", plain(value)))
        } else {
            // Adding zero turns -0 into 0, which a link could not tell apart.
            Ok(value + 0.0)
        }
    }

    /// The nearest allowed value on the slider's steps, with no float tail.
    pub fn snap(&self, value: f64) -> f64 {
        tidy((value / self.step).round() * self.step).clamp(self.hard.0, self.hard.1)
    }
}

/// The rule for a piecewise curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurveRule {
    /// What goes in.
    pub x_label: &'static str,
    /// The rule for each x.
    pub x: Number,
    /// What comes out.
    pub y_label: &'static str,
    /// The rule for each y.
    pub y: Number,
}

/// The rule for text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text {
    /// The most characters.
    pub longest: usize,
}

/// The rule for a list.
///
/// The items of a plain `Vec` are single values, or groups of single values. A link holds such an item's
/// values by position, so new fields go at its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List<Rule> {
    /// The most items.
    pub most: usize,
    /// The keys that an item may not leave out, besides its `key`.
    pub required: &'static [&'static str],
    /// The rule for each item.
    pub item: Rule,
}
