//! A canvas that redraws itself.

use std::rc::Rc;

use leptos::prelude::*;

use super::{Painter, Theme, element_size, painter_of};
use crate::plot::{Point, Size};
use crate::ui::effect;

/// Fills its parent, and calls `draw` again when a signal that it read, its size or the theme changes.
#[component]
pub fn Canvas(
    /// What it shows, in words.
    #[prop(into)]
    label: Signal<String>,
    /// Draws on the cleared canvas.
    draw: impl Fn(&Painter) + 'static,
) -> AnyView {
    wholly_redrawn(label, Rc::new(draw))
}

/// Not generic, so that the page holds one copy of it.
fn wholly_redrawn(label: Signal<String>, draw: Rc<dyn Fn(&Painter)>) -> AnyView {
    let keep_drawn = move |painter: Painter| {
        let draw = draw.clone();
        effect(move || {
            painter.wipe();
            draw(&painter);
        });
    };
    painted_canvas(label, Box::new(keep_drawn))
}

/// A canvas that fills its parent. `keep_drawn` is given a new painter whenever the size or the theme changes, and
/// the effects that it makes last until the next.
pub(super) fn painted_canvas(label: Signal<String>, keep_drawn: Box<dyn Fn(Painter)>) -> AnyView {
    let theme: Theme = expect_context();
    let element = NodeRef::<leptos::html::Canvas>::new();
    let size = element_size(move || element.get().map(Into::into));
    effect(move || {
        theme.font_arrived.track();
        let for_screen = |canvas| painter_of(canvas, size.get(), theme.pixel_ratio.get(), theme.dark.get());
        element.get().and_then(for_screen).into_iter().for_each(&keep_drawn);
    });
    view! {
        <div class="canvas">
            <canvas node_ref=element role="img" aria-label=label />
        </div>
    }
    .into_any()
}

/// Where the pointer is within an element, and the element's size, in CSS pixels.
pub fn position_in(element: &web_sys::Element, event: &web_sys::MouseEvent) -> (Point, Size) {
    let area = element.get_bounding_client_rect();
    let position = (f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top());
    (position, (area.width(), area.height()))
}
