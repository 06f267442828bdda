//! Changing the schedule as the page does, and keeping it in step with the kinds.

use super::references::find;
use super::reshape::unused_name;
use super::{Tuning, TuningError};
use crate::param::{Key, KeyedList, moved};
use crate::plan::{Cue, CueAction, Odds, Place, Plan, ScheduleSettings, Season};
use crate::timeline::{PaceError, calms_for_rate};

/// A season or a place: a row of the grid of odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddsRow {
    /// A season, by its key.
    Season(Key),
    /// A place, by its key.
    Place(Key),
}

impl OddsRow {
    /// Its key.
    pub fn key(self) -> Key {
        let (Self::Season(key) | Self::Place(key)) = self;
        key
    }

    /// Where its values are.
    pub fn path(self) -> String {
        match self {
            Self::Season(key) => format!("schedule.seasons.{key}"),
            Self::Place(key) => format!("schedule.places.{key}"),
        }
    }
}

#[doc(hidden)]
impl Tuning {
    /// The weather of a place or, if there is none with that key, of no place.
    pub fn plan_in(&self, place: &str) -> Plan {
        let mut plan = self.plan();
        plan.schedule.place = self.schedule.places.position(place);
        plan
    }

    /// Adds "Season 2" or the like after the others, as long as the last of them.
    pub fn add_season(&mut self) -> Result<OddsRow, TuningError> {
        let half_a_session = (self.timeline.hours * 30.0).round();
        self.reschedule(|ScheduleSettings { seasons, .. }| {
            let name = numbered("Season", seasons.iter().map(Season::label));
            let key = Key::from_name(&name, "season", |key| seasons.find(key).is_some());
            let minutes = seasons.last().map_or(half_a_session, |last| last.minutes);
            seasons.push(Season { key, name, minutes, ..Season::default() });
            OddsRow::Season(key)
        })
    }

    /// Adds a place with luck of its own, so that its storms differ from the other places'.
    pub fn add_place(&mut self) -> Result<OddsRow, TuningError> {
        let name = numbered("Place", self.schedule.places.iter().map(Place::label));
        self.insert_place(Place { name, ..Place::default() }).map(OddsRow::Place)
    }

    /// Gives a place a key from its name and luck of its own, and adds it.
    pub(super) fn insert_place(&mut self, place: Place) -> Result<Key, TuningError> {
        self.reschedule(|ScheduleSettings { places, .. }| {
            let key = Key::from_name(&place.name, "place", |key| places.find(key).is_some());
            let luck = (0..=64).find(|&luck| places.iter().all(|place| place.luck != luck)).unwrap_or(0);
            places.push(Place { key, luck, ..place });
            key
        })
    }

    /// Names a season or a place, and gives it as it then is. The first name in place of "Season 2" makes its key,
    /// which later names leave alone.
    pub fn name_odds_row(&mut self, row: OddsRow, name: &str) -> Result<OddsRow, TuningError> {
        let (name, old_key, old_path) = (name.trim(), row.key(), row.path());
        let old_name =
            self.described().at(&old_path).map(|row| row.item_name().to_owned()).unwrap_or_default();
        self.put(&format!("{old_path}.name"), name.into())?;
        let is_numbered = |sort: &str| {
            let number = old_name.strip_prefix(sort).and_then(|rest| rest.strip_prefix(' '));
            number
                .is_some_and(|number| number.parse::<u8>().is_ok() && old_key.is(&format!("{sort}{number}")))
        };
        let ScheduleSettings { seasons, places, .. } = &mut self.schedule;
        let renamed = match row {
            OddsRow::Season(_) if is_numbered("Season") => {
                let key =
                    Key::from_name(name, &old_key, |key| !old_key.is(key) && seasons.find(key).is_some());
                seasons.iter_mut().filter(|season| season.key == old_key).for_each(|season| season.key = key);
                OddsRow::Season(key)
            }
            OddsRow::Place(_) if is_numbered("Place") => {
                let key =
                    Key::from_name(name, &old_key, |key| !old_key.is(key) && places.find(key).is_some());
                places.iter_mut().filter(|place| place.key == old_key).for_each(|place| place.key = key);
                for target in self.targets.iter_mut().filter(|target| old_key.is(&target.place)) {
                    target.place = key.to_string();
                }
                for area in self.regions.areas.iter_mut().filter(|area| old_key.is(&area.place)) {
                    area.place = key.to_string();
                }
                OddsRow::Place(key)
            }
            _ => return Ok(row),
        };
        for lock in &mut self.locked {
            *lock = moved(lock, &old_path, &renamed.path()).unwrap_or(lock.clone());
        }
        Ok(renamed)
    }

    /// Removes a season or a place with the targets and locks on it, and says what those were.
    pub fn remove_odds_row(&mut self, row: OddsRow) -> Vec<String> {
        match row {
            OddsRow::Season(key) => self.schedule.seasons.retain(|season| season.key != key),
            OddsRow::Place(key) => self.schedule.places.retain(|place| place.key != key),
        }
        self.drop_dangling()
    }

