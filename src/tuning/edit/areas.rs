//! The areas of the Regions page, and their storms.

use super::schedule::push_place;
use crate::param::{Key, KeyedList};
use crate::plan::{Odds, Place};
use crate::regions::{Area, FittedArea};
use crate::tuning::{Tuning, TuningError};

/// Adds an area at the end, under a name that no other has.
pub fn add(tuning: &mut Tuning, area: Area) -> Result<(), TuningError> {
    tuning.edit(|settings| push(&mut settings.regions.areas, area))
}

/// Adds a fitted area with a place of the same name, and gives that place's key.
pub fn add_fitted(
    tuning: &mut Tuning,
    FittedArea { area, calm, barred }: FittedArea,
) -> Result<Key, TuningError> {
    let odds = KeyedList(barred.into_iter().map(|key| Odds { key, factor: 0.0 }).collect());
    let place = Place { name: area.name.clone(), calm, odds, ..Place::default() };
    tuning.edit(|settings| {
        let key = push_place(&mut settings.schedule, place);
        push(&mut settings.regions.areas, Area { place: key.to_string(), ..area });
        key
    })
}

fn push(areas: &mut Vec<Area>, mut area: Area) {
    let wanted = area.name.clone();
    let mut number = 1;
    while areas.iter().any(|other| other.name == area.name) {
        number += 1;
        area.name = format!("{wanted} {number}");
    }
    areas.push(area);
}

/// Takes every area's storms away, or gives storms to each that has none: those of the place with its name,
/// or else of the world's own clock.
pub fn switch_storms(tuning: &mut Tuning, on: bool) -> Result<(), TuningError> {
    tuning.edit(|settings| {
        for area in &mut settings.regions.areas {
            if !on {
                area.place.clear();
            } else if area.place.is_empty() {
                let namesake = settings.schedule.places.iter().find(|place| place.label() == area.name);
                area.place = namesake.map_or(Area::WORLD_CLOCK, |place| &place.key).to_owned();
            }
        }
    })
}
