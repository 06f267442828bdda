//! What a first visit offers, under the storm: the ready games.

use leptos::prelude::*;

use crate::Tuning;
use crate::ui::panels::game_cards;
use crate::ui::state::{Notebook, is_first_visit};
use crate::ui::widgets::{Icon, icon_button};
use crate::ui::{Memo, on_change};
use crate::workspace::Tab;

/// Whoever follows a link has come for that, and whoever has tunings here has been before. So this must be asked
/// before the address is first written.
pub fn welcome(notebook: Notebook) -> impl IntoView {
    let has_tunings = |tab: &Tab<_>| tab.library().last_own().is_some();
    let has_link = location().hash().is_ok_and(|hash| !hash.is_empty());
    let is_shown =
        RwSignal::new(!has_link && !untrack(|| notebook.with_library(has_tunings)) && is_first_visit());
    let close = move || is_shown.set(false);
    // An edit leaves it there, as the plots would jump under a drag.
    let place = Memo::new(move |_| notebook.page.get());
    on_change(move || place.track(), close);
    // Whoever opens a file or a preset has found a start.
    let close_unless_original = move || {
        if *notebook.tuning.read() != Tuning::default() {
            close();
        }
    };
    on_change(move || notebook.replaced.track(), close_unless_original);
    move || {
        is_shown.get().then(|| {
            view! {
                <section class="welcome" aria-label="Ready games">
                    <p><b>"Or start from a ready game,"</b> " with all of its weather."</p>
                    {icon_button(Icon::Close, "Close the offer", close)}
                    {untrack(|| game_cards(Callback::new(move |()| close())))}
                </section>
            }
        })
    }
}
