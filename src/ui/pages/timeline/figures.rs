//! What many worlds come to, a card for each figure.

use leptos::prelude::*;

use super::card::{self, Reply};
use super::traces::Traces;
use crate::jobs::timeline::{MeasureWorlds, WorldStatistics};
use crate::notation::{duration, grouped};
use crate::param::Key;
use crate::plot::timeline::state_colour;
use crate::timeline::{Metric, StateFigure};
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::widgets::{fold, keyed_views};
use crate::ui::worker::{Refined, compute};

const WORLDS_WHILE_DRAGGING: u32 = 500;
const WORLDS: u32 = 10_000;
const KEY: &str = "The pin is this world. “Usually” is 9 worlds in 10. Click a bar to see one.";
/// A session of up to so many hours is a match, with a storm or two at most.
const SHORT_HOURS: f64 = 1.0;
const OF_ONE_SESSION: [Metric; 3] = [Metric::StormCount, Metric::FirstStormMinute, Metric::WorstMinute];

/// Many worlds of the place on show, measured by workers.
#[derive(Clone, Copy)]
pub struct ManyWorlds {
    /// The newest measure of the tuning.
    pub now: Reply,
    baseline: Reply,
    /// Whether a baseline is pinned that has no such place, and so nothing to compare.
    baseline_lacks_place: Memo<bool>,
    /// The quick measure and the full one.
    measures: Refined<WorldStatistics>,
}

impl ManyWorlds {
    pub fn new(Traces { notebook, place, trailing, .. }: Traces) -> Self {
        let tuning = notebook.tuning;
        let job = move |tuning: &Tuning, worlds| MeasureWorlds::new(tuning, &place.read(), worlds);
        let measures = Refined {
            rough: compute("preview", move || {
                trailing.read(|| Some(job(&tuning.read(), WORLDS_WHILE_DRAGGING)))
            }),
            sure: compute("detail", move || (!notebook.dragging.get()).then(|| job(&tuning.read(), WORLDS))),
        };
        let baseline_lacks_place = Memo::new(move |_| {
            let place = place.read();
            let lacks = |baseline: &Tuning| baseline.place_keys().all(|key| key != *place);
            !place.is_empty() && notebook.baseline.read().as_ref().is_some_and(lacks)
        });
        let pinned = compute("detail", move || {
            // The two are compared over the same hours.
            let mut baseline = notebook.baseline.get().filter(|_| !notebook.dragging.get())?;
            baseline.set("timeline.hours", tuning.read().timeline.hours).ok()?;
            Some(job(&baseline, WORLDS))
        });
        Self {
            now: Signal::derive(move || measures.reply()),
            baseline: Signal::derive(move || {
                pinned
                    .reply
                    .get()
                    .filter(|_| notebook.baseline.read().is_some() && !baseline_lacks_place.get())
            }),
            baseline_lacks_place,
            measures,
        }
    }
}

#[component]
pub fn Figures(traces: Traces, measured: ManyWorlds) -> AnyView {
    let is_stale = move || measured.measures.is_stale();
    let is_busy = move || (!measured.measures.sure.is_current.get()).to_string();
    let worlds = move || measured.now.read().as_ref().map(|measured| measured.worlds);
    let heading = move || {
        let Some(worlds) = worlds() else { return "Measuring many worlds…".to_owned() };
        let plan = traces.plan.read();
        let place = plan.schedule.place().map(|place| format!("{}: the", plan.schedule.places[place].label));
        let session = duration(plan.timeline.hours * 60.0);
        format!("{} mean of {} worlds, {session} each", place.as_deref().unwrap_or("The"), grouped(worlds))
    };
    view! {
        <section class="worlds" class:stale=is_stale data-worlds=worlds aria-busy=is_busy>
            <div class="row">
                <h2>{heading}</h2>
                <small>{KEY}</small>
                <small hidden=move || !measured.baseline_lacks_place.get()>"The baseline has no such place."</small>
            </div>
            {built_in(traces, measured)}
            {of_states(traces, measured)}
        </section>
    }
    .into_any()
}

/// A card for each of some figures.
fn cards(
    traces: Traces,
    measured: ManyWorlds,
    metrics: impl Fn() -> Vec<Metric> + Send + Sync + 'static,
) -> AnyView {
    let metrics = Memo::new(move |_| metrics());
    let keys = move || {
        let roster = traces.notebook.roster.read();
        metrics
            .read()
            .iter()
            .map(|metric| format!("{} {}", metric.key(), metric.caption(&roster).label))
            .collect()
    };
    let card = move |index| card::view(traces, metrics.get()[index], measured.now, measured.baseline);
    view! { <div class="cards">{keyed_views(keys, card)}</div> }.into_any()
}

/// The figures that every tuning has. Those of a single session lead if it is short, and are otherwise folded away.
fn built_in(traces: Traces, measured: ManyWorlds) -> AnyView {
    let is_short = Memo::new(move |_| traces.plan.read().timeline.hours <= SHORT_HOURS);
    let in_view = move || {
        let is_of_hours =
            |metric: &Metric| !OF_ONE_SESSION.contains(metric) && metric.is_shown(&traces.plan.read());
        let leading = OF_ONE_SESSION.into_iter().filter(|_| is_short.get());
        leading.chain(Metric::BUILT_IN.into_iter().filter(is_of_hours)).collect()
    };
    let folded = move || {
        let head = view! { <small>"How many storms a session has, and when"</small> }.into_any();
        fold(
            "figures of one session",
            head,
            Box::new(move || cards(traces, measured, || OF_ONE_SESSION.into())),
        )
    };
    view! { {cards(traces, measured, in_view)} {move || (!is_short.get()).then(|| untrack(folded))} }
        .into_any()
}

/// A button for each state with its mean share of the time, and the cards of the chosen one.
fn of_states(traces: Traces, measured: ManyWorlds) -> AnyView {
    let roster = traces.notebook.roster;
    let asked = traces.notebook.remembered("state of the cards", Key::default);
    let all = Memo::new(move |_| roster.read().state_keys().collect::<Vec<_>>());
    let chosen = Memo::new(move |_| {
        all.with(|all| all.iter().find(|key| **key == asked.get()).or(all.first()).copied())
    });
    let button = move |index: usize| {
        let key = all.read()[index];
        let share = Metric::OfState(StateFigure::Share, key);
        let mean = move || Some(share.brief(measured.now.get()?.spread(share)?.mean.value));
        view! {
            <button
                class="pair"
                style=move || state_colour(&roster.read(), key).style()
                aria-pressed=move || (chosen.get() == Some(key)).to_string()
                on:click=move |_| asked.set(key)
            >
                <span>{move || roster.read().state_label(key)}</span>
                <small>{mean}</small>
            </button>
        }
        .into_any()
    };
    let metrics = move || {
        chosen.get().map_or(Vec::new(), |key| StateFigure::ALL.map(|of| Metric::OfState(of, key)).into())
    };
    view! {
        <div class="state-figures" hidden=move || all.read().is_empty()>
            <div class="row" role="group" aria-label="The state whose figures are shown">
                {keyed_views(move || all.read().iter().map(Key::to_string).collect(), button)}
            </div>
            {cards(traces, measured, metrics)}
        </div>
    }
    .into_any()
}
