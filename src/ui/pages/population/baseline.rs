//! What has changed since the baseline was pinned.

use leptos::prelude::*;

use super::Figures;
use crate::analysis::{PlaceChanges, PlayChange};
use crate::jobs::JobTuning;
use crate::jobs::population::ComparePlay;
use crate::tuning::WEATHER_SECTIONS;
use crate::ui::Memo;
use crate::ui::panels::{changes_table, lacked_kind};
use crate::ui::state::Notebook;
use crate::ui::widgets::{muted, table};
use crate::ui::worker::compute_remembered;

/// With more places than this, each one's figures are folded away.
const MOST_UNFOLDED: usize = 3;

#[component]
pub(super) fn Comparison(figures: Figures) -> impl IntoView {
    let notebook = Notebook::get();
    let changes = move || match notebook
        .baseline
        .read()
        .as_ref()
        .map(|baseline| notebook.tuning.read().changes_in(notebook.degrees.get(), baseline))
    {
        Some(changes) if !changes.is_empty() => changes_table(changes, "Baseline", "Now"),
        _ => muted("Nothing yet. Move a slider, or solve for targets."),
    };
    let lacked = lacked_kind(notebook);
    let kind = Memo::new(move |_| notebook.trailing.read().plan().shown().name_among_several());
    let outcomes = move || match lacked.get() {
        Some(kind) => muted(format!(
            "The baseline has no kind “{kind}”, so there is nothing to compare its storms with."
        )),
        None => outcomes_table(figures, kind.get()),
    };
    // Many places take seconds, which the verdicts and the search shouldn't wait for.
    let play = compute_remembered("play changes", "play", move || {
        let baseline = notebook.baseline.read();
        let tuning = notebook.tuning.read();
        let baseline = baseline.as_ref().filter(|_| !notebook.dragging.get())?;
        let with_targets = JobTuning::only(&tuning, &[&WEATHER_SECTIONS[..], &["targets"]].concat());
        Some(ComparePlay { baseline: JobTuning::only(baseline, &WEATHER_SECTIONS), tuning: with_targets })
    });
    let play_tables = move || match play.reply.get() {
        Some(places) => places
            .iter()
            .map(|place| place_view(place, places.len() > MOST_UNFOLDED))
            .collect_view()
            .into_any(),
        None => muted("Measuring hours of play…"),
    };
    let pinned = Memo::new(move |_| notebook.baseline.read().is_some());
    move || {
        pinned.get().then(|| {
            view! {
                <div class="cards halves">
                    <section class="card">
                        <div class="card-head">
                            <h2>"Changed values"</h2>
                            <small class="pair line" hidden=move || lacked.read().is_some()>"the baseline, in each histogram"</small>
                        </div>
                        {changes}
                    </section>
                    <section class="card" class:stale=move || figures.is_stale()>
                        <h2>"Changed outcomes, on the same seeds"</h2>
                        {outcomes}
                        <div class="play-changes" class:stale=move || !play.is_current.get()>{play_tables}</div>
                    </section>
                </div>
            }
        })
    }
}

/// `kind` is the name of the kind on show, if there are several.
fn outcomes_table(figures: Figures, kind: Option<String>) -> AnyView {
    let comparisons = figures.measured.get().map(|measured| measured.comparisons()).unwrap_or_default();
    // A page of "same" would push what did change, in hours of play, out of sight.
    if !comparisons.is_empty() && comparisons.iter().all(|row| row.before == row.after) {
        let whose = kind.map_or("a storm".to_owned(), |kind| format!("the kind “{kind}”"));
        return muted(format!("Every outcome of {whose} is the same."));
    }
    let rows = comparisons.iter().map(|row| {
        let [before, after] = [row.before, row.after].map(|estimate| row.caption.text(estimate.value));
        vec![row.name.clone(), before, after, row.change()]
    });
    let whose = kind.map_or("Outcome".to_owned(), |kind| format!("Outcome of {kind}"));
    table(&[&whose, "Baseline", "Now", "Change"], rows.collect())
}

fn place_view(PlaceChanges { title, changes }: &PlaceChanges, is_folded: bool) -> AnyView {
    let Some(changes) = changes else {
        return muted(format!("{title}: the baseline has no such place."));
    };
    let row = |change: &PlayChange| {
        vec![change.name.clone(), change.figure_before(), change.after.figure(), change.change()]
    };
    view! {
        <details open=!is_folded>
            <summary>{title.clone()}</summary>
            {table(&["Figure", "Baseline", "Now", "Change"], changes.iter().map(row).collect())}
        </details>
    }
    .into_any()
}
