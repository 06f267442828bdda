//! What a game tells a clock of its world, and reads back: drivers, and the hour and season of the start.

use super::Clock;
use crate::param::{Key, advice};
use crate::plan::{DriverLevels, LEVEL, Start, driver};
use crate::storm::OwnValues;
use crate::timeline::ClockError;
use crate::timeline::history::History;
use crate::timeline::moment::Moment;

impl Clock {
    /// The time of day, from 0 up to 24.
    pub fn hour(&self) -> f64 {
        self.plan.schedule.hour_at(self.now.seconds / 60.0)
    }

    /// The time of year, from 0 up to 1. The year is the tuning's seasons, in order.
    pub fn year(&self) -> f64 {
        self.plan.schedule.year_at(self.now.seconds / 60.0)
    }

    /// A driver's value now, if there is one with that key. `"hour"` and `"year"` are drivers too.
    pub fn driver(&self, key: &str) -> Option<f64> {
        let index = self.plan.day.index_of(key)?;
        Some(self.now.playhead.drift.one(&self.plan, &self.levels_read().0, index, self.now.seconds / 60.0))
    }

    /// The key and the value of each driver: the hour, the year, and then the tuning's own.
    pub fn drivers(&self) -> impl Iterator<Item = (&str, f64)> {
        let values = self.now.playhead.drift.all(&self.plan, &self.levels_read().0, self.now.seconds / 60.0);
        self.plan.day.keys().zip(values)
    }

    /// Gives a driver a level of the game's, such as its player's altitude. Its drift still adds to that.
    ///
    /// The own channels that follow it at once, with no lag and no `change`, are then read for that level. Nothing
    /// else changes, and nothing that is saved or sent, so each player can have a level of their own. It holds until
    /// it is [cleared](Self::clear_driver), through loads, retunes and changes of place.
    ///
    /// ```
    /// let tuning = stormbook::Tuning::from_json(
    ///     r#"{ "drivers": [{ "key": "altitude" }],
    ///          "ownChannels": [{ "key": "temperature",
    ///                            "terms": [{ "source": "altitude", "curve": [{ "x": 0, "y": 20 }, { "x": 2000, "y": 8 }] }] }] }"#,
    /// )?;
    /// let mut clock = tuning.clock(1);
    /// clock.set_driver("altitude", 1000.0)?;
    /// assert_eq!(clock.advance_to(60.0)?.own(), [14.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the tuning has no such driver of its own, or the level is not within ±1,000,000. Nothing changes then.
    pub fn set_driver(&mut self, key: &str, level: f64) -> Result<(), ClockError> {
        let key = self.own_driver(key)?;
        let (least, most) = LEVEL.hard;
        check_range("A driver's level", level, least, most)?;
        match self.game_levels.iter_mut().find(|(other, _)| other.is(&key)) {
            Some((_, known)) => *known = level,
            None => self.game_levels.push((key, level)),
        }
        Ok(())
    }

    /// Gives a driver the level of the tuning or of its place again.
    ///
    /// # Errors
    /// If the tuning has no such driver of its own, and no level was set for one.
    pub fn clear_driver(&mut self, key: &str) -> Result<(), ClockError> {
        match self.game_levels.iter().position(|(other, _)| other.is(key)) {
            Some(index) => _ = self.game_levels.remove(index),
            None => _ = self.own_driver(key)?,
        }
        Ok(())
    }

    /// Has the world begin at another hour, in another season, or both. `None` and `""` are the tuning's own.
    ///
    /// Like the world seed this decides which world is played, so it is saved and synced. Call it before play: a
    /// clock that has moved plays the world again up to its time.
    ///
    /// ```
    /// let mut clock = stormbook::Tuning::default().clock(1);
    /// clock.begin_at(Some(18.0), "")?;
    /// clock.advance_to(30.0 * 60.0)?;
    /// assert_eq!(clock.hour(), 6.0);
    /// # Ok::<(), stormbook::ClockError>(())
    /// ```
    ///
    /// # Errors
    /// If the hour is not from 0 to 24, or the tuning has no such season. Nothing changes then.
    pub fn begin_at(&mut self, hour: Option<f64>, season: &str) -> Result<(), ClockError> {
        hour.map(|hour| check_range("The starting hour", hour, 0.0, 24.0)).transpose()?;
        let keys = || self.plan.schedule.seasons.iter().map(|row| &row.key);
        let found = keys().find(|key| key.is(season)).copied();
        if found.is_none() && !season.is_empty() {
            let advice = advice(season, &keys().map(|key| &**key).collect::<Vec<_>>());
            return Err(ClockError::UnknownSeason { season: season.to_owned(), advice });
        }
        self.restart(Start { hour, season: found });
        Ok(())
    }

    /// Plays the world again from another start, up to the clock's time.
    pub(super) fn restart(&mut self, start: Start) {
        if start == self.plan.schedule.start() {
            return;
        }
        self.plan.begin_at(start);
        let first = Moment::first(&self.plan, self.world_seed);
        self.history = History::starting_at(&first, false);
        self.go_on_from(first);
        self.move_to(self.seconds);
        self.ease = None;
        self.forget_frame();
    }

    fn own_driver(&self, key: &str) -> Result<Key, ClockError> {
        let keys = || self.plan.day.drivers.iter().map(|row| &row.key);
        keys().find(|own| own.is(key)).copied().ok_or_else(|| ClockError::UnknownDriver {
            driver: key.to_owned(),
            advice: advice(key, &keys().map(|key| &**key).collect::<Vec<_>>()),
        })
    }

    /// The levels that the game reads by, and a bit for each [`driver`] whose level is not the clock's own.
    fn levels_read(&self) -> (DriverLevels, u32) {
        let mut levels = self.plan.day.levels;
        let mut changed = 0;
        for &(key, level) in &self.game_levels {
            if let Some(own) = self.plan.day.drivers.iter().position(|row| row.key.is(&key)) {
                changed |= u32::from(level != levels[own]) << (driver::OWN + own);
                levels[own] = level;
            }
        }
        (levels, changed)
    }

    /// The own channels at the game's levels, unless those change none of them.
    pub(super) fn own_at_game_levels(&self) -> Option<OwnValues> {
        let plan = &self.plan;
        let (levels, changed) = self.levels_read();
        let rows = || plan.own.iter().filter(|row| row.follows_drivers & changed != 0);
        rows().next()?;

        let Moment { seconds, playhead, .. } = &self.now;
        let ticks = [playhead.ticks.before(), playhead.ticks.latest()];
        let minutes = playhead.tick_minutes(plan, *seconds);
        let [behind, ahead] = [0, 1].map(|end| {
            let drivers = playhead.drift.all(plan, &levels, minutes[end]);
            let context = plan.context_of(playhead.kinds_of_ticks()[end], drivers);
            let mut tick = ticks[end].levels;
            for row in rows() {
                tick[row.slot()] = context.own_value(row, &tick, &tick);
            }
            tick
        });
        let share = playhead.ahead(plan, *seconds);
        Some(OwnValues::reported(plan, |slot| ahead[slot] + (behind[slot] - ahead[slot]) * share))
    }
}

fn check_range(what: &'static str, value: f64, least: f64, most: f64) -> Result<(), ClockError> {
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(ClockError::OutOfRange { what, value, least, most })
    }
}
