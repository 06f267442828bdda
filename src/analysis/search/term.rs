//! What a search knows of one metric.

use super::pieces::pieces;
use super::words::entries;
use super::{Comparison, Condition};
use crate::notation::{Caption, tidy};
use crate::plan::Roster;
use crate::storm::{Direction, Metric, Wording};

/// A metric, as a search needs to know it.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// Its key in files.
    pub key: String,
    /// Its name on the page.
    pub label: String,
    /// The unit that people read it in, which may be empty.
    pub unit: String,
    /// Whether its values are kept from 0 to 1, and read as percentages.
    pub is_fraction: bool,
    /// Whether it is yes or no.
    pub is_flag: bool,
    /// The least and the most that it can be. Either may be infinite.
    pub range: (f64, f64),
    /// Its other names.
    pub wording: Wording,
    /// The names that come from a tuning, as an own channel's do.
    pub aliases: Vec<String>,
    /// The level that it is the peak or the lowest of, if it is either.
    pub level: Option<Level>,
}

/// Something that moves during a storm, such as comfort or snow depth, as seen from one of its extremes.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// Which extreme the metric is.
    pub direction: Direction,
    /// Where it is when a storm begins.
    pub start: f64,
    /// The names of the level itself, which leave open which extreme is meant. The usual extreme has them.
    pub names: Vec<String>,
    /// The key of the metric for the other extreme, if storms are measured for that.
    pub opposite: Option<String>,
}

impl Term {
    /// A metric, with the words that it is declared with.
    pub fn new(metric: Metric, roster: &Roster) -> Self {
        let Caption { label, unit, is_fraction } = metric.caption(roster);
        let built_in_level = |(direction, names)| Level {
            direction,
            start: if direction == Direction::Down { metric.limit().unwrap_or_default() } else { 0.0 },
            names: entries(names).map(str::to_owned).collect(),
            opposite: None,
        };
        Self {
            key: metric.key().into_owned(),
            label,
            unit,
            is_fraction,
            is_flag: metric.is_flag(),
            range: (0.0, metric.limit().unwrap_or(f64::INFINITY)),
            wording: metric.declared().wording,
            aliases: Vec::new(),
            level: metric.declared().wording.extreme_of.map(built_in_level),
        }
    }

    /// Its label, as it stands in a phrase.
    pub fn name(&self) -> String {
        self.label.to_lowercase()
    }

    /// A value in the unit that people read.
    pub fn shown(&self, value: f64) -> f64 {
        tidy(if self.is_fraction { value * 100.0 } else { value })
    }

    /// Its unit, as it follows a number.
    pub(super) fn unit_suffix(&self) -> String {
        if matches!(self.unit.as_str(), "" | "%") { self.unit.clone() } else { format!(" {}", self.unit) }
    }

    /// A value with its unit.
    pub(super) fn text(&self, value: f64) -> String {
        format!("{}{}", self.shown(value), self.unit_suffix())
    }

    /// The way in which it gets to a figure. Times and risks add up.
    pub(super) fn direction(&self) -> Direction {
        self.level.as_ref().map_or(Direction::Up, |level| level.direction)
    }

    /// Whether some words name its level, as "comfort" does, and not the metric itself, as "lowest comfort" does.
    pub(super) fn is_named_as_level(&self, written: &str) -> bool {
        let words = |text: &str| pieces(text).into_iter().map(|piece| piece.text).collect::<Vec<_>>();
        self.level.iter().flat_map(|level| &level.names).any(|name| words(name) == words(written))
    }

    /// What "no surge" asks of it: next to none. There is no such thing as "no temperature".
    pub(super) fn absence(&self) -> Option<Comparison> {
        let least = self.range.0.max(0.0);
        let rises_from_zero =
            self.level.as_ref().is_some_and(|level| level.start == 0.0 && level.direction == Direction::Up);
        match self.wording.trace {
            _ if self.range.0 < 0.0 && !rises_from_zero => None,
            0.0 => Some(Comparison::Exactly(least)),
            trace => Some(Comparison::AtMost(tidy(least + trace))),
        }
    }

    /// A first condition on it, for the designer to edit.
    pub fn starter(&self) -> Condition {
        if self.is_flag {
            Condition::Flag(self.key.clone(), true)
        } else {
            Condition::Amount(self.key.clone(), Comparison::Over(self.example_value()))
        }
    }

    /// A phrase to suggest.
    pub(in crate::analysis) fn example(&self) -> String {
        format!("\"{} over {}\"", self.name(), self.text(self.example_value()))
    }

    fn example_value(&self) -> f64 {
        match self.unit.as_str() {
            _ if self.range.1.is_finite() => tidy(self.range.0 + (self.range.1 - self.range.0) / 5.0),
            "min" => 10.0,
            _ => 1.0,
        }
    }
}
