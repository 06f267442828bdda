//! The storms over the areas: whose they are, and the ways from one of them to the other pages.

use leptos::prelude::*;

use super::state::RegionsState;
use crate::notation::figure;
use crate::regions::{Area, StormOverhead};
use crate::tuning::edit::areas;
use crate::ui::Memo;
use crate::ui::state::{Notebook, Page};
use crate::ui::widgets::{choice_row, select};
use crate::view::menu::{choices, places};

/// The switch for all areas. It is half on while only some of them have storms.
pub fn switch(state: RegionsState) -> AnyView {
    let notebook = Notebook::get();
    let with_storms = Memo::new(move |_| {
        state.tuning.read().0.regions.areas.iter().filter(|area| !area.place.is_empty()).count()
    });
    let all = move || with_storms.get() == state.count.get() && with_storms.get() > 0;
    let some = move || with_storms.get() > 0 && !all();
    let toggle = move |event| {
        notebook.change(|tuning| areas::switch_storms(tuning, event_target_checked(&event)));
    };
    let input = view! {
        <input
            type="checkbox"
            name="areaStorms"
            prop:checked=all
            prop:indeterminate=some
            on:change=toggle
        />
    };
    choice_row(
        "Storms in all areas",
        "While one of the Timeline's storms is overhead, an area's sky, rain, wind and words follow it.",
        input.into_any(),
    )
}

/// The choice of whose storms an area plays.
pub fn place_menu(state: RegionsState, index: usize) -> AnyView {
    let path = move || format!("regions.areas.{index}.place");
    let options = move || {
        [choices([("", "None"), (Area::WORLD_CLOCK, "The world's clock")]), places(&state.tuning.read().0)]
            .concat()
    };
    let chosen = move || Some(state.tuning.read().0.regions.areas.get(index)?.place.clone());
    let choose = move |key: String| state.notebook.change(|tuning| tuning.put(&path(), key.as_str().into()));
    choice_row(
        "Storms",
        "Whose storms pass over it. Places are added on the Timeline or the planet.",
        select(path(), "Storms", options, chosen, choose),
    )
}

/// Opens the storm at a minute of the strip that was pressed, or near enough to be what the pointer meant.
pub fn open_at(state: RegionsState, minute: f64) {
    let (from, to) = state.axis.view.get_untracked();
    let trace = state.trace.get_untracked();
    let area = trace.as_ref().and_then(|trace| trace.areas.get(state.pressed_strip.get_value()?));
    if let Some(storm) = area.and_then(|area| area.storm_near(minute, (to - from) / 200.0)) {
        state.notebook.show_storm_of(&storm.kind, storm.seed);
    }
}

/// Names the storm overhead, and leads to the same minute of it on the other pages.
pub fn overhead(state: RegionsState) -> AnyView {
    let storm = Memo::new(move |_| state.bulletin.get()?.storm.clone());
    (move || storm.get().map(|storm| untrack(|| ways_out(state, storm)))).into_any()
}

fn ways_out(state: RegionsState, StormOverhead { kind, seed, seconds, minute }: StormOverhead) -> AnyView {
    let notebook = state.notebook;
    let tuning = state.tuning.get().0;
    let label = tuning.plan().kind(&kind).map_or_else(String::new, |kind| kind.label.clone());
    let area = tuning.regions.areas.get(state.selected.get());
    let place = area.map(|area| area.place.replace(Area::WORLD_CLOCK, "")).unwrap_or_default();
    let place = StoredValue::new(place);
    let kind = StoredValue::new(kind);
    let open = move |page| {
        notebook.prepare(Page::Island, "world", &false);
        notebook.prepare(Page::Island, "seconds", &seconds);
        notebook.update(|tab| tab.look_at_kind(&kind.read_value()));
        notebook.go_to_storm(page, seed);
    };
    let now = 60.0 * f64::from(minute);
    let on_the_timeline = move |_| {
        notebook.prepare(Page::Timeline, "place", &place.get_value());
        notebook.prepare(Page::Timeline, "zoom", &((now - 3600.0).max(0.0), now + 3600.0));
        notebook.go_to(Page::Timeline);
    };
    // The Timeline shows one session, and the areas a whole year.
    let is_in_session = now < 3600.0 * tuning.timeline.hours;
    // With a day, the same storm alone would have another hour, season and place, and so other weather.
    let is_in_world = is_in_session && tuning.plan().day.is_used;
    let over_the_island = move |_| match is_in_world {
        true => notebook.show_over_island(&place.get_value(), now),
        false => open(Page::Island),
    };
    let past_session = format!("The Timeline shows only the first {}.", figure(tuning.timeline.hours, "h"));
    view! {
        <div class="row overhead">
            <b>{format!("{label} {seed}, {} in", figure(seconds / 60.0, "min"))}</b>
            <button on:click=move |_| open(Page::Storm)>"Open the storm"</button>
            <button on:click=over_the_island>"Over the island"</button>
            {match is_in_session {
                true => view! { <button on:click=on_the_timeline>"On the Timeline"</button> }.into_any(),
                false => view! { <small>{past_session}</small> }.into_any(),
            }}
        </div>
    }
    .into_any()
}
