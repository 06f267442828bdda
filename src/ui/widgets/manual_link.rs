//! The way from a page or a section to its part of the manual.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::ui::dom::follow_here;
use crate::ui::state::Reading;
use crate::view::manual::{Part, query_for};

/// Opens a part beside the page. Without words it is a question mark, for the side of a heading.
pub fn manual_link(Part(part): Part, words: &'static str) -> AnyView {
    let reading = Reading::get();
    let name = words.is_empty().then_some("About this, in the manual");
    view! {
        <a
            class="manual-link"
            href=query_for(part)
            title=name
            aria-label=name
            on:click=move |event| follow_here(&event, || reading.part.set(part.to_owned()))
        >
            {icon(Icon::Question)}
            {words}
        </a>
    }
    .into_any()
}

/// The heading of a card, with the way to its part.
pub fn card_heading(words: &'static str, part: Part) -> AnyView {
    view! { <div class="row heading"><h2>{words}</h2> {manual_link(part, "")}</div> }.into_any()
}