    /// Swaps a season with the one before it.
    pub fn move_season_earlier(&mut self, key: &str) {
        if let Some(index @ 1..) = self.schedule.seasons.position(key) {
            self.schedule.seasons.swap(index - 1, index);
        }
    }

    /// Sets the factor of a kind in a season or a place. A factor of 1 does nothing, and is not kept.
    pub fn set_odds(&mut self, row: OddsRow, kind: Key, factor: f64) -> Result<(), TuningError> {
        self.reschedule(|schedule| {
            for (_, odds) in all_odds(schedule).filter(|(other, _)| *other == row) {
                match odds.position(&kind) {
                    Some(index) => odds[index].factor = factor,
                    None => odds.push(Odds { key: kind, factor }),
                }
                odds.retain(|odds| odds.key != kind || factor != 1.0);
            }
        })
    }

    /// Adds a cue after the others, and gives its index.
    pub fn add_cue(&mut self, cue: Cue) -> Result<usize, TuningError> {
        self.reschedule(|schedule| {
            schedule.cues.push(cue);
            schedule.cues.len() - 1
        })
    }

    /// Replaces the cue at an index, or with None removes it.
    pub fn replace_cue(&mut self, index: usize, cue: Option<Cue>) -> Result<(), TuningError> {
        self.reschedule(|ScheduleSettings { cues, .. }| {
            if index < cues.len() {
                cues.splice(index..=index, cue);
            }
        })
    }

    /// Scales both ends of the calm, so that a session in a place has so many storms an hour on average.
    pub fn set_storms_per_hour(&mut self, place: &str, wanted: f64) -> Result<(), PaceError> {
        (self.timeline.min_gap_minutes, self.timeline.max_gap_minutes) =
            calms_for_rate(&self.plan_in(place), wanted)?;
        Ok(())
    }

    /// Makes a change to a copy of the schedule, and keeps it if a file could hold it.
    fn reschedule<T>(&mut self, change: impl FnOnce(&mut ScheduleSettings) -> T) -> Result<T, TuningError> {
        let mut changed = self.clone();
        let result = change(&mut changed.schedule);
        changed.drop_dangling_locks();
        changed.check()?;
        *self = changed;
        Ok(result)
    }

    /// Refuses odds and cues for a kind that isn't there, and gives the others that kind's spelling.
    pub(super) fn resolve_schedule(&mut self, kinds: &[Key]) -> Result<(), TuningError> {
        for (row, odds) in all_odds(&mut self.schedule) {
            for odds in odds.iter_mut() {
                odds.key = find(&odds.key, kinds, "kind", || format!("{}.odds.{}", row.path(), odds.key))?;
            }
        }
        for (index, cue) in self.schedule.cues.iter_mut().enumerate() {
            if !cue.kind.is_empty() {
                cue.kind =
                    find(&cue.kind, kinds, "kind", || format!("schedule.cues.{index}.kind"))?.to_string();
            } else if cue.action == CueAction::Start {
                return Err(TuningError::value(&format!("schedule.cues.{index}"), "needs a value for kind"));
            }
        }
        Ok(())
    }

    /// Drops the odds and cues for kinds that are gone, and says what they were.
    pub(super) fn drop_dangling_schedule(&mut self, kinds: &[Key]) -> Vec<String> {
        let is_gone = |key: &str| !kinds.iter().any(|kind| kind.is(key));
        let ScheduleSettings { seasons, places, cues, .. } = &mut self.schedule;
        let seasons = seasons.iter_mut().map(|season| (season.label().to_owned(), &mut season.odds));
        let places = places.iter_mut().map(|place| (place.label().to_owned(), &mut place.odds));
        let mut dropped = Vec::new();
        for (label, odds) in seasons.chain(places) {
            if odds.extract_if(.., |odds| is_gone(&odds.key)).count() > 0 {
                dropped.push(format!("its odds in {label}"));
            }
        }
        let starts = cues.extract_if(.., |cue| cue.action == CueAction::Start && is_gone(&cue.kind));
        dropped.extend(starts.map(|cue| format!("the cue at minute {}", crate::notation::plain(cue.minute))));
        cues.iter_mut().filter(|calm| is_gone(&calm.kind)).for_each(|calm| calm.kind.clear());
        dropped
    }
}

fn all_odds(schedule: &mut ScheduleSettings) -> impl Iterator<Item = (OddsRow, &mut KeyedList<Odds>)> {
    let seasons = schedule.seasons.iter_mut().map(|season| (OddsRow::Season(season.key), &mut season.odds));
    seasons.chain(schedule.places.iter_mut().map(|place| (OddsRow::Place(place.key), &mut place.odds)))
}

fn numbered<'a>(sort: &str, names: impl ExactSizeIterator<Item = &'a str> + Clone) -> String {
    unused_name(&format!("{sort} {}", names.len() + 1), names)
}
