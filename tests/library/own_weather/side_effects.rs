//! An edit changes what it was asked to, and says so where it reaches further.

use stormbook::param::{Input, Key};
use stormbook::plan::{Channel, Mode};
use stormbook::tuning::edit::{channels, gains, handles, items, kinds, news, stages, tick};
use stormbook::tuning::{
    CHANNEL_SORTS, ForKinds, Item, PRESETS, READY_CHANNELS, READY_KINDS, ReadyChannel, ReadyKind,
};
use stormbook::{Summary, Tuning};

use super::{game, preset};

fn shape(name: &str) -> &'static ReadyKind {
    READY_KINDS.into_iter().find(|shape| shape.name == name).expect("a shape")
}

fn ready(name: &str) -> &'static ReadyChannel {
    READY_CHANNELS.into_iter().chain(CHANNEL_SORTS).find(|ready| ready.name == name).expect("a channel")
}

/// The mean of a figure over the first storms of a kind.
fn mean(tuning: &Tuning, kind: &str, figure: impl Fn(&Summary) -> f64) -> f64 {
    const STORMS: u32 = 200;
    let of_seed = |seed| figure(tuning.storm_of_kind(kind, seed).expect("a kind").summary());
    (0..STORMS).map(of_seed).sum::<f64>() / f64::from(STORMS)
}

/// The own channels that move in a storm of a kind.
fn moving_channels<'a>(tuning: &'a Tuning, kind: &str) -> Vec<&'a str> {
    let summary = *tuning.storm_of_kind(kind, 18974).expect("a kind").summary();
    let moves = |(index, _): &(usize, &str)| summary.own_peak()[*index] > summary.own_lowest()[*index];
    tuning.own_channel_keys().enumerate().filter(moves).map(|(_, key)| key).collect()
}

#[test]
fn a_new_kind_has_only_the_channels_that_belong_to_it() {
    let mut tuning = Tuning::default();
    channels::add(&mut tuning, ready("Wetness"), "").unwrap();
    preset("Blizzard").add_to(&mut tuning).unwrap();
    let before = tuning.clone();
    kinds::add(&mut tuning, shape("Sandstorm"), "").unwrap();
    assert_eq!(moving_channels(&tuning, "sandstorm"), ["visibility"]);
    assert_eq!(mean(&tuning, "sandstorm", |storm| storm.lethal.into()), 0.0);
    assert_eq!(
        news::of_kind(&tuning, &before, "sandstorm"),
        "Sandstorm has been added as a kind. It goes without Snowfall, Temperature, Snow depth and Chill. \
         The other kinds' storms are as they were."
    );

    kinds::add(&mut tuning, shape("Squall"), "").unwrap();
    assert_eq!(moving_channels(&tuning, "squall"), ["wetness"]);
    gains::give_all_channels(&mut tuning, Key::new("squall")).unwrap();
    assert_eq!(moving_channels(&tuning, "squall").len(), 6);
    kinds::add(&mut tuning, shape("Blizzard"), "Whiteout").unwrap();
    assert_eq!(moving_channels(&tuning, "whiteout"), moving_channels(&tuning, "blizzard"));
}

#[test]
fn a_new_kind_goes_without_a_game_s_own_channels() {
    let mut tuning = game("snow.json");
    kinds::add(&mut tuning, shape("Squall"), "").unwrap();
    assert!(moving_channels(&tuning, "squall").iter().all(|key| *key == "visibility"));
}

#[test]
fn a_new_channel_comes_for_the_kinds_that_it_was_asked_for() {
    let mut tuning = game("survival.json");
    let add = |tuning: &mut Tuning, name, kinds| {
        let before = tuning.clone();
        let key = channels::add_for(tuning, ready(name), "", kinds).unwrap();
        news::of_channel(tuning, &before, &key)
    };
    let drizzle = tuning.clone();
    assert_eq!(
        add(&mut tuning, "Snow depth", ready("Snow depth").usual_kinds),
        "Snow depth has been added for Hurricane only, with Snowfall and Temperature."
    );
    assert!(moving_channels(&tuning, "hurricane").contains(&"snowDepth"));
    assert_eq!(moving_channels(&tuning, "drizzle"), moving_channels(&drizzle, "drizzle"));

    // The chill would be flat without the temperature that it reads.
    tuning.show_kind("storm").unwrap();
    assert_eq!(
        add(&mut tuning, "Chill", ForKinds::Shown),
        "Chill has been added for Thunderstorm only, with Temperature."
    );
    assert!(moving_channels(&tuning, "storm").contains(&"chill"));
    assert_eq!(add(&mut tuning, "Dust", ForKinds::Every), "Dust has been added for every kind.");
}

