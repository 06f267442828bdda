//! What the Storm page's plots show.

use leptos::prelude::*;

use super::bands::Bands;
use super::extent::{row_range, time_needed};
use crate::plan::{Channel, Plan};
use crate::scale::{Span, steady_end};
use crate::storm::{Sample, Storm};
use crate::ui::Memo;
use crate::ui::panels::GameLog;
use crate::ui::plot::TimeAxis;
use crate::ui::state::Notebook;

/// The storm on show, with its axes.
#[derive(Clone, Copy)]
pub struct Traces {
    pub notebook: Notebook,
    pub plan: Memo<Plan>,
    /// The channels that have a row.
    pub channels: Memo<Vec<Channel>>,
    pub storm: Memo<Storm>,
    /// The storm that figures and read-outs tell of, from [`Notebook::trailing`].
    pub trailing_storm: Memo<Storm>,
    /// The same kind and seed under the baseline, if that has the kind.
    pub baseline_storm: Memo<Option<Storm>>,
    pub bands: Bands,
    pub axis: TimeAxis,
    pub game_log: GameLog,
    /// Whether the time axis runs on until the surge has drained and own channels have settled.
    pub shows_aftermath: RwSignal<bool>,
    /// Whether a stage's handle is held. The axes can't grow then, or the handle would run from the pointer.
    pub is_shaping: RwSignal<bool>,
    ranges: Memo<Vec<(Channel, Span)>>,
}

impl Traces {
    pub fn new(notebook: Notebook) -> Self {
        let (tuning, dragging) = (notebook.tuning, notebook.dragging);
        let plan = Memo::new(move |_| tuning.read().plan());
        let channels = Memo::new(move |_| plan.read().plotted_channels());
        let storm = Memo::new(move |_| Storm::new(plan.read().shown(), tuning.read().seed));
        let baseline_storm = Memo::new(move |_| {
            tuning.with(|tuning| notebook.baseline.read().as_ref()?.storm_of_kind(tuning.kind(), tuning.seed))
        });
        let (shows_aftermath, is_shaping) = (notebook.linked("aftermath", false), RwSignal::new(false));
        let is_held = move || is_shaping.get() && dragging.get();
        // An axis that suited another kind, or the aftermath, is no guide to this one.
        let subject = Memo::new(move |_| (plan.read().shown().key, shows_aftermath.get()));
        let fitted_end = Memo::new(move |before: Option<&(_, f64)>| {
            let before = before.filter(|(was, _)| *was == subject.get()).map(|(_, end)| *end);
            let needed = time_needed(
                plan.read().shown(),
                &storm.read(),
                baseline_storm.read().as_ref(),
                shows_aftermath.get(),
            );
            (
                subject.get(),
                before.filter(|_| is_held()).unwrap_or_else(|| steady_end(before, needed, dragging.get())),
            )
        });
        let end = Memo::new(move |_| fitted_end.get().1);
        let bands = Bands::new(notebook, end);
        let ranges = Memo::new(move |before: Option<&Vec<(Channel, Span)>>| {
            let (plan, storm, baseline) = (plan.read(), storm.read(), baseline_storm.read());
            let range = |&channel: &Channel| {
                let before = before
                    .into_iter()
                    .flatten()
                    .find(|(other, _)| *other == channel)
                    .map(|(_, range)| *range);
                let reached =
                    [&*storm].into_iter().chain(&*baseline).filter_map(|storm| storm.range(channel));
                let fitted = row_range(
                    plan.shown(),
                    channel,
                    &mut reached.chain(bands.range(channel)),
                    before,
                    dragging.get(),
                );
                (channel, before.filter(|_| channel == Channel::Intensity && is_held()).unwrap_or(fitted))
            };
            channels.read().iter().map(range).collect()
        });
        let tick = Signal::derive(move || plan.read().tick_minutes);
        Self {
            notebook,
            game_log: GameLog::new(notebook, None),
            plan,
            channels,
            storm,
            trailing_storm: Memo::new(move |_| notebook.trailing.with(|tuning| tuning.storm(tuning.seed))),
            baseline_storm,
            bands,
            axis: TimeAxis::new(Signal::derive(move || (0.0, end.get())), tick, None),
            shows_aftermath,
            is_shaping,
            ranges,
        }
    }

    /// The minute under the cursor or, without one, that of the storm's peak.
    pub fn pointed_minute(self) -> f64 {
        self.axis.cursor.get().unwrap_or_else(|| self.trailing_storm.read().summary().peak_minute)
    }

    /// The sample at that minute. Past the storm's tail there is none.
    pub fn pointed_sample(self) -> Option<Sample> {
        let tick = self.pointed_minute() / self.notebook.trailing.read().storm.tick_minutes();
        self.trailing_storm.read().samples().get(tick.round() as usize).copied()
    }

    /// The y axis of a channel's row. The player's runs to 100.
    pub fn range(self, channel: Channel) -> Span {
        self.ranges
            .read()
            .iter()
            .find(|(other, _)| *other == channel)
            .map_or((0.0, 100.0), |(_, range)| *range)
    }
}
