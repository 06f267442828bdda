//! What has changed since the baseline was pinned.

use leptos::prelude::*;

use super::Figures;
use crate::analysis::PlayChange;
use crate::jobs::JobTuning;
use crate::jobs::population::ComparePlay;
use crate::tuning::WEATHER_SECTIONS;
use crate::ui::Memo;
use crate::ui::panels::changes_table;
use crate::ui::state::Notebook;
use crate::ui::widgets::table;
use crate::ui::worker::compute_remembered;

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
        let comparisons = figures.measured.get().map(|measured| measured.comparisons()).unwrap_or_default();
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
    let play = compute_remembered("play changes", "questions", move || {
        let weather = |tuning| JobTuning::only(tuning, &WEATHER_SECTIONS);
        let (baseline, tuning) = (notebook.baseline.read(), notebook.tuning.read());
        let baseline = baseline.as_ref().filter(|_| !notebook.dragging.get())?;
        Some(ComparePlay { baseline: weather(baseline), tuning: weather(&tuning) })
    });
    let play_table = move || {
        let row = |change: &PlayChange| {
            vec![change.name(), change.before.figure(), change.after.figure(), change.change()]
        };
        let changes = play.reply.get().filter(|changes| !changes.is_empty())?;
        Some(table(&["Hours of play", "Baseline", "Now", "Change"], changes.iter().map(row).collect()))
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
                        <div class:stale=move || !play.is_current.get()>{play_table}</div>
                    </section>
                </div>
            }
        })
    }
}
