//! The buttons beside a row's name, which fold it or make it tall.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::plan::Channel;
use crate::view::row_sizes::{RowSize, RowSizes};

/// The two buttons of a channel's row.
pub fn size_buttons(sizes: RwSignal<RowSizes>, channel: Channel, label: &str) -> AnyView {
    let button = move |shown, size: RowSize, name: String| {
        view! {
            <button
                class="quiet"
                aria-label=name.clone()
                title=name.clone()
                data-once
                aria-pressed=move || (sizes.read().of(channel) == Some(size)).to_string()
                on:click=move |_| sizes.write().toggle(channel, size)
            >
                {icon(shown)}
            </button>
        }
    };
    // A tap on the name gives this the focus, and so shows the buttons where nothing can hover.
    view! {
        <div class="row-sizes" tabindex="-1">
            {button(Icon::Tall, RowSize::Tall, format!("Make {label} tall"))}
            {button(Icon::Fold, RowSize::Folded, format!("Fold {label}"))}
        </div>
    }
    .into_any()
}
