//! A storm alone, run a tick at a time to the end of its tail.

use super::{Sample, Tick, TickPair, Walk};
use crate::param::Key;
use crate::plan::{KindPlan, OwnRow, Stage, slot};

/// The tail goes on while the sea is at least this high, in metres.
const TAIL_SURGE: f64 = 0.1;
/// It also goes on while an own channel is further than this share of its range from its calm value.
const TAIL_SHARE: f64 = 0.01;
const MAX_TAIL_TICKS: u32 = 200;

/// A storm on one of its ticks, at first on tick 0. It never allocates.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    kind: KindPlan<'a>,
    /// Where its intensity has got to.
    pub walk: Walk,
    /// This tick and the one before.
    pub ticks: TickPair,
    tail_ticks: u32,
}

impl<'a> Run<'a> {
    /// Starts on tick 0.
    pub fn new(kind: KindPlan<'a>, seed: u32) -> Self {
        let calm = Tick::fresh(kind.plan, kind.calm);
        Self { kind, walk: Walk::new(&kind, seed), ticks: TickPair::new(calm, calm), tail_ticks: 0 }
    }

    /// Moves to the next tick. False, with nothing changed, at the end of the tail.
    pub fn advance(&mut self) -> bool {
        if !self.walk.advance(&self.kind) {
            if !self.walk.died || self.tail_ticks == MAX_TAIL_TICKS || self.has_settled() {
                return false;
            }
            self.tail_ticks += 1;
        }
        self.ticks.step(&self.kind.alone(), self.walk.intensity);
        true
    }

    /// Whether the storm is over.
    pub fn is_in_tail(&self) -> bool {
        self.tail_ticks > 0
    }

    fn has_settled(&self) -> bool {
        let plan = self.kind.plan;
        let levels = &self.ticks.latest().levels;
        let is_calm = |row: &OwnRow| {
            row.wraps
                || (levels[row.slot()] - self.kind.calm[row.slot()]).abs() <= TAIL_SHARE * (row.max - row.min)
        };
        levels[slot::SURGE] < TAIL_SURGE && plan.own.iter().all(is_calm)
    }

    /// The current tick.
    pub fn sample(&self) -> Sample {
        let plan = self.kind.plan;
        let row = &self.kind.stages[self.walk.stage];
        let stage = if self.is_in_tail() {
            (Stage::After, Key::new(Stage::After.name()))
        } else {
            (row.stage, row.key)
        };
        let minute = f64::from(self.walk.tick + self.tail_ticks) * plan.tick_minutes;
        Sample::new(plan, minute, stage, self.ticks.latest())
    }
}
