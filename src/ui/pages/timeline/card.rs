//! The card of one figure of many worlds.

use std::sync::Arc;

use leptos::prelude::*;

use super::traces::Traces;
use crate::jobs::timeline::WorldStatistics;
use crate::notation::plain;
use crate::plot::{Frame, Margins, axis, histogram};
use crate::scale::Span;
use crate::timeline::{Bar, Metric};
use crate::tuning::{Measure, Target};
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, Pickable};
use crate::ui::widgets::{Icon, figure_of, icon_button};
use crate::view::targets::starter;
use crate::view::world_figure::{bar_text, constant_text, mean_figure, ticks, usual_range};

const MARGINS: Margins = Margins { left: 1.0, top: 6.0, right: 1.0, bottom: 15.0 };
/// The bars of no and yes, which both have room even if one is empty.
const NO_AND_YES: Span = (-0.5, 1.5);

/// The newest measure of many worlds.
pub type Reply = Signal<Option<Arc<WorldStatistics>>>;

pub fn view(traces: Traces, metric: Metric, measured: Reply, baseline: Reply) -> AnyView {
    let spread_in = move |measured: Reply| measured.read().as_ref()?.spread(metric);
    let name = metric.caption(&traces.notebook.roster.read_untracked()).label;
    let statistics = Memo::new(move |_| spread_in(measured));
    let bars =
        Memo::new(move |_| measured.get().map(|measured| measured.bars(metric).to_vec()).unwrap_or_default());
    let own = Memo::new(move |_| traces.own_figure(metric));

    let mean =
        move || measured.read().is_some().then(|| mean_figure(metric, statistics.get(), spread_in(baseline)));
    let pointed = RwSignal::new(None::<usize>);
    let range = move || {
        let of_bar = pointed.get().and_then(|index| Some(bar_text(metric, bars.read().get(index)?)));
        let without = measured.get().map_or(0.0, |measured| measured.share_without(metric));
        of_bar.unwrap_or_else(|| usual_range(metric, own.get(), statistics.get(), without))
    };

    let across = across(traces, metric, bars, own);
    let constant = Memo::new(move |_| constant_text(metric, &bars.read(), measured.get()?.worlds));
    let draw = move |painter: &Painter| {
        if constant.read().is_none() {
            draw(painter, metric, &bars.get(), pointed.get(), own.get(), across.get());
        }
    };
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
    let label = format!("{name}: arrow keys choose a bar, and Enter shows a world from it");
    let help = format!("{name}: {}", metric.declared().help);
    let show_help = move |_| traces.notebook.help.set(help.clone());
    view! {
        <div class="card" title=metric.declared().help on:pointerenter=show_help>
            <dl>{figure_of(&metric.key(), &name, mean)}</dl>
            <Pickable label pointed count find open>
                <Canvas label=metric.declared().help draw />
                <p class="constant">{move || constant.get()}</p>
            </Pickable>
            <small
                data-world-value=move || own.get().map(plain)
                aria-live=move || if pointed.read().is_some() { "polite" } else { "off" }
            >
                {range}
            </small>
            {icon_button(Icon::Target, format!("Set a target on {name}"), move || add_target(traces, metric))}
        </div>
    }
    .into_any()
}

/// The axis of the bars. During a drag it only grows, so that they are seen to move.
fn across(traces: Traces, metric: Metric, bars: Memo<Vec<Bar>>, own: Memo<Option<f64>>) -> Memo<Span> {
    Memo::new(move |before: Option<&Span>| {
        let least = if metric.is_flag() { NO_AND_YES } else { (f64::MAX, f64::MIN) };
        let held = before.filter(|_| traces.notebook.dragging.get()).copied().unwrap_or(least);
        let bars = bars.read();
        let edges = bars.iter().flat_map(|bar| [bar.span.0, bar.span.1]).chain(own.get());
        edges.fold(held, |(least, most), edge| (least.min(edge), most.max(edge)))
    })
}

/// Adds a target on a figure, in the place on show.
fn add_target(traces: Traces, metric: Metric) {
    let target = starter(&traces.notebook.tuning.read_untracked(), Measure::Timeline(metric));
    traces.add_target(Target { place: traces.place.get_untracked(), ..target });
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
    let ticks = ticks(metric, frame.x);
    painter.draw(
        frame,
        &[histogram::worlds(frame, bars, pointed, own), axis::labels(frame, ticks, 9.0)].concat(),
    );
}
