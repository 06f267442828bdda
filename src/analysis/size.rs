//! How many storms or sessions a quick simulation can afford.

use serde::{Deserialize, Serialize};

use super::needs::Needs;
use crate::plan::Plan;
use crate::population::affordable;
use crate::timeline::{Depth, Figures};
use crate::tuning::{Measure, Tuning};

/// How much a quick simulation holds. Simulations of one size meet the same luck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Size {
    /// The storms or the sessions.
    pub count: u32,
    /// How long each session is. Those that are cut short are fit only to compare with each other.
    pub hours: f64,
}

impl Size {
    /// As many storms of a kind as cost about as much as `usual` ordinary ones.
    pub fn of_storms(plan: &Plan, kind: &str, usual: u32) -> Self {
        Self {
            count: affordable(plan.kind(kind).unwrap_or(plan.kind_at(0)), usual),
            hours: plan.timeline.hours,
        }
    }

    /// Likewise as many sessions in a place, played for some of their figures.
    pub fn of_sessions(tuning: &Tuning, place: &str, figures: &[Measure], usual: u32) -> Self {
        const TICKS_FOR_A_STORM: f64 = 50.0;
        const FEWEST: f64 = 8.0;
        /// More hours in all than this for each storm would only sharpen what is sharp enough.
        const MOST_HOURS_FOR_A_STORM: f64 = 1.0;
        let needs = Needs::of(tuning, figures.iter().copied());
        let mut plan = needs.plan(tuning);
        plan.move_to_place_called(place);
        let budget = TICKS_FOR_A_STORM * f64::from(usual);
        let an_hour = cost_of_an_hour(&plan, needs.depth);

        // A rate can be told from part of a session, but not how one ends or how many spells it has.
        let can_be_cut = figures.iter().all(|figure| figure.since() < 3);
        let longest = if can_be_cut { (budget / FEWEST / an_hour).floor().max(1.0) } else { f64::MAX };
        let hours = tuning.timeline.hours.min(longest);
        let affordable = budget / (an_hour * (hours + plan.schedule.lead_minutes / 60.0));
        // Each session is only one yes or no to a promise, so that is worth some more time.
        let is_for_promise = figures.contains(&Measure::Sessions);
        let wanted = if is_for_promise { (f64::from(usual) / 12.0).min(8.0 * affordable) } else { 0.0 };
        let count = affordable
            .min(MOST_HOURS_FOR_A_STORM * f64::from(usual) / hours)
            .max(wanted)
            .clamp(FEWEST, 2.0 * f64::from(usual));
        Self { count: count as u32, hours }
    }

    /// An earlier size, unless that is far from this one. Like tunings then keep their luck.
    pub fn or_still(self, earlier: Self) -> Self {
        let ratio = f64::from(self.count) * self.hours / (f64::from(earlier.count) * earlier.hours);
        if (0.4..2.5).contains(&ratio) { earlier } else { self }
    }
}

/// How many storms to make in place of `usual`, if some kind's cost several times as much as ordinary ones.
pub fn fewer_if_dear(plan: &Plan, usual: u32) -> Option<u32> {
    plan.kinds().map(|kind| affordable(kind, usual)).min().filter(|few| 4 * few <= usual)
}

/// What an hour of a plan takes to play to some depth, in plain ticks. It plays a few sessions to see.
fn cost_of_an_hour(plan: &Plan, depth: Depth) -> f64 {
    const ENOUGH_STEPS: u32 = 2000;
    const STEPS_TO_BEGIN: u32 = 8;
    const COST_OF_A_WALK: f64 = 0.25;
    let hours = plan.timeline.hours.min(10.0);
    let (mut worlds, mut steps) = (0, 0);
    while steps < ENOUGH_STEPS {
        steps += STEPS_TO_BEGIN + Figures::to_depth(depth, plan, worlds, hours).steps();
        worlds += 1;
    }
    let step = if depth == Depth::Schedule { COST_OF_A_WALK } else { plan.play_tick_cost() };
    step * f64::from(steps) / (f64::from(worlds) * hours)
}
