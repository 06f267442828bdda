//! What the list of tunings says of them.

use std::sync::LazyLock;

use crate::notation::counted;
use crate::tuning::{Review, Tuning};

/// How many of an entry's changes are named.
const NAMED_CHANGES: usize = 2;

/// How many snapshots and stars there are, if any.
pub fn counts(review: &Review) -> impl Iterator<Item = String> {
    let counts = [(review.snapshots.len(), "snapshot", "snapshots"), (review.stars.len(), "star", "stars")];
    counts.into_iter().filter(|(count, ..)| *count > 0).map(|(count, one, many)| counted(count, one, many))
}

/// A tuning's name over a page. One that was never named mustn't pass for the original when it is sent on.
pub fn title(tuning: &Tuning) -> String {
    static ORIGINAL: LazyLock<Tuning> = LazyLock::new(Tuning::default);
    match tuning.name == ORIGINAL.name && !tuning.is_same_work(&ORIGINAL) {
        true => format!("{}, changed", tuning.name),
        false => tuning.name.clone(),
    }
}

/// What tells an entry from others of the same name.
pub fn differences(tuning: &Tuning) -> String {
    let changes = tuning.changes_from(&Tuning::default());
    let named: Vec<String> = changes
        .iter()
        .take(NAMED_CHANGES)
        .map(|change| format!("{} {}", change.label, change.after))
        .collect();
    match changes.len() {
        0 => "The original values".to_owned(),
        1..=NAMED_CHANGES => named.join(", "),
        count => format!("{count} changes: {}…", named.join(", ")),
    }
}

/// Says how many entries would go with the browser's storage, and whether the browser may clear that unasked.
pub fn copies_note(without_copy: usize, is_persistent: bool) -> String {
    if without_copy == 0 {
        return "All are saved in files too.".to_owned();
    }
    let risk = if is_persistent {
        ""
    } else {
        " It may clear this list, as Safari does after a week with no visit."
    };
    format!("{} no copy outside this browser.{risk}", counted(without_copy, "tuning has", "tunings have"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::{survival, tuning};

    #[test]
    fn an_entry_is_told_by_its_first_changes() {
        assert_eq!(differences(&tuning("seed=9")), "The original values");
        let titles =
            ["seed=9", "storm.front.bias=0", "storm.front.bias=0&name=Mine"].map(|link| title(&tuning(link)));
        assert_eq!(titles, ["Original", "Original, changed", "Mine"]);
        assert_eq!(differences(&tuning("storm.front.bias=0.9")), "Front · Bias 0.9 per tick");
        assert!(differences(&survival()).contains(" changes: "));
    }

    #[test]
    fn the_risk_is_named_only_where_there_is_one() {
        assert_eq!(copies_note(0, false), "All are saved in files too.");
        assert_eq!(copies_note(1, true), "1 tuning has no copy outside this browser.");
        assert!(
            copies_note(2, false).starts_with("2 tunings have no copy outside this browser. It may clear")
        );
    }
}
