//! What can be drawn behind the Timeline's place: the baseline, or another place. One at a time stays readable.

use super::menu::{Choices, choices, place_choices};
use crate::tuning::Tuning;

/// The choice of nothing. No place has this key, as keys begin in lower case.
pub const NOTHING: &str = "Nothing";

/// The choice of the same place under the baseline.
pub const BASELINE: &str = "Baseline";

/// The options while a place is on show. There are none if there is nothing to compare it with.
pub fn behind_choices(tuning: &Tuning, baseline: Option<&Tuning>, place: &str) -> Choices {
    let has_place = |baseline: &&Tuning| place.is_empty() || baseline.place_keys().any(|key| key == place);
    let mut options = choices(baseline.filter(has_place).map(|_| (BASELINE, BASELINE)));
    options.extend(place_choices(tuning).into_iter().filter(|(key, _)| key != place));
    if options.is_empty() { options } else { [choices([(NOTHING, NOTHING)]), options].concat() }
}

/// The value and the name of what is drawn, given what was asked for. That may have gone since.
pub fn drawn_behind(options: &Choices, asked: &str) -> Option<(String, String)> {
    options.iter().find(|(value, _)| value == asked && value != NOTHING).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::tuning;

    #[test]
    fn the_other_places_are_offered_and_a_baseline_that_has_this_one() {
        let (plain, places) = (Tuning::default(), tuning("schedule.places=coast,hills"));
        let values = |tuning, baseline, place| {
            behind_choices(tuning, baseline, place).into_iter().map(|(value, _)| value).collect::<Vec<_>>()
        };
        assert!(values(&plain, None, "").is_empty());
        assert_eq!(values(&plain, Some(&places), ""), [NOTHING, BASELINE]);
        assert_eq!(values(&places, Some(&places), "coast"), [NOTHING, BASELINE, "", "hills"]);
        assert_eq!(values(&places, Some(&plain), "coast"), [NOTHING, "", "hills"]);
    }

    #[test]
    fn what_is_not_on_offer_is_not_drawn() {
        let options = behind_choices(&tuning("schedule.places=coast,hills"), None, "coast");
        let names =
            ["hills", "", "coast", BASELINE, NOTHING].map(|asked| Some(drawn_behind(&options, asked)?.1));
        assert_eq!(names, [Some("hills".to_owned()), Some("No place".to_owned()), None, None, None]);
    }
}
