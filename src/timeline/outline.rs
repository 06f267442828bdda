//! A session in few enough points for a small picture.

use serde::{Deserialize, Serialize};

use super::schedule::Schedule;
use super::{Depth, Figures, Spell};
use crate::param::Key;
use crate::plan::Plan;
use crate::scale::Span;

/// How many parts of a session are told apart.
const COLUMNS: f64 = 200.0;

/// When a session has its storms and its states. All times are in minutes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Its length.
    pub minutes: f64,
    /// Intensity over time, with every peak.
    pub intensity: Vec<(f64, f64)>,
    /// Each state's spells. Those that are less than a column apart are joined.
    pub spells: Vec<(Key, Vec<Span>)>,
}

impl Outline {
    /// That of a world, with the figures that are right at some depth.
    pub fn with_figures(depth: Depth, plan: &Plan, world_seed: u32) -> (Self, Figures) {
        let hours = plan.timeline.hours;
        let minutes = hours * 60.0;
        let mut spells: Vec<_> = plan.states.iter().map(|state| (state.key, Vec::<Span>::new())).collect();
        let add = |Spell { state, span: (from, to) }| match spells[state].1.last_mut() {
            Some(last) if from / 60.0 - last.1 < minutes / COLUMNS => last.1 = to / 60.0,
            _ => spells[state].1.push((from / 60.0, to / 60.0)),
        };
        let figures = match depth {
            Depth::Schedule => Figures::to_depth(depth, plan, world_seed, hours),
            _ => Figures::telling_of_spells(depth, plan, world_seed, hours, add),
        };
        (Self { minutes, intensity: intensity(plan, world_seed, minutes), spells }, figures)
    }
}

/// Each column keeps its first point, its highest and its last.
fn intensity(plan: &Plan, world_seed: u32, minutes: f64) -> Vec<(f64, f64)> {
    let column = |(minute, _): (f64, f64)| (minute / minutes * COLUMNS).floor().max(-1.0);
    let mut points = vec![(plan.schedule.first_minute(), 0.0)];
    let mut schedule = Schedule::new(plan, world_seed);
    loop {
        let minute = schedule.next_time(plan) / 60.0;
        let point = match &schedule.storm {
            Some(storm) => (minute, storm.intensity_at(plan, minute).max(0.0)),
            None => (minute.min(minutes), 0.0),
        };
        match &mut points[..] {
            [.., first, highest, last] if column(*first) == column(point) => {
                *highest = if last.1 > highest.1 { *last } else { *highest };
                *last = point;
            }
            _ => points.push(point),
        }
        if minute >= minutes {
            return points;
        }
        schedule.pass(plan);
    }
}
