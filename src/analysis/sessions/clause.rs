//! From one clause to its claim.
//!
//! ```text
//! clause = { adverb }, ( [ thing, { adverb } ], predicate | name, [ "never" ], [ figure ] | figure, [ "of" ], noun )
//! noun   = name | "storms" | "spells of", thing
//! ```

use super::claim::Claim;
use super::predicate::{Subject, take_not_before};
use super::reader::Reader;
use super::words::{TWO_STATES, Thing, When, Word};
use crate::analysis::search::figure::{Figure, unsuited};
use crate::analysis::search::words::{Meaning, Negation, Sense};
use crate::analysis::search::{Comparison, PhraseError};

/// The small words around what a clause is about.
#[derive(Clone, Copy, Default)]
struct Adverbs {
    is_denied: bool,
    /// "Without" or "free".
    is_lacked: bool,
    is_off: bool,
    is_first: bool,
    stays: bool,
    when: Option<When>,
}

impl Adverbs {
    fn are_only_for_things(self) -> bool {
        self.is_off || self.is_first || self.stays || self.when.is_some()
    }
}

impl<'a> Reader<'a> {
    /// Reads a clause.
    pub fn clause(&mut self) -> Result<Claim, PhraseError> {
        let start = self.tokens.position;
        let mut adverbs = Adverbs::default();
        self.adverbs(start, &mut adverbs)?;
        let last_thing = self.last_thing.take();
        let claim = if let Some(Word::Thing(thing, is_there)) = self.word(0) {
            self.tokens.advance(1);
            self.adverbs(start, &mut adverbs)?;
            self.about_a_thing(start, (thing, is_there), adverbs)?
        } else if self.tokens.peek(0) == Some(Meaning::Name) && !adverbs.are_only_for_things() {
            self.name_first(start, adverbs)?
        } else if let Some(claim) = self.figure_first(start, adverbs)? {
            claim
        } else {
            self.about_the_last_thing(start, last_thing, adverbs)?
        };
        if adverbs.is_denied && self.has_said(start, &["always"]) {
            return self.refuse(start, "gives no figure. Write such as \"in at most 80% of sessions\".");
        }
        // As in "at the end of the race".
        self.take(Word::OfTheTime);
        self.was_denied = adverbs.is_denied;
        Ok(claim)
    }

    fn adverbs(&mut self, start: usize, adverbs: &mut Adverbs) -> Result<(), PhraseError> {
        loop {
            // The "no" of "no more than" is the figure's.
            let compares =
                matches!(self.tokens.peek(1), Some(Meaning::Compare(Sense::Over | Sense::Under, _)));
            let flag = match (self.tokens.peek(0), self.word(0)) {
                (Some(Meaning::Not(Negation::Without) | Meaning::Free), _) => &mut adverbs.is_lacked,
                (_, Some(Word::Off)) => &mut adverbs.is_off,
                (Some(Meaning::Not(negation)), _) if negation == Negation::Never || !compares => {
                    &mut adverbs.is_denied
                }
                (_, Some(Word::First)) => &mut adverbs.is_first,
                (_, Some(Word::Stays)) => &mut adverbs.stays,
                (_, Some(Word::When(when))) if adverbs.when.is_none() => {
                    adverbs.when = Some(when);
                    &mut false
                }
                (_, Some(Word::Always | Word::On | Word::OnAverage)) => &mut false,
                _ => return Ok(()),
            };
            let is_repeated = std::mem::replace(flag, true);
            self.tokens.advance(1);
            if is_repeated {
                return self.refuse(start, "says the same thing twice over. Keep one of the two words.");
            }
        }
    }

    fn about_a_thing(
        &mut self,
        start: usize,
        (thing, is_there): (Thing, bool),
        adverbs: Adverbs,
    ) -> Result<Claim, PhraseError> {
        let Adverbs { is_denied, is_lacked, is_off, is_first, stays, when } = adverbs;
        let subject = Subject { start, thing, is_there: is_there ^ is_lacked ^ is_off, is_denied };
        self.last_thing = Some((thing, subject.is_there));
        match when {
            _ if is_first && when.is_none() => self.first_time(subject),
            Some(when) if !is_first => self.at(subject, when),
            None => self.predicate(subject, stays),
            Some(_) => self.refuse(start, "says when in two ways. Keep one."),
        }
    }

