//! The stack of plots.

use leptos::prelude::*;

use super::cue_flags;
use super::drawing::{draw_times, furthest_from};
use super::traces::{Traces, extremes, kind_colour};
use crate::notation::{figure, grouped, rounded};
use crate::plan::{Channel, Plan};
use crate::scale::Span;
use crate::timeline::{Clock, Episode, Timeline, Weather, time_text};
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Margins, Painter, Plot, PlotRow, ROW_MARGINS, TimeStack, colour_of};
use crate::ui::widgets::{TimeZoom, channel_identity, keyed_views};

/// The channels that have a row, from the top down.
fn channels(plan: &Plan) -> Vec<Channel> {
    let has_surge = !plan.is_off(Channel::Surge);
    let sea =
        [(Channel::SeaLevel, has_surge || plan.timeline.tide_metres > 0.0), (Channel::RipCurrent, has_surge)];
    let weather = [Channel::Intensity, Channel::Rain, Channel::Lightning, Channel::Wind].into_iter();
    let weather = weather.filter(|&channel| !plan.is_off(channel)).chain(plan.roster.channels());
    weather.chain(sea.into_iter().filter_map(|(channel, is_shown)| is_shown.then_some(channel))).collect()
}

/// The plots' numbers: those at the cursor or, without one, the extremes in view.
#[derive(Clone, Copy)]
struct Readouts {
    traces: Traces,
    at_cursor: Memo<Option<Weather>>,
}

impl Readouts {
    fn extreme(self, channel: Channel) -> f64 {
        furthest_from(
            self.traces.calm_value(channel),
            extremes(&self.traces.columns().read(), channel, &self.traces.notebook.roster.read()),
        )
    }

    fn text(self, channel: Channel) -> String {
        let roster = self.traces.notebook.roster.read();
        rounded(
            self.at_cursor
                .read()
                .as_ref()
                .map_or_else(|| self.extreme(channel), |now| now.get(channel, &roster)),
        )
    }

    /// The stage at the cursor as the page names it, after its kind if there are several.
    fn stage(self) -> Option<String> {
        let (now, plan) = (self.at_cursor.get()?, self.traces.plan.read());
        let (kind, key) = (plan.kind(now.kind()?)?, now.stage_key()?);
        let stage = &kind.stages.iter().find(|stage| stage.key.is(key))?.label;
        Some(
            self.traces
                .kind_name(&kind.key)
                .map_or_else(|| key.to_owned(), |kind| format!("{kind}, {stage}")),
        )
    }
}

#[component]
pub fn Plots(traces: Traces) -> AnyView {
    let Traces { plan, world_seed, timeline, axis, .. } = traces;
    let at_cursor = Memo::new(move |_| {
        let seconds = axis.cursor.get()?;
        Clock::new(plan.get(), world_seed.get()).jump_to(seconds).ok()
    });
    let readouts = Readouts { traces, at_cursor };
    let pointed = Memo::new(move |_| traces.storm_at(axis.cursor.get()?));
    let shown = Memo::new(move |_| channels(&plan.read()));
    let roster = traces.notebook.roster;
    let keys =
        move || shown.read().iter().map(|&channel| channel_identity(channel, &roster.read())).collect();
    let has_seasons = Memo::new(move |_| !plan.read().schedule.seasons.is_empty());
    let seasons = move || {
        has_seasons.get().then(|| {
            strip(traces, "seasons", "Seasons".into(), "The seasons over time", Traces::draw_seasons)
        })
    };
    let storms = count(traces, "storm", |timeline, view| timeline.storms_within(view).len());
    let moment =
        Signal::derive(move || axis.cursor.get().map_or("Peaks in view".into(), |at| time_text(at, true)));

    let spoken = Signal::derive(move || {
        let value =
            |&channel: &Channel| format!("{} {}", channel.label(&roster.read()), readouts.text(channel));
        let values = shown.read().iter().map(value).collect::<Vec<_>>().join(", ");
        let hint = if pointed.read().is_some() { " Enter opens this storm." } else { "" };
        format!("{}, {}: {values}.{hint}", moment.get(), readouts.stage().as_deref().unwrap_or("calm"))
    });
    let on_pick = Callback::new(move |seconds| {
        if let Some(storm) = untrack(|| traces.storm_at(seconds)) {
            traces.open(&storm);
        }
    });
    let problem = Memo::new(move |_| timeline.read().as_ref().err().copied());
    let caption = move || match (problem.get(), &*pointed.read()) {
        (Some(problem), _) => view! { <span role="status">{problem.to_string()}</span> }.into_any(),
        (_, Some(storm)) => describe(traces, storm).into_any(),
        _ => untrack(|| legend(traces)),
    };
    view! {
        <div class="plot-tools">
            <p class="storm-caption">{caption}</p>
            <TimeZoom axis />
        </div>
        <div class="timeline" class:pointing=move || pointed.read().is_some()>
            <TimeStack axis spoken on_pick>
                {seasons}
                {strip(traces, "storms", storms, "Storms, as in the table below", Traces::draw_storms)}
                {strip(traces, "sky", "Sky".into(), "The sky's colour over time", Traces::draw_sky)}
                {keyed_views(keys, move |index| row(readouts, shown.read()[index]))}
                {cue_flags::lane(traces)}
                {strip(traces, "time", moment, "Hours and minutes of play", |_, plot| draw_times(plot))}
            </TimeStack>
        </div>
    }
    .into_any()
}

