//! What is edited, undone and kept.

use std::sync::Arc;

use crate::terrain::OwnMap;
use crate::tuning::packed::{pack_if_long, unpack};
use crate::tuning::{Link, Review, Tuning, TuningError};

/// More than the largest review comes to when every letter of it is escaped.
pub(super) const MAX_REVIEW_LINE: usize = 4 << 20;

/// A tuning, with the baseline that it is compared with and its review.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    /// The tuning.
    pub tuning: Tuning,
    /// The tuning that was pinned.
    pub baseline: Option<Tuning>,
    /// Snapshots and stars, which undo steps share until they change.
    pub review: Arc<Review>,
}

impl Document {
    /// Whether two documents differ at most in which storm they have on show.
    pub fn is_same_work(&self, other: &Self) -> bool {
        self.tuning.is_same_work(&other.tuning)
            && self.baseline == other.baseline
            && self.review == other.review
    }

    /// The heightmaps that its tuning, its baseline and its snapshots need.
    pub fn heightmaps(&self) -> impl Iterator<Item = OwnMap> {
        let snapshots = self.review.snapshots.iter().filter_map(|snapshot| snapshot.tuning().ok());
        let tunings = [self.tuning.clone()].into_iter().chain(self.baseline.clone()).chain(snapshots);
        tunings.map(|tuning| tuning.terrain.heightmap.clone()).filter(OwnMap::is_chosen)
    }

    /// Its link, to the Storm page.
    pub fn link(&self) -> Link {
        Link { tuning: self.tuning.clone(), baseline: self.baseline.clone(), ..Link::default() }
    }
}

impl From<Link> for Document {
    fn from(Link { tuning, baseline, .. }: Link) -> Self {
        Self { tuning, baseline, review: Arc::default() }
    }
}

/// A review as one line, which is empty for an empty review. Snapshots are much alike, so they pack very well.
pub(super) fn review_line(review: &Review) -> String {
    pack_if_long(review.to_text())
}

/// Reads what [`review_line`] wrote.
pub(super) fn read_review_line(line: &str) -> Result<Arc<Review>, TuningError> {
    Review::from_text(&unpack(line, MAX_REVIEW_LINE)?).map(Arc::new)
}
