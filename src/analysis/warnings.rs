//! Settings that defeat themselves.

use std::fmt;

use super::{DayWarning, ScheduleWarning, StarvedState, day_warnings, schedule_warnings, starved_states};
use crate::notation::rounded;
use crate::param::Key;
use crate::plan::{Channel, KindPlan, Leaning, MAX_TICKS, PlaceRow, Plan, Stage, slot};
use crate::regions::Area;
use crate::storm::Walk;
use crate::tuning::Settings;
use crate::tuning::edit::areas::is_from_planet;

/// Enough storms to see a habit, and few enough to walk on every move of a slider.
const SAMPLE: u32 = 200;

/// A way in which a tuning is allowed, but unlikely to be what was meant.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    /// The key and the name of the kind that it is about, where there are several.
    pub kind: Option<(Key, String)>,
    /// What is wrong.
    pub fault: Fault,
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Some((_, name)) => write!(formatter, "{name}: {}", self.fault),
            None => self.fault.fmt(formatter),
        }
    }
}

/// What a warning is about.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// Some storms outlast the tick limit.
    #[error(
        "Storms may never end: some are still alive at tick {MAX_TICKS}. Raise the fade-out's growing pull, or lower its bias."
    )]
    Endless,
    /// The stages before death can take all the ticks that there are.
    #[error(
        "Storms may never end: their stages can last until tick {MAX_TICKS}, where a storm is stopped. Shorten them."
    )]
    Overlong,
    /// The rain curve stays below where the lightning curve starts.
    #[error("Lightning is out of reach: its curve is 0 for all rain up to {}, the most there can be.", rounded(*.most_rain))]
    LightningImpossible {
        /// The top of the rain curve.
        most_rain: f64,
    },
    /// The curves allow lightning, but storms don't get that far.
    #[error("Lightning is out of reach: none of {SAMPLE} trial storms rains hard enough for it.")]
    LightningUnseen,
    /// Most storms end almost at once.
    #[error("Storms die at birth: {advice}")]
    Stillborn {
        /// What happens and what to do, in the words that suit the kind's stages.
        advice: &'static str,
    },
    /// The schedule keeps some weather from ever coming.
    #[error(transparent)]
    Schedule(ScheduleWarning),
    /// The day's weather jumps, or its odds don't do what they seem to.
    #[error(transparent)]
    Day(DayWarning),
    /// A state can't ever be on.
    #[error(transparent)]
    State(StarvedState),
}

/// Whatever is worth a warning in a plan.
pub fn warnings(plan: &Plan) -> Vec<Warning> {
    let habits: Vec<Habits<'_>> = plan.kinds().map(Habits::of).collect();
    let of_kind = |habits: &Habits<'_>| {
        let kind = (plan.kinds().len() > 1).then(|| (habits.kind.key, habits.kind.label.clone()));
        habits.faults().into_iter().map(move |fault| Warning { kind: kind.clone(), fault })
    };
    let lightning = lightning_fault(plan, &habits).map(|fault| Warning { kind: None, fault });
    let schedule = schedule_warnings(plan).into_iter().map(Fault::Schedule);
    let of_play = schedule.chain(day_warnings(plan).into_iter().map(Fault::Day));
    let of_play = of_play.chain(starved_states(plan).into_iter().map(Fault::State));
    let of_play = of_play.map(|fault| Warning { kind: None, fault });
    habits.iter().flat_map(of_kind).chain(lightning).chain(of_play).collect()
}

/// The same for a whole tuning. A plan with places is taken to be played in them alone, but a place that came with an
/// area from the planet doesn't say where the game is played, and an area may play the storms of no place.
pub fn warnings_of(tuning: &Settings) -> Vec<Warning> {
    let mut plan = tuning.plan();
    let places = &tuning.schedule.places;
    let is_played_in_no_place = places.iter().all(is_from_planet)
        || tuning.regions.areas.iter().any(|area| area.place == Area::WORLD_CLOCK);
    if is_played_in_no_place && !places.is_empty() {
        plan.schedule.places.push(PlaceRow::on_trial(Key::default(), Leaning::NONE));
    }
    warnings(&plan)
}

/// What a few storms of a kind did.
struct Habits<'a> {
    kind: KindPlan<'a>,
    walked: u32,
    /// The storms stopped at the tick limit in death, and in a stage before it.
    endless: u32,
    overlong: u32,
    stillborn: u32,
    peak: f64,
}

impl<'a> Habits<'a> {
    fn of(kind: KindPlan<'a>) -> Self {
        let mut habits = Self { kind, walked: 0, endless: 0, overlong: 0, stillborn: 0, peak: 0.0 };
        let first = &kind.stages[0];
        let death = kind.timed_stages().len();
        let mut ticks_left = SAMPLE * MAX_TICKS / kind.plan.kinds().len() as u32;
        // Endless storms are slow to walk, and a few make the point.
        while habits.walked < SAMPLE && habits.endless + habits.overlong < 10 && ticks_left > 0 {
            let mut walk = Walk::new(&kind, habits.walked);
            while walk.advance(&kind) {
                habits.peak = habits.peak.max(walk.intensity);
            }
            let is_early = match first.stage {
                Stage::Infancy => walk.tick <= first.max_ticks + 2,
                _ => walk.stage < death && walk.tick <= 8,
            };
            habits.walked += 1;
            habits.endless += u32::from(!walk.died && walk.stage == death);
            habits.overlong += u32::from(!walk.died && walk.stage < death);
            habits.stillborn += u32::from(walk.died && is_early);
            ticks_left = ticks_left.saturating_sub(walk.tick);
        }
        habits
    }

    fn is_stillborn(&self) -> bool {
        self.stillborn > self.walked / 2
    }

    fn faults(&self) -> Vec<Fault> {
        let advice = match self.kind.stages[0].stage {
            Stage::Infancy => {
                "most end in infancy or just after. Give infancy a bias of at least its spread, and the front a bias above 0."
            }
            _ => {
                "most end in their first few ticks. Give the first stage a level to aim at, or don't let storms end there."
            }
        };
        let checks = [
            (self.endless > 0, Fault::Endless),
            (self.overlong > 0, Fault::Overlong),
            (self.is_stillborn(), Fault::Stillborn { advice }),
        ];
        checks.into_iter().filter_map(|(applies, fault)| applies.then_some(fault)).collect()
    }
}

/// A drizzle needs no lightning, so it is only missed when no kind that could have it does.
fn lightning_fault(plan: &Plan, habits: &[Habits<'_>]) -> Option<Fault> {
    let has_gain =
        |habits: &&Habits<'_>| habits.kind.scale(slot::LIGHTNING).is_none_or(|scale| scale.gain > 0.0);
    let candidates: Vec<&Habits<'_>> = habits.iter().filter(has_gain).collect();
    if plan.is_off(Channel::Lightning) || candidates.is_empty() {
        return None;
    }
    let reach = |intensity| {
        let (least_rain, most_rain) = plan.channels.rain.range_over(0.0, intensity);
        (plan.channels.lightning.range_over(least_rain, most_rain).1 > 0.0, most_rain)
    };
    let is_unseen =
        |habits: &&Habits<'_>| habits.walked == SAMPLE && !habits.is_stillborn() && !reach(habits.peak).0;
    match reach(f64::MAX) {
        (false, most_rain) => Some(Fault::LightningImpossible { most_rain }),
        (true, _) => candidates.iter().all(is_unseen).then_some(Fault::LightningUnseen),
    }
}
