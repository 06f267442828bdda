//! The areas' weather on one time axis.

use leptos::prelude::*;

use super::cards::sky_key;
use super::state::{RegionsState, coloured};
use super::storms;
use crate::degrees::Degrees;
use crate::plot::{Colour, Frame, Item, Point, axis, colour};
use crate::regions::{Bucket, STRIP_COLUMNS, Trace};
use crate::scale::Span;
use crate::ui::plot::{Canvas, LayeredCanvas, Painter, PlotRow, ROW_MARGINS, TimeStack, steady};

/// A row of the stack, in the order of a bulletin's readings.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Temperature,
    Humidity,
    Wind,
    Front,
}

impl Row {
    /// The value to draw, then the least and the most that the axis must hold.
    fn values(self, bucket: &Bucket) -> [f32; 3] {
        match self {
            Self::Temperature => [bucket.temperature, bucket.coldest, bucket.warmest],
            Self::Humidity => [bucket.humidity, 0.0, 100.0],
            Self::Wind => [bucket.wind, 0.0, bucket.wind],
            Self::Front => [bucket.front, -bucket.front.abs(), bucket.front.abs()],
        }
    }
}

pub fn plots(state: RegionsState) -> AnyView {
    let rows = vec![
        row(state, Row::Temperature, colour::WARM, "Temperature"),
        row(state, Row::Humidity, colour::SKY, "Humidity"),
        row(state, Row::Wind, colour::WIND, "Wind"),
        row(state, Row::Front, colour::FOG, "Front"),
        state.each_area(move |area| strip(state, area)),
    ];
    let (date, sentence) =
        (state.bulletin_text(|bulletin| &bulletin.date), state.bulletin_text(|bulletin| &bulletin.sentence));
    let spoken = Signal::derive(move || format!("{}: {}", date.get(), sentence.get()));
    let has_storms = move || state.tuning.read().0.regions.areas.iter().any(|area| !area.place.is_empty());
    view! {
        <div class="area-plots" style=move || coloured(state.selected.get())
            on:pointerdown:capture=move |_| state.pressed_strip.set_value(None)
            on:keydown:capture=move |_| state.pressed_strip.set_value(Some(state.selected.get_untracked()))
        >
            <TimeStack axis=state.axis spoken on_pick=move |minute| storms::pin(state, minute)>
                {rows}
                <div class="plot-row strip">
                    <div class="plot-name" />
                    <Canvas label="Dates" draw=state.axis.ruler(move |frame| dates(state, frame)) />
                </div>
            </TimeStack>
            <div class="row key">
                <small>"Dashes: freezing. Dots: the area takes the front. Fog is the bar under a strip."</small>
                <small>{move || has_storms().then_some("A storm is the bar over it: click to pin that minute.")}</small>
                {sky_key()}
            </div>
        </div>
    }
    .into_any()
}

fn row(state: RegionsState, row: Row, colour: Colour, label: &'static str) -> AnyView {
    // In whole tens, and only growing during a drag, so that a change is seen as a change.
    let range = steady(move |before: Option<Span>, dragging| {
        let (mut low, mut high) = before.filter(|_| dragging).unwrap_or((f64::MAX, f64::MIN));
        for area in state.trace.get().iter().flat_map(|trace| &trace.areas) {
            for bucket in &area.buckets {
                let [_, least, most] = row.values(bucket);
                (low, high) = (low.min(least.into()), high.max(most.into()));
            }
        }
        let (low, high) = ((low / 10.0).floor() * 10.0, (high / 10.0).ceil() * 10.0);
        if low > high { (0.0, 10.0) } else { (low, high.max(low + 10.0)) }
    });
    let draw = move |painter: &Painter| {
        let Some(trace) = state.trace.get() else { return };
        let frame = painter.frame(ROW_MARGINS, state.axis.view.get(), range.get());
        let mut items = axis::left(frame, "");
        if row == Row::Temperature {
            let freezing =
                state.degrees.get().of(state.tuning.read().0.regions.sky.freezing, Degrees::Fahrenheit);
            items.extend(axis::threshold(frame, freezing, "", colour::FAINT));
        }
        items.extend(match row {
            Row::Front => fronts(frame, &trace, state.selected.get()),
            _ => lines(row, &trace, state.selected.get()),
        });
        painter.draw(frame, &items);
    };
    let unit = Signal::derive(move || match row {
        Row::Temperature | Row::Front => state.degrees.get().unit().to_owned(),
        Row::Humidity => "%".to_owned(),
        Row::Wind => String::new(),
    });
    let readout = state.bulletin_text(move |bulletin| &bulletin.readings[row as usize]);
    let description = Signal::derive(move || {
        range.with(|(low, high)| format!("{label} over time, between {low} and {high} {}", unit.get()))
    });
    view! { <PlotRow channel=colour.name colour label unit readout description draw /> }.into_any()
}

