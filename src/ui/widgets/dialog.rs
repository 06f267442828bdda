//! A modal dialog.

use leptos::ev;
use leptos::prelude::*;

use super::{Icon, icon_button};
use crate::ui::effect;

/// A dialog with a title, which Escape, its button and a click beside it close. Its body is made anew each
/// time that it opens.
pub fn dialog(
    title: &'static str,
    is_open: RwSignal<bool>,
    body: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    effect(move || match (element.get(), is_open.get()) {
        (Some(element), true) => _ = element.show_modal(),
        (Some(element), false) => element.close(),
        (None, _) => {}
    });
    let close_on_backdrop = move |event: ev::MouseEvent| {
        if event_target::<web_sys::Element>(&event).tag_name() == "DIALOG" && event.detail() == 1 {
            is_open.set(false);
        }
    };
    view! {
        <dialog
            aria-label=title
            node_ref=element
            on:close=move |_: ev::Event| _ = is_open.try_set(false)
            on:click=close_on_backdrop
        >
            <div class="dialog-head">
                <h2>{title}</h2>
                {icon_button(Icon::Close, format!("Close {title}"), move || is_open.set(false))}
            </div>
            {move || is_open.get().then(|| untrack(&body))}
        </dialog>
    }
    .into_any()
}
