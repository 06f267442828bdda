//! The Timeline page: hours of play in one world, the schedule behind them, and what many worlds come to.

mod caption;
mod controls;
mod cue_flags;
mod cue_list;
mod figures;
mod odds;
mod odds_rows;
mod pace;
mod plots;
mod storms;
mod traces;

use leptos::prelude::*;

use self::traces::Traces;
use crate::export::timeline::{readings, readings_csv, storms_csv};
use crate::notation::duration;
use crate::timeline::{Clock, Metric};
use crate::tuning::Measure;
use crate::ui::files::{Export, save};
use crate::ui::panels::{StormSections, Targets, kind_tabs};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, SeedPicker, View, segments, select};
use crate::view::menu::place_choices;

/// Builds the page.
pub fn page() -> AnyView {
    let traces = Traces::new(Notebook::get());
    let measured = figures::ManyWorlds::new(traces);
    let tools = view! {
        {place_menu(traces)}
        <SeedPicker path="worldSeed" />
        {session_lengths(traces)}
    };
    let purpose = "The hours that a player meets. Click a storm to open it.";
    super::styled(view! {
        <View purpose tools=tools.into_any() exports=exports(traces)>
            {traces.game_log.view()}
            <plots::Plots traces />
            {odds::grid(traces, measured)}
            <figures::Figures traces measured />
            <Targets suggested=Measure::Timeline(Metric::StormsPerHour) place=traces.place />
            <storms::Storms traces />
        </View>
        <Controls head=kind_tabs()>
            <controls::TimelineSections traces />
            <StormSections folded=true />
        </Controls>
    })
}

/// A tuning without places has no menu.
fn place_menu(traces: Traces) -> AnyView {
    let options = move || place_choices(&traces.notebook.trailing.read());
    select("place", "Place", options, move || Some(traces.place.get()), move |key| traces.show_place(&key))
}

fn session_lengths(traces: Traces) -> AnyView {
    let notebook = traces.notebook;
    let lengths = [20.0, 180.0, 600.0, 1440.0, 6000.0].map(|minutes| (duration(minutes), minutes / 60.0));
    let choose = move |hours| {
        notebook.change(|tuning| tuning.set("timeline.hours", hours));
        traces.axis.show_all();
    };
    segments(
        "Length of a session",
        lengths,
        move |hours| notebook.trailing.read().timeline.hours == hours,
        choose,
    )
}

fn exports(Traces { notebook, plan, place, timeline, .. }: Traces) -> Vec<Export> {
    let save_table = move |what: &str, table: Result<Vec<u8>, _>| match table {
        Ok(bytes) => {
            let seed = notebook.tuning.read().world_seed;
            let place = place.get();
            let dash = if place.is_empty() { "" } else { "-" };
            save(notebook, &format!("{dash}{place}-world-{seed}-{what}.csv"), &bytes);
        }
        Err(error) => notebook.notices.error(error),
    };
    vec![
        Export::new("These storms", "CSV", move || {
            let table = timeline
                .read()
                .as_ref()
                .map(|timeline| storms_csv(&plan.read(), timeline))
                .map_err(|error| *error);
            save_table("storms", table);
        }),
        Export::new("Weather by the minute", "CSV", move || {
            let clock = Clock::new(plan.get(), notebook.tuning.read().world_seed);
            let minutes = plan.read().timeline.hours * 3600.0 / 60.0;
            save_table(
                "weather",
                readings(clock, 60.0, minutes as u32).map(|rows| readings_csv(&plan.read(), &rows)),
            );
        }),
    ]
}
