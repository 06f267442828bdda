//! The weather clock that a game runs: here how it moves and is read, beside it how it is directed, driven, named and saved.

mod directing;
mod drivers;
mod saving;
mod states;

use super::cues::check_blend;
use super::events::Told;
use super::forecast::storms_from;
use super::history::History;
use super::moment::Moment;
use super::outlook::Outlook;
use super::playhead::Playhead;
use super::state_events::ToldStates;
use super::time::check_seconds;
use super::{ClockError, Dropped, Forecast, MAX_SECONDS, StormEvent, Strike, TimeError, Weather};
use crate::param::Key;
use crate::plan::{Cue, Plan};

/// A time that is up to this much earlier than the clock's is a network's correction, and not a wish to go back.
const STEP_BACK_SECONDS: f64 = 2.0;

/// Plays a tuning's weather. Make one with [`Tuning::clock`](crate::Tuning::clock).
///
/// The weather never depends on the frames that led to it. Moving and reading a clock never allocates.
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
/// let mut loaded = tuning.clock(0);
/// assert_eq!(loaded.load(&clock.save())?, clock.weather());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Clock {
    /// Its cues are the tuning's and the game's together.
    plan: Plan,
    /// The game's, in order: those to come, and the latest of those that are past.
    game_cues: Vec<Cue>,
    /// The levels that the game has set, by key, so that they outlast a tuning that lacks the driver.
    game_levels: Vec<(Key, f64)>,
    world_seed: u32,
    /// The key of the place, even if the plan no longer has it.
    place: String,
    /// The game's time. It is that of `now`, unless the weather is waiting for it to catch up.
    seconds: f64,
    now: Moment,
    outlook: Outlook,
    history: Box<History>,
    frame: Frame,
    told: Told,
    states_told: ToldStates,
    /// Whether what was told may be untrue of `now`.
    may_owe_events: bool,
    /// Whether a sync has come since the last advance. A stage that a host brings is news, and one jumped to is not.
    has_synced: bool,
    ease: Option<Box<Ease>>,
    dropped: Vec<Dropped>,
}

/// The last advance. Strikes, events and players go through it again when they ask, so that it needs no list however
/// long it was.
#[derive(Clone, Debug, Default)]
struct Frame {
    seconds_before: f64,
    /// The playhead at that time. None if the frame can have had no strike and no event.
    start: Option<Playhead>,
    told_before: Told,
    states_told_before: ToldStates,
    is_skip: bool,
}

/// The weather of another clock, which this one's is easing away from.
#[derive(Clone, Debug)]
struct Ease {
    from: Weather,
    start: f64,
    seconds: f64,
}

impl Clock {
    pub(crate) fn new(plan: Plan, world_seed: u32) -> Self {
        let place = plan.schedule.place().map(|place| plan.schedule.places[place].key.to_string());
        let now = Moment::first(&plan, world_seed);
        Self::standing_at(now, plan, world_seed, place.unwrap_or_default())
    }

    fn standing_at(now: Moment, plan: Plan, world_seed: u32, place: String) -> Self {
        let outlook = Outlook::of(&plan, &now.playhead.schedule);
        Self {
            plan,
            game_cues: Vec::new(),
            game_levels: Vec::new(),
            world_seed,
            place,
            seconds: now.seconds,
            outlook,
            history: History::starting_at(&now, false),
            frame: Frame { seconds_before: now.seconds, ..Frame::default() },
            now,
            told: Told::default(),
            states_told: ToldStates::default(),
            may_owe_events: true,
            has_synced: false,
            ease: None,
            dropped: Vec::new(),
        }
    }

    /// The time on the clock.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The seed of the world that it plays. A load or a sync brings the save's.
    pub fn world_seed(&self) -> u32 {
        self.world_seed
    }

    /// Likewise the key of its place, which is empty for none.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// Moves to a time, in seconds since the world began, and returns the weather there.
    ///
    /// For a time that is up to 2 seconds earlier it holds still. One before that is reached as by [`Self::jump_to`].
    ///
    /// # Errors
    /// If the time is negative, past 100,000 hours or not a number. The clock then stays as it was.
    pub fn advance_to(&mut self, seconds: f64) -> Result<Weather, TimeError> {
        if check_seconds(seconds)? < self.seconds - STEP_BACK_SECONDS {
            self.jump(seconds, true);
        } else {
            self.live_until(seconds.max(self.seconds), false);
        }
        Ok(self.weather())
    }