    /// As in "…, never in the first five minutes".
    fn about_the_last_thing(
        &mut self,
        start: usize,
        last: Option<(Thing, bool)>,
        adverbs: Adverbs,
    ) -> Result<Claim, PhraseError> {
        let has_predicate = adverbs.when.is_some() || self.has_predicate();
        match last {
            Some(_) if has_predicate && self.was_denied && !adverbs.is_denied => self.refuse(
                start,
                "may or may not share the \"not\" before it. Name its weather, or give it its own.",
            ),
            Some(last) if has_predicate => self.about_a_thing(start, last, adverbs),
            None if has_predicate => {
                if adverbs.when.is_none() {
                    self.take(Word::ForTheFirst);
                    self.tokens.figure(None)?;
                }
                let problem = format!("doesn't say what it is about. {}", self.tokens.what_there_is());
                self.refuse(start, &problem)
            }
            _ if self.tokens.peek(0).is_none() => {
                self.refuse(start, "needs something after it, as in \"never rains\".")
            }
            _ => self.refuse_next(),
        }
    }

    /// As in "longest calm at most 90 min" or "no lethal storms".
    fn name_first(&mut self, start: usize, mut adverbs: Adverbs) -> Result<Claim, PhraseError> {
        let name = self.tokens.position;
        self.tokens.advance(1);
        self.adverbs(start, &mut adverbs)?;
        if adverbs.are_only_for_things() {
            return self.refuse(start, "can be said only of a state or a storm. Give this a figure.");
        }
        let figure =
            (self.tokens.has_figure(0) && !self.has_share()).then(|| self.tokens.figure(None)).transpose()?;
        self.named(start, name, figure, adverbs)
    }

    /// As in "exactly one storm" or "a minute's notice". If no such noun follows the figure, nothing is read.
    fn figure_first(&mut self, start: usize, adverbs: Adverbs) -> Result<Option<Claim>, PhraseError> {
        let before = self.tokens.position;
        if !self.tokens.has_figure(0) || adverbs.are_only_for_things() {
            return Ok(None);
        }
        let Ok(mut figure) = self.tokens.figure(None) else {
            self.tokens.position = before;
            return Ok(None);
        };
        let counts_spells = self.take(Word::Times);
        self.tokens.accept(&[Meaning::Of]);
        let (noun, meaning, word) = (self.tokens.position, self.tokens.peek(0), self.word(0));
        if meaning != Some(Meaning::Name) && !matches!(word, Some(Word::Thing(..))) {
            self.tokens.position = before;
            return Ok(None);
        }
        self.tokens.advance(1);
        self.late_comparison(&mut figure);
        match word {
            None if !counts_spells => self.named(start, noun, Some(figure), adverbs).map(Some),
            Some(Word::Thing(thing, true)) if figure.unit().is_none() && (counts_spells || thing == Thing::Storm) => {
                figure.negated ^= adverbs.is_lacked;
                self.last_thing = Some((thing, true));
                self.count(Subject { start, thing, is_there: true, is_denied: adverbs.is_denied }, figure).map(Some)
            }
            _ => self.refuse(
                start,
                "could mean several things. Put the weather first, as in \"rains twice\", \"rains for 10 minutes at a \
                 stretch\" or \"rains for a tenth of the time\".",
            ),
        }
    }

    /// The claim on the figure whose name is at a position.
    fn named(
        &mut self,
        start: usize,
        name: usize,
        figure: Option<Figure<'a>>,
        adverbs: Adverbs,
    ) -> Result<Claim, PhraseError> {
        let terms = &self.tokens.at(name).terms;
        let term = terms[0];
        let metric = self.language.metric(&term.key).expect("each term is made from a metric");
        if terms.len() > 1 && metric.state().is_some() {
            return self.refuse(start, TWO_STATES);
        }
        let mut is_denied = adverbs.is_denied;
        let Some(mut figure) = figure else {
            if !(metric.is_flag() || metric.is_count() || metric.is_rate()) {
                return self.refuse(start, &format!("needs a figure, as in {}.", term.example()));
            }
            return Ok(Claim {
                metric,
                comparison: Comparison::Over(0.0),
                is_denied: is_denied != adverbs.is_lacked,
            });
        };
        if !figure.suits(term, self.tokens.vocabulary) {
            return self.refuse(start, &unsuited(term));
        }
        let written = self.tokens.text(name).to_lowercase();
        let implies_unit = written.ends_with("hour")
            || [&term.key, &term.label].iter().any(|name| name.to_lowercase() == written);
        let is_zero = figure.quantities().iter().all(|quantity| quantity.number == 0.0);
        if figure.unit().is_none() && !(implies_unit || is_zero || term.unit.is_empty() || term.is_fraction) {
            return self.refuse(start, &format!("needs a unit, as in {}.", term.example()));
        }
        is_denied ^= take_not_before(&mut figure);
        // "Never without a minute's notice" denies too little notice, and asks for no danger.
        figure.negated ^= adverbs.is_lacked;
        if metric.is_count() {
            figure.assume(Sense::Exactly);
        }
        Ok(Claim { metric, comparison: self.comparison(start, metric, figure)?, is_denied })
    }
}
