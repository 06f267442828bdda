//! The stack of plots.

use leptos::prelude::*;

use super::notes::Notes;
use super::rings::rings;
use super::traces::{PLAYER_ROW, RINGED_ROW, Traces};
use crate::notation::{plain, rounded};
use crate::plan::{Channel, GamePart};
use crate::plot::{Frame, Layers, Look, Margins, Size, Turn, axis};
use crate::storm::Sample;
use crate::tuning::Reach;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, LayeredCanvas, PlotName, ROW_MARGINS, TimeStack};
use crate::ui::widgets::{channel_identity, keyed_views, only_with, size_buttons};
use crate::view::row_sizes::{RowSize, RowSizes};

const NO_VALUE: &str = "–";

/// What the rows share.
#[derive(Clone, Copy)]
struct Rows {
    traces: Traces,
    sizes: RwSignal<RowSizes>,
    /// The sample that the read-outs tell of.
    sample: Memo<Option<Sample>>,
    /// What the control under the pointer bears on.
    reach: Memo<Reach>,
}

#[component]
pub fn Plots(traces: Traces, notes: Notes) -> impl IntoView {
    let Traces { notebook, axis, .. } = traces;
    let rows = Rows {
        traces,
        sizes: notebook.remembered("row sizes", RowSizes::default),
        sample: Memo::new(move |_| traces.pointed_sample()),
        reach: Memo::new(move |_| Reach::of(&notebook.pointed_path.read(), &traces.trailing_plan.read())),
    };
    let keys = move || {
        traces
            .channels
            .read()
            .iter()
            .map(|&channel| channel_identity(channel, &notebook.roster.read()))
            .collect()
    };
    let moment = move || {
        let at = if axis.cursor.read().is_some() { "At" } else { "Peak," };
        format!("{at} {} min", rows.minute())
    };
    let spoken = Signal::derive(move || rows.spoken());
    view! {
        <TimeStack axis spoken on_pick=Callback::new(move |minute| notes.place(minute))>
            <div class="plot-row strip">
                <div class="plot-name moment">
                    <span>{moment}</span>
                </div>
                <LayeredCanvas label="The storm's stages" plot=axis.strip(0.0, 2.0, move |frame| traces.stages(frame)) />
            </div>
            {keyed_views(keys, move |index| rows.row(traces.channels.read()[index]))}
            {only_with(GamePart::Player, move || rows.player_row())}
            <div class="plot-row strip">
                <div class="plot-name moment">
                    <span>{move || rows.pointed_stage()}</span>
                </div>
                <Canvas label="Minutes" draw=axis.ruler(|frame| axis::bottom(frame, "min")) />
            </div>
            <div class="over-plots">
                <div class="lit-stage" style=move || rows.lit_stage() />
            </div>
            {notes.flags()}
        </TimeStack>
    }
}

impl Rows {
    fn row(self, channel: Channel) -> AnyView {
        let roster = self.traces.notebook.roster.get();
        let (overlay, double_click) = (channel == RINGED_ROW).then(|| rings(self.traces)).unzip();
        let label = channel.label(&roster).to_owned();
        view! {
            <div
                class="plot-row"
                class:lit=move || self.is_lit(channel)
                data-channel=channel.key().into_owned()
                data-size=move || self.sizes.read().of(channel).map(RowSize::key)
                style=Look::of(channel, &roster).colour.style()
                on:dblclick=move |event| double_click.iter().for_each(|listener| listener(event.clone()))
            >
                <PlotName
                    label=label.clone()
                    unit=channel.unit(&roster).to_owned()
                    readout=Signal::derive(move || self.value(channel).map_or(NO_VALUE.to_owned(), rounded))
                />
                <LayeredCanvas
                    label=Signal::derive(move || self.description(channel))
                    plot=move |size| self.plot(size, channel)
                />
                {size_buttons(self.sizes, channel, &label)}
                {overlay}
            </div>
        }
        .into_any()
    }