    /// Lets some seconds go by unseen, as in sleep. It is an advance that a player [lives through](crate::Player::follow)
    /// like any other, but it has no strikes, and only the events that tell of the storm overhead at its end.
    ///
    /// # Errors
    /// If the seconds are negative or not a number, or lead past 100,000 hours. The clock then stays as it was.
    pub fn skip(&mut self, seconds: f64) -> Result<Weather, TimeError> {
        let until = check_seconds(self.seconds + check_seconds(seconds)?)?;
        self.live_until(until, true);
        Ok(self.weather())
    }

    fn live_until(&mut self, seconds: f64, is_skip: bool) {
        let before = self.now.seconds;
        self.frame.seconds_before = before;
        self.frame.is_skip = is_skip;
        // Most frames end here. A clock that waits, or is before its history, has the longer way to go.
        let is_in_step = self.history.start() <= before && before <= seconds;
        if is_in_step && !self.may_owe_events && !self.now.playhead.could_strike_by(&self.plan, seconds) {
            self.frame.start = None;
            self.seconds = seconds;
            return self.now.drift_to(&self.plan, seconds);
        }
        self.frame.start = Some(self.now.playhead.clone());
        self.frame.told_before = self.told;
        if !std::mem::take(&mut self.has_synced) {
            self.frame.told_before.catch_up_with_stage(&self.plan, &self.now.playhead);
        }
        if is_skip {
            self.rejoin_history(before, seconds);
        }
        self.move_to(seconds);
        if is_skip {
            self.frame.told_before.catch_up_with_stage(&self.plan, &self.now.playhead);
        }
        self.told = Told::of(&self.plan, &self.now.playhead);
        let on = self.now.playhead.states_at(&self.plan, self.now.seconds);
        self.frame.states_told_before =
            std::mem::replace(&mut self.states_told, ToldStates::of(&self.plan, on));
        self.may_owe_events = false;
        // Only now, so that the frame's strikes and events are those of one unbroken stretch.
        if !is_skip && self.rejoin_history(before, seconds) {
            self.move_to(seconds);
        }
    }

    /// Moves to a time with no strikes or events on the way, and leaves players as they were.
    ///
    /// It walks every storm in between. Going back more than ten minutes, it may walk every storm since time 0.
    ///
    /// # Errors
    /// As for [`Self::advance_to`].
    pub fn jump_to(&mut self, seconds: f64) -> Result<Weather, TimeError> {
        self.jump(check_seconds(seconds)?, false);
        Ok(self.weather())
    }

    fn jump(&mut self, seconds: f64, is_correction: bool) {
        if seconds < self.seconds {
            let moment = self.history.go_back(&self.plan, self.world_seed, seconds, is_correction);
            self.go_on_from(moment);
        }
        self.rejoin_history(self.now.seconds, seconds);
        self.move_to(seconds);
        self.ease = None;
        self.forget_frame();
    }

    /// Takes over from the clock of another place, as when the player walks from there to here.
    ///
    /// It jumps to the other's time, and eases every channel from the other's weather over the blend. Its next advance
    /// ends the storm and the states that the other had told of, and begins its own. It also takes the other's starting hour and
    /// season, and the levels that the game set there.
    ///
    /// ```
    /// let tuning = stormbook::Tuning::from_json(r#"{ "schedule": { "places": [{ "key": "hills", "luck": 1 }] } }"#)?;
    /// let mut plain = tuning.clock(1);
    /// let mut hills = tuning.clock_in("hills", 1)?;
    /// plain.hold("storm", 3.0, 0.0)?;
    /// let rain = plain.advance_to(60.0)?.rain;
    ///
    /// assert_eq!(hills.take_over(&plain, 5.0)?.rain, rain);
    /// assert_eq!(hills.advance_to(62.5)?.rain, rain / 2.0);
    /// assert_eq!(hills.events().next().map(|event| event.change), Some(stormbook::StormChange::Ended));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the blend is not from 0 to 86,400 seconds. The clock then stays as it was.
    pub fn take_over(&mut self, other: &Self, blend_seconds: f64) -> Result<Weather, ClockError> {
        check_blend(blend_seconds)?;
        self.restart(other.plan.schedule.start());
        self.game_levels.clone_from(&other.game_levels);
        let is_just_ahead = (other.seconds..=other.seconds + STEP_BACK_SECONDS).contains(&self.seconds);
        self.jump_to(if is_just_ahead { self.seconds } else { other.seconds })?;
        self.told = other.told;
        self.states_told.clone_from(&other.states_told);
        self.ease =
            Some(Box::new(Ease { from: other.weather(), start: self.seconds, seconds: blend_seconds }));
        Ok(self.weather())
    }

