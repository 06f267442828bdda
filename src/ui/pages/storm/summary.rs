//! The storm's figures, above its plots: a few that lead, and the rest folded away.

use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::{figure, plain};
use crate::plan::Plan;
use crate::storm::{Metric, Storm};
use crate::ui::Memo;
use crate::ui::widgets::{Figure, Icon, icon, keyed_views, metric_identity};

/// The most figures that lead.
const LEADING: usize = 7;
/// With fewer than these, as in a game with no sea or player, lesser ones lead too.
const FEWEST_LEADING: usize = 4;

#[component]
pub fn Summary(traces: Traces) -> impl IntoView {
    let storm = traces.trailing_storm;
    let roster = traces.notebook.roster;
    let unfolded = traces.notebook.remembered("all figures", || false);
    let metrics = Memo::new(move |_| Metric::shown(&traces.trailing_plan.read()));
    let leading = Memo::new(move |_| leading(&traces.trailing_plan.read()));
    let figure = move |index: usize| {
        let metric = metrics.read()[index];
        let value = Signal::derive(move || match storm.read().figure(metric) {
            Some(number) if metric.is_flag() => (number > 0.0).to_string(),
            number => number.map_or_else(|| "null".to_owned(), plain),
        });

        let alarming =
            Memo::new(move |_| metric.declared().is_alarming && storm.read().figure(metric) > Some(0.0));
        let leads = Memo::new(move |_| leading.read().contains(&metric) || alarming.get());
        let has_long_unit = metric.caption(&roster.read()).unit.chars().count() > 4;
        view! {
            <Figure
                metric=metric.key()
                label=metric.caption(&roster.read()).label
                value
                text=Signal::derive(move || figure_text(&storm.read(), metric))
                note=Signal::derive(move || traces.bands.rank(metric))
                alarming
                hidden=Signal::derive(move || !leads.get() && !unfolded.get())
                class:long-unit=has_long_unit
                class:leads=move || leads.get()
            />
        }
        .into_any()
    };
    let keys = move || metrics.read().iter().map(|&metric| metric_identity(metric, &roster.read())).collect();
    let word = move || if unfolded.get() { "Fewer" } else { "More" };
    view! {
        <div class="summary">
            <dl class="figures" tabindex="0" aria-label="Summary">
                {keyed_views(keys, figure)}
                <Figure
                    metric="endStage"
                    label="Ends in stage"
                    value=Signal::derive(move || storm.read().summary().end_stage_key().to_owned())
                    text=Signal::derive(move || traces.stage_label(storm.read().summary().end_stage_key()))
                    hidden=Signal::derive(move || !unfolded.get())
                />
            </dl>
            <button
                class="quiet"
                aria-label=move || format!("{} figures", word())
                title=move || format!("{} figures", word())
                aria-expanded=move || unfolded.get().to_string()
                on:click=move |_| unfolded.update(|unfolded| *unfolded = !*unfolded)
            >
                <span>{word}</span>
                {move || icon(if unfolded.get() { Icon::Up } else { Icon::Down })}
            </button>
        </div>
    }
}

/// The figures that say most of a storm. An own channel's is the end of its range that is further from calm.
pub fn leading(plan: &Plan) -> Vec<Metric> {
    use Metric::{DurationMinutes, Lethal, NoticeMinutes, PeakIntensity, PeakSurgeMetres};
    let built_in = [DurationMinutes, PeakIntensity, PeakSurgeMetres, NoticeMinutes, Lethal];
    let own = plan.own.iter().filter(|row| !row.wraps).map(|row| {
        match plan.calm[row.slot()] > row.min.midpoint(row.max) {
            true => Metric::Lowest(row.key),
            false => Metric::Peak(row.key),
        }
    });
    let is_shown = |metric: &Metric| metric.is_shown(plan);
    let mut leading: Vec<Metric> = built_in.into_iter().filter(is_shown).chain(own).take(LEADING).collect();
    let lesser = [Metric::PeakWind, Metric::LightningMinutes].into_iter().filter(is_shown);
    leading.extend(lesser.take(FEWEST_LEADING.saturating_sub(leading.len())));
    leading
}

/// One figure of a storm, as people read it.
pub fn figure_text(storm: &Storm, metric: Metric) -> String {
    match (metric, storm.figure(metric), storm.lethal_minute()) {
        (Metric::Lethal, _, Some(minute)) => format!("at {}", figure(minute, "min")),
        (_, Some(_), _) => storm.figure_text(metric),
        (_, None, _) => "not needed".to_owned(),
    }
}
