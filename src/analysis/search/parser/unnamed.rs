//! Conditions that begin with their figure, such as "5 minutes of lightning" and "over 40 minutes".

use super::{Opening, Parser};
use crate::analysis::search::figure::{Extent, Figure};
use crate::analysis::search::vocabulary::ends_in_storm;
use crate::analysis::search::words::{Joint, Meaning, Verb};
use crate::analysis::search::{Condition, PhraseError, Term};
use crate::storm::Aspect;

/// No one writes "40 m" of a storm's surge, but many write it of its minutes.
const DOUBTFUL_METRES: f64 = 10.0;

impl<'a> Parser<'a> {
    /// A condition that begins with its figure. Its metric follows, is the last one, or goes without saying.
    pub(super) fn unnamed(&mut self, opening: Opening) -> Result<Condition, PhraseError> {
        let has_verb = self.tokens.peek(0) == Some(Meaning::Ends);
        self.tokens.advance(has_verb.into());
        if !self.tokens.has_figure(0) {
            let problem = "needs a stage or a time, as in \"ends in front\" or \"ends before 10 min\".";
            return Err(self.tokens.refuse(opening.start, problem));
        }
        let mut figure = self.tokens.figure(opening.verb)?;
        figure.negated ^= opening.negated;
        if has_verb {
            figure.aspect = figure.aspect.or(Some(Aspect::Moment));
        } else if let Some(terms) = self.name_after(opening.start, &figure)? {
            return self.amount_of(opening.start, &terms, figure);
        }
        if self.continued_term(opening, &figure).is_none() {
            self.borrow_next_unit(&mut figure);
        }
        let term = self.unspoken_term(opening, &figure, has_verb)?;
        match self.last_figure.filter(|_| self.continued_term(opening, &figure) == Some(term)) {
            Some(last) => {
                // "Stays" holds on to the end of "stays above -10 and below 5".
                figure.verb = figure.verb.or(last.verb.filter(|&verb| verb == Verb::Stays));
                figure.is_of_level = last.is_of_level && (figure.verb.is_some() || opening.is_alternative);
            }
            None => figure.is_of_level = true,
        }
        self.amount(opening.start, &[term], figure)
    }

    /// The condition of a figure and the name that has just been read after it.
    fn amount_of(
        &mut self,
        start: usize,
        terms: &[&Term],
        mut figure: Figure<'a>,
    ) -> Result<Condition, PhraseError> {
        let written = self.tokens.text(self.tokens.position - 1);
        figure.is_of_level = terms.iter().any(|term| term.is_named_as_level(written));
        // As in "5 minutes of lightning or more".
        if matches!(figure.extent, Extent::Bare(_))
            && let Some((sense, _)) = self.tokens.suffix()
        {
            figure.assume(sense);
        }
        if let Some(term) = terms.iter().find(|term| figure.suits(term, self.tokens.vocabulary)) {
            figure.read_as_amount_of(term).map_err(|problem| self.tokens.refuse(start, problem))?;
        }
        self.amount(start, terms, figure)
    }

