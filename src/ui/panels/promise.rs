//! A promise's conditions, as a phrase and as rows, and the storms that break it.

use leptos::prelude::*;

use crate::analysis::{Breach, Condition, conditions_of, promise_with, read_phrase};
use crate::plan::{KindPlan, Plan};
use crate::storm::{Metric, Storm};
use crate::tuning::Target;
use crate::ui::state::Notebook;
use crate::ui::widgets::{ConditionEditor, problem_line, storm_cards, vocabulary_of};
use crate::ui::{Memo, effect};

const EXAMPLE: &str = "peaks between 12 and 16 minutes, at least a minute of notice";

fn kind_of<'a>(target: &Target, plan: &'a Plan) -> KindPlan<'a> {
    plan.kind(&target.kind).unwrap_or(plan.kind_at(0))
}

/// What a storm must be like to keep a promise.
#[component]
pub(super) fn PromiseConditions(
    index: usize,
    target: Memo<Target>,
    /// Saves the changed target.
    save: Callback<Target>,
    /// Set while a field holds words or a figure that were refused.
    is_refused: RwSignal<bool>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let vocabulary = vocabulary_of(notebook, move |plan| kind_of(&target.read(), plan));
    let conditions = Memo::new(move |_| conditions_of(&target.read().conditions));
    let phrase = RwSignal::new(String::new());
    let problem = RwSignal::new(None);
    let refused_figures = RwSignal::new(None);
    let show_what_holds = move || {
        phrase.set(vocabulary.read().phrase(&conditions.read()));
        problem.set(None);
        refused_figures.set(None);
    };
    effect(show_what_holds);
    effect(move || is_refused.set(problem.read().is_some() || refused_figures.read().is_some()));
    on_cleanup(move || _ = is_refused.try_set(false));

    let set = move |wanted: Result<Vec<Condition>, String>| {
        let plan = notebook.tuning.read_untracked().plan();
        match wanted.and_then(|wanted| promise_with(&target.get_untracked(), &wanted, &plan)) {
            Ok(promise) => {
                save.run(promise);
                // Other words for the same conditions change nothing, and are put right too.
                untrack(show_what_holds);
            }
            Err(refusal) => problem.set(Some(refusal)),
        }
    };
    let commit = move |_| match phrase.get_untracked() {
        blank if blank.trim().is_empty() => untrack(show_what_holds),
        typed => {
            let plan = notebook.tuning.read_untracked().plan();
            set(read_phrase(kind_of(&target.get_untracked(), &plan), &typed)
                .map_err(|error| error.to_string()));
        }
    };
    view! {
        <div class="promise">
            <input
                type="text"
                class="prose"
                name=format!("targets.{index}.where")
                aria-label="What a storm must be like"
                aria-invalid=move || problem.read().is_some().then_some("true")
                autocomplete="off"
                placeholder=EXAMPLE
                prop:value=phrase
                on:input=move |event| phrase.set(event_target_value(&event))
                on:change=commit
            />
            {problem_line(move || problem.get())}
            <ConditionEditor
                name=format!("targets.{index}.where")
                bounds_only=true
                vocabulary
                conditions=conditions.into()
                on_change=Callback::new(move |edited| set(Ok(edited)))
                refused=refused_figures
            />
        </div>
    }
}

/// The condition that fails most, and a few storms that fail it. It stays as it is, greyed, while `stale`.
pub(super) fn breach_view(
    target: Memo<Target>,
    breach: Signal<Option<Breach>>,
    stale: Signal<bool>,
) -> impl IntoView {
    type Shown = Option<(String, Vec<Storm>, Metric)>;
    let notebook = Notebook::get();
    let shown = Memo::new(move |last: Option<&Shown>| {
        let breach = breach.get()?;
        if stale.get() {
            return last.cloned().flatten();
        }
        let target = target.get_untracked();
        let plan = notebook.tuning.read_untracked().plan();
        let storms =
            breach.seeds().into_iter().map(|seed| Storm::new(kind_of(&target, &plan), seed)).collect();
        // A card gives the length anyway.
        let metric = match target.conditions.get(breach.condition)?.metric {
            Metric::DurationMinutes => Metric::PeakIntensity,
            other => other,
        };
        Some((breach.words(&target, &notebook.roster.read()), storms, metric))
    });
    move || {
        let (words, storms, metric) = shown.get()?;
        Some(view! {
            <div class="breach" class:stale=stale>
                <p>{words} ", such as:"</p>
                <div class="cards thumbnails">{storm_cards(notebook, storms, metric)}</div>
            </div>
        })
    }
}
