//! A name for a tuning that nobody has named, so that other weather is not called "Original".

use crate::notation::listed;
use crate::plan::Kind;
use crate::tuning::{Settings, Tuning, WEATHER_SECTIONS, article_storm};

const UNTITLED: &str = "Untitled";
/// Any more kinds than this, or any longer names, make too long a name.
const MOST_KINDS: usize = 3;
const LONGEST: usize = 60;

/// Names a tuning whose file gave it no name, unless its weather is indeed the original.
pub fn name_unnamed(tuning: &mut Tuning) {
    let is_weather = |path: &str| WEATHER_SECTIONS.iter().any(|section| path.starts_with(section));
    if tuning.changes_from(&Tuning::default()).iter().any(|change| is_weather(&change.path)) {
        tuning.edit(|settings| settings.name = after_kinds(settings)).expect("the name is short");
    }
}

/// Renames a tuning that had its name from a kind that has just been removed.
pub(super) fn after_losing(settings: &mut Settings, gone: &Kind) {
    let was_original = gone.key == article_storm().key && settings.name == Settings::default().name;
    if was_original || settings.name == gone.label() {
        settings.name = after_kinds(settings);
    }
}

/// Such as "Drizzle and Hurricane".
fn after_kinds(settings: &Settings) -> String {
    let names: Vec<&str> = settings.kinds.iter().map(Kind::label).collect();
    let is_telling = names.len() <= MOST_KINDS && names != [article_storm().label()];
    Some(listed(&names))
        .filter(|name| is_telling && name.len() <= LONGEST)
        .unwrap_or_else(|| UNTITLED.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::param::Key;
    use crate::tuning::edit::{items, kinds};
    use crate::tuning::{Item, READY_KINDS};

    #[test]
    fn a_file_without_a_name_is_original_only_if_its_weather_is() {
        let name = |json: &str| {
            let mut tuning = Tuning::from_json(json).unwrap();
            name_unnamed(&mut tuning);
            tuning.name().to_owned()
        };
        assert_eq!(name(r#"{"seed": 5}"#), "Original");
        assert_eq!(name(r#"{"storm": {"tickSeconds": 20}}"#), "Untitled");
        let gale = r#"{"kinds": [{"key": "gale", "name": "Gale", "stages": [{"key": "a", "minTicks": 1, "maxTicks": 2}]}]}"#;
        assert_eq!(name(gale), "Gale");
    }

    #[test]
    fn a_name_goes_with_the_storm_that_it_stood_for_but_a_designers_own_stays() {
        for (before, after) in [("Original", "Drizzle and Hurricane"), ("Mine", "Mine")] {
            let mut tuning = Tuning::default();
            tuning.put("name", before.into()).unwrap();
            for shape in [READY_KINDS[0], READY_KINDS[6]] {
                kinds::add(&mut tuning, shape, "").unwrap();
            }
            items::remove(&mut tuning, Item::Kind(Key::new("storm"))).unwrap();
            assert_eq!(tuning.name(), after);
        }
    }
}
