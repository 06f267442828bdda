//! The weather clock that a game runs.

use super::playhead::{Playhead, Tick};
use super::tails::Tails;
use super::time::check_seconds;
use super::{Settings, Strike, TimeError, World};
use crate::storm::{Channels, Model, Player, Stage, Stages};

/// The weather at one instant.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Weather {
    /// The stage of the storm overhead, or `None` in a calm.
    pub stage: Option<Stage>,
    /// The seed of the storm overhead or, in a calm, of the one to come.
    pub storm_seed: u32,
    /// Seconds since that storm began. In a calm it is negative, and counts down to the storm.
    pub storm_seconds: f64,
    /// The storm's strength, from which all else follows.
    pub intensity: f64,
    /// The sky's darkness, from 0 to 1.
    pub sky: f64,
    /// Cloud cover, from 0 to 1.
    pub cumulus: f64,
    /// Rain, from 0 to 5 by default.
    pub rain: f64,
    /// Strikes a minute. [`Clock::strikes`] gives the strikes themselves.
    pub lightning: f64,
    /// Wind, from 0 to about 1.
    pub wind: f64,
    /// Fog, from 0 to about 1.
    pub fog: f64,
    /// The sea's rise from this storm and all before it, in metres.
    pub surge: f64,
    /// The tide, in metres above the sea's mean level.
    pub tide: f64,
    /// Tide plus surge, in metres.
    pub sea_level: f64,
    /// The rip current, in metres a second.
    pub rip_current: f64,
    /// Whether the comfort of a player outside is heading for zero.
    pub must_shelter: bool,
}

impl Weather {
    /// The keys of [`Self::levels`].
    #[doc(hidden)]
    pub const LEVELS: [&str; 11] = [
        "intensity",
        "sky",
        "cumulus",
        "rain",
        "lightning",
        "wind",
        "fog",
        "surge",
        "tide",
        "seaLevel",
        "ripCurrent",
    ];

    /// The eight channels in their usual order, then the sea.
    #[doc(hidden)]
    pub fn levels(&self) -> [f64; 11] {
        let Self { intensity, sky, cumulus, rain, lightning, wind, fog, surge, .. } = *self;
        [
            intensity,
            sky,
            cumulus,
            rain,
            lightning,
            wind,
            fog,
            surge,
            self.tide,
            self.sea_level,
            self.rip_current,
        ]
    }
}

/// Plays a tuning's weather. Make one with [`Tuning::clock`](crate::Tuning::clock).
///
/// The weather depends on the time alone, never on the frames that led there, so a saved game stores
/// one number. Once made, a clock never allocates.
///
/// ```
/// let tuning = stormbook::Tuning::default();
/// let mut clock = tuning.clock(tuning.world_seed());
/// let mut strikes = 0;
/// for frame in 1..=4 * 3600 * 30 {
///     let weather = clock.advance_to(f64::from(frame) / 30.0)?;
///     assert_eq!(weather.sea_level, weather.tide + weather.surge);
///     strikes += clock.strikes().count();
/// }
/// assert_eq!(strikes, 168);
///
/// let mut loaded = tuning.clock(tuning.world_seed());
/// assert_eq!(loaded.jump_to(clock.seconds())?, clock.weather());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Clock {
    sections: Sections,
    world_seed: u32,
    seconds: f64,
    playhead: Playhead,
    /// Where the last advance began. Strikes are drawn again from here when they are asked for, so
    /// that they need no list however long the frame was.
    frame_start: Playhead,
    tails: Tails,
}

/// The clock's own copy of what it needs from the tuning.
#[derive(Clone, Debug)]
struct Sections {
    stages: Stages,
    channels: Channels,
    player: Player,
    settings: Settings,
}

impl Sections {
    fn world(&self) -> World<'_> {
        let Self { stages, channels, player, settings } = self;
        World::new(Model { stages, channels, player }, settings)
    }
}

impl Clock {
    pub(crate) fn new(world: &World<'_>, world_seed: u32) -> Self {
        let Model { stages, channels, player } = world.model;
        let sections = Sections {
            stages: stages.clone(),
            channels: channels.clone(),
            player: player.clone(),
            settings: world.settings.clone(),
        };
        let playhead = Playhead::new(world, world_seed);
        Self {
            sections,
            world_seed,
            seconds: 0.0,
            frame_start: playhead.clone(),
            playhead,
            tails: Tails::new(),
        }
    }

    /// The time on the clock, which is all that a saved game needs.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// Moves to a time, in seconds since the world began, and returns the weather there.
    ///
    /// An earlier time is reached as by [`Self::jump_to`].
    ///
    /// # Errors
    /// If the time is negative, past 100,000 hours or not a number. The clock then stays as it was.
    pub fn advance_to(&mut self, seconds: f64) -> Result<Weather, TimeError> {
        if check_seconds(seconds)? < self.seconds {
            return self.jump_to(seconds);
        }
        self.frame_start = self.playhead.clone();
        self.move_to(seconds);
        Ok(self.weather())
    }

    /// Moves to a time with no strikes on the way, as when a game is loaded.
    ///
    /// It walks every storm in between, and every storm since time 0 if it goes back.
    ///
    /// # Errors
    /// As for [`Self::advance_to`].
    pub fn jump_to(&mut self, seconds: f64) -> Result<Weather, TimeError> {
        if check_seconds(seconds)? < self.seconds {
            self.playhead = Playhead::new(&self.sections.world(), self.world_seed);
            self.tails = Tails::new();
        }
        self.move_to(seconds);
        self.frame_start = self.playhead.clone();
        Ok(self.weather())
    }

    fn move_to(&mut self, seconds: f64) {
        let world = self.sections.world();
        self.playhead.skip_to(&world, seconds, |tail| self.tails.add(&world, tail));
        self.seconds = seconds;
    }

    /// The strikes of the last advance, in order: after the time before it, up to and including the
    /// time now.
    pub fn strikes(&self) -> impl Iterator<Item = Strike> + '_ {
        let (world, mut playhead) = (self.sections.world(), self.frame_start.clone());
        std::iter::from_fn(move || playhead.next_strike(&world, self.seconds))
    }

    /// The weather now.
    pub fn weather(&self) -> Weather {
        let (world, playhead) = (self.sections.world(), &self.playhead);
        let storm_seconds = self.seconds - playhead.start();
        let blend = |value: fn(&Tick) -> f64| playhead.blend(&world, storm_seconds, value);
        let (rain, wind) = (blend(|tick| tick.effects.rain), blend(|tick| tick.effects.wind));
        let surge = blend(|tick| tick.effects.surge) + self.tails.at(&world, self.seconds);
        let tide = world.settings.tide(self.seconds);
        Weather {
            stage: (!playhead.is_calm()).then(|| playhead.walk.stage()),
            storm_seed: playhead.seed,
            storm_seconds,
            intensity: blend(|tick| tick.intensity),
            sky: blend(|tick| tick.sky),
            cumulus: blend(|tick| tick.effects.cumulus),
            rain,
            lightning: blend(|tick| tick.effects.lightning),
            wind,
            fog: blend(|tick| tick.effects.fog),
            surge,
            tide,
            sea_level: tide + surge,
            rip_current: world.settings.rip_current(surge),
            must_shelter: world.strain(rain, wind) >= 1.0,
        }
    }
}
