//! The menu of what can be measured.

use leptos::ev;
use leptos::prelude::*;

use crate::tuning::{Measure, Offered};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::view::targets::measure_groups;

/// A choice of every measure that is on show, grouped by what it is a figure of.
pub fn measure_select(
    name: String,
    offered: Offered,
    chosen: Signal<Measure>,
    choose: impl Fn(Measure) + 'static,
) -> impl IntoView {
    let tuning = Notebook::get().trailing;
    let groups = Memo::new(move |_| measure_groups(&tuning.read().plan(), offered, chosen.get()));
    let option = move |(measure, label): (Measure, String)| {
        view! { <option value=measure.key() prop:selected=move || chosen.get() == measure>{label}</option> }
    };
    let group = move |(title, measures): (String, Vec<_>)| {
        view! { <optgroup label=title>{measures.into_iter().map(option).collect_view()}</optgroup> }
    };
    let change = move |event: ev::Event| {
        let key = event_target_value(&event);
        let measures = groups.get_untracked().into_iter().flat_map(|(_, measures)| measures);
        measures.map(|(measure, _)| measure).filter(|measure| measure.key() == key).for_each(&choose);
    };
    view! {
        <select name=name aria-label="Metric" on:change=change>
            {move || groups.get().into_iter().map(group).collect_view()}
        </select>
    }
}
