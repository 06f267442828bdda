//! A canvas that redraws itself.

use leptos::prelude::*;
use leptos_use::{use_device_pixel_ratio, use_media_query, use_resize_observer};

use super::Painter;

/// What about the screen calls for a redraw.
#[derive(Clone, Copy)]
pub struct Theme {
    /// Whether the system is set to dark.
    pub dark: Signal<bool>,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: Signal<f64>,
    /// Whether the system asks for less motion.
    pub reduced_motion: Signal<bool>,
}

impl Theme {
    /// Watches the screen, for all components below.
    pub fn provide() {
        provide_context(Self {
            dark: use_media_query("(prefers-color-scheme: dark)"),
            pixel_ratio: use_device_pixel_ratio(),
            reduced_motion: use_media_query("(prefers-reduced-motion: reduce)"),
        });
    }
}

/// Fills its parent, and calls `draw` again when a signal that it read, its size or the theme changes.
#[component]
pub fn Canvas(
    /// What it shows, in words.
    #[prop(into)]
    label: Signal<String>,
    /// Draws on the cleared canvas.
    draw: impl Fn(&Painter) + 'static,
) -> AnyView {
    canvas(label, Box::new(draw))
}

/// Not generic, so that the page holds one copy of it.
fn canvas(label: Signal<String>, draw: Box<dyn Fn(&Painter)>) -> AnyView {
    let theme: Theme = expect_context();
    let element = NodeRef::<leptos::html::Canvas>::new();
    let size = RwSignal::new((0.0, 0.0));
    use_resize_observer(element, move |entries, _| {
        if let Some(area) = entries.last().map(|entry| entry.content_rect()) {
            size.try_set((area.width(), area.height()));
        }
    });
    // The painter keeps the colours that it has looked up, so it lasts until the screen changes.
    let painter = RwSignal::new_local(None::<Painter>);
    Effect::new(move || {
        theme.dark.track();
        let (size, ratio) = (size.get(), theme.pixel_ratio.get());
        painter.set(element.get().and_then(|canvas| Painter::new(&canvas, &canvas, size, ratio)));
    });
    Effect::new(move || {
        if let Some(painter) = &*painter.read() {
            painter.clear();
            draw(painter);
        }
    });
    view! {
        <div class="canvas">
            <canvas node_ref=element role="img" aria-label=label />
        </div>
    }
    .into_any()
}

/// Where the pointer is within an element, and the element's size, in CSS pixels.
pub fn position_in(element: &web_sys::Element, event: &web_sys::MouseEvent) -> ((f64, f64), (f64, f64)) {
    let area = element.get_bounding_client_rect();
    let position = (f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top());
    (position, (area.width(), area.height()))
}
