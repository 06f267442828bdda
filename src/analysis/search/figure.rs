//! The part of a condition that has the numbers: "no more than 1 hour 10 min", "20 to 25", "40+ minutes".

use super::tokens::Tokens;
use super::vocabulary::Unit;
use super::words::{Meaning, Sense};
use super::{Comparison, PhraseError, Term, Vocabulary};
use crate::notation::tidy;
use crate::storm::Aspect;

/// "About" a figure, and a figure with no comparison, reach this far to either side.
const ABOUT: f64 = 0.05;

/// A number, and its unit if one was written.
#[derive(Clone, Copy, Debug)]
pub struct Quantity<'a> {
    pub number: f64,
    pub unit: Option<&'a Unit>,
}

#[derive(Clone, Copy, Debug)]
enum Extent<'a> {
    Bound(Sense, Quantity<'a>),
    Range(Quantity<'a>, Quantity<'a>),
}

/// A comparison as it was written, before it is known which metric it is about.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    extent: Extent<'a>,
    pub negated: bool,
    /// What its words ask about: "longer" and "lasts" ask about a length.
    pub aspect: Option<Aspect>,
    /// Whether it follows a bare "at", which can give a time or a level.
    pub follows_at: bool,
}

impl<'a> Figure<'a> {
    /// Its first and last quantity, which may be the same one.
    pub fn quantities(&self) -> [Quantity<'a>; 2] {
        match self.extent {
            Extent::Bound(_, only) => [only; 2],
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
        if let Extent::Bound(_, quantity) = &mut self.extent {
            quantity.unit = quantity.unit.or(unit);
        }
    }

    /// Whether it can be said of a metric.
    pub fn suits(&self, term: &Term, vocabulary: &Vocabulary) -> bool {
        let converts = |quantity: &Quantity<'_>| scale(quantity.unit, term, vocabulary).is_some();
        !term.is_flag
            && self.aspect.is_none_or(|aspect| term.wording.aspects.contains(&aspect))
            && self.quantities().iter().all(converts)
    }

    /// What it asks of a metric that it suits. The error is the rest of a sentence about it.
    pub fn comparison(&self, term: &Term, vocabulary: &Vocabulary) -> Result<Comparison, String> {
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
        let (first, last) = (first?, last?);
        let is_in_hours = |quantity: Quantity<'_>| quantity.unit.is_some_and(|unit| unit.symbol == "h");
        let comparison = match self.extent {
            // As in "30 to 1 hour".
            Extent::Range(from, to) if first > last && is_in_hours(from) && is_in_hours(to) => {
                return Err("runs backwards. Give each figure its own unit.".to_owned());
            }
            Extent::Range(..) => Comparison::Between(first.min(last), first.max(last)),
            Extent::Bound(Sense::Over, _) => Comparison::Over(first),
            Extent::Bound(Sense::AtLeast, _) => Comparison::AtLeast(first),
            Extent::Bound(Sense::Under, _) => Comparison::Under(first),
            Extent::Bound(Sense::AtMost, _) => Comparison::AtMost(first),
            Extent::Bound(Sense::About, _) if first != 0.0 => {
                let reach = ABOUT * first.abs();
                Comparison::Between(
                    tidy(first - reach).max(term.range.0),
                    tidy(first + reach).min(term.range.1),
                )
            }
            Extent::Bound(Sense::About | Sense::Exactly, _) => Comparison::Exactly(first),
        };
        Ok(if self.negated { comparison.negated() } else { comparison })
    }
}

impl Quantity<'_> {
    /// Its value as a metric keeps it. The error is the rest of a sentence about it.
    pub fn value(self, term: &Term, vocabulary: &Vocabulary) -> Result<f64, String> {
        let scale = scale(self.unit, term, vocabulary).ok_or_else(|| unsuited(term))?;
        let (value, (least, most)) = (tidy(self.number * scale), term.range);
        let beyond = |side, limit| {
            format!(
                "is out of range: {} is never {side} {}{}.",
                term.name(),
                term.shown(limit),
                term.unit_suffix()
            )
        };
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

impl<'a> Tokens<'a> {
    /// Whether a figure begins some way past the cursor.
    pub fn has_figure(&self, ahead: usize) -> bool {
        use Meaning::{At, Between, Compare, In, Lasts, Not, Of, Outside, Reaches};
        match self.peek(ahead) {
            // "In the last 10 minutes" is about no length.
            Some(In) if self.peek(ahead + 1) == Some(Lasts) => false,
            Some(Of | In | At | Not | Lasts | Reaches) => self.has_figure(ahead + 1),
            Some(Compare(..) | Between | Outside) => true,
            _ => self.has_quantity(ahead),
        }
    }

    fn has_quantity(&self, ahead: usize) -> bool {
        match self.peek(ahead) {
            Some(Meaning::Dash | Meaning::Unit(_)) => {
                matches!(self.peek(ahead + 1), Some(Meaning::Number(_)))
            }
            next => matches!(next, Some(Meaning::Number(_))),
        }
    }

    /// Reads a figure. One with no comparison of its own has the sense `usual`.
    pub fn figure(&mut self, mut usual: Sense) -> Result<Figure<'a>, PhraseError> {
        let start = self.position;
        let (mut negated, mut aspect, mut follows_at) = (false, None, false);
        loop {
            match self.peek(0) {
                Some(Meaning::Not) => negated ^= true,
                Some(Meaning::Lasts) => aspect = Some(Aspect::Length),
                Some(Meaning::Reaches) => usual = Sense::AtLeast,
                Some(Meaning::At) => follows_at = true,
                Some(Meaning::Outside) => (negated, usual) = (!negated, Sense::Exactly),
                Some(Meaning::In) => aspect = Some(Aspect::Moment),
                Some(Meaning::Of) => {}
                _ => break,
            }
            self.advance(1);
        }
        let extent = if self.accept(&[Meaning::Between]) {
            let (from, _) = self.quantity(start, false)?;
            self.rest_of_range(start, from, &[Meaning::And, Meaning::To, Meaning::Dash])?
        } else {
            let before = self.comparator(&mut aspect);
            let (quantity, after) = self.quantity(start, true)?;
            let is_range = matches!(self.peek(0), Some(Meaning::To | Meaning::Dash));
            match (before, after) {
                (None | Some(Sense::About), None) if is_range => {
                    self.rest_of_range(start, quantity, &[Meaning::To, Meaning::Dash])?
                }
                (Some(before), Some((after, _))) if before != after => {
                    return Err(self.refuse(start, "has two comparisons. Keep one."));
                }
                (_, Some((after, asked))) => {
                    aspect = aspect.or(asked);
                    Extent::Bound(after, quantity)
                }
                (before, None) => Extent::Bound(before.unwrap_or(usual), quantity),
            }
        };
        // As in "40 minutes long".
        if self.peek(0) == Some(Meaning::Lasts) && self.text(self.position).eq_ignore_ascii_case("long") {
            self.advance(1);
            aspect = aspect.or(Some(Aspect::Length));
        }
        let mut figure = Figure { extent, negated, aspect, follows_at };
        match figure.unit().map(|unit| unit.base.as_str()) {
            Some("min") if follows_at => figure.aspect = aspect.or(Some(Aspect::Moment)),
            Some("m") => self.advance((self.peek(0) == Some(Meaning::High)).into()),
            _ => {}
        }
        Ok(figure)
    }

    fn comparator(&mut self, aspect: &mut Option<Aspect>) -> Option<Sense> {
        let Some(Meaning::Compare(sense, asked)) = self.peek(0) else { return None };
        self.advance(1);
        *aspect = aspect.or(asked);
        let or_equal = self.accept(&[Meaning::OrEqual]);
        // As in "a maximum of 3".
        self.accept(&[Meaning::Of]);
        Some(if or_equal { sense.inclusive() } else { sense })
    }

    fn rest_of_range(
        &mut self,
        start: usize,
        from: Quantity<'a>,
        links: &[Meaning],
    ) -> Result<Extent<'a>, PhraseError> {
        let is_linked = self.accept(links) && self.has_quantity(0);
        if !is_linked {
            return Err(self.refuse(start, "needs a second figure, as in \"20 to 25 minutes\"."));
        }
        match self.quantity(start, true)? {
            (to, None | Some((Sense::About, _))) => Ok(Extent::Range(
                Quantity { unit: from.unit.or(to.unit), ..from },
                Quantity { unit: to.unit.or(from.unit), ..to },
            )),
            _ => Err(self.refuse(start, "is both a range and a comparison. Keep one.")),
        }
    }

