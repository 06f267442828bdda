//! A canvas that draws only what has changed.

use std::rc::Rc;

use leptos::prelude::*;

use super::Painter;
use super::canvas::painted_canvas;
use crate::plot::{Frame, Layers, Size};
use crate::ui::effect;

/// Like [`Canvas`](super::Canvas), but it keeps a picture of the steady layer, and is left alone while all layers
/// stay the same.
#[component]
pub fn LayeredCanvas(
    /// What it shows, in words.
    #[prop(into)]
    label: Signal<String>,
    /// The plot for a canvas of some size.
    plot: impl Fn(Size) -> (Frame, Layers) + 'static,
) -> AnyView {
    let plot: Rc<dyn Fn(Size) -> (Frame, Layers)> = Rc::new(plot);
    painted_canvas(
        label,
        Box::new(move |painter| {
            let plot = plot.clone();
            let mut picture = Picture { painter, steady: None, shown: None };
            effect(move || picture.show(plot(picture.painter.size)));
        }),
    )
}

/// What a canvas shows, for as long as its size and theme last.
struct Picture {
    painter: Painter,
    /// Off the screen. It is made for the first steady item.
    steady: Option<Painter>,
    shown: Option<(Frame, Layers)>,
}

impl Picture {
    fn show(&mut self, (frame, layers): (Frame, Layers)) {
        let before = self.shown.as_ref().filter(|(was, _)| *was == frame).map(|(_, layers)| layers);
        if before == Some(&layers) {
            return;
        }
        let is_kept = before.is_some_and(|before| before.steady == layers.steady);
        self.painter.wipe();
        self.painter.draw(frame, &layers.back);
        if !layers.steady.is_empty() {
            self.steady = self.steady.take().or_else(|| self.painter.twin());
            if let Some(steady) = &self.steady {
                if !is_kept {
                    steady.wipe();
                    steady.draw(frame, &layers.steady);
                }
                self.painter.overlay(steady);
            }
        }
        self.painter.draw(frame, &layers.front);
        self.shown = Some((frame, layers));
    }
}

impl Drop for Picture {
    /// Safari limits the memory of all canvases together, and is slow to collect them.
    fn drop(&mut self) {
        self.steady.iter().for_each(Painter::free);
    }
}
