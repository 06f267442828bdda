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

/// The channels that can play a part in the Island's weather, such as what falls.
pub fn look_choices(plan: &Plan) -> Choices {
    let channels = plan.plotted_channels().into_iter().filter(|&channel| channel != Channel::Intensity);
    after_blank("Nothing", choices(channels.map(|channel| (channel.key(), channel.label(&plan.roster)))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::tuning;

    #[test]
    fn places_are_offered_only_where_there_are_some() {
        assert_eq!(place_choices(&Tuning::default()), []);
        let with_coast = tuning("schedule.places=coast&schedule.places.coast.name=The%20coast");
        assert_eq!(place_choices(&with_coast), choices([("", "No place"), ("coast", "The coast")]));
    }
}
