//! Makes a large population on all cores, a chunk at a time, showing better figures as they come.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use futures::future::join_all;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::jobs::population::{Describe, Glance, Keep, Simulate};
use crate::population::{COLUMNS, Survey, affordable};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::worker::{Worker, WorkerError, pause};

/// Chunks are small enough that a newer change never waits long for them.
const CHUNK_STORMS: u32 = 20_000;
const MOST_WORKERS: usize = 8;

/// Figures are shown at this count on the way to a much larger one.
const EARLY_STORMS: u32 = 40_000;

/// A population in the making.
#[derive(Clone, Copy)]
pub struct Refinement {
    /// The best figures so far. They are dropped the moment that the tuning changes.
    pub survey: RwSignal<Option<Arc<Survey>>>,
    /// The share of the storms that have been made.
    pub progress: RwSignal<f64>,
    /// Why the work stopped, if it failed.
    pub failure: RwSignal<Option<String>>,
    /// Notified to start again.
    pub retry: Trigger,
}

impl Refinement {
    /// Starts again whenever the glance or the count changes, and cancels what it was doing.
    pub fn start(notebook: Notebook, glance: Memo<Glance>, count: RwSignal<u32>) -> Self {
        let this = Self {
            survey: RwSignal::default(),
            progress: RwSignal::default(),
            failure: RwSignal::default(),
            retry: Trigger::new(),
        };
        let newest = StoredValue::new(0_u32);
        Effect::new(move || {
            this.retry.track();
            let (inputs, count) = (glance.get(), count.get());
            this.survey.set(None);
            this.progress.set(0.0);
            this.failure.set(None);
            *newest.write_value() += 1;
            let (ticket, workers) = (newest.get_value(), workers());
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
    let cores = window().navigator().hardware_concurrency() as usize;
    (0..cores.clamp(1, MOST_WORKERS)).map(|index| Worker::named(&format!("population {index}"))).collect()
}

struct Run {
    shown: Refinement,
    newest: StoredValue<u32>,
    ticket: u32,
    inputs: Glance,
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
        // While the sliders move, the cores are better spent on the glance.
        pause(if notebook.dragging.get_untracked() { 300 } else { 30 }).await;
        let early = (self.count >= 5 * EARLY_STORMS).then_some(EARLY_STORMS);
        let mut start = 0;
        for end in early.into_iter().chain([self.count]).filter(|&end| end > self.inputs.count) {
            self.simulate(start..end).await?;
            let survey = self.describe(end).await?;
            self.go_on()?;
            self.shown.survey.set(Some(Arc::new(survey)));
            start = end;
        }
        Ok(())
    }

    /// Each worker takes the next chunk as soon as it is free.
    async fn simulate(&self, seeds: Range<u32>) -> Result<(), WorkerError> {
        let sides: Vec<_> = [&self.inputs.tuning].into_iter().chain(&self.inputs.baseline).collect();
        let size =
            sides.iter().map(|side| affordable(side.0.model(), CHUNK_STORMS)).fold(CHUNK_STORMS, u32::min);
        let next = Cell::new(seeds.start);
        let work = async |worker: &Worker| {
            let mut kept = Vec::new();
            while next.get() < seeds.end {
                let chunk = next.get()..seeds.end.min(next.get() + size);
                next.set(chunk.end);
                for (side, &tuning) in sides.iter().enumerate() {
                    self.go_on()?;
                    let mut columns =
                        worker.run(&Simulate { tuning: tuning.clone(), seeds: chunk.clone() }).await?;
                    self.go_on()?;
                    for (index, keeper) in self.workers.iter().enumerate() {
                        let own = (index..COLUMNS).step_by(self.workers.len());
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

    async fn describe(&self, count: u32) -> Result<Survey, WorkerError> {
        self.go_on()?;
        let Glance { tuning, baseline, .. } = &self.inputs;
        let (tick_minutes, with_baseline) = (tuning.0.stages.tick_minutes(), baseline.is_some());
        let keepers = (0..COLUMNS).zip(self.workers.iter().cycle());
        let replies = keepers
            .map(|(column, keeper)| keeper.run(&Describe { column, count, tick_minutes, with_baseline }));
        let parts: Option<Vec<_>> = join_all(replies).await.into_iter().collect::<Result<_, _>>()?;
        parts.and_then(Survey::from_parts).ok_or_else(|| WorkerError::Failed("it lost its storms".to_owned()))
    }
}
