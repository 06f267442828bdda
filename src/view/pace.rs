//! The "How often" control, which shows storms an hour and sets the calms that give them.

use crate::notation::{duration, plain, rounded};
use crate::plan::Plan;
use crate::timeline::{PaceError, storms_per_hour};
use crate::tuning::edit::schedule;
use crate::tuning::{Tuning, TuningError};

/// Storms an hour in one place.
#[derive(Debug, Default)]
pub struct HowOften {
    place: String,
    /// The plan that was last set or measured. Its rate stands as it was typed, if it was.
    plan: Option<Plan>,
    rate: f64,
    /// Why a slider stopped short at that plan.
    stopped: Option<PaceError>,
}

impl HowOften {
    /// For the place of a key, or with an empty key for no place.
    pub fn new(place: String) -> Self {
        Self { place, ..Self::default() }
    }

    /// A tuning's rate. Measuring it can wait for the end of another slider's drag.
    pub fn rate(&mut self, tuning: &Tuning, is_dragging: bool) -> f64 {
        let plan = tuning.plan_in(&self.place);
        if self.plan.as_ref() != Some(&plan) {
            self.stopped = None;
            if self.plan.is_none() || !is_dragging {
                self.rate = as_shown(storms_per_hour(&plan));
                self.plan = Some(plan);
            }
        }
        self.rate
    }

    /// Sets the calms for a rate. A slider can't show a refusal as a field does, so it goes as far as it can.
    pub fn set(&mut self, tuning: &mut Tuning, wanted: f64, is_dragging: bool) -> Result<(), TuningError> {
        let problem = schedule::set_storms_per_hour(tuning, &self.place, wanted).err();
        match problem {
            None => self.rate = wanted,
            Some(problem) if !is_dragging => {
                let problem =
                    format!("can't be {}. {}", plain(wanted), problem.to_string().trim_end_matches('.'));
                return Err(TuningError::value("stormsPerHour", &problem));
            }
            Some(PaceError::TooOften { most }) => {
                schedule::set_calms(tuning, (0.0, 0.0))?;
                self.rate = as_shown(most);
            }
            Some(_) => {}
        }
        self.plan = Some(tuning.plan_in(&self.place));
        self.stopped = problem;
        Ok(())
    }

    /// The rate in other words, or else why the slider stopped.
    pub fn note(&self) -> Result<String, PaceError> {
        match self.stopped {
            Some(problem) => Err(problem),
            None if self.rate == 0.0 => Ok("No storm comes in a session.".to_owned()),
            None => Ok(format!("That is one every {}.", duration(60.0 / self.rate))),
        }
    }
}

fn as_shown(rate: f64) -> f64 {
    rounded(rate).parse().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_stands_as_it_was_typed_until_the_weather_changes() {
        let mut tuning = Tuning::default();
        let mut pace = HowOften::default();
        pace.set(&mut tuning, 1.5, false).unwrap();
        assert_eq!(pace.rate(&tuning, false), 1.5);
        assert_eq!(pace.note().unwrap(), "That is one every 40 min.");
        tuning.set("timeline.maxGapMinutes", 500.0).unwrap();
        assert_eq!(pace.rate(&tuning, true), 1.5);
        assert!(pace.rate(&tuning, false) < 0.5);
    }

    #[test]
    fn a_field_refuses_too_many_storms_and_a_slider_goes_as_far_as_it_can() {
        let mut tuning = Tuning::default();
        let mut pace = HowOften::default();
        assert!(pace.set(&mut tuning, 100.0, false).is_err());
        assert_eq!(tuning, Tuning::default());
        pace.set(&mut tuning, 100.0, true).unwrap();
        assert_eq!(tuning.timeline.max_gap_minutes, 0.0);
        assert!(pace.rate(&tuning, true) < 4.0 && pace.note().is_err());
    }
}
