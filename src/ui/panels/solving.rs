//! A solve that is under way, and the proposal that it leaves.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::jobs::JobTuning;
use crate::jobs::population::Solve;
use crate::tuning::WEATHER_SECTIONS;
use crate::ui::state::Notebook;
use crate::ui::worker::{Worker, WorkerError};
use crate::view::proposal::Proposal;

const WORKER: &str = "solver";

/// The solver's state. It belongs to the tab, so that a solve goes on while another page is on show.
#[derive(Clone, Copy)]
pub(super) struct Solving {
    pub notebook: Notebook,
    pub is_running: RwSignal<bool>,
    pub progress: RwSignal<f64>,
    pub proposal: RwSignal<Option<Arc<Proposal>>>,
    /// Which of the proposal's ways is on show.
    pub chosen: RwSignal<usize>,
}

impl Solving {
    pub fn get() -> Self {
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
    pub fn question(self) -> JobTuning {
        JobTuning::only(
            &self.notebook.tuning.read(),
            &[&WEATHER_SECTIONS[..], &["targets", "locked"]].concat(),
        )
    }

    pub fn cancel(self) {
        Worker::named(WORKER).stop();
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
                Ok(solution) => {
                    let solution = solution.map(|way| way.0);
                    self.proposal.set(Some(Arc::new(Proposal { question: question.0, solution })));
                }
                Err(WorkerError::Cancelled) => {}
                Err(error) => self.notebook.notices.error(format!("{error} Nothing was changed.")),
            }
        });
    }
}
