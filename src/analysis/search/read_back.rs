//! Conditions put back into words.

use super::{Condition, Term, Vocabulary};

impl Vocabulary {
    /// A phrase that reads back as these conditions.
    pub fn phrase(&self, conditions: &[Condition]) -> String {
        conditions.iter().map(|condition| self.words_for(condition)).collect::<Vec<_>>().join(", ")
    }

    fn words_for(&self, condition: &Condition) -> String {
        let name = |key: &str| self.term(key).map_or_else(|| key.to_owned(), Term::name);
        match condition {
            Condition::Amount(key, comparison) => {
                let number = |value: f64| self.term(key).map_or(value, |term| term.shown(value));
                let figures = match comparison.figures() {
                    (only, None) => number(only).to_string(),
                    (low, Some(high)) => format!("{} to {}", number(low), number(high)),
                };
                let unit = self.term(key).map(Term::unit_suffix).unwrap_or_default();
                format!("{} {} {figures}{unit}", name(key), comparison.name())
            }
            Condition::Flag(key, true) => name(key),
            Condition::Flag(key, false) => match name(key).strip_prefix("with ") {
                Some(thing) => format!("without {thing}"),
                None => format!("not {}", name(key)),
            },
            Condition::EndsIn(keys) => {
                let stage = |key: &String| self.stages().iter().find(|stage| stage.key == *key);
                let names = keys.iter().map(|key| stage(key).map_or(key, |stage| &stage.name).as_str());
                format!("ends in {}", names.collect::<Vec<_>>().join(" or "))
            }
            Condition::Kind(key) => {
                let kind = self.kinds().iter().find(|kind| kind.key == *key);
                kind.map_or_else(|| format!("kind {key}"), |kind| kind.words.clone())
            }
        }
    }
}
