//! The list of areas, and the rules of their weather.

use leptos::prelude::*;

use super::state::{RegionsState, coloured};
use super::storms;
use crate::degrees::Degrees::Fahrenheit;
use crate::notation::rounded;
use crate::param::{Parameter, Value};
use crate::regions::{Area, LONGEST_AREA_NAME};
use crate::tuning::edit::{areas, news};
use crate::tuning::{AREA_PRESETS, take_area_preset};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Control, Controls, Icon, Section, icon, icon_button, in_chosen_degrees, members, preset_menu_with,
    problem_line,
};
use crate::ui::{Memo, effect, on_change};
use crate::view::areas::game_day_note;
use crate::view::manual::Part;

const AREAS_AND_PLACES: &str = "An area says how warm, damp and windy it is. Which storms come is up to a place on the \
                                Timeline, and an area can take its storms from one.";
const MONTHS_AND_SEASONS: &str = "These months only warm and cool the areas. The seasons on the Timeline are another year, \
                                  which says what storms come.";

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
            rounded(state.degrees.get().change(day.cooling, Fahrenheit)),
            day.warmest
        )
    });
    let sections = move || {
        view! {
                <Section manual=Part("regions/the-page") path="regions.areas">
                    <p class="whose-note">{AREAS_AND_PLACES}</p>
                    {storms::switch(state)}
                    {state.each_area(move |index| area(state, index))}
                    <button class="quiet" on:click=add>
                        {icon(Icon::Plus)}
                        "Add area"
                    </button>
                </Section>
                <Section manual=Part("regions/the-rules") path="regions.fronts" colour="faint" formula=fronts />
                <Section manual=Part("regions/the-rules") path="regions.seasons" colour="warm">
                    <p class="whose-note">{MONTHS_AND_SEASONS}</p>
                    {members("regions.seasons")}
                </Section>
                <Section manual=Part("regions/the-rules") path="regions.day" colour="warm" formula=day />
                <Section manual=Part("regions/the-rules") path="regions.sky" colour="sky" />
                <Section manual=Part("regions/the-rules") path="regions.fog" colour="fog" />
                <Section manual=Part("regions/the-calendar") path="regions.calendar" colour="faint">
                    {calendar(state)}
                </Section>
        }
        .into_any()
    };
    view! { <Controls presets=preset_menu_with(&AREA_PRESETS, take_area_preset)>{in_chosen_degrees(sections)}</Controls> }
        .into_any()
}

/// A game with a day of its own sets that on the Timeline, so here it is only told.
fn calendar(state: RegionsState) -> AnyView {
    let note = Memo::new(move |_| game_day_note(&state.tuning.read().0));
    let day = move || match note.get() {
        Some(note) => view! { <p class="whose-note">{note}</p> }.into_any(),
        None => untrack(|| view! { <Control path="regions.calendar.dayMinutes" /> }.into_any()),
    };
    view! { {day} <Control path="regions.calendar.monthDays" /> }.into_any()
}

/// An area's name. One that is empty or taken isn't kept, since a game and a table know an area by it.
fn name_field(state: RegionsState, index: usize) -> AnyView {
    let notebook = Notebook::get();
    let path = format!("regions.areas.{index}.name");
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
        let found = areas::name_problem(&notebook.tuning.read_untracked().regions.areas, index, name);
        match found {
            Some(_) => gesture.cancel(),
            None => _ = gesture.adjust_afresh(|tuning| areas::rename(tuning, index, name)),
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
                name=path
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
        let name = untrack(|| state.name(index));
        if let Some(uses) =
            notebook.try_change(|tuning| areas::remove(tuning, index)).filter(|uses| !uses.is_empty())
        {
            notebook.notices.tell(news::of_removal(&name, &uses));
        }
    };
    let base = Signal::derive(move || {
        let tuning = state.tuning.read();
        let area = tuning.0.regions.areas.get(index);
        area.map(|area| state.degrees.get().text(area.base_temperature, Fahrenheit)).unwrap_or_default()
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
