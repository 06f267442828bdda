//! A world's state at one time, as a value.

use super::playhead::Playhead;
use super::tails::Tails;
use crate::plan::Plan;

/// All that the weather goes on from, besides its plan and the cues still to come.
#[derive(Clone, Debug)]
pub struct Moment {
    pub seconds: f64,
    pub playhead: Playhead,
    pub tails: Tails,
    /// The sum of the tails.
    pub surge_left: f64,
}

impl Moment {
    /// A world at time 0, after any lead.
    pub fn first(plan: &Plan, world_seed: u32) -> Self {
        let playhead = Playhead::new(plan, world_seed);
        let mut moment = Self { seconds: 0.0, playhead, tails: Tails::new(), surge_left: 0.0 };
        moment.move_to(plan, 0.0);
        moment
    }

    /// Moves to a time that is no earlier.
    pub fn move_to(&mut self, plan: &Plan, seconds: f64) {
        self.playhead.skip_to(plan, seconds, |tail| self.tails.add(plan, tail));
        self.drift_to(plan, seconds);
    }

    /// The same, for a time by which the playhead has nothing to pass and no luck to draw.
    pub fn drift_to(&mut self, plan: &Plan, seconds: f64) {
        self.playhead.schedule.settle(plan, seconds);
        self.surge_left = self.tails.follow_to(plan, seconds);
        self.seconds = seconds;
    }

    /// Finds its place in a list of cues that has changed since it was taken.
    pub fn find_cues(&mut self, plan: &Plan) {
        self.playhead.schedule.find_cues(plan, self.seconds);
    }
}
