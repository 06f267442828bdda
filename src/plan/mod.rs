//! The weather's parameters, and the [`Plan`] that they compile to.
//!
//! The scalar model, the population kernel and the clock all run a plan.

mod channel;
mod channels;
mod compile;
mod context;
mod cue;
mod day;
mod day_rows;
mod deref;
mod drift;
mod gains;
mod gauges;
mod kind;
mod look;
mod own;
mod own_names;
mod parts;
mod rescale;
mod roster;
mod rows;
mod schedule;
mod schedule_rows;
mod stage;
mod state;
mod timeline;

use std::ops::Deref;

pub use channel::{Channel, Levels, MAX_OWN_CHANNELS, Switchable, slot};
pub use channels::{Channels, Player};
pub use compile::Sections;
pub use context::TickContext;
pub use cue::{Cue, CueAction};
pub use day::{Driver, FairTerm, FairWeather, LEVEL, Level, MAX_DRIVERS};
pub use day_rows::{Backdrop, DayRows, DriverLevels, DriverRow, DriverValues, FairRow, FairTermRow, driver};
pub use drift::Drift;
pub use gains::{Gains, Scale};
pub use gauges::{Appearance, Gauges};
pub use kind::{
    BIAS, Death, Gain, Kind, KindStage, MAX_KINDS, MAX_STAGES, MAX_TICKS, Odds, SPREAD, StormSettings, TICKS,
};
pub use look::Look;
pub use own::{MAX_TERMS, Mode, OwnChannel, Term};
pub use own_names::OwnNames;
pub use parts::{GamePart, Has, Parts};
pub use rescale::{for_another_tick, strengthened, stretched};
pub use roster::Roster;
pub use rows::{KindRow, OwnRow, Rates, Response, Source, StageRow, TermRow};
pub use schedule::{
    FileAction, FileCue, MAX_FILE_CUES, MAX_LEAD_MINUTES, MAX_MINUTES, MAX_PLACES, MAX_SEASONS, Place,
    ScheduleSettings, Season,
};
pub use schedule_rows::{CueRow, Leaning, Order, PlaceRow, ScheduleRows, SeasonRow, Start};
pub use stage::Stage;
pub use state::{MAX_STATES, State, StateCondition, StateRow};
pub use timeline::TimelineSettings;

use crate::curve::larger;
use crate::param::Key;

/// All that decides a tuning's weather, ready to run. Make one with `Tuning::plan`.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The length of a tick.
    pub tick_seconds: f64,
    /// The length of a tick in minutes, which the formulas call `dt`.
    pub tick_minutes: f64,
    /// The ticks in a minute.
    pub ticks_per_minute: f64,
    /// The curves and gains of the seven.
    pub channels: Channels,
    /// The player outside.
    pub player: Player,
    /// Whether the game has a sea and a player.
    pub parts: Parts,
    /// The rates of the seven and of the player, for one tick.
    pub rates: Rates,
    /// Drivers and fair weather.
    pub day: DayRows,
    /// The own channels, in the order in which they are worked out.
    pub own: Vec<OwnRow>,
    /// The states, the first of which that is on names the weather.
    pub states: Vec<StateRow>,
    /// The names of the own channels and the states.
    pub roster: Roster,
    /// Intensity and the seven with no storm, before any fair weather.
    pub still_air: [f64; slot::OWN],
    /// Every channel on tick 0 of a storm alone, of the kind on show.
    pub calm: Levels,
    /// The calms and the sea.
    pub timeline: TimelineSettings,
    /// Seasons, places and cues.
    pub schedule: ScheduleRows,
    /// The backdrop of every tick of play, unless the day [moves](DayRows::moves).
    steady: Backdrop,
    kinds: Vec<KindRow>,
    shown: usize,
    off: Vec<Switchable>,
}

/// One kind of a plan: all that decides a storm, but for its seed.
#[derive(Clone, Copy, Debug)]
pub struct KindPlan<'a> {
    /// What all kinds share.
    pub plan: &'a Plan,
    /// Its place among them.
    pub index: usize,
    row: &'a KindRow,
}

impl Deref for KindPlan<'_> {
    type Target = KindRow;

    fn deref(&self) -> &KindRow {
        self.row
    }
}

impl KindPlan<'_> {
    /// Its name, if its plan has other kinds that its figures could be taken for.
    pub fn name_among_several(self) -> Option<String> {
        (self.plan.kinds.len() > 1).then(|| self.label.clone())
    }
}

