//! The part of a condition that has the numbers: "no more than 1 hour 10 min", "20 to 25", "40+ minutes".

use super::vocabulary::Unit;
use super::words::{Sense, Verb};
use super::{Comparison, Term, Vocabulary};
use crate::notation::tidy;
use crate::storm::{Aspect, Direction};

/// "About" a figure, and a figure with no comparison, reach this far to either side.
pub const ABOUT: f64 = 0.05;

/// A number, and its unit if one was written.
#[derive(Clone, Copy, Debug)]
pub struct Quantity<'a> {
    pub number: f64,
    pub unit: Option<&'a Unit>,
}

#[derive(Clone, Copy, Debug)]
pub enum Extent<'a> {
    /// A number with no comparison, whose meaning hangs on the verb and the metric.
    Bare(Quantity<'a>),
    Bound(Sense, Quantity<'a>),
    Range(Quantity<'a>, Quantity<'a>),
}

/// A comparison as it was written, before it is known which metric it is about.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    pub extent: Extent<'a>,
    pub negated: bool,
    /// What its words ask about: "longer" and "lasts" ask about a length.
    pub aspect: Option<Aspect>,
    /// Whether it follows a bare "at", which can give a time or a level.
    pub follows_at: bool,
    /// What is said to happen, as in "drops to 20".
    pub verb: Option<Verb>,
    /// Whether it is the size of a move and not where that ends, as in "drops 20".
    pub is_change: bool,
    /// Whether it is about a level, so that the figure and the verb decide between its peak and its lowest.
    pub is_of_level: bool,
}

impl<'a> Figure<'a> {
    /// Its first and last quantity, which may be the same one.
    pub fn quantities(&self) -> [Quantity<'a>; 2] {
        match self.extent {
            Extent::Bare(only) | Extent::Bound(_, only) => [only; 2],
            Extent::Range(from, to) => [from, to],
        }
    }

    pub fn unit(&self) -> Option<&'a Unit> {
        self.quantities()[1].unit
    }

    /// Whether one looks up and the other down, so that they can be the two sides of a range.
    pub fn faces(&self, other: &Self) -> bool {
        let looks_up = |figure: &Self| match figure.extent {
            Extent::Bound(Sense::Over | Sense::AtLeast, _) => Some(!figure.negated),
            Extent::Bound(Sense::Under | Sense::AtMost, _) => Some(figure.negated),
            _ => None,
        };
        looks_up(self).zip(looks_up(other)).is_some_and(|(first, second)| first != second)
    }

    /// Gives it a unit, if it has none.
    pub fn borrow_unit(&mut self, unit: Option<&'a Unit>) {
        if let Extent::Bare(quantity) | Extent::Bound(_, quantity) = &mut self.extent {
            quantity.unit = quantity.unit.or(unit);
        }
    }

    /// Gives it a comparison, if it has none.
    pub fn assume(&mut self, sense: Sense) {
        if let Extent::Bare(quantity) = self.extent {
            self.extent = Extent::Bound(sense, quantity);
        }
    }

    /// Settles a bare number that stands before its metric's name, and so is an amount that a storm has or lacks.
    /// Whoever asks for "50 comfort" is content with more, and "without 5 minutes of lightning" means less.
    pub fn read_as_amount_of(&mut self, term: &Term) -> Result<(), String> {
        let Extent::Bare(amount) = self.extent else { return Ok(()) };
        let moves = matches!(self.verb, Some(Verb::Reaches | Verb::Moves(_) | Verb::Goes));
        let is_lacked = self.negated && !term.wording.aspects.contains(&Aspect::Moment);
        if moves || amount.number == 0.0 || !(term.wording.is_good || is_lacked) {
            return Ok(());
        }
        if term.direction() == Direction::Down && !term.wording.is_good {
            return Err("could mean more than that, or less. Write \"over\" or \"under\".".to_owned());
        }
        self.assume(Sense::AtLeast);
        self.verb = None;
        Ok(())
    }

    /// Whether it can be said of a metric.
    pub fn suits(&self, term: &Term, vocabulary: &Vocabulary) -> bool {
        let converts = |quantity: &Quantity<'_>| scale(quantity.unit, term, vocabulary).is_some();
        !term.is_flag
            && self.aspect.is_none_or(|aspect| term.wording.aspects.contains(&aspect))
            && self.quantities().iter().all(converts)
    }

    /// Its first and last quantity as a metric keeps them. The error is the rest of a sentence about it.
    pub fn values(&self, term: &Term, vocabulary: &Vocabulary) -> Result<[f64; 2], String> {
        let mut quantities = self.quantities();
        if term.is_fraction && self.unit().is_none() {
            // A share can't be over 1, so a greater number is a percentage.
            match quantities[0].number.max(quantities[1].number) {
                1.0 => return Err("could be 1% or 100%. Write it with %.".to_owned()),
                1.0.. => quantities.iter_mut().for_each(|quantity| quantity.unit = vocabulary.unit("%")),
                _ => {}
            }
        }
        let [first, last] = quantities.map(|quantity| quantity.value(term, vocabulary));
        Ok([first?, last?])
    }

    /// What it asks of a metric that it suits. The error is the rest of a sentence about it.
    pub fn comparison(&self, term: &Term, vocabulary: &Vocabulary) -> Result<Comparison, String> {
        let [first, last] = self.values(term, vocabulary)?;
        let is_in_hours = |quantity: Quantity<'_>| quantity.unit.is_some_and(|unit| unit.symbol == "h");
        let comparison = match self.extent {
            // As in "30 to 1 hour".
            Extent::Range(from, to) if first > last && is_in_hours(from) && is_in_hours(to) => {
                return Err("runs backwards. Give each figure its own unit.".to_owned());
            }
            Extent::Range(..) => Comparison::Between(first.min(last), first.max(last)),
            Extent::Bound(sense, _) => compare(sense, first, term),
            Extent::Bare(_) => compare(self.unspoken_sense(first, term), first, term),
        };
        Ok(if self.negated { comparison.negated() } else { comparison })
    }

    /// The comparison of a bare number.
    fn unspoken_sense(&self, value: f64, term: &Term) -> Sense {
        let arrival = match value {
            _ if value == term.range.0 => Direction::Down,
            _ if value == term.range.1 => Direction::Up,
            _ => term.direction(),
        };
        match self.verb {
            _ if self.aspect == Some(Aspect::Moment) => Sense::About,
            Some(Verb::Moves(direction)) => Sense::reaching(direction),
            Some(Verb::Reaches | Verb::Goes | Verb::Ever) => Sense::reaching(arrival),
            // "Comfort 20" gives a reading, but "notice 2 min" can only be a wish.
            _ if term.wording.is_good && term.level.is_none() && value > 0.0 => Sense::AtLeast,
            _ => Sense::About,
        }
    }
}

