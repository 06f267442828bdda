//! The rows of a stack of plots.

use leptos::prelude::*;

use super::{Canvas, Painter, TimeAxis};
use crate::plot::{Colour, Frame, Item, Layers, Margins, Size};

/// The margins of every row's plot. `.track` in the style sheet has the same left and right.
pub const ROW_MARGINS: Margins = Margins { left: 34.0, top: 6.0, right: 8.0, bottom: 6.0 };

/// One row of a [`TimeStack`](super::TimeStack): a name, the value at the cursor, and a plot.
#[component]
pub fn PlotRow(
    /// Its `data-channel`.
    #[prop(into)]
    channel: String,
    /// The colour beside its name.
    colour: Colour,
    /// Its name.
    #[prop(into)]
    label: String,
    /// Follows the value.
    #[prop(optional, into)]
    unit: Signal<String>,
    /// The value at the cursor.
    #[prop(into)]
    readout: Signal<String>,
    /// Stands under the value.
    #[prop(optional_no_strip)]
    second_readout: Option<AnyView>,
    /// What the plot shows, in words.
    #[prop(into)]
    description: Signal<String>,
    /// Draws the plot, within [`ROW_MARGINS`].
    draw: impl Fn(&Painter) + 'static,
    /// Lies over the row.
    #[prop(optional)]
    extras: Option<AnyView>,
) -> impl IntoView {
    view! {
        <div class="plot-row" data-channel=channel style=colour.style()>
            <PlotName label unit readout second_readout />
            <Canvas label=description draw />
            {extras}
        </div>
    }
}

/// What stands at the left of a row. Its parts are those of [`PlotRow`].
#[component]
pub fn PlotName(
    label: String,
    #[prop(into)] unit: Signal<String>,
    readout: Signal<String>,
    #[prop(optional_no_strip)] second_readout: Option<AnyView>,
) -> impl IntoView {
    view! {
        <div class="plot-name">
            <span title=label.clone()>{label.clone()}</span>
            <span class="readout">
                <b>{readout}</b>
                " "
                <small>{unit}</small>
            </span>
            {second_readout}
        </div>
    }
}

impl TimeAxis {
    /// A low row that has no y axis, such as a ribbon, between a top and a bottom margin. It is for a
    /// [`LayeredCanvas`](super::LayeredCanvas).
    pub fn strip(
        self,
        top: f64,
        bottom: f64,
        items: impl Fn(Frame) -> Vec<Item>,
    ) -> impl Fn(Size) -> (Frame, Layers) {
        move |size| {
            let frame = Frame::new(size, Margins { top, bottom, ..ROW_MARGINS }, self.view.get(), (0.0, 1.0));
            (frame, Layers { front: items(frame), ..Layers::default() })
        }
    }

    /// Draws the row of ticks, which hang from the bottom of a plot with no height.
    pub fn ruler(self, items: impl Fn(Frame) -> Vec<Item>) -> impl Fn(&Painter) {
        move |painter| {
            let margins = Margins { top: 0.0, bottom: painter.size.1, ..ROW_MARGINS };
            let frame = painter.frame(margins, self.view.get(), (0.0, 1.0));
            painter.draw(frame, &items(frame));
        }
    }
}
