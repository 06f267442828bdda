//! Format 2: a game's own kinds, stages and channels.

mod analysis;
mod files;
mod presets;
mod promises;
mod properties;
mod reshaping;
mod serialised;
mod side_effects;
mod storms;

use stormbook::Tuning;
use stormbook::tuning::{PRESETS, Preset};

fn preset(name: &str) -> &'static Preset {
    PRESETS.iter().find(|preset| preset.name == name).expect("a preset")
}

/// One of the games in tests/data/own, without its schedule, which no storm alone depends on.
fn game(file: &str) -> Tuning {
    let text = std::fs::read_to_string(format!("tests/data/own/{file}")).expect("the file is there");
    let mut json: serde_json::Value = serde_json::from_str(&text).expect("it is JSON");
    json.as_object_mut().expect("an object").remove("schedule");
    Tuning::from_json(&json.to_string()).expect("a good tuning")
}

/// A game with some changes, written as in a link.
fn changed(file: &str, entries: &str) -> Tuning {
    Tuning::from_link(&format!("{}&{entries}", game(file).to_link())).expect("a good link")
}
