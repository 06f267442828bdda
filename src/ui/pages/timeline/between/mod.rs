//! The sections that make the whole day's weather: "The day" and "Between storms".

mod drivers;
mod gallery;
mod row;

use leptos::prelude::*;
pub use row::binding;

use super::traces::Traces;
use crate::tuning::edit::day::things;
use crate::ui::Memo;
use crate::ui::widgets::{Control, Section, keyed_views};
use crate::view::day::words;
use crate::view::manual::Part;

/// The members of the schedule that "The day" has.
pub const OF_THE_DAY: [&str; 3] = ["dayMinutes", "startHour", "startYear"];

const THE_DAY: &str = "The game's own clock and calendar. Mist, temperature and the hours at which a kind of storm comes \
                       all go by them. The seasons together are a year.";
const BETWEEN_STORMS: &str = "Weather that is there all day. It is added to what a storm brings, so it goes on through \
                              storms too. Each thing is some curves over the hour, the season, or a number that wanders.";

pub fn sections(traces: Traces) -> AnyView {
    let notebook = traces.notebook;
    let day = Memo::new(move |_| words::of_the_day(&notebook.trailing.read()));
    let all = notebook.at_rest(move || things(&notebook.tuning.read()));
    let keys = move || all.read().iter().map(|thing| row::name_of(*thing)).collect();
    let controls = OF_THE_DAY.map(|key| view! { <Control path=format!("schedule.{key}") /> });
    view! {
        <Section manual=Part("whole-day/on-the-page") title="The day".to_owned() colour="lightning" about=THE_DAY summary=day folded=true>
            {controls}
        </Section>
        <Section manual=Part("whole-day/on-the-page") title="Between storms".to_owned() colour="sky" about=BETWEEN_STORMS>
            {keyed_views(keys, move |index| row::row(notebook, all.read()[index]))}
            <div class="row between-add">
                {gallery::opener(traces)}
                <small hidden=move || !all.read().is_empty()>"clouds, a breeze, mist, a snow line…"</small>
            </div>
            {drivers::list(notebook)}
        </Section>
    }
    .into_any()
}
