//! What can be said of a state, or of storms: when, how often, for how long, and for how much of the time.

use super::claim::Claim;
use super::reader::Reader;
use super::terms::term;
use super::words::{Thing, When, Word};
use crate::analysis::search::figure::{Extent, Figure, Quantity};
use crate::analysis::search::words::{Meaning, Sense};
use crate::analysis::search::{Comparison, PhraseError};
use crate::notation::tidy;
use crate::plan::Roster;
use crate::storm::Aspect;
use crate::timeline::{Metric, StateFigure};

const ONLY_THE_FIRST: &str = "can't be measured: of when weather comes, a session has only the first time and the \
                              end. Try \"rains in the first 5 minutes\" or \"first rains after minute 10\".";
const TWO_NOTS: &str = "could mean two things. Write \"never rains for over 10 minutes\" for short spells, or \
                        \"without rain for over 10 minutes\" for a long gap.";

/// What a clause is about.
#[derive(Clone, Copy)]
pub struct Subject {
    /// Where the clause begins.
    pub start: usize,
    pub thing: Thing,
    /// False for its absence, as in "dry".
    pub is_there: bool,
    pub is_denied: bool,
}

impl<'a> Reader<'a> {
    /// Whether a predicate that has a figure is next.
    pub fn has_predicate(&mut self) -> bool {
        self.word(0) == Some(Word::ForTheFirst) || (self.tokens.has_figure(0) && !self.has_share())
    }

    /// Reads what follows a subject, which may be nothing.
    pub fn predicate(&mut self, subject: Subject, stays: bool) -> Result<Claim, PhraseError> {
        if !self.has_predicate() {
            return self.without_predicate(subject, stays);
        }
        if self.take(Word::ForTheFirst) {
            return self.for_the_first(subject);
        }
        let before = self.tokens.position;
        let mut figure = self.figure_of_time()?;
        let base = figure.unit().map_or("", |unit| unit.base.as_str());
        if base.is_empty() && (self.take(Word::Times) || self.has_said(before, &["once", "twice"])) {
            self.late_comparison(&mut figure);
            return self.count(subject, figure);
        }
        match (base, figure.aspect) {
            ("" | "%", None | Some(Aspect::Length)) if self.take(Word::OfTheTime) => self.part_of_the_time(subject, figure),
            ("min", Some(Aspect::Moment)) if !stays => self.by_a_minute(subject, before, figure),
            ("min", _) if self.is_a_length(before, figure) => self.stretch(subject, figure),
            ("per hour", None) if subject.thing == Thing::Storm && subject.is_there => {
                let (metric, is_denied) = (Metric::StormsPerHour, subject.is_denied);
                Ok(Claim { metric, comparison: self.comparison(subject.start, metric, figure)?, is_denied })
            }
            ("min", _) => self.refuse(
                subject.start,
                "could be a length or a moment. Write \"rains for over 5 minutes\" or \"first rains after minute 5\".",
            ),
            _ => self.refuse(
                subject.start,
                "doesn't say what it counts. Write \"twice\", \"3 times\", \"for 10 minutes\" or \"10% of the time\".",
            ),
        }
    }

    fn without_predicate(&mut self, subject: Subject, stays: bool) -> Result<Claim, PhraseError> {
        let is_always = self.has_said(subject.start, &["always"]);
        match subject.is_there {
            true if stays => self.at(subject, When::Throughout),
            true if is_always && subject.thing != Thing::Storm => self.refuse(
                subject.start,
                "could mean in every session, or without a break. Add \"at some point\" or \"all the time\".",
            ),
            true => self.at(subject, When::SomePoint),
            false if !stays && self.has_said(subject.start, &["never"]) => self.at(subject, When::SomePoint),
            false => self.at(subject, When::Throughout),
        }
    }

    /// The claim that a subject is so in a part of the session.
    pub fn at(&self, subject: Subject, when: When) -> Result<Claim, PhraseError> {
        let (some, none) = (Comparison::Over(0.0), Comparison::AtMost(0.0));
        match (when, subject.is_there) {
            (When::Throughout, true) if subject.is_denied && !self.has_said(subject.start, &["never"]) => {
                self.refuse(
                    subject.start,
                    "could mean two things. Write \"never rains\" or \"dry at some point\".",
                )
            }
            (When::SomePoint, true) => self.claim(subject, StateFigure::Count, some),
            (When::Throughout, false) => self.claim(subject, StateFigure::Count, none),
            (When::SomePoint, false) => self.claim(subject, StateFigure::LongestWithout, some),
            (When::Throughout, true) => self.claim(subject, StateFigure::LongestWithout, none),
            (When::Start, _) => self.claim(subject.as_there(), StateFigure::First, none),
            (When::End, _) => self.claim(subject.as_there(), StateFigure::AtEnd, some),
        }
    }

