//! Fetching and showing the page that is wanted.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::dom::give_way;
use crate::ui::pages::{Builder, fetch_page};
use crate::ui::state::{Notebook, Page};
use crate::ui::{Memo, effect};
use crate::view::bulk::Bulk;

/// `asked` is notified when a page's link is followed, which tries again if its code couldn't be fetched.
pub fn page_slot(page: Memo<Page>, asked: Trigger) -> impl IntoView {
    let tuning = Notebook::get().tuning;
    // The last page whose code was asked for, and what came of that.
    let fetched = RwSignal::new(None::<(Page, Option<Builder>)>);
    effect(move || {
        asked.track();
        let wanted = page.get();
        if matches!(fetched.get_untracked(), Some((shown, Some(_))) if shown == wanted) {
            return;
        }
        let is_small = Bulk::of(&tuning.read_untracked()) == Bulk::Small;
        spawn_local(async move {
            let builder = fetch_page(wanted).await;
            // Taking a large page down is work enough for one task.
            if !is_small {
                give_way().await;
            }
            if page.get_untracked() == wanted {
                fetched.set(Some((wanted, builder)));
            }
        });
    });
    move || match fetched.get().filter(|(fetched, _)| *fetched == page.get()) {
        Some((_, Some(build))) => untrack(build),
        Some((_, None)) => not_fetched(asked),
        None => view! { <p class="view muted loading">"Loading…"</p> }.into_any(),
    }
}

/// Why some of the page's code may not have arrived.
pub fn cause_of_missing_code() -> &'static str {
    if window().navigator().on_line() {
        "Either its host can't be reached, or Stormbook has been updated since this tab was opened and \
         needs a reload."
    } else {
        "The browser is offline. The pages that you have opened already still work."
    }
}

/// Says that, and offers the two ways on.
fn not_fetched(asked: Trigger) -> AnyView {
    view! {
        <div class="view missing-page" role="alert">
            <p>"This page couldn't be fetched. " {cause_of_missing_code()} " Your tuning is kept."</p>
            <div class="row">
                <button on:click=move |_| asked.notify()>"Try again"</button>
                <button on:click=move |_| _ = location().reload()>"Reload"</button>
            </div>
        </div>
    }
    .into_any()
}
