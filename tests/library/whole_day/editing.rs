//! The page's edits, beside drivers and all that names them.

use proptest::prelude::*;
use proptest::sample::Index;
use stormbook::param::Key;
use stormbook::tuning::edit::day::{self, FAIR_CHANNELS, things};
use stormbook::tuning::edit::sources::{self, TermAt};
use stormbook::tuning::edit::{
    channels, drivers, gains, items, keys, kinds, locks, news, schedule, sliders, states, terms, tick,
};
use stormbook::tuning::{
    CHANNEL_SORTS, Item, OddsRow, PRESETS, READY_CHANNELS, READY_KINDS, ReadyState, ReadyThing,
};
use stormbook::{Tuning, TuningError};

use super::open_world;
use crate::support::day::with_day;
use crate::support::{own_weathers, seeded};

fn term(path: &str) -> TermAt {
    TermAt::of_path(path).expect("the path of a term")
}

#[test]
fn a_driver_takes_its_readers_with_it_and_a_channel_the_drivers_that_only_it_read() {
    let mut tuning = open_world();
    let mut remove = |item| items::remove(&mut tuning, item).unwrap();
    assert_eq!(remove(Item::Driver(Key::new("altitude"))), ["influence 3 of Temperature", "a level in Pass"]);
    assert_eq!(remove(Item::Driver(Key::new("damp"))), ["a part of Fog between storms"]);
    assert_eq!(remove(Item::Channel(Key::new("windFrom"))), ["the driver Veer"]);
    assert!(tuning.fair_weather.find("fog").is_none());
}

#[test]
fn a_driver_s_first_name_gives_it_a_key_that_all_its_uses_follow() {
    let mut tuning = open_world();
    let key = drivers::add(&mut tuning).unwrap();
    terms::set_source(&mut tuning, term("fairWeather.wind.terms.0"), &key, false).unwrap();
    terms::set_times(&mut tuning, term("ownChannels.windFrom.terms.1"), &key).unwrap();
    drivers::set_level_in(&mut tuning, "pass", key, 0.5).unwrap();
    locks::set(&mut tuning, "schedule.places.pass.levels.driver6.level", true).unwrap();
    tuning.put("look.altitude", "driver6".into()).unwrap();
    let before = tuning.to_readable_link();
    let renamed = items::rename(&mut tuning, Item::Driver(key), "Snowfall").unwrap();
    assert_eq!(renamed, Item::Driver(Key::new("snowfall2")));
    assert_eq!(
        tuning.to_readable_link(),
        before.replace("driver6", "snowfall2").replace("Driver%206", "Snowfall%202")
    );
}

#[test]
fn no_new_channel_gets_a_key_of_the_day() {
    let mut tuning = open_world();
    let added = ["Hour", "Year", "State", "Breeze"]
        .map(|name| channels::add(&mut tuning, CHANNEL_SORTS[0], name).unwrap());
    assert_eq!(added, ["hour2", "year2", "state2", "breeze2"].map(Key::new));
}

#[test]
fn a_channel_of_format_2_makes_way_for_the_day_with_all_its_uses() {
    let link = "#v=2&ownChannels=hour,late&ownChannels.hour.name=Doom&ownChannels.hour.terms.0.source=rain\
        &ownChannels.hour.terms.0.curve=0:0,5:50&ownChannels.late.terms.0.source=hour&ownChannels.late.terms.0.curve=0:0,50:1\
        &look.sand=hour&targets=peak.hour:mean::40&locked=ownChannels.hour.max&end";
    let before = Tuning::from_link(link).unwrap();
    let mut tuning = before.clone();
    day::add(&mut tuning, ReadyThing::Breeze).unwrap();
    let told = news::of_thing(&tuning, &before, "Breeze").unwrap();
    assert_eq!(told, "The day needs the key hour, so a game now calls your channel Doom ownHour.");
    assert_eq!(tuning.to_readable_link().matches("ownHour").count(), 8);
    assert_eq!(tuning.storm(18974).samples()[30].own(), before.storm(18974).samples()[30].own());

    let mut tuning = before.clone();
    keys::making_way(&mut tuning, &|tuning| tuning.set("timeline.hours", 3.0)).unwrap();
    assert_eq!(news::of_new_keys(&tuning, &before), None);
    keys::making_way(&mut tuning, &|tuning| tuning.set("schedule.dayMinutes", 30.0)).unwrap();
    assert_eq!(news::of_new_keys(&tuning, &before), Some(told));
}

