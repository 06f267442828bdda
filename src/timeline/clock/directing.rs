//! How a game directs a clock: cues, holds and releases.

use super::Clock;
use crate::plan::{Cue, CueRow};
use crate::timeline::cues::{check_cue, minute_after};
use crate::timeline::history::History;
use crate::timeline::moment::Moment;
use crate::timeline::outlook::Outlook;
use crate::timeline::{ClockError, MAX_CUES, MAX_CUES_IN_ALL};

impl Clock {
    /// The minute for a cue that is to take effect at once. It is a microsecond from now.
    pub fn now_minute(&self) -> f64 {
        minute_after(self.now.seconds)
    }

    /// Directs the weather. A start or a calm does just what it would in the tuning.
    ///
    /// ```
    /// use stormbook::{Cue, StormChange, Tuning};
    ///
    /// let mut clock = Tuning::default().clock(1);
    /// clock.advance_to(600.0)?;
    /// clock.cue(&Cue::start(clock.now_minute(), "storm", 18974))?;
    /// assert_eq!(clock.advance_to(601.0)?.storm_seed, 18974);
    /// assert!(clock.events().any(|event| event.change == StormChange::Began));
    /// # Ok::<(), stormbook::ClockError>(())
    /// ```
    ///
    /// # Errors
    /// If the cue isn't later than the clock's time, has an unknown kind or a number out of range, or if 4,096 cues
    /// are still to come. For a cue that is due within a second, that limit is 16,384. The clock then stays as it was.
    pub fn cue(&mut self, cue: &Cue) -> Result<(), ClockError> {
        let row = check_cue(&self.plan, cue)?;
        if row.seconds() <= self.now.seconds {
            return Err(ClockError::CueInThePast { minute: cue.minute, now: self.now.seconds / 60.0 });
        }
        let most = if row.seconds() <= self.now.seconds + 1.0 { MAX_CUES_IN_ALL } else { MAX_CUES };
        if self.cues_from(self.now.seconds).len() >= most {
            return Err(ClockError::TooManyCues);
        }
        if row.seconds() < self.history.start() {
            // The clock has gone back, and this cue leads away from the state that it would have taken up again.
            self.history = History::starting_at(&Moment::first(&self.plan, self.world_seed), false);
        }
        self.forget_old_cues();
        self.add_cue(cue, row);
        if self.now.playhead.storm().is_some() || row.minute <= self.outlook.next_storm().minute {
            self.outlook = Outlook::of(&self.plan, &self.now.playhead.schedule);
        }
        Ok(())
    }

    /// Takes the weather from where it is to a kind at an intensity within the blend, and keeps it there until a
    /// [release](Self::release) or another hold. It returns the cue that does so, for a game to send.
    ///
    /// The held storm is alive: its intensity strays by under a tenth, so it gusts, strikes and builds up snow. At
    /// intensity 0 it holds a calm, and the kind may be empty. A start that falls during a hold waits for the release.
    ///
    /// ```
    /// let mut clock = stormbook::Tuning::default().clock(1);
    /// clock.hold("storm", 3.0, 5.0)?;
    /// assert!((2.7..=3.3).contains(&clock.advance_to(5.0)?.intensity));
    /// assert!((2.7..=3.3).contains(&clock.advance_to(9000.0)?.intensity));
    /// clock.release(20.0)?;
    /// assert_eq!(clock.advance_to(9020.0)?.kind(), None);
    /// # Ok::<(), stormbook::ClockError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::cue`]. The intensity must be from 0 to 1,000, and the blend from 0 to 86,400 seconds.
    pub fn hold(&mut self, kind: &str, intensity: f64, blend_seconds: f64) -> Result<Cue, ClockError> {
        let cue = Cue::hold(self.now_minute(), kind, intensity, blend_seconds);
        self.cue(&cue).map(|()| cue)
    }

    /// Ends a hold or a cued calm. The weather clears within the blend, and chance resumes with a fresh calm. With
    /// nothing to end, it leaves the weather alone. It returns its cue, for a game to send.
    ///
    /// # Errors
    /// As for [`Self::hold`].
    pub fn release(&mut self, blend_seconds: f64) -> Result<Cue, ClockError> {
        let cue = Cue::release(self.now_minute(), blend_seconds);
        self.cue(&cue).map(|()| cue)
    }

    /// The game's cues that are still to come at a time.
    pub(super) fn cues_from(&self, seconds: f64) -> &[Cue] {
        &self.game_cues[cues_before(&self.game_cues, seconds)..]
    }

    /// A cue that is later than the clock goes in after all that the playhead has taken, and so leaves it valid.
    fn add_cue(&mut self, cue: &Cue, row: CueRow) {
        self.plan.schedule.add_cue(row);
        let index = self.game_cues.partition_point(|other| other.minute <= cue.minute);
        self.game_cues.insert(index, cue.clone());
    }

    fn forget_old_cues(&mut self) {
        let cues = &self.game_cues;
        let since = |seconds| cues_before(cues, self.now.seconds).saturating_sub(cues_before(cues, seconds));
        if !self.history.make_room(&self.now, since) {
            return;
        }
        let start = self.history.start();
        self.game_cues.drain(..cues_before(&self.game_cues, start));
        self.plan.schedule.cues.retain(|cue| !cue.is_from_game || cue.seconds() >= start);
        self.now.find_cues(&self.plan);
        if let Some(playhead) = &mut self.frame.start {
            playhead.schedule.find_cues(&self.plan, self.frame.seconds_before);
        }
        self.outlook = Outlook::of(&self.plan, &self.now.playhead.schedule);
    }
}

/// How many of some cues in order fall before a time.
fn cues_before(cues: &[Cue], seconds: f64) -> usize {
    cues.partition_point(|cue| cue.minute * 60.0 < seconds)
}
