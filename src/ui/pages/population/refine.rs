//! Makes a large population on all cores, a chunk at a time, showing better figures as they come.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::jobs::population::{Keep, Preview};
use crate::population::PopulationFigures;
use crate::ui::dom::pause;
use crate::ui::drag_pace::LARGE_JOB_DELAY;
use crate::ui::state::{Failure, Notebook};
use crate::ui::worker::{Worker, WorkerError};
use crate::ui::{Memo, effect};

/// Chunks are small enough that a newer change never waits long for them.
const CHUNK_STORMS: u32 = 20_000;

/// Figures are shown at this count on the way to a much larger one.
const EARLY_STORMS: u32 = 40_000;

/// A population in the making.
#[derive(Clone, Copy)]
pub struct Refinement {
    /// The best figures so far. They are dropped the moment that the tuning changes.
    pub measured: RwSignal<Option<Arc<PopulationFigures>>>,
    /// The share of the storms that have been made.
    pub progress: RwSignal<f64>,
    /// Whether the work has stopped short.
    pub failure: Failure,
}

impl Refinement {
    /// Starts again whenever the preview or the count changes, and cancels what it was doing.
    pub fn start(notebook: Notebook, preview: Memo<Preview>, count: Memo<u32>) -> Self {
        let this = Self {
            measured: RwSignal::default(),
            progress: RwSignal::default(),
            failure: notebook.failures.register(),
        };
        let newest = StoredValue::new(0_u32);
        effect(move || {
            notebook.failures.retry.track();
            let inputs = preview.get();
            let count = count.get();
            this.measured.set(None);
            this.progress.set(0.0);
            this.failure.set(None);
            *newest.write_value() += 1;
            let ticket = newest.get_value();
            let workers = workers();
            let run = Run { shown: this, newest, ticket, inputs, count, workers, made: Cell::new(0) };
            spawn_local(async move {
                if let Err(error @ WorkerError::Failed(_)) = run.finish(notebook).await
                    && run.go_on().is_ok()
                {
                    this.failure.set(Some(error.to_string()));
                }
            });
        });
        // A million storms are worth giving back.
        on_cleanup(|| workers().iter().for_each(Worker::stop));
        this
    }
}

fn workers() -> Vec<Worker> {
    Worker::for_each_core("population")
}

struct Run {
    shown: Refinement,
    newest: StoredValue<u32>,
    ticket: u32,
    inputs: Preview,
    count: u32,
    workers: Vec<Worker>,
    made: Cell<u32>,
}

impl Run {
    /// An error once a newer run has begun, or the page has been left.
    fn go_on(&self) -> Result<(), WorkerError> {
        if self.newest.try_get_value() == Some(self.ticket) { Ok(()) } else { Err(WorkerError::Cancelled) }
    }

    async fn finish(&self, notebook: Notebook) -> Result<(), WorkerError> {
        // While the sliders move, the cores are better spent on the preview.
        pause(if notebook.dragging.get_untracked() { LARGE_JOB_DELAY } else { Duration::from_millis(30) })
            .await;
        let early = (self.count >= 5 * EARLY_STORMS).then_some(EARLY_STORMS);
        let mut start = 0;
        for end in early.into_iter().chain([self.count]).filter(|&end| end > self.inputs.count) {
            self.simulate(start..end).await?;
            let measured = self.describe(end).await?;
            self.go_on()?;
            self.shown.measured.set(Some(Arc::new(measured)));
            start = end;
        }
        Ok(())
    }

    /// Each worker takes the next chunk as soon as it is free.
    async fn simulate(&self, seeds: Range<u32>) -> Result<(), WorkerError> {
        let size = self.inputs.affordable(CHUNK_STORMS);
        let next = Cell::new(seeds.start);
        let work = async |worker: &Worker| {
            let mut kept = Vec::new();
            while next.get() < seeds.end {
                let chunk = next.get()..seeds.end.min(next.get() + size);
                next.set(chunk.end);
                for (side, job) in self.inputs.simulations(chunk.clone()).iter().enumerate() {
                    self.go_on()?;
                    let mut columns = worker.run(job).await?;
                    self.go_on()?;
                    for (index, keeper) in self.workers.iter().enumerate() {
                        let own = (index..columns.len()).step_by(self.workers.len());
                        let columns =
                            own.map(|column| (column, std::mem::take(&mut columns[column]))).collect();
                        kept.push(keeper.run(&Keep { side, first: chunk.start, count: self.count, columns }));
                    }
                }
                self.made.set(self.made.get() + chunk.len() as u32);
                self.shown.progress.set(f64::from(self.made.get()) / f64::from(self.count));
            }
            join_all(kept).await.into_iter().collect::<Result<(), _>>()
        };
        join_all(self.workers.iter().map(work)).await.into_iter().collect()
    }

    async fn describe(&self, count: u32) -> Result<PopulationFigures, WorkerError> {
        self.go_on()?;
        let jobs = self.inputs.descriptions(count);
        let replies = jobs.iter().zip(self.workers.iter().cycle()).map(|(job, keeper)| keeper.run(job));
        let parts = join_all(replies).await.into_iter().collect::<Result<_, _>>()?;
        self.inputs.join(parts).ok_or_else(|| WorkerError::Failed("it lost its storms".to_owned()))
    }
}
