//! The rows of a plan: parameters with their names looked up, and their rates converted to one tick.

use super::{Channels, Death, Kind, KindStage, Mode, OwnChannel, Player, Stage, slot};
use crate::curve::Curve;
use crate::param::Key;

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
#[allow(missing_docs, reason = "the plain ones are the fields of `Kind` with the same names")]
pub struct KindRow {
    pub key: Key,
    /// Its name on the page.
    pub label: String,
    pub weight: f64,
    pub earliest_minutes: f64,
    pub cooldown_minutes: f64,
    pub variety: f64,
    /// Its stages, and death as the last.
    pub stages: Vec<StageRow>,
    pub kill_per_tick: f64,
    /// The built-in channels that it scales, those that are switched off among them.
    pub scales: Vec<Scale>,
    /// Its gain for each own channel.
    pub own_gains: Vec<f64>,
}

impl KindRow {
    pub(super) fn new(kind: &Kind, scales: Vec<Scale>, own: &[OwnChannel]) -> Self {
        let Death { bias, spread, kill_per_tick } = kind.death;
        let (key, name) = (Key::new(Stage::Death.name()), Death::LABEL.to_owned());
        let death = KindStage { key, name, bias, spread, can_end: true, ..KindStage::default() };
        Self {
            key: kind.key,
            label: kind.label().to_owned(),
            weight: kind.weight,
            earliest_minutes: kind.earliest_minutes,
            cooldown_minutes: kind.cooldown_minutes,
            variety: kind.variety,
            stages: kind.stages.iter().chain([&death]).map(StageRow::new).collect(),
            kill_per_tick,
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
#[allow(missing_docs, reason = "the plain ones are the fields of `KindStage` with the same names")]
pub struct StageRow {
    pub key: Key,
    /// Its name on the page.
    pub label: String,
    /// What samples call it.
    pub stage: Stage,
    pub min_ticks: u32,
    pub max_ticks: u32,
    pub bias: f64,
    pub spread: f64,
    pub aim: f64,
    pub level: f64,
    pub can_end: bool,
}

impl StageRow {
    fn new(stage: &KindStage) -> Self {
        let KindStage { key, min_ticks, max_ticks, bias, spread, aim, level, can_end, .. } = *stage;
        let (label, stage) = (stage.label().to_owned(), Stage::of_key(&key));
        Self { key, label, stage, min_ticks, max_ticks, bias, spread, aim, level, can_end }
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
    /// The slot that the curve reads.
    pub source: usize,
    /// Whether it reads that slot's change.
    pub change: bool,
    /// The slot that the curve's value is multiplied by.
    pub times: Option<usize>,
    /// The curve.
    pub curve: Curve,
}

/// One own channel.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the plain ones are the fields of `OwnChannel` with the same names")]
pub struct OwnRow {
    pub key: Key,
    /// Its place among the own channels.
    pub index: usize,
    pub terms: Vec<TermRow>,
    /// What it does with their sum.
    pub response: Response,
    /// Their sum on tick 0 of a storm alone.
    pub calm_input: f64,
    pub min: f64,
    pub max: f64,
    pub exposure: f64,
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
        let OwnChannel { key, mode, minutes, min, max, exposure, .. } = *channel;
        let response = match (mode, minutes > 0.0) {
            (Mode::Follow, false) => Response::Immediate,
            (Mode::Follow, true) => Response::Lag(dt / (minutes + dt)),
            (Mode::Store, false) => Response::Store(1.0),
            (Mode::Store, true) => Response::Store(1.0 / (1.0 + dt / minutes)),
        };
        let mut row = Self { key, index, terms, response, calm_input: 0.0, min, max, exposure };
        row.calm_input = row.input(calm, calm, 0.0);
        row
    }

    /// Where a tick keeps it.
    pub fn slot(&self) -> usize {
        slot::OWN + self.index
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

    fn clamped(&self, value: f64) -> f64 {
        // Adding zero turns -0 into 0. Which of the two a maximum picks differs between processors.
        value.max(self.min).min(self.max) + 0.0
    }
}
