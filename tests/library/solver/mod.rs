//! Targets, the ranking of sliders, and the solver.

mod briefs;
mod large_games;
mod obstacles;
mod own_weather;
mod proposals;
mod sessions;
mod targets;
mod weather;

use serde_json::Value;
use stormbook::Tuning;

fn linked(link: &str) -> Tuning {
    Tuning::from_link(link).expect("a valid link")
}

/// A tuning file with some of its sections replaced.
fn changed(file: &str, sections: &Value) -> Tuning {
    let mut file: Value = serde_json::from_str(file).expect("a good file");
    let members = file.as_object_mut().expect("a good file");
    members.remove("formatVersion");
    members.extend(sections.as_object().expect("sections by their keys").clone());
    Tuning::from_json(&file.to_string()).expect("a good tuning")
}

fn changed_paths(before: &Tuning, after: &Tuning) -> Vec<String> {
    after.changes_from(before).into_iter().map(|change| change.path).collect()
}
