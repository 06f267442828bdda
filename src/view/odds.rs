//! The words in the grid of odds.

use crate::notation::listed;
use crate::notation::{duration, figure};
use crate::tuning::Settings;

/// The heading of a row or a column, such as "Length, min" or "Calms ×".
pub fn heading(label: &str, unit: &str) -> String {
    match unit {
        "" => label.to_owned(),
        "×" => format!("{label} ×"),
        unit => format!("{label}, {unit}"),
    }
}

/// A kind's share of the storms. Only a small one has decimals.
pub fn share_in_words(share: f64) -> String {
    match share {
        0.0 => "never".to_owned(),
        0.095.. => format!("{}%", (share * 100.0).round()),
        _ => figure(share, "%"),
    }
}

/// How often something comes, given as so many an hour.
pub fn rate_in_words(rate: f64) -> String {
    if rate > 0.0 { format!("every {}", duration(60.0 / rate)) } else { "never".to_owned() }
}

/// Tells the grid's places and seasons from the areas and months of Regions. It is empty if there are neither.
pub fn places_and_areas(settings: &Settings) -> String {
    const MOST_NAMED: usize = 3;
    let schedule = &settings.schedule;
    let with_storms =
        settings.regions.areas.iter().filter(|area| schedule.places.find(&area.place).is_some());
    let names: Vec<_> = with_storms.map(|area| area.name.as_str()).collect();
    let takers = match names.len() {
        0 => String::new(),
        1..=MOST_NAMED => format!(" So far: {}.", listed(&names)),
        many => format!(" So far {many} do."),
    };
    match schedule.places.is_empty() && schedule.seasons.is_empty() {
        true => String::new(),
        false => format!(
            "Places and seasons say which storms come, where and when. The areas on the Regions page are another thing: \
             each has its own warmth in each month, and can take its storms from a place.{takers}"
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_rare_is_told_from_what_never_comes() {
        assert_eq!([0.0, 0.004, 0.426].map(share_in_words), ["never", "0.4%", "43%"]);
        assert_eq!([0.0, 0.125, 3.0].map(rate_in_words), ["never", "every 8 h", "every 20 min"]);
    }
}