#[test]
fn a_term_that_comes_to_read_the_hour_has_level_ends_and_keeps_them() {
    let mut tuning = Tuning::default();
    channels::add(&mut tuning, CHANNEL_SORTS[2], "Gusts").unwrap();
    terms::add(&mut tuning, "gusts").unwrap();
    for index in 0..2 {
        let place = term(&format!("ownChannels.gusts.terms.{index}"));
        terms::set_source(&mut tuning, place, "hour", true).unwrap();
        let heights = |tuning: &Tuning| {
            let curve = place.get(tuning).unwrap().curve;
            [curve.at(0.0), curve.at(24.0)]
        };
        assert!(!place.get(&tuning).unwrap().change && heights(&tuning)[0] == heights(&tuning)[1]);
        sliders::slide(&mut tuning, &format!("{}.curve.2.y", place.path()), 7.0).unwrap();
        assert_eq!(heights(&tuning), [7.0; 2]);
    }
    let mut tuning = open_world();
    sliders::slide(&mut tuning, "kinds.thunder.hours.0.y", 0.1).unwrap();
    assert_eq!(tuning.get("kinds.thunder.hours.3.y"), Some(0.1));
}

#[test]
fn only_a_channel_that_nothing_reads_can_become_an_angle() {
    let mut tuning = open_world();
    let refusal = channels::set_wraps(&mut tuning, "snowfall", true).unwrap_err();
    assert!(refusal.to_string().contains("read by Snow depth"), "{refusal}");
    tuning.set("ownChannels.snowDepth.exposure", 0.1).unwrap();
    let mut tuning =
        Tuning::from_link(&format!("{}&targets=peak.snowDepth:mean::3", tuning.to_link())).unwrap();
    let lost = channels::set_wraps(&mut tuning, "snowDepth", true).unwrap();
    assert_eq!(
        (lost.len(), tuning.targets.len(), tuning.get("ownChannels.snowDepth.exposure")),
        (2, 0, Some(0.0))
    );
}

#[test]
fn a_copy_of_a_kind_counts_as_the_original_in_odds_after_a_storm() {
    let mut tuning = open_world();
    let copy = kinds::copy(&mut tuning, "thunder", "").unwrap();
    for kind in ["thunder", &copy] {
        assert_eq!(tuning.kinds.find(kind).unwrap().after.factor(&copy), 0.3);
    }
    items::remove(&mut tuning, Item::Kind(copy)).unwrap();
    assert_eq!(tuning.kinds, open_world().kinds);
}

#[test]
fn a_preset_that_replaces_the_weather_says_that_the_day_goes_too() {
    let mut tuning = open_world();
    assert_eq!(PRESETS[2].replace(&mut tuning)[0], "the weather between storms");
    assert_eq!(things(&tuning), []);
}

#[test]
fn the_lock_on_channels_holds_the_day_s_weather_until_one_value_is_freed() {
    let mut tuning = open_world();
    let paths = ["drivers.breeze.minutes", "drivers.cloud.minutes", "fairWeather.wind.terms.0.curve"];
    assert_eq!(paths.map(|path| locks::is_locked(&tuning, path)), [true; 3]);
    locks::set(&mut tuning, paths[0], false).unwrap();
    assert_eq!(paths.map(|path| locks::is_locked(&tuning, path)), [false, true, true]);
}

