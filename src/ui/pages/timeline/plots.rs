//! The stack of plots.

use leptos::prelude::*;

use super::traces::{Level, Traces, draw_times};
use crate::Stage;
use crate::notation::{figure, grouped, rounded};
use crate::scale::Span;
use crate::timeline::{Episode, Timeline, time_text};
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Margins, Painter, Plot, PlotRow, ROW_MARGINS, TimeStack, TimeZoom};

const ROWS: [Level; 6] =
    [Level::Intensity, Level::Rain, Level::Lightning, Level::Wind, Level::Sea, Level::Rip];

#[component]
pub fn Plots(traces: Traces) -> AnyView {
    let Traces { notebook, timeline, axis, columns, .. } = traces;
    let weather = Memo::new(move |_| {
        let (seconds, tuning) = (axis.cursor.get()?, notebook.tuning.read());
        tuning.clock(tuning.world_seed).jump_to(seconds).ok()
    });
    let pointed = Memo::new(move |_| traces.storm_at(axis.cursor.get()?));
    let value = move |level: Level| {
        rounded(weather.get().map_or_else(|| level.most(&columns.read()), |now| now.levels()[level as usize]))
    };
    let row = move |level: Level| {
        let ((channel, label, unit), range) = (level.names(), traces.range(level));
        let readout = Signal::derive(move || value(level));
        let description = Signal::derive(move || {
            format!("{label} over time, at most {}", figure(level.most(&columns.read()), unit))
        });
        let draw = move |painter: &Painter| {
            traces.draw(painter.plot(ROW_MARGINS, axis.view.get(), range.get()), level)
        };
        if level != Level::Sea {
            return view! { <PlotRow channel label unit readout description draw /> }.into_any();
        }
        view! {
            <div class="plot-row" data-channel=channel style="--colour:var(--surge)">
                <div class="plot-name">
                    <span>{label}</span>
                    <span class="readout">
                        <b>{readout}</b>
                        " "
                        <small>{unit}</small>
                    </span>
                    <small class="pair tide">"Tide " {move || value(Level::Tide)}</small>
                </div>
                <Canvas label=description draw />
            </div>
        }
        .into_any()
    };
    let strip = move |channel: &'static str,
                      name: Signal<String>,
                      label: &'static str,
                      draw: fn(Traces, Plot<'_>)| {
        let margins = Margins { top: 2.0, bottom: 2.0, ..ROW_MARGINS };
        let draw = move |painter: &Painter| draw(traces, painter.plot(margins, axis.view.get(), (0.0, 1.0)));
        view! {
            <div class="plot-row strip" data-channel=channel>
                <div class="plot-name moment">{name}</div>
                <Canvas label draw />
            </div>
        }
        .into_any()
    };
    let count = move |noun: &'static str, count: fn(&Timeline, Span) -> usize| {
        Signal::derive(move || {
            match timeline.read().as_ref().map(|timeline| count(timeline, axis.view.get())) {
                Ok(1) => format!("1 {noun}"),
                Ok(count) => format!("{} {noun}s", grouped(count as u32)),
                Err(_) => String::new(),
            }
        })
    };
    let storms = count("storm", |timeline, view| timeline.storms_within(view).len());
    let strikes = count("strike", |timeline, view| timeline.strikes_within(view).count());
    let moment =
        Signal::derive(move || axis.cursor.get().map_or("Most in view".into(), |at| time_text(at, true)));

    let spoken = Signal::derive(move || {
        let stage = weather.get().and_then(|now| now.stage).map_or("calm", Stage::name);
        let values = ROWS.map(|level| format!("{} {}", level.names().1, value(level))).join(", ");
        let hint = if pointed.read().is_some() { " Enter opens this storm." } else { "" };
        format!("{}, {stage}: {values}.{hint}", moment.get())
    });
    let on_pick = Callback::new(move |seconds| {
        if let Some(storm) = untrack(|| traces.storm_at(seconds)) {
            traces.open(storm.seed);
        }
    });
    let caption = move || match (&*timeline.read(), &*pointed.read()) {
        (Err(error), _) => view! { <span role="status">{error.to_string()}</span> }.into_any(),
        (_, Some(storm)) => describe(storm).into_any(),
        _ => view! {
            <span class="pair" style="--colour:var(--health)">
                "lethal storm"
            </span>
            <span class="pair shelter">"must shelter"</span>
        }
        .into_any(),
    };
    view! {
        <div class="plot-tools">
            <p class="storm-caption">{caption}</p>
            <TimeZoom axis />
        </div>
        <div class="timeline" class:pointing=move || pointed.read().is_some()>
            <TimeStack axis spoken on_pick>
                {strip("storms", storms, "Storms, as in the table below", Traces::draw_storms)}
                {strip("sky", "Sky".into(), "The sky's colour over time", Traces::draw_sky)}
                {ROWS[..3].iter().copied().map(row).collect_view()}
                {strip("strikes", strikes, "A mark for each lightning strike", Traces::draw_strikes)}
                {ROWS[3..].iter().copied().map(row).collect_view()}
                {strip("time", moment, "Hours and minutes of play", |_, plot| draw_times(plot))}
            </TimeStack>
        </div>
    }
    .into_any()
}

fn describe(Episode { seed, start_minute, strikes, summary, .. }: &Episode) -> String {
    format!(
        "Storm {seed} at {}: {}, peak {}, surge {}, strikes {strikes}{}",
        time_text(start_minute * 60.0, false),
        figure(summary.duration_minutes, "min"),
        rounded(summary.peak_intensity),
        figure(summary.peak_surge_metres, "m"),
        if summary.lethal { ", lethal" } else { "" },
    )
}
