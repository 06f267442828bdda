//! From a phrase to its conditions.
//!
//! ```text
//! phrase    = condition, { joint, condition | "or", condition }
//! joint     = { "," | "and" | "with" | "storm" | kind }
//! condition = { "not" }, ( ending | [ verb ], name, [ figure ] | figure, [ [ "of" ], name ] )
//! ending    = [ "ends" ], "in", stage, { "or", stage }
//! ```
//!
//! A joint may be left out where nothing else could be meant, as in "peak over 4 surge under 1".

mod ending;
mod negation;
mod unnamed;

use super::figure::{Figure, unsuited};
use super::tokens::{Token, Tokens};
use super::words::{Joint, Meaning, Negation, Sense, Verb};
use super::{Comparison, Condition, PhraseError, Term, Vocabulary};

const ONE_KIND: &str = "is a kind of storm, and a phrase can be about only one. Name the one that you want.";

impl Vocabulary {
    /// The conditions that a phrase asks for, of which there is at least one.
    pub fn parse(&self, phrase: &str) -> Result<Vec<Condition>, PhraseError> {
        let tokens = Tokens::new(self, phrase)?;
        let mut parser = Parser { tokens, conditions: Vec::new(), kind: None, last: None, last_figure: None };
        parser.phrase()?;
        if let Some(kind) = parser.kind {
            parser.conditions.insert(0, Condition::Kind(self.kinds()[kind].key.clone()));
        }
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
    /// The place of the kind that has been named.
    kind: Option<usize>,
    last: Option<Last>,
    /// The figure of the last condition on an amount, unless it had none, as "no surge" doesn't.
    last_figure: Option<Figure<'a>>,
}

/// How the last condition was written.
#[derive(Clone, Copy)]
struct Last {
    negated: bool,
    /// Its negation, if that is one that could go on over the next condition.
    open_negation: Option<Negation>,
    /// Whether it was a flag that can own what follows, as in "lightning peaks before 10 min".
    is_open_noun: bool,
}

/// How a condition begins.
#[derive(Clone, Copy)]
struct Opening {
    start: usize,
    joint: Joint,
    negated: bool,
    /// The last word that said no.
    negation: Option<Negation>,
    /// The verb before a name, as in "keeps comfort above 50", or the one that "never" implies.
    verb: Option<Verb>,
    /// Whether it follows "or".
    is_alternative: bool,
}

impl<'a> Parser<'a> {
    fn phrase(&mut self) -> Result<(), PhraseError> {
        loop {
            let joint = self.joint()?;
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
    fn joint(&mut self) -> Result<Joint, PhraseError> {
        let mut loosest = if self.last.is_none() { Joint::Comma } else { Joint::Nothing };
        loop {
            match self.tokens.peek(0) {
                Some(Meaning::Join(joint)) => loosest = loosest.min(joint),
                Some(Meaning::And) => loosest = loosest.min(Joint::And),
                Some(Meaning::Kind(kind)) => {
                    if *self.kind.get_or_insert(kind) != kind {
                        return Err(self.tokens.refuse(self.tokens.position, ONE_KIND));
                    }
                    loosest = loosest.min(Joint::Storm);
                }
                _ => return Ok(loosest),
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
        let mut opening =
            Opening { start, joint, negated: false, negation: None, verb: None, is_alternative };
        self.negations(&mut opening);
        self.verbs_before_name(&mut opening);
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
        self.check_reach_of_last_negation(opening)?;
        let open_negation = self.open_negation(opening, &condition);
        self.last = Some(Last { negated: opening.negated, open_negation, is_open_noun });
        Ok(condition)
    }

    /// Reads the verb of "reaches a peak of 4" or "stays safe". In "always has" it only means every storm.
    fn verbs_before_name(&mut self, opening: &mut Opening) {
        while let Some(Meaning::Verb(verb)) = self.tokens.peek(0) {
            match self.tokens.peek(1) {
                Some(Meaning::Name | Meaning::Opposite | Meaning::Verb(_)) => opening.verb = Some(verb),
                Some(Meaning::Join(Joint::And)) if verb == Verb::Stays => self.tokens.advance(1),
                _ => return,
            }
            self.tokens.advance(1);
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
            (Meaning::Kind(_), ..) => ONE_KIND.to_owned(),
            (Meaning::Verb(_), ..) => {
                "needs a metric and a figure, as in \"comfort drops below 20\".".to_owned()
            }
            (Meaning::Hint, Some(term), _) => needs_figure(term),
            (Meaning::Lasts, ..) => "needs a figure, as in \"over 40 minutes long\".".to_owned(),
            (Meaning::Unit(_), ..) => "needs a number before it.".to_owned(),
            _ => format!("has no place here. {}", self.tokens.what_there_is()),
        };
        self.tokens.refuse(self.tokens.position, problem)
    }

    /// A condition that begins with its metric's name.
    fn named(&mut self, opening: Opening, name: &Token<'a>) -> Result<Condition, PhraseError> {
        let written = self.tokens.text(self.tokens.position);
        let is_two_names = self.tokens.is_two_names(self.tokens.position);
        self.tokens.advance(1);
        let flag = name.terms.iter().find(|term| term.is_flag);
        let amount = name.terms.iter().find(|term| !term.is_flag);
        let answer = flag.and_then(|_| self.answer());

        // As in "drops comfort to 20".
        let is_moved = matches!(opening.verb, Some(Verb::Moves(_) | Verb::Goes));
        let link = usize::from(is_moved && self.tokens.peek(0) == Some(Meaning::To));
        if amount.is_some() && answer.is_none() && self.tokens.has_figure(link) {
            let mut figure = self.figure_after_name(opening, name, written)?;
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
        self.last_figure = None;
        match (flag, amount.and_then(|amount| Some((amount, amount.absence()?)))) {
            (Some(flag), _) if !matches!(opening.verb, Some(Verb::Moves(_))) => {
                Ok(Condition::Flag(flag.key.clone(), !is_absent))
            }
            (None, Some((amount, absence))) if is_absent => {
                Ok(Condition::Amount(amount.key.clone(), absence))
            }
            _ => Err(self.tokens.refuse(opening.start, needs_figure(amount.unwrap_or(&name.terms[0])))),
        }
    }

    fn figure_after_name(
        &mut self,
        opening: Opening,
        name: &Token<'a>,
        written: &str,
    ) -> Result<Figure<'a>, PhraseError> {
        // With "no wind over 0.8" the wind is never over that.
        let is_never = opening.negation.is_some_and(|negation| negation != Negation::Not);
        let mut figure = self.tokens.figure(opening.verb.or(is_never.then_some(Verb::Ever)))?;
        figure.is_of_level = name.terms.iter().any(|term| term.is_named_as_level(written));
        // "Max surge 1 m" sets a ceiling, though "max surge over 1 m" only names the metric.
        match written.to_ascii_lowercase().split(' ').next().filter(|_| figure.verb.is_none()) {
            Some("max" | "maximum") => figure.assume(Sense::AtMost),
            Some("min" | "minimum") => figure.assume(Sense::AtLeast),
            _ => {}
        }
        Ok(figure)
    }

    /// Reads the end of "lethal: no" or "lightning = true".
    fn answer(&mut self) -> Option<bool> {
        let link = usize::from(matches!(
            self.tokens.peek(0),
            Some(Meaning::Of | Meaning::Compare(Sense::Exactly, _))
        ));
        let answer = match (self.tokens.peek(link)?, self.tokens.peek(link + 1)) {
            (Meaning::Yes, _) => true,
            (Meaning::Not(_), None | Some(Meaning::And | Meaning::Join(Joint::Comma))) => false,
            _ => return None,
        };
        self.tokens.advance(link + 1);
        Some(answer)
    }

    /// The condition that a figure sets on the first of some metrics that it suits.
    fn amount(
        &mut self,
        start: usize,
        terms: &[&Term],
        figure: Figure<'a>,
    ) -> Result<Condition, PhraseError> {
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
            ([term, ..], _) => match figure.condition(term, vocabulary) {
                Ok(condition) => {
                    self.last_figure = Some(figure);
                    return Ok(condition);
                }
                Err(problem) => problem,
            },
        };
        Err(self.tokens.refuse(start, problem))
    }
}

fn needs_figure(term: &Term) -> String {
    format!("needs a figure, as in {}.", term.example())
}
