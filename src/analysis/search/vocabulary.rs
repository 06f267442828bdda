//! All that a phrase can speak of: the metrics, stages and kinds that it is given, and the grammar's own words.

use super::own_terms::own_terms;
use super::pieces::{Piece, pieces};
use super::term::Term;
use super::words::{Joint, Meaning, SMALL_NUMBERS, TENS, VERBS, Verb, WORDS, entries};
use crate::notation::UNITS;
use crate::plan::{KindPlan, StageRow};
use crate::storm::{Direction, Metric, Wording};

/// A stage in which a storm can end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageName {
    /// Its key in files.
    pub key: String,
    /// Its name on the page.
    pub name: String,
}

/// A kind of storm that a phrase can name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KindName {
    /// Its key in files.
    pub key: String,
    /// Its name on the page.
    pub label: String,
    /// Words that mean it and nothing else: its name or, if that is taken, "kind" and its key.
    pub words: String,
}

/// A unit of measure. Those with the same base can be converted.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::analysis) struct Unit {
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
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vocabulary {
    terms: Vec<Term>,
    stages: Vec<StageName>,
    kinds: Vec<KindName>,
    pub(super) units: Vec<Unit>,
    pub(super) entries: Vec<Entry>,
    /// The keys of the metrics that are understood, but that no menu offers.
    pub(in crate::analysis) unlisted: Vec<String>,
    /// For another grammar than the search's, what to suggest in place of a word that is unknown.
    pub(super) advice: Option<String>,
}

impl Vocabulary {
    /// The words for one kind's storms: its stages, the metrics that are worth showing, and every kind's name.
    pub fn of(kind: KindPlan<'_>) -> Self {
        Self::keeping(kind, &[])
    }

    /// The same with some metrics that are switched off, for conditions that are already on those.
    pub fn keeping(kind: KindPlan<'_>, kept: &[Metric]) -> Self {
        let built_in = Metric::built_in()
            .filter(|metric| metric.is_shown(kind.plan) || kept.contains(metric))
            .map(|metric| Term::new(metric, &kind.plan.roster));
        let stage = |row: &StageRow| StageName { key: row.key.to_string(), name: row.label.to_lowercase() };
        let terms = built_in.chain(own_terms(kind)).collect();
        Self::with_kinds(terms, kind.stages.iter().map(stage).collect(), kind.plan.kinds().collect())
    }

    /// Where metrics share a name and a phrase fits several, the earliest is meant.
    pub fn new(terms: Vec<Term>, stages: Vec<StageName>) -> Self {
        Self::with_kinds(terms, stages, Vec::new())
    }

    fn with_kinds(terms: Vec<Term>, mut stages: Vec<StageName>, kinds: Vec<KindPlan<'_>>) -> Self {
        let mut vocabulary = Self::default();
        vocabulary.learn_grammar();
        terms.into_iter().for_each(|term| vocabulary.learn_term(term));
        vocabulary.learn_kinds(&kinds);
        vocabulary.learn_verbs();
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

    /// One that knows no word yet, for another grammar to fill.
    pub(in crate::analysis) fn advising(advice: String) -> Self {
        Self { advice: Some(advice), ..Self::default() }
    }

    /// Learns each of some texts that is not yet known.
    pub(in crate::analysis) fn learn_all_of(
        &mut self,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        meaning: Meaning,
    ) {
        for text in texts {
            self.learn(text.as_ref(), meaning);
        }
    }

    /// What the longest entry that some pieces begin with means, and how many of them it takes.
    pub(in crate::analysis) fn first_meaning(&self, pieces: &[Piece]) -> Option<(Meaning, usize)> {
        self.longest_entry(pieces).map(|entry| (entry.meaning, entry.words.len()))
    }

    /// The metrics.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// The metrics that a menu offers, in a row that is on the one with some key.
    pub fn offered(&self, chosen: &str) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(move |term| term.key == chosen || !self.unlisted.contains(&term.key))
    }

    /// The metric with a key.
    pub fn term(&self, key: &str) -> Option<&Term> {
        self.terms.iter().find(|term| term.key == key)
    }

