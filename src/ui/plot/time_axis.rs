//! The time axis that a stack of plots shares: what is in view, and where the cursor is.

use leptos::prelude::*;

use crate::notation::plain;
use crate::scale::{self, Scale, Span, view_within};
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// One axis of time. It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
pub struct TimeAxis {
    whole: Signal<Span>,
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
            zoomed
                .get()
                .map_or(whole.get(), |(from, to)| view_within(whole.get(), from, (to - from).max(step.get())))
        });
        Self { whole, zoomed, step, view, cursor: RwSignal::new(None) }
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

    /// Brings a span into view, and no less than a few steps.
    pub fn show(self, (from, to): Span) {
        let whole = self.whole.get_untracked();
        let view = view_within(whole, from, (to - from).max(4.0 * self.step.get_untracked()));
        // A link needs no more digits than the eye can tell apart.
        let rounded = |time: f64| (time * 1000.0).round() / 1000.0;
        self.zoomed.set((view != whole).then_some((rounded(view.0), rounded(view.1))));
    }

    /// Brings the whole into view.
    pub fn show_all(self) {
        self.zoomed.set(None);
    }

    /// Multiplies the length in view, holding one time still: by default the cursor's, or the middle.
    pub fn zoom(self, factor: f64, about: Option<f64>) {
        let (from, to) = self.view.get_untracked();
        let factor = factor.max(4.0 * self.step.get_untracked() / (to - from));
        let about = about.or(self.cursor.get_untracked()).unwrap_or(from.midpoint(to));
        self.show((about - (about - from) * factor, about + (to - about) * factor));
    }

    /// Moves the view along.
    pub fn pan(self, by: f64) {
        let (from, to) = self.view.get_untracked();
        self.show((from + by, to + by));
    }

    /// Puts the cursor on the step nearest a time.
    pub fn point_at(self, time: f64) {
        let ((start, end), step) = (self.whole.get_untracked(), self.step.get_untracked());
        self.cursor.set(Some((time.clamp(start, end) / step).round() * step));
    }

    /// Moves the cursor by steps that are large enough to see. The view follows it.
    pub fn nudge(self, steps: f64) {
        let (from, to) = self.view.get_untracked();
        let stride = self.step.get_untracked().max((to - from) / 400.0);
        self.point_at(
            self.cursor
                .get_untracked()
                .map_or(from + (steps - 1.0).max(0.0) * stride, |time| time + steps * stride),
        );
        let time = self.cursor.get_untracked().unwrap_or(from);
        self.pan(time - time.clamp(from, to));
    }
}

/// An axis that is fitted to its data, given what it was before and whether a drag is under way.
pub fn steady<T: Copy + PartialEq + Send + Sync>(
    fit: impl Fn(Option<T>, bool) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let dragging = Notebook::get().dragging;
    Memo::new(move |before| fit(before.copied(), dragging.get()))
}

/// A round end for an axis that must reach `needed`, which holds still during a drag.
pub fn steady_end(needed: impl Fn() -> f64 + Send + Sync + 'static) -> Memo<f64> {
    steady(move |before, dragging| scale::steady_end(before, needed(), dragging))
}
