//! A world as the corners of its channels: the instants between which all of them run straight.

use super::moment::Moment;
use crate::plan::{Channel, Levels, Plan, Roster, slot};
use crate::scale::Span;

/// The weather at one corner.
#[derive(Clone, Copy, Debug)]
pub struct Corner {
    /// Its time on the clock.
    pub seconds: f64,
    /// Every channel. The surge is that of all storms so far, and an angle is not wrapped.
    pub levels: Levels,
    /// The place of the kind of the storm that leads up to it, or None in a calm.
    pub kind: Option<usize>,
}

impl Corner {
    fn of(plan: &Plan, moment: &Moment) -> Self {
        let Moment { seconds, ref playhead, surge_left, .. } = *moment;
        let mut levels = playhead.ticks.between(plan, playhead.ahead(plan, seconds)).levels;
        levels[slot::SURGE] += surge_left;
        Self { seconds, levels, kind: playhead.storm().map(|(kind, _)| kind) }
    }

    /// A channel's value, or 0 for one that has no slot.
    pub fn value(&self, channel: Channel, roster: &Roster) -> f64 {
        channel.slot(roster).map_or(0.0, |slot| self.levels[slot])
    }
}

/// Visits both ends of a span of seconds and every tick between them, in order. A storm's end is visited twice, as
/// its last tick and as the start of the calm, since a channel may jump there.
///
/// The times follow from the schedule alone, so plans that differ only in their drivers' levels have the same.
pub fn corners(plan: &Plan, world_seed: u32, (from, to): Span, visit: &mut dyn FnMut(&Corner)) {
    let mut moment = Moment::first(plan, world_seed);
    moment.move_to(plan, from);
    visit(&Corner::of(plan, &moment));
    while moment.seconds < to {
        let seconds = moment.seconds;
        while moment.playhead.next_time(plan) <= seconds {
            if let Some(tail) = moment.playhead.pass(plan) {
                moment.tails.add(plan, tail);
                moment.drift_to(plan, seconds);
                visit(&Corner::of(plan, &moment));
            }
        }
        // A calm in which nothing else moves has ticks too, on which the surge drains.
        let next = moment.playhead.next_time(plan).min(moment.playhead.tick_after(plan, seconds));
        moment.drift_to(plan, next.min(to));
        visit(&Corner::of(plan, &moment));
    }
}
