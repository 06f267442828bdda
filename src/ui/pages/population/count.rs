//! How many storms are wanted, and how many the figures come from.

use leptos::prelude::*;

use super::Figures;
use crate::notation::grouped;
use crate::param::Number;
use crate::population::MAX_STORMS;
use crate::ui::Memo;
use crate::ui::widgets::{Binding, number_field};

const COUNT: Number = Number { whole: true, ..Number::slider(1000.0, MAX_STORMS as f64, 1000.0) };

#[component]
pub(super) fn Count(figures: Figures) -> impl IntoView {
    let typed = RwSignal::new(f64::from(figures.count.get_untracked()));
    Effect::watch(
        move || typed.get() as u32,
        move |&count, before, _| {
            if before != Some(&count) {
                figures.count.set(count)
            }
        },
        false,
    );
    let binding =
        Binding::local("storms", "Storms", "More storms take longer and give surer figures.", COUNT, typed);
    let choice = move |count: u32| {
        view! {
            <button
                aria-pressed=move || (figures.count.get() == count).to_string()
                on:click=move |_| typed.set(count.into())
            >
                {grouped(count)}
            </button>
        }
    };
    let shown = Memo::new(move |_| {
        figures
            .survey
            .read()
            .as_ref()
            .filter(|_| !figures.is_stale())
            .map_or(0, |survey| survey.outcomes.count())
    });
    let failure = figures.refinement.failure;
    let working = move || figures.is_refining();
    let status = move || match shown.get() {
        0 => "Working out the figures for this tuning…".to_owned(),
        count if working() => format!("From {} storms so far; ± is the 95% interval.", grouped(count)),
        count => format!("From {} storms; ± is the 95% interval.", grouped(count)),
    };
    let explain = move |failure| {
        view! {
            <p class="problem" role="alert">
                {failure}
                " The figures could not be refined."
            </p>
            <button on:click=move |_| figures.refinement.retry.notify()>"Try again"</button>
        }
    };
    view! {
        <div class="row count">
            <label for="field-storms">"Storms"</label>
            {number_field(&binding)}
            <div class="segments">{[10_000, 100_000, MAX_STORMS].map(choice)}</div>
            <p class="muted" data-storms=move || shown.get()>
                {status}
            </p>
            <progress
                aria-label="Storms made"
                value=figures.refinement.progress
                class:idle=move || !working()
            />
            {move || failure.get().map(explain)}
        </div>
    }
}
