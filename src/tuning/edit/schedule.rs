//! Seasons, places, their odds and cues.

use super::lists::{item_mut, unused_name};
use crate::param::{Key, KeyedList};
use crate::plan::{FileCue, Odds, Place, ScheduleSettings, Season};
use crate::timeline::{PaceError, calms_for_rate};
use crate::tuning::references::all_odds;
use crate::tuning::{OddsRow, Tuning, TuningError};

/// Adds "Season 2" or the like after the others, as long as the last of them.
pub fn add_season(tuning: &mut Tuning) -> Result<OddsRow, TuningError> {
    let half_a_session = (tuning.timeline.hours * 30.0).round();
    reschedule(tuning, |ScheduleSettings { seasons, .. }| {
        let name = numbered("Season", seasons.iter().map(Season::label));
        let key = Key::from_name(&name, "season", |key| seasons.find(key).is_some());
        let minutes = seasons.last().map_or(half_a_session, |last| last.minutes);
        seasons.push(Season { key, name, minutes, ..Season::default() });
        OddsRow::Season(key)
    })
}

/// Adds a place with luck of its own, so that its storms differ from the other places'.
pub fn add_place(tuning: &mut Tuning) -> Result<OddsRow, TuningError> {
    let name = numbered("Place", tuning.schedule.places.iter().map(Place::label));
    reschedule(tuning, |schedule| OddsRow::Place(push_place(schedule, Place { name, ..Place::default() })))
}

/// Gives a place a key from its name and luck of its own, and adds it.
pub(super) fn push_place(ScheduleSettings { places, .. }: &mut ScheduleSettings, place: Place) -> Key {
    let key = Key::from_name(&place.name, "place", |key| places.find(key).is_some());
    let luck = (0..=64).find(|&luck| places.iter().all(|place| place.luck != luck)).unwrap_or(0);
    places.push(Place { key, luck, ..place });
    key
}

/// Sets the factor of a kind in a season or a place. A factor of 1 does nothing, and is not kept.
pub fn set_odds(tuning: &mut Tuning, row: OddsRow, kind: Key, factor: f64) -> Result<(), TuningError> {
    reschedule(tuning, |schedule| {
        for (_, odds) in all_odds(schedule).filter(|(other, _)| *other == row) {
            set_factor(odds, kind, factor);
        }
    })
}

/// Sets the factor of a kind for when the last storm was of another.
pub fn set_odds_after(tuning: &mut Tuning, kind: &str, last: Key, factor: f64) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        item_mut(&mut settings.kinds, kind).map(|kind| set_factor(&mut kind.after, last, factor))
    })
}

fn set_factor(odds: &mut KeyedList<Odds>, kind: Key, factor: f64) {
    match odds.position(&kind) {
        Some(index) => odds[index].factor = factor,
        None => odds.push(Odds { key: kind, factor }),
    }
    odds.retain(|odds| odds.key != kind || factor != 1.0);
}

/// Adds a cue after the others, and gives its index.
pub fn add_cue(tuning: &mut Tuning, cue: FileCue) -> Result<usize, TuningError> {
    reschedule(tuning, |schedule| {
        schedule.cues.push(cue);
        schedule.cues.len() - 1
    })
}

/// Replaces the cue at an index, or with None removes it.
pub fn replace_cue(tuning: &mut Tuning, index: usize, cue: Option<FileCue>) -> Result<(), TuningError> {
    reschedule(tuning, |ScheduleSettings { cues, .. }| {
        if index < cues.len() {
            cues.splice(index..=index, cue);
        }
    })
}

/// Scales both ends of the calm, so that a session in a place has so many storms an hour on average.
pub fn set_storms_per_hour(tuning: &mut Tuning, place: &str, wanted: f64) -> Result<(), PaceError> {
    let calms = calms_for_rate(&tuning.plan_in(place), wanted)?;
    set_calms(tuning, calms).expect("the calms for a rate are within their limits");
    Ok(())
}

/// Sets the shortest and the longest calm at once, in minutes.
pub fn set_calms(tuning: &mut Tuning, (shortest, longest): (f64, f64)) -> Result<(), TuningError> {
    tuning.edit(|settings| {
        settings.timeline.min_gap_minutes = shortest;
        settings.timeline.max_gap_minutes = longest;
    })
}

fn reschedule<T>(
    tuning: &mut Tuning,
    change: impl FnOnce(&mut ScheduleSettings) -> T,
) -> Result<T, TuningError> {
    tuning.edit(|settings| change(&mut settings.schedule))
}

fn numbered<'a>(sort: &str, names: impl ExactSizeIterator<Item = &'a str> + Clone) -> String {
    unused_name(&format!("{sort} {}", names.len() + 1), names)
}
