//! What a row of a search or a promise offers, and what editing it makes.

use super::menu::{Choices, choices, plain_choices};
use crate::analysis::{Comparison, Condition, Term, Vocabulary};

/// Stands for the last stage in the menu of metrics.
pub const END_STAGE: &str = "endStage";
/// Stands for the kind, which is no metric either.
pub const KIND: &str = "kind";

/// What a condition is on, as the menu of metrics has it.
pub fn subject(condition: &Condition) -> &str {
    match condition {
        Condition::Amount(key, _) | Condition::Flag(key, _) => key,
        Condition::EndsIn(_) => END_STAGE,
        Condition::Kind(_) => KIND,
    }
}

/// The menu of metrics. A promise holds only bounds, and only a phrase adds a kind, so there is never a second.
pub fn subject_choices(vocabulary: &Vocabulary, bounds_only: bool, is_kind: bool) -> Choices {
    let metrics = vocabulary.terms().iter().map(|term| (term.key.as_str(), term.label.as_str()));
    choices(
        metrics
            .chain((!bounds_only).then_some((END_STAGE, "Ends in")))
            .chain(is_kind.then_some((KIND, "Kind"))),
    )
}

/// The condition that a row becomes when a subject is chosen for it.
pub fn starter(vocabulary: &Vocabulary, subject: &str) -> Condition {
    let first_stage = vocabulary.stages().iter().take(1).map(|stage| stage.key.clone());
    vocabulary.term(subject).map_or_else(|| Condition::EndsIn(first_stage.collect()), Term::starter)
}

/// A condition on the first metric that has none yet.
pub fn one_more(vocabulary: &Vocabulary, conditions: &[Condition]) -> Option<Condition> {
    let is_free = |term: &&Term| conditions.iter().all(|other| other.metric() != Some(&term.key));
    vocabulary.terms().iter().find(is_free).or(vocabulary.terms().first()).map(Term::starter)
}

/// The stages to end in, with one ticked or unticked. They stay in the order of the storm.
pub fn with_stage_toggled(vocabulary: &Vocabulary, ticked: &[String], key: &str) -> Condition {
    let keys = vocabulary.stages().iter().map(|stage| stage.key.clone());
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

fn both_figures(comparison: Comparison) -> [f64; 2] {
    let (first, second) = comparison.figures();
    [first, second.unwrap_or(first)]
}

/// The comparison of a name, with the figures of another.
pub fn with_sort(comparison: Comparison, name: &str) -> Option<Comparison> {
    let [first, second] = both_figures(comparison);
    Comparison::all(first, second).into_iter().find(|sort| sort.name() == name)
}

/// A comparison's figures as they stand in the fields.
pub fn typed_figures(term: &Term, comparison: Comparison) -> [String; 2] {
    both_figures(comparison).map(|value| term.shown(value).to_string())
}

/// A sort of comparison, with the figures that were typed for it.
pub fn read_figures(
    vocabulary: &Vocabulary,
    term: &Term,
    sort: Comparison,
    [first, second]: &[String; 2],
) -> Result<Comparison, String> {
    let read = |text| vocabulary.parse_value(term, text).map_err(|error| error.to_string());
    let low = read(first)?;
    let high = if sort.figures().1.is_some() { read(second)? } else { low };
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
        assert_eq!(with_stage_toggled(&vocabulary, &keys[1..], &keys[0]), Condition::EndsIn(keys));
    }
}