#[test]
fn a_blizzard_in_a_cold_land_kills_only_in_its_own_storms() {
    let before = Tuning::from_json(
        r#"{ "ownChannels": [{ "key": "temperature", "min": -40, "max": 10,
             "terms": [{ "source": "intensity", "curve": [{ "x": 0, "y": -15 }, { "x": 4, "y": -25 }] }] }] }"#,
    )
    .unwrap();
    let mut tuning = before.clone();
    preset("Blizzard").add_to(&mut tuning).unwrap();
    let comfort = |tuning| mean(tuning, "storm", |storm| storm.lowest_comfort);
    assert_eq!(comfort(&tuning), comfort(&before));
    assert!(mean(&tuning, "blizzard", |storm| storm.lethal.into()) > 0.9);
    assert_eq!(
        news::of_kind(&tuning, &before, "blizzard"),
        "Blizzard has been added as a kind, with Snowfall, Snow depth, Visibility and Chill for it alone. \
         The other kinds' storms are as they were."
    );
}

#[test]
fn other_kinds_are_not_said_to_be_as_they_were_when_they_are_not() {
    // Rain that falls in a calm too comes to every kind once it is switched on.
    let before = Tuning::from_link("#off=rain&channels.rain=0:1,4:5").unwrap();
    let mut tuning = before.clone();
    preset("Hurricane").add_to(&mut tuning).unwrap();
    assert_eq!(
        news::of_kind(&tuning, &before, "hurricane"),
        "Hurricane has been added as a kind. The channels that it needs have also changed Storm."
    );
}

#[test]
fn a_channel_too_many_is_refused_and_changes_nothing() {
    let mut tuning = game("survival.json");
    while channels::add(&mut tuning, ready("Follower"), "").is_ok() {}
    let full = tuning.clone();
    assert!(channels::add(&mut tuning, ready("Chill"), "").is_err());
    assert!(preset("Blizzard").add_to(&mut tuning).is_err());
    assert_eq!(tuning, full);
}

#[test]
fn what_follows_the_rain_is_named_and_stopped_with_it() {
    let mut tuning = game("survival.json");
    assert_eq!(channels::followers_left(&tuning, Channel::Rain), []);
    gains::set(&mut tuning, "hurricane", Channel::Rain, 0.0).unwrap();
    assert_eq!(channels::followers_left(&tuning, Channel::Rain), [Channel::Lightning, Channel::Surge]);
    channels::stop_followers(&mut tuning, Channel::Rain).unwrap();
    assert_eq!(channels::followers_left(&tuning, Channel::Rain), []);
    let left = |kind| mean(&tuning, kind, |storm| storm.lightning_minutes + storm.peak_surge_metres);
    assert!(left("hurricane") == 0.0 && left("storm") > 0.0);

    channels::switch(&mut tuning, Channel::Cumulus, false).unwrap();
    channels::stop_followers(&mut tuning, Channel::Cumulus).unwrap();
    assert!(tuning.is_off(Channel::Wind) && tuning.is_off(Channel::Fog));
}

#[test]
fn a_channel_of_the_other_sort_and_back_is_as_it_was() {
    let mut thirds = game("snow.json");
    thirds.set("ownChannels.temperature.minutes", 3.0).unwrap();
    for before in [preset("Blizzard").tuning(), preset("Sandstorm").tuning(), game("snow.json"), thirds] {
        for channel in before.own_channels.iter() {
            let mut tuning = before.clone();
            let other = if channel.mode == Mode::Store { Mode::Follow } else { Mode::Store };
            channels::set_mode(&mut tuning, &channel.key, other).unwrap();
            assert_ne!(tuning, before);
            channels::set_mode(&mut tuning, &channel.key, channel.mode).unwrap();
            assert_eq!(tuning.to_json(), before.to_json(), "{}", channel.key);
        }
    }
}

#[test]
fn a_stage_that_moves_the_other_way_and_back_is_as_it_was() {
    for before in PRESETS.iter().map(|preset| preset.tuning()) {
        for handle in handles::of(&before, before.kind()) {
            let (mut tuning, stage) = (before.clone(), Item::Stage(Key::new(before.kind()), handle.stage));
            stages::set_aiming(&mut tuning, stage, !handle.aims).unwrap();
            stages::set_aiming(&mut tuning, stage, handle.aims).unwrap();
            assert_eq!(tuning, before, "{}", handle.stage);
        }
    }
}

