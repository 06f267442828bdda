//! The Solve button, and the solve that it starts.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::locks::Locks;
use super::proposal::{Proposal, proposal_view};
use crate::jobs::JobTuning;
use crate::jobs::population::Solve;
use crate::tuning::WEATHER_SECTIONS;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::worker::{Worker, WorkerError};

const WORKER: &str = "solver";

/// The solver's state. It belongs to the tab, so that a solve goes on while another page is on show.
#[derive(Clone, Copy)]
pub(super) struct Solving {
    pub notebook: Notebook,
    is_running: RwSignal<bool>,
    progress: RwSignal<f64>,
    pub proposal: RwSignal<Option<Arc<Proposal>>>,
    /// Which of the proposal's ways is on show.
    pub chosen: RwSignal<usize>,
}

impl Solving {
    fn get() -> Self {
        let notebook = Notebook::get();
        Self {
            notebook,
            is_running: notebook.remembered("solver running", || false),
            progress: notebook.remembered("solver progress", || 0.0),
            proposal: notebook.remembered("solver proposal", || None),
            chosen: notebook.remembered("solver way", || 0),
        }
    }

    /// All of the tuning that the answer depends on.
    fn question(self) -> JobTuning {
        JobTuning::only(
            &self.notebook.tuning.read(),
            &[&WEATHER_SECTIONS[..], &["targets", "locked"]].concat(),
        )
    }

    pub fn start(self) {
        let question = untrack(|| self.question());
        self.proposal.set(None);
        self.chosen.set(0);
        self.progress.set(0.0);
        self.is_running.set(true);
        spawn_local(async move {
            let reply =
                Worker::named(WORKER).run_with_progress(&Solve(question.clone()), Some(self.progress)).await;
            self.is_running.set(false);
            match reply {
                Ok(solution) => self.proposal.set(Some(Arc::new(Proposal { question, solution }))),
                Err(WorkerError::Cancelled) => {}
                Err(error) => self.notebook.notices.error(format!("{error} Nothing was changed.")),
            }
        });
    }
}

#[component]
pub(super) fn Solver(
    /// Whether some target shows a bound that was refused, and so is not the one in the tuning.
    is_blocked: Memo<bool>,
) -> impl IntoView {
    let solving = Solving::get();
    let Solving { is_running, progress, proposal, .. } = solving;
    let question = Memo::new(move |_| solving.question());

    let press = move |click: ev::MouseEvent| match is_running.get_untracked() {
        // A double-click would start a solve and cancel it.
        _ if click.detail() > 1 => {}
        true => Worker::named(WORKER).stop(),
        false if is_blocked.get_untracked() => {}
        false => solving.start(),
    };
    let hint = move || match is_blocked.get() {
        true => "Mend the bound above, and then solve.",
        false => "Finds the weather most like today's that meets every target.",
    };
    let note = |words: String| view! { <p class="muted" role="status">{words}</p> }.into_any();
    let show = move |shown: Arc<Proposal>| {
        let question = question.read();
        match shown.solution.ways.iter().find(|way| way.tuning == *question) {
            _ if shown.question == *question => proposal_view(solving, shown),
            Some(way) => {
                note(format!("Accepted: {}. Undo brings the proposal back.", way.title.to_lowercase()))
            }
            None => note(
                "The tuning has changed since this was solved. Solve again for a new proposal.".to_owned(),
            ),
        }
    };
    view! {
        <div class="row solver">
            <button
                class:primary=move || !is_running.get()
                disabled=move || is_blocked.get() && !is_running.get()
                on:click=press
            >
                {move || if is_running.get() { "Cancel" } else { "Solve" }}
            </button>
            // Without a value the bar shows that it is busy, which it is while the worker loads.
            <progress
                aria-label="Solving"
                value=move || Some(progress.get()).filter(|&share| share > 0.0)
                hidden=move || !is_running.get()
            />
            <span class="muted" hidden=is_running>
                {hint}
            </span>
        </div>
        {move || proposal.get().filter(|_| !is_blocked.get()).map(show)}
        <Locks />
    }
}
