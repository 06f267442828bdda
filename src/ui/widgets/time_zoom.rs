//! Zooming in time without a mouse.

use leptos::prelude::*;

use super::{Icon, icon_button};
use crate::ui::plot::TimeAxis;

/// Buttons that zoom an axis.
#[component]
pub fn TimeZoom(
    /// The axis.
    axis: TimeAxis,
) -> impl IntoView {
    view! {
        <div class="row zoom" title="Drag across the plots to zoom in, and double-click to show all">
            {icon_button(Icon::Minus, "Zoom out", move || axis.change(|window| window.zoom(2.0, None)))}
            {icon_button(Icon::Plus, "Zoom in", move || axis.change(|window| window.zoom(0.5, None)))}
            <button class="quiet" disabled=move || !axis.is_zoomed() on:click=move |_| axis.show_all()>
                "Show all"
            </button>
        </div>
    }
}