/// One of the page's edits, on whatever some numbers pick.
fn edit(tuning: &mut Tuning, [action, first, second]: [Index; 3], amount: f64) -> Result<(), TuningError> {
    let pick =
        |keys: Vec<Key>| keys.get(second.index(keys.len().max(1))).copied().unwrap_or(Key::new("absent"));
    let kind = first.get(&tuning.kinds).key;
    let [channel, driver, place, state] = [
        tuning.own_channels.keys(),
        tuning.drivers.keys(),
        tuning.schedule.places.keys(),
        tuning.states.keys(),
    ]
    .map(pick);
    let item = *first.get(&[
        Item::Kind(kind),
        Item::Channel(channel),
        Item::Driver(driver),
        Item::State(state),
        Item::Row(OddsRow::Place(place)),
    ]);
    let places: Vec<TermAt> =
        sources::all_terms(tuning).map(|(place, _)| place).chain([TermAt { channel, index: 9 }]).collect();
    let term = *first.get(&places);
    let source = pick(terms::sources_for(tuning, &term.channel));
    let name = *second.get(&["", "Hour", "Altitude", "嵐", "Breeze"]);
    match action.index(27) {
        0..=3 => _ = day::add(tuning, *second.get(&ReadyThing::ALL))?,
        4 | 5 => things(tuning)
            .get(second.index(5))
            .map_or(Ok(()), |&thing| day::remove(tuning, thing).map(drop))?,
        6 => _ = day::add_fair(tuning, *second.get(&FAIR_CHANNELS))?,
        7 => _ = day::add_hours(tuning, kind)?,
        8 => _ = drivers::add(tuning)?,
        9 => drivers::set_level_in(tuning, &place, driver, amount)?,
        10 => gains::set_in_place(tuning, &place, channel, amount)?,
        11 => schedule::set_odds_after(tuning, &kind, pick(tuning.kinds.keys()), amount)?,
        12 => terms::set_source(tuning, term, &source, amount > 20.0)?,
        13 => terms::remove(tuning, term)?,
        14 => terms::stretch(tuning, term, (0, 1), amount)?,
        15 => _ = channels::set_wraps(tuning, &channel, amount > 10.0)?,
        16 => _ = channels::add(tuning, first.get::<&_>(&READY_CHANNELS), name)?,
        17 => _ = kinds::add(tuning, second.get::<&_>(&READY_KINDS), name)?,
        18 => _ = second.get(&PRESETS).add_to(tuning)?,
        19 => _ = second.get(&PRESETS).replace(tuning),
        20 => tick::convert_from(tuning, amount * 10.0)?,
        21 => _ = items::rename(tuning, item, name)?,
        22 => items::reorder(tuning, item, second.index(4))?,
        23 => _ = states::provide(tuning, *second.get(&ReadyState::ALL))?,
        24 => _ = states::add(tuning)?,
        25 => _ = states::copy(tuning, &state)?,
        _ => _ = items::remove(tuning, item)?,
    }
    Ok(())
}

fn days() -> impl Strategy<Value = Tuning> {
    let any_day = (own_weathers(), any::<u32>()).prop_map(|(base, seed)| with_day(&base, seed));
    prop_oneof![Just(Tuning::default()), Just(open_world()), any_day]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_edit_gives_a_valid_tuning_or_changes_nothing_and_every_thing_can_then_be_removed(
        mut tuning in days(),
        edits in prop::collection::vec((any::<[Index; 3]>(), -5.0..50.0), 1..12),
    ) {
        for (picks, amount) in edits {
            let before = tuning.clone();
            match edit(&mut tuning, picks, amount) {
                Ok(()) => prop_assert_eq!(&Tuning::from_link(&tuning.to_link())?, &tuning),
                Err(_) => prop_assert_eq!(&tuning, &before),
            }
        }
        while let Some(&thing) = things(&tuning).first() {
            let before = tuning.clone();
            day::remove(&mut tuning, thing)?;
            prop_assert_ne!(&tuning, &before);
        }
    }
}
