//! The shares of storms that end each way. Each opens a storm of its kind.

use leptos::prelude::*;

use super::Figures;
use crate::notation::{figure, plain};
use crate::population::{Estimate, Outcome};
use crate::storm::Stage;
use crate::ui::Memo;
use crate::ui::state::Notebook;

type Test = fn(Outcome) -> bool;

/// Each share's key, name, colour and test.
const SHARES: [(&str, &str, &str, Test); 8] = [
    ("withoutLightning", "No lightning", "sky", |outcome| !outcome.has_lightning),
    ("hasLightning", "With lightning", "lightning", |outcome| outcome.has_lightning),
    ("lethal", "Lethal outside", "health", |outcome| outcome.lethal),
    ("endless", "Endless", "bad", |outcome| outcome.endless),
    ("endStage.infancy", "Ends in infancy", "faint", |outcome| outcome.end_stage == Stage::Infancy),
    ("endStage.front", "Ends in front", "faint", |outcome| outcome.end_stage == Stage::Front),
    ("endStage.culmination", "Ends in culmination", "faint", |outcome| {
        outcome.end_stage == Stage::Culmination
    }),
    ("endStage.death", "Ends in death stage", "faint", |outcome| outcome.end_stage == Stage::Death),
];

#[component]
pub(super) fn Shares(figures: Figures) -> impl IntoView {
    let notebook = Notebook::get();
    let tile = move |(key, name, colour, test): (&'static str, &'static str, &'static str, Test)| {
        let survey = figures.survey;
        let share = Memo::new(move |_| survey.read().as_ref().map(|survey| survey.outcomes.share(&test)));
        let value = move || share.get().map_or(0.0, |share| share.value);
        let example = move || survey.read().as_ref().and_then(|survey| survey.outcomes.group(&test).example);
        let note = move || {
            let before = survey
                .read()
                .as_ref()
                .and_then(|survey| Some(survey.baseline_outcomes.as_ref()?.share(&test).value));
            let before = before.map(|before| format!(" · was {}", figure(before, "%"))).unwrap_or_default();
            format!("± {}{before}", figure(share.get().map_or(0.0, Estimate::error), "%"))
        };
        view! {
            <button
                class="share"
                title="Open such a storm"
                data-metric=key
                data-value=move || share.get().map(|share| plain(share.value))
                style=move || format!("--colour:var(--{colour});--filled:{}", plain(value()))
                disabled=move || example().is_none()
                on:click=move |_| example().map_or((), |seed| notebook.show_storm(seed))
            >
                <small>{name}</small>
                <b>
                    {move || share.get().map_or_else(|| "…".to_owned(), |share| figure(share.value, "%"))}
                </b>
                <small>{note}</small>
            </button>
        }
    };
    view! { <div class="shares">{SHARES.map(tile)}</div> }
}
