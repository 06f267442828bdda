//! How a clock takes a state that it didn't reach by itself: from a saved game, a host, or another tuning.

use super::Clock;
use crate::plan::{Cue, Plan};
use crate::timeline::cues::{look_up, minute_after};
use crate::timeline::history::History;
use crate::timeline::limits::SAVE_VERSION;
use crate::timeline::moment::Moment;
use crate::timeline::saved::{read_state, write_state};
use crate::timeline::{ClockError, Dropped, MAX_CUES_IN_ALL, SavedClock, Weather};

/// How far a JSON writer that rounds may have moved a save's `seconds`, or a cue, from the exact time in its state.
const ROUNDING_SECONDS: f64 = 0.001;
/// A host that is further ahead than this is not compared with, since that would take a walk through the time between.
const LONGEST_LEAD_SECONDS: f64 = 60.0;

impl Clock {
    /// The clock's state, to store or send with serde. Its size doesn't grow with the hours played.
    pub fn save(&self) -> SavedClock {
        SavedClock {
            version: SAVE_VERSION,
            seconds: self.now.seconds,
            world_seed: self.world_seed,
            place: self.place.clone(),
            cues: self.cues_from(self.now.seconds).to_vec(),
            state: write_state(&self.plan, &self.now),
        }
    }

    /// Goes on from a saved game, in its world and place and from its start, and with its cues in place of those given so far.
    ///
    /// Under the tuning that it was saved with, all that follows has the bits of a clock that never stopped. Under
    /// another it goes on as after a [retune](Self::retune).
    ///
    /// # Errors
    /// If the save is cut short, is from a newer release or has a number out of range. The clock then stays as it was.
    pub fn load(&mut self, saved: &SavedClock) -> Result<Weather, ClockError> {
        let mut loaded = self.restored(self.plan.clone(), saved)?;
        let is_on_time = saved.has_state() && (saved.seconds - loaded.seconds).abs() <= ROUNDING_SECONDS;
        if !is_on_time {
            loaded.jump_to(saved.seconds)?;
        }
        *self = loaded;
        Ok(self.weather())
    }

    /// Takes a host's state and keeps its own time, so that a cue which arrives late has the effect that it had there.
    ///
    /// If the host is ahead and has news, the weather is the host's, and waits for this clock's time to catch up.
    ///
    /// # Errors
    /// As for [`Self::load`].
    pub fn sync(&mut self, saved: &SavedClock) -> Result<Weather, ClockError> {
        let host = self.restored(self.plan.clone(), saved)?;
        if self.is_heading_for(&host) {
            self.dropped = host.dropped;
        } else {
            self.take_state(host, saved);
            self.has_synced = true;
        }
        Ok(self.weather())
    }

    /// What the last load, sync or retune went on without, for a game to log.
    pub fn dropped(&self) -> &[Dropped] {
        &self.dropped
    }

    pub(crate) fn replan(&mut self, plan: Plan) -> Result<Weather, ClockError> {
        let saved = self.save();
        self.take_state(self.restored(plan, &saved)?, &saved);
        Ok(self.weather())
    }

    /// Whether it will by itself reach the state of a host that is a little ahead. It is then best left alone, so that
    /// it misses no strike on the way.
    fn is_heading_for(&self, host: &Self) -> bool {
        let seconds = host.now.seconds;
        if seconds <= self.now.seconds || seconds > self.now.seconds + LONGEST_LEAD_SECONDS {
            return false;
        }
        let mut then = self.now.clone();
        then.move_to(&self.plan, seconds);
        (self.world_seed, self.plan.schedule.place()) == (host.world_seed, host.plan.schedule.place())
            && self.cues_from(seconds) == host.game_cues
            && write_state(&self.plan, &then) == write_state(&host.plan, &host.now)
    }

    /// Becomes a clock that was restored from a save, but for the time and any ease.
    fn take_state(&mut self, mut restored: Self, saved: &SavedClock) {
        restored.history = History::starting_at(&restored.now, saved.has_state());
        restored.move_to(self.seconds);
        restored.forget_frame();
        restored.ease = self.ease.take();
        *self = restored;
    }

    /// A clock that has told what this one has, and stands at a save's state. A save with none is played from time 0,
    /// in this clock's world and place.
    fn restored(&self, mut plan: Plan, saved: &SavedClock) -> Result<Self, ClockError> {
        saved.check()?;
        if saved.cues.len() > MAX_CUES_IN_ALL {
            return Err(ClockError::TooManyCues);
        }
        let world_seed = if saved.has_state() { saved.world_seed } else { self.world_seed };
        let place = if saved.has_state() { &saved.place } else { &self.place };
        let mut dropped = Vec::new();
        if !plan.move_to_place_called(place) {
            dropped.push(Dropped::Place(place.clone()));
        }

        let mut now = if saved.has_state() {
            read_state(&mut plan, world_seed, &saved.state, &mut dropped)?
        } else {
            Moment::first(&plan, world_seed)
        };
        let game_cues = replace_game_cues(&mut plan, &saved.cues, now.seconds, &mut dropped)?;
        now.find_cues(&plan);
        let clock = Self::standing_at(now, plan, world_seed, place.clone());
        let (game_levels, states_told) = (self.game_levels.clone(), self.states_told.clone());
        let Self { told, has_synced, .. } = *self;
        Ok(Self { game_cues, game_levels, dropped, told, states_told, has_synced, ..clock })
    }
}

/// Puts a save's cues into a plan, and gives those that it could take, in order. None may be before a time.
fn replace_game_cues(
    plan: &mut Plan,
    cues: &[Cue],
    seconds: f64,
    dropped: &mut Vec<Dropped>,
) -> Result<Vec<Cue>, ClockError> {
    plan.schedule.cues.retain(|cue| !cue.is_from_game);
    let mut taken = Vec::new();
    for cue in cues {
        let Some(mut row) = look_up(plan, cue)? else {
            dropped.push(Dropped::Cue(cue.clone()));
            continue;
        };
        if row.seconds() < seconds - ROUNDING_SECONDS {
            return Err(ClockError::SaveIsDamaged { field: "cue" });
        } else if row.seconds() < seconds {
            row.minute = minute_after(seconds);
        }
        plan.schedule.add_cue(row);
        taken.push(Cue { minute: row.minute, ..cue.clone() });
    }
    taken.sort_by(|one, other| one.minute.total_cmp(&other.minute));
    Ok(taken)
}
