//! Opening another tuning. The one that was on show stays in the library as it is.

use leptos::prelude::*;

use super::address::page_of;
use super::{Notebook, Page};
use crate::tuning::{Imported, Tuning};
use crate::workspace::Arrival;

impl Notebook {
    /// Opens a link that was pasted or a file that was imported.
    pub fn open_imported(self, Imported { link, review, .. }: Imported) -> Arrival {
        // A file has no page, and leaves the designer where they are.
        let place =
            (link.page.is_some() || !link.view.is_empty()).then(|| (page_of(&link), link.view.clone()));
        let arrival = self.replace(|tab| match review {
            Some(review) => tab.receive_whole(link, review),
            None => tab.receive(link, self.is_on_review_page()),
        });
        let joins_here = arrival == Arrival::Candidate && self.is_on_review_page();
        if let Some((page, view)) = place.filter(|_| !joins_here) {
            self.places.open(page, view);
            self.go_to(page);
        }
        arrival
    }

    /// Opens a variant of the tuning on show, such as one with a preset's storm.
    pub fn open_variant(self, tuning: Tuning, news: &str) {
        if tuning == *self.tuning.read_untracked() {
            return;
        }
        let was_own = self.tab.read_untracked().entry_id().is_some();
        let kept = match self.replace(|tab| tab.open_variant(tuning, self.is_on_review_page())) {
            Arrival::Candidate => " It is a candidate in your review, where a snapshot has your own values.",
            _ if was_own => " Your own tuning is kept as it was, in My tunings.",
            _ => "",
        };
        self.notices.tell(format!("{news}{kept}"));
    }

    fn is_on_review_page(self) -> bool {
        self.page.get_untracked() == Page::Review
    }
}
