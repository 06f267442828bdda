//! A scroll position that outlives a visit to another page.

use leptos::ev;
use leptos::prelude::*;
use web_sys::Element;

use super::turn::is_building;
use crate::ui::plot::Frames;
use crate::ui::state::Notebook;

/// How long a page gets to grow back to its height, as its workers answer.
const PATIENCE_SECONDS: f64 = 3.0;

/// Scrolls an element back to where it was left, and gives the listener for its `scroll` events.
pub fn keep_scroll(
    part: &'static str,
    element: impl Fn() -> Option<Element> + Copy + 'static,
) -> impl Fn(ev::Event) + Copy + 'static {
    let to_top = move || untrack(element).map_or((), |element| element.set_scroll_top(0));
    let notebook = Notebook::get();
    let (wanted, note) = notebook.scroll_of(part, to_top);
    // Where the last try got to, for as long as the element is too short or unfinished. Any other position is the designer's.
    let reached = StoredValue::new((wanted > 0).then_some(0));
    let mut waited = 0.0;
    let frames = Frames::new(Box::new(move |seconds| {
        let is_building = is_building(notebook);
        waited += if is_building { 0.0 } else { seconds };
        let Some(element) = element() else { return waited < PATIENCE_SECONDS };
        // A part that turns out shorter than its room moves an element that is scrolled to its end.
        let is_at_end = element.scroll_top() + element.client_height() + 1 >= element.scroll_height();
        let is_untouched = reached.get_value() == Some(element.scroll_top()) || (is_at_end && is_building);
        let goes_on = is_untouched && waited < PATIENCE_SECONDS;
        if goes_on {
            element.set_scroll_top(wanted);
        }
        reached.set_value(Some(element.scroll_top()).filter(|&top| goes_on && (top < wanted || is_building)));
        _ = element.toggle_attribute_with_force("data-scrolling-back", reached.get_value().is_some());
        reached.get_value().is_some()
    }));
    if wanted > 0 {
        frames.wake();
    }
    move |event| {
        if reached.try_get_value() == Some(None) {
            note(event_target::<Element>(&event).scroll_top());
        }
    }
}
