//! The storm among all the others of its tuning: percentile bands, and where it ranks.

use std::sync::Arc;

use leptos::prelude::*;

use super::met::Met;
use crate::jobs::JobTuning;
use crate::jobs::population::{PREVIEW_STORMS, RankStorm, StormRanking};
use crate::notation::grouped;
use crate::storm::Metric;
use crate::ui::dom::after_paint;
use crate::ui::drag_pace::{BANDS_GRACE, NEXT_MOVE};
use crate::ui::state::Notebook;
use crate::ui::worker::{Computed, compute};
use crate::ui::{Memo, effect};
use crate::view::rank::rank_in_words;

#[derive(Clone, Copy)]
pub struct Bands {
    /// Whether bands are wanted.
    pub shown: RwSignal<bool>,
    computed: Computed<StormRanking>,
    overdue: RwSignal<bool>,
    /// Notified when new bands are worth a redraw of their own.
    arrived: Trigger,
}

impl Bands {
    pub fn new(notebook: Notebook, met: Met, end_minute: Memo<f64>) -> Self {
        // The worker is the largest download, so it waits for the plots.
        let painted = RwSignal::new(false);
        after_paint(move || _ = painted.try_set(true));
        let shown = notebook.linked("bands", true);
        let computed = compute("quick", move || {
            painted.get().then(|| RankStorm {
                tuning: met.with(&notebook.tuning.read(), JobTuning::storms),
                seed: notebook.tuning.read().seed,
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
        // In a drag the next move redraws the plots anyway, and twice a frame would cost the frame rate.
        let arrived = Trigger::new();
        effect(move || {
            computed.reply.track();
            if notebook.dragging.get_untracked() {
                let tuning = notebook.tuning.get_untracked();
                let unless_moved = move || {
                    if !arrived.is_disposed() && *notebook.tuning.read_untracked() == tuning {
                        arrived.notify();
                    }
                };
                set_timeout(unless_moved, NEXT_MOVE);
            } else {
                arrived.notify();
            }
        });
        Self { shown, computed, overdue, arrived }
    }

    /// The reply whose bands are to be drawn, if any is.
    pub fn to_draw(self) -> Option<Arc<StormRanking>> {
        self.arrived.track();
        let is_wanted = self.shown.get() && !self.overdue.get();
        self.computed.reply.get_untracked().filter(|_| is_wanted)
    }

    /// Such as "longer than 77%". Empty for the lesser figures, and while there is no current figure.
    pub fn rank(self, metric: Metric) -> String {
        let reply = self.computed.reply.get().filter(|_| !self.overdue.get());
        reply.and_then(|reply| rank_in_words(metric, reply.rank(metric)?)).unwrap_or_default()
    }
}

#[component]
pub fn BandsSwitch(bands: Bands) -> impl IntoView {
    let about = move || {
        let ranked = bands.computed.reply.get().map_or(PREVIEW_STORMS, |reply| reply.ranked_among);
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
