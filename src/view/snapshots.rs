//! How a snapshot stands to the tuning on show.

use crate::notation::counted;
use crate::tuning::Tuning;

/// How many values differ from those of a snapshot. None for one that this release can't read.
pub fn differences(kept: Option<&Tuning>, other: &Tuning) -> Option<usize> {
    Some(other.changes_from(kept?).len())
}

/// That count in words.
pub fn standing(differences: Option<usize>) -> String {
    match differences {
        Some(0) => "on show".to_owned(),
        Some(count) => counted(count, "value differs", "values differ"),
        None => "needs a newer Stormbook".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::tuning;

    #[test]
    fn another_seed_is_no_difference() {
        let words = |link| standing(differences(Some(&Tuning::default()), &tuning(link)));
        assert_eq!(words("seed=9"), "on show");
        assert_eq!(words("storm.front.bias=0.9"), "1 value differs");
        assert_eq!(words("storm.front.bias=0.9&timeline.hours=3"), "2 values differ");
    }
}
