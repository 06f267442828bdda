//! Signals that follow the screen. leptos-use has these too, but adds about 10 KB to the first download.

use crate::ui::effect;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Element, IntersectionObserver, IntersectionObserverEntry, ResizeObserver, ResizeObserverEntry,
};

/// What about the screen calls for a redraw.
#[derive(Clone, Copy)]
pub struct Theme {
    /// Whether the system is set to dark.
    pub dark: RwSignal<bool>,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: RwSignal<f64>,
    /// Whether the system asks for less motion.
    pub reduced_motion: RwSignal<bool>,
    /// Notified if the site's font comes after the first plot.
    pub font_arrived: Trigger,
}

impl Theme {
    /// Watches the screen, for all components below.
    pub fn provide() {
        let pixel_ratio = RwSignal::new(window().device_pixel_ratio());
        // No event tells of a new ratio, but the query for the old one stops matching.
        effect(move || {
            let query = format!("(resolution: {}dppx)", pixel_ratio.get());
            on_media_change(&query, Box::new(move |_| pixel_ratio.set(window().device_pixel_ratio())));
        });
        provide_context(Self {
            dark: matches_media("(prefers-color-scheme: dark)"),
            pixel_ratio,
            reduced_motion: matches_media("(prefers-reduced-motion: reduce)"),
            font_arrived: font_arrival(),
        });
    }
}

#[wasm_bindgen(js_namespace = ["document", "fonts"])]
extern "C" {
    #[wasm_bindgen(js_name = check)]
    fn is_font_loaded(font: &str) -> bool;
    #[wasm_bindgen(js_name = load)]
    fn load_font(font: &str) -> js_sys::Promise;
}

/// The browser sets the page's text anew when a font arrives, but not a canvas's.
fn font_arrival() -> Trigger {
    const FONT: &str = "1em Inter";
    let arrived = Trigger::new();
    if !is_font_loaded(FONT) {
        spawn_local(async move {
            if JsFuture::from(load_font(FONT)).await.is_ok() {
                arrived.notify();
            }
        });
    }
    arrived
}

fn matches_media(query: &str) -> RwSignal<bool> {
    let matches = RwSignal::new(false);
    matches.set(on_media_change(query, Box::new(move |now| matches.set(now))));
    matches
}

/// Listens for as long as the current owner lasts. Returns whether the query matches now.
fn on_media_change(query: &str, changed: Box<dyn Fn(bool)>) -> bool {
    let Ok(Some(list)) = window().match_media(query) else { return false };
    let (matches, asked) = (list.matches(), list.clone());
    let listener = Closure::<dyn Fn(JsValue)>::new(move |_| changed(asked.matches()));
    list.set_onchange(Some(listener.as_ref().unchecked_ref()));
    until_cleanup(Box::new(move || {
        list.set_onchange(None);
        drop(listener);
    }));
    matches
}

/// The size of an element in CSS pixels, which is nothing until it has been laid out.
pub fn element_size(element: impl Fn() -> Option<Element> + 'static) -> RwSignal<(f64, f64)> {
    let size = RwSignal::new((0.0, 0.0));
    effect(move || {
        let listener = Closure::<dyn Fn(JsValue)>::new(move |entries: JsValue| {
            let last: ResizeObserverEntry = entries.unchecked_into::<js_sys::Array>().at(-1).unchecked_into();
            size.try_set((last.content_rect().width(), last.content_rect().height()));
        });
        if let (Some(element), Ok(observer)) =
            (element(), ResizeObserver::new(listener.as_ref().unchecked_ref()))
        {
            observer.observe(&element);
            until_cleanup(Box::new(move || {
                observer.disconnect();
                drop(listener);
            }));
        }
    });
    size
}

#[wasm_bindgen(js_namespace = window)]
extern "C" {
    #[wasm_bindgen(js_name = IntersectionObserver, extends = IntersectionObserver)]
    type ObserverWithMargin;
    #[wasm_bindgen(constructor, js_class = "IntersectionObserver")]
    fn new(listener: &JsValue, options: &js_sys::Object) -> ObserverWithMargin;
}

/// Whether any of an element is scrolled into view. A hidden tab needs no watching, as it gets no frames.
pub fn is_in_sight(element: impl Fn() -> Option<Element> + 'static) -> RwSignal<bool> {
    let in_sight = RwSignal::new(false);
    on_intersection(element, |_| None, "0px", move |is_seen| _ = in_sight.try_set(is_seen));
    in_sight
}

/// Tells whether an element is in view or nearly so, in the half of the page that it scrolls with.
pub fn on_nearness(element: impl Fn() -> Option<Element> + 'static, tell: impl Fn(bool) + Copy + 'static) {
    on_intersection(element, |element| element.closest(".sections, .view").ok().flatten(), "400px 0px", tell);
}

/// Tells whether an element is within a margin of its root, or without one of the window.
fn on_intersection(
    element: impl Fn() -> Option<Element> + 'static,
    root_of: fn(&Element) -> Option<Element>,
    margin: &'static str,
    tell: impl Fn(bool) + Copy + 'static,
) {
    effect(move || {
        let Some(element) = element() else { return };
        let listener = Closure::<dyn Fn(JsValue)>::new(move |entries: JsValue| {
            let last = entries.unchecked_into::<js_sys::Array>().at(-1);
            tell(last.unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        });
        let options = js_sys::Object::new();
        for (name, value) in [("root", JsValue::from(root_of(&element))), ("rootMargin", margin.into())] {
            _ = js_sys::Reflect::set(&options, &name.into(), &value);
        }
        let observer = ObserverWithMargin::new(listener.as_ref(), &options);
        observer.observe(&element);
        until_cleanup(Box::new(move || {
            observer.disconnect();
            drop(listener);
        }));
    });
}

/// `on_cleanup`, for JavaScript's objects, which are not `Send`.
fn until_cleanup(stop: Box<dyn FnOnce()>) {
    let stop = StoredValue::new_local(Some(stop));
    on_cleanup(move || stop.try_update_value(Option::take).flatten().map_or((), |stop| stop()));
}