    /// The stages.
    pub fn stages(&self) -> &[StageName] {
        &self.stages
    }

    /// The kinds.
    pub fn kinds(&self) -> &[KindName] {
        &self.kinds
    }

    /// The longest entry that some pieces begin with.
    pub(super) fn longest_entry(&self, pieces: &[Piece]) -> Option<&Entry> {
        let begins = |entry: &&Entry| {
            let start = pieces.iter().take(entry.words.len()).map(|piece| &piece.text);
            !entry.words.is_empty() && start.eq(&entry.words)
        };
        self.entries.iter().filter(begins).max_by_key(|entry| entry.words.len())
    }

    pub(super) fn unit(&self, symbol: &str) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.symbol == symbol)
    }

    pub(in crate::analysis) fn learn_grammar(&mut self) {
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
        for unit in UNITS {
            self.learn_spellings(unit.spellings, unit.size, unit.base);
        }
    }

    /// Learns a unit, whose symbol is its first spelling.
    pub(in crate::analysis) fn learn_spellings(&mut self, spellings: &[&str], size: f64, base: &str) {
        let Some(&symbol) = spellings.first() else { return };
        for spelling in spellings {
            self.learn(spelling, Meaning::Unit(self.units.len()));
        }
        self.units.push(Unit { symbol: symbol.to_owned(), base: base.to_owned(), size });
    }

    /// A verb takes in the "up" of "builds up to", which would otherwise set a ceiling.
    fn learn_verbs(&mut self) {
        for &(verb, list) in VERBS {
            self.learn_all(list, Meaning::Verb(verb));
            if matches!(verb, Verb::Goes | Verb::Moves(Direction::Up)) {
                for word in entries(list) {
                    self.learn(&format!("{word} up"), Meaning::Verb(Verb::Moves(Direction::Up)));
                }
            }
        }
    }

    fn learn_kinds(&mut self, kinds: &[KindPlan<'_>]) {
        let in_full = |kind: &KindPlan<'_>| format!("kind {}", kind.key);
        // Two kinds may have one name, but never one key.
        for kind in kinds {
            self.learn(&in_full(kind), Meaning::Kind(kind.index));
        }
        for kind in kinds {
            let name = kind.label.to_lowercase();
            let words = if self.learn_kind_name(&name, kind.index) { name } else { in_full(kind) };
            self.kinds.push(KindName { key: kind.key.to_string(), label: kind.label.clone(), words });
        }
        for kind in kinds {
            for name in [plural(&kind.label), kind.key.to_string(), plural(&kind.key)] {
                self.learn_kind_name(&name, kind.index);
            }
        }
    }

    /// Whether the name now means that kind. In a game that has a Thunderstorm, the word no longer stands for
    /// any storm with lightning; but a kind called Wind leaves the wind its name.
    fn learn_kind_name(&mut self, name: &str, index: usize) -> bool {
        let is_channel = self.terms.iter().any(|term| term.is_named_as_level(name));
        let entry = self.learn(name, Meaning::Kind(index));
        let is_about_storms = entry.meaning == Meaning::Name && ends_in_storm(name) && !is_channel;
        if is_about_storms || entry.meaning == Meaning::Hint {
            entry.meaning = Meaning::Kind(index);
            entry.terms.clear();
        }
        entry.meaning == Meaning::Kind(index) && !entry.words.is_empty()
    }

    pub(in crate::analysis) fn learn_term(&mut self, mut term: Term) {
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
            .chain(term.aliases.iter().map(String::as_str))
            .chain(term.level.iter().flat_map(|level| &level.names).map(String::as_str));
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
        self.learn_all_of(entries(list), meaning);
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

/// Whether a word such as "thunderstorm" names the storm itself.
pub(super) fn ends_in_storm(word: &str) -> bool {
    word.to_ascii_lowercase().trim_end_matches('s').ends_with("storm")
}

fn plural(name: &str) -> String {
    match name.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if name.ends_with(['s', 'x', 'h']) => format!("{name}es"),
        _ => format!("{name}s"),
    }
}
