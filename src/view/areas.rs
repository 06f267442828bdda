//! The Regions page's list of areas, and the minute that it tells of.

use crate::regions::Area;
use crate::scale::Span;

/// Why the area at an index can't have a name. A game and a table know an area by it.
pub fn name_problem(areas: &[Area], index: usize, name: &str) -> Option<&'static str> {
    let is_twin =
        |(other, area): (usize, &Area)| other != index && area.name.to_lowercase() == name.to_lowercase();
    match name {
        "" => Some("An area needs a name."),
        _ => areas.iter().enumerate().any(is_twin).then_some("Another area has this name."),
    }
}

/// The new index of the chosen area, when others have come or gone above it.
pub fn moved_choice(names_before: &[String], names: &[String], chosen: usize) -> Option<usize> {
    let name = names_before.get(chosen).filter(|_| names_before.len() != names.len())?;
    names.iter().position(|other| other == name)
}

/// The whole minutes that hold a view.
pub fn whole_minutes((from, to): Span) -> (u32, u32) {
    (from as u32, to.ceil() as u32)
}

/// The minute that the cursor was last on, if that is in view, or else one that falls in an afternoon.
pub fn minute_told(view: Span, pointed: Option<u32>) -> u32 {
    let (from, to) = whole_minutes(view);
    let in_sight = pointed.filter(|minute| (from..=to).contains(minute));
    in_sight.map_or(from + (to - from) * 62 / 100, |minute| minute.min(to - 1))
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
    fn the_choice_follows_its_area_but_not_a_rename() {
        let names = ["Tundra", "Marsh", "Dunes"].map(String::from);
        assert_eq!(moved_choice(&names, &names[1..], 2), Some(1));
        assert_eq!(moved_choice(&names[..2], &names[1..], 1), None);
    }

    #[test]
    fn the_minute_told_is_always_in_view() {
        let told = [Some(150), Some(200), Some(20), None].map(|pointed| minute_told((100.0, 199.5), pointed));
        assert_eq!(told, [150, 199, 162, 162]);
    }
}
