//! The weather clock that a game runs.

use super::cues::check_cue;
use super::forecast::storms_from;
use super::playhead::Playhead;
use super::tails::Tails;
use super::time::check_seconds;
use super::{
    ClockError, Forecast, MAX_CUES, MAX_SECONDS, SavedClock, StormEvent, Strike, TimeError, Weather,
};
use crate::plan::{Cue, CueRow, Plan};

/// Plays a tuning's weather. Make one with [`Tuning::clock`](crate::Tuning::clock).
///
/// The weather depends on the time and the [cues](Self::cue) alone, never on the frames that led there, so
/// those are all that a [saved game](Self::save) stores. Moving and reading a clock never allocates.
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
    /// Its cues are the tuning's and the game's together.
    plan: Plan,
    tuning_cues: Vec<CueRow>,
    game_cues: Vec<Cue>,
    world_seed: u32,
    seconds: f64,
    /// The time before the last advance.
    seconds_before: f64,
    playhead: Playhead,
    /// Where the last advance began. Strikes and events are played again from here when they are asked for, so
    /// that they need no list however long the frame was. None if there can have been none.
    frame_start: Option<Playhead>,
    tails: Tails,
    /// The sum of the tails now.
    surge_left: f64,
}

impl Clock {
    pub(crate) fn new(plan: Plan, world_seed: u32) -> Self {
        Self {
            playhead: Playhead::new(&plan, world_seed),
            tuning_cues: plan.schedule.cues.clone(),
            game_cues: Vec::new(),
            plan,
            world_seed,
            seconds: 0.0,
            seconds_before: 0.0,
            frame_start: None,
            tails: Tails::new(),
            surge_left: 0.0,
        }
    }

