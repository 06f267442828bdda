//! Words that say no, and how far they reach.

use super::{Opening, Parser};
use crate::analysis::search::words::{Joint, Meaning, Negation, Verb};
use crate::analysis::search::{Condition, PhraseError};

impl Parser<'_> {
    /// Reads "not", "doesn't have", "zero" before a name and the like.
    pub(super) fn negations(&mut self, opening: &mut Opening) {
        loop {
            let negation = match (self.tokens.peek(0), self.tokens.peek(1)) {
                (Some(Meaning::Not(negation)), _) => negation,
                (Some(Meaning::Number(0.0)), Some(Meaning::Name)) => Negation::No,
                _ => return,
            };
            self.tokens.advance(1);
            opening.negated ^= true;
            opening.negation = Some(negation);
            opening.verb = (negation == Negation::Never).then_some(Verb::Ever);
            while self.tokens.accept(&[Meaning::Join(Joint::Storm), Meaning::Join(Joint::And)]) {}
        }
    }

    /// The negation of a condition that has just been read, unless it is bound to one word, as in "non-lethal"
    /// and "no longer than 40 minutes".
    pub(super) fn open_negation(&self, opening: Opening, condition: &Condition) -> Option<Negation> {
        let is_never = self.last_figure.is_some_and(|figure| figure.negated && figure.verb.is_some());
        let negation = opening.negation.filter(|_| opening.negated);
        match condition {
            Condition::Amount(..) if is_never => Some(negation.unwrap_or(Negation::Never)),
            Condition::Flag(..) if !self.tokens.text(opening.start).eq_ignore_ascii_case("non") => negation,
            _ => None,
        }
    }

    /// "Never lethal without warning" rules out a combination. Read as two conditions, it would ask for safe storms
    /// that give no warning.
    pub(super) fn check_reach_of_last_negation(&self, opening: Opening) -> Result<(), PhraseError> {
        let Some(negation) = self.last.and_then(|last| last.open_negation) else { return Ok(()) };
        let link = self.tokens.text(opening.start - 1).to_ascii_lowercase();
        let is_apart = opening.joint == Joint::Comma || ["and", "but", "yet", "&", "&&"].contains(&&*link);
        let is_without = opening.negation == Some(Negation::Without);
        let may_reach = match negation {
            Negation::Never => is_without || opening.joint != Joint::Nothing,
            Negation::No => is_without || opening.joint == Joint::Storm,
            Negation::Not => is_without,
            Negation::Without => false,
        };
        if is_apart || opening.is_alternative || !may_reach {
            return Ok(());
        }
        let problem = "may fall under the negation before it, and a phrase can't rule out a combination. \
                       Describe what mustn't happen, and see how few storms fit.";
        Err(self.tokens.ask_for_comma(opening.start, problem))
    }
}