/// A line for each area. The selected one comes last, on top of the others.
fn lines(row: Row, trace: &Trace, selected: usize) -> Vec<Item> {
    let mut items = Vec::new();
    for area in (0..trace.areas.len()).filter(|&area| area != selected).chain([selected]) {
        let colour = colour::of_area(area);
        let line = |part: usize| points(trace, area, &|bucket| row.values(bucket)[part]);
        if row == Row::Temperature && trace.stride > 8 {
            items.push(Item::band(line(1), line(2), colour.fade(0.18)));
        }
        let (opacity, width) = if area == selected { (1.0, 1.8) } else { (0.7, 1.0) };
        items.push(Item::line(line(0), colour.fade(opacity), width));
    }
    items
}

/// One value of each bucket, at the bucket's middle.
fn points(trace: &Trace, area: usize, value: &dyn Fn(&Bucket) -> f32) -> Vec<Point> {
    let buckets = trace.areas.get(area).map_or(&[][..], |area| &area.buckets);
    let middle =
        |index: u32| f64::from(trace.start + index * trace.stride) + f64::from(trace.stride - 1) / 2.0;
    buckets.iter().zip(0..).map(|(bucket, index)| (middle(index), value(bucket).into())).collect()
}

/// Warm fronts above the line and cold ones below, with a dot each time that the area takes one.
fn fronts(frame: Frame, trace: &Trace, area: usize) -> Vec<Item> {
    let half = f64::from(trace.stride) / 2.0;
    let block = |front: &[Point]| {
        let (start, push) = front[0];
        let colour = if push > 0.0 { colour::WARM } else { colour::SKY };
        Item::block((start - half, front[front.len() - 1].0 + half), (0.0, push), colour.fade(0.6))
    };
    let pushes = points(trace, area, &|bucket| bucket.front);
    let mut items: Vec<Item> = pushes.chunk_by(|one, next| one.1 == next.1).map(block).collect();
    if trace.stride <= 8 {
        let takes = points(trace, area, &|bucket| bucket.took_front.into()).into_iter();
        let in_view = takes.filter(|&(minute, took)| took > 0.0 && frame.x.within(minute) == minute);
        items.extend(in_view.map(|(minute, _)| Item::dot(frame.to_screen((minute, 0.0)), 2.5, colour::TEXT)));
    }
    items
}

/// An area's conditions, with a bar above each of its storms.
fn conditions(frame: Frame, trace: &Trace, area: usize) -> Vec<Item> {
    let Some(shown) = trace.areas.get(area) else { return Vec::new() };
    let edge = |buckets: usize| f64::from(trace.start + trace.stride * buckets as u32) - 0.5;
    let picture = Item::image(shown.strip.clone(), STRIP_COLUMNS, (edge(0), edge(shown.buckets.len())));
    let spans =
        shown.storms.iter().map(|storm| frame.x.visible_part(storm.minutes)).filter(|(from, to)| from < to);
    let bars = spans.map(|(from, to)| Item::mark((from, to.max(from + 1.5)), (2.0, 5.0), colour::INTENSITY));
    [picture].into_iter().chain(bars).collect()
}

/// An area's name, which selects it, and its conditions.
fn strip(state: RegionsState, area: usize) -> AnyView {
    let items = move |frame| state.trace.get().map_or(Vec::new(), |trace| conditions(frame, &trace, area));
    let plot = state.axis.strip(6.0, 2.0, items);
    let label = Signal::derive(move || format!("The conditions in {}", state.name(area)));
    let now = state.bulletin_text(move |bulletin| bulletin.elsewhere.get(area).map_or("", String::as_str));
    view! {
        <div class="plot-row conditions" data-channel="conditions" style=coloured(area)
            on:pointerdown=move |_| state.pressed_strip.set_value(Some(area))
        >
            <button
                class="plot-name"
                aria-pressed=move || (state.selected.get() == area).to_string()
                on:click=move |_| state.chosen.set(area)
            >
                <span>{Signal::derive(move || state.name(area))}</span>
                <small>{now}</small>
            </button>
            <LayeredCanvas label plot />
        </div>
    }
    .into_any()
}

/// The axis, with a mark at the minute that the read-outs and words are for, and a dot at the pinned one.
fn dates(state: RegionsState, frame: Frame) -> Vec<Item> {
    let Some(trace) = state.trace.get() else { return Vec::new() };
    let room = frame.x.length().max(48.0) / 48.0;
    let ticks = trace.ticks.iter().step_by((trace.ticks.len() as f64 / room) as usize + 1);
    let mut items =
        axis::marked(frame, ticks.map(|(minute, name)| ((*minute).into(), name.clone())).collect());
    let x = frame.x.to_screen(state.minute.get().into());
    items.push(Item::polygon(vec![(x, 0.0), (x + 5.0, 7.0), (x - 5.0, 7.0)], colour::TEXT));
    let pinned =
        state.pinned.get().map(|minute| minute as f64).filter(|&minute| frame.x.within(minute) == minute);
    items.extend(pinned.map(|minute| Item::dot((frame.x.to_screen(minute), 4.0), 4.0, colour::INTENSITY)));
    items
}
