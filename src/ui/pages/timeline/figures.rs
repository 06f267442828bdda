//! What many worlds come to, a card for each figure.

use std::sync::Arc;

use leptos::prelude::*;

use super::traces::Traces;
use crate::jobs::timeline::{MeasureWorlds, WorldStatistics};
use crate::notation::{duration, grouped, plain};
use crate::plot::{Frame, Margins, axis, histogram};
use crate::scale::Span;
use crate::timeline::{Bar, Metric};
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, Pickable};
use crate::ui::widgets::{figure_of, keyed_views};
use crate::ui::worker::{Refined, compute};
use crate::view::world_figure::{bar_text, mean_figure, usual_range};

const WORLDS_WHILE_DRAGGING: u32 = 500;
const WORLDS: u32 = 10_000;
const KEY: &str = "The pin is this world. “Usually” is 9 worlds in 10. Click a bar to see one.";
const MARGINS: Margins = Margins { left: 1.0, top: 6.0, right: 1.0, bottom: 15.0 };

type Reply = Signal<Option<Arc<WorldStatistics>>>;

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
    pub fn new(Traces { notebook, place, .. }: Traces) -> Self {
        let tuning = notebook.tuning;
        let job = move |tuning: &Tuning, worlds| MeasureWorlds::new(tuning, &place.read(), worlds);
        let measures = Refined {
            rough: compute("preview", move || Some(job(&tuning.read(), WORLDS_WHILE_DRAGGING))),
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
    let shown = Memo::new(move |_| {
        Metric::ALL.into_iter().filter(|metric| metric.is_shown(&traces.plan.read())).collect::<Vec<_>>()
    });
    let keys = move || shown.read().iter().map(|metric| metric.key().to_owned()).collect();
    view! {
        <section class="worlds" class:stale=is_stale data-worlds=worlds aria-busy=is_busy>
            <div class="row">
                <h2>{heading}</h2>
                <small>{KEY}</small>
                <small hidden=move || !measured.baseline_lacks_place.get()>"The baseline has no such place."</small>
            </div>
            <div class="cards">
                {keyed_views(keys, move |index| card(traces, shown.read()[index], measured.now, measured.baseline))}
            </div>
        </section>
    }
    .into_any()
}

fn card(traces: Traces, metric: Metric, measured: Reply, baseline: Reply) -> AnyView {
    let spread_in = move |measured: Reply| measured.read().as_ref()?.metrics[metric as usize].0;
    let statistics = Memo::new(move |_| spread_in(measured));
    let bars = Memo::new(move |_| {
        measured.get().map(|measured| measured.metrics[metric as usize].1.clone()).unwrap_or_default()
    });
    let own = Memo::new(move |_| traces.with_timeline(|timeline| metric.of(&timeline.figures))?);

    let mean =
        move || measured.read().is_some().then(|| mean_figure(metric, statistics.get(), spread_in(baseline)));
    let pointed = RwSignal::new(None::<usize>);
    let range = move || {
        let of_bar = pointed.get().and_then(|index| Some(bar_text(metric, bars.read().get(index)?)));
        of_bar.unwrap_or_else(|| usual_range(metric, own.get(), statistics.get()))
    };

    // During a drag the axis only grows, so that the bars are seen to move.
    let across = Memo::new(move |before: Option<&Span>| {
        let held = before.filter(|_| traces.notebook.dragging.get()).copied().unwrap_or((f64::MAX, f64::MIN));
        let bars = bars.read();
        let edges = bars.iter().flat_map(|bar| [bar.span.0, bar.span.1]).chain(own.get());
        edges.fold(held, |(least, most), edge| (least.min(edge), most.max(edge)))
    });
    let draw =
        move |painter: &Painter| draw(painter, metric, &bars.get(), pointed.get(), own.get(), across.get());
    let find = move |((x, _), size)| {
        let bars = bars.get();
        let value = Frame::new(size, MARGINS, across.get(), (0.0, 1.0)).x.to_data(x);
        let distance = |index: &usize| (bars[*index].span.0.midpoint(bars[*index].span.1) - value).abs();
        (0..bars.len()).min_by(|left, right| distance(left).total_cmp(&distance(right)))
    };
    let open = move |index: usize| {
        if let Some(bar) = bars.get().get(index) {
            traces.notebook.change(|tuning| tuning.set("worldSeed", bar.example.1.into()));
            traces.axis.show_all();
            pointed.set(None);
        }
    };
    let count = Signal::derive(move || bars.read().len());
    let label = format!("{}: arrow keys choose a bar, and Enter shows a world from it", metric.label());
    let show_help =
        move |_| traces.notebook.help.set(format!("{}: {}", metric.label(), metric.declared().help));
    view! {
        <div class="card" title=metric.declared().help on:pointerenter=show_help>
            <dl>{figure_of(metric.key(), metric.label(), mean)}</dl>
            <Pickable label pointed count find open>
                <Canvas label=metric.declared().help draw />
            </Pickable>
            <small
                data-world-value=move || own.get().map(plain)
                aria-live=move || if pointed.read().is_some() { "polite" } else { "off" }
            >
                {range}
            </small>
        </div>
    }
    .into_any()
}

fn draw(
    painter: &Painter,
    metric: Metric,
    bars: &[Bar],
    pointed: Option<usize>,
    own: Option<f64>,
    across: Span,
) {
    let Some(tallest) = bars.iter().map(|bar| bar.timelines).max() else { return };
    let frame = painter.frame(MARGINS, across, (0.0, tallest as f64));
    let ticks = frame.x.ticks(36.0).into_iter().map(|tick| (tick, metric.brief(tick))).collect();
    painter.draw(
        frame,
        &[histogram::worlds(frame, bars, pointed, own), axis::labels(frame, ticks, 9.0)].concat(),
    );
}
