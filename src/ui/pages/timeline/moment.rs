//! The moment that the Island opens at. The cursor goes when the mouse leaves for the button, so it is kept here.

use leptos::prelude::*;

use super::traces::{CURSOR_SECONDS, Traces};
use crate::timeline::time_text;
use crate::ui::on_change;
use crate::view::weather_words::over_the_land;

const HELP: &str =
    "Watch this world in 3D, from the marked moment. Click a calm or the time axis to mark one.";

#[derive(Clone, Copy)]
pub struct Moment {
    traces: Traces,
    /// The second that was last clicked.
    marked: RwSignal<Option<f64>>,
    /// The second that the cursor was last at.
    last_pointed: RwSignal<Option<f64>>,
}

impl Moment {
    pub fn new(traces: Traces) -> Self {
        let cursor = traces.axis.cursor;
        let last_pointed = RwSignal::new(None);
        on_change(
            move || cursor.track(),
            move || last_pointed.update(|last| *last = cursor.get_untracked().or(*last)),
        );
        Self { traces, marked: traces.notebook.linked("mark", None), last_pointed }
    }

    /// Keeps the step of the cursor that is nearest a second, whatever is pointed at later.
    pub fn mark(self, seconds: f64) {
        self.marked.set(Some((seconds / CURSOR_SECONDS).round() * CURSOR_SECONDS));
    }

    /// The first that is in view of the cursor, the mark and where the cursor was.
    fn chosen(self) -> Option<f64> {
        let (from, to) = self.traces.axis.view.get();
        let candidates = [self.traces.axis.cursor, self.marked, self.last_pointed];
        candidates
            .into_iter()
            .filter_map(|seconds| seconds.get())
            .find(|seconds| (from..=to).contains(seconds))
    }

    fn seconds(self) -> f64 {
        self.chosen().unwrap_or_else(|| self.traces.axis.view.get().0)
    }

    /// The button, and the time that it leads to.
    pub fn button(self) -> AnyView {
        let Traces { notebook, place, .. } = self.traces;
        let open =
            move |_| notebook.show_over_island(&place.get_untracked(), untrack(|| self.seconds()), None);
        view! {
            <button title=HELP on:click=open on:pointerenter=move |_| notebook.help.set(HELP.to_owned())>
                {move || over_the_land(notebook.parts.get())}
            </button>
            <small class="island-moment">{move || format!("at {}", time_text(self.seconds(), true))}</small>
        }
        .into_any()
    }

    /// A pin on the time axis, where the cursor isn't there to show the moment.
    pub fn pin(self) -> AnyView {
        let axis = self.traces.axis;
        let shown =
            move || self.marked.get().filter(|_| axis.cursor.read().is_some()).or_else(|| self.chosen());
        let style = move || {
            let (from, to) = axis.view.get();
            let seconds = shown().filter(|seconds| (from..=to).contains(seconds));
            seconds.map_or_else(|| "display:none".to_owned(), |seconds| axis.cover((seconds, seconds)))
        };
        view! {
            <div class="over-plots">
                <div class="moment-pin" style=style />
            </div>
        }
        .into_any()
    }
}
