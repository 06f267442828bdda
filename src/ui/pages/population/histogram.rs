//! One amount's histogram, with the baseline's over it.

use leptos::prelude::*;

use super::Figures;
use crate::notation::{figure, plain, rounded};
use crate::population::{Bin, Distribution};
use crate::storm::Metric;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Frame, Margins, Painter, Pickable, steady_end};
use crate::ui::state::Notebook;

const MARGINS: Margins = Margins { left: 34.0, top: 6.0, right: 6.0, bottom: 20.0 };

fn colour(metric: Metric) -> &'static str {
    match metric {
        Metric::PeakWind => "wind",
        Metric::PeakSurgeMetres => "surge",
        Metric::LightningMinutes | Metric::StrikeRisk => "lightning",
        Metric::LowestComfort => "comfort",
        _ => "intensity",
    }
}

#[component]
pub(super) fn Histogram(figures: Figures, metric: Metric) -> impl IntoView {
    let notebook = Notebook::get();
    let shown = Memo::new(move |_| {
        let survey = figures.survey.get()?;
        Some((survey.amounts[metric as usize].clone(), f64::from(survey.outcomes.count())))
    });
    // Fractions are drawn as percentages.
    let (scale, unit) = (if metric.is_fraction() { 100.0 } else { 1.0 }, metric.shown_unit());
    let read = move |of: fn(&Distribution, f64) -> f64| {
        shown.read().as_ref().map_or(1.0, |(amount, count)| of(amount, *count))
    };
    let right = steady_end(move || scale * read(|amount, _| amount.span(amount.bins.len() - 1).1));
    let top = steady_end(move || read(|amount, count| 100.0 * f64::from(amount.tallest()) / count));
    let pointed = RwSignal::new(None::<usize>);

    let draw = move |painter: &Painter| {
        let Some((amount, count)) = &*shown.read() else { return };
        let plot = painter.plot(MARGINS, (0.0, right.get()), (0.0, top.get()));
        plot.y_axis_in("%");
        plot.x_axis(unit);
        let (ink, pixel) = (painter.ink(colour(metric)), right.get() / painter.width);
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
        let median = scale * amount.now.p50.value;
        plot.dashed(&[(median, 0.0), (median, top.get())], painter.ink("text"), 1.0);
    };

    let find = move |((x, _), size)| {
        let value = Frame::new(size, MARGINS, (0.0, right.get()), (0.0, 1.0)).x.to_data(x) / scale;
        shown.read().as_ref().map(|(amount, _)| (value / amount.bin_width) as usize)
    };
    let count = Signal::derive(move || read(|amount, _| amount.bins.len() as f64) as usize);
    let pointed_bin = move || {
        let (index, shown) = (pointed.get()?, shown.read());
        let (amount, count) = shown.as_ref()?;
        Some((amount.span(index), amount.bins.get(index)?.now, *count))
    };
    let open = move |_: usize| {
        if let Some(seed) = pointed_bin().and_then(|(_, group, _)| group.example) {
            notebook.show_storm(seed);
        }
    };
    let label = format!("{}: arrow keys choose a bar, and Enter opens a storm from it", metric.label());
    let caption = move || {
        let spread = shown.read().as_ref()?.0.now;
        Some(match pointed_bin() {
            Some(((from, to), group, count)) => {
                format!(
                    "{} to {}: {} of storms",
                    metric.text(from),
                    metric.text(to),
                    figure(f64::from(group.count) / count, "%")
                )
            }
            None => {
                let [mean, error, high] = [spread.mean.value, spread.mean.error(), spread.p95.value]
                    .map(|value| rounded(scale * value));
                format!("mean {mean} ± {error} · 95th {high} · 99th {}", rounded(scale * spread.p99.value))
            }
        })
    };
    let median = move || shown.read().as_ref().map(|(amount, _)| amount.now.p50);
    view! {
        <section
            class="card histogram"
            data-metric=metric.key()
            data-value=move || median().map(|median| plain(median.value))
        >
            <div class="card-head">
                <h2>{metric.label()}</h2>
                <span title=move || median().map(|median| format!("± {}", metric.text(median.error())))>
                    <small>"median "</small>
                    <b>{move || median().map(|median| metric.text(median.value))}</b>
                </span>
            </div>
            <Pickable label pointed count find open attr:title="Percent of storms. Click a bar to open one of them.">
                <Canvas label=format!("Histogram of {}", metric.label()) draw />
            </Pickable>
            <small aria-live=move || if pointed.read().is_some() { "polite" } else { "off" }>{caption}</small>
        </section>
    }
}
