//! Phrases that name a kind of storm, such as "hurricane over 40 minutes".

use super::pieces::pieces;
use super::tokens::LONGEST_PHRASE;
use super::words::Meaning;
use super::{Condition, PhraseError, Vocabulary};
use crate::plan::KindPlan;
use crate::storm::Metric;

/// Reads a phrase about a kind's storms or, if it names another kind, in that one's words: each kind has its
/// own stages, and moves the channels its own way.
pub fn read_phrase(usual: KindPlan<'_>, phrase: &str) -> Result<Vec<Condition>, PhraseError> {
    let vocabulary = Vocabulary::of(usual);
    let read = vocabulary.parse(phrase);
    let named = match &read {
        Ok(conditions) => kind_asked(usual, conditions),
        Err(_) => vocabulary.first_kind_in(phrase).map_or(usual, |index| usual.plan.kind_at(index)),
    };
    let read = if named.index == usual.index { read } else { Vocabulary::of(named).parse(phrase) };
    read.map_err(|error| about_what_is_off(named, phrase).unwrap_or(error))
}

/// The refusal of a phrase that would be understood if nothing were switched off.
fn about_what_is_off(kind: KindPlan<'_>, phrase: &str) -> Option<PhraseError> {
    let hidden: Vec<Metric> = Metric::built_in().filter(|metric| !metric.is_shown(kind.plan)).collect();
    let conditions =
        (!hidden.is_empty()).then(|| Vocabulary::keeping(kind, &hidden).parse(phrase).ok())??;
    let is_asked = |metric: &&Metric| conditions.iter().any(|asked| asked.metric() == Some(&metric.key()));
    let metric = hidden.iter().find(is_asked)?;
    let reason = metric.needs().find_map(|channel| kind.plan.why_hidden(channel))?;
    let problem = format!("can't be asked about, because {reason}.");
    Some(PhraseError { word: metric.caption(&kind.plan.roster).label, problem, correction: None })
}

/// The kind that some conditions name or, if they name none that its plan has, the usual one.
pub fn kind_asked<'a>(usual: KindPlan<'a>, conditions: &[Condition]) -> KindPlan<'a> {
    conditions.iter().find_map(|condition| usual.plan.kind(condition.kind()?)).unwrap_or(usual)
}

impl Vocabulary {
    /// The place of the first kind that a phrase names, whatever its other words are.
    fn first_kind_in(&self, phrase: &str) -> Option<usize> {
        let pieces = pieces(phrase);
        let mut rest = &pieces[..pieces.len().min(LONGEST_PHRASE)];
        while !rest.is_empty() {
            let entry = self.longest_entry(rest);
            if let Some(Meaning::Kind(index)) = entry.map(|entry| entry.meaning) {
                return Some(index);
            }
            rest = &rest[entry.map_or(1, |entry| entry.words.len())..];
        }
        None
    }
}
