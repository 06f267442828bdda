//! The storm among all the others of its tuning: percentile bands, and where it ranks.

use std::sync::Arc;

use leptos::prelude::*;

use super::met::Met;
use crate::jobs::JobTuning;
use crate::jobs::population::{PREVIEW_STORMS, RankStorm, StormRanking};
use crate::notation::grouped;
use crate::storm::Metric;
use crate::ui::dom::after_paint;
use crate::ui::drag_pace::{BANDS_GRACE, TEXT_DELAY};
use crate::ui::state::Notebook;
use crate::ui::worker::{Computed, compute};
use crate::ui::{Memo, on_change};
use crate::view::rank::rank_in_words;

#[derive(Clone, Copy)]
pub struct Bands {
    /// Whether bands are wanted.
    pub shown: RwSignal<bool>,
    computed: Computed<StormRanking>,
    overdue: RwSignal<bool>,
    /// The reply on show.
    shown_reply: Memo<Option<Arc<StormRanking>>>,
}

impl Bands {
    pub fn new(notebook: Notebook, met: Met, end_minute: Memo<f64>) -> Self {
        // The worker is the largest download, so it waits for the plots.
        let painted = RwSignal::new(false);
        after_paint(move || _ = painted.try_set(true));
        let shown = notebook.linked("bands", true);
        let computed = compute("quick", move || {
            painted.get().then(|| RankStorm {
                tuning: met.with(&notebook.trailing.read(), JobTuning::storms),
                seed: notebook.trailing.read().seed,
                hurried: notebook.dragging.get(),
                bands_until_minute: shown.get().then(|| end_minute.get()),
            })
        });
        let overdue = RwSignal::new(false);
        Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
            computed.reply.track();
            if let Some(timer) = timer.flatten() {
                timer.clear();
            }
            if !computed.is_current.get() {
                return set_timeout_with_handle(move || _ = overdue.try_set(true), BANDS_GRACE).ok();
            }
            overdue.maybe_update(std::mem::take);
            None
        });
        Self { shown, computed, overdue, shown_reply: paced(notebook, computed.reply) }
    }

    /// The reply whose bands are to be drawn, if any is.
    pub fn to_draw(self) -> Option<Arc<StormRanking>> {
        let is_wanted = self.shown.get() && !self.overdue.get();
        self.shown_reply.get().filter(|_| is_wanted)
    }

    /// Such as "longer than 77%". Empty for the lesser figures, and while there is no current figure.
    pub fn rank(self, metric: Metric) -> String {
        let reply = self.shown_reply.get().filter(|_| !self.overdue.get());
        reply.and_then(|reply| rank_in_words(metric, reply.rank(metric)?)).unwrap_or_default()
    }
}

/// The newest reply, but in a drag only along with new text. Most frames then have neither bands to draw nor text to
/// lay out.
fn paced(
    notebook: Notebook,
    reply: ReadSignal<Option<Arc<StormRanking>>>,
) -> Memo<Option<Arc<StormRanking>>> {
    let paused = Trigger::new();
    let unless_moved = move || {
        let tuning = notebook.tuning.get_untracked();
        let check = move || {
            if !paused.is_disposed() && *notebook.tuning.read_untracked() == tuning {
                paused.notify();
            }
        };
        set_timeout(check, TEXT_DELAY);
    };
    on_change(move || reply.track(), unless_moved);
    let newest = move |_: Option<&_>| {
        if !notebook.dragging.get() {
            return reply.get();
        }
        notebook.trailing.track();
        paused.track();
        reply.get_untracked()
    };
    Memo::by_address(newest)
}

#[component]
pub fn BandsSwitch(bands: Bands) -> impl IntoView {
    let about = move || {
        let ranked = bands.shown_reply.get().map_or(PREVIEW_STORMS, |reply| reply.ranked_among);
        format!(
            "The median, the middle half and the middle 90% of {} storms. Ranks are among {}.",
            grouped(PREVIEW_STORMS),
            grouped(ranked)
        )
    };
    let key = move || {
        if bands.overdue.get() {
            "updating…".to_owned()
        } else {
            format!("median, middle 50% and 90% of {} storms", grouped(PREVIEW_STORMS))
        }
    };
    view! {
        <label class="row bands" title=about data-current=move || bands.computed.is_current.get().to_string()>
            <input
                type="checkbox"
                prop:checked=bands.shown
                on:change=move |event| bands.shown.set(event_target_checked(&event))
            />
            "Bands"
            <small>{key}</small>
        </label>
    }
}
