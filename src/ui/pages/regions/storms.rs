//! The storms over the areas: whose they are, and the ways from one of them to the other pages.

use leptos::prelude::*;

use super::state::RegionsState;
use crate::notation::figure;
use crate::regions::{Area, StormOverhead};
use crate::tuning::AreaVisit;
use crate::tuning::edit::areas;
use crate::ui::Memo;
use crate::ui::state::{Notebook, Page};
use crate::ui::widgets::{choice_row, select};
use crate::view::areas::{minute_meant, place_of};
use crate::view::menu::{choices, places};
use crate::view::weather_words::over_the_land;

/// The switch for all areas. It is half on while only some of them have storms.
pub fn switch(state: RegionsState) -> AnyView {
    let notebook = Notebook::get();
    let with_storms = Memo::new(move |_| {
        state.tuning.read().0.regions.areas.iter().filter(|area| !area.place.is_empty()).count()
    });
    let all = move || with_storms.get() == state.count.get() && with_storms.get() > 0;
    let some = move || with_storms.get() > 0 && !all();
    let before_off = notebook.remembered("areas with their storms", Vec::new);
    let toggle = move |event| {
        if event_target_checked(&event) {
            return notebook.change(|tuning| areas::restore_storms(tuning, &before_off.read_untracked()));
        }
        before_off.set(notebook.tuning.read_untracked().regions.areas.clone());
        notebook.change(|tuning| areas::switch_storms(tuning, false));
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
        let places = places(&state.tuning.read().0);
        let nowhere = if places.is_empty() { "The Timeline" } else { "The Timeline, in no place" };
        let in_places = places.into_iter().map(|(key, name)| (key, format!("The place {name}")));
        [choices([("", "Nowhere"), (Area::WORLD_CLOCK, nowhere)]), choices(in_places)].concat()
    };
    let chosen = move || Some(state.tuning.read().0.regions.areas.get(index)?.place.clone());
    let choose = move |key: String| state.notebook.change(|tuning| tuning.put(&path(), key.as_str().into()));
    choice_row(
        "Storms from",
        "The Timeline's places and seasons decide which storms come. The area's temperature decides whether they rain or snow.",
        select(path(), "Storms from", options, chosen, choose),
    )
}

/// Keeps the minute of a click, so that the pointer can leave for the buttons. A click on a strip also selects its area.
pub fn pin(state: RegionsState, clicked: f64) {
    // The cursor, whose words the designer has just read, is on the nearest whole minute.
    let minute = clicked.round();
    let (from, to) = state.axis.view.get_untracked();
    let (trace, strip) = (state.trace.get_untracked(), state.pressed_strip.get_value());
    let area = trace.as_ref().and_then(|trace| trace.areas.get(strip?));
    let storm = area.and_then(|area| area.storm_near(minute, (to - from) / 200.0));
    let meant = minute_meant(minute, storm.map(|storm| storm.minutes));
    state.pinned.set(Some(meant as usize));
    // A finger leaves its cursor behind, which would hide the pin.
    if state.axis.cursor.get_untracked() == Some(minute) {
        state.axis.cursor.set(Some(meant.into()));
    }
    if let Some(area) = strip {
        state.chosen.set(area);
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
    let area = state.selected.get();
    let place = StoredValue::new(tuning.regions.areas.get(area).and_then(place_of).unwrap_or("").to_owned());
    let now = 60.0 * f64::from(minute);
    let open = move |_| notebook.show_storm_as_met(&kind, seed, &place.get_value(), minute.into());
    let on_the_timeline = move |_| {
        notebook.prepare(Page::Timeline, "place", &place.get_value());
        notebook.prepare(Page::Timeline, "zoom", &((now - 3600.0).max(0.0), now + 3600.0));
        notebook.prepare(Page::Timeline, "mark", &now);
        notebook.prepare(Page::Timeline, "sessions", &false);
        notebook.go_to(Page::Timeline);
    };
    let over_the_island =
        move |_| notebook.show_over_island(&place.get_value(), now, Some(AreaVisit { area, minute }));
    // The Timeline shows one session, and the areas a whole year.
    let is_in_session = now < 3600.0 * tuning.timeline.hours;
    let past_session = format!("The Timeline shows only the first {}.", figure(tuning.timeline.hours, "h"));
    view! {
        <div class="row overhead">
            <b>{format!("{label} {seed}, {} in", figure(seconds / 60.0, "min"))}</b>
            <button on:click=open>"Open the storm"</button>
            <button on:click=over_the_island>{move || over_the_land(notebook.parts.get())}</button>
            {match is_in_session {
                true => view! { <button on:click=on_the_timeline>"On the Timeline"</button> }.into_any(),
                false => view! { <small>{past_session}</small> }.into_any(),
            }}
        </div>
    }
    .into_any()
}
