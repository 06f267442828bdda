//! Where the parts of a solve leave their tasks, and wait for the answers.

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::oneshot;

use super::progress::Progress;
use super::task::{Answer, Measurement, Task};
use crate::tuning::Tuning;

/// A handle, which is cheap to clone.
#[derive(Clone, Default)]
pub struct Lab(Rc<RefCell<Desk>>);

#[derive(Default)]
struct Desk {
    /// The tasks that have yet to be handed out.
    tasks: Vec<Task>,
    /// For each of those, or of the last that were, its effort and who waits for it.
    waiting: Vec<(f64, oneshot::Sender<Answer>)>,
    progress: Progress,
}

impl Lab {
    /// Has something measured of a tuning.
    pub async fn measure<M: Measurement>(&self, tuning: &Tuning, measurement: M) -> M::Finding {
        let (sender, answer) = oneshot::channel();
        self.0.borrow_mut().tasks.push(Task::new(tuning.clone(), measurement));
        self.0.borrow_mut().waiting.push((M::EFFORT, sender));
        M::finding_in(answer.await.expect("every task is answered"))
    }

    /// Hears that about so many more trials are to come.
    pub fn expect(&self, trials: f64) {
        self.0.borrow_mut().progress.expect(trials);
    }

    /// Hears that some of those are not.
    pub fn spare(&self, trials: f64) {
        self.0.borrow_mut().progress.spare(trials);
    }

    pub fn progress(&self) -> f64 {
        self.0.borrow().progress.share()
    }

    pub fn take_tasks(&self) -> Vec<Task> {
        std::mem::take(&mut self.0.borrow_mut().tasks)
    }

    pub fn deliver(&self, answers: Vec<Answer>) {
        let Desk { waiting, progress, .. } = &mut *self.0.borrow_mut();
        assert_eq!(answers.len(), waiting.len(), "each task has one answer");
        for ((effort, sender), answer) in waiting.drain(..).zip(answers) {
            progress.count(effort);
            _ = sender.send(answer);
        }
    }
}
