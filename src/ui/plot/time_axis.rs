//! The time axis that a stack of plots shares: what is in view, and where the cursor is.

use leptos::prelude::*;

use crate::notation::plain;
use crate::scale::{self, Scale, Span};
use crate::ui::state::Notebook;
use crate::ui::{Memo, on_change};
use crate::view::time_window::TimeWindow;

/// A [`TimeWindow`] as signals. It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
pub struct TimeAxis {
    /// All the time that there is.
    pub whole: Signal<Span>,
    zoomed: RwSignal<Option<Span>>,
    /// The least step of the cursor, such as a tick.
    step: Signal<f64>,
    /// The time that is in view.
    pub view: Memo<Span>,
    /// The time under the cursor, on a step.
    pub cursor: RwSignal<Option<f64>>,
}

impl TimeAxis {
    /// The axis of the page on show, whose zoom travels in the link. By default `first` is in view, or else all.
    pub fn new(whole: Signal<Span>, step: Signal<f64>, first: Option<Span>) -> Self {
        let zoomed = Notebook::get().linked("zoom", first);
        let view = Memo::new(move |_| {
            TimeWindow { whole: whole.get(), step: step.get(), zoomed: zoomed.get(), cursor: None }.view()
        });
        let axis = Self { whole, zoomed, step, view, cursor: RwSignal::new(None) };
        let steps = Memo::new(move |_| (whole.get(), step.get()));
        on_change(move || steps.track(), move || axis.change(TimeWindow::settle_cursor));
        axis
    }

    /// Whether less than the whole is in view.
    pub fn is_zoomed(self) -> bool {
        self.view.get() != self.whole.get()
    }

    /// The style that stretches an element over a span of time, as far as that is in view.
    pub fn cover(self, span: Span) -> String {
        let (left, right) = Scale::percentages(self.view.get()).visible_part(span);
        format!("left:{}%;right:{}%", plain(left), plain(100.0 - right))
    }

    /// Changes the view or the cursor. Only what has changed tells its readers.
    pub fn change<T>(self, change: impl FnOnce(&mut TimeWindow) -> T) -> T {
        let before = untrack(|| TimeWindow {
            whole: self.whole.get(),
            step: self.step.get(),
            zoomed: self.zoomed.get(),
            cursor: self.cursor.get(),
        });
        let mut window = before;
        let result = change(&mut window);
        if window.zoomed != before.zoomed {
            self.zoomed.set(window.zoomed);
        }
        if window.cursor != before.cursor {
            self.cursor.set(window.cursor);
        }
        result
    }

    /// Brings the whole into view.
    pub fn show_all(self) {
        self.zoomed.set(None);
    }
}

/// An axis that is fitted to its data, given what it was before and whether a drag is under way.
pub fn steady<T: Copy + PartialEq + Send + Sync>(
    fit: impl Fn(Option<T>, bool) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let notebook = Notebook::get();
    Memo::new(move |before| fit(notebook.axis_to_hold(before.copied()), notebook.dragging.get()))
}

/// A round end for an axis that must reach `needed`, which holds still during a drag.
pub fn steady_end(needed: impl Fn() -> f64 + Send + Sync + 'static) -> Memo<f64> {
    steady(move |before, dragging| scale::steady_end(before, needed(), dragging))
}
