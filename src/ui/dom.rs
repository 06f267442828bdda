//! Small helpers over the browser's document and event loop.

use std::time::Duration;

use futures::channel::oneshot;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Whether an event began in an element that matches a CSS selector.
pub fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Follows a link within the page, unless a key that is held asks the browser to open it elsewhere.
pub fn follow_here(event: &web_sys::MouseEvent, follow: impl FnOnce()) {
    if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
        event.prevent_default();
        follow();
    }
}

/// Has the element that was pressed hear from that pointer until it is let go.
pub fn capture_pointer(event: &web_sys::PointerEvent) {
    _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
}

/// The file that has just been picked in a file input.
pub fn take_picked_file(event: &web_sys::Event) -> Option<web_sys::File> {
    let picker: web_sys::HtmlInputElement = event_target(event);
    let file = picker.files()?.get(0);
    // Picking the same file again must count as a change.
    picker.set_value("");
    file
}

/// Lets the page get on with other things for a while.
pub async fn pause(duration: Duration) {
    let (done, finished) = oneshot::channel();
    set_timeout(move || _ = done.send(()), duration);
    _ = finished.await;
}

/// Lets the page do what is waiting, such as a frame or a click.
pub async fn give_way() {
    pause(Duration::ZERO).await;
}

/// Waits until the page has shown what it is about to, such as its first plot.
pub fn after_paint(then: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(then, Duration::from_millis(50)));
}

/// Puts the focus on the first element that matches a CSS selector and will take it.
pub fn focus(selector: &str) {
    if let Some(body) = document().body() {
        focus_within(&body, selector);
    }
}

/// The same within an element. False if nothing took it.
pub fn focus_within(element: &Element, selector: &str) -> bool {
    let Ok(found) = element.query_selector_all(selector) else { return false };
    (0..found.length()).filter_map(|index| found.get(index)).any(|node| {
        let candidate: HtmlElement = node.unchecked_into();
        _ = candidate.focus();
        document().active_element().as_ref() == Some(&*candidate)
    })
}

/// Takes the focus from a text field that is about to go, so that it hands over what has been typed in it.
pub fn leave_field() {
    if let Some(field) =
        document().active_element().filter(|element| element.matches("input, textarea") == Ok(true))
    {
        _ = field.unchecked_into::<HtmlElement>().blur();
    }
}

/// Unfolds whatever hides the element of a CSS selector, and scrolls no further than it takes to see it.
pub fn reveal(selector: &str) {
    let Ok(Some(element)) = document().query_selector(selector) else { return };
    while let Ok(Some(fold)) = element.closest("details:not([open])") {
        _ = fold.set_attribute("open", "");
    }
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Puts the focus in the text field of a CSS selector, so that typing replaces its text.
pub fn select_text(selector: &str) {
    focus(selector);
    if let Ok(Some(field)) = document().query_selector(selector) {
        field.unchecked_into::<web_sys::HtmlInputElement>().select();
    }
}
