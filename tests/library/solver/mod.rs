//! Targets, the ranking of sliders, and the solver.

mod briefs;
mod obstacles;
mod own_weather;
mod proposals;
mod targets;
mod weather;

use stormbook::Tuning;

fn linked(link: &str) -> Tuning {
    Tuning::from_link(link).expect("a valid link")
}
