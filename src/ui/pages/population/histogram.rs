//! One amount's histogram, with the baseline's over it.

use leptos::prelude::*;

use super::Figures;
use crate::notation::{figure, grouped, plain, rounded};
use crate::plot::{self, Colour, Frame, Look, Margins, Size, axis, colour};
use crate::population::Distribution;
use crate::scale::Span;
use crate::storm::Metric;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, Pickable, steady, steady_end};
use crate::ui::state::Notebook;
use crate::ui::widgets::Turn;

const MARGINS: Margins = Margins { left: 34.0, top: 6.0, right: 6.0, bottom: 20.0 };

/// The amount, and the count of storms that it was measured in.
type Measured = Memo<Option<(Distribution, u32)>>;

#[derive(Clone, Copy)]
struct Chart {
    measured: Measured,
    across: Signal<Span>,
    top: Memo<f64>,
    pointed: RwSignal<Option<usize>>,
}

fn read<T>(measured: Measured, of: impl FnOnce(plot::Histogram<'_>) -> T) -> Option<T> {
    measured.read().as_ref().map(|&(ref distribution, storms)| of(plot::Histogram { distribution, storms }))
}

impl Chart {
    fn new(figures: Figures, metric: Metric) -> Self {
        let measured = Memo::new(move |_| {
            let measured = figures.measured.get()?;
            Some((measured.amount(metric)?.clone(), measured.outcomes.count()))
        });
        let extent = move || read(measured, |histogram| histogram.extent()).unwrap_or((0.0, 1.0));
        // Only an own channel's bins may start elsewhere than at zero. A drag moves that end only outwards.
        let left = steady(move |before: Option<f64>, dragging| {
            before.filter(|_| dragging).unwrap_or(f64::MAX).min(extent().0)
        });
        let width = steady_end(move || extent().1 - left.get());
        Self {
            measured,
            across: Signal::derive(move || (left.get(), left.get() + width.get())),
            top: steady_end(move || read(measured, |histogram| histogram.tallest()).unwrap_or(1.0)),
            pointed: RwSignal::new(None),
        }
    }

    fn frame(self, size: Size) -> Frame {
        Frame::new(size, MARGINS, self.across.get(), (0.0, self.top.get()))
    }

    fn draw(self, painter: &Painter, colour: Colour) {
        let frame = self.frame(painter.size);
        let pointed = self.pointed.get();
        read(self.measured, |histogram| {
            let Distribution { caption, now, constant: None, .. } = histogram.distribution else { return };
            let mut items = axis::left(frame, "%");
            items.extend(axis::bottom(frame, &caption.unit));
            items.extend(
                histogram.bars(frame, 1.0, |bin| colour.fade(if pointed == Some(bin) { 1.0 } else { 0.6 })),
            );
            items.extend(histogram.baseline(colour::ACCENT, 1.5));
            items.extend(
                now.map(|spread| axis::upright(frame, histogram.shown(spread.p50.value), colour::TEXT)),
            );
            painter.draw(frame, &items);
        });
    }
}

/// What the bar that is pointed at holds, or else how the amount is spread.
fn caption(
    histogram @ plot::Histogram { distribution, storms }: plot::Histogram<'_>,
    pointed: Option<usize>,
) -> String {
    let Some(spread) = distribution.now else { return distribution.metric.declared().if_none.to_owned() };
    if distribution.constant.is_some() {
        return format!("The same in {} storms", grouped(spread.count as u32));
    }
    if let Some(bin) = pointed.filter(|&bin| bin < distribution.bins.len()) {
        let share = f64::from(distribution.bins[bin].now.count) / f64::from(storms);
        return format!("{}: {} of storms", distribution.bin_name(bin), figure(share, "%"));
    }
    let [mean, error, high, highest] =
        [spread.mean.value, spread.mean.error(), spread.p95.value, spread.p99.value]
            .map(|value| rounded(histogram.shown(value)));
    format!("mean {mean} ± {error} · 95th {high} · 99th {highest}")
}

#[component]
pub(super) fn Histogram(figures: Figures, metric: Metric) -> impl IntoView {
    let notebook = Notebook::get();
    let names = StoredValue::new(metric.caption(&notebook.roster.read_untracked()));
    let colour = Look::of(metric.channel(), &notebook.roster.read_untracked()).colour;
    let chart @ Chart { measured, pointed, .. } = Chart::new(figures, metric);
    let draw = move |painter: &Painter| chart.draw(painter, colour);
    let find =
        move |((x, _), size)| read(measured, |histogram| histogram.bin_at(chart.frame(size).x.to_data(x)));
    let count =
        Signal::derive(move || read(measured, |histogram| histogram.distribution.bins.len()).unwrap_or(1));
    let open = move |bin: usize| {
        if let Some(seed) =
            read(measured, |histogram| histogram.distribution.bins.get(bin)?.now.example).flatten()
        {
            notebook.show_storm(seed);
        }
    };
    let label =
        format!("{}: arrow keys choose a bar, and Enter opens a storm from it", names.read_value().label);
    let caption = move || read(measured, |histogram| caption(histogram, pointed.get()));
    let tail = move || {
        let measured = measured.read();
        let (amount, _) = measured.as_ref().filter(|(amount, _)| amount.and_over)?;
        Some(format!("last bar: {}", amount.bin_name(amount.bins.len() - 1)))
    };
    let median = move || measured.read().as_ref().and_then(|(amount, _)| Some(amount.now?.p50));
    let constant =
        move || measured.read().as_ref().and_then(|(amount, storms)| amount.constant_text(*storms));
    let frame = NodeRef::<leptos::html::Section>::new();
    let turn = Turn::new("histogram", move || frame.get().map(Into::into));
    let canvas = move || {
        view! { <Canvas label=format!("Histogram of {}", names.read_value().label) draw /> }.into_any()
    };
    view! {
        <section
            node_ref=frame
            class="card histogram"
            data-metric=metric.key()
            data-value=move || median().map(|median| plain(median.value))
        >
            <div class="card-head">
                <h2>{names.get_value().label}</h2>
                <span title=move || median().map(|median| format!("± {}", names.read_value().text(median.error())))>
                    <small>"median "</small>
                    <b>{move || median().map(|median| names.read_value().text(median.value))}</b>
                </span>
            </div>
            <Pickable label pointed count find open attr:title="Percent of storms. Click a bar to open one of them.">
                {turn.view(Box::new(canvas))}
                <p class="constant">{constant}</p>
                <small class="and-over">{tail}</small>
            </Pickable>
            <small aria-live=move || if pointed.read().is_some() { "polite" } else { "off" }>{caption}</small>
        </section>
    }
}
