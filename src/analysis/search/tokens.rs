//! A phrase as a row of meanings, and a cursor that moves along it.

use std::ops::Range;

use super::pieces::{Piece, pieces};
use super::vocabulary::Entry;
use super::words::{Meaning, Sense};
use super::{PhraseError, Term, Vocabulary};
use crate::param::{nearest, parse_number, quoted};

/// The most characters in a phrase.
pub const LONGEST_PHRASE: usize = 500;

/// A word, or a run of words that belong together.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub meaning: Meaning,
    /// The metrics that it names.
    pub terms: Vec<&'a Term>,
    /// The place of the stage that it names.
    pub stage: Option<usize>,
    pub span: Range<usize>,
}

/// A phrase that is being read.
pub struct Tokens<'a> {
    pub vocabulary: &'a Vocabulary,
    pub phrase: &'a str,
    tokens: Vec<Token<'a>>,
    /// How many tokens have been read.
    pub position: usize,
}

impl<'a> Tokens<'a> {
    /// Looks up every word, and refuses the first that is unknown.
    pub fn new(vocabulary: &'a Vocabulary, phrase: &'a str) -> Result<Self, PhraseError> {
        Self::of_at_most(LONGEST_PHRASE, vocabulary, phrase)
    }

    /// The same for a phrase that may have so many characters.
    pub fn of_at_most(
        longest: usize,
        vocabulary: &'a Vocabulary,
        phrase: &'a str,
    ) -> Result<Self, PhraseError> {
        if phrase.chars().count() > longest {
            let problem = format!("is too long. A phrase may have at most {longest} characters.");
            return Err(PhraseError::new(phrase, 0..phrase.len(), problem));
        }
        let mut this = Self { vocabulary, phrase, tokens: Vec::new(), position: 0 };
        let pieces = pieces(phrase);
        let mut rest = &pieces[..];
        while !rest.is_empty() {
            let (token, length) = this.look_up(rest)?;
            this.push(token);
            rest = &rest[length..];
        }
        let says_something = |token: &Token<'_>| {
            token.stage.is_some() || !matches!(token.meaning, Meaning::Courtesy | Meaning::Article)
        };
        this.tokens.retain(says_something);
        Ok(this)
    }

    /// The token that some pieces begin with, and how many of them it takes.
    fn look_up(&self, pieces: &[Piece]) -> Result<(Token<'a>, usize), PhraseError> {
        // "Never ends" is a flag, but in "never ends before 10 min" the two words part.
        let goes_on = |entry: &&Entry| {
            let next = self.vocabulary.longest_entry(&pieces[entry.words.len()..]).map(|next| next.meaning);
            entry.words[0] == "never"
                && matches!(next, Some(Meaning::Compare(..) | Meaning::In | Meaning::At))
        };
        let whole = self.vocabulary.longest_entry(pieces).filter(|entry| !goes_on(entry));
        let longest = whole.or_else(|| self.vocabulary.longest_entry(&pieces[..1]));
        let Piece { text, span } = &pieces[0];
        if let Some(Entry { words, meaning, terms, stage }) = longest {
            let terms = terms.iter().map(|&index| &self.vocabulary.terms()[index]).collect();
            let span = span.start..pieces[words.len() - 1].span.end;
            return Ok((Token { meaning: *meaning, terms, stage: *stage, span }, words.len()));
        }
        if !text.ends_with(|last: char| last.is_ascii_digit()) {
            return Err(self.unknown(&pieces[0]));
        }
        let number = parse_number(text, &|_| true)
            .map_err(|error| PhraseError::new(self.phrase, span.clone(), format!("{error}.")))?;
        Ok((Token { meaning: Meaning::Number(number), terms: vec![], stage: None, span: span.clone() }, 1))
    }

    /// Adds a token, and settles the two words whose meaning hangs on a neighbour: "an hour" and "min 5".
    fn push(&mut self, mut token: Token<'a>) {
        if let Meaning::Unit(_) = token.meaning {
            let is_min = self.phrase[token.span.clone()].eq_ignore_ascii_case("min");
            match self.tokens.last_mut().map(|last| &mut last.meaning) {
                Some(article @ Meaning::Article) => *article = Meaning::Number(1.0),
                Some(Meaning::Number(_) | Meaning::Suffix(_) | Meaning::AndAHalf | Meaning::Compare(..)) => {}
                _ if is_min => token.meaning = Meaning::Compare(Sense::AtLeast, None),
                _ => {}
            }
        }
        self.tokens.push(token);
    }

    fn unknown(&self, Piece { text, span }: &Piece) -> PhraseError {
        // Any short word is a letter away from some other, and a slip seldom hits the first letter.
        let is_likely = |word: &String| word.len() > 3 && word.chars().next() == text.chars().next();
        let single_words = self.vocabulary.entries.iter().filter_map(|entry| match &entry.words[..] {
            [word] if is_likely(word) && entry.meaning != Meaning::Courtesy => Some(word.as_str()),
            _ => None,
        });
        let refusal =
            |advice| PhraseError::new(self.phrase, span.clone(), format!("isn't understood. {advice}"));
        // Two slips in a short word make another word: "fall" is no misspelling of "false".
        let is_slip =
            |word: &&str| text.len() > 5 || (text.len() > 3 && strsim::osa_distance(text, word) == 1);
        match nearest(text, &single_words.collect::<Vec<_>>()).filter(is_slip) {
            Some(word) => {
                refusal(format!("Did you mean {}?", quoted(word))).offering(self.phrase, span.clone(), word)
            }
            None => refusal(self.what_there_is()),
        }
    }

    /// A sentence on all that can be asked for.
    pub fn what_there_is(&self) -> String {
        if let Some(advice) = &self.vocabulary.advice {
            return advice.clone();
        }
        let names: Vec<String> = self.vocabulary.terms().iter().map(Term::name).collect();
        format!(
            "Try something like \"over 40 minutes, no lightning\". A search knows: {}, ends in a stage.",
            names.join(", ")
        )
    }

    /// The token some way past the cursor.
    pub fn token(&self, ahead: usize) -> Option<&Token<'a>> {
        self.tokens.get(self.position + ahead)
    }

    /// Its meaning.
    pub fn peek(&self, ahead: usize) -> Option<Meaning> {
        self.token(ahead).map(|token| token.meaning)
    }

    pub fn advance(&mut self, count: usize) {
        self.position += count;
    }

    /// Moves past the next token if it has one of some meanings.
    pub fn accept(&mut self, meanings: &[Meaning]) -> bool {
        let found = self.peek(0).is_some_and(|meaning| meanings.contains(&meaning));
        self.advance(found.into());
        found
    }

    /// The text of the token at a position.
    pub fn text(&self, position: usize) -> &'a str {
        &self.phrase[self.tokens[position].span.clone()]
    }

    /// The token at a position.
    pub fn at(&self, position: usize) -> &Token<'a> {
        &self.tokens[position]
    }

    /// Whether the name at a position could as well be two names side by side, as "surge peak" could.
    pub fn is_two_names(&self, position: usize) -> bool {
        let is_label = |term: &&Term| term.label.eq_ignore_ascii_case(self.text(position));
        let is_name = |word: &Piece| {
            let mut entries = self.vocabulary.entries.iter();
            entries.any(|entry| entry.meaning == Meaning::Name && entry.words == [word.text.as_str()])
        };
        let words = pieces(self.text(position));
        words.len() == 2 && words.iter().all(is_name) && !self.tokens[position].terms.iter().any(is_label)
    }

    /// Refuses what has been read since a position or, if that is nothing, the token there.
    pub fn refuse(&self, since: usize, problem: impl Into<String>) -> PhraseError {
        let last = self.tokens.len() - 1;
        let first = since.min(last);
        let end = self.position.saturating_sub(1).max(since).min(last);
        PhraseError::new(self.phrase, self.tokens[first].span.start..self.tokens[end].span.end, problem)
    }

    /// Refuses what has been read since a position, and offers the phrase with a comma there.
    pub fn ask_for_comma(&self, since: usize, problem: &str) -> PhraseError {
        let end_of_last = self.tokens[since - 1].span.end;
        let problem = format!("{problem} If it is a condition of its own, put a comma before it.");
        self.refuse(since, problem).offering(self.phrase, end_of_last..end_of_last, ",")
    }
}
