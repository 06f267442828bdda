//! The areas of the Regions page, and the places that their storms come from.
//!
//! A click on the planet makes an area and a place as a pair. They are then named, and removed, together.

use super::keys;
use super::schedule::push_place;
use crate::param::{Key, KeyedList};
use crate::plan::{Odds, Place};
use crate::regions::{Area, FittedArea, LONGEST_AREA_NAME};
use crate::tuning::{Settings, Tuning, TuningError};

/// Adds an area at the end, under a name that no other has.
pub fn add(tuning: &mut Tuning, area: Area) -> Result<(), TuningError> {
    tuning.edit(|settings| push(&mut settings.regions.areas, area))
}

/// Adds a fitted area with a place of the same name, and gives that place's key. A place that has outlasted an earlier
/// area of that name serves again.
pub fn add_fitted(
    tuning: &mut Tuning,
    FittedArea { area, calm, barred }: FittedArea,
) -> Result<Key, TuningError> {
    let odds = KeyedList(barred.into_iter().map(|key| Odds { key, factor: 0.0 }).collect());
    let place = Place { name: area.name.clone(), calm, odds, ..Place::default() };
    tuning.edit(|settings| {
        keys::make_way(settings);
        let earlier = namesake(settings, &area.name).map(|place| place.key);
        let key = earlier.unwrap_or_else(|| push_place(&mut settings.schedule, place));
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

/// Why the area at an index can't have a name. A game and a table know an area by it.
pub fn name_problem(areas: &[Area], index: usize, name: &str) -> Option<&'static str> {
    let is_twin =
        |(other, area): (usize, &Area)| other != index && area.name.to_lowercase() == name.to_lowercase();
    match name {
        "" => Some("An area needs a name."),
        _ => areas.iter().enumerate().any(is_twin).then_some("Another area has this name."),
    }
}

/// Names the area at an index, and the place that came with it.
pub fn rename(tuning: &mut Tuning, index: usize, name: &str) -> Result<(), TuningError> {
    tuning.edit(|settings| {
        let own = settings.regions.areas.get(index).and_then(|area| own_place(settings, area));
        let places = settings.schedule.places.iter_mut().filter(|place| Some(place.key) == own);
        let area = settings.regions.areas.get_mut(index).map(|area| &mut area.name);
        places.map(|place| &mut place.name).chain(area).for_each(|old| name.clone_into(old));
    })
}

/// Gives the area that came with a place the name that the place is about to get, if an area can have it.
pub(super) fn follow_name(settings: &mut Settings, place: Key, name: &str) {
    let areas = &settings.regions.areas;
    let Some(index) = areas.iter().position(|area| own_place(settings, area) == Some(place)) else { return };
    if name.chars().count() <= LONGEST_AREA_NAME && name_problem(areas, index, name).is_none() {
        name.clone_into(&mut settings.regions.areas[index].name);
    }
}

/// Removes the area at an index, and gives what went with it, each as a phrase.
pub fn remove(tuning: &mut Tuning, index: usize) -> Result<Vec<String>, TuningError> {
    tuning.edit(|settings| {
        let areas = &mut settings.regions.areas;
        let gone = (index < areas.len()).then(|| areas.remove(index));
        drop_places_of(settings, gone.as_slice())
    })
}

/// Removes the places that came from the planet for areas that are gone, unless an area or a target still uses them.
pub(in crate::tuning) fn drop_places_of(settings: &mut Settings, gone: &[Area]) -> Vec<String> {
    let places_of = |areas: &[Area]| -> Vec<Key> {
        let played = areas.iter().filter_map(|area| Some(settings.schedule.places.find(&area.place)?.key));
        played.chain(areas.iter().filter_map(|area| own_place(settings, area))).collect()
    };
    let (left, kept) = (places_of(gone), places_of(&settings.regions.areas));
    let Settings { schedule, targets, .. } = settings;
    let is_unused = |place: &mut Place| {
        is_from_planet(place)
            && left.contains(&place.key)
            && !kept.contains(&place.key)
            && !targets.iter().any(|target| place.key.is(&target.place))
    };
    schedule.places.extract_if(.., is_unused).map(|_| "its place on the Timeline".to_owned()).collect()
}

/// Takes every area's storms away, or gives storms to each that has none: those of the place with its name,
/// or else of the world's own clock.
pub fn switch_storms(tuning: &mut Tuning, on: bool) -> Result<(), TuningError> {
    match on {
        true => restore_storms(tuning, &[]),
        false => {
            tuning.edit(|settings| settings.regions.areas.iter_mut().for_each(|area| area.place.clear()))
        }
    }
}

/// Switches storms on, and gives each area those that it had among some `earlier` areas, if that place is still there.
pub fn restore_storms(tuning: &mut Tuning, earlier: &[Area]) -> Result<(), TuningError> {
    let place_for = |area: &Area| {
        let was = earlier.iter().find(|was| was.name == area.name).map(|was| was.place.as_str());
        let is_there = |key: &&str| *key == Area::WORLD_CLOCK || tuning.schedule.places.find(key).is_some();
        let by_name = || namesake(tuning, &area.name).map(|place| &*place.key);
        let mut choices = [Some(area.place.as_str()), was].into_iter().flatten();
        choices.find(is_there).or_else(by_name).unwrap_or(Area::WORLD_CLOCK).to_owned()
    };
    let places: Vec<String> = tuning.regions.areas.iter().map(place_for).collect();
    tuning.edit(|settings| {
        settings.regions.areas.iter_mut().zip(places).for_each(|(area, place)| area.place = place);
    })
}

/// Whether a place came with an area from the planet. Its key then ends in a position, as `tundra62N14E` does, whatever
/// it has been named since.
pub fn is_from_planet(place: &Place) -> bool {
    let without_number = |text| str::trim_end_matches(text, |last: char| last.is_ascii_digit());
    let before = |text, sides: [char; 2]| {
        let number = str::strip_suffix(text, sides)?;
        Some(without_number(number)).filter(|rest| rest.len() < number.len())
    };
    before(without_number(&place.key), ['E', 'W']).and_then(|rest| before(rest, ['N', 'S'])).is_some()
}

fn namesake<'a>(settings: &'a Settings, name: &str) -> Option<&'a Place> {
    settings.schedule.places.iter().find(|place| place.label() == name)
}

/// The key of the place that came with an area, whoever's storms the area has now.
fn own_place(settings: &Settings, area: &Area) -> Option<Key> {
    let mut places = settings.schedule.places.iter();
    places.find(|place| place.label() == area.name && is_from_planet(place)).map(|place| place.key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_must_be_no_other_areas_in_any_case() {
        let areas = ["Tundra", "Marsh"].map(|name| Area { name: name.to_owned(), ..Area::default() });
        assert_eq!(name_problem(&areas, 0, "TUNDRA"), None);
        assert_eq!(name_problem(&areas, 1, "TUNDRA"), Some("Another area has this name."));
        assert_eq!(name_problem(&areas, 1, ""), Some("An area needs a name."));
    }

    #[test]
    fn only_a_key_that_ends_in_a_position_is_the_planets() {
        let is_planets = |key| is_from_planet(&Place { key: Key::new(key), ..Place::default() });
        assert!(["ice84S0E", "rainforest5N177W", "sea0N0E2"].into_iter().all(is_planets));
        assert!(!["desert", "place1", "coastNE", "sector7W"].into_iter().any(is_planets));
    }
}
