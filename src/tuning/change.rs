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
    /// The values that differ from an earlier tuning's, apart from its name, seeds, targets and locks.
    /// An item that was added or removed is one change, to its list.
    #[doc(hidden)]
    pub fn changes_from(&self, earlier: &Self) -> Vec<Change> {
        // Against kinds, the article's storm is compared as the kind that it is.
        let has_kinds = !(self.kinds.is_empty() && earlier.kinds.is_empty());
        let [now, earlier] = [self, earlier]
            .map(|tuning| if has_kinds { tuning.with_kinds().described() } else { tuning.described() });
        let is_setting = |path: &str| path.contains('.') || ["kinds", "off", "ownChannels"].contains(&path);
        let in_sections = now.changes_from(&earlier).into_iter().filter(|(path, ..)| is_setting(path));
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
