//! What a row of a search, a promise or a state offers, and what editing it makes.

use std::sync::Arc;

use super::menu::{Choices, choices, plain_choices};
use crate::analysis::{Comparison, Condition, StageName, Term, Vocabulary};

/// Stands for the last stage in the menu of metrics.
pub const END_STAGE: &str = "endStage";
/// Stands for the kind, which is no metric either.
pub const KIND: &str = "kind";

/// What rows of conditions can be on, and how their figures are written.
pub trait Subjects: Send + Sync {
    /// The name of a row's menu, and its label.
    fn menu_names(&self) -> (&'static str, &'static str);
    /// The options of that menu, in a row that is on some subject.
    fn menu(&self, subject: &str) -> Choices;
    /// What follows the menu in such a row.
    fn fields(&self, subject: &str) -> Fields;
    /// The names of the fields for a comparison's figures.
    fn figure_names(&self, comparison: Comparison) -> [&'static str; 2];
    /// Whether the last row must stay.
    fn needs_one(&self) -> bool;
    /// The condition that a row becomes when a subject is chosen for it.
    fn starter(&self, subject: &str) -> Condition;
    /// The condition of a new row, if there is room for one.
    fn one_more(&self, conditions: &[Condition]) -> Option<Condition>;
    /// What a comparison becomes when the sort of a name is chosen for it.
    fn with_sort(&self, subject: &str, comparison: Comparison, name: &str) -> Option<Comparison>;
    /// A comparison's figures as they stand in the fields.
    fn typed(&self, subject: &str, comparison: Comparison) -> [String; 2];
    /// A sort of comparison with the figures that were typed for it. The error is a whole sentence.
    fn read(&self, subject: &str, sort: Comparison, texts: &[String; 2]) -> Result<Comparison, String>;
}

/// What a row has after its menu.
pub enum Fields {
    /// Yes or no.
    Flag,
    /// A comparison and its figures.
    Amount {
        /// What the figures are in, which may be empty.
        unit: String,
        /// The sorts to choose from.
        comparisons: Choices,
    },
    /// A tick for each stage.
    Stages(Vec<StageName>),
    /// A menu of kinds.
    Kind(Choices),
    /// Nothing, since its subject has gone.
    Gone,
}

/// The subjects of a search or a promise.
pub struct Metrics {
    /// The metrics and stages to choose from.
    pub vocabulary: Arc<Vocabulary>,
    /// Whether it offers only what a promise can hold: at least one condition, each a flag or inclusive bounds.
    pub bounds_only: bool,
}

impl Subjects for Metrics {
    fn menu_names(&self) -> (&'static str, &'static str) {
        ("metric", "Metric")
    }

    fn menu(&self, subject: &str) -> Choices {
        subject_choices(&self.vocabulary, self.bounds_only, subject)
    }

    fn fields(&self, subject: &str) -> Fields {
        let vocabulary = &self.vocabulary;
        match vocabulary.term(subject) {
            Some(term) if term.is_flag => Fields::Flag,
            Some(term) => {
                Fields::Amount { unit: term.unit.clone(), comparisons: comparison_choices(self.bounds_only) }
            }
            None if subject == END_STAGE => Fields::Stages(vocabulary.stages().to_vec()),
            None if subject == KIND => {
                Fields::Kind(choices(vocabulary.kinds().iter().map(|kind| (&kind.key, &kind.label))))
            }
            None => Fields::Gone,
        }
    }

    fn figure_names(&self, _: Comparison) -> [&'static str; 2] {
        ["figure", "to"]
    }

    fn needs_one(&self) -> bool {
        self.bounds_only
    }

    fn starter(&self, subject: &str) -> Condition {
        starter(&self.vocabulary, subject)
    }

    fn one_more(&self, conditions: &[Condition]) -> Option<Condition> {
        one_more(&self.vocabulary, conditions)
    }

    fn with_sort(&self, _: &str, comparison: Comparison, name: &str) -> Option<Comparison> {
        with_sort(comparison, name)
    }

    fn typed(&self, subject: &str, comparison: Comparison) -> [String; 2] {
        self.vocabulary.term(subject).map(|term| typed_figures(term, comparison)).unwrap_or_default()
    }

