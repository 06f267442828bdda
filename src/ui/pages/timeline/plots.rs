//! The stack of plots.

use leptos::prelude::*;

use super::caption::caption;
use super::cue_flags;
use super::traces::Traces;
use crate::notation::{figure, grouped, rounded};
use crate::plan::Channel;
use crate::plot::timeline::{self, channels};
use crate::plot::{Frame, Item, Look};
use crate::scale::Span;
use crate::timeline::{Clock, Timeline, Weather, time_text};
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, PlotRow, ROW_MARGINS, TimeStack};
use crate::ui::widgets::{TimeZoom, channel_identity, keyed_views};

/// The room above and below a ribbon, in pixels.
const INSET: f64 = 2.0;

/// The plots' numbers: those at the cursor or, without one, the extremes in view.
#[derive(Clone, Copy)]
struct Readouts {
    traces: Traces,
    at_cursor: Memo<Option<Weather>>,
}

impl Readouts {
    fn peak(self, channel: Channel) -> f64 {
        self.traces.with_row(channel, |row| row.peak())
    }

    fn text(self, channel: Channel) -> String {
        let at_cursor =
            self.at_cursor.read().as_ref().map(|now| now.get(channel, &self.traces.plan.read().roster));
        rounded(at_cursor.unwrap_or_else(|| self.peak(channel)))
    }

    /// The stage at the cursor as the page names it, after its kind if there are several.
    fn stage(self) -> Option<String> {
        let now = self.at_cursor.get()?;
        let plan = self.traces.plan.read();
        let kind = plan.kind(now.kind()?)?;
        let key = now.stage_key()?;
        let stage = &kind.stages.iter().find(|stage| stage.key.is(key))?.label;
        Some(
            self.traces
                .kind_name(&kind.key)
                .map_or_else(|| key.to_owned(), |kind| format!("{kind}, {stage}")),
        )
    }

    fn sentence(self, channels: &[Channel]) -> String {
        let roster = self.traces.notebook.roster.read();
        let reading = |&channel: &Channel| format!("{} {}", channel.label(&roster), self.text(channel));
        let readings: Vec<_> = channels.iter().map(reading).collect();
        format!("{}: {}.", self.stage().as_deref().unwrap_or("calm"), readings.join(", "))
    }
}

#[component]
pub fn Plots(traces: Traces) -> AnyView {
    let Traces { notebook, plan, world_seed, axis, .. } = traces;
    let at_cursor = Memo::new(move |_| {
        let seconds = axis.cursor.get()?;
        Clock::new(plan.get(), world_seed.get()).jump_to(seconds).ok()
    });
    let readouts = Readouts { traces, at_cursor };
    let pointed = Memo::new(move |_| traces.storm_at(axis.cursor.get()?));
    let shown = Memo::new(move |_| channels(&plan.read()));
    let keys = move || {
        shown.read().iter().map(|&channel| channel_identity(channel, &notebook.roster.read())).collect()
    };
    let moment =
        Signal::derive(move || axis.cursor.get().map_or("Peaks in view".into(), |at| time_text(at, true)));
    let spoken = Signal::derive(move || {
        let hint = if pointed.read().is_some() { " Enter opens this storm." } else { "" };
        format!("{}, {}{hint}", moment.get(), readouts.sentence(&shown.read()))
    });
    let on_pick = Callback::new(move |seconds| {
        if let Some(storm) = untrack(|| traces.storm_at(seconds)) {
            traces.open(&storm);
        }
    });
    view! {
        <div class="plot-tools">
            <p class="storm-caption">{caption(traces, pointed)}</p>
            <TimeZoom axis />
        </div>
        <div class="timeline" class:pointing=move || pointed.read().is_some()>
            <TimeStack axis spoken on_pick>
                {ribbons(traces)}
                {keyed_views(keys, move |index| row(readouts, shown.read()[index]))}
                {cue_flags::lane(traces)}
                {strip("time", moment, "Hours and minutes of play", axis.ruler(timeline::times))}
            </TimeStack>
        </div>
    }
    .into_any()
}

