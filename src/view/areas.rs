//! The Regions page's list of areas, and the minute that it tells of.

use crate::notation::{clock_time, duration};
use crate::regions::Area;
use crate::scale::Span;
use crate::tuning::{AreaVisit, Settings};

/// The new index of the chosen area, when others have come or gone above it.
pub fn moved_choice(names_before: &[String], names: &[String], chosen: usize) -> Option<usize> {
    let name = names_before.get(chosen).filter(|_| names_before.len() != names.len())?;
    names.iter().position(|other| other == name)
}

/// The whole minutes that hold a view.
pub fn whole_minutes((from, to): Span) -> (u32, u32) {
    (from as u32, to.ceil() as u32)
}

/// The first of some minutes that is in view, or else one that falls in an afternoon.
pub fn minute_told(view: Span, wishes: &[Option<u32>]) -> u32 {
    let (from, to) = whole_minutes(view);
    let in_sight = wishes.iter().flatten().find(|minute| (from..=to).contains(minute));
    in_sight.map_or(from + (to - from) * 62 / 100, |&minute| minute.min(to - 1))
}

/// The whole minute that a click means. A storm may be narrower than the pointer, so a near miss lands in its middle.
pub fn minute_meant(clicked: f64, storm_near: Option<Span>) -> u32 {
    let missed = storm_near.filter(|(from, to)| !(*from..*to).contains(&clicked.floor()));
    missed.map_or(clicked, |(from, to)| from.midpoint(to).round()) as u32
}

/// The key of the place whose storms an area has, which is empty for no place. None if it has no storms.
pub fn place_of(area: &Area) -> Option<&str> {
    (!area.place.is_empty()).then(|| area.place.trim_start_matches(Area::WORLD_CLOCK))
}

/// A visit that was asked for, if the place on show is the one whose storms that area has.
pub fn visit_on_show(settings: &Settings, asked: AreaVisit, place: &str) -> Option<AreaVisit> {
    (place_of(settings.regions.areas.get(asked.area)?)? == place).then_some(asked)
}

/// Says that the areas go by the game's day, if it has one.
pub fn game_day_note(settings: &Settings) -> Option<String> {
    settings.plan().day.is_used.then(|| {
        format!(
            "The areas keep your game's time: a day lasts {}, and play begins at {}. Set those under “The day” on the Timeline.",
            duration(settings.schedule.day_minutes),
            clock_time(settings.schedule.start_hour)
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_choice_follows_its_area_but_not_a_rename() {
        let names = ["Tundra", "Marsh", "Dunes"].map(String::from);
        assert_eq!(moved_choice(&names, &names[1..], 2), Some(1));
        assert_eq!(moved_choice(&names[..2], &names[1..], 1), None);
    }

    #[test]
    fn the_minute_told_is_always_in_view() {
        let told =
            [Some(150), Some(200), Some(20), None].map(|pointed| minute_told((100.0, 199.5), &[pointed]));
        assert_eq!(told, [150, 199, 162, 162]);
        assert_eq!(minute_told((100.0, 199.5), &[None, Some(20), Some(120), Some(150)]), 120);
    }

    #[test]
    fn a_click_beside_a_storm_lands_in_it() {
        let storm = Some((10.5, 30.0));
        assert_eq!(
            [minute_meant(12.0, storm), minute_meant(10.0, storm), minute_meant(9.0, None)],
            [12, 20, 9]
        );
    }
}