    /// The time on the clock, which is all that a saved game needs if the game gives no cues.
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
        if self.playhead.could_strike_by(&self.plan, seconds) {
            self.frame_start = Some(self.playhead.clone());
        } else {
            self.frame_start = None;
        }
        self.seconds_before = self.seconds;
        self.move_to(seconds);
        Ok(self.weather())
    }

    /// Moves to a time with no strikes or events on the way, as when a game is loaded.
    ///
    /// It walks every storm in between, and every storm since time 0 if it goes back.
    ///
    /// # Errors
    /// As for [`Self::advance_to`].
    pub fn jump_to(&mut self, seconds: f64) -> Result<Weather, TimeError> {
        if check_seconds(seconds)? < self.seconds {
            self.rewind();
        }
        self.move_to(seconds);
        (self.seconds_before, self.frame_start) = (seconds, None);
        Ok(self.weather())
    }

    fn rewind(&mut self) {
        self.playhead = Playhead::new(&self.plan, self.world_seed);
        self.tails = Tails::new();
    }

    fn move_to(&mut self, seconds: f64) {
        self.playhead.skip_to(&self.plan, seconds, |tail| self.tails.add(&self.plan, tail));
        self.surge_left = self.tails.follow_to(&self.plan, seconds);
        self.seconds = seconds;
    }

    /// The strikes of the last advance, in order: after the time before it, up to and including the
    /// time now.
    pub fn strikes(&self) -> impl Iterator<Item = Strike> + '_ {
        let mut playhead = self.frame_start.clone();
        std::iter::from_fn(move || playhead.as_mut()?.next_strike(&self.plan, self.seconds))
    }

    /// Where storms began, changed stage and ended in the last advance, in order.
    ///
    /// An event comes with the first frame whose weather shows it. So its time may be that before the advance,
    /// and is earlier than the time now.
    pub fn events(&self) -> impl Iterator<Item = StormEvent> + '_ {
        let mut playhead = self.frame_start.clone();
        std::iter::from_fn(move || StormEvent::next(&self.plan, playhead.as_mut()?, self.seconds))
    }

    /// The storm overhead, if there is one, and then those that begin within some seconds from now.
    ///
    /// It walks each storm that it gives, so ask when something changes and not every frame.
    pub fn forecast(&self, horizon_seconds: f64) -> impl Iterator<Item = Forecast> + '_ {
        let overhead = self.playhead.storm().map(|(kind, walk)| (self.plan.kind_at(kind), walk.clone()));
        let until = (self.seconds + horizon_seconds.max(0.0)).min(MAX_SECONDS);
        storms_from(&self.plan, self.playhead.schedule.clone(), overhead, until)
    }

    /// The key of the season now, if the tuning has seasons.
    pub fn season(&self) -> Option<&str> {
        let schedule = &self.plan.schedule;
        schedule.season_at(self.seconds / 60.0).map(|season| &*schedule.seasons[season].key)
    }

    /// The minute for a cue that is to take effect at once. It is a microsecond from now.
    pub fn now_minute(&self) -> f64 {
        (self.seconds + 1e-6) / 60.0
    }

    /// Directs the weather, just as if the cue had been in the tuning. The clock keeps it even if it goes back.
    ///
    /// ```
    /// use stormbook::{Cue, StormChange, Tuning};
    ///
    /// let mut clock = Tuning::default().clock(1);
    /// clock.advance_to(600.0)?;
    /// clock.cue(&Cue::start(clock.now_minute(), "storm", 18974))?;
    /// assert_eq!(clock.advance_to(601.0)?.storm_seed, 18974);
    /// assert!(clock.events().any(|event| event.change == StormChange::Began));
    ///
    /// let mut loaded = Tuning::default().clock(1);
    /// assert_eq!(loaded.load(&clock.save())?, clock.weather());
    /// # Ok::<(), stormbook::ClockError>(())
    /// ```
    ///
    /// # Errors
    /// If the cue isn't later than the clock's time, has an unknown kind or a number out of range, or would be the
    /// clock's 4,097th. The clock then stays as it was.
    pub fn cue(&mut self, cue: &Cue) -> Result<(), ClockError> {
        let row = check_cue(&self.plan, cue)?;
        if cue.minute * 60.0 <= self.seconds {
            return Err(ClockError::CueInThePast { minute: cue.minute, now: self.seconds / 60.0 });
        }
        if self.plan.schedule.cues.len() == MAX_CUES {
            return Err(ClockError::TooManyCues);
        }
        self.add_cue(cue, row);
        Ok(())
    }

    /// A cue that is later than the clock goes in after all that the playhead has taken, and so leaves it valid.
    fn add_cue(&mut self, cue: &Cue, row: CueRow) {
        self.plan.schedule.add_cue(row);
        let index = self.game_cues.partition_point(|other| other.minute <= cue.minute);
        self.game_cues.insert(index, cue.clone());
    }

    /// The time and the game's cues, to store with serde.
    pub fn save(&self) -> SavedClock {
        SavedClock { seconds: self.seconds, cues: self.game_cues.clone() }
    }

    /// Takes a saved game's cues in place of those given so far, and jumps to its time.
    ///
    /// # Errors
    /// If its time or one of its cues would be refused for any reason but being past, as when the tuning no longer
    /// has a cue's kind. The clock then stays as it was.
    pub fn load(&mut self, saved: &SavedClock) -> Result<Weather, ClockError> {
        check_seconds(saved.seconds)?;
        if self.tuning_cues.len() + saved.cues.len() > MAX_CUES {
            return Err(ClockError::TooManyCues);
        }
        let rows = saved.cues.iter().map(|cue| check_cue(&self.plan, cue)).collect::<Result<Vec<_>, _>>()?;
        self.plan.schedule.cues.clone_from(&self.tuning_cues);
        self.game_cues.clear();
        for (cue, row) in saved.cues.iter().zip(rows) {
            self.add_cue(cue, row);
        }
        self.rewind();
        Ok(self.jump_to(saved.seconds)?)
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The time before the last advance, and a playhead there.
    pub(super) fn frame_start(&self) -> (f64, Playhead) {
        (self.seconds_before, self.frame_start.as_ref().unwrap_or(&self.playhead).clone())
    }

    /// The weather now.
    pub fn weather(&self) -> Weather {
        Weather::at(&self.plan, &self.playhead, self.seconds, self.surge_left)
    }
}
