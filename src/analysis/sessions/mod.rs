//! Reading promises about sessions, such as "it rains in three races out of ten, never in the first five minutes".
//!
//! The tokens, numbers and units are the [search](super::search)'s. Each clause becomes a `claim` on one figure of
//! a session, and `phrase` gathers claims, shares and places into promises. As in a search, no word is skipped.

mod claim;
mod clause;
mod language;
mod phrase;
mod predicate;
mod reader;
mod share;
mod terms;
mod words;

pub use language::SessionLanguage;

use self::reader::Reader;
use super::search::pieces::pieces;
use super::search::{Comparison, Condition, PhraseError, Vocabulary, read_phrase};
use crate::plan::{KindPlan, Roster, State};
use crate::tuning::{Requirement, Settings, Target};

impl SessionLanguage {
    /// The promises that a phrase makes, of which there is at least one. Where it gives no share or no place, they
    /// have those of `usual`. They may name ready states that the tuning has yet to be given. What is said of an
    /// average becomes a target on that figure's mean.
    pub fn read(&self, phrase: &str, usual: &Target) -> Result<Vec<Target>, PhraseError> {
        Reader::new(self, phrase)?.promises(usual)
    }

    /// A sentence that [reads](Self::read) as a promise. Where a name would be taken for other words, it uses keys.
    pub fn phrase(&self, promise: &Target, tuning: &Settings) -> String {
        let sentence = promise.sentence(tuning);
        let reads_back = |text: &str| self.read(text, promise).is_ok_and(|read| read == [promise.clone()]);
        if reads_back(&sentence) {
            return sentence;
        }
        let by_key = |state: &State| State { name: format!("state {}", state.key), ..state.clone() };
        let roster = Roster::of(&[], &tuning.states.iter().map(by_key).collect::<Vec<_>>());
        let whose = match &*promise.place {
            "" if tuning.schedule.places.is_empty() => "sessions".to_owned(),
            "" => "sessions in no place".to_owned(),
            key => format!("sessions in place {key}"),
        };
        Some(promise.sentence_about(&whose, &roster)).filter(|text| reads_back(text)).unwrap_or(sentence)
    }

    /// Rows of the page as a promise holds them. Those offer only bounds that include their ends.
    pub fn requirements(&self, rows: &[Condition]) -> Vec<Requirement> {
        let requirement = |row: &Condition| {
            let comparison = match *row {
                Condition::Flag(_, true) => Comparison::AtLeast(1.0),
                Condition::Amount(_, Comparison::Over(starter)) => Comparison::AtLeast(starter),
                Condition::Amount(_, comparison) => comparison,
                _ => Comparison::AtMost(0.0),
            };
            claim::requirement(self.metric(row.metric()?)?, comparison)
        };
        rows.iter().filter_map(requirement).collect()
    }

    /// Reads the conditions of a promise about a kind's storms. If they are refused and speak of sessions, that is why.
    pub fn read_about_storms(&self, kind: KindPlan<'_>, phrase: &str) -> Result<Vec<Condition>, PhraseError> {
        read_phrase(kind, phrase).map_err(|error| {
            let (of_storms, pieces) = (Vocabulary::of(kind), pieces(phrase));
            let stray = |first: usize| {
                let rest = &pieces[first..];
                let (meaning, length) = self.vocabulary().first_meaning(rest)?;
                let is_known = of_storms.first_meaning(rest).is_some_and(|(_, known)| known >= length);
                (self.is_about_sessions(meaning) && !is_known)
                    .then(|| rest[0].span.start..rest[length - 1].span.end)
            };
            let problem = "is about whole sessions, and this promise is about single storms. \
                           Choose \"Session promise\" in its menu.";
            let whole = || self.read(phrase, &Target::default()).is_ok().then_some(0..phrase.len());
            let span = (0..pieces.len()).find_map(stray).or_else(whole);
            span.map_or(error, |span| PhraseError::new(phrase, span, problem))
        })
    }
}
