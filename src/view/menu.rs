//! The options of menus.

use crate::plan::{Channel, Plan};
use crate::tuning::Tuning;

/// Each option's value and label.
pub type Choices = Vec<(String, String)>;

/// Options from values and labels of any type.
pub fn choices(options: impl IntoIterator<Item = (impl ToString, impl ToString)>) -> Choices {
    options.into_iter().map(|(value, label)| (value.to_string(), label.to_string())).collect()
}

/// Options whose labels are their values.
pub fn plain_choices(names: impl IntoIterator<Item = impl ToString>) -> Choices {
    names.into_iter().map(|name| (name.to_string(), name.to_string())).collect()
}

/// Some options, after one with an empty value.
pub fn after_blank(blank_label: &str, options: Choices) -> Choices {
    [choices([("", blank_label)]), options].concat()
}

/// A tuning's places by key.
pub fn places(tuning: &Tuning) -> Choices {
    choices(tuning.schedule.places.iter().map(|place| (place.key, place.label())))
}

/// Where hours of play can be looked at. A tuning without places offers no choice.
pub fn place_choices(tuning: &Tuning) -> Choices {
    if tuning.schedule.places.is_empty() { Choices::new() } else { after_blank("No place", places(tuning)) }
}

/// The key of the place on show, which is empty for none. Until one is asked for, or if that is gone, it is the first.
pub fn place_on_show(tuning: &Tuning, asked: Option<&str>) -> String {
    let places = &tuning.schedule.places;
    let found = match asked {
        Some("") => None,
        asked => asked.and_then(|key| places.find(key)).or(places.first()),
    };
    found.map(|place| place.key.to_string()).unwrap_or_default()
}

/// What can play a part in the Island's weather: a driver the altitude, an own channel the wind's direction, and
/// any channel but an angle the others.
pub fn look_choices(plan: &Plan, part: &str) -> Choices {
    let suits = |channel: &Channel| match *channel {
        Channel::Own(key) => part == "windFrom" || !plan.roster.is_angle(key),
        built_in => part != "windFrom" && built_in != Channel::Intensity,
    };
    let options = match part {
        "altitude" => choices(plan.day.drivers.iter().map(|driver| (driver.key, driver.label()))),
        _ => {
            let channels = plan.plotted_channels().into_iter().filter(suits);
            choices(channels.map(|channel| (channel.key(), channel.label(&plan.roster))))
        }
    };
    after_blank("Nothing", options)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::{open_world, tuning};

    #[test]
    fn places_are_offered_only_where_there_are_some() {
        assert_eq!(place_choices(&Tuning::default()), []);
        let with_coast = tuning("schedule.places=coast&schedule.places.coast.name=The%20coast");
        assert_eq!(place_choices(&with_coast), choices([("", "No place"), ("coast", "The coast")]));
    }

    #[test]
    fn each_part_of_the_look_is_offered_what_can_play_it() {
        let offers = |tuning: &Tuning, part, key: &str| {
            look_choices(&tuning.plan(), part).iter().any(|(other, _)| other == key)
        };
        let game = open_world();
        assert!(offers(&game, "altitude", "altitude") && !offers(&game, "altitude", "rain"));
        assert!(offers(&game, "windFrom", "windFrom") && !offers(&game, "windFrom", "wind"));
        assert!(offers(&game, "rain", "rainfall") && !offers(&game, "rain", "windFrom"));
    }
}
