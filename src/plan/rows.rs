//! The rows of a plan: parameters with their names looked up, and their rates converted to one tick.
//!
//! A row holds its parameters whole and derefs to them, so a formula can read a new one with no change here.

use std::ops::Deref;

use super::{Channels, Death, Kind, KindStage, Mode, OwnChannel, Player, Stage, Term, slot};
use crate::param::Key;

/// Lets a row be read as the parameters that it was made from.
macro_rules! derefs_to_parameters {
    ($($row:ty => $parameters:ty),*) => {$(
        impl Deref for $row {
            type Target = $parameters;

            #[inline]
            fn deref(&self) -> &$parameters {
                &self.parameters
            }
        }
    )*};
}

pub(super) use derefs_to_parameters;

derefs_to_parameters!(KindRow => Kind, StageRow => KindStage, TermRow => Term, OwnRow => OwnChannel);

/// A value for each slot.
pub type Levels = [f64; slot::COUNT];

/// The tuning's rates, converted to one tick so that a tick needs no division.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    /// Wind for each unit of change in rain and cloud.
    pub wind_per_change: f64,
    /// Fog for each unit of that change.
    pub fog_per_change: f64,
    /// Surge for each unit of squared rain.
    pub surge_fed: f64,
    /// The share of the surge that is left after a tick.
    pub surge_kept: f64,
    /// The share of the way to its level that comfort moves.
    pub comfort_ease: f64,
    /// Health lost for each unit of exposure.
    pub damage: f64,
    /// The chance of a hit for each strike a minute.
    pub hit_chance: f64,
}

impl Rates {
    pub(super) fn new(channels: &Channels, player: &Player, minutes: f64) -> Self {
        Self {
            wind_per_change: channels.wind.gust_gain / minutes,
            fog_per_change: channels.fog.gust_gain / minutes,
            surge_fed: channels.surge.gain * minutes,
            surge_kept: 1.0 / (1.0 + minutes / channels.surge.decay_minutes),
            comfort_ease: minutes / (player.comfort_lag_minutes + minutes),
            damage: player.damage_per_minute * minutes,
            hit_chance: player.strike_chance * minutes,
        }
    }
}

/// One kind.
#[derive(Clone, Debug, PartialEq)]
pub struct KindRow {
    pub(super) parameters: Kind,
    /// Its name on the page.
    pub label: String,
    /// Its stages, and death as the last.
    pub stages: Vec<StageRow>,
    /// The built-in channels that it scales, those that are switched off among them.
    pub scales: Vec<Scale>,
    /// Its gain for each own channel.
    pub own_gains: Vec<f64>,
}

impl KindRow {
    pub(super) fn new(kind: &Kind, scales: Vec<Scale>, own: &[OwnChannel]) -> Self {
        let Death { bias, spread, .. } = kind.death;
        let key = Key::new(Stage::Death.name());
        let death = KindStage {
            key,
            name: Death::LABEL.to_owned(),
            bias,
            spread,
            can_end: true,
            ..KindStage::default()
        };
        Self {
            parameters: kind.clone(),
            label: kind.label().to_owned(),
            stages: kind.stages.iter().chain([&death]).map(StageRow::new).collect(),
            scales,
            own_gains: own.iter().map(|channel| kind.gain(&channel.key)).collect(),
        }
    }

    /// What the page calls the stage of a key. A storm's tail has no stage of the kind's.
    pub fn stage_label(&self, key: &str) -> &str {
        self.stages.iter().find(|stage| stage.key.is(key)).map_or("After", |stage| &stage.label)
    }

    /// The stages before death, whose lengths are drawn.
    pub fn timed_stages(&self) -> &[StageRow] {
        &self.stages[..self.stages.len() - 1]
    }

    /// How it scales the channel in a slot, if at all.
    pub fn scale(&self, slot: usize) -> Option<Scale> {
        self.scales.iter().find(|scale| scale.slot == slot).copied()
    }
}

/// One stage of a kind.
#[derive(Clone, Debug, PartialEq)]
pub struct StageRow {
    parameters: KindStage,
    /// Its name on the page.
    pub label: String,
    /// What samples call it.
    pub stage: Stage,
}

