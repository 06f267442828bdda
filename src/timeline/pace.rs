//! How often storms come, and the calms that make them come at a wanted rate.

use super::schedule::Schedule;
use crate::notation::{figure, tidy};
use crate::plan::Plan;

/// How much play a rate is measured on, where a slot and a tick each count 1, and a world 10.
const WORK_BUDGET: u32 = 150_000;
/// The limit of `timeline.maxGapMinutes`.
const LONGEST_GAP: f64 = 100_000.0;

/// Why no calms give a rate.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PaceError {
    /// No storm comes by chance.
    #[error("No storm can come in a session, whatever the calms. Check the weights and the opening calm.")]
    NoStorms,
    /// Storms last too long.
    #[error(
        "Storms are too long for that: with no calm between them, a session has {} an hour. Shorten them, or any \
         cooldowns and opening calm.", figure(*.most, "")
    )]
    TooOften {
        /// The rate with no calms at all.
        most: f64,
    },
    /// Cues alone bring more.
    #[error("Even with the longest calms a session has {} storms an hour, from cues or calms multiplied by 0.", figure(*.least, ""))]
    TooSeldom {
        /// The rate with the longest calms.
        least: f64,
    },
}

/// The mean of `stormsPerHour` over a sample of worlds that is small enough for a slider.
pub fn storms_per_hour(plan: &Plan) -> f64 {
    let seconds = plan.timeline.hours * 3600.0;
    let mut worlds = 0;
    let mut storms = 0;
    let mut work = 0;
    while work < WORK_BUDGET {
        let mut schedule = Schedule::new(plan, worlds);
        while schedule.next_time(plan) < seconds {
            let is_in_play = schedule.next_time(plan) >= 0.0;
            let ticks = schedule.pass_with_storm(plan);
            storms += u32::from(is_in_play && ticks > 0);
            work += 1 + ticks;
        }
        worlds += 1;
        work += 10;
    }
    f64::from(storms) / f64::from(worlds) / plan.timeline.hours
}

/// The shortest and longest calm that give a session some storms an hour. They keep the proportion that the plan's
/// have, and are rounded to three digits.
pub fn calms_for_rate(plan: &Plan, wanted: f64) -> Result<(f64, f64), PaceError> {
    let (least, most) = (plan.timeline.min_gap_minutes, plan.timeline.max_gap_minutes);
    let proportion = if most > 0.0 { least / most } else { 1.0 / 3.0 };
    let mut trial = plan.clone();
    let mut rate_with = |longest: f64| {
        (trial.timeline.min_gap_minutes, trial.timeline.max_gap_minutes) = (longest * proportion, longest);
        storms_per_hour(&trial)
    };
    let fastest = rate_with(0.0);
    let slowest = rate_with(LONGEST_GAP);
    if fastest == 0.0 {
        return Err(PaceError::NoStorms);
    } else if fastest < wanted {
        return Err(PaceError::TooOften { most: fastest });
    } else if slowest > wanted {
        return Err(PaceError::TooSeldom { least: slowest });
    }
    // Halving on a scale of ratios is as exact for calms of seconds as for calms of days.
    let mut short = 0.01;
    let mut long = LONGEST_GAP;
    while long > short * 1.004 {
        let middle = (short * long).sqrt();
        *if rate_with(middle) > wanted { &mut short } else { &mut long } = middle;
    }
    let step = [1000.0, 100.0, 10.0, 1.0, 0.1].into_iter().find(|step| long >= step * 100.0).unwrap_or(0.01);
    let rounded = |minutes: f64| tidy((minutes / step).round() * step);
    Ok((rounded(long * proportion), rounded(long)))
}
