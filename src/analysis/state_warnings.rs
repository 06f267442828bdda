//! States that don't do what a name for the weather is for.

use crate::notation::{counted, duration, figure};
use crate::plan::{Channel, Plan, Source, State, StateRow};
use crate::timeline::{BRIEF_MINUTES, Steadiness};
use crate::tuning::Settings;
use crate::tuning::edit::sources::Cycle;
use crate::tuning::edit::states::steady_minutes;

/// A state flickers if more than this share of its spells and gaps are brief.
const MOST_BRIEF: f64 = 0.05;

/// A state that needs a channel which is switched off. Names are those on the page.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "{state} is never on: it needs {channel}, which is switched off. Switch that on, or remove the state."
)]
pub struct StarvedState {
    state: String,
    channel: String,
}

/// The states that can be seen never to be on, without playing any weather.
pub fn starved_states(plan: &Plan) -> Vec<StarvedState> {
    let starved = |state: &StateRow| {
        let unmet =
            state.conditions.iter().zip(&state.sources).filter(|(condition, _)| !condition.holds(0.0));
        let mut channels = unmet.filter_map(|(_, source)| match source {
            Source::Channel(slot) => Channel::WEATHER.get(*slot).copied(),
            Source::Driver(_) => None,
        });
        let channel = channels.find(|channel| plan.is_off(*channel))?.label(&plan.roster);
        Some(StarvedState { state: plan.roster.state_label(state.key), channel })
    };
    plan.states.iter().filter_map(starved).collect()
}

/// What many sessions show to be wrong with a state.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum StateFault {
    /// None of so many sessions has it.
    #[error("Never on in {}. Loosen a condition, or change the weather to meet it.", sessions(*.0))]
    NeverOn(u32),
    /// None of them is ever without it.
    #[error("Always on in {}, so it hides the states after it. Tighten a condition.", sessions(*.0))]
    AlwaysOn(u32),
    /// It switches too soon for a sound or an icon to follow.
    #[error("It flickers: {} of its spells and gaps are under {}.", figure(*.brief_share, "%"), duration(BRIEF_MINUTES))]
    Flickers {
        /// The share of its spells and gaps that are brief.
        brief_share: f64,
        /// The minutes of a hold that ends that.
        remedy: f64,
    },
}

impl StateFault {
    /// What is wrong, in a word or two.
    pub fn brief(self) -> &'static str {
        match self {
            Self::NeverOn(_) => "never on",
            Self::AlwaysOn(_) => "always on",
            Self::Flickers { .. } => "flickers",
        }
    }

    /// That of a state, given its mean share of some sessions and its steadiness in them.
    pub fn of(
        settings: &Settings,
        state: &State,
        sessions: u32,
        share: f64,
        steadiness: Steadiness,
    ) -> Option<Self> {
        // A night is as short as its designer made the day.
        let is_by_the_clock =
            state.conditions.iter().all(|condition| Cycle::of(settings, &condition.source).is_some());
        let brief_share = steadiness.brief_share();
        match share {
            0.0 => Some(Self::NeverOn(sessions)),
            _ if share > 1.0 - 1e-9 => Some(Self::AlwaysOn(sessions)),
            _ => (brief_share > MOST_BRIEF && !is_by_the_clock)
                .then(|| Self::Flickers { brief_share, remedy: steady_minutes(settings) }),
        }
    }
}

fn sessions(count: u32) -> String {
    counted(count as usize, "session", "sessions")
}
