//! From a phrase to its conditions.
//!
//! ```text
//! phrase    = condition, { joint, condition | "or", condition }
//! condition = { "not" }, ( ending | name, [ figure ] | figure, [ [ "of" ], name ] )
//! ending    = [ "ends" ], "in", stage, { "or", stage }
//! ```
//!
//! A joint may be left out where nothing else could be meant, as in "peak over 4 surge under 1".

use super::figure::{Figure, unsuited};
use super::tokens::{Token, Tokens};
use super::words::{Joint, Meaning, Sense};
use super::{Comparison, Condition, PhraseError, Term, Vocabulary};
use crate::storm::Aspect;

/// No one writes "40 m" of a storm's surge, but many write it of its minutes.
const DOUBTFUL_METRES: f64 = 10.0;

impl Vocabulary {
    /// The conditions that a phrase asks for, of which there is at least one.
    pub fn parse(&self, phrase: &str) -> Result<Vec<Condition>, PhraseError> {
        let mut parser = Parser { tokens: Tokens::new(self, phrase)?, conditions: Vec::new(), last: None };
        parser.phrase()?;
        if parser.conditions.is_empty() {
            let problem = format!("says nothing of the storm. {}", parser.tokens.what_there_is());
            return Err(PhraseError::new(phrase, 0..phrase.len(), problem));
        }
        Ok(parser.conditions)
    }

    /// One value of a metric, such as "45" or "1 h 10 min". A bare number is in the unit that people read.
    pub fn parse_value(&self, term: &Term, text: &str) -> Result<f64, PhraseError> {
        let refusal = |problem| PhraseError::new(text, 0..text.len(), problem);
        let not_a_number = || refusal("isn't a number.".to_owned());
        let mut tokens = Tokens::new(self, text).map_err(|_| not_a_number())?;
        tokens.peek(0).ok_or_else(not_a_number)?;
        match tokens.quantity(0, true) {
            Ok((mut quantity, None)) if tokens.peek(0).is_none() => {
                quantity.unit = quantity.unit.or(self.unit(&term.unit));
                quantity.value(term, self).map_err(refusal)
            }
            _ => Err(not_a_number()),
        }
    }
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    conditions: Vec<Condition>,
    last: Option<Last>,
}

/// How the last condition was written.
#[derive(Clone, Copy)]
struct Last {
    negated: bool,
    /// Whether it was a flag that can own what follows, as in "lightning peaks before 10 min".
    is_open_noun: bool,
}

/// How a condition begins.
#[derive(Clone, Copy)]
struct Opening {
    start: usize,
    joint: Joint,
    negated: bool,
    /// Whether it follows "or".
    is_alternative: bool,
}

impl<'a> Parser<'a> {
    fn phrase(&mut self) -> Result<(), PhraseError> {
        loop {
            let joint = self.joint();
            match self.tokens.peek(0) {
                None => return Ok(()),
                Some(Meaning::Or) => self.alternative()?,
                Some(_) => {
                    let condition = self.condition(joint, false)?;
                    self.conditions.push(condition);
                }
            }
        }
    }

    /// Reads all that stands between two conditions, and gives the loosest tie.
    fn joint(&mut self) -> Joint {
        let mut loosest = if self.last.is_none() { Joint::Comma } else { Joint::Nothing };
        loop {
            match self.tokens.peek(0) {
                Some(Meaning::Join(joint)) => loosest = loosest.min(joint),
                Some(Meaning::And) => loosest = loosest.min(Joint::And),
                _ => return loosest,
            }
            self.tokens.advance(1);
        }
    }

