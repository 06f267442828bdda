//! All that a phrase can speak of: the metrics and stages that it is given, and the grammar's own words.

use super::own_terms::own_terms;
use super::pieces::pieces;
use super::words::{Joint, Meaning, SMALL_NUMBERS, TENS, WORDS, entries};
use super::{Comparison, Condition};
use crate::notation::{UNITS, tidy};
use crate::plan::{KindPlan, StageRow};
use crate::storm::{Metric, Wording};

/// A metric, as a search needs to know it.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// Its key in files.
    pub key: String,
    /// Its name on the page.
    pub label: String,
    /// The unit that people read it in, which may be empty.
    pub unit: String,
    /// Whether its values are kept from 0 to 1, and read as percentages.
    pub is_fraction: bool,
    /// Whether it is yes or no.
    pub is_flag: bool,
    /// The least and the most that it can be. Either may be infinite.
    pub range: (f64, f64),
    /// Its other names.
    pub wording: Wording,
    /// Those that come from a tuning, as an own channel's do.
    pub aliases: Vec<String>,
}

impl From<Metric> for Term {
    fn from(metric: Metric) -> Self {
        Self {
            key: metric.key().into_owned(),
            label: metric.label().into_owned(),
            unit: metric.shown_unit().into_owned(),
            is_fraction: metric.is_fraction(),
            is_flag: metric.is_flag(),
            range: (0.0, metric.limit().unwrap_or(f64::INFINITY)),
            wording: metric.wording(),
            aliases: Vec::new(),
        }
    }
}

impl Term {
    /// Its label, as it stands in a phrase.
    pub fn name(&self) -> String {
        self.label.to_lowercase()
    }

    /// A value in the unit that people read.
    pub fn shown(&self, value: f64) -> f64 {
        tidy(if self.is_fraction { value * 100.0 } else { value })
    }

    /// Its unit, as it follows a number.
    pub(super) fn unit_suffix(&self) -> String {
        if matches!(self.unit.as_str(), "" | "%") { self.unit.clone() } else { format!(" {}", self.unit) }
    }

    /// A first condition on it, for the designer to edit.
    pub fn starter(&self) -> Condition {
        if self.is_flag {
            Condition::Flag(self.key.clone(), true)
        } else {
            Condition::Amount(self.key.clone(), Comparison::Over(self.example_value()))
        }
    }

    /// A phrase to suggest.
    pub(super) fn example(&self) -> String {
        format!("\"{} over {}{}\"", self.name(), self.shown(self.example_value()), self.unit_suffix())
    }

    fn example_value(&self) -> f64 {
        match self.unit.as_str() {
            _ if self.range.1.is_finite() => tidy(self.range.0 + (self.range.1 - self.range.0) / 5.0),
            "min" => 10.0,
            _ => 1.0,
        }
    }
}

/// A stage in which a storm can end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageName {
    /// Its key in files.
    pub key: String,
    /// Its name on the page.
    pub name: String,
}

/// A unit of measure. Those with the same base can be converted.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Unit {
    pub symbol: String,
    pub base: String,
    pub size: f64,
}

/// A run of words, and all that it can stand for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub words: Vec<String>,
    pub meaning: Meaning,
    /// The metrics that it names, by their places.
    pub terms: Vec<usize>,
    /// The stage that it names. That counts only where a stage is due, so a stage may be called anything.
    pub stage: Option<usize>,
}

/// The words that a search understands.
#[derive(Clone, Debug, PartialEq)]
pub struct Vocabulary {
    terms: Vec<Term>,
    stages: Vec<StageName>,
    pub(super) units: Vec<Unit>,
    pub(super) entries: Vec<Entry>,
}

impl Vocabulary {
    /// The words for one kind's storms: its stages, and the metrics that are worth showing.
    pub fn of(kind: KindPlan<'_>) -> Self {
        let built_in = Metric::built_in().filter(|metric| metric.is_shown(kind.plan)).map(Term::from);
        let stage = |row: &StageRow| StageName { key: row.key.to_string(), name: row.label.to_lowercase() };
        Self::new(built_in.chain(own_terms(kind.plan)).collect(), kind.stages.iter().map(stage).collect())
    }

