//! The areas' weather on one time axis.

use leptos::prelude::*;

use super::cards::sky_key;
use super::state::{RegionsState, colour, coloured};
use super::storms;
use crate::regions::{Bucket, STRIP_COLUMNS, Trace};
use crate::scale::Span;
use crate::ui::Memo;
use crate::ui::plot::{Align, Canvas, Painter, Plot, PlotRow, ROW_MARGINS, TimeStack};
use crate::ui::state::Notebook;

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
        row(state, Row::Temperature, "warm", "Temperature"),
        row(state, Row::Humidity, "sky", "Humidity"),
        row(state, Row::Wind, "wind", "Wind"),
        row(state, Row::Front, "fog", "Front"),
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
            <TimeStack axis=state.axis spoken on_pick=move |minute| storms::open_at(state, minute)>
                {rows}
                <div class="plot-row strip">
                    <div class="plot-name" />
                    <Canvas label="Dates" draw=move |painter| draw_dates(state, painter) />
                </div>
            </TimeStack>
            <div class="row key">
                <small>"Dashes: freezing. Dots: the area takes the front. Fog is the bar under a strip."</small>
                <small>{move || has_storms().then_some("A storm is the bar over it: click to open it.")}</small>
                {sky_key()}
            </div>
        </div>
    }
    .into_any()
}

fn row(state: RegionsState, row: Row, channel: &'static str, label: &'static str) -> AnyView {
    let dragging = Notebook::get().dragging;
    // In whole tens, and only growing during a drag, so that a change is seen as a change.
    let range = Memo::new(move |before: Option<&Span>| {
        let (mut low, mut high) = before.copied().filter(|_| dragging.get()).unwrap_or((f64::MAX, f64::MIN));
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
        let (plot, selected) =
            (painter.plot(ROW_MARGINS, state.axis.view.get(), range.get()), state.selected.get());
        plot.y_axis();
        if row == Row::Front {
            return draw_fronts(plot, &trace, selected);
        }
        if row == Row::Temperature {
            let freezing = state.degrees.get().of(state.tuning.read().0.regions.sky.freezing);
            plot.threshold(freezing, "", painter.ink("faint"));
        }
        // The selected area comes last, on top of the others.
        for area in (0..trace.areas.len()).filter(|&area| area != selected).chain([selected]) {
            let ink = painter.ink(colour(area));
            let line = |part: usize| points(&trace, area, &|bucket| row.values(bucket)[part]);
            if row == Row::Temperature && trace.stride > 8 {
                plot.band(&line(1), &line(2), ink.fade(0.18));
            }
            let (opacity, width) = if area == selected { (1.0, 1.8) } else { (0.7, 1.0) };
            plot.line(&line(0), ink.fade(opacity), width);
        }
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
    view! { <PlotRow channel label unit readout description draw /> }.into_any()
}

/// One value of each bucket, at the bucket's middle.
fn points(trace: &Trace, area: usize, value: &dyn Fn(&Bucket) -> f32) -> Vec<(f64, f64)> {
    let buckets = trace.areas.get(area).map_or(&[][..], |area| &area.buckets);
    let middle =
        |index: u32| f64::from(trace.start + index * trace.stride) + f64::from(trace.stride - 1) / 2.0;
    buckets.iter().zip(0..).map(|(bucket, index)| (middle(index), value(bucket).into())).collect()
}

/// Warm fronts above the line and cold ones below, with a dot each time that the area takes one.
fn draw_fronts(plot: Plot<'_>, trace: &Trace, area: usize) {
    let (painter, half) = (plot.painter, f64::from(trace.stride) / 2.0);
    let fronts = points(trace, area, &|bucket| bucket.front);
    for front in fronts.chunk_by(|one, next| one.1 == next.1) {
        let ((start, push), (end, _)) = (front[0], front[front.len() - 1]);
        let ink = painter.ink(if push > 0.0 { "warm" } else { "sky" }).fade(0.6);
        plot.rectangle((start - half, end + half), (0.0, push), ink);
    }
    if trace.stride <= 8 {
        for (minute, took) in points(trace, area, &|bucket| bucket.took_front.into()) {
            if took > 0.0 {
                plot.clipped(|| painter.dot(plot.frame.to_screen((minute, 0.0)), 2.5, painter.ink("text")));
            }
        }
    }
}

/// An area's name, which selects it, and its conditions.
fn strip(state: RegionsState, area: usize) -> AnyView {
    let draw = move |painter: &Painter| {
        let Some(trace) = state.trace.get() else { return };
        let Some(shown) = trace.areas.get(area) else { return };
        let plot = painter.plot(ROW_MARGINS, state.axis.view.get(), (0.0, 1.0));
        let edge = |buckets: usize| {
            plot.frame.x.to_screen(f64::from(trace.start + trace.stride * buckets as u32) - 0.5)
        };
        let (across, down) = ((edge(0), edge(shown.buckets.len())), (6.0, painter.height - 2.0));
        painter.clipped(plot.frame.x.screen, (0.0, painter.height), &mut || {
            painter.image(&shown.strip, STRIP_COLUMNS as u32, across, down);
            for storm in &shown.storms {
                let [from, to] =
                    [storm.minutes.0, storm.minutes.1].map(|minute| plot.frame.x.to_screen(minute));
                painter.rectangle((from, to.max(from + 1.5)), (2.0, 5.0), painter.ink("intensity"));
            }
        });
    };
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
            <Canvas label draw />
        </div>
    }
    .into_any()
}

/// The axis, with a mark at the minute that the read-outs and words are for.
fn draw_dates(state: RegionsState, painter: &Painter) {
    let Some(trace) = state.trace.get() else { return };
    let scale = painter.plot(ROW_MARGINS, state.axis.view.get(), (0.0, 1.0)).frame.x;
    let room = (scale.screen.1 - scale.screen.0).max(48.0) / 48.0;
    for (minute, name) in trace.ticks.iter().step_by((trace.ticks.len() as f64 / room) as usize + 1) {
        let x = scale.to_screen((*minute).into());
        painter.rectangle((x - 0.5, x + 0.5), (0.0, 4.0), painter.ink("faint"));
        painter.text(name, (x, 13.0), Align::Centre, painter.ink("muted"));
    }
    let x = scale.to_screen(state.minute.get().into());
    painter.fill(&mut [(x, 0.0), (x + 5.0, 7.0), (x - 5.0, 7.0)].into_iter(), painter.ink("text"));
}
