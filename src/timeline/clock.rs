//! The weather clock that a game runs.

use super::playhead::Playhead;
use super::tails::Tails;
use super::time::check_seconds;
use super::{Settings, Strike, TimeError, Weather, World};
use crate::storm::{Channels, Model, Player, Stages};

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
        let world = self.sections.world();
        Weather::at(&world, &self.playhead, self.seconds, self.tails.at(&world, self.seconds))
    }
}
