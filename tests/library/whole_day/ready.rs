//! The ready things that the Timeline's "Add" offers.

use stormbook::Tuning;
use stormbook::analysis::warnings;
use stormbook::plan::Channel;
use stormbook::timeline::{Column, Shares, Timeline, envelope};
use stormbook::tuning::edit::day::{self, Thing, things};
use stormbook::tuning::edit::{channels, kinds, news};
use stormbook::tuning::{GAMES, LONG_LINK, PRESETS, READY_CHANNELS, READY_KINDS, ReadyThing};

use super::open_world;

fn with(mut tuning: Tuning, ready: &[ReadyThing]) -> Tuning {
    for &ready in ready {
        day::add(&mut tuning, ready).expect("it can be added");
    }
    tuning
}

fn whole_day() -> Tuning {
    with(Tuning::default(), &ReadyThing::ALL)
}

fn preset(name: &str) -> &'static stormbook::tuning::Preset {
    PRESETS.iter().find(|preset| preset.name == name).expect("a preset")
}

/// The least and the most of a channel over some minutes of world 1.
fn range(tuning: &Tuning, place: &str, channel: &str, (from, to): (f64, f64)) -> (f64, f64) {
    let plan = tuning.plan_in(place);
    let columns = envelope(&plan, 1, (from * 60.0, to * 60.0), 1);
    Column::range_of(plan.channel(channel).expect("it has the channel"), &plan.roster)(&columns[0])
}

#[test]
fn each_moves_its_channel_before_the_first_storm_and_leaves_no_trace_when_it_is_removed() {
    let moved = ["cumulus", "wind", "windFrom", "fog", "temperature"];
    for (ready, channel) in ReadyThing::ALL.into_iter().zip(moved) {
        let mut tuning = Tuning::default();
        let thing = day::add(&mut tuning, ready).unwrap();
        let (least, most) = range(&tuning, "", channel, (0.0, 90.0));
        assert!(most - least > 0.1, "{ready:?} goes from {least} to {most}");
        assert_eq!((things(&tuning), day::find(&tuning, ready)), (vec![thing], Some(thing)));
        assert!(tuning.format_version() == 3 && day::add(&mut tuning, ready).is_err());
        day::remove(&mut tuning, thing).unwrap();
        assert_eq!(tuning, Tuning::default(), "{ready:?}");
    }
}

#[test]
fn a_whole_day_has_no_warning_fits_in_a_link_and_comes_apart_in_any_order() {
    let whole = whole_day();
    assert_eq!(warnings(&whole.plan()), []);
    assert!(whole.to_link().len() < LONG_LINK - 500, "{}", whole.to_link().len());
    for first in 0..ReadyThing::ALL.len() {
        let mut tuning = whole.clone();
        while let all @ [_, ..] = &things(&tuning)[..] {
            day::remove(&mut tuning, all[first % all.len()]).unwrap();
        }
        assert_eq!(tuning, Tuning::default(), "from {first}");
    }
}

#[test]
fn the_storm_that_snows_on_the_pass_rains_in_the_valley() {
    let mut tuning = with(Tuning::default(), &[ReadyThing::SnowLine]);
    let most = |place, channel| range(&tuning, place, channel, (0.0, 130.0)).1;
    assert!(most("pass", "snowDepth") > 2.0 && most("pass", "snowfall") > 0.3);
    assert!(
        most("valley", "rainfall") > 1.0 && most("valley", "snowDepth") < most("pass", "snowDepth") / 4.0
    );
    assert!(most("valley", "surge") > 0.1 && most("pass", "surge") == 0.0);
    day::remove(&mut tuning, Thing::SnowLine).unwrap();
    assert_eq!(tuning, with(Tuning::default(), &[ReadyThing::Temperature]));
}

#[test]
fn a_snow_line_names_each_channel_that_goes_with_it_whatever_that_is_called() {
    let mut tuning = with(Tuning::default(), &[ReadyThing::SnowLine]);
    tuning.put("ownChannels.snowDepth.name", "Winter".into()).unwrap();
    tuning.put("ownChannels.snowfall.name", "Breath of Winter".into()).unwrap();
    let gone = day::remove(&mut tuning, Thing::SnowLine).unwrap();
    assert_eq!(
        gone[..3],
        ["the channel Breath of Winter", "the channel Unfrozen rain", "the channel Winter"]
    );
}

#[test]
fn thunder_comes_on_many_afternoons_and_other_storms_about_as_often_as_before() {
    let mut tuning = with(Tuning::default(), &[ReadyThing::Thunder]);
    let plan = tuning.plan();
    let storms = Timeline::new(&plan, 1, 100.0).unwrap().storms;
    let (thunder, others): (Vec<_>, Vec<_>) =
        storms.iter().partition(|storm| storm.kind.is("afternoonThunder"));
    assert!(thunder.iter().all(|storm| (11.0..18.0).contains(&plan.schedule.hour_at(storm.start_minute))));
    assert!(
        thunder.len() > 30
            && thunder.iter().filter(|storm| storm.strikes > 0).count() > thunder.len() * 3 / 4
    );
    let usual = Timeline::new(&Tuning::default().plan(), 1, 100.0).unwrap().storms.len() as f64;
    assert!((others.len() as f64 / usual - 1.0).abs() < 0.3, "{} against {usual}", others.len());
    assert!(
        (0.6..0.85).contains(&Shares::of(&plan).empty) && Shares::of(&Tuning::default().plan()).empty == 0.0
    );
    let thing = things(&tuning)[0];
    day::remove(&mut tuning, thing).unwrap();
    assert_eq!(tuning, Tuning::default());
}

