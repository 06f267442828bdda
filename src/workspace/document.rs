//! What is edited, undone and kept.

use std::sync::Arc;

use crate::tuning::{Link, Review, Tuning};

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
    /// Whether two documents differ at most in which storm and world they have on show.
    pub fn is_same_work(&self, other: &Self) -> bool {
        let mut tuning = self.tuning.clone();
        tuning.look_as(&other.tuning);
        tuning == other.tuning && self.baseline == other.baseline && self.review == other.review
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

impl Tuning {
    /// Puts on show the storm and the world that another tuning has on show.
    fn look_as(&mut self, other: &Self) {
        (self.seed, self.world_seed) = (other.seed, other.world_seed);
        self.kind.clone_from(&other.kind);
    }
}

/// A link as storage has it, with a second line for a review that isn't empty.
pub(super) fn stored_text(link: &Link, review: &Review) -> String {
    format!("{}\n{}", link.fragment(), review.to_text()).trim_end().to_owned()
}

/// The reverse of [`stored_text`].
pub(super) fn read_stored(text: &str) -> Option<(Link, Arc<Review>)> {
    let (link, review) = text.split_once('\n').unwrap_or((text, ""));
    Some((Link::from_address(link).ok()?, Review::from_text(review).ok()?.into()))
}
