//! The timeline's own controls.

use leptos::prelude::*;

use crate::notation::{plain, rounded};
use crate::timeline::Settings;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Control, Section};

#[component]
pub fn TimelineSections() -> AnyView {
    let tuning = Notebook::get().tuning;
    let section = move |title, colour, about, keys: &'static [&str], formula: fn(&Settings) -> String| {
        let formula = Signal::derive(move || formula(&tuning.read().timeline));
        view! {
            <Section title colour about formula>
                {keys.iter().map(|key| view! { <Control path=format!("timeline.{key}") /> }).collect_view()}
            </Section>
        }
    };
    let calm = section(
        "Pace",
        "accent",
        "Calm and storm take turns. The world seed draws each calm's length and each storm's seed.",
        &["hours", "minGapMinutes", "maxGapMinutes"],
        |settings| {
            let (least, most) = (settings.min_gap_minutes, settings.max_gap_minutes);
            let mean = rounded(least.midpoint(most));
            format!(
                "calm = {} to {} min\nstorms per hour ≈\n  60 ÷ ({mean} + a storm's minutes)",
                plain(least),
                plain(most)
            )
        },
    );
    let tide = section(
        "Tide",
        "tide",
        "The tide keeps its own time, so only some surges come on top of it. \
         High tide is the upper quarter of its range.",
        &["tideMetres", "tidePeriodMinutes"],
        |settings| {
            let (metres, minutes) = (plain(settings.tide_metres), plain(settings.tide_period_minutes));
            format!(
                "tide = {metres} × 4x × (1 − |x|)\nx runs from −1 to 1 every {minutes} min\n\
                 sea level = tide + surge"
            )
        },
    );
    let rip = section(
        "Rip current",
        "rip",
        "A high surge drags swimmers out to sea, and goes on doing so after the sky has cleared.",
        &["ripGain", "ripThresholdMetres"],
        |settings| {
            let (gain, metres) = (plain(settings.rip_gain), plain(settings.rip_threshold_metres));
            format!("rip = {gain} × (surge − {metres}), at least 0")
        },
    );
    [calm, tide, rip].into_any()
}
