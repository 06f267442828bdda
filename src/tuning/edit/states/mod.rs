//! Adding states, changing their conditions, and putting them into words.

mod fit;
mod words;

pub use fit::{is_offered, offered, steady_minutes};
pub use words::{in_words, season_at_edge, unit_of};

use super::keys;
use super::lists::{item_mut, place_in, unused_name};
use crate::param::{Key, NumberedList};
use crate::plan::{Channel, State, StateCondition};
use crate::tuning::{Measure, ReadyState, Settings, Tuning, TuningError, dangling};

/// The key of the tuning's state that has a ready one's key or name.
pub fn find(settings: &Settings, ready: ReadyState) -> Option<Key> {
    let by_name = || settings.states.iter().find(|state| state.label().eq_ignore_ascii_case(ready.words().0));
    settings.states.find(&ready.key()).or_else(by_name).map(|state| state.key)
}

/// The key of a ready state, which is fitted to the tuning's weather and added unless the tuning [has it](find).
///
/// It goes before the ready states that it outranks, so that Raining names the weather even if Night came first.
pub fn provide(tuning: &mut Tuning, ready: ReadyState) -> Result<Key, TuningError> {
    if let Some(present) = find(tuning, ready) {
        return Ok(present);
    }
    let rank = |ready| ReadyState::ALL.iter().position(|other| Some(*other) == ready);
    tuning.try_edit(|settings| {
        keys::make_way(settings);
        let state = fit::fitted(settings, ready)?;
        let is_outranked = |other: &State| rank(ReadyState::with_key(&other.key)) > rank(Some(ready));
        let index = settings.states.iter().position(is_outranked).unwrap_or(settings.states.len());
        Ok(insert(settings, index, state))
    })
}

/// Adds "State 2" or the like, which is on in any storm.
pub fn add(tuning: &mut Tuning) -> Result<Key, TuningError> {
    tuning.edit(|settings| {
        keys::make_way(settings);
        let source = Channel::Intensity.key().into_owned();
        let state = State {
            name: format!("State {}", settings.states.len() + 1),
            least_minutes: steady_minutes(settings),
            conditions: NumberedList(vec![StateCondition { source, min: 0.5, ..StateCondition::default() }]),
            ..State::default()
        };
        insert(settings, settings.states.len(), state)
    })
}

/// Adds a copy of a state after it.
pub fn copy(tuning: &mut Tuning, key: &str) -> Result<Key, TuningError> {
    tuning.try_edit(|settings| {
        let index = place_in(&settings.states, key)?;
        Ok(insert(settings, index + 1, settings.states[index].clone()))
    })
}

fn insert(settings: &mut Settings, index: usize, state: State) -> Key {
    let name = unused_name(state.label(), settings.states.iter().map(State::label));
    let key = Key::from_name(&name, "state", |key| settings.states.find(key).is_some());
    settings.states.insert(index, State { key, name, ..state });
    key
}

/// Replaces a state's conditions.
pub fn set_conditions(
    tuning: &mut Tuning,
    key: &str,
    conditions: Vec<StateCondition>,
) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        item_mut(&mut settings.states, key)?.conditions.0 = conditions;
        Ok(())
    })
}

/// The states that read a channel or a driver, and the targets on those states, each as a phrase.
pub fn hanging_on(settings: &Settings, source: &str) -> Vec<String> {
    let readers: Vec<&State> = settings.states.iter().filter(|state| state.reads(source)).collect();
    let is_reader = |key| readers.iter().any(|state| state.key == key);
    let targets =
        settings.targets.iter().filter(|target| target.figures().filter_map(Measure::state).any(is_reader));
    let roster = settings.roster();
    let states = readers.iter().map(|state| dangling::state_in_words(state));
    states.chain(targets.map(|target| dangling::target_in_words(target, &roster, settings))).collect()
}
