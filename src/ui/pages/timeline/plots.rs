//! The stack of plots.

use leptos::prelude::*;

use super::caption::caption;
use super::moment::Moment;
use super::rows::Rows;
use super::traces::Traces;
use super::{cue_flags, readouts, state_strips};
use crate::plot::timeline;
use crate::ui::Memo;
use crate::ui::dom::is_within;
use crate::ui::panels::{PinButton, session_sheet};
use crate::ui::plot::{Canvas, LayeredCanvas, TimeStack};
use crate::ui::widgets::{TimeZoom, toggle};

#[component]
pub fn Plots(traces: Traces) -> AnyView {
    let axis = traces.axis;
    let (rows, moment) = (Rows::new(traces), Moment::new(traces));
    let pointed = Memo::new(move |_| traces.storm_at(axis.cursor.get()?));
    let spoken = traces.words(move || {
        let hint = if pointed.read().is_some() { " Enter opens this storm." } else { "" };
        readouts::sentence(traces, &rows.shown.read()) + hint
    });
    // A click on the time axis only marks its moment, so that one within a storm can be marked too.
    let is_on_axis = StoredValue::new(false);
    let on_pick = Callback::new(move |seconds| {
        let is_on_axis = is_on_axis.try_update_value(std::mem::take).unwrap_or_default();
        match untrack(|| traces.storm_at(seconds)).filter(|_| !is_on_axis) {
            Some(storm) => traces.open(&storm),
            None => moment.mark(seconds),
        }
    });
    let shows_sheet = traces.notebook.linked("sessions", false);
    view! {
        <div class="plot-tools timeline-tools" class:with-sheet=shows_sheet>
            {toggle("20 sessions", shows_sheet.into(), move || shows_sheet.set(!shows_sheet.get_untracked()))}
            <p class="storm-caption">{caption(traces, pointed)}</p>
            {traces.behind.menu()}
            <PinButton on_pin=move |()| traces.behind.show_baseline() />
            {moment.button()}
            <TimeZoom axis />
        </div>
        {move || shows_sheet.get().then(|| untrack(|| session_sheet(traces.place)))}
        <div
            class="timeline"
            hidden=shows_sheet
            class:pointing=move || pointed.read().is_some()
            class:stale=move || traces.is_stale()
            aria-busy=move || traces.is_late().to_string()
            on:pointerdown=move |event| is_on_axis.set_value(is_within(&event, ".plot-foot"))
        >
            <TimeStack axis spoken on_pick>
                {nights(traces)}
                {rows.view()}
                {cue_flags::lane(traces)}
                {foot(traces, moment)}
            </TimeStack>
        </div>
    }
    .into_any()
}

/// Day and night, behind all the rows. It is one canvas, which no slider of the weather redraws.
fn nights(traces: Traces) -> impl IntoView {
    let day = traces.day;
    let has_day = Memo::new(move |_| day.read().is_some());
    move || {
        let plot =
            traces.axis.strip(0.0, 0.0, move |frame| day.get().map_or(Vec::new(), |day| day.shading(frame)));
        has_day.get().then(|| {
            view! {
                <div class="nights" aria-hidden="true">
                    <LayeredCanvas label="" plot />
                </div>
            }
        })
    }
}

/// The time axis, the states and the drivers, which stay in sight while many rows scroll by.
fn foot(traces: Traces, moment: Moment) -> AnyView {
    view! {
        <div class="plot-foot">
            <div class="plot-row strip" class:with-day=move || traces.day.read().is_some() data-channel="time">
                <div class="plot-name moment">
                    <span>{move || readouts::moment(traces)}</span>
                    <b>{move || readouts::time_of_day(traces)}</b>
                </div>
                <Canvas label="Hours and minutes of play" draw=traces.axis.ruler(timeline::times) />
                {moment.pin()}
            </div>
            {state_strips::key(traces)}
            {readouts::drivers(traces)}
        </div>
    }
    .into_any()
}
