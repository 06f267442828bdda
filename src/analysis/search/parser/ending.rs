//! Conditions on the stage in which a storm ends.

use super::{Opening, Parser};
use crate::analysis::search::words::{Joint, Meaning, Sense};
use crate::analysis::search::{Condition, PhraseError};

impl Parser<'_> {
    /// How far ahead a stage is named, past any "in".
    fn stage_after(&self, ahead: usize) -> Option<usize> {
        use Meaning::{At, Compare, In, Of};
        let is_link = matches!(self.tokens.peek(ahead), Some(In | At | Of | Compare(Sense::Exactly, _)));
        let ahead = ahead + usize::from(is_link);
        self.tokens.token(ahead)?.stage.map(|_| ahead)
    }

    pub(super) fn has_ending(&self) -> bool {
        match self.tokens.peek(0) {
            Some(Meaning::Ends) => self.stage_after(1).is_some(),
            Some(Meaning::In) => self.stage_after(0).is_some(),
            _ => false,
        }
    }

    pub(super) fn ending(&mut self, opening: Opening) -> Result<Condition, PhraseError> {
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

    pub(super) fn ends_in(&self, is_wanted: impl Fn(&String) -> bool) -> Condition {
        let keys = self.tokens.vocabulary.stages().iter().map(|stage| stage.key.clone());
        Condition::EndsIn(keys.filter(is_wanted).collect())
    }
}
