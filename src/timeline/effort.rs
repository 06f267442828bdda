//! What a session takes to play, for those who must decide where to play it and how often.

use crate::plan::Plan;

/// The most ticks that a session can have, with those of its lead.
pub fn session_ticks(plan: &Plan) -> f64 {
    (plan.timeline.hours * 60.0 + plan.schedule.lead_minutes) * plan.ticks_per_minute
}

/// Whether a session has more ticks than a plot can show apart.
pub fn is_long(plan: &Plan) -> bool {
    const MOST_TICKS: f64 = 5000.0;
    session_ticks(plan) > MOST_TICKS
}

/// Whether the page itself can play a session within a frame.
pub fn is_quick_to_play(plan: &Plan) -> bool {
    const MOST_PLAIN_TICKS: f64 = 20_000.0;
    session_ticks(plan) * plan.play_tick_cost() <= MOST_PLAIN_TICKS
}

/// Whether a worker plays it so soon that its plots are seen to follow a drag.
pub fn can_follow_a_drag(plan: &Plan) -> bool {
    const MOST_PLAIN_TICKS: f64 = 1_000_000.0;
    session_ticks(plan) * plan.play_tick_cost() <= MOST_PLAIN_TICKS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Tuning;

    #[test]
    fn short_ticks_and_a_lead_each_make_a_session_slow() {
        let is_quick_with = |values: &[(&str, f64)]| {
            let mut tuning = Tuning::from_json(include_str!("../../tests/data/day/open-world.json")).unwrap();
            values.iter().for_each(|&(path, value)| tuning.set(path, value).unwrap());
            is_quick_to_play(&tuning.plan())
        };
        assert!(is_quick_with(&[]));
        assert!(!is_quick_with(&[("storm.tickSeconds", 1.0)]));
        assert!(!is_quick_with(&[("timeline.hours", 0.1), ("schedule.leadMinutes", 10_000.0)]));
    }
}
