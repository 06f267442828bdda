//! The timeline's own controls.

use leptos::prelude::*;

use super::figures::ManyWorlds;
use super::traces::Traces;
use super::{between, cue_list, leanings, odds, odds_rows, pace, states};
use crate::notation::{plain, rounded};
use crate::plan::{GamePart, TimelineSettings};
use crate::tuning::edit::sliders::{OPENINGS, slide};
use crate::ui::Memo;
use crate::ui::widgets::{Binding, Control, NumberControl, Section, only_with, other_settings};
use crate::view::commonness::skipped_in_words;
use crate::view::manual::Part;

const TIDE: &[&str] = &["tideMetres", "tidePeriodMinutes"];
const RIP: &[&str] = &["ripGain", "ripThresholdMetres"];

#[component]
pub fn TimelineSections(traces: Traces, measured: ManyWorlds) -> AnyView {
    let tuning = traces.notebook.tuning;
    let section = move |title: &str,
                        colour: &'static str,
                        about,
                        keys: &'static [&str],
                        formula: fn(&TimelineSettings) -> String| {
        let formula = Signal::derive(move || formula(&tuning.read().timeline));
        view! {
            <Section manual=Part("timeline/the-model") title=title.to_owned() colour about formula>
                {keys.iter().map(|key| view! { <Control path=format!("timeline.{key}") /> }).collect_view()}
            </Section>
        }
        .into_any()
    };
    let tide = move || {
        section(
            "Tide",
            "tide",
            "The tide keeps its own time, so only some surges come on top of it. \
         High tide is the upper quarter of its range.",
            TIDE,
            |settings| {
                let metres = plain(settings.tide_metres);
                let minutes = plain(settings.tide_period_minutes);
                format!(
                    "tide = {metres} × 4x × (1 − |x|)\nx runs from −1 to 1 every {minutes} min\n\
                 sea level = tide + surge"
                )
            },
        )
    };
    let rip = move || {
        section(
            "Rip current",
            "rip",
            "A high surge drags swimmers out to sea, and goes on doing so after the sky has cleared.",
            RIP,
            |settings| {
                let gain = plain(settings.rip_gain);
                let metres = plain(settings.rip_threshold_metres);
                format!("rip = {gain} × (surge − {metres}), at least 0")
            },
        )
    };
    view! {
        {between::sections(traces)}
        {states::section(traces, measured)}
        {pace_section(traces)}
        {leanings::after_another_storm(traces.notebook)}
        {leanings::of_place(traces)}
        {cue_list::section(traces)}
        {only_with(GamePart::Sea, move || (tide(), rip()).into_any())}
    }
    .into_any()
}

fn pace_section(traces: Traces) -> AnyView {
    let tuning = traces.notebook.tuning;
    let about = "Calm and storm take turns. The world seed draws each calm's length and each storm's seed. \
                 A season or a place can stretch the calms, and make each kind of storm more or less likely.";
    let formula = Signal::derive(move || {
        let (least, most) =
            tuning.with(|tuning| (tuning.timeline.min_gap_minutes, tuning.timeline.max_gap_minutes));
        let range = format!("{} to {}", plain(least), plain(most));
        let mean = rounded(least.midpoint(most));
        format!("calm = {range} min × season × place\nstorms per hour ≈\n  60 ÷ ({mean} + a storm's minutes)")
    });
    // Once there is a grid of odds, these buttons are at its head.
    let has_grid = Memo::new(move |_| odds::has_odds(traces.notebook));
    view! {
        <Section manual=Part("schedule/how-often") title="Pace".to_owned() about formula>
            <Control path="timeline.hours" />
            {pace::how_often(traces)}
            {other_settings("timeline", &[&["hours"], TIDE, RIP].concat())}
            {skipped_storms(traces)}
            {other_settings("schedule", &[&["fairWeight", "fadeTicks", "openingCalmMinutes", "leadMinutes"][..], &between::OF_THE_DAY].concat())}
            {OPENINGS.map(opening)}
            {opening_note(traces)}
            {move || (!has_grid.get()).then(|| odds_rows::add_buttons(traces))}
        </Section>
    }
    .into_any()
}

fn skipped_storms(traces: Traces) -> AnyView {
    let words = Memo::new(move |_| skipped_in_words(&traces.notebook.trailing.read()));
    view! {
        <Control path="schedule.fairWeight" />
        <p class="pace-note" hidden=move || words.read().is_none()>{move || words.get()}</p>
    }
    .into_any()
}

fn opening_note(traces: Traces) -> AnyView {
    let has_none = move || {
        traces.plan.with(|plan| plan.schedule.opening_calm_minutes + plan.schedule.lead_minutes == 0.0)
    };
    view! { <p class="opening-note" hidden=has_none>"Play opens in one way, so setting one of these two clears the other."</p> }
        .into_any()
}

/// One of the two ways to open. A drag that comes back to 0 gives the other back.
fn opening(path: &'static str) -> AnyView {
    let binding = Binding::of(path).with_side_effects(move |tuning, minutes| slide(tuning, path, minutes));
    view! { <NumberControl binding /> }.into_any()
}