#[test]
fn storms_are_kept_as_they_were_under_another_tick() {
    let mut squall = Tuning::default();
    kinds::add(&mut squall, shape("Squall"), "").unwrap();
    let mut alone = squall.clone();
    items::remove(&mut alone, Item::Kind(Key::new("storm"))).unwrap();
    channels::add(&mut alone, ready("Reaction"), "").unwrap();
    for (member, value) in [("minutes", 0.0), ("terms.0.curve.0.x", -5.0), ("terms.0.curve.2.x", 5.0)] {
        alone.set(&format!("ownChannels.reaction.{member}"), value).unwrap();
    }
    type Figure = (&'static str, fn(&Summary) -> f64);
    let figures: [Figure; 5] = [
        ("length", |storm| storm.duration_minutes),
        ("intensity", |storm| storm.peak_intensity),
        ("wind", |storm| storm.peak_wind),
        ("surge", |storm| storm.peak_surge_metres),
        ("reaction", |storm| storm.own_peak().iter().sum()),
    ];
    let cases = [
        (&alone, 2.0),
        (&squall, 2.0),
        (&alone, 60.0),
        (&Tuning::default(), 12.0),
        (&game("survival.json"), 12.0),
    ];
    for (before, seconds) in cases {
        let mut tuning = before.clone();
        tuning.set("storm.tickSeconds", seconds).unwrap();
        tick::convert_from(&mut tuning, 36.0).unwrap();
        assert_eq!(tuning.format_version(), before.format_version());
        for (name, figure) in figures {
            let [was, is] = [before, &tuning].map(|tuning| mean(tuning, before.kind(), figure));
            assert!((is - was).abs() <= 0.2 * was, "{name} at {seconds} s: {was}, then {is}");
        }
    }
}

#[test]
fn a_tick_too_short_for_the_longest_storms_is_said_to_be() {
    let converted = |seconds| {
        let mut tuning = Tuning::default();
        tuning.set("storm.tickSeconds", seconds).unwrap();
        tick::convert_from(&mut tuning, 36.0).unwrap();
        news::of_conversion(&tuning)
    };
    assert!(converted(1.0).ends_with("cuts short the longest of Storm."));
    assert!(!converted(12.0).contains("cuts short"));
}

fn share_ending_in(tuning: &Tuning, stage: &str) -> f64 {
    mean(tuning, "storm", |storm| (storm.end_stage_key() == stage).into())
}

#[test]
fn no_storm_ends_in_an_eye_that_is_dug_into_the_culmination() {
    let mut split = Tuning::default();
    handles::add(&mut split, "storm", 16.0, 0.3).unwrap();

    let mut dragged = Tuning::default();
    handles::move_to(&mut dragged, "storm", "culmination", 18.0, 0.3).unwrap();
    let mut typed = dragged.clone();
    handles::add(&mut dragged, "storm", 25.0, 4.0).unwrap();
    stages::add(&mut typed, "storm", "Wall").unwrap();
    assert!(share_ending_in(&typed, "culmination") > 0.1, "with no rise to come, a storm may end there");
    stages::steer(&mut typed, "kinds.storm.stages.wall.level", 4.0).unwrap();

    for tuning in [&split, &dragged, &typed] {
        assert_eq!(share_ending_in(tuning, "culmination"), 0.0);
        assert!(share_ending_in(tuning, "front") > 0.0, "the front is no part of the lull");
    }
}

#[test]
fn a_lull_that_was_made_to_end_storms_stays_so_and_the_article_s_storm_stays_format_1() {
    let mut tuning = Tuning::default();
    handles::add(&mut tuning, "storm", 16.0, 0.3).unwrap();
    tuning.put("kinds.storm.stages.culmination.canEnd", Input::Switch(true)).unwrap();
    handles::move_to(&mut tuning, "storm", "stage4", 15.0, 0.2).unwrap();
    assert!(share_ending_in(&tuning, "culmination") > 0.1);

    let mut article = Tuning::default();
    handles::move_to(&mut article, "storm", "front", 11.0, 0.3).unwrap();
    handles::move_to(&mut article, "storm", "culmination", 22.0, 3.0).unwrap();
    assert_eq!(article.format_version(), 1);
}

#[test]
fn every_shape_can_be_added_to_every_preset() {
    for (preset, shape) in PRESETS.iter().flat_map(|preset| READY_KINDS.map(|shape| (preset, shape))) {
        let added = kinds::add(&mut preset.tuning(), shape, "");
        assert!(added.is_ok(), "{} in {}: {added:?}", shape.name, preset.name);
    }
}