    /// Reads "or" and a condition, where that and the last one come to a single condition.
    fn alternative(&mut self) -> Result<(), PhraseError> {
        let refusal = self.tokens.refuse(
            self.tokens.position,
            "can join only stages, or the two sides of a range, as in \"under 10 or over 50 minutes\". \
             Search for each in turn, or write \"and\" if all must hold.",
        );
        self.tokens.advance(1);
        // "Not this or that" can mean either of two things.
        if self.last.is_none_or(|last| last.negated) || self.tokens.peek(0).is_none() {
            return Err(refusal);
        }
        let second = self.condition(Joint::And, true).map_err(|_| refusal.clone())?;
        let joined = match (self.conditions.pop(), second) {
            (Some(Condition::EndsIn(first)), Condition::EndsIn(second)) => {
                self.ends_in(|key| first.contains(key) || second.contains(key))
            }
            (Some(Condition::Amount(key, first)), Condition::Amount(other, second)) if key == other => {
                match (first, second) {
                    (Comparison::Under(low), Comparison::Over(high))
                    | (Comparison::Over(high), Comparison::Under(low))
                        if low <= high =>
                    {
                        Condition::Amount(key, Comparison::Outside(low, high))
                    }
                    _ => return Err(refusal),
                }
            }
            _ => return Err(refusal),
        };
        self.conditions.push(joined);
        Ok(())
    }

    fn condition(&mut self, joint: Joint, is_alternative: bool) -> Result<Condition, PhraseError> {
        let start = self.tokens.position;
        let opening = Opening { start, joint, negated: self.negations(), is_alternative };
        let mut is_open_noun = false;
        let condition = match self.tokens.token(0).cloned() {
            None => {
                return Err(self.tokens.refuse(start, "needs something after it, as in \"no lightning\"."));
            }
            _ if self.has_ending() => self.ending(opening)?,
            Some(name) if matches!(name.meaning, Meaning::Name | Meaning::Opposite) => {
                let condition = self.named(opening, &name)?;
                is_open_noun = matches!(condition, Condition::Flag(_, true)) && name.terms.len() > 1;
                condition
            }
            Some(token) if token.meaning == Meaning::Ends || self.tokens.has_figure(0) => {
                self.unnamed(opening)?
            }
            Some(token) => return Err(self.misplaced(&token)),
        };
        self.last = Some(Last { negated: opening.negated, is_open_noun });
        Ok(condition)
    }

    /// Reads "not", "doesn't have", "zero" before a name and the like, and says whether they come to a no.
    fn negations(&mut self) -> bool {
        let mut negated = false;
        loop {
            let is_zero_of = self.tokens.peek(0) == Some(Meaning::Number(0.0))
                && self.tokens.peek(1) == Some(Meaning::Name);
            if !is_zero_of && self.tokens.peek(0) != Some(Meaning::Not) {
                return negated;
            }
            self.tokens.advance(1);
            negated ^= true;
            while self.tokens.accept(&[Meaning::Join(Joint::Storm), Meaning::Join(Joint::And)]) {}
        }
    }

    fn misplaced(&self, token: &Token<'_>) -> PhraseError {
        let problem = match (token.meaning, token.terms.first(), token.stage) {
            (_, _, Some(stage)) => {
                let ending = format!("ends in {}", self.tokens.vocabulary.stages()[stage].name);
                let refusal =
                    self.tokens.refuse(self.tokens.position, format!("is a stage. Try \"{ending}\"."));
                return refusal.offering(self.tokens.phrase, token.span.clone(), &ending);
            }
            (Meaning::Hint, Some(term), _) => needs_figure(term),
            (Meaning::Lasts, ..) => "needs a figure, as in \"over 40 minutes long\".".to_owned(),
            (Meaning::Unit(_), ..) => "needs a number before it.".to_owned(),
            _ => format!("has no place here. {}", self.tokens.what_there_is()),
        };
        self.tokens.refuse(self.tokens.position, problem)
    }

    /// How far ahead a stage is named, past any "in".
    fn stage_after(&self, ahead: usize) -> Option<usize> {
        use Meaning::{At, Compare, In, Of};
        let is_link = matches!(self.tokens.peek(ahead), Some(In | At | Of | Compare(Sense::Exactly, _)));
        let ahead = ahead + usize::from(is_link);
        self.tokens.token(ahead)?.stage.map(|_| ahead)
    }

    fn has_ending(&self) -> bool {
        match self.tokens.peek(0) {
            Some(Meaning::Ends) => self.stage_after(1).is_some(),
            Some(Meaning::In) => self.stage_after(0).is_some(),
            _ => false,
        }
    }

