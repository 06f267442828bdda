//! The menu of what can be measured.

use leptos::ev;
use leptos::prelude::*;

use crate::notation::Caption;
use crate::tuning::Measure;
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// A choice of every measure that is on show, grouped by what it is a figure of.
pub fn measure_select(
    name: String,
    chosen: Signal<Measure>,
    choose: impl Fn(Measure) + 'static,
) -> impl IntoView {
    let Notebook { trailing: tuning, roster, .. } = Notebook::get();
    let measures = Memo::new(move |_| {
        let mut measures = Measure::shown(&tuning.read().plan());
        // A target stays when its channel is switched off.
        measures.extend(Some(chosen.get()).filter(|chosen| !measures.contains(chosen)));
        measures
    });
    let options = move |of_storms: bool| {
        let option = move |measure: Measure| {
            let Caption { label, unit, .. } = measure.caption(&roster.read());
            let unit = Some(unit).filter(|unit| unit.ends_with("hour")).unwrap_or_default();
            view! {
                <option value=measure.key() prop:selected=move || chosen.get() == measure>
                    {format!("{label} {unit}")}
                </option>
            }
        };
        move || {
            measures
                .get()
                .into_iter()
                .filter(|measure| measure.is_of_storms() == of_storms)
                .map(option)
                .collect_view()
        }
    };
    let change = move |event: ev::Event| {
        let key = event_target_value(&event);
        measures.get_untracked().into_iter().filter(|measure| measure.key() == key).for_each(&choose);
    };
    view! {
        <select name=name aria-label="Metric" on:change=change>
            <optgroup label="Of each storm">{options(true)}</optgroup>
            <optgroup label="Of hours of play">{options(false)}</optgroup>
        </select>
    }
}
