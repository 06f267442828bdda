//! A value that a worker keeps current.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Worker, WorkerError};
use crate::jobs::Job;
use crate::jobs::population::PREVIEW_STORMS;
use crate::population::DEFAULT_STORMS;
use crate::ui::dom::{give_way, pause};
use crate::ui::drag_pace::{FEW_CORES, TEXT_DELAY};
use crate::ui::state::Notebook;
use crate::ui::{Memo, effect, on_change};

/// The newest reply to a job that changes over time.
pub struct Computed<Reply: Send + Sync + 'static> {
    /// The newest reply. It may be to an older job.
    pub reply: ReadSignal<Option<Arc<Reply>>>,
    /// Whether that reply is to the job as it is now.
    pub is_current: Memo<bool>,
}

impl<Reply: Send + Sync> Computed<Reply> {
    /// The reply, if it is to the job as it is now.
    pub fn current(self) -> Option<Arc<Reply>> {
        self.is_current.get().then(|| self.reply.get())?
    }

    /// Whether there is a reply, but to an older job.
    pub fn is_outdated(self) -> bool {
        self.reply.read().is_some() && !self.is_current.get()
    }
}

impl<Reply: Send + Sync> Clone for Computed<Reply> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Reply: Send + Sync> Copy for Computed<Reply> {}

/// One question asked twice: roughly, to follow a drag, and surely once that rests.
pub struct Refined<Reply: Send + Sync + 'static> {
    /// The answer that comes at once.
    pub rough: Computed<Reply>,
    /// The answer that takes its time.
    pub sure: Computed<Reply>,
}

impl<Reply: Send + Sync> Refined<Reply> {
    /// The best reply so far.
    pub fn reply(self) -> Option<Arc<Reply>> {
        self.sure.current().or_else(|| self.rough.reply.get())
    }

    /// Whether neither has answered the question as it is now.
    pub fn is_stale(self) -> bool {
        !self.sure.is_current.get() && !self.rough.is_current.get()
    }
}

impl<Reply: Send + Sync> Clone for Refined<Reply> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Reply: Send + Sync> Copy for Refined<Reply> {}

/// Runs a job on a few storms and then on many. `job` is given their number, and `key` names the sure reply.
pub fn compute_refined<J>(
    key: &str,
    job: impl Fn(u32) -> Option<J> + Copy + Send + Sync + 'static,
) -> Refined<J::Reply>
where
    J: Job + Clone + PartialEq + Send + Sync,
{
    let dragging = Notebook::get().dragging;
    Refined {
        rough: compute("quick", move || job(PREVIEW_STORMS)),
        sure: compute_remembered(key, "questions", move || (!dragging.get()).then(|| job(DEFAULT_STORMS))?),
    }
}

/// Runs `job` on the named worker whenever it changes. One runs at a time and the next takes the
/// newest values, so a drag never builds a queue. While `job` gives None, nothing runs.
pub fn compute<J>(
    worker: &'static str,
    job: impl Fn() -> Option<J> + Send + Sync + 'static,
) -> Computed<J::Reply>
where
    J: Job + Clone + PartialEq + Send + Sync,
{
    keep_current(worker, Memo::new(move |_| job()), RwSignal::new(None), RwSignal::new(None))
}

/// [`compute`], with a reply that is still there after a visit to another page. `key` names it.
pub fn compute_remembered<J>(
    key: &str,
    worker: &'static str,
    job: impl Fn() -> Option<J> + Send + Sync + 'static,
) -> Computed<J::Reply>
where
    J: Job + Clone + PartialEq + Send + Sync,
{
    let notebook = Notebook::get();
    let answered = notebook.remembered(&format!("{key} job"), || None);
    keep_current(worker, Memo::new(move |_| job()), answered, notebook.remembered(key, || None))
}

/// Keeps `reply` as the reply to `answered`, and brings that up to `wanted`.
fn keep_current<J>(
    worker: &'static str,
    wanted: Memo<Option<J>>,
    answered: RwSignal<Option<J>>,
    reply: RwSignal<Option<Arc<J::Reply>>>,
) -> Computed<J::Reply>
where
    J: Job + Clone + PartialEq + Send + Sync,
{
    let Notebook { dragging, failures, trailing, .. } = Notebook::get();
    let tried = RwSignal::new(answered.get_untracked());
    let busy = RwSignal::new(false);
    let failure = failures.register();
    let try_again = move || {
        if failure.stands() {
            tried.set(None);
        }
    };
    on_change(move || _ = (failures.retry.track(), trailing.track()), try_again);

    effect(move || {
        let Some(job) = wanted.get().filter(|job| !busy.get() && tried.read().as_ref() != Some(job)) else {
            return;
        };
        busy.set(true);
        // A task would run only after all other effects of the edit.
        let sent = J::HOLDS_UP_THE_PLOTS.then(|| Worker::named(worker).run(&job));
        spawn_local(async move {
            if sent.is_none() && dragging.get_untracked() {
                // A worker that is woken in the middle of a frame may take the page's core from it.
                give_way().await;
            }
            let began = js_sys::Date::now();
            let result = sent.unwrap_or_else(|| Worker::named(worker).run(&job)).await;
            if busy.is_disposed() {
                return;
            }
            tried.set(Some(job.clone()));
            match result {
                Ok(value) => {
                    failure.set(None);
                    answered.set(Some(job));
                    reply.set(Some(Arc::new(value)));
                }
                Err(error @ WorkerError::Failed(_)) => failure.set(Some(error.to_string())),
                Err(WorkerError::Cancelled) => {}
            }
            rest((js_sys::Date::now() - began) * J::REST_IN_A_DRAG, dragging).await;
            busy.try_set(false);
        });
    });
    let is_current = Memo::new(move |_| answered.with(|job| job.is_some() && *job == *wanted.read()));
    Computed { reply: reply.read_only(), is_current }
}

/// Leaves the cores to the plots for some milliseconds, or until the drag has ended.
async fn rest(milliseconds: f64, dragging: RwSignal<bool>) {
    let has_few_cores = window().navigator().hardware_concurrency() <= FEW_CORES;
    let mut left = Duration::from_millis(milliseconds as u64);
    while has_few_cores && !left.is_zero() && dragging.get_untracked() {
        pause(left.min(TEXT_DELAY)).await;
        left = left.saturating_sub(TEXT_DELAY);
    }
}
