//! A plot whose bars or points can be read one by one, and opened.

use leptos::ev;
use leptos::prelude::*;

use super::position_in;
use crate::plot::{Point, Size};

/// A position and the plot's size, in CSS pixels.
type Place = (Point, Size);

/// A mouse points by hovering and opens with a click; arrow keys point and Enter opens. A finger can't
/// hover, so its first tap points and a second one on the same item opens.
#[component]
pub fn Pickable(
    /// What it is, and what Enter does.
    #[prop(into)]
    label: String,
    /// The item that is pointed at.
    pointed: RwSignal<Option<usize>>,
    /// How many items there are.
    #[prop(into)]
    count: Signal<usize>,
    /// Finds the item at a place.
    #[prop(into)]
    find: Callback<Place, Option<usize>>,
    /// Opens an item.
    #[prop(into)]
    open: Callback<usize>,
    children: Children,
) -> impl IntoView {
    let area = NodeRef::<leptos::html::Div>::new();
    let point = move |event: &ev::MouseEvent| {
        let item = area.get_untracked().and_then(|area| untrack(|| find.run(position_in(&area, event))));
        pointed.set(item);
        item
    };
    let open = move |item: Option<usize>| item.map_or((), |item| untrack(|| open.run(item)));
    let only_pointing = StoredValue::new(false);
    let down = move |event: ev::PointerEvent| {
        let before = pointed.get_untracked();
        only_pointing.set_value(point(&event) != before && event.pointer_type() == "touch");
    };
    let leave = move |event: ev::PointerEvent| {
        if event.pointer_type() != "touch" {
            pointed.try_set(None);
        }
    };
    let key = move |event: ev::KeyboardEvent| {
        match stepped(&event.key(), pointed.get_untracked(), count.get_untracked()) {
            Some(item) => pointed.set(Some(item)),
            None if event.key() == "Enter" => open(pointed.get_untracked()),
            None => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class="pickable"
            node_ref=area
            tabindex="0"
            role="group"
            aria-label=label
            on:pointerdown=down
            on:pointermove=move |event| _ = point(&event)
            on:pointerleave=leave
            on:blur=move |_| _ = pointed.try_set(None)
            on:click=move |_| open(pointed.get_untracked().filter(|_| !only_pointing.get_value()))
            on:keydown=key
        >
            {children()}
        </div>
    }
}

/// The item among some that a key points at, if it is a key that points.
fn stepped(key: &str, now: Option<usize>, count: usize) -> Option<usize> {
    let item = match key {
        "ArrowLeft" => now.unwrap_or(0).saturating_sub(1),
        "ArrowRight" => now.map_or(0, |item| item + 1),
        "Home" => 0,
        "End" => count,
        _ => return None,
    };
    Some(item.min(count.saturating_sub(1)))
}
