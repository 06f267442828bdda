//! The jobs of a solve. One worker holds the solver and others run its tasks, while the page passes bytes between them.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, JobTuning, report_progress};
use crate::analysis::{Solution, Solver, Step, Task};

thread_local! {
    /// The solve that this worker is in the middle of.
    static SOLVER: RefCell<Option<Solver>> = const { RefCell::new(None) };
}

/// Takes a solve on until it needs other workers.
#[derive(Serialize, Deserialize)]
pub enum Solve {
    /// Begins to solve for a tuning's targets.
    Begin(Box<JobTuning>),
    /// Goes on with the replies to its last tasks, in their order.
    Resume(Vec<ByteBuf>),
}

/// Where a solve has stopped.
#[derive(Serialize, Deserialize)]
pub enum Pause {
    /// It needs some tasks run.
    Work(Vec<RunTask>),
    /// It has finished.
    Done(Solution<JobTuning>),
}

impl Job for Solve {
    type Reply = Pause;

    fn run(self) -> Pause {
        let (mut solver, mut answers) = match self {
            Self::Begin(tuning) => (Solver::new(&tuning), Vec::new()),
            Self::Resume(replies) => {
                let answers =
                    replies.iter().map(|reply| postcard::from_bytes(reply).expect("a worker wrote it"));
                (SOLVER.take().expect("only a solve that has begun is resumed"), answers.collect())
            }
        };
        loop {
            let step = solver.resume(answers);
            report_progress(solver.progress());
            match step {
                Step::Done(solution) => return Pause::Done(solution.map(JobTuning)),
                // A lone task is run sooner here than it could be sent away.
                Step::Work(tasks) if tasks.len() == 1 => answers = tasks.into_iter().map(Task::run).collect(),
                Step::Work(tasks) => {
                    SOLVER.set(Some(solver));
                    return Pause::Work(
                        tasks.into_iter().map(|task| RunTask(packed(&task.map(JobTuning)))).collect(),
                    );
                }
            }
        }
    }
}

/// Runs one of a solver's tasks. It is opaque, so that the page needn't know what is in it.
#[derive(Serialize, Deserialize)]
pub struct RunTask(ByteBuf);

impl Job for RunTask {
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        let task: Task<JobTuning> = postcard::from_bytes(&self.0).expect("a worker wrote it");
        packed(&task.map(|tuning| tuning.0).run())
    }
}

fn packed(value: &impl Serialize) -> ByteBuf {
    postcard::to_allocvec(value).expect("it is plain data").into()
}
