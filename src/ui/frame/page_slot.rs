//! Fetching and showing the page that is wanted.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::fetch::not_fetched;
use crate::ui::pages::{Builder, fetch_page};
use crate::ui::state::Page;
use crate::ui::{Memo, effect};

/// `asked` is notified when a page's link is followed, which tries again if its code couldn't be fetched.
pub fn page_slot(page: Memo<Page>, asked: Trigger) -> impl IntoView {
    // The last page whose code was asked for, and what came of that.
    let fetched = RwSignal::new(None::<(Page, Option<Builder>)>);
    effect(move || {
        asked.track();
        let wanted = page.get();
        if matches!(fetched.get_untracked(), Some((shown, Some(_))) if shown == wanted) {
            return;
        }
        spawn_local(async move {
            let builder = fetch_page(wanted).await;
            if page.get_untracked() == wanted {
                fetched.set(Some((wanted, builder)));
            }
        });
    });
    move || match fetched.get().filter(|(fetched, _)| *fetched == page.get()) {
        Some((_, Some(build))) => untrack(build),
        Some((_, None)) => not_fetched("view missing-page", "This page", Box::new(move || asked.notify())),
        None => view! { <p class="view muted">"Loading…"</p> }.into_any(),
    }
}
