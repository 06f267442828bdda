//! What the Storm page's plots show.

use leptos::prelude::*;

use super::bands::Bands;
use super::met::Met;
use crate::plan::{Channel, Plan};
use crate::plot::storm::{Row, as_it_was, stage_ribbon};
use crate::plot::{Frame, Item, Layers, Look, folded};
use crate::scale::{Span, steady_end};
use crate::storm::{Sample, Storm};
use crate::ui::Memo;
use crate::ui::panels::{GameLog, before_resizing};
use crate::ui::plot::TimeAxis;
use crate::ui::state::Notebook;
use crate::view::extent::StormExtent;

/// The row that has the stages' rings on it.
pub const RINGED_ROW: Channel = Channel::Intensity;

/// The last row, which tells of a player outside.
pub const PLAYER_ROW: Channel = Channel::Comfort;

/// The storm on show, with its axes.
#[derive(Clone, Copy)]
pub struct Traces {
    pub notebook: Notebook,
    pub met: Met,
    pub plan: Memo<Plan>,
    /// The channels of the weather that have a row.
    pub channels: Memo<Vec<Channel>>,
    pub storm: Memo<Storm>,
    /// The plan that text follows, from [`Notebook::trailing`].
    pub trailing_plan: Memo<Plan>,
    /// The storm that figures and read-outs tell of, from [`Notebook::trailing`].
    pub trailing_storm: Memo<Storm>,
    /// The same kind and seed under the baseline, if that has the kind.
    pub baseline_storm: Memo<Option<Storm>>,
    /// The same seed as it was before "How long" or "How strong" changed it, unless a baseline stands behind it.
    unresized_storm: Memo<Option<Storm>>,
    pub bands: Bands,
    pub axis: TimeAxis,
    pub game_log: GameLog,
    /// Whether the time axis runs on until the surge has drained and own channels have settled.
    pub shows_aftermath: RwSignal<bool>,
    /// Whether a stage's ring is held.
    pub is_shaping: RwSignal<bool>,
    ranges: Memo<Vec<(Channel, Span)>>,
}

/// What the axes follow from.
#[derive(Clone, Copy)]
struct Axes {
    plan: Memo<Plan>,
    storm: Memo<Storm>,
    baseline: Memo<Option<Storm>>,
    unresized: Memo<Option<Storm>>,
    notebook: Notebook,
    is_shaping: RwSignal<bool>,
}

impl Axes {
    fn with_extent<T>(self, read: impl FnOnce(StormExtent<'_>) -> T) -> T {
        let plan = self.plan.read();
        let (baseline, unresized) = (self.baseline.read(), self.unresized.read());
        let baseline = baseline.as_ref().or(unresized.as_ref());
        read(StormExtent { storm: &self.storm.read(), kind: plan.shown(), baseline })
    }

    /// A held ring's axes can't even grow, or it would run from the pointer.
    fn is_ring_held(self) -> bool {
        self.is_shaping.get() && self.notebook.dragging.get()
    }

    fn end_minute(self, shows_aftermath: RwSignal<bool>) -> Memo<f64> {
        // An axis that suited another kind, or the aftermath, is no guide to this one.
        let subject = Memo::new(move |_| (self.plan.read().shown().key, shows_aftermath.get()));
        let fitted = Memo::new(move |before: Option<&(_, f64)>| {
            let before = self.notebook.axis_to_hold(before);
            let before = before.filter(|(was, _)| *was == subject.get()).map(|(_, end)| *end);
            let needed = self.with_extent(|extent| extent.minutes(shows_aftermath.get()));
            let held = before.filter(|_| self.is_ring_held());
            (subject.get(), held.unwrap_or_else(|| steady_end(before, needed, self.notebook.dragging.get())))
        });
        Memo::new(move |_| fitted.get().1)
    }

    fn ranges(self, channels: Memo<Vec<Channel>>, bands: Bands) -> Memo<Vec<(Channel, Span)>> {
        Memo::new(move |before: Option<&Vec<(Channel, Span)>>| {
            let before = self.notebook.axis_to_hold(before);
            let ranking = bands.to_draw();
            let bands = ranking.as_ref().and_then(|ranking| ranking.bands.as_ref());
            let is_pinned = self.baseline.read().is_some();
            let range = |mut extent: StormExtent<'_>, channel: Channel| {
                // Only one row has the storm as it was before it was resized.
                extent.baseline = extent.baseline.filter(|_| is_pinned || channel == RINGED_ROW);
                let before = before.and_then(|ranges| range_of(channel, ranges));
                let held = before.filter(|_| channel == RINGED_ROW && self.is_ring_held());
                (
                    channel,
                    held.unwrap_or_else(|| {
                        extent.range(channel, bands, before, self.notebook.dragging.get())
                    }),
                )
            };
            let player = self.plan.read().shows(PLAYER_ROW).then_some(PLAYER_ROW);
            let rows = channels.get().into_iter().chain(player);
            self.with_extent(|extent| rows.map(|channel| range(extent, channel)).collect())
        })
    }
}

