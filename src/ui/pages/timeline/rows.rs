//! The rows of the plots: ribbons, and a row for each channel that moves.

use leptos::prelude::*;

use super::played::Played;
use super::traces::Traces;
use super::{readouts, state_strips};
use crate::notation::{counted, duration};
use crate::plan::Channel;
use crate::plot::timeline::{self, Row};
use crate::plot::{Frame, Item, Layers, Look, Size, folded};
use crate::scale::Span;
use crate::timeline::Timeline;
use crate::ui::Memo;
use crate::ui::plot::{LayeredCanvas, Painter, PlotRow, ROW_MARGINS, steady};
use crate::ui::widgets::{channel_identity, keyed_views, size_buttons};
use crate::view::row_sizes::{RowSize, RowSizes};

/// The room above and below a ribbon, in pixels.
const INSET: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct Rows {
    traces: Traces,
    /// The channels that have one, from the top down.
    pub shown: Memo<Vec<Channel>>,
    /// The channel that gives the wind's direction.
    wind_from: Memo<Option<Channel>>,
    sizes: RwSignal<RowSizes>,
}

impl Rows {
    pub fn new(traces: Traces) -> Self {
        let Traces { notebook, plan, .. } = traces;
        let wind_from = Memo::new(move |_| timeline::wind_from(&plan.read(), &notebook.tuning.read().look));
        let shown = Memo::new(move |before: Option<&Vec<Channel>>| {
            // A row that went in the middle of a drag might be back a moment later.
            let is_unsettled = notebook.dragging.get() || traces.is_late();
            let kept = before.filter(|_| is_unsettled);
            let has_row = |channel| {
                let moves = |played: Played| played.with_whole(channel, |row| row.is_some_and(Row::moves));
                let is_kept = kept.is_some_and(|kept| kept.contains(&channel));
                moves(traces.played)
                    || moves(traces.behind.played)
                    || traces.game_log.moves(channel)
                    || is_kept
            };
            timeline::channels(&plan.read(), wind_from.get(), has_row)
        });
        Self { traces, shown, wind_from, sizes: notebook.remembered("timeline row sizes", RowSizes::default) }
    }

    /// The seasons, the days, the states and the storms, and then the channels.
    pub fn view(self) -> AnyView {
        let Self { traces, shown, .. } = self;
        let keys = move || {
            let roster = traces.notebook.roster.read();
            shown.read().iter().map(|&channel| channel_identity(channel, &roster)).collect()
        };
        let storm_count = count(traces, ["storm", "storms"], |played, view| played.storms_within(view).len());
        let storms = of_session(traces, move |frame, played| {
            traces.played.with_plan(|plan| timeline::storms(frame, plan, played))
        });
        view! {
            {seasons(traces)}
            {days(traces)}
            {state_strips::strips(traces)}
            {strip("storms", storm_count, "Storms, as in the table below", storms)}
            {keyed_views(keys, move |index| self.row(shown.read()[index]))}
        }
        .into_any()
    }

    /// A channel's row, with whatever belongs under it.
    fn row(self, channel: Channel) -> AnyView {
        let Self { traces, sizes, .. } = self;
        let roster = traces.notebook.roster.get();
        let Look { colour, base, shows_strikes, .. } = Look::of(channel, &roster);
        // The sea's rows go by the names of their colours.
        let key = if Channel::SEA.contains(&channel) { colour.name.into() } else { channel.key() };
        let label = channel.label(&roster);
        let unit = channel.unit(&roster).to_owned();
        let readout = traces.words(move || readouts::text(traces, channel));
        let second_readout = base.map(|base| {
            let style = Look::of(base, &roster).colour.style();
            let value = traces.words(move || readouts::text(traces, base));
            view! { <small class="pair" style=style>{base.label(&roster)} " " {value}</small> }.into_any()
        });
        let behind =
            view! { <small class="value-behind">{move || readouts::text_behind(traces, channel)}</small> };
        let extras = (size_buttons(sizes, channel, &label), behind).into_any();
        let description = traces.words(move || {
            let range = traces.played.with_view(channel, |row| row.map(Row::range_text)).unwrap_or_default();
            format!("{} over time, {range} {}", channel.label(&roster), channel.unit(&roster))
        });
        let range = range(traces, channel);
        let draw = move |painter: &Painter| {
            let frame = painter.frame(ROW_MARGINS, traces.axis.view.get(), range.get());
            painter.draw(frame, &items(traces, channel, frame));
        };
        let has_arrows = Memo::new(move |_| self.wind_from.get() == Some(channel));
        view! {
            <PlotRow
                channel=key
                colour
                label
                unit
                readout
                second_readout
                description
                draw
                extras
                attr:data-size=move || sizes.read().of(channel).map(RowSize::key)
            />
            {shows_strikes.then(|| strikes(traces))}
            {move || has_arrows.get().then(|| untrack(|| arrows(traces, channel)))}
        }
        .into_any()
    }
}