    fn ending(&mut self, opening: Opening) -> Result<Condition, PhraseError> {
        let has_verb = self.tokens.accept(&[Meaning::Ends]);
        let mut named = Vec::new();
        let mut next = self.stage_after(0);
        while let Some(ahead) = next {
            named.extend(self.tokens.token(ahead).and_then(|token| token.stage));
            self.tokens.advance(ahead + 1);
            let is_listed = |ahead: &usize| match self.tokens.peek(0) {
                Some(Meaning::Or) => true,
                // A comma goes on with the list only if an "or" can still come.
                Some(Meaning::Join(Joint::Comma)) => {
                    matches!(self.tokens.peek(ahead + 1), Some(Meaning::Or | Meaning::Join(Joint::Comma)))
                }
                _ => false,
            };
            next = self.stage_after(1).filter(is_listed);
        }
        let follows_noun = self.last.is_some_and(|last| last.is_open_noun);
        if opening.joint == Joint::Nothing && (follows_noun || !has_verb) {
            return Err(self.tokens.ask_for_comma(opening.start, "can only be said of the storm's end."));
        }
        let stages = self.tokens.vocabulary.stages();
        match self.ends_in(|key| named.iter().any(|&stage| stages[stage].key == *key) != opening.negated) {
            Condition::EndsIn(keys) if keys.is_empty() => {
                Err(self.tokens.refuse(opening.start, "leaves no stage to end in. Take one off the list."))
            }
            condition => Ok(condition),
        }
    }

    fn ends_in(&self, is_wanted: impl Fn(&String) -> bool) -> Condition {
        let keys = self.tokens.vocabulary.stages().iter().map(|stage| stage.key.clone());
        Condition::EndsIn(keys.filter(is_wanted).collect())
    }

    /// A condition that begins with its metric's name.
    fn named(&mut self, opening: Opening, name: &Token<'a>) -> Result<Condition, PhraseError> {
        let written = self.tokens.text(self.tokens.position).to_ascii_lowercase();
        let is_two_names = self.tokens.is_two_names(self.tokens.position);
        self.tokens.advance(1);
        let flag = name.terms.iter().find(|term| term.is_flag);
        let amount = name.terms.iter().find(|term| !term.is_flag);
        let answer = flag.and_then(|_| self.answer());

        if amount.is_some() && answer.is_none() && self.tokens.has_figure(0) {
            // "Max surge 1 m" sets a ceiling, though "max surge over 1 m" only names the metric.
            let usual = match written.split(' ').next() {
                Some("max" | "maximum") => Sense::AtMost,
                Some("min" | "minimum") => Sense::AtLeast,
                _ => Sense::About,
            };
            let mut figure = self.tokens.figure(usual)?;
            if opening.negated && (flag.is_some() || is_two_names) {
                let problem =
                    "could be one condition or two. Put a comma after the name, or \"not\" after it.";
                return Err(self.tokens.refuse(opening.start, problem));
            }
            if opening.joint == Joint::Nothing && self.last.is_some_and(|last| last.is_open_noun) {
                return Err(self.tokens.ask_for_comma(opening.start, "can't be said of what is before it."));
            }
            figure.negated ^= opening.negated;
            if self.has_unit_that_may_be_shared(&name.terms, figure) {
                return Err(self.tokens.refuse(
                    opening.start,
                    "may or may not share the unit that follows. Give it its own, or put a comma after it.",
                ));
            }
            return self.amount(opening.start, &name.terms, figure);
        }

        let is_free = self.tokens.accept(&[Meaning::Free]);
        let is_absent =
            opening.negated ^ is_free ^ (name.meaning == Meaning::Opposite) ^ (answer == Some(false));
        match (flag, amount) {
            (Some(flag), _) => Ok(Condition::Flag(flag.key.clone(), !is_absent)),
            (None, Some(amount)) if is_absent => {
                Ok(Condition::Amount(amount.key.clone(), Comparison::Exactly(0.0)))
            }
            _ => Err(self.tokens.refuse(opening.start, needs_figure(name.terms[0]))),
        }
    }

