//! The line above the plots: the key to their colours, or the storm that is pointed at.

use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::{figure, rounded};
use crate::plan::{Channel, GamePart};
use crate::plot::colour;
use crate::timeline::Episode;
use crate::ui::Memo;
use crate::ui::widgets::only_with;
use crate::view::storm_table::start_in_words;

pub fn caption(traces: Traces, pointed: Memo<Option<Episode>>) -> impl IntoView {
    let problem = Memo::new(move |_| traces.played.problem());
    let words = move || match problem.get() {
        Some(problem) => Some(view! { <span role="status">{problem}</span> }.into_any()),
        None => {
            pointed.read().as_ref().map(|storm| view! { <span>{describe(traces, storm)}</span> }.into_any())
        }
    };
    // The key keeps its room meanwhile, so that the plots hold still under the pointer.
    view! {
        <span class="storm-key">{legend(traces)}</span>
        {words}
    }
}

fn legend(traces: Traces) -> AnyView {
    let names = Memo::new(move |_| {
        traces.plan.read().kinds().filter_map(|kind| traces.kind_name(&kind.key)).collect::<Vec<_>>()
    });
    let kind = |(index, name): (usize, String)| view! { <span class="pair" style=colour::of_kind(index).style()>{name}</span> };
    let dangers = move || {
        view! {
            <span class="pair lethal" class:line=move || !names.read().is_empty()>
                "lethal storm"
            </span>
            <span class="pair shelter">"must shelter"</span>
        }
        .into_any()
    };
    view! {
        {move || names.get().into_iter().enumerate().map(kind).collect_view()}
        {only_with(GamePart::Player, dangers)}
    }
    .into_any()
}

fn describe(traces: Traces, Episode { seed, kind, start_minute, strikes, summary, .. }: &Episode) -> String {
    let is_on = |channel| traces.plan.read().shows(channel);
    let facts = [
        Some(figure(summary.duration_minutes, "min")),
        Some(format!("peak {}", rounded(summary.peak_intensity))),
        is_on(Channel::Surge).then(|| format!("surge {}", figure(summary.peak_surge_metres, "m"))),
        is_on(Channel::Lightning).then(|| format!("strikes {strikes}")),
        summary.shows_as_lethal(traces.notebook.parts.get()).then(|| "lethal".to_owned()),
    ];
    let name = traces.kind_name(kind).unwrap_or_else(|| "Storm".to_owned());
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    format!("{name} {seed} {}: {facts}", start_in_words(*start_minute))
}
