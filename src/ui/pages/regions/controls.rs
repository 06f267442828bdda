//! The list of areas, and the rules of their weather.

use leptos::prelude::*;

use super::state::{RegionsState, coloured};
use super::storms;
use crate::notation::rounded;
use crate::param::{Input, Parameter, Value};
use crate::regions::{Area, Degrees, LONGEST_AREA_NAME};
use crate::tuning::edit::areas;
use crate::tuning::{AREA_PRESETS, take_area_preset};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Control, Controls, Conversions, Icon, Section, icon, icon_button, preset_menu_with, problem_line,
};
use crate::ui::{Memo, effect, on_change};
use crate::view::areas::name_problem;
use crate::view::conversion::to_celsius;

pub fn controls(state: RegionsState) -> AnyView {
    let notebook = Notebook::get();
    let add = move |_| {
        notebook.change(|tuning| {
            areas::add(tuning, Area { place: Area::WORLD_CLOCK.to_owned(), ..Area::default() })
        });
        state.chosen.set(state.count.get_untracked().saturating_sub(1));
    };
    let fronts = Signal::derive(move || {
        let fronts = &state.tuning.read().0.regions.fronts;
        let pull = fronts.pull;
        let free = fronts.diverge;
        format!(
            "push = wildness ÷ 100 × front\nswing = |push + now − base|\n\
             aim = base + push × {free} ÷ max({free}, swing)\nnow moves {pull} of the way to aim"
        )
    });
    let day = Signal::derive(move || {
        let day = &state.tuning.read().0.regions.day;
        format!(
            "{} = high − night chill − shade\n  − {} × counts from {} × (1 − humidity ÷ 100)",
            state.degrees.get().unit(),
            rounded(state.degrees.get().change(day.cooling)),
            day.warmest
        )
    });
    let sections = move || {
        view! {
                <Section path="regions.areas">
                    {storms::switch(state)}
                    {state.each_area(move |index| area(state, index))}
                    <button class="quiet" on:click=add>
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
        }
    };
    let in_chosen_scale = move || {
        // A context outlives the run that gave it, so each run must give its own.
        provide_context(Conversions(match state.degrees.get() {
            Degrees::Celsius => to_celsius,
            Degrees::Fahrenheit => |_, _| None,
        }));
        untrack(sections)
    };
    view! { <Controls presets=preset_menu_with(&AREA_PRESETS, take_area_preset)>{in_chosen_scale}</Controls> }
        .into_any()
}

/// An area's name. One that is empty or taken isn't kept, since a game and a table know an area by it.
fn name_field(state: RegionsState, index: usize) -> AnyView {
    let notebook = Notebook::get();
    let path = StoredValue::new(format!("regions.areas.{index}.name"));
    let text = RwSignal::new(String::new());
    let problem = RwSignal::new(None::<&str>);
    let stored = Memo::new(move |_| state.name(index));
    effect(move || {
        let name = stored.get();
        if problem.get().is_none() && text.read_untracked().trim() != name {
            text.set(name);
        }
    });
    on_change(move || notebook.replaced.track(), move || problem.set(None));
    let gesture = notebook.gesture();
    let write = move |event| {
        let typed = event_target_value(&event);
        let name = typed.trim();
        let found = name_problem(&notebook.tuning.read_untracked().regions.areas, index, name);
        match found {
            Some(_) => gesture.cancel(),
            None => _ = gesture.adjust(|tuning| tuning.put(&path.read_value(), Input::Text(name.to_owned()))),
        }
        problem.set(found);
        text.set(typed);
    };
    let explain = move || Some(format!("{} It is still “{}”.", problem.get()?, stored.read()));
    view! {
        <label class="prose">
            <span>"Name"</span>
            <input
                type="text"
                name=path.get_value()
                maxlength=LONGEST_AREA_NAME.to_string()
                aria-invalid=move || problem.get().map(|_| "true")
                prop:value=text
                on:input=write
                on:change=move |_| gesture.release()
            />
        </label>
        {problem_line(explain)}
    }
    .into_any()
}

/// An area's name, and while it is selected, its controls.
fn area(state: RegionsState, index: usize) -> AnyView {
    let notebook = Notebook::get();
    let is_selected = Memo::new(move |_| state.selected.get() == index);
    let remove = move || {
        notebook.edit(|settings| _ = settings.regions.areas.remove(index));
    };
    let base = Signal::derive(move || {
        let tuning = state.tuning.read();
        let area = tuning.0.regions.areas.get(index);
        area.map(|area| Degrees::text(state.degrees.get(), area.base_temperature)).unwrap_or_default()
    });
    let controls = move || {
        let declared =
            if is_selected.get() { Area::default().describe(&()) } else { Value::Group(Vec::new()) };
        let control = |key| match key {
            "name" => untrack(|| name_field(state, index)),
            "place" => untrack(|| storms::place_menu(state, index)),
            _ => untrack(|| view! { <Control path=format!("regions.areas.{index}.{key}") /> }.into_any()),
        };
        declared.fields().iter().map(|field| control(field.declared.key)).collect::<Vec<_>>()
    };
    view! {
        <div class="area" style=coloured(index)>
            <div class="row">
                <button
                    class="quiet pair"
                    aria-expanded=move || is_selected.get().to_string()
                    on:click=move |_| state.chosen.set(index)
                >
                    <span>{Signal::derive(move || state.name(index))}</span>
                    <small>{base}</small>
                </button>
                {icon_button(Icon::Close, format!("Remove area {}", index + 1), remove)}
            </div>
            {controls}
        </div>
    }
    .into_any()
}