    fn read(&self, subject: &str, sort: Comparison, texts: &[String; 2]) -> Result<Comparison, String> {
        let term = self.vocabulary.term(subject).ok_or("That is no longer measured.")?;
        read_figures(&self.vocabulary, term, sort, texts)
    }
}

/// What a condition is on, as the menu of metrics has it.
pub fn subject(condition: &Condition) -> &str {
    match condition {
        Condition::Amount(key, _) | Condition::Flag(key, _) => key,
        Condition::EndsIn(_) => END_STAGE,
        Condition::Kind(_) => KIND,
    }
}

/// The menu of metrics. A promise holds only bounds, and only a phrase adds a kind, so there is never a second.
fn subject_choices(vocabulary: &Vocabulary, bounds_only: bool, subject: &str) -> Choices {
    let is_kind = subject == KIND;
    let metrics = vocabulary.offered(subject).map(|term| (term.key.as_str(), term.label.as_str()));
    choices(
        metrics
            .chain((!bounds_only).then_some((END_STAGE, "Ends in")))
            .chain(is_kind.then_some((KIND, "Kind"))),
    )
}

fn starter(vocabulary: &Vocabulary, subject: &str) -> Condition {
    let first_stage = vocabulary.stages().iter().take(1).map(|stage| stage.key.clone());
    vocabulary.term(subject).map_or_else(|| Condition::EndsIn(first_stage.collect()), Term::starter)
}

/// A condition on the first metric that has none yet.
fn one_more(vocabulary: &Vocabulary, conditions: &[Condition]) -> Option<Condition> {
    let is_free = |term: &&Term| conditions.iter().all(|other| other.metric() != Some(&term.key));
    vocabulary.offered("").find(is_free).or(vocabulary.terms().first()).map(Term::starter)
}

/// The stages to end in, with one ticked or unticked. They stay in the order of the storm.
pub fn with_stage_toggled(stages: &[StageName], ticked: &[String], key: &str) -> Condition {
    let keys = stages.iter().map(|stage| stage.key.clone());
    Condition::EndsIn(keys.filter(|other| ticked.contains(other) != (other == key)).collect())
}

/// The menu of comparisons.
pub fn comparison_choices(bounds_only: bool) -> Choices {
    let is_bound = |sort: &Comparison| {
        matches!(sort, Comparison::AtLeast(_) | Comparison::AtMost(_) | Comparison::Between(..))
    };
    let sorts = Comparison::all(0.0, 0.0).into_iter().filter(|sort| !bounds_only || is_bound(sort));
    plain_choices(sorts.map(Comparison::name))
}

pub(super) fn both_figures(comparison: Comparison) -> [f64; 2] {
    let (first, second) = comparison.figures();
    [first, second.unwrap_or(first)]
}

/// The comparison of a name, with the figures of another.
pub fn with_sort(comparison: Comparison, name: &str) -> Option<Comparison> {
    let [first, second] = both_figures(comparison);
    Comparison::all(first, second).into_iter().find(|sort| sort.name() == name)
}

fn typed_figures(term: &Term, comparison: Comparison) -> [String; 2] {
    both_figures(comparison).map(|value| term.shown(value).to_string())
}

fn read_figures(
    vocabulary: &Vocabulary,
    term: &Term,
    sort: Comparison,
    [first, second]: &[String; 2],
) -> Result<Comparison, String> {
    let read = |text| vocabulary.parse_value(term, text).map_err(|error| error.to_string());
    let low = read(first)?;
    let high = if sort.figures().1.is_some() { read(second)? } else { low };
    in_order(sort, low, high)
}

/// A sort of comparison with some figures, unless they are the wrong way round.
pub(super) fn in_order(sort: Comparison, low: f64, high: f64) -> Result<Comparison, String> {
    if low > high {
        return Err("The first figure is over the second.".to_owned());
    }
    Ok(sort.with_figures(low, high))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Tuning;

    fn vocabulary() -> Vocabulary {
        Vocabulary::of(Tuning::default().plan().shown())
    }

    #[test]
    fn a_range_is_read_whole_and_a_single_figure_alone() {
        let vocabulary = vocabulary();
        let term = vocabulary.term("durationMinutes").unwrap();
        let read = |sort, texts: [&str; 2]| read_figures(&vocabulary, term, sort, &texts.map(String::from));
        let range = with_sort(Comparison::Over(5.0), Comparison::Between(0.0, 0.0).name()).unwrap();
        assert_eq!(typed_figures(term, range), ["5", "5"]);
        assert_eq!(read(range, ["30 s", "1 h"]), Ok(Comparison::Between(0.5, 60.0)));
        assert_eq!(read(range, ["9", "5"]), Err("The first figure is over the second.".to_owned()));
        assert_eq!(read(Comparison::Over(5.0), ["9", "nonsense"]), Ok(Comparison::Over(9.0)));
    }

    #[test]
    fn a_new_row_is_on_a_free_metric_and_stages_keep_their_order() {
        let vocabulary = vocabulary();
        let first = one_more(&vocabulary, &[]).unwrap();
        assert_eq!(subject(&one_more(&vocabulary, &[first]).unwrap()), vocabulary.terms()[1].key);
        let keys: Vec<String> = vocabulary.stages().iter().take(2).map(|stage| stage.key.clone()).collect();
        assert_eq!(with_stage_toggled(vocabulary.stages(), &keys[1..], &keys[0]), Condition::EndsIn(keys));
    }
}