impl StageRow {
    fn new(stage: &KindStage) -> Self {
        Self { parameters: stage.clone(), label: stage.label().to_owned(), stage: Stage::of_key(&stage.key) }
    }
}

/// A kind's gain for a built-in channel. A channel that is off has a gain and a calm of 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// The channel.
    pub slot: usize,
    /// Its value on tick 0, which no gain moves.
    pub calm: f64,
    /// The gain.
    pub gain: f64,
    /// The most that the channel can be.
    pub most: f64,
}

impl Scale {
    /// The channel's value in this kind. It never falls as the unscaled value rises.
    pub fn of(&self, value: f64) -> f64 {
        (self.calm + self.gain * (value - self.calm)).max(0.0).min(self.most)
    }
}

/// How an own channel's value answers its input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Response {
    /// It is the input.
    Immediate,
    /// It moves this share of the way to the input.
    Lag(f64),
    /// It adds the input, and keeps this share of the sum.
    Store(f64),
}

/// One term of an own channel.
#[derive(Clone, Debug, PartialEq)]
pub struct TermRow {
    pub(super) parameters: Term,
    /// The slot that the curve reads.
    pub source: usize,
    /// The slot that the curve's value is multiplied by.
    pub times: Option<usize>,
}

/// One own channel.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnRow {
    parameters: OwnChannel,
    /// Its place among the own channels.
    pub index: usize,
    /// Its terms.
    pub terms: Vec<TermRow>,
    /// What it does with their sum.
    pub response: Response,
    /// Their sum on tick 0 of a storm alone.
    pub calm_input: f64,
}

impl OwnRow {
    /// `calm` holds tick 0 of every channel before this one.
    pub(super) fn new(
        index: usize,
        channel: &OwnChannel,
        terms: Vec<TermRow>,
        calm: &Levels,
        dt: f64,
    ) -> Self {
        let OwnChannel { mode, minutes, .. } = *channel;
        let response = match (mode, minutes > 0.0) {
            (Mode::Follow, false) => Response::Immediate,
            (Mode::Follow, true) => Response::Lag(dt / (minutes + dt)),
            (Mode::Store, false) => Response::Store(1.0),
            (Mode::Store, true) => Response::Store(1.0 / (1.0 + dt / minutes)),
        };
        let mut row = Self { parameters: channel.clone(), index, terms, response, calm_input: 0.0 };
        row.calm_input = row.input(calm, calm, 0.0);
        row
    }

    /// Where a tick keeps it.
    pub fn slot(&self) -> usize {
        slot::OWN + self.index
    }

    /// Whether its value depends on any tick but its own.
    pub fn has_memory(&self) -> bool {
        self.response != Response::Immediate || self.terms.iter().any(|term| term.change)
    }

    /// Its value on tick 0 of a storm alone.
    pub(super) fn calm_value(&self) -> f64 {
        self.clamped(if let Response::Store(_) = self.response { 0.0 } else { self.calm_input })
    }

    /// The sum of its terms, given this tick, the one before, and the ticks in a minute.
    pub fn input(&self, now: &Levels, before: &Levels, per_minute: f64) -> f64 {
        self.terms.iter().fold(0.0, |sum, term| {
            let x = if term.change {
                (now[term.source] - before[term.source]) * per_minute
            } else {
                now[term.source]
            };
            sum + term.times.map_or(term.curve.at(x), |times| term.curve.at(x) * now[times])
        })
    }

    /// Its value a tick of `dt` minutes later.
    pub fn next(&self, value: f64, input: f64, gain: f64, dt: f64) -> f64 {
        let input = if gain == 1.0 { input } else { self.calm_input + gain * (input - self.calm_input) };
        self.clamped(match self.response {
            Response::Immediate => input,
            Response::Lag(share) => value + (input - value) * share,
            Response::Store(kept) => (value + input * dt) * kept,
        })
    }

    /// A value held to its range.
    pub fn clamped(&self, value: f64) -> f64 {
        // Adding zero turns -0 into 0. Which of the two a maximum picks differs between processors.
        value.max(self.min).min(self.max) + 0.0
    }
}