    fn player_row(self) -> AnyView {
        view! {
            <div class="plot-row" class:lit=move || self.is_lit(PLAYER_ROW) data-channel="player">
                <div class="plot-name">{Channel::PLAYER.map(|channel| self.player_readout(channel))}</div>
                <LayeredCanvas
                    label="Comfort and health of a player outside, from 100 down to 0"
                    plot=move |size| self.plot(size, PLAYER_ROW)
                />
            </div>
        }
        .into_any()
    }

    fn player_readout(self, channel: Channel) -> impl IntoView {
        let roster = self.traces.notebook.roster.get_untracked();
        view! {
            <span class="pair" style=Look::of(channel, &roster).colour.style()>
                {channel.label(&roster)}
                " "
                <b>{move || self.value(channel).map_or(NO_VALUE.to_owned(), |value| plain(value.round()))}</b>
            </span>
        }
    }

    fn plot(self, size: Size, channel: Channel) -> (Frame, Layers) {
        // On a small phone the margins would take most of a row. The rings count on theirs.
        let edge = if size.1 < 30.0 && channel != RINGED_ROW { 2.0 } else { ROW_MARGINS.top };
        let margins = Margins { top: edge, bottom: edge, ..ROW_MARGINS };
        let frame = Frame::new(size, margins, self.traces.axis.view.get(), self.traces.range(channel));
        (frame, self.traces.row(frame, channel))
    }

    fn value(self, channel: Channel) -> Option<f64> {
        self.sample.read().map(|sample| sample.get(channel, &self.traces.notebook.roster.read()))
    }

    /// The shortest tick is a sixtieth of a minute, so hundredths tell any two apart.
    fn minute(self) -> String {
        plain((self.traces.pointed_minute() * 100.0).round() / 100.0)
    }

    /// The name of a short stage may not fit over it.
    fn pointed_stage(self) -> Option<String> {
        self.traces.axis.cursor.get()?;
        Some(self.traces.stage_label(self.sample.get()?.stage_key()))
    }

    fn description(self, channel: Channel) -> String {
        let roster = self.traces.notebook.roster.read();
        let storm = self.traces.trailing_storm.read();
        let turn = Turn::of(&self.traces.plan.read_untracked(), channel);
        let range = match (turn, storm.range(channel).unwrap_or_default()) {
            (Some(turn), _) => turn.sweep_text(turn.swept(storm.trace(channel)).unwrap_or_default()),
            (None, (0.0, most)) => format!("at most {}", rounded(most)),
            (None, (least, most)) => format!("from {} to {}", rounded(least), rounded(most)),
        };
        format!("{} over time, {range} {}", channel.label(&roster), channel.unit(&roster))
    }

    fn spoken(self) -> String {
        let Some(sample) = self.sample.get() else {
            return format!("Minute {}: past the storm", self.minute());
        };
        let roster = self.traces.notebook.roster.read();
        let reading = |channel: Channel| {
            format!("{} {}", channel.label(&roster), rounded(sample.get(channel, &roster)))
        };
        let plan = self.traces.plan.read();
        let readings: Vec<_> =
            self.traces.channels.get().into_iter().chain(plan.player_channels()).map(reading).collect();
        format!(
            "Minute {}, {}: {}",
            self.minute(),
            self.traces.stage_label(sample.stage_key()),
            readings.join(", ")
        )
    }

    fn is_lit(self, channel: Channel) -> bool {
        self.reach.read().channels.contains(&channel)
    }

    /// It would flicker along behind a drag, when the plots show the effect anyway.
    fn lit_stage(self) -> Option<String> {
        let stage = self.reach.read().stage.filter(|_| !self.traces.notebook.dragging.get())?;
        let (_, minutes) = *self.traces.storm.read().stage_spans().iter().find(|(key, _)| stage.is(key))?;
        Some(self.traces.axis.cover(minutes))
    }
}
