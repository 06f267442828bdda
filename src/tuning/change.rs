//! How one tuning differs from another, in words.

use super::Tuning;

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
    /// The values that differ from an earlier tuning's, apart from names, seeds, targets and locks.
    #[doc(hidden)]
    pub fn changes_from(&self, earlier: &Self) -> Vec<Change> {
        let (now, earlier) = (self.described(), earlier.described());
        let in_sections = now.changes_from(&earlier).into_iter().filter(|(path, ..)| path.contains('.'));
        in_sections
            .map(|(path, before, after)| Change {
                label: now.full_label(&path),
                path,
                before: before.brief(),
                after: after.brief(),
            })
            .collect()
    }
}
