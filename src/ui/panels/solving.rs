//! A solve that is under way, and the proposal that it leaves.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::analysis::Solution;
use crate::jobs::JobTuning;
use crate::jobs::population::Solve;
use crate::tuning::WEATHER_SECTIONS;
use crate::ui::state::Notebook;
use crate::ui::worker::{Worker, WorkerError};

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
                Ok(solution) => self.proposal.set(Some(Arc::new(Proposal { question, solution }))),
                Err(WorkerError::Cancelled) => {}
                Err(error) => self.notebook.notices.error(format!("{error} Nothing was changed.")),
            }
        });
    }
}

/// A solution, with what was solved.
pub(super) struct Proposal {
    pub question: JobTuning,
    pub solution: Solution<JobTuning>,
}

impl Proposal {
    pub fn changes_nothing(&self) -> bool {
        self.solution.ways[0].tuning == self.question
    }

    pub fn headline(&self) -> String {
        let ways = &self.solution.ways;
        let targets = self.question.0.targets.iter().zip(&ways[0].readings);
        let missed: Vec<String> = targets
            .filter(|(_, reading)| !reading.met)
            .map(|(target, _)| target.name_in(&self.question.0))
            .collect();
        match ways.len() {
            _ if !missed.is_empty() => format!("Not reached: {}.", missed.join("; ")),
            _ if self.changes_nothing() => "Every target is met already.".to_owned(),
            1 => format!("{}: this meets every target.", ways[0].title),
            count => format!("Each of these {count} ways meets every target."),
        }
    }
}
