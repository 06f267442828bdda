//! Pinning a tuning, and what has changed since.

use leptos::prelude::*;

use super::Figures;
use crate::tuning::Change;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::table;

/// Pins the tuning as it is, or drops the baseline.
#[component]
pub fn PinButton() -> impl IntoView {
    let notebook = Notebook::get();
    let pinned = move || notebook.baseline.read().is_some();
    view! {
        <button
            title="Keep the tuning as it is now, to compare later changes with it on the same seeds"
            on:click=move |_| notebook.pin((!pinned()).then(|| notebook.tuning.get_untracked()))
        >
            {move || if pinned() { "Unpin baseline" } else { "Pin baseline" }}
        </button>
    }
}

/// A table of changed values.
pub(super) fn changes_table(changes: Vec<Change>, before: &str, after: &str) -> AnyView {
    table(
        &["Value", before, after],
        changes.into_iter().map(|change| vec![change.label, change.before, change.after]).collect(),
    )
}

#[component]
pub(super) fn Comparison(figures: Figures) -> impl IntoView {
    let notebook = Notebook::get();
    let changes = move || match notebook
        .baseline
        .read()
        .as_ref()
        .map(|baseline| notebook.tuning.read().changes_from(baseline))
    {
        Some(changes) if !changes.is_empty() => changes_table(changes, "Baseline", "Now"),
        _ => view! { <p class="muted">"Nothing yet. Move a slider, or solve for targets."</p> }.into_any(),
    };
    let outcomes = move || {
        let comparisons = figures.survey.get().map(|survey| survey.comparisons()).unwrap_or_default();
        let rows = comparisons.iter().map(|row| {
            vec![
                row.name.clone(),
                row.metric.text(row.before.value),
                row.metric.text(row.after.value),
                row.change(),
            ]
        });
        table(&["Outcome", "Baseline", "Now", "Change"], rows.collect())
    };
    let pinned = Memo::new(move |_| notebook.baseline.read().is_some());
    move || {
        pinned.get().then(|| {
            view! {
                <div class="cards halves">
                    <section class="card">
                        <div class="card-head">
                            <h2>"Changed values"</h2>
                            <small class="pair line">"the baseline, in each histogram"</small>
                        </div>
                        {changes}
                    </section>
                    <section class="card" class:stale=move || figures.is_stale()>
                        <h2>"Changed outcomes, on the same seeds"</h2>
                        {outcomes}
                    </section>
                </div>
            }
        })
    }
}