impl Plan {
    /// Every kind, of which there is at least one.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = KindPlan<'_>> + Clone {
        (0..self.kinds.len()).map(|index| self.kind_at(index))
    }

    /// The kind at a place in the list.
    pub fn kind_at(&self, index: usize) -> KindPlan<'_> {
        KindPlan { plan: self, index, row: &self.kinds[index] }
    }

    /// The kind of a key.
    pub fn kind(&self, key: &str) -> Option<KindPlan<'_>> {
        self.kinds().find(|kind| kind.key.is(key))
    }

    /// The kind on show.
    pub fn shown(&self) -> KindPlan<'_> {
        self.kind_at(self.shown)
    }

    /// The kind of a key or, without one, that on show. A comparison needs [`Self::kind`], which has no stand-in.
    pub fn kind_or_shown(&self, key: &str) -> KindPlan<'_> {
        self.kind(key).unwrap_or_else(|| self.shown())
    }

    /// Each kind's weight in a season and a place, before the hour and the storms so far have their say.
    pub fn weights(&self, season: Option<usize>, place: Option<usize>) -> impl Iterator<Item = f64> + Clone {
        let season = self.schedule.season_leaning(season);
        let place = self.schedule.place_leaning(place);
        self.kinds().map(|kind| kind.weight * season.factors[kind.index] * place.factors[kind.index])
    }

    /// Whether chance could ever bring a storm to the place that is played.
    pub fn has_storms_by_chance(&self) -> bool {
        let seasons = &self.schedule.seasons;
        let has_weight = |season| self.weights(season, self.schedule.place).any(|weight| weight > 0.0);
        if seasons.is_empty() { has_weight(None) } else { (0..seasons.len()).map(Some).any(has_weight) }
    }

    /// This weather without what happens only once: cues, the opening calm or lead, and each kind's earliest minute.
    pub fn in_the_long_run(&self) -> Self {
        let mut plan = self.clone();
        plan.schedule.cues.clear();
        plan.schedule.parameters.opening_calm_minutes = 0.0;
        plan.schedule.parameters.lead_minutes = 0.0;
        plan.kinds.iter_mut().for_each(|kind| kind.parameters.earliest_minutes = 0.0);
        plan
    }

    /// The minute of a tick, given that from which it is counted.
    #[inline]
    pub fn minute_of_tick(&self, origin_minute: f64, tick: u32) -> f64 {
        origin_minute + f64::from(tick) * self.tick_minutes
    }

    /// Whether a channel has been switched off.
    pub fn is_off(&self, channel: Channel) -> bool {
        self.off.iter().any(|off| off.channel() == channel)
    }

    /// The channel of a key, built in or own.
    pub fn channel(&self, key: &str) -> Option<Channel> {
        let own = || self.roster.keys().find(|own| own.is(key)).map(Channel::Own);
        Channel::built_in(key).or_else(own)
    }

    /// The row of an own channel, if the plan has that channel.
    pub fn own_row(&self, key: Key) -> Option<&OwnRow> {
        self.own.iter().find(|row| row.key == key)
    }

    /// A channel's value in a calm, or 0 if it has no slot here.
    pub fn calm_value(&self, channel: Channel) -> f64 {
        channel.slot(&self.roster).map_or(0.0, |slot| self.calm[slot])
    }

    /// The channels that have a plot: intensity, those of the seven that are on, and the own ones.
    pub fn plotted_channels(&self) -> Vec<Channel> {
        Channel::WEATHER
            .into_iter()
            .filter(|&channel| !self.is_off(channel))
            .chain(self.roster.channels())
            .collect()
    }

    /// The channels of a player outside, if the game has one.
    pub fn player_channels(&self) -> impl Iterator<Item = Channel> {
        Channel::PLAYER.into_iter().filter(|&channel| self.shows(channel))
    }

    /// Roughly what a tick costs, where one without own channels costs 1.
    pub fn tick_cost(&self) -> f64 {
        const POINTS_THAT_DOUBLE_IT: f64 = 30.0;
        let points: usize =
            self.own.iter().flat_map(|row| &row.terms).map(|term| term.curve.points().len()).sum();
        1.0 + points as f64 / POINTS_THAT_DOUBLE_IT
    }

    /// The same for a tick of play, which may have to work out its drivers, its fair weather and its calm row.
    pub fn play_tick_cost(&self) -> f64 {
        const COST_OF_A_ROW: f64 = 0.25;
        let of_states = COST_OF_A_ROW * self.states.len() as f64;
        if !self.day.moves {
            return self.tick_cost() + of_states;
        }
        let fair_terms: usize = self.day.fair.iter().map(|row| row.terms.len()).sum();
        let calm_rows = f64::from(self.kinds.iter().any(|kind| kind.gains_here.scales_own));
        let of_the_day = COST_OF_A_ROW * (self.day.keys().count() + fair_terms) as f64;
        (1.0 + calm_rows) * self.tick_cost() + of_the_day + of_states
    }

    /// How hard some weather presses on a player outside.
    pub fn exposure(&self, levels: &Levels) -> f64 {
        let harmful = self.own.iter().filter(|row| row.exposure != 0.0);
        let sum = harmful.fold(levels[slot::RAIN] + levels[slot::WIND], |sum, row| {
            sum + row.exposure * levels[row.slot()]
        });
        if self.own.is_empty() { sum } else { larger(sum, 0.0) }
    }

    /// The level at which a player's comfort settles under an exposure. At 0 or less, the player must shelter.
    pub fn comfort_level(&self, exposure: f64) -> f64 {
        100.0 - self.player.comfort_loss * exposure
    }
}
