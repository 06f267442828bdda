//! Format 3: drivers, fair weather, angles, odds by the hour and states. `tests/corpus/day-*.case` has its exact values.

mod analysis;
mod clock;
mod editing;
mod files;
mod ready;
mod ready_states;
mod sessions;
mod side_by_side;
mod states;

use stormbook::Tuning;

pub fn open_world() -> Tuning {
    Tuning::from_json(include_str!("../../data/day/open-world.json")).expect("a good tuning")
}

pub fn race() -> Tuning {
    Tuning::from_json(include_str!("../../data/day/race.json")).expect("a good tuning")
}

/// The open world with some numbers changed.
fn changed(values: &[(&str, f64)]) -> Tuning {
    let mut tuning = open_world();
    values.iter().for_each(|(path, value)| tuning.set(path, *value).expect("a good value"));
    tuning
}
