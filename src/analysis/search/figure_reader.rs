//! Reading a [`Figure`] from a phrase's tokens.

use super::PhraseError;
use super::figure::{Extent, Figure, Quantity};
use super::tokens::Tokens;
use super::vocabulary::Unit;
use super::words::{LEVEL_WORDS, Meaning, Negation, Sense, Verb, entries};
use crate::storm::Aspect;

impl<'a> Tokens<'a> {
    /// Whether a figure begins some way past the cursor.
    pub fn has_figure(&self, ahead: usize) -> bool {
        use Meaning::{At, Between, Compare, In, Lasts, Not, Of, Outside, To};
        match self.peek(ahead) {
            // "In the last 10 minutes" is about no length.
            Some(In) if self.peek(ahead + 1) == Some(Lasts) => false,
            // "Without a minute's notice" begins a condition of its own.
            Some(Not(Negation::Without)) if self.has_quantity(ahead + 1) => false,
            Some(Meaning::Verb(_)) if self.peek(ahead + 1) == Some(To) => self.has_figure(ahead + 2),
            Some(Of | In | At | Not(_) | Lasts | Meaning::Verb(_)) => self.has_figure(ahead + 1),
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

    /// Reads a figure. `verb` is one that came earlier, as in "keeps comfort above 50".
    pub fn figure(&mut self, mut verb: Option<Verb>) -> Result<Figure<'a>, PhraseError> {
        let start = self.position;
        let mut aspect = None;
        let [mut negated, mut follows_at, mut follows_to, mut is_outside] = [false; 4];
        loop {
            match self.peek(0) {
                Some(Meaning::Not(negation)) => {
                    negated ^= true;
                    // What "stays no lower than 20" is never lower.
                    if matches!(negation, Negation::Never | Negation::Without) || verb == Some(Verb::Stays) {
                        verb = Some(Verb::Ever);
                    }
                }
                Some(Meaning::Lasts) => aspect = Some(Aspect::Length),
                Some(Meaning::Verb(said)) => verb = Some(said),
                Some(Meaning::To) => follows_to = true,
                Some(Meaning::At) => follows_at = true,
                Some(Meaning::Outside) => (negated, is_outside) = (!negated, true),
                Some(Meaning::In) => aspect = Some(Aspect::Moment),
                Some(Meaning::Of) => {}
                _ => break,
            }
            self.advance(1);
        }
        let is_change = matches!(verb, Some(Verb::Moves(_))) && !follows_to && !self.has_level_word();
        let extent = if self.accept(&[Meaning::Between]) {
            let is_journey = matches!(verb, Some(Verb::Moves(_) | Verb::Goes))
                && self.text(self.position - 1).eq_ignore_ascii_case("from");
            let (from, _) = self.quantity(start, false)?;
            let range = self.rest_of_range(start, from, &[Meaning::And, Meaning::To, Meaning::Dash])?;
            if is_journey {
                return Err(self.refuse(start, "says where a level starts. Give only where it gets to."));
            }
            range
        } else {
            self.compared_quantity(start, &mut aspect, is_outside)?
        };
        // As in "40 minutes long".
        if self.peek(0) == Some(Meaning::Lasts) && self.text(self.position).eq_ignore_ascii_case("long") {
            self.advance(1);
            aspect = aspect.or(Some(Aspect::Length));
        }
        let mut figure = Figure { extent, negated, aspect, follows_at, verb, is_change, is_of_level: false };
        match figure.unit().map(|unit| unit.base.as_str()) {
            Some("min") if follows_at => figure.aspect = aspect.or(Some(Aspect::Moment)),
            Some("m") => self.advance((self.peek(0) == Some(Meaning::High)).into()),
            _ => {}
        }
        Ok(figure)
    }

    /// Reads a number or a range, with any comparison before or after it.
    fn compared_quantity(
        &mut self,
        start: usize,
        aspect: &mut Option<Aspect>,
        is_outside: bool,
    ) -> Result<Extent<'a>, PhraseError> {
        let before = self.comparator(aspect);
        let (quantity, after) = self.quantity(start, true)?;
        let is_range = matches!(self.peek(0), Some(Meaning::To | Meaning::Dash));
        Ok(match (before, after) {
            (None | Some(Sense::About), None) if is_range => {
                self.rest_of_range(start, quantity, &[Meaning::To, Meaning::Dash])?
            }
            (Some(before), Some((after, _))) if before != after => {
                return Err(self.refuse(start, "has two comparisons. Keep one."));
            }
            (_, Some((after, asked))) => {
                *aspect = aspect.or(asked);
                Extent::Bound(after, quantity)
            }
            (Some(before), None) => Extent::Bound(before, quantity),
            (None, None) if is_outside => Extent::Bound(Sense::Exactly, quantity),
            (None, None) => Extent::Bare(quantity),
        })
    }

    fn has_level_word(&self) -> bool {
        let is_next = |word: &str| self.text(self.position).eq_ignore_ascii_case(word);
        self.peek(0).is_some() && entries(LEVEL_WORDS).any(is_next)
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

    /// The unit some way past the cursor, if that is one.
    pub fn unit_at(&self, ahead: usize) -> Option<&'a Unit> {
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
    pub fn suffix(&mut self) -> Option<Suffix> {
        let (suffix, length) = self.suffix_at(0)?;
        self.advance(length);
        Some(suffix)
    }

    /// The suffix some way past the cursor, and how many tokens it takes.
    pub fn suffix_at(&self, ahead: usize) -> Option<(Suffix, usize)> {
        let (suffix, length) = match (self.peek(ahead)?, self.peek(ahead + 1)) {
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
        let has_link = matches!(self.peek(ahead + length), Some(Meaning::OrEqual | Meaning::Of));
        (!self.has_quantity(ahead + length + usize::from(has_link))).then_some((suffix, length))
    }
}

/// A comparison that follows its number, and what it asks about.
pub type Suffix = (Sense, Option<Aspect>);
