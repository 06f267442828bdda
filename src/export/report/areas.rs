//! The part of the report that tells the Timeline's places from the areas of Regions, and one scale from the other.

use super::{escape, table};
use crate::degrees::Degrees;
use crate::notation::listed;
use crate::regions::{self, Area};
use crate::tuning::Tuning;
use crate::tuning::edit::scales;

const PLACES_AND_AREAS: &str = "The Timeline's places and seasons say which storms come. An area of Regions says how warm, \
                                damp and windy it is in each month of its own calendar, and can take its storms from a place.";

/// A tuning whose areas are the defaults has no table of them.
pub fn section(tuning: &Tuning, degrees: Degrees) -> String {
    let other_scale = scales::remark(tuning, degrees).map(|remark| format!("<p>{}</p>", escape(&remark)));
    let areas = &tuning.regions.areas;
    let are_own = !areas.is_empty() && tuning.regions != regions::Settings::default();
    let row = |area: &Area| {
        vec![
            area.name.clone(),
            degrees.text(area.base_temperature, Degrees::Fahrenheit),
            storms_of(tuning, area),
        ]
    };
    let of_areas = are_own.then(|| {
        format!(
            r#"<h2>Places and areas</h2><p>{PLACES_AND_AREAS}{}</p><div class="words">{}</div>"#,
            escape(&of_the_timeline(tuning)),
            table(&["Area", "Usual afternoon high", "Storms from"], areas.iter().map(row).collect())
        )
    });
    other_scale.into_iter().chain(of_areas).collect()
}

fn of_the_timeline(tuning: &Tuning) -> String {
    let places: Vec<_> = tuning.schedule.places.iter().map(|place| place.label()).collect();
    let seasons: Vec<_> = tuning.schedule.seasons.iter().map(|season| season.label()).collect();
    let lists = [("Places", places), ("Seasons", seasons)].into_iter().filter(|(_, names)| !names.is_empty());
    lists.map(|(sort, names)| format!(" {sort}: {}.", listed(&names))).collect()
}

fn storms_of(tuning: &Tuning, area: &Area) -> String {
    match tuning.schedule.places.find(&area.place) {
        Some(place) => format!("the place {}", place.label()),
        None if area.place.is_empty() => "nowhere".to_owned(),
        None => "the Timeline, in no place".to_owned(),
    }
}
