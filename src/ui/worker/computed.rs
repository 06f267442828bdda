//! A value that a worker keeps current.

use std::sync::Arc;
use std::time::Duration;

use futures::channel::oneshot;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Worker, WorkerError};
use crate::jobs::Job;
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// The newest reply to a job that changes over time.
pub struct Computed<Reply: Send + Sync + 'static> {
    /// The newest reply. It may be to an older job.
    pub reply: ReadSignal<Option<Arc<Reply>>>,
    /// Whether that reply is to the job as it is now.
    pub is_current: Memo<bool>,
}

impl<Reply: Send + Sync> Clone for Computed<Reply> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Reply: Send + Sync> Copy for Computed<Reply> {}

/// Runs `job` on the named worker whenever it changes. One runs at a time and the next takes the
/// newest values, so a drag never builds a queue. While `job` gives None, nothing runs.
pub fn compute<J>(
    worker: &'static str,
    job: impl Fn() -> Option<J> + Send + Sync + 'static,
) -> Computed<J::Reply>
where
    J: Job + Clone + PartialEq + Send + Sync,
{
    let Notebook { notices, dragging, .. } = Notebook::get();
    let wanted = Memo::new(move |_| job());
    let (reply, set_reply) = signal(None);
    // The last job that was tried, and whether it was answered.
    let tried = RwSignal::new((None::<J>, false));
    let busy = RwSignal::new(false);
    // A worker that can't start fails on every change, which is worth saying once.
    let failing = StoredValue::new(false);
    Effect::new(move || {
        let Some(job) = wanted.get().filter(|job| !busy.get() && tried.read().0.as_ref() != Some(job)) else {
            return;
        };
        busy.set(true);
        spawn_local(async move {
            let in_drag = dragging.get_untracked();
            if in_drag {
                // A worker that is woken in the middle of a frame may take the page's core from it.
                pause(0).await;
            }
            let result = Worker::named(worker).run(&job).await;
            // The page may have been left by now, and its signals with it.
            tried.try_set((Some(job), result.is_ok()));
            let failed_before =
                failing.try_update_value(|failing| std::mem::replace(failing, result.is_err()));
            match result {
                Ok(value) => drop(set_reply.try_set(Some(Arc::new(value)))),
                Err(error @ WorkerError::Failed(_)) if failed_before == Some(false) => {
                    notices.error(format!(
                        "{error} What it works out is missing for now; the next change tries again."
                    ));
                }
                Err(_) => {}
            }
            if in_drag && J::REST_MILLISECONDS > 0 {
                pause(J::REST_MILLISECONDS).await;
            }
            busy.try_set(false);
        });
    });
    let is_current = Memo::new(move |_| tried.with(|(job, answered)| *answered && *job == *wanted.read()));
    Computed { reply, is_current }
}

/// Lets the page get on with other things for a while.
pub async fn pause(milliseconds: u64) {
    let (done, finished) = oneshot::channel();
    set_timeout(move || _ = done.send(()), Duration::from_millis(milliseconds));
    _ = finished.await;
}

/// Waits until the page has shown what it is about to, such as its first plot.
pub fn after_paint(then: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(then, Duration::from_millis(50)));
}
