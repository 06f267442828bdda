//! Finds tunings that meet their targets and are otherwise as like today's weather as they can be.
//!
//! `strategy` cuts the targets into parts that can't touch each other, and gives each the fewest values that will do.
//! A part is a `problem`. Its trials cost thousands of storms, their outcomes are rough, and values must end on the
//! sliders' steps with most of them unmoved. Optimiser libraries expect none of that. So `search` takes trust-region
//! steps on a straight-line `guess` at the outcomes, with the targets as constraints (`aim`) and the drift of the
//! weather as the cost (`character`).
//!
//! None of those simulates anything. They are `async`, and await each measurement as a [`Task`] from the `lab`. Whoever
//! drives the [`Solver`] runs the tasks where there are cores: on threads, or on Web Workers that share no memory.

mod aim;
mod character;
mod draft;
mod feature;
mod goal;
mod guess;
mod lab;
mod obstacle;
mod problem;
mod progress;
mod proposal;
mod sample;
mod search;
mod shift;
mod solution;
mod strategy;
mod task;
mod title;
mod ways;
mod witnesses;

use futures::executor::LocalPool;
use futures::future::{FutureExt, RemoteHandle};
use futures::task::LocalSpawnExt;

use self::lab::Lab;
pub use self::obstacle::Obstacle;
pub use self::progress::Countdown;
pub use self::shift::Shift;
pub use self::solution::{Solution, Way};
pub use self::task::{Answer, Task};
use crate::parallel::parallel_map;
use crate::tuning::Tuning;

/// Solves for a tuning's targets on all cores, leaving its locked values alone. `report` gets a share from 0 to 1.
pub fn solve(tuning: &Tuning, report: &dyn Fn(f64)) -> Solution {
    let mut solver = Solver::new(tuning);
    let mut answers = Vec::new();
    loop {
        let step = solver.resume(answers);
        report(solver.progress());
        match step {
            Step::Work(tasks) => answers = parallel_map(tasks, Task::run),
            Step::Done(solution) => {
                report(1.0);
                return solution;
            }
        }
    }
}

/// A solve that stops whenever it needs something measured. Its result doesn't depend on where that is done.
pub struct Solver {
    lab: Lab,
    pool: LocalPool,
    solution: RemoteHandle<Solution>,
}

/// Where a [`Solver`] has stopped.
pub enum Step {
    /// It needs the answers to some tasks, which can all be run at once.
    Work(Vec<Task>),
    /// It has finished.
    Done(Solution),
}

impl Solver {
    /// Ready to be [resumed](Self::resume) with no answers.
    pub fn new(tuning: &Tuning) -> Self {
        let (lab, pool) = (Lab::default(), LocalPool::new());
        let solving = strategy::solve(lab.clone(), tuning.clone());
        let solution = pool.spawner().spawn_local_with_handle(solving).expect("the pool is new");
        Self { lab, pool, solution }
    }

    /// Goes on with the answers to its last tasks, in their order.
    pub fn resume(&mut self, answers: Vec<Answer>) -> Step {
        self.lab.deliver(answers);
        self.pool.run_until_stalled();
        (&mut self.solution).now_or_never().map_or_else(|| Step::Work(self.lab.take_tasks()), Step::Done)
    }

    /// How far it has got, from 0 up to 1.
    pub fn progress(&self) -> f64 {
        self.lab.progress()
    }
}