fn compare(sense: Sense, value: f64, term: &Term) -> Comparison {
    match sense {
        Sense::Past if term.direction() == Direction::Down => Comparison::Under(value),
        Sense::Over | Sense::Past => Comparison::Over(value),
        Sense::AtLeast => Comparison::AtLeast(value),
        Sense::Under => Comparison::Under(value),
        Sense::AtMost => Comparison::AtMost(value),
        Sense::Exactly => Comparison::Exactly(value),
        Sense::About if value == 0.0 => term.absence().unwrap_or(Comparison::Exactly(0.0)),
        Sense::About => {
            let reach = ABOUT * value.abs();
            Comparison::Between(tidy(value - reach).max(term.range.0), tidy(value + reach).min(term.range.1))
        }
    }
}

impl Quantity<'_> {
    /// Its value as a metric keeps it. The error is the rest of a sentence about it.
    pub fn value(self, term: &Term, vocabulary: &Vocabulary) -> Result<f64, String> {
        let scale = scale(self.unit, term, vocabulary).ok_or_else(|| unsuited(term))?;
        let value = tidy(self.number * scale);
        let (least, most) = term.range;
        let beyond =
            |side, limit| format!("is out of range: {} is never {side} {}.", term.name(), term.text(limit));
        match value {
            _ if !value.is_finite() => Err("is too large.".to_owned()),
            _ if value < least => Err(beyond("under", least)),
            _ if value > most => Err(beyond("over", most)),
            _ => Ok(value),
        }
    }
}

/// The rest of a sentence about a figure that can't be said of a metric.
pub fn unsuited(term: &Term) -> String {
    format!("doesn't suit {}. Try something like {}.", term.name(), term.example())
}

/// What a number in some unit must be multiplied by for a metric, if it can be converted at all.
fn scale(unit: Option<&Unit>, term: &Term, vocabulary: &Vocabulary) -> Option<f64> {
    let Some(unit) = unit else { return Some(1.0) };
    if unit.base == "%" && term.unit == "%" && !term.is_fraction {
        return Some(1.0);
    }
    if unit.base == "%" && term.range.0 == 0.0 && term.range.1.is_finite() {
        return Some(unit.size * term.range.1);
    }
    vocabulary.unit(&term.unit).filter(|own| own.base == unit.base).map(|own| unit.size / own.size)
}
