//! The list of areas, and the rules of their weather.

use leptos::prelude::*;

use super::almanac::{Almanac, coloured};
use crate::param::{Parameter, Value};
use crate::regions::{Area, Degrees, PRESETS};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Control, Controls, Icon, Section, icon, icon_button, linked_preset_menu};

pub fn controls(almanac: Almanac) -> AnyView {
    let notebook = Notebook::get();
    let add = move |_| {
        notebook.change(|tuning| tuning.add_area(Area::default()));
        almanac.chosen.set(almanac.count.get_untracked().saturating_sub(1));
    };
    let fronts = Signal::derive(move || {
        let fronts = &almanac.tuning.read().0.regions.fronts;
        let (pull, free) = (fronts.pull, fronts.diverge);
        format!(
            "push = beta ÷ 100 × front\nswing = |push + now − base|\n\
             aim = base + push × {free} ÷ max({free}, swing)\nnow moves {pull} of the way to aim"
        )
    });
    let day = Signal::derive(move || {
        let day = &almanac.tuning.read().0.regions.day;
        format!(
            "°F = high − night chill − shade\n  − {} × counts from {} × (1 − humidity ÷ 100)",
            day.cooling, day.warmest
        )
    });
    view! {
        <Controls presets=linked_preset_menu("regions", &PRESETS)>
            <Section path="regions.areas">
                {almanac.each_area(move |index| area(almanac, index))} <button class="quiet" on:click=add>
                    {icon(Icon::Plus)}
                    "Add area"
                </button>
            </Section>
            <Section path="regions.fronts" colour="faint" formula=fronts />
            <Section path="regions.seasons" colour="warm" />
            <Section path="regions.day" colour="warm" formula=day />
            <Section path="regions.sky" colour="sky" />
            <Section path="regions.fog" colour="fog" />
            <Section path="regions.calendar" colour="faint" />
        </Controls>
    }
    .into_any()
}

/// An area's name, and while it is selected, its controls.
fn area(almanac: Almanac, index: usize) -> AnyView {
    let notebook = Notebook::get();
    let is_selected = Memo::new(move |_| almanac.selected.get() == index);
    let remove = move || {
        notebook.change(|tuning| {
            tuning.regions.areas.remove(index);
            Ok(())
        });
    };
    let base = Signal::derive(move || {
        let tuning = almanac.tuning.read();
        let area = tuning.0.regions.areas.get(index);
        area.map(|area| Degrees::text(almanac.degrees.get(), area.base_temperature)).unwrap_or_default()
    });
    let controls = move || {
        let declared =
            if is_selected.get() { Area::default().describe(&()) } else { Value::Group(Vec::new()) };
        let control =
            |key| untrack(|| view! { <Control path=format!("regions.areas.{index}.{key}") /> }.into_any());
        declared.fields().iter().map(|field| control(field.declared.key)).collect::<Vec<_>>()
    };
    view! {
        <div class="area" style=coloured(index)>
            <div class="row">
                <button
                    class="quiet pair"
                    aria-expanded=move || is_selected.get().to_string()
                    on:click=move |_| almanac.chosen.set(index)
                >
                    <span>{Signal::derive(move || almanac.name(index))}</span>
                    <small>{base}</small>
                </button>
                {icon_button(Icon::Close, format!("Remove area {}", index + 1), remove)}
            </div>
            {controls}
        </div>
    }
    .into_any()
}