    /// Reads the end of "first rains between minutes 5 and 10".
    pub fn first_time(&mut self, subject: Subject) -> Result<Claim, PhraseError> {
        let figure = (subject.is_there && self.has_predicate()).then(|| self.figure_of_time()).transpose()?;
        let is_a_moment = |figure: &Figure<'_>| {
            is_in_minutes(figure) && figure.aspect.is_none_or(|aspect| aspect == Aspect::Moment)
        };
        let Some(mut figure) = figure.filter(is_a_moment) else {
            return self.refuse(
                subject.start,
                "needs a moment, as in \"first rains after minute 10\" or \"dry at the start\".",
            );
        };
        let is_denied = subject.is_denied != take_not_before(&mut figure);
        self.measured(Subject { is_denied, ..subject }, StateFigure::First, figure)
    }

    /// Reads the end of "dry for the first 5 minutes". "No rain" for them is the same.
    fn for_the_first(&mut self, subject: Subject) -> Result<Claim, PhraseError> {
        let quantity = match self.one_unit(0) {
            Some(quantity) => quantity,
            None => match self.tokens.quantity(subject.start, true)? {
                (quantity, None) => quantity,
                _ => return self.refuse(subject.start, "has two comparisons. Keep one."),
            },
        };
        let figure = by(quantity);
        match (subject.is_there, subject.is_denied) {
            _ if !is_in_minutes(&figure) => {
                self.refuse(subject.start, "needs a unit, as in \"for the first 5 minutes\".")
            }
            (true, true) | (false, false) => self.measured(subject.as_there(), StateFigure::First, figure),
            _ => self.refuse(subject.start, ONLY_THE_FIRST),
        }
    }

    /// As in "rains in the first 5 minutes" or "no storm before minute 10".
    fn by_a_minute(
        &self,
        subject: Subject,
        before: usize,
        mut figure: Figure<'a>,
    ) -> Result<Claim, PhraseError> {
        let is_denied = subject.is_denied != std::mem::take(&mut figure.negated);
        // "Dry in the first 5 minutes" is all through them, but "dry by minute 5" may have been wet.
        let is_all_through =
            !is_denied && self.has_said(before, &["in the first", "during the first", "in the opening"]);
        match figure.extent {
            Extent::Bound(Sense::AtMost | Sense::Under, _) if subject.is_there || is_all_through => {
                self.measured(Subject { is_denied, ..subject }.as_there(), StateFigure::First, figure)
            }
            _ => self.refuse(subject.start, ONLY_THE_FIRST),
        }
    }

    /// As in "rains twice" or "2 to 4 storms".
    pub fn count(&self, subject: Subject, mut figure: Figure<'a>) -> Result<Claim, PhraseError> {
        if !subject.is_there || figure.aspect.is_some() {
            return self
                .refuse(subject.start, "can't be counted. Try \"rains twice\" or \"at most 3 storms\".");
        }
        figure.assume(Sense::Exactly);
        self.measured(subject, StateFigure::Count, figure)
    }

    /// As in "never dry for over 7 hours".
    fn stretch(&self, subject: Subject, mut figure: Figure<'a>) -> Result<Claim, PhraseError> {
        figure.assume(Sense::AtLeast);
        let of = if subject.is_there { StateFigure::Longest } else { StateFigure::LongestWithout };
        let claim = self.measured(subject, of, figure)?;
        // "Never for under 2 minutes" is about the shortest spell, which isn't measured.
        let is_a_floor = matches!(claim.comparison, Comparison::Over(_) | Comparison::AtLeast(_));
        match subject.is_denied {
            true if !is_a_floor => {
                self.refuse(subject.start, "can't be measured: only the longest stretch is.")
            }
            true if !self.has_said(subject.start, &["never"]) => self.refuse(subject.start, TWO_NOTS),
            _ => Ok(claim),
        }
    }

    /// As in "misty for at most a tenth of the time".
    fn part_of_the_time(&mut self, subject: Subject, mut figure: Figure<'a>) -> Result<Claim, PhraseError> {
        self.late_comparison(&mut figure);
        if subject.is_denied && !self.has_said(subject.start, &["never"]) {
            return self.refuse(
                subject.start,
                "could mean two things. Write \"never\" or \"without\" for its \"not\".",
            );
        }
        let claim = self.measured(subject, StateFigure::Share, figure)?;
        Ok(if subject.is_there {
            claim
        } else {
            Claim { comparison: of_the_rest(claim.comparison), ..claim }
        })
    }

    /// Reads a figure, which may be that of "in the first minute".
    fn figure_of_time(&mut self) -> Result<Figure<'a>, PhraseError> {
        let is_in_the_first =
            self.tokens.peek(0) == Some(Meaning::Compare(Sense::AtMost, Some(Aspect::Moment)));
        match is_in_the_first.then(|| self.one_unit(1)).flatten() {
            Some(quantity) => Ok(by(quantity)),
            None => self.tokens.figure(None),
        }
    }

    /// Reads as far as a unit some way ahead, if it has no number.
    fn one_unit(&mut self, ahead: usize) -> Option<Quantity<'a>> {
        let has_number = matches!(self.tokens.peek(ahead + 1), Some(Meaning::Number(_)));
        let unit = self.tokens.unit_at(ahead).filter(|_| !has_number)?;
        self.tokens.advance(ahead + 1);
        Some(Quantity { number: 1.0, unit: Some(unit) })
    }

    /// Whether a figure that began at a position is said to be a length. "For minutes 5 to 10" is not.
    fn is_a_length(&mut self, before: usize, figure: Figure<'_>) -> bool {
        let mut meanings = (before..self.tokens.position).map(|position| self.tokens.at(position).meaning);
        let first = meanings.find(|meaning| matches!(meaning, Meaning::Unit(_) | Meaning::Number(_)));
        let is_stretch = self.take(Word::AtAStretch) && figure.aspect.is_none();
        matches!(first, Some(Meaning::Number(_))) && (is_stretch || figure.aspect == Some(Aspect::Length))
    }

    fn measured(&self, subject: Subject, of: StateFigure, figure: Figure<'a>) -> Result<Claim, PhraseError> {
        let claim = self.claim(subject, of, Comparison::Over(0.0))?;
        Ok(Claim { comparison: self.comparison(subject.start, claim.metric, figure)?, ..claim })
    }

    fn claim(&self, subject: Subject, of: StateFigure, comparison: Comparison) -> Result<Claim, PhraseError> {
        let metric = match (subject.thing, of) {
            (Thing::State(key), _) => Metric::OfState(of, key),
            (Thing::Storm, StateFigure::Count) => Metric::StormCount,
            (Thing::Storm, StateFigure::First) => Metric::FirstStormMinute,
            (Thing::Storm, StateFigure::LongestWithout) => Metric::LongestCalmMinutes,
            (Thing::Storm, _) => {
                let problem = "isn't measured of a session's storms. Say it of a state, such as \"stormy\" or \"raining\".";
                return self.refuse(subject.start, problem);
            }
        };
        Ok(Claim { metric, comparison, is_denied: subject.is_denied })
    }

    /// What a figure that was read since a position asks of a metric.
    pub fn comparison(
        &self,
        start: usize,
        metric: Metric,
        figure: Figure<'a>,
    ) -> Result<Comparison, PhraseError> {
        let term = term(metric, &Roster::default());
        figure.comparison(&term, self.tokens.vocabulary).map_err(|problem| self.tokens.refuse(start, problem))
    }
}

