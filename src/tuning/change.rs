//! How one tuning differs from another, in words.

use super::{Spelling, Tuning, WEATHER_SECTIONS};
use crate::param::Value;

/// One value that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its path in the file.
    pub path: String,
    /// Its name on the page.
    pub label: String,
    /// What it was, with its unit.
    pub before: String,
    /// What it is.
    pub after: String,
}

impl Tuning {
    /// The values that differ from an earlier tuning's, apart from its name, seeds, targets and locks.
    /// An item that was added or removed is one change, to its list.
    #[doc(hidden)]
    pub fn changes_from(&self, earlier: &Self) -> Vec<Change> {
        let spelling = Spelling::shared_by([self, earlier]);
        Change::between(&spelling.describe(earlier), &spelling.describe(self))
    }
}

impl Change {
    /// The changes between two tunings that are described in the same spelling.
    pub fn between(earlier: &Value, now: &Value) -> Vec<Self> {
        let is_setting =
            |path: &str| path.contains('.') || (path != "kind" && WEATHER_SECTIONS.contains(&path));
        let in_sections = now.changes_from(earlier).into_iter().filter(|(path, ..)| is_setting(path));
        in_sections
            .map(|(path, before, after)| Self {
                label: now.full_label(&path),
                path,
                before: before.brief(),
                after: after.brief(),
            })
            .collect()
    }
}
