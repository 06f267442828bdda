//! The storm among all the others of its tuning: percentile bands, and where it ranks.

use std::time::Duration;

use leptos::prelude::*;

use crate::jobs::Sent;
use crate::jobs::population::{GLANCE_STORMS, Surround, Surroundings};
use crate::notation::grouped;
use crate::population::Bands;
use crate::storm::{Channel, Metric};
use crate::ui::Memo;
use crate::ui::plot::{Ink, Plot};
use crate::ui::state::Notebook;
use crate::ui::worker::{Computed, after_paint, compute};

/// Bands trail a drag by a frame or two. Any later than this, they are hidden rather than be wrong.
const GRACE: Duration = Duration::from_millis(300);

/// A slider that is still moving has moved again within this.
const NEXT_MOVE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Crowd {
    /// Whether bands are wanted.
    pub shown: RwSignal<bool>,
    computed: Computed<Surroundings>,
    overdue: RwSignal<bool>,
    /// Notified when new bands are worth a redraw of their own.
    arrived: Trigger,
}

impl Crowd {
    pub fn new(notebook: Notebook, end_minute: Memo<f64>) -> Self {
        let painted = RwSignal::new(false);
        after_paint(move || _ = painted.try_set(true));
        let shown = notebook.bands;
        let computed = compute("glance", move || {
            painted.get().then(|| Surround {
                tuning: Sent::storms(&notebook.tuning.read()),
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
                return set_timeout_with_handle(move || _ = overdue.try_set(true), GRACE).ok();
            }
            overdue.maybe_update(std::mem::take);
            None
        });
        // In a drag the next move redraws the plots anyway, and twice a frame would cost the frame rate.
        let arrived = Trigger::new();
        Effect::new(move || {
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

    fn with_bands<T>(self, channel: Channel, read: impl FnOnce(&Bands) -> T) -> Option<T> {
        let wanted = Channel::WEATHER.contains(&channel) && self.shown.get() && !self.overdue.get();
        self.arrived.track();
        wanted.then(|| self.computed.reply.get_untracked())??.bands.as_ref().map(read)
    }

    /// The highest that the inner band goes. The outer one may leave the plot, or it would dwarf most storms.
    pub fn top(self, channel: Channel) -> f64 {
        let highest =
            |bands: &Bands| bands.line(channel, 3).iter().fold(0.0, |most, point| point.1.max(most));
        self.with_bands(channel, highest).unwrap_or(0.0)
    }

    pub fn draw(self, plot: Plot<'_>, channel: Channel) {
        self.with_bands(channel, |bands| {
            let ink = if channel == Channel::Sky {
                Ink::rgb([255; 3]).fade(1.5)
            } else {
                plot.painter.ink(channel.key())
            };
            let [lowest, low, median, high, highest] =
                [0, 1, 2, 3, 4].map(|index| bands.line(channel, index));
            plot.band(&lowest, &highest, ink.fade(0.09));
            plot.band(&low, &high, ink.fade(0.15));
            plot.line(&median, ink.fade(0.5), 1.0);
        });
    }

    /// Such as "longer than 77%". Empty for the lesser figures, and while there is no current figure.
    pub fn rank(self, metric: Metric) -> String {
        let word = match metric {
            Metric::DurationMinutes => "longer",
            Metric::PeakIntensity | Metric::PeakSurgeMetres => "higher",
            _ => return String::new(),
        };
        let reply = self.computed.reply.get().filter(|_| !self.overdue.get());
        let share = reply.and_then(|reply| reply.ranks.get(metric as usize).copied());
        share.map(|share| format!("{word} than {}%", (100.0 * share).round().min(99.0))).unwrap_or_default()
    }
}

#[component]
pub fn BandsSwitch(crowd: Crowd) -> impl IntoView {
    let about = move || {
        let ranked = crowd.computed.reply.get().map_or(GLANCE_STORMS, |reply| reply.ranked_among);
        format!(
            "The median, the middle half and the middle 90% of {} storms. Ranks are among {}.",
            grouped(GLANCE_STORMS),
            grouped(ranked)
        )
    };
    let key = move || {
        if crowd.overdue.get() {
            "updating…".to_owned()
        } else {
            format!("median, middle 50% and 90% of {} storms", grouped(GLANCE_STORMS))
        }
    };
    view! {
        <label class="row bands" title=about data-current=move || crowd.computed.is_current.get().to_string()>
            <input
                type="checkbox"
                prop:checked=crowd.shown
                on:change=move |event| crowd.shown.set(event_target_checked(&event))
            />
            "Bands"
            <small>{key}</small>
        </label>
    }
}
