//! The Timeline page: hours of play in one world, the schedule behind them, and what many worlds come to.

mod behind;
mod between;
mod caption;
mod card;
mod controls;
mod cue_flags;
mod cue_list;
mod downloads;
mod figures;
mod leanings;
mod moment;
mod odds;
mod odds_rows;
mod pace;
mod played;
mod plots;
mod readouts;
mod rows;
mod state_strips;
mod states;
mod storms;
mod traces;
mod trailing;

use leptos::prelude::*;

use self::traces::Traces;
use crate::notation::duration;
use crate::timeline::Metric;
use crate::tuning::Measure;
use crate::ui::panels::{StormSections, Targets, kind_tabs, part_switches};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, Later, SeedPicker, View, segments, select};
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
        <View purpose tools=tools.into_any() exports=downloads::exports(traces)>
            {traces.game_log.view()}
            <plots::Plots traces />
            <Later>
                {odds::grid(traces, measured)}
                <Later>
                    <figures::Figures traces measured />
                    <Targets suggested=Measure::Timeline(Metric::StormsPerHour) place=traces.place />
                    <storms::Storms traces />
                </Later>
            </Later>
        </View>
        <Controls head=kind_tabs()>
            {part_switches()}
            <controls::TimelineSections traces measured />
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
    let lengths =
        [20.0, 30.0, 180.0, 600.0, 1440.0, 6000.0].map(|minutes| (duration(minutes), minutes / 60.0));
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