/// A channel's row. Lightning's has the strikes under it.
fn row(readouts: Readouts, channel: Channel) -> AnyView {
    let traces = readouts.traces;
    let roster = traces.notebook.roster.get();
    let label = channel.label(&roster);
    let unit = channel.unit(&roster).to_owned();
    let colour = colour_of(channel, &roster).into_owned();
    let readout = Signal::derive(move || readouts.text(channel));
    let description = Signal::derive(move || {
        format!(
            "{} over time, reaching {}",
            channel.label(&roster),
            figure(readouts.extreme(channel), channel.unit(&roster))
        )
    });
    let range = traces.range(channel);
    let draw = move |painter: &Painter| {
        traces.draw(painter.plot(ROW_MARGINS, traces.axis.view.get(), range.get()), channel)
    };
    if channel == Channel::SeaLevel {
        return view! {
            <div class="plot-row" data-channel=colour style="--colour:var(--surge)">
                <div class="plot-name">
                    <span>{label}</span>
                    <span class="readout">
                        <b>{readout}</b>
                        " "
                        <small>{unit}</small>
                    </span>
                    <small class="pair tide">"Tide " {move || readouts.text(Channel::Tide)}</small>
                </div>
                <Canvas label=description draw />
            </div>
        }
        .into_any();
    }
    let strikes = (channel == Channel::Lightning).then(|| {
        let name = count(traces, "strike", |timeline, view| timeline.strikes_within(view).count());
        strip(traces, "strikes", name, "A mark for each lightning strike", Traces::draw_strikes)
    });
    let key = if let Channel::Own(_) = channel { channel.key().into_owned() } else { colour.clone() };
    view! {
        <PlotRow channel=key colour label unit readout description draw />
        {strikes}
    }
    .into_any()
}

fn strip(
    traces: Traces,
    channel: &'static str,
    name: Signal<String>,
    label: &'static str,
    draw: fn(Traces, Plot<'_>),
) -> AnyView {
    let margins = Margins { top: 2.0, bottom: 2.0, ..ROW_MARGINS };
    let draw =
        move |painter: &Painter| draw(traces, painter.plot(margins, traces.axis.view.get(), (0.0, 1.0)));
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

fn legend(traces: Traces) -> AnyView {
    let names = Memo::new(move |_| {
        traces.plan.read().kinds().filter_map(|kind| traces.kind_name(&kind.key)).collect::<Vec<_>>()
    });
    let kind = |(index, name): (usize, String)| {
        view! {
            <span class="pair" style=format!("--colour:var(--{})", kind_colour(index))>
                {name}
            </span>
        }
    };
    view! {
        {move || names.get().into_iter().enumerate().map(kind).collect_view()}
        <span class="pair lethal" class:line=move || !names.read().is_empty()>
            "lethal storm"
        </span>
        <span class="pair shelter">"must shelter"</span>
    }
    .into_any()
}

fn describe(traces: Traces, Episode { seed, kind, start_minute, strikes, summary, .. }: &Episode) -> String {
    let is_on = |channel| !traces.plan.read().is_off(channel);
    let facts = [
        Some(figure(summary.duration_minutes, "min")),
        Some(format!("peak {}", rounded(summary.peak_intensity))),
        is_on(Channel::Surge).then(|| format!("surge {}", figure(summary.peak_surge_metres, "m"))),
        is_on(Channel::Lightning).then(|| format!("strikes {strikes}")),
        summary.lethal.then(|| "lethal".to_owned()),
    ];
    let name = traces.kind_name(kind).unwrap_or_else(|| "Storm".to_owned());
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    format!("{name} {seed} at {}: {facts}", time_text(start_minute * 60.0, false))
}