/// The y axis of a channel's row.
fn range(traces: Traces, channel: Channel) -> Memo<Span> {
    steady(move |before, dragging| {
        let fit = |row: Option<Row<'_>>, behind: Option<Row<'_>>| {
            Some(timeline::range(row?, behind, before, dragging))
        };
        let fitted = traces
            .played
            .with_whole(channel, |row| traces.behind.played.with_whole(channel, |behind| fit(row, behind)));
        fitted.or(before).unwrap_or((0.0, 1.0))
    })
}

/// A channel's row, with the second world behind it and a game's log over it.
fn items(traces: Traces, channel: Channel, frame: Frame) -> Vec<Item> {
    let dashed = |row: Row<'_>| row.dashed(frame, traces.behind.colour().fade(0.75));
    let behind = traces.behind.played.with_view(channel, |row| row.map(dashed)).unwrap_or_default();
    let mut items =
        traces.played.with_view(channel, |row| Some(row?.items(frame, behind))).unwrap_or_default();
    items.extend(
        traces.played.with_plan(|plan| folded(plan, channel, frame, traces.game_log.lines(channel, 1.0))),
    );
    items
}

fn seasons(traces: Traces) -> impl IntoView {
    let plan = traces.plan;
    let has_seasons = Memo::new(move |_| !plan.read().schedule.seasons.is_empty());
    // A narrow season has only its initial, so the one that is pointed at is named here.
    let name = Signal::derive(move || {
        let schedule = &plan.read().schedule;
        let season = traces.axis.cursor.get().and_then(|seconds| schedule.season_at(seconds / 60.0));
        season.map_or("Seasons".to_owned(), |index| schedule.seasons[index].label.clone())
    });
    move || {
        let items = move |frame| traces.played.with_plan(|plan| timeline::seasons(frame, plan));
        let plot = traces.axis.strip(INSET, INSET, items);
        has_seasons.get().then(|| strip("seasons", name, "The seasons over time", plot))
    }
}

fn days(traces: Traces) -> impl IntoView {
    let day = traces.day;
    let has_day = Memo::new(move |_| day.read().is_some());
    let name = Signal::derive(move || {
        day.get().map(|day| format!("Days of {}", duration(day.minutes))).unwrap_or_default()
    });
    move || {
        let plot = traces
            .axis
            .strip(INSET, INSET, move |frame| day.get().map_or(Vec::new(), |day| day.ribbon(frame)));
        has_day.get().then(|| strip("day-and-night", name, "Day and night over time", plot))
    }
}

fn strikes(traces: Traces) -> AnyView {
    let name = count(traces, ["strike", "strikes"], |played, view| played.strikes_within(view).count());
    let plot =
        of_session(traces, |frame, played| timeline::strikes(frame, played.strikes_within(frame.x.data)));
    strip("strikes", name, "A mark for each lightning strike", plot)
}

fn arrows(traces: Traces, channel: Channel) -> AnyView {
    let items = move |frame| {
        traces
            .played
            .with_view(channel, |row| row.map_or(Vec::new(), |row| timeline::wind_arrows(frame, row)))
    };
    let label = "Arrows that fly with the wind, with north at the top";
    strip("wind-arrows", "North is up".into(), label, traces.axis.strip(0.0, 0.0, items))
}

/// A strip, which is empty if the session couldn't be played.
fn of_session(
    traces: Traces,
    items: impl Fn(Frame, &Timeline) -> Vec<Item>,
) -> impl Fn(Size) -> (Frame, Layers) {
    let items = move |frame| traces.played.with_timeline(|played| items(frame, played)).unwrap_or_default();
    traces.axis.strip(INSET, INSET, items)
}

fn strip(
    channel: &'static str,
    name: Signal<String>,
    label: &'static str,
    plot: impl Fn(Size) -> (Frame, Layers) + 'static,
) -> AnyView {
    view! {
        <div class="plot-row strip" data-channel=channel>
            <div class="plot-name moment"><span>{name}</span></div>
            <LayeredCanvas label plot />
        </div>
    }
    .into_any()
}

/// How many of something are in view, in words.
fn count(
    traces: Traces,
    [one, many]: [&'static str; 2],
    count: fn(&Timeline, Span) -> usize,
) -> Signal<String> {
    traces.words(move || {
        traces
            .played
            .with_timeline(|played| counted(count(played, traces.axis.view.get()), one, many))
            .unwrap_or_default()
    })
}