    /// Reads the end of "lethal: no" or "lightning = true".
    fn answer(&mut self) -> Option<bool> {
        let link = usize::from(matches!(
            self.tokens.peek(0),
            Some(Meaning::Of | Meaning::Compare(Sense::Exactly, _))
        ));
        let answer = match (self.tokens.peek(link)?, self.tokens.peek(link + 1)) {
            (Meaning::Yes, _) => true,
            (Meaning::Not, None | Some(Meaning::And | Meaning::Join(Joint::Comma))) => false,
            _ => return None,
        };
        self.tokens.advance(link + 1);
        Some(answer)
    }

    /// A condition that begins with its figure. Its metric follows, is the last one, or goes without saying.
    fn unnamed(&mut self, opening: Opening) -> Result<Condition, PhraseError> {
        let has_verb = self.tokens.peek(0) == Some(Meaning::Ends);
        self.tokens.advance(has_verb.into());
        if !self.tokens.has_figure(0) {
            let problem = "needs a stage or a time, as in \"ends in front\" or \"ends before 10 min\".";
            return Err(self.tokens.refuse(opening.start, problem));
        }
        let mut figure = self.tokens.figure(Sense::About)?;
        figure.negated ^= opening.negated;
        if has_verb {
            figure.aspect = figure.aspect.or(Some(Aspect::Moment));
        } else if let Some(terms) = self.name_after(opening.start, &figure)? {
            return self.amount(opening.start, &terms, figure);
        }
        if self.continued_term(opening, &figure).is_none() {
            self.borrow_next_unit(&mut figure);
        }
        let term = self.unspoken_term(opening, &figure, has_verb)?;
        self.amount(opening.start, &[term], figure)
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
        let begins_another = self.tokens.has_figure(1) || self.tokens.peek(1) == Some(Meaning::Free);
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
            && let Ok(next) = self.tokens.figure(Sense::About)
            && figure.faces(&next)
        {
            figure.borrow_unit(next.unit());
        }
        self.tokens.position = position;
    }

    /// Whether a named figure would mean something else with the next one's unit, as the first half of
    /// "duration over 1 and under 2 hours" would.
    fn has_unit_that_may_be_shared(&mut self, terms: &[&Term], figure: Figure<'a>) -> bool {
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
                Some(_) if opening.is_alternative => return Ok(last),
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
        if opening.joint == Joint::And && asks_when && !opening.is_alternative {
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
        (opening.is_alternative || first.encloses_with(second)).then_some(term)
    }

    /// The condition that a figure sets on the first of some metrics that it suits.
    fn amount(&self, start: usize, terms: &[&Term], figure: Figure<'a>) -> Result<Condition, PhraseError> {
        let vocabulary = self.tokens.vocabulary;
        let suited: Vec<&Term> =
            terms.iter().copied().filter(|term| figure.suits(term, vocabulary)).collect();
        let problem = match (&suited[..], terms.iter().find(|term| !term.is_flag)) {
            ([], Some(amount)) => unsuited(amount),
            ([], None) => "gives a figure for what is only yes or no. Put a comma in its place.".to_owned(),
            ([first, second, ..], _) if figure.follows_at => {
                format!(
                    "could be {} or {}. Add a unit, or write \"of\" for \"at\".",
                    first.name(),
                    second.name()
                )
            }
            ([term, ..], _) => match figure.comparison(term, vocabulary) {
                Ok(comparison) => return Ok(Condition::Amount(term.key.clone(), comparison)),
                Err(problem) => problem,
            },
        };
        Err(self.tokens.refuse(start, problem))
    }
}

fn needs_figure(term: &Term) -> String {
    format!("needs a figure, as in {}.", term.example())
}

/// Whether a word such as "thunderstorm" names the storm itself.
fn ends_in_storm(word: &str) -> bool {
    word.to_ascii_lowercase().trim_end_matches('s').ends_with("storm")
}
