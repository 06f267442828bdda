//! The storm's figures, above its plots.

use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::plain;
use crate::storm::{Metric, Storm};
use crate::ui::Memo;
use crate::ui::widgets::Figure;

#[component]
pub fn Summary(traces: Traces) -> impl IntoView {
    let storm = traces.told;
    let figure = move |metric: Metric| {
        let number = Memo::new(move |_| metric.of(storm.read().summary()));
        let value = Signal::derive(move || {
            let number = metric.of(traces.storm.read().summary());
            if metric.is_flag() { (number > 0.0).to_string() } else { plain(number) }
        });
        let text = Signal::derive(move || figure_text(&storm.read(), metric));
        let alarming =
            Signal::derive(move || matches!(metric, Metric::Lethal | Metric::Endless) && number.get() > 0.0);
        view! {
            <Figure
                metric=metric.key()
                label=metric.label()
                value
                text
                note=Signal::derive(move || traces.crowd.rank(metric))
                alarming
            />
        }
    };
    let stage =
        |storm: Memo<Storm>| Signal::derive(move || storm.read().summary().end_stage.name().to_owned());
    view! {
        <dl class="figures" tabindex="0" aria-label="Summary">
            {Metric::all().map(figure).collect_view()}
            <Figure metric="endStage" label="Ends in stage" value=stage(traces.storm) text=stage(storm) />
        </dl>
    }
}

/// One figure of a storm, as people read it.
pub fn figure_text(storm: &Storm, metric: Metric) -> String {
    match (metric, storm.lethal_minute()) {
        (Metric::Lethal, Some(minute)) => format!("at {}", Metric::DurationMinutes.text(minute)),
        _ if metric.is_flag() => if metric.of(storm.summary()) > 0.0 { "yes" } else { "no" }.to_owned(),
        _ => metric.text(metric.of(storm.summary())),
    }
}