    /// Where metrics share a name and a phrase fits several, the earliest is meant.
    pub fn new(terms: Vec<Term>, mut stages: Vec<StageName>) -> Self {
        let mut vocabulary = Self { terms: vec![], stages: vec![], units: vec![], entries: vec![] };
        vocabulary.learn_grammar();
        terms.into_iter().for_each(|term| vocabulary.learn_term(term));
        for (index, stage) in stages.iter().enumerate() {
            vocabulary.learn(&stage.key, Meaning::Stage).stage.get_or_insert(index);
        }
        for (index, stage) in stages.iter_mut().enumerate() {
            // Two stages may have one name, but never one key.
            let entry = vocabulary.learn(&stage.name, Meaning::Stage);
            if entry.words.is_empty() || *entry.stage.get_or_insert(index) != index {
                stage.name.clone_from(&stage.key);
            }
        }
        Self { stages, ..vocabulary }
    }

    /// The metrics.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// The metric with a key.
    pub fn term(&self, key: &str) -> Option<&Term> {
        self.terms.iter().find(|term| term.key == key)
    }

    /// The stages.
    pub fn stages(&self) -> &[StageName] {
        &self.stages
    }

    pub(super) fn unit(&self, symbol: &str) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.symbol == symbol)
    }

    fn learn_grammar(&mut self) {
        self.learn(",", Meaning::Join(Joint::Comma));
        for &(meaning, list) in WORDS {
            self.learn_all(list, meaning);
        }
        for (word, value) in entries(SMALL_NUMBERS).zip(0_u8..) {
            self.learn(word, Meaning::Number(value.into()));
        }
        for (word, tens) in entries(TENS).zip(2_u8..) {
            for (digit, ones) in std::iter::once("").chain(entries(SMALL_NUMBERS).skip(1)).zip(0..10) {
                self.learn(&format!("{word} {digit}"), Meaning::Number((10 * tens + ones).into()));
            }
        }
        for (list, base, size) in UNITS {
            self.learn_all(list, Meaning::Unit(self.units.len()));
            let symbol = entries(list).next().unwrap_or(base).to_owned();
            self.units.push(Unit { symbol, base: base.to_owned(), size });
        }
    }

    fn learn_term(&mut self, mut term: Term) {
        // A designer's name for a channel may be one that is taken. Its key never is.
        if !term.aliases.is_empty() && self.entry(&term.label).is_some() {
            term.label.clone_from(&term.key);
        }
        // In "with lightning" the first word only joins, and the second may yet turn out to be an amount.
        let label = term.label.strip_prefix("With ").unwrap_or(&term.label);
        let Wording { names, opposites, hints, .. } = term.wording;
        let names = [term.key.as_str(), label]
            .into_iter()
            .chain(entries(names))
            .chain(term.aliases.iter().map(String::as_str));
        let words = (names.map(|name| (name, Meaning::Name)))
            .chain(entries(opposites).map(|word| (word, Meaning::Opposite)))
            .chain(entries(hints).map(|word| (word, Meaning::Hint)));
        let index = self.terms.len();
        for (text, meaning) in words {
            let entry = self.learn(text, meaning);
            if entry.meaning == meaning && !entry.terms.contains(&index) {
                entry.terms.push(index);
            }
        }
        term.unit = self.learn_unit(&term.unit).unwrap_or_default();
        self.terms.push(term);
    }

    /// The symbol that a unit goes by. None if its words mean something else, as "in" does.
    fn learn_unit(&mut self, unit: &str) -> Option<String> {
        let new = Meaning::Unit(self.units.len());
        let is_writable = pieces(unit)
            .first()
            .is_some_and(|piece| !piece.text.starts_with(|first: char| first.is_ascii_digit()));
        let Meaning::Unit(index) = is_writable.then(|| self.learn(unit, new).meaning)? else { return None };
        if index == self.units.len() {
            self.units.push(Unit { symbol: unit.to_owned(), base: unit.to_owned(), size: 1.0 });
            // Few keyboards have a degree sign.
            if let Some(scale) = unit.strip_prefix('°') {
                self.learn_all(&format!("{scale}, °, degrees, degrees {scale}"), new);
            }
        }
        Some(self.units[index].symbol.clone())
    }

    fn entry(&self, text: &str) -> Option<&Entry> {
        let words = pieces(text);
        self.entries.iter().find(|entry| entry.words.iter().eq(words.iter().map(|piece| &piece.text)))
    }

    fn learn_all(&mut self, list: &str, meaning: Meaning) {
        for text in entries(list) {
            self.learn(text, meaning);
        }
    }

    /// The entry for some text. Text that is already known keeps its first meaning.
    fn learn(&mut self, text: &str, meaning: Meaning) -> &mut Entry {
        let words: Vec<String> = pieces(text).into_iter().map(|piece| piece.text).collect();
        let index = self.entries.iter().position(|entry| entry.words == words).unwrap_or_else(|| {
            self.entries.push(Entry { words, meaning, terms: Vec::new(), stage: None });
            self.entries.len() - 1
        });
        &mut self.entries[index]
    }
}
