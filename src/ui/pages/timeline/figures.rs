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
use crate::ui::widgets::{Figure, keyed_views};
use crate::ui::worker::compute;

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
    /// Whether a quick measure, and whether the full one, is of the tuning as it stands.
    has_preview: Memo<bool>,
    has_detail: Memo<bool>,
}

impl ManyWorlds {
    pub fn new(Traces { notebook, place, .. }: Traces) -> Self {
        let tuning = notebook.tuning;
        let job = move |tuning: &Tuning, worlds| MeasureWorlds::new(tuning, &place.read(), worlds);
        let preview = compute("preview", move || Some(job(&tuning.read(), WORLDS_WHILE_DRAGGING)));
        let detail =
            compute("detail", move || (!notebook.dragging.get()).then(|| job(&tuning.read(), WORLDS)));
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
            now: Signal::derive(move || if detail.is_current.get() { detail } else { preview }.reply.get()),
            baseline: Signal::derive(move || {
                pinned
                    .reply
                    .get()
                    .filter(|_| notebook.baseline.read().is_some() && !baseline_lacks_place.get())
            }),
            baseline_lacks_place,
            has_preview: preview.is_current,
            has_detail: detail.is_current,
        }
    }
}

#[component]
pub fn Figures(traces: Traces, measured: ManyWorlds) -> AnyView {
    let is_stale = move || !(measured.has_detail.get() || measured.has_preview.get());
    let is_busy = move || (!measured.has_detail.get()).to_string();
    let worlds = move || measured.now.read().as_ref().map(|measured| measured.worlds);
    let heading = move || {
        let (Some(worlds), plan) = (worlds(), traces.plan.read()) else {
            return "Measuring many worlds…".to_owned();
        };
        let place = plan.schedule.place.map(|place| format!("{}: the", plan.schedule.places[place].label));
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
    let own = Memo::new(move |_| metric.of(&traces.timeline.read().as_ref().ok()?.figures));

    let value = Signal::derive(move || {
        statistics.get().map(|statistics| plain(statistics.mean.value)).unwrap_or_default()
    });
    let text = Signal::derive(move || match (measured.with(Option::is_some), statistics.get()) {
        (_, Some(statistics)) => metric.text(statistics.mean.value),
        (true, None) => metric.declared().if_none.to_owned(),
        (false, None) => "…".to_owned(),
    });
    let note = Signal::derive(move || {
        // Rounded up, so that it never claims to be exact.
        let margin = statistics.get().map(|statistics| {
            format!("± {}", metric.brief((statistics.mean.error() * 1000.0).ceil() / 1000.0))
        });
        let was = spread_in(baseline).map(|was| format!(" · was {}", metric.brief(was.mean.value)));
        margin.unwrap_or_default() + &was.unwrap_or_default()
    });
    let pointed = RwSignal::new(None::<usize>);
    let range = Signal::derive(move || {
        if let Some(Bar { span: (from, to), timelines, .. }) =
            pointed.get().and_then(|index| bars.read().get(index).cloned())
        {
            let worlds = grouped(timelines as u32) + if timelines == 1 { " world" } else { " worlds" };
            return format!("{} to {}: {worlds}", metric.brief(from), metric.brief(to));
        }
        let here = own.get().map_or("none".to_owned(), |value| metric.brief(value));
        let usual = statistics.get().map(|statistics| {
            format!(
                " · usually {} to {}",
                metric.brief(statistics.p5.value),
                metric.brief(statistics.p95.value)
            )
        });
        format!("Here {here}{}", usual.unwrap_or_default())
    });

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
        let (bars, value) = (bars.get(), Frame::new(size, MARGINS, across.get(), (0.0, 1.0)).x.to_data(x));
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
            <dl>
                <Figure metric=metric.key() label=metric.label() value text note />
            </dl>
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