    /// Reads a number with its unit, and any comparison that follows either, as in "40 or more minutes".
    /// `may_add` says whether "and" can add a smaller unit; after "between" it can't.
    pub fn quantity(
        &mut self,
        start: usize,
        may_add: bool,
    ) -> Result<(Quantity<'a>, Option<Suffix>), PhraseError> {
        let sign = if self.accept(&[Meaning::Dash]) { -1.0 } else { 1.0 };
        // As in "minute 12".
        let unit = self.unit();
        let Some(Meaning::Number(mut number)) = self.peek(0) else {
            return Err(self.refuse(start, "needs a figure, as in \"over 40 minutes\"."));
        };
        self.advance(1);
        number += self.half();
        let suffix = self.suffix();
        let unit = unit.or_else(|| self.unit());
        if let Some(unit) = unit {
            number += self.half() + self.smaller_parts(unit, may_add) / unit.size;
        }
        Ok((Quantity { number: sign * number, unit }, suffix.or_else(|| self.suffix())))
    }

    fn unit_at(&self, ahead: usize) -> Option<&'a Unit> {
        let Some(Meaning::Unit(index)) = self.peek(ahead) else { return None };
        Some(&self.vocabulary.units[index])
    }

    fn unit(&mut self) -> Option<&'a Unit> {
        self.unit_at(0).inspect(|_| self.advance(1))
    }

    fn half(&mut self) -> f64 {
        if self.accept(&[Meaning::AndAHalf]) { 0.5 } else { 0.0 }
    }

    /// Reads the "10 min" of "1 hour 10 min", and gives it in the base unit.
    fn smaller_parts(&mut self, larger: &Unit, may_add: bool) -> f64 {
        // In "over 1 hour and 5 min of lightning" a new condition begins.
        let is_named = matches!(self.peek(3), Some(Meaning::Of | Meaning::Name));
        let skip = usize::from(may_add && !is_named && self.peek(0) == Some(Meaning::And));
        let unit = match self.unit_at(skip + 1) {
            Some(unit) if unit.symbol == "m" && larger.symbol == "h" => self.vocabulary.unit("min"),
            unit => unit,
        };
        match (self.peek(skip), unit) {
            (Some(Meaning::Number(number)), Some(unit))
                if unit.base == larger.base
                    && unit.size < larger.size
                    && number * unit.size < larger.size =>
            {
                self.advance(skip + 2);
                number * unit.size + self.smaller_parts(unit, may_add)
            }
            _ => 0.0,
        }
    }

    /// Reads "+", "or more", "and under" or "at most", unless it begins the next figure.
    fn suffix(&mut self) -> Option<Suffix> {
        let (suffix, length) = match (self.peek(0)?, self.peek(1)) {
            (Meaning::Suffix(sense), _) => ((sense, None), 1),
            (Meaning::Compare(sense @ (Sense::AtLeast | Sense::AtMost | Sense::Exactly), None), _) => {
                ((sense, None), 1)
            }
            (
                Meaning::Or | Meaning::And,
                Some(Meaning::Compare(sense @ (Sense::Over | Sense::Under), aspect)),
            ) => ((sense.inclusive(), aspect), 2),
            _ => return None,
        };
        let after_link =
            length + usize::from(matches!(self.peek(length), Some(Meaning::OrEqual | Meaning::Of)));
        if self.has_quantity(after_link) {
            return None;
        }
        self.advance(length);
        Some(suffix)
    }
}

/// A comparison that follows its number, and what it asks about.
pub type Suffix = (Sense, Option<Aspect>);