    /// Reads the name in "5 minutes of lightning" or "a 3 m surge".
    fn name_after(
        &mut self,
        start: usize,
        figure: &Figure<'a>,
    ) -> Result<Option<Vec<&'a Term>>, PhraseError> {
        let has_link = matches!(self.tokens.peek(0), Some(Meaning::Of | Meaning::In));
        let length = usize::from(has_link) + 1;
        let name = self.tokens.token(length - 1).filter(|token| token.meaning == Meaning::Name);
        let Some(terms) = name.map(|name| name.terms.clone()) else { return Ok(None) };
        let suits = terms.iter().any(|term| figure.suits(term, self.tokens.vocabulary));
        let has_figure = self.tokens.has_figure(1) && self.tokens.suffix_at(1).is_none();
        let begins_another = has_figure || self.tokens.peek(1) == Some(Meaning::Free);
        if !has_link && suits && begins_another && self.tokens.is_two_names(self.tokens.position) {
            let problem = "could be one name or two. Put a comma between the conditions.";
            return Err(self.tokens.refuse(self.tokens.position, problem));
        }
        if !has_link && (!suits || begins_another) {
            return Ok(None);
        }
        if !has_link && terms.iter().any(|term| term.is_flag) {
            // "A 20 minute lightning storm" is plain, but "20 minutes lightning" is not.
            if self.tokens.peek(1) == Some(Meaning::Join(Joint::Storm)) {
                return Ok(None);
            }
            self.tokens.advance(1);
            let problem = "could be one condition or two. Put \"of\" or \"with\" before the name.";
            return Err(self.tokens.refuse(start, problem));
        }
        self.tokens.advance(length);
        Ok(Some(terms))
    }

    /// Lends the unit of "over 20 and under 30 minutes" to its first half.
    fn borrow_next_unit(&mut self, figure: &mut Figure<'a>) {
        let position = self.tokens.position;
        self.tokens.accept(&[Meaning::And, Meaning::Or, Meaning::Join(Joint::And)]);
        if self.tokens.has_figure(0)
            && let Ok(next) = self.tokens.figure(None)
            && figure.faces(&next)
        {
            figure.borrow_unit(next.unit());
        }
        self.tokens.position = position;
    }

    /// Whether a named figure would mean something else with the next one's unit, as the first half of
    /// "duration over 1 and under 2 hours" would.
    pub(super) fn has_unit_that_may_be_shared(&mut self, terms: &[&Term], figure: Figure<'a>) -> bool {
        let vocabulary = self.tokens.vocabulary;
        let mut shared = figure;
        self.borrow_next_unit(&mut shared);
        let term = terms.iter().find(|term| figure.suits(term, vocabulary));
        term.is_some_and(|term| {
            shared.suits(term, vocabulary)
                && shared.comparison(term, vocabulary) != figure.comparison(term, vocabulary)
        })
    }

    /// The metric of a figure that names none.
    fn unspoken_term(
        &self,
        opening: Opening,
        figure: &Figure<'a>,
        has_verb: bool,
    ) -> Result<&'a Term, PhraseError> {
        let vocabulary = self.tokens.vocabulary;
        let is_telling = figure.unit().is_some() || figure.aspect.is_some();
        let implied = vocabulary
            .terms()
            .iter()
            .find(|term| is_telling && term.wording.implied && figure.suits(term, vocabulary));
        let asks_when = figure.aspect == Some(Aspect::Moment) && !has_verb;

        if let Some(last) = self.continued_term(opening, figure).filter(|_| !has_verb) {
            match implied.filter(|implied| implied.key != last.key) {
                None => return Ok(last),
                Some(_) if opening.is_alternative || self.goes_on_with_level(figure) => return Ok(last),
                Some(_) if opening.joint <= Joint::Storm => {}
                Some(_) if asks_when => return Ok(last),
                Some(implied) => {
                    let problem =
                        format!("could be about {} or {}. Name one before it.", last.name(), implied.name());
                    return Err(self.tokens.refuse(opening.start, problem));
                }
            }
        }
        let Some(implied) = implied else {
            let problem =
                "doesn't say of what. Add a name or a unit, as in \"peak over 4\" or \"over 40 minutes\".";
            return Err(self.tokens.refuse(opening.start, problem));
        };
        // "Lethal within 10 minutes" and "wind over 0.8 for 5 minutes" ask for what no metric tells.
        let follows_storm = opening.start > 0 && ends_in_storm(self.tokens.text(opening.start - 1));
        if opening.joint == Joint::Nothing && !follows_storm {
            return Err(self.tokens.ask_for_comma(opening.start, "can't be said of what is before it."));
        }
        // Nothing tells when a storm "hits", or for how long it "builds".
        let is_event = match figure.verb {
            Some(Verb::Moves(_)) => implied.level.is_none(),
            Some(Verb::Reaches | Verb::Goes) => asks_when,
            _ => false,
        };
        if is_event || (opening.joint == Joint::And && asks_when && !opening.is_alternative) {
            return Err(self
                .tokens
                .refuse(opening.start, "doesn't say what happens. Put \"ends\" or \"peak\" before it."));
        }
        let is_bare_m = self.tokens.text(self.tokens.position - 1).eq_ignore_ascii_case("m");
        if is_bare_m && implied.unit == "m" && figure.quantities()[1].number >= DOUBTFUL_METRES {
            return Err(self
                .tokens
                .refuse(opening.start, "could be minutes or metres. Write \"min\", or name the metric."));
        }
        Ok(implied)
    }

    /// The last condition's metric, if a figure can be the other side of its range.
    fn continued_term(&self, opening: Opening, figure: &Figure<'a>) -> Option<&'a Term> {
        let vocabulary = self.tokens.vocabulary;
        let Condition::Amount(key, first) = self.conditions.last()? else { return None };
        let term = vocabulary.term(key).filter(|term| figure.suits(term, vocabulary))?;
        let second = figure.comparison(term, vocabulary).ok()?;
        (opening.is_alternative || first.encloses_with(second) || self.goes_on_with_level(figure))
            .then_some(term)
    }

    /// Whether a figure's verb has the last level for its subject, as in "comfort drops below 50 but never hits 0".
    fn goes_on_with_level(&self, figure: &Figure<'a>) -> bool {
        figure.verb.is_some()
            && figure.aspect.is_none()
            && self.last_figure.is_some_and(|last| last.is_of_level)
    }
}
