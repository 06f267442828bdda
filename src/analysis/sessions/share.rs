//! The share of sessions that a promise is about: "in three races out of ten", "in 28 to 32% of sessions".

use super::reader::Reader;
use super::words::Word;
use crate::analysis::search::PhraseError;
use crate::analysis::search::figure::{Extent, Figure};
use crate::analysis::search::words::{Meaning, Negation, Sense};
use crate::notation::{significant, tidy};

/// The least and the most, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Share(pub Option<f64>, pub Option<f64>);

impl Share {
    /// No sample can show that something is always so. This is the most that 2,000 sessions can.
    pub const ALWAYS: Self = Self(Some(0.998), None);

    /// The share of the other sessions.
    pub fn rest(self) -> Self {
        Self(self.1.map(|max| tidy(1.0 - max)), self.0.map(|min| tidy(1.0 - min)))
    }

    /// A share that has no comparison. Nobody who asks for 95% would mind more.
    fn about(share: f64) -> Self {
        match share {
            0.0 => Self::ALWAYS.rest(),
            1.0 => Self::ALWAYS,
            0.95.. => Self(Some(share), None),
            _ => {
                let reach = (0.2 * share.min(1.0 - share)).min(0.02);
                Self(Some(tidy(share - reach)), Some(tidy(share + reach)))
            }
        }
    }
}

impl<'a> Reader<'a> {
    /// Whether a share is next.
    pub fn has_share(&mut self) -> bool {
        let start = self.tokens.position;
        let found = !matches!(self.share(), Ok(None));
        self.tokens.position = start;
        found
    }

    /// Reads a share, if one is next.
    pub fn share(&mut self) -> Result<Option<Share>, PhraseError> {
        let start = self.tokens.position;
        let follows_in = self.tokens.accept(&[Meaning::In]);
        if let Some(share) = self.all_or_none() {
            return Ok(Some(share));
        }
        let Some((figure, total)) = self.part_of_sessions(follows_in) else {
            self.tokens.position = start;
            return Ok(None);
        };
        share_of(figure, total).map(Some).map_err(|problem| self.tokens.refuse(start, problem))
    }

    /// Reads "every race" or "none of the matches".
    fn all_or_none(&mut self) -> Option<Share> {
        let share = match self.tokens.peek(0)? {
            Meaning::Not(Negation::No | Negation::Not) => Share::ALWAYS.rest(),
            _ if self.word(0) == Some(Word::Every) => Share::ALWAYS,
            _ => return None,
        };
        let noun = 1 + usize::from(self.tokens.peek(1) == Some(Meaning::Of));
        (self.word(noun) == Some(Word::Sessions)).then(|| {
            self.tokens.advance(noun + 1);
            share
        })
    }

    /// Reads a figure that counts sessions, and any total that it is out of.
    fn part_of_sessions(&mut self, follows_in: bool) -> Option<(Figure<'a>, Option<f64>)> {
        let mut figure = self.tokens.has_figure(0).then(|| self.tokens.figure(None))?.ok()?;
        if figure.aspect.is_some() || figure.unit().is_some_and(|unit| unit.base != "%") {
            return None;
        }
        let is_alone = follows_in && figure.unit().is_some() && self.word(0) != Some(Word::OfTheTime);
        let is_named = self.sessions();
        let total = figure.unit().is_none().then(|| self.total()).flatten();
        self.sessions();
        self.late_comparison(&mut figure);
        (is_alone || is_named || total.is_some()).then_some((figure, total))
    }

    /// Reads "races", "of sessions" or "of all matches".
    fn sessions(&mut self) -> bool {
        let start = self.tokens.position;
        self.tokens.accept(&[Meaning::Of]);
        self.take(Word::Every);
        let found = self.take(Word::Sessions);
        if !found {
            self.tokens.position = start;
        }
        found
    }

    /// Reads "out of ten" or "in every 10".
    fn total(&mut self) -> Option<f64> {
        let is_linked =
            self.word(0) == Some(Word::OutOf) || matches!(self.tokens.peek(0)?, Meaning::In | Meaning::Of);
        let number = 1 + usize::from(self.word(1) == Some(Word::Every));
        let Meaning::Number(total) = self.tokens.peek(number).filter(|_| is_linked)? else { return None };
        self.tokens.advance(number + 1);
        Some(total)
    }
}

/// The error is the rest of a sentence about the figure.
fn share_of(figure: Figure<'_>, total: Option<f64>) -> Result<Share, &'static str> {
    let [first, last] = figure.quantities().map(|quantity| match (total, quantity.unit) {
        (Some(total), _) => tidy(significant(quantity.number / total, 4)),
        (None, unit) => tidy(quantity.number * unit.map_or(1.0, |unit| unit.size)),
    });
    if total.is_none() && figure.unit().is_none() && first.max(last) >= 1.0 {
        return Err("is no share. Write such as \"in 30% of sessions\" or \"in 3 sessions out of 10\".");
    }
    if ![first, last].iter().all(|share| (0.0..=1.0).contains(share)) {
        return Err("is out of range: a share of sessions is from 0 to 100%.");
    }
    // A share is measured on a sample, so "over" and "at least" can't be told apart.
    Ok(match (figure.extent, figure.negated) {
        (Extent::Bound(Sense::Over | Sense::AtLeast | Sense::Past, _), false)
        | (Extent::Bound(Sense::Under | Sense::AtMost, _), true) => Share(Some(first), None),
        (Extent::Bound(Sense::Under | Sense::AtMost, _), false)
        | (Extent::Bound(Sense::Over | Sense::AtLeast | Sense::Past, _), true) => Share(None, Some(first)),
        (_, true) => {
            return Err("leaves two ranges of shares, and a promise has one. Give the one that you want.");
        }
        (Extent::Range(..) | Extent::Bound(Sense::Exactly, _), _) => {
            Share(Some(first.min(last)), Some(first.max(last)))
        }
        (Extent::Bare(_) | Extent::Bound(Sense::About, _), _) => Share::about(first),
    })
}
