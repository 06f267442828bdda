//! The timeline jobs.

use serde::{Deserialize, Serialize};

use super::{Job, Request, Sent};
use crate::Tuning;
use crate::analysis::WEATHER_SECTIONS;
use crate::timeline::{Bar, Metric, Spread, Survey};

/// Measures worlds 0, 1, 2 and so on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SurveyWorlds {
    tuning: Sent,
    worlds: u32,
}

impl SurveyWorlds {
    /// As many worlds as asked for, or fewer if each has so many ticks that the answer would be late.
    pub fn new(tuning: &Tuning, worlds: u32) -> Self {
        const TICKS_FOR_EACH_WORLD: f64 = 2000.0;
        let most_ticks = tuning.timeline.hours * 3600.0 / tuning.stages.tick_seconds;
        let affordable = (f64::from(worlds) * TICKS_FOR_EACH_WORLD / most_ticks) as u32;
        let worlds = affordable.next_multiple_of(10).clamp(10, worlds);
        Self { tuning: Sent::only(tuning, &WEATHER_SECTIONS), worlds }
    }
}

/// What many worlds came to.
#[derive(Serialize, Deserialize)]
pub struct Surveyed {
    /// How many there were.
    pub worlds: u32,
    /// Each metric's spread and histogram, in the order of [`Metric::ALL`].
    pub metrics: [(Option<Spread>, Vec<Bar>); 8],
}

impl Job for SurveyWorlds {
    const NAME: &'static str = "survey worlds";
    type Reply = Surveyed;

    fn run(self) -> Surveyed {
        let Self { tuning: Sent(tuning), worlds } = self;
        let survey = Survey((0..worlds).map(|seed| tuning.timeline_figures(seed)).collect());
        let summed_up = |metric| (survey.spread(metric), survey.histogram(metric, tuning.timeline.hours));
        Surveyed { worlds, metrics: Metric::ALL.map(summed_up) }
    }
}

/// Runs the request if it is one of this file's jobs.
pub fn answer(request: &Request<'_>) -> Option<Vec<u8>> {
    request.answer::<SurveyWorlds>()
}
