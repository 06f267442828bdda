//! A solve that is under way, and the proposal that it leaves.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use futures::future::try_join_all;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde_bytes::ByteBuf;

use crate::analysis::{Countdown, Solution};
use crate::jobs::JobTuning;
use crate::jobs::solver::{Pause, RunTask, Solve};
use crate::tuning::WEATHER_SECTIONS;
use crate::ui::state::Notebook;
use crate::ui::worker::{Worker, WorkerError};
use crate::view::proposal::Proposal;
use crate::workspace::{EntryId, Tab};

const WORKER: &str = "solver";

/// The solver's state. It belongs to the tab, so that a solve goes on while another page is on show.
#[derive(Clone, Copy)]
pub(super) struct Solving {
    pub notebook: Notebook,
    pub is_running: RwSignal<bool>,
    /// What the solver last reported.
    progress: RwSignal<f64>,
    pub countdown: RwSignal<Countdown>,
    pub proposal: RwSignal<Option<Arc<Proposal>>>,
    /// Which of the proposal's ways is on show.
    pub chosen: RwSignal<usize>,
    /// The work that was solved.
    work: RwSignal<Option<EntryId>>,
}

impl Solving {
    pub fn get() -> Self {
        let notebook = Notebook::get();
        Self {
            notebook,
            is_running: notebook.remembered("solver running", || false),
            progress: notebook.remembered("solver progress", || 0.0),
            countdown: notebook.remembered("solver countdown", Countdown::default),
            proposal: notebook.remembered("solver proposal", || None),
            chosen: notebook.remembered("solver way", || 0),
            work: notebook.remembered("solver work", || None),
        }
    }

    /// All of the tuning that the answer depends on.
    pub fn question(self) -> JobTuning {
        JobTuning::only(
            &self.notebook.tuning.read(),
            &[&WEATHER_SECTIONS[..], &["targets", "locked"]].concat(),
        )
    }

    /// Whether the last solve was of some other game, of which there is nothing to say here.
    pub fn was_of_another_tuning(self) -> bool {
        Some(self.notebook.with_library(Tab::work_id)) != self.work.get()
    }

    pub fn cancel(self) {
        stop_workers();
    }

    pub fn start(self) {
        let question = untrack(|| self.question());
        self.proposal.set(None);
        self.chosen.set(0);
        self.work.set(Some(untrack(|| self.notebook.with_library(Tab::work_id))));
        self.progress.set(0.0);
        self.is_running.set(true);
        spawn_local(async move {
            let ticker = self.count_down();
            let reply = solve(question.clone(), self.progress).await;
            ticker.inspect(IntervalHandle::clear);
            stop_workers();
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

    /// Moves the bar by the clock, so that it doesn't stand still through a long measurement.
    fn count_down(self) -> Option<IntervalHandle> {
        let start = js_sys::Date::now();
        self.countdown.set(Countdown::default());
        let tick = move || {
            let seconds = (js_sys::Date::now() - start) / 1000.0;
            self.countdown.update(|countdown| countdown.follow(seconds, self.progress.get_untracked()));
        };
        set_interval_with_handle(tick, Duration::from_millis(200)).ok()
    }
}

async fn solve(question: JobTuning, progress: RwSignal<f64>) -> Result<Solution<JobTuning>, WorkerError> {
    let mut job = Solve::Begin(Box::new(question));
    loop {
        match Worker::named(WORKER).run_with_progress(&job, Some(progress)).await? {
            Pause::Work(tasks) => job = Solve::Resume(run_on_every_core(&tasks).await?),
            Pause::Done(solution) => return Ok(solution),
        }
    }
}

/// Each worker takes the next task when it is free, as tasks differ much in cost.
async fn run_on_every_core(tasks: &[RunTask]) -> Result<Vec<ByteBuf>, WorkerError> {
    let queue = RefCell::new(tasks.iter().enumerate());
    let next = || queue.borrow_mut().next();
    let work = async |worker: Worker| {
        let mut replies = Vec::new();
        while let Some((place, task)) = next() {
            replies.push((place, worker.run(task).await?));
        }
        Ok::<_, WorkerError>(replies)
    };
    let mut replies = try_join_all(workers().into_iter().map(work)).await?.concat();
    replies.sort_by_key(|(place, _)| *place);
    Ok(replies.into_iter().map(|(_, reply)| reply).collect())
}

/// The solver's own worker is the first. It has nothing else to do while its tasks are out.
fn workers() -> Vec<Worker> {
    let mut workers = Worker::for_each_core(WORKER);
    workers[0] = Worker::named(WORKER);
    workers
}

/// Cancels their jobs, and gives back their memory.
fn stop_workers() {
    workers().iter().for_each(Worker::stop);
}