/// The seasons, the storms and the sky, above the channels.
fn ribbons(traces: Traces) -> impl IntoView {
    let plan = traces.plan;
    let has_seasons = Memo::new(move |_| !plan.read().schedule.seasons.is_empty());
    let seasons = move || {
        let draw = traces.axis.strip(INSET, INSET, move |frame| timeline::seasons(frame, &plan.read()));
        has_seasons.get().then(|| strip("seasons", "Seasons".into(), "The seasons over time", draw))
    };
    let storm_count = count(traces, "storm", |played, view| played.storms_within(view).len());
    let storms = of_played(traces, move |frame, played| timeline::storms(frame, &plan.read(), played));
    let sky = traces
        .axis
        .strip(INSET, INSET, move |frame| timeline::sky(frame, &plan.read(), &traces.columns().read()));
    view! {
        {seasons}
        {strip("storms", storm_count, "Storms, as in the table below", storms)}
        {strip("sky", "Sky".into(), "The sky's colour over time", sky)}
    }
}

/// A channel's row, with whatever its look puts under it.
fn row(readouts: Readouts, channel: Channel) -> AnyView {
    let traces = readouts.traces;
    let roster = traces.notebook.roster.get();
    let Look { colour, base, shows_strikes, .. } = Look::of(channel, &roster);
    // The sea's rows go by the names of their colours.
    let key = if Channel::SEA.contains(&channel) { colour.name.into() } else { channel.key() };
    let label = channel.label(&roster);
    let unit = channel.unit(&roster).to_owned();
    let readout = Signal::derive(move || readouts.text(channel));
    let second_readout = base.map(|base| {
        let style = Look::of(base, &roster).colour.style();
        view! { <small class="pair" style=style>{base.label(&roster)} " " {move || readouts.text(base)}</small> }.into_any()
    });
    let description = Signal::derive(move || {
        let peak = figure(readouts.peak(channel), channel.unit(&roster));
        format!("{} over time, reaching {peak}", channel.label(&roster))
    });
    let range = traces.range(channel);
    let draw = move |painter: &Painter| {
        let frame = painter.frame(ROW_MARGINS, traces.axis.view.get(), range.get());
        let mut items = traces.with_row(channel, |row| row.items(frame));
        items.extend(traces.game_log.lines(channel, 1.0));
        painter.draw(frame, &items);
    };
    view! {
        <PlotRow channel=key colour label unit readout second_readout description draw />
        {shows_strikes.then(|| strikes(traces))}
    }
    .into_any()
}

fn strikes(traces: Traces) -> AnyView {
    let name = count(traces, "strike", |played, view| played.strikes_within(view).count());
    let draw =
        of_played(traces, |frame, played| timeline::strikes(frame, played.strikes_within(frame.x.data)));
    strip("strikes", name, "A mark for each lightning strike", draw)
}

/// Draws a strip, unless the timeline couldn't be played.
fn of_played(traces: Traces, items: impl Fn(Frame, &Timeline) -> Vec<Item>) -> impl Fn(&Painter) {
    let items =
        move |frame| traces.timeline.read().as_ref().map_or(Vec::new(), |played| items(frame, played));
    traces.axis.strip(INSET, INSET, items)
}

fn strip(
    channel: &'static str,
    name: Signal<String>,
    label: &'static str,
    draw: impl Fn(&Painter) + 'static,
) -> AnyView {
    view! {
        <div class="plot-row strip" data-channel=channel>
            <div class="plot-name moment">{name}</div>
            <Canvas label draw />
        </div>
    }
    .into_any()
}

/// How many of something are in view, in words.
fn count(traces: Traces, noun: &'static str, count: fn(&Timeline, Span) -> usize) -> Signal<String> {
    Signal::derive(move || {
        match traces.timeline.read().as_ref().map(|timeline| count(timeline, traces.axis.view.get())) {
            Ok(1) => format!("1 {noun}"),
            Ok(count) => format!("{} {noun}s", grouped(count as u32)),
            Err(_) => String::new(),
        }
    })
}
