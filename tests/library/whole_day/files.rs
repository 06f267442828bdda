//! Format 3 in files and links. `tests/corpus/day-files.case` has the path of each refusal.

use stormbook::Tuning;
use stormbook::tuning::{LONG_LINK, Link};

use super::open_world;

const HOUR_CHANNEL: &str =
    "ownChannels=hour&ownChannels.hour.terms.0.source=rain&ownChannels.hour.terms.0.curve=0:0,1:1";

#[test]
fn a_tuning_is_of_format_3_only_while_it_uses_some_of_that() {
    let mut tuning = Tuning::default();
    tuning.set("schedule.dayMinutes", 48.0).unwrap();
    assert!(tuning.to_link().starts_with("#v=3&") && tuning.to_json().contains("\"formatVersion\": 3"));
    tuning.set("schedule.dayMinutes", 60.0).unwrap();
    assert_eq!(tuning.to_json(), Tuning::default().to_json());

    let warmth =
        "#ownChannels=warmth&ownChannels.warmth.terms.0.curve=0:0,1:1&ownChannels.warmth.terms.0.source";
    let version = |source| Tuning::from_link(&format!("{warmth}={source}")).unwrap().format_version();
    assert_eq!([version("rain"), version("hour"), version("Year")], [2, 3, 3]);
}

#[test]
fn the_open_world_fits_in_a_chat_message() {
    let link = open_world().to_link();
    assert!(link.len() < LONG_LINK - 100, "{}", link.len());
    assert_eq!(Tuning::from_link(&link).unwrap(), open_world());
}

#[test]
fn a_channel_keyed_hour_stays_in_format_2_even_beside_a_baseline_of_format_3() {
    let mut tuning = Tuning::from_link(&format!("#{HOUR_CHANNEL}")).unwrap();
    let link = Link { tuning: tuning.clone(), baseline: Some(open_world()), ..Link::default() };
    assert_eq!(Link::from_address(&link.fragment()).unwrap(), link);
    let refusal = tuning.set("schedule.startHour", 6.0).unwrap_err().to_string();
    assert!(refusal.starts_with("ownChannels.hour needs another key"), "{refusal}");
    assert!(Tuning::from_link(&format!("#v=3&{HOUR_CHANNEL}&end")).is_err());
}

#[test]
fn a_source_that_can_t_be_read_is_refused_with_the_reason() {
    let link = open_world().to_readable_link();
    for (from, to, reason) in [
        ("wind.terms.0.source=breeze", "wind.terms.0.source=breese", "Did you mean breeze?"),
        ("wind.terms.0.source=breeze", "wind.terms.0.source=temperature", "can only read drivers"),
        (
            "&ownChannels.snowfall.max",
            "&ownChannels.snowfall.wraps=true&ownChannels.snowfall.max",
            "an angle can't be read",
        ),
        (
            "&ownChannels.windFrom.max",
            "&ownChannels.windFrom.terms.0.change=true&ownChannels.windFrom.max",
            "only a channel has a change",
        ),
    ] {
        let refusal = Tuning::from_link(&link.replace(from, to)).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
