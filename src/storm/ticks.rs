//! A storm as a stream of samples.

use super::{Effects, Model, Rates, Stage, Walk};

/// The tail goes on while the sea is at least this high, in metres.
const TAIL_SURGE: f64 = 0.1;
const MAX_TAIL_TICKS: u32 = 200;

/// The weather on one tick, and the state of a player who has been outside since the first.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// Minutes since the storm began.
    pub minute: f64,
    /// The stage that this tick belongs to.
    pub stage: Stage,
    /// The storm's strength, from which all else follows.
    pub intensity: f64,
    /// The sky's darkness, from 0 to 1.
    pub sky: f64,
    /// Cloud cover, from 0 to 1.
    pub cumulus: f64,
    /// Rain, from 0 to 5 by default.
    pub rain: f64,
    /// Strikes a minute.
    pub lightning: f64,
    /// Wind, from 0 to about 1.
    pub wind: f64,
    /// Fog, from 0 to about 1.
    pub fog: f64,
    /// The sea's rise, in metres.
    pub surge: f64,
    /// The player's comfort, from 100 down to 0.
    pub comfort: f64,
    /// The player's health, from 100 down to 0.
    pub health: f64,
}

/// Yields a storm's samples from tick 0 to the end of its tail, without allocating.
#[derive(Clone, Debug)]
pub struct Ticks<'a> {
    model: Model<'a>,
    rates: Rates,
    walk: Walk,
    /// None until tick 0 has been yielded.
    effects: Option<Effects>,
    tail_ticks: u32,
}

impl<'a> Ticks<'a> {
    /// Starts before tick 0.
    pub fn new(model: Model<'a>, seed: u32) -> Self {
        Self {
            model,
            rates: Rates::new(model),
            walk: Walk::new(model.stages, seed),
            effects: None,
            tail_ticks: 0,
        }
    }

    fn advance(&mut self, before: &Effects) -> Option<Effects> {
        if !self.walk.advance(self.model.stages) {
            if !self.walk.died || before.surge < TAIL_SURGE || self.tail_ticks == MAX_TAIL_TICKS {
                return None;
            }
            self.tail_ticks += 1;
        }
        Some(before.next(self.model, &self.rates, self.walk.intensity))
    }
}

impl Iterator for Ticks<'_> {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        let effects = match self.effects {
            None => Effects::calm(self.model),
            Some(before) => self.advance(&before)?,
        };
        self.effects = Some(effects);
        let Effects { cumulus, rain, lightning, wind, fog, surge, comfort, health, .. } = effects;
        Some(Sample {
            minute: f64::from(self.walk.tick + self.tail_ticks) * self.model.stages.tick_minutes(),
            stage: if self.tail_ticks > 0 { Stage::After } else { self.walk.stage() },
            intensity: self.walk.intensity,
            sky: self.model.channels.sky.at(self.walk.intensity),
            cumulus,
            rain,
            lightning,
            wind,
            fog,
            surge,
            comfort,
            health,
        })
    }
}
