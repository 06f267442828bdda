//! The rows of a plan: parameters with their names looked up, and their rates converted to one tick.

use super::deref::derefs_to_parameters;
use super::{
    Backdrop, Channels, Death, DriverValues, Gains, Kind, KindStage, Levels, MAX_KINDS, Mode, OwnChannel,
    Player, Scale, Stage, Term, slot,
};
use crate::curve::{larger, smaller};
use crate::param::Key;

derefs_to_parameters!(KindRow => Kind, StageRow => KindStage, TermRow => Term, OwnRow => OwnChannel);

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
    /// What its weight is multiplied by after a storm of each kind.
    pub factors_after: [f64; MAX_KINDS],
    /// Its gains in a storm alone.
    pub gains_alone: Gains,
    /// Its gains in the place that is played.
    pub gains_here: Gains,
    /// The backdrop of a storm alone.
    pub typical: Backdrop,
    /// Every channel on tick 0 of a storm alone.
    pub calm: Levels,
}

impl KindRow {
    /// What depends on the rest of the plan is left for that to fill in.
    pub(super) fn new(kind: &Kind, kinds: &[Kind]) -> Self {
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
            factors_after: std::array::from_fn(|index| {
                kinds.get(index).map_or(1.0, |last| kind.after.factor(&last.key))
            }),
            gains_alone: Gains::NONE.clone(),
            gains_here: Gains::NONE.clone(),
            typical: Backdrop::default(),
            calm: Levels::default(),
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

    /// How a storm alone scales the channel in a slot, if at all.
    pub fn scale(&self, slot: usize) -> Option<Scale> {
        self.gains_alone.scale(slot)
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

/// What a term of an own channel reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The channel in a slot.
    Channel(usize),
    /// A [`driver`](super::driver).
    Driver(usize),
}

impl Source {
    #[inline]
    fn read(self, levels: &Levels, drivers: &DriverValues) -> f64 {
        match self {
            Self::Channel(slot) => levels[slot],
            Self::Driver(index) => drivers[index],
        }
    }
}

/// One term of an own channel.
#[derive(Clone, Debug, PartialEq)]
pub struct TermRow {
    pub(super) parameters: Term,
    /// What the curve reads.
    pub source: Source,
    /// What the curve's value is multiplied by.
    pub times: Option<Source>,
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
    /// What it is held between. An angle has no bounds.
    pub bounds: (f64, f64),
    /// A bit for each [`driver`](super::driver) that it follows with no memory, directly or through other channels.
    pub follows_drivers: u32,
}

impl OwnRow {
    /// The row that comes after some others.
    pub(super) fn new(earlier: &[Self], channel: &OwnChannel, terms: Vec<TermRow>, dt: f64) -> Self {
        let OwnChannel { mode, minutes, min, max, wraps, .. } = *channel;
        let response = match (mode, minutes > 0.0) {
            (Mode::Follow, false) => Response::Immediate,
            (Mode::Follow, true) => Response::Lag(dt / (minutes + dt)),
            (Mode::Store, false) => Response::Store(1.0),
            (Mode::Store, true) => Response::Store(1.0 / (1.0 + dt / minutes)),
        };
        let bounds = if wraps { (f64::NEG_INFINITY, f64::INFINITY) } else { (min, max) };
        let index = earlier.len();
        let mut row =
            Self { parameters: channel.clone(), index, terms, response, bounds, follows_drivers: 0 };
        let drivers_of = |source| match source {
            Source::Driver(index) => 1 << index,
            Source::Channel(slot) => {
                slot.checked_sub(slot::OWN).map_or(0, |own| earlier[own].follows_drivers)
            }
        };
        if !row.has_memory() {
            row.follows_drivers = row.sources().map(drivers_of).fold(0, |all, more| all | more);
        }
        row
    }

    /// Where a tick keeps it.
    pub fn slot(&self) -> usize {
        slot::OWN + self.index
    }

    /// All that its terms read.
    pub fn sources(&self) -> impl Iterator<Item = Source> {
        self.terms.iter().flat_map(|term| [Some(term.source), term.times]).flatten()
    }

    /// Whether its value depends on any tick but its own.
    pub fn has_memory(&self) -> bool {
        self.response != Response::Immediate || self.terms.iter().any(|term| term.change)
    }

    /// The sum of its terms, given this tick, the one before, the drivers, and the ticks in a minute.
    #[inline]
    pub fn input(&self, now: &Levels, before: &Levels, drivers: &DriverValues, per_minute: f64) -> f64 {
        self.terms.iter().fold(0.0, |sum, term| {
            let value = term.source.read(now, drivers);
            let x =
                if term.change { (value - term.source.read(before, drivers)) * per_minute } else { value };
            let y = term.curve.at(x);
            sum + term.times.map_or(y, |times| y * times.read(now, drivers))
        })
    }

    /// Its value a tick of `dt` minutes later.
    pub fn next(&self, value: f64, input: f64, dt: f64) -> f64 {
        self.clamped(match self.response {
            Response::Immediate => input,
            Response::Lag(share) => value + (input - value) * share,
            Response::Store(kept) => (value + input * dt) * kept,
        })
    }

    /// A value held to its bounds.
    pub fn clamped(&self, value: f64) -> f64 {
        // Adding zero turns -0 into 0. Which of the two a maximum picks differs between processors.
        smaller(larger(value, self.bounds.0), self.bounds.1) + 0.0
    }

    /// A value as games and plots are given it. Only here is an angle wrapped, so that it never jumps between ticks.
    #[inline]
    pub fn reported(&self, value: f64) -> f64 {
        if !self.wraps {
            return value;
        }
        let turn = self.max - self.min;
        let turns = (value - self.min) / turn;
        self.min + (turns - turns.floor()) * turn
    }

    /// The change from one reported value to another. An angle goes the short way round.
    pub fn change(&self, from: f64, to: f64) -> f64 {
        let turn = self.max - self.min;
        let whole_turns = if self.wraps { ((to - from) / turn + 0.5).floor() } else { 0.0 };
        to - from - whole_turns * turn
    }

    /// The reported value some share of the way through that change.
    pub fn mixed(&self, from: f64, to: f64, share: f64) -> f64 {
        self.reported(from + self.change(from, to) * share)
    }
}
