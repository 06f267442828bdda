//! The storm that a calm counts down to.

use super::MAX_SECONDS;
use super::schedule::{NEVER, Schedule, Slot};
use crate::plan::Plan;

/// The most empty slots in a row that it looks past. They are at least a minute apart, so that is 68 hours or more.
const MOST_SLOTS: u64 = 4096;

/// A copy of the schedule that has gone ahead to the next storm, and waits there.
#[derive(Clone, Debug, Default)]
pub struct Outlook(Option<Schedule>);

impl Outlook {
    pub fn of(plan: &Plan, schedule: &Schedule) -> Self {
        let mut outlook = Self::default();
        outlook.follow(plan, schedule);
        outlook
    }

    /// The slot of the next storm or, with none in sight, the clock's last minute.
    pub fn next_storm(&self) -> Slot {
        let found = self.0.as_ref().filter(|scout| scout.storm.is_some());
        found.map_or(Slot { minute: MAX_SECONDS / 60.0, ..Slot::default() }, |scout| scout.slot)
    }

    /// Keeps ahead of a schedule that has moved on. Any other change to that or to its cues needs a new outlook.
    pub fn follow(&mut self, plan: &Plan, schedule: &Schedule) {
        if schedule.storm.is_some() {
            return;
        }
        let scout = match &mut self.0 {
            Some(scout) if scout.slots_drawn >= schedule.slots_drawn => scout,
            behind => behind.insert(schedule.clone()),
        };
        while scout.storm.is_none() && scout.slots_drawn - schedule.slots_drawn < MOST_SLOTS {
            if scout.next_time(plan) >= MAX_SECONDS {
                break;
            }
            scout.pass(plan);
            // Where only cues bring storms, the slots between them don't matter.
            if scout.storm.is_none() && scout.slot.cued_kind.is_none() && !plan.has_storms_by_chance() {
                scout.slot.minute = NEVER;
            }
        }
    }
}