fn range_of(channel: Channel, ranges: &[(Channel, Span)]) -> Option<Span> {
    ranges.iter().find(|(other, _)| *other == channel).map(|(_, range)| *range)
}

impl Traces {
    pub fn new(notebook: Notebook) -> Self {
        let tuning = notebook.tuning;
        let met = Met::new(notebook);
        let plan = Memo::new(move |_| met.with(&tuning.read(), |tuning| tuning.plan()));
        let channels = Memo::new(move |_| plan.read().plotted_channels());
        let storm = Memo::new(move |_| Storm::new(plan.read().shown(), tuning.read().seed));
        let baseline_storm = Memo::new(move |_| {
            let tuning = tuning.read();
            met.with(notebook.baseline.read().as_ref()?, |baseline| {
                baseline.storm_of_kind(tuning.kind(), tuning.seed)
            })
        });
        let before = before_resizing(notebook);
        let seed = Memo::new(move |_| tuning.read().seed);
        let unresized_storm = Memo::new(move |_| {
            let before = before.get().filter(|_| baseline_storm.read().is_none())?;
            before.storm_of_kind(tuning.read_untracked().kind(), seed.get())
        });
        let shows_aftermath = notebook.linked("aftermath", false);
        let is_shaping = RwSignal::new(false);
        let axes =
            Axes { plan, storm, baseline: baseline_storm, unresized: unresized_storm, notebook, is_shaping };
        let end = axes.end_minute(shows_aftermath);
        let bands = Bands::new(notebook, met, end);
        let tick = Signal::derive(move || plan.read().tick_minutes);
        let trailing_plan = Memo::new(move |_| met.with(&notebook.trailing.read(), |tuning| tuning.plan()));
        Self {
            notebook,
            met,
            game_log: GameLog::new(notebook, None),
            plan,
            channels,
            storm,
            trailing_plan,
            trailing_storm: Memo::new(move |_| {
                Storm::new(trailing_plan.read().shown(), notebook.trailing.read().seed)
            }),
            baseline_storm,
            unresized_storm,
            bands,
            axis: TimeAxis::new(Signal::derive(move || (0.0, end.get())), tick, None),
            shows_aftermath,
            is_shaping,
            ranges: axes.ranges(channels, bands),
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

    /// What the page calls the stage of a key.
    pub fn stage_label(self, key: &str) -> String {
        self.trailing_plan.read().shown().stage_label(key).to_owned()
    }

    /// The channel of each row, from the top down.
    pub fn rows(self) -> Vec<Channel> {
        self.ranges.read().iter().map(|(channel, _)| *channel).collect()
    }

    /// The y axis of a channel's row. A row may be asked once more after its channel has gone.
    pub fn range(self, channel: Channel) -> Span {
        range_of(channel, &self.ranges.read()).unwrap_or((0.0, 1.0))
    }

    /// The items of a channel's row, with a game's log over them.
    pub fn row(self, frame: Frame, channel: Channel) -> Layers {
        let plan = self.plan.read();
        let baseline = self.baseline_storm.read();
        let ranking = self.bands.to_draw();
        let row = Row {
            channel,
            storm: &self.storm.read(),
            kind: plan.shown(),
            baseline: baseline.as_ref(),
            bands: ranking.as_ref().and_then(|ranking| ranking.bands.as_ref()),
            is_filled: !self.bands.shown.get(),
        };
        let mut layers = row.layers(frame);
        if let Some(before) = self.unresized_storm.read().as_ref().filter(|_| channel == RINGED_ROW) {
            layers.steady.extend(as_it_was(frame, before));
        }
        let logged = [channel].into_iter().chain(Look::of(channel, &plan.roster).companion);
        let lines = logged.flat_map(|channel| self.game_log.lines(channel, 60.0)).collect();
        layers.front.extend(folded(&plan, channel, frame, lines));
        layers
    }

    /// The items of the ribbon of stages.
    pub fn stages(self, frame: Frame) -> Vec<Item> {
        stage_ribbon(frame, self.plan.read().shown(), &self.storm.read())
    }
}
