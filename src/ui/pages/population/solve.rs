//! The Solve button, and its proposal.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::baseline::changes_table;
use super::locks::Locks;
use super::targets::reading_view;
use crate::analysis::{Reading, WEATHER_SECTIONS};
use crate::jobs::Sent;
use crate::jobs::population::Solve;
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::worker::{Worker, WorkerError};

#[derive(Clone)]
struct Proposal {
    /// What was solved.
    question: Sent,
    tuning: Tuning,
    readings: Vec<Reading>,
}

#[component]
pub(super) fn Solver() -> impl IntoView {
    let notebook = Notebook::get();
    let question = Memo::new(move |_| {
        Sent::only(&notebook.tuning.read(), &[&WEATHER_SECTIONS[..], &["targets", "locked"]].concat())
    });
    let (solving, progress) = (RwSignal::new(false), RwSignal::new(0.0));
    let proposal = RwSignal::new(None::<Proposal>);
    let cancel = || Worker::named("solver").stop();
    on_cleanup(cancel);

    let solve = move || {
        let question = question.get_untracked();
        proposal.set(None);
        progress.set(0.0);
        solving.set(true);
        spawn_local(async move {
            let reply =
                Worker::named("solver").run_with_progress(&Solve(question.clone()), Some(progress)).await;
            solving.try_set(false);
            match reply {
                Ok((Sent(tuning), readings)) => {
                    drop(proposal.try_set(Some(Proposal { question, tuning, readings })))
                }
                Err(WorkerError::Cancelled) => {}
                Err(error) => notebook.notices.error(format!("{error} Nothing was changed.")),
            }
        });
    };
    let show = move |shown: Proposal| {
        if shown.question == *question.read() {
            proposal_view(notebook, shown, move || proposal.set(None))
        } else {
            view! {
                <p class="muted" role="status">
                    "The tuning has changed since this was solved. Solve again for a new proposal."
                </p>
            }
            .into_any()
        }
    };
    view! {
        <div class="row solver">
            <button
                class:primary=move || !solving.get()
                on:click=move |_| if solving.get_untracked() { cancel() } else { solve() }
            >
                {move || if solving.get() { "Cancel" } else { "Solve" }}
            </button>
            <progress aria-label="Solving" value=progress hidden=move || !solving.get() />
            <span class="muted" hidden=solving>
                "Proposes a few small changes that meet every target."
            </span>
        </div>
        {move || proposal.get().map(show)}
        <Locks />
    }
}

fn proposal_view(
    notebook: Notebook,
    Proposal { question, tuning, readings }: Proposal,
    close: impl Fn() + Copy + 'static,
) -> AnyView {
    let changes = tuning.changes_from(&question.0);
    let targets = || tuning.targets.iter().zip(readings.iter().copied());
    let missed: Vec<String> =
        targets().filter(|(_, reading)| !reading.met).map(|(target, _)| target.name()).collect();
    let headline = match (missed.is_empty(), changes.len()) {
        (true, 0) => "Every target is met already.".to_owned(),
        (true, 1) => "Changing one value meets every target.".to_owned(),
        (true, count) => format!("Changing {count} values meets every target."),
        (false, _) => format!(
            "Not reached: {}. This is the nearest found; free more values or widen the targets.",
            missed.join("; ")
        ),
    };
    let results = targets().map(|(target, reading)| view! { <p>{target.name()} ", " {target.bounds()} ": " {reading_view(reading)}</p> });
    let (results, unchanged) = (results.collect_view(), changes.is_empty());
    let accept = move |_| {
        close();
        notebook.change(|current| {
            current.copy_from(&tuning, &WEATHER_SECTIONS);
            Ok(())
        });
    };
    view! {
        <div class="proposal">
            <h3 role="status">{headline}</h3>
            <div class="cards halves">
                {(!unchanged).then(|| changes_table(changes, "Now", "Proposed"))}
                <div class="results">
                    {results} <small>"Checked on seeds that the search never used."</small>
                </div>
            </div>
            <div class="row">
                <button class="primary" hidden=unchanged on:click=accept>
                    "Accept"
                </button>
                <button on:click=move |_| close()>"Drop"</button>
            </div>
        </div>
    }
    .into_any()
}