impl Subject {
    /// "Dry" as "not raining", which is the same at any one time.
    fn as_there(self) -> Self {
        Self { is_there: true, is_denied: self.is_denied == self.is_there, ..self }
    }
}

/// Takes the "not" out of "not before" some minute, since what comes no sooner needn't come at all.
pub fn take_not_before(figure: &mut Figure<'_>) -> bool {
    let is_before =
        figure.aspect == Some(Aspect::Moment) && matches!(figure.extent, Extent::Bound(Sense::Under, _));
    is_before && std::mem::take(&mut figure.negated)
}

fn is_in_minutes(figure: &Figure<'_>) -> bool {
    figure.unit().is_some_and(|unit| unit.base == "min")
}

/// The figure of "by" some time.
fn by(quantity: Quantity<'_>) -> Figure<'_> {
    Figure {
        extent: Extent::Bound(Sense::AtMost, quantity),
        negated: false,
        aspect: Some(Aspect::Moment),
        follows_at: false,
        verb: None,
        is_change: false,
        is_of_level: false,
    }
}

/// What a comparison of a share of the time asks of the rest of the time.
fn of_the_rest(comparison: Comparison) -> Comparison {
    let (first, second) = comparison.figures();
    let [first, second] = [first, second.unwrap_or(first)].map(|share| tidy(1.0 - share));
    match comparison {
        Comparison::Over(_) => Comparison::Under(first),
        Comparison::AtLeast(_) => Comparison::AtMost(first),
        Comparison::Under(_) => Comparison::Over(first),
        Comparison::AtMost(_) => Comparison::AtLeast(first),
        _ => comparison.with_figures(first, second),
    }
}
