//! A cursor on a promise's tokens, which knows the words that only promises have.

use super::language::SessionLanguage;
use super::words::{Thing, Word};
use crate::analysis::search::PhraseError;
use crate::analysis::search::figure::{Extent, Figure};
use crate::analysis::search::tokens::Tokens;

/// Room for the sentence of a promise that has all the conditions that it may.
const LONGEST_PHRASE: usize = 2000;

/// A phrase that is being read.
pub struct Reader<'a> {
    pub language: &'a SessionLanguage,
    pub tokens: Tokens<'a>,
    /// What the last clause was about and whether that was there, for a clause that leaves it out.
    pub last_thing: Option<(Thing, bool)>,
    /// Whether the last clause said no, which may or may not reach the next.
    pub was_denied: bool,
}

impl<'a> Reader<'a> {
    /// Refuses the first word that is unknown, or else the first that is of no use here.
    pub fn new(language: &'a SessionLanguage, phrase: &'a str) -> Result<Self, PhraseError> {
        let tokens = Tokens::of_at_most(LONGEST_PHRASE, language.vocabulary(), phrase)?;
        let reader = Self { language, tokens, last_thing: None, was_denied: false };
        let mut positions = (0..).take_while(|&ahead| reader.tokens.peek(ahead).is_some());
        let refusal = positions.find_map(|ahead| match reader.word(ahead) {
            Some(Word::Refused(problem)) => {
                Some(PhraseError::new(phrase, reader.tokens.at(ahead).span.clone(), problem))
            }
            _ => None,
        });
        refusal.map_or(Ok(reader), Err)
    }

    /// The word some way past the cursor, if it is one of a promise's own.
    pub fn word(&self, ahead: usize) -> Option<Word> {
        self.language.word(self.tokens.peek(ahead)?)
    }

    /// Moves past the next token if it is some word.
    pub fn take(&mut self, word: Word) -> bool {
        let found = self.word(0) == Some(word);
        self.tokens.advance(found.into());
        found
    }

    /// Whether any token since a position is written as one of some words.
    pub fn has_said(&self, since: usize, words: &[&str]) -> bool {
        let is_one =
            |position| words.iter().any(|word| self.tokens.text(position).eq_ignore_ascii_case(word));
        (since..self.tokens.position).any(is_one)
    }

    /// Gives a figure that has no comparison the one after its noun, as in "two storms or more".
    pub fn late_comparison(&mut self, figure: &mut Figure<'a>) {
        if matches!(figure.extent, Extent::Bare(_))
            && let Some((sense, _)) = self.tokens.suffix()
        {
            figure.assume(sense);
        }
    }

    /// Refuses what has been read since a position.
    pub fn refuse<T>(&self, since: usize, problem: &str) -> Result<T, PhraseError> {
        Err(self.tokens.refuse(since, problem))
    }

    /// Refuses the next token.
    pub fn refuse_next<T>(&self) -> Result<T, PhraseError> {
        self.refuse(self.tokens.position, &format!("has no place here. {}", self.tokens.what_there_is()))
    }
}