#[test]
fn every_game_and_preset_takes_every_thing_and_goes_back_to_its_format() {
    let games = GAMES.iter().map(|game| Tuning::from_json(game.json).unwrap());
    for original in games.chain(PRESETS.iter().map(|preset| preset.tuning())) {
        let mut tuning = original.clone();
        for ready in ReadyThing::ALL {
            let is_refused = day::find(&tuning, ready).is_some()
                || (ready == ReadyThing::SnowLine && tuning.is_off(Channel::Rain));
            let added = day::add(&mut tuning, ready);
            assert_eq!(added.is_err(), is_refused, "{} with {ready:?}: {added:?}", original.name());
        }
        if original.format_version() < 3 {
            while let Some(&thing) = things(&tuning).last() {
                day::remove(&mut tuning, thing).unwrap();
            }
            assert_eq!(tuning.own_channels.keys(), original.own_channels.keys(), "{}", original.name());
            assert!(tuning.format_version() < 3, "{}", tuning.to_readable_link());
        }
    }
}

#[test]
fn a_file_that_was_written_by_hand_has_them_all_already() {
    let tuning = open_world();
    assert_eq!(ReadyThing::ALL.map(|ready| day::find(&tuning, ready).unwrap()).len(), things(&tuning).len());
}

#[test]
fn a_snow_line_builds_on_a_blizzard_s_channels() {
    let mut before = Tuning::default();
    preset("Blizzard").add_to(&mut before).unwrap();
    let tuning = with(before.clone(), &[ReadyThing::SnowLine]);
    let added: Vec<&str> = tuning.own_channel_keys().skip(before.own_channels.len()).collect();
    assert_eq!((added, &*tuning.look.snow), (vec!["allSnowfall", "rainfall"], "allSnowfall"));
    let peak = |kind, channel| {
        let index = tuning.own_channel(channel).unwrap();
        let storm = tuning.storm_of_kind(kind, 18974).unwrap();
        storm.samples().iter().map(|sample| sample.own()[index]).fold(0.0, f64::max)
    };
    assert!(peak("blizzard", "allSnowfall") > 1.0 && peak("storm", "snowfall") == 0.0);
}

#[test]
fn a_new_kind_has_the_day_s_channels_and_a_blizzard_snows_by_them() {
    let mut tuning = whole_day();
    let drizzle = kinds::add(&mut tuning, READY_KINDS[0], "").unwrap();
    assert!(tuning.own_channel_keys().all(|key| tuning.kinds.find(&drizzle).unwrap().gain(key) == 1.0));
    preset("Blizzard").add_to(&mut tuning).unwrap();
    let [depth, chill] = ["snowDepth", "chill"].map(|key| tuning.own_channel(key).unwrap());
    assert!(tuning.storm(1).samples().iter().any(|sample| sample.own()[depth] > 10.0));
    // On a winter's night on the pass, the blizzard's chill must not harm anyone in a calm.
    tuning.set("schedule.startYear", 0.875).unwrap();
    tuning.set("schedule.openingCalmMinutes", 120.0).unwrap();
    assert!(range(&tuning, "pass", "temperature", (0.0, 100.0)).0 < -10.0);
    assert_eq!(range(&tuning, "pass", &tuning.own_channels[chill].key, (0.0, 100.0)), (0.0, 0.0));
}

#[test]
fn mist_switches_fog_on_but_not_in_storms() {
    let mut before = Tuning::default();
    channels::switch(&mut before, Channel::Fog, false).unwrap();
    let tuning = with(before.clone(), &[ReadyThing::DawnMist]);
    assert!(range(&tuning, "", "fog", (0.0, 60.0)).1 > 0.1);
    assert!(tuning.storm(1).samples().iter().all(|sample| sample.fog == 0.0));
    assert!(news::of_thing(&tuning, &before, "Dawn mist").unwrap().starts_with("Fog is switched on"));
}

#[test]
fn keys_that_are_taken_are_left_alone() {
    let mut tuning = Tuning::default();
    for name in ["Breeze", "Altitude", "Wind from"] {
        channels::add(&mut tuning, READY_CHANNELS[0], name).unwrap();
    }
    let tuning = with(tuning, &[ReadyThing::Breeze, ReadyThing::WindDirection, ReadyThing::SnowLine]);
    assert_eq!(
        tuning.driver_keys().filter(|key| key.ends_with('2')).collect::<Vec<_>>(),
        ["breeze2", "altitude2"]
    );
    assert_eq!([&tuning.look.altitude, &tuning.look.wind_from], ["altitude2", "windFrom2"]);
}
