//! Which sliders matter to an outcome.

use serde::{Deserialize, Serialize};

use super::knob::Knob;
use super::simulation::{Simulation, Subject};
use super::size::Size;
use crate::tuning::{Measure, Statistic, Tuning};

/// How far each slider is moved, as a share of its length.
const NUDGE: f64 = 0.1;

/// Every trial meets the same luck, so this many show differences far smaller than their own error.
const STORMS: u32 = 5000;

/// What moving a slider one way did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nudge {
    /// The slider's new value.
    pub to: f64,
    /// The change in the outcome.
    pub effect: f64,
}

/// What one slider does to an outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Influence {
    /// The slider's path.
    pub path: String,
    /// Its name.
    pub label: String,
    /// Its value now.
    pub from: f64,
    /// Moving it down by a tenth of its length, or as far as it goes.
    pub down: Nudge,
    /// Moving it up by a tenth of its length, or as far as it goes.
    pub up: Nudge,
}

impl Influence {
    /// How far the outcome can be moved either way.
    pub fn swing(&self) -> f64 {
        self.down.effect.abs() + self.up.effect.abs()
    }
}

/// The sliders that have any effect on an outcome, the strongest first. A storm's outcome is measured on
/// the kind on show, and one of hours of play in the place with a key, or in none.
pub fn sensitivity(tuning: &Tuning, measure: Measure, statistic: Statistic, place: &str) -> Vec<Influence> {
    let size = if measure.is_of_storms() {
        Size::of_storms(&tuning.plan(), tuning.kind(), STORMS)
    } else {
        // A session's figures are dear, and there are many sliders to try.
        Size::of_sessions(tuning, place, &[measure], STORMS / 4)
    };
    let subject = Subject { place, ..Subject::new(measure, tuning.kind()) };
    let outcome = |tuning: &Tuning| {
        Simulation::quick(tuning, 0, size)
            .asking([subject])
            .smooth_estimate(subject, statistic)
            .map(|found| found.value)
    };
    let Some(now) = outcome(tuning) else { return Vec::new() };
    let influence = |knob: Knob| {
        let nudge = |direction: f64| {
            let wanted =
                knob.on_slider(knob.value + direction * NUDGE * (knob.rule.soft.1 - knob.rule.soft.0));
            let mut nudged = tuning.clone();
            let effect = knob
                .turn(&mut nudged, wanted)
                .ok()
                .and_then(|()| outcome(&nudged))
                .map_or(0.0, |then| then - now);
            Nudge { to: nudged.get(&knob.path).unwrap_or(wanted), effect }
        };
        Influence { down: nudge(-1.0), up: nudge(1.0), from: knob.value, path: knob.path, label: knob.label }
    };
    let mut ranked: Vec<Influence> = Knob::all(tuning, &[subject]).into_iter().map(influence).collect();
    ranked.retain(|influence| influence.swing() > 0.0);
    ranked.sort_by(|left, right| right.swing().total_cmp(&left.swing()));
    ranked
}
