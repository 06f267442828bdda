//! One amount's histogram, with the baseline's over it.

use leptos::prelude::*;

use super::Figures;
use crate::notation::{figure, plain, rounded};
use crate::population::{Bin, Distribution};
use crate::storm::Metric;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Frame, Margins, Painter, Pickable, colour_of, steady_end};
use crate::ui::state::Notebook;

const MARGINS: Margins = Margins { left: 34.0, top: 6.0, right: 6.0, bottom: 20.0 };

#[component]
pub(super) fn Histogram(figures: Figures, metric: Metric) -> impl IntoView {
    let notebook = Notebook::get();
    let names = StoredValue::new(metric.caption(&notebook.roster.read_untracked()));
    let colour = colour_of(metric.channel(), &notebook.roster.read_untracked());
    let shown = Memo::new(move |_| {
        let measured = figures.measured.get()?;
        Some((measured.amount(metric)?.clone(), f64::from(measured.outcomes.count())))
    });
    // Fractions are drawn as percentages.
    let scale = if metric.is_fraction() { 100.0 } else { 1.0 };
    let read = move |of: fn(&Distribution, f64) -> f64| {
        shown.read().as_ref().map_or(1.0, |(amount, count)| of(amount, *count))
    };
    // Only an own channel's bins may start elsewhere than at zero. A drag moves that end only outwards.
    let left = Memo::new(move |before: Option<&f64>| {
        let start = scale * shown.read().as_ref().map_or(0.0, |(amount, _)| amount.span(0).0);
        before.filter(|_| notebook.dragging.get()).map_or(start, |before| before.min(start))
    });
    let width =
        steady_end(move || scale * read(|amount, _| amount.span(amount.bins.len() - 1).1) - left.get());
    let across = move || (left.get(), left.get() + width.get());
    let top = steady_end(move || read(|amount, count| 100.0 * f64::from(amount.tallest()) / count));
    let pointed = RwSignal::new(None::<usize>);

    let draw = move |painter: &Painter| {
        let Some((amount, count)) = &*shown.read() else { return };
        let plot = painter.plot(MARGINS, across(), (0.0, top.get()));
        plot.y_axis_in("%");
        plot.x_axis(&names.read_value().unit);
        let (ink, pixel) = (painter.ink(&colour), width.get() / painter.width);
        let mut outline = Vec::new();
        for (index, Bin { now, baseline }) in amount.bins.iter().enumerate() {
            let (from, to) = (scale * amount.span(index).0, scale * amount.span(index).1);
            let [now, before] = [now, baseline].map(|group| 100.0 * f64::from(group.count) / count);
            let gap = if to - from > 4.0 * pixel { pixel } else { 0.0 };
            // A rare storm is the one worth finding, so no bar with any is too low to see.
            let height = if now > 0.0 { now.max(top.get() / 80.0) } else { 0.0 };
            plot.rectangle(
                (from, to - gap),
                (0.0, height),
                ink.fade(if pointed.get() == Some(index) { 1.0 } else { 0.6 }),
            );
            outline.extend([(from, before), (to, before)]);
        }
        if amount.baseline.is_some() {
            plot.line(&outline, painter.ink("accent"), 1.5);
        }
        if let Some(median) = amount.now.map(|spread| scale * spread.p50.value) {
            plot.dashed(&[(median, 0.0), (median, top.get())], painter.ink("text"), 1.0);
        }
    };

    let find = move |((x, _), size)| {
        let value = Frame::new(size, MARGINS, across(), (0.0, 1.0)).x.to_data(x) / scale;
        shown.read().as_ref().map(|(amount, _)| amount.edges.index_of(value))
    };
    let count = Signal::derive(move || read(|amount, _| amount.bins.len() as f64) as usize);
    let pointed_bin = move || {
        let (index, shown) = (pointed.get()?, shown.read());
        let (amount, count) = shown.as_ref()?;
        Some((amount.bin_name(index), amount.bins.get(index)?.now, *count))
    };
    let open = move |_: usize| {
        if let Some(seed) = pointed_bin().and_then(|(_, group, _)| group.example) {
            notebook.show_storm(seed);
        }
    };
    let label =
        format!("{}: arrow keys choose a bar, and Enter opens a storm from it", names.read_value().label);
    let caption = move || {
        let Some(spread) = shown.read().as_ref()?.0.now else {
            return Some("No storm is dangerous.".to_owned());
        };
        Some(match pointed_bin() {
            Some((name, group, count)) => {
                format!("{name}: {} of storms", figure(f64::from(group.count) / count, "%"))
            }
            None => {
                let [mean, error, high] = [spread.mean.value, spread.mean.error(), spread.p95.value]
                    .map(|value| rounded(scale * value));
                format!("mean {mean} ± {error} · 95th {high} · 99th {}", rounded(scale * spread.p99.value))
            }
        })
    };
    let tail = move || {
        let shown = shown.read();
        let (amount, _) = shown.as_ref().filter(|(amount, _)| amount.and_over)?;
        Some(format!("last bar: {}", amount.bin_name(amount.bins.len() - 1)))
    };
    let median = move || shown.read().as_ref().and_then(|(amount, _)| Some(amount.now?.p50));
    view! {
        <section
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
                <Canvas label=format!("Histogram of {}", names.read_value().label) draw />
                <small class="and-over">{tail}</small>
            </Pickable>
            <small aria-live=move || if pointed.read().is_some() { "polite" } else { "off" }>{caption}</small>
        </section>
    }
}
