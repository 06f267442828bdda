//! Which extreme of a level a phrase is about.
//!
//! A storm is measured by how far each level gets from where it starts. So a figure above the start asks about
//! the peak, and one below it about the lowest: asked of the other extreme, every storm would answer alike.
//! A verb may say which it is too. If the two disagree the phrase is refused, since any answer would mislead.

use super::figure::{Extent, Figure};
use super::term::{Level, Term};
use super::words::{Sense, Verb};
use super::{Condition, Vocabulary};
use crate::storm::Direction::{self, Down, Up};

impl Figure<'_> {
    /// The condition that it sets on a metric that it suits, or on that metric's opposite extreme.
    /// The error is the rest of a sentence about it.
    pub fn condition(&self, term: &Term, vocabulary: &Vocabulary) -> Result<Condition, String> {
        let values = self.values(term, vocabulary)?;
        self.check_verb(term, values[0])?;
        let level = term.level.as_ref().filter(|_| self.is_of_level);
        let opposite = match level {
            Some(level) if self.extreme(term, level, values)? != level.direction => level.opposite.as_ref(),
            _ => None,
        };
        let term = opposite.and_then(|key| vocabulary.term(key)).unwrap_or(term);
        // "Beyond -20" is colder, but a visibility beyond 100 m may well be more.
        let is_plainly_down = values[0] < 0.0 || self.verb == Some(Verb::Moves(Down));
        if self.sense() == Some(Sense::Past) && term.direction() == Down && !is_plainly_down {
            return Err("could mean either side of that. Write \"above\" or \"below\".".to_owned());
        }
        Ok(Condition::Amount(term.key.clone(), self.comparison(term, vocabulary)?))
    }

    fn sense(&self) -> Option<Sense> {
        if let Extent::Bound(sense, _) = self.extent { Some(sense) } else { None }
    }

    /// The side of the figure that its comparison lets in, before any negation.
    fn side(&self) -> Option<Direction> {
        self.sense()?.side()
    }

    /// Refuses what a verb makes doubtful, whichever extreme it is about.
    fn check_verb(&self, term: &Term, value: f64) -> Result<(), String> {
        let Some(verb) = self.verb else { return Ok(()) };
        let starts_at_zero = term.level.as_ref().is_none_or(|level| level.start == 0.0);
        if self.is_change && !(verb == Verb::Moves(Up) && starts_at_zero) {
            return Err("could be a level or a change. Write \"to\", \"above\" or \"below\".".to_owned());
        }
        // To some, "reaches at least -20" is -20 or colder.
        let is_descent = verb == Verb::Moves(Down) || (verb == Verb::Reaches && is_below_start(term, value));
        if is_descent && self.side() == Some(Up) {
            return Err("could mean either side of that. Write \"drops to\" or \"stays above\".".to_owned());
        }
        // Whoever promises that "comfort never drops below 0" wants it to stay clear of 0.
        let beyond = match self.strict_side(term) {
            Some(Down) if value == term.range.0 => "under",
            Some(Up) if value == term.range.1 => "over",
            _ => return Ok(()),
        };
        let limit = term.text(value);
        Err(format!(
            "can't tell storms apart: {} is never {beyond} {limit}. Try \"hits {limit}\".",
            term.name()
        ))
    }

    fn strict_side(&self, term: &Term) -> Option<Direction> {
        match self.sense()? {
            Sense::Over => Some(Up),
            Sense::Under => Some(Down),
            Sense::Past => Some(term.direction()),
            _ => None,
        }
    }

    fn extreme(&self, term: &Term, level: &Level, values: [f64; 2]) -> Result<Direction, String> {
        let telling = self.telling_extreme(level, values);
        let is_at_start = values == [level.start; 2];
        let said = match self.verb {
            None => return Ok(telling.unwrap_or(level.direction)),
            Some(Verb::Moves(direction)) => Some(direction),
            Some(Verb::Reaches) => telling,
            Some(Verb::Goes | Verb::Ever) => self.side().or(telling),
            Some(Verb::Stays) => match self.side() {
                Some(side) => Some(side.reversed()),
                None if is_at_start => return Ok(level.direction),
                None => return Err("needs a side, as in \"stays above\" or \"stays below\".".to_owned()),
            },
        };
        said.filter(|_| said == telling).ok_or_else(|| {
            format!(
                "can't tell storms apart, since every storm starts at {}. To ask about the {}, call it that.",
                term.text(level.start),
                term.name()
            )
        })
    }

    /// The extreme that some storms can have on one side of the figure, and some on the other.
    fn telling_extreme(&self, level: &Level, [first, last]: [f64; 2]) -> Option<Direction> {
        let is_above = first.max(last) > level.start;
        let is_below = first.min(last) < level.start;
        match (is_above, is_below, self.sense()) {
            (true, false, _) | (false, false, Some(Sense::Over | Sense::AtMost)) => Some(Up),
            (false, true, _) | (false, false, Some(Sense::Under | Sense::AtLeast)) => Some(Down),
            (false, false, Some(Sense::Past)) => Some(level.direction),
            _ => None,
        }
    }
}

fn is_below_start(term: &Term, value: f64) -> bool {
    term.level.as_ref().is_some_and(|level| value < level.start)
}