    fn move_to(&mut self, seconds: f64) {
        self.seconds = seconds;
        self.now.move_to(&self.plan, seconds.max(self.now.seconds));
        self.outlook.follow(&self.plan, &self.now.playhead.schedule);
        self.history.note(&self.now);
    }

    fn rejoin_history(&mut self, from: f64, to: f64) -> bool {
        let Some(base) = self.history.rejoin(&self.plan, from, to) else { return false };
        self.go_on_from(base);
        true
    }

    fn go_on_from(&mut self, moment: Moment) {
        self.now = moment;
        self.outlook = Outlook::default();
        self.may_owe_events = true;
    }

    fn forget_frame(&mut self) {
        self.frame = Frame { seconds_before: self.now.seconds, ..Frame::default() };
        self.may_owe_events = true;
    }

    /// The weather now.
    pub fn weather(&self) -> Weather {
        let mut weather = Weather::at(&self.plan, &self.now, &self.outlook);
        if !self.game_levels.is_empty() {
            weather.own = self.own_at_game_levels().unwrap_or(weather.own);
        }
        match self.ease.as_deref() {
            Some(Ease { from, start, seconds }) if self.seconds < start + seconds => {
                weather.mixed(&self.plan, from, 1.0 - (self.seconds - start) / seconds)
            }
            _ => weather,
        }
    }

    /// The strikes of the last advance, in order: after the time before it, up to and including the
    /// time now.
    pub fn strikes(&self) -> impl Iterator<Item = Strike> + '_ {
        let start = self.frame.start.as_ref().filter(|_| !self.frame.is_skip);
        start.into_iter().flat_map(move |start| {
            let mut playhead = start.clone();
            std::iter::from_fn(move || playhead.next_strike(&self.plan, self.now.seconds))
        })
    }

    /// Where storms began, changed stage and ended in the last advance, in order.
    ///
    /// An event comes with the first frame whose weather shows it. After a jump, a load, a sync or a retune, the next
    /// advance begins with the `Ended` and `Began` that make what was last told true again.
    pub fn events(&self) -> impl Iterator<Item = StormEvent> + '_ {
        self.stretch_to_tell_of()
            .into_iter()
            .flat_map(move |(start, span)| self.frame.told_before.events(&self.plan, start.clone(), span))
    }

    /// The seconds over which the last advance can have had events, and a playhead at the first of them.
    fn stretch_to_tell_of(&self) -> Option<(&Playhead, (f64, f64))> {
        let start = self.frame.start.as_ref()?;
        let (start, from) = if self.frame.is_skip {
            (&self.now.playhead, self.now.seconds)
        } else {
            (start, self.frame.seconds_before)
        };
        Some((start, (from, self.now.seconds)))
    }

    /// The storm overhead, if there is one, and then those that begin within some seconds from now.
    ///
    /// It walks each storm that it gives, so ask when something changes and not every frame.
    pub fn forecast(&self, horizon_seconds: f64) -> impl Iterator<Item = Forecast> + '_ {
        let until = (self.now.seconds + horizon_seconds.max(0.0)).min(MAX_SECONDS);
        storms_from(&self.plan, self.now.playhead.schedule.clone(), until)
    }

    /// The key of the season now, if the tuning has seasons.
    pub fn season(&self) -> Option<&str> {
        let schedule = &self.plan.schedule;
        schedule.season_at(self.now.seconds / 60.0).map(|season| &*schedule.seasons[season].key)
    }

    /// What it plays.
    #[doc(hidden)]
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The time that the weather has reached.
    pub(super) fn weather_seconds(&self) -> f64 {
        self.now.seconds
    }

    /// The time before the last advance, and a playhead there.
    pub(super) fn frame_start(&self) -> (f64, &Playhead) {
        (self.frame.seconds_before, self.frame.start.as_ref().unwrap_or(&self.now.playhead))
    }
}
