//! Ready states, and the page's edits of states.

use stormbook::Tuning;
use stormbook::analysis::{StateFault, warnings};
use stormbook::param::Key;
use stormbook::plan::{Channel, StateCondition};
use stormbook::timeline::{Metric, StateFigure, Steadiness, Worlds};
use stormbook::tuning::edit::day::{self, Thing};
use stormbook::tuning::edit::{channels, items, locks, news, states};
use stormbook::tuning::{GAMES, Item, PRESETS, ReadyState, ReadyThing};

use super::{open_world, race};

fn with(mut tuning: Tuning, ready: &[ReadyState]) -> Tuning {
    ready.iter().for_each(|&ready| _ = states::provide(&mut tuning, ready).expect("it is offered"));
    tuning
}

fn words(tuning: &Tuning, key: &str) -> String {
    states::in_words(tuning, tuning.states.find(key).expect("it has the state"))
}

/// Each state's share of the time, its spells for each storm and its fault, over some worlds of ten hours.
fn measured(tuning: &Tuning, worlds: u32) -> Vec<(f64, f64, Option<StateFault>)> {
    let plan = tuning.plan();
    let mut tallies = vec![Steadiness::default(); plan.states.len()];
    let played = Worlds((0..worlds).map(|seed| Steadiness::tally(&mut tallies, &plan, seed, 10.0)).collect());
    let mean = |metric| played.statistics(metric).expect("every world has one").mean.value;
    let figures = tuning.states.iter().zip(tallies).map(|(state, steadiness)| {
        let [share, spells] =
            [StateFigure::Share, StateFigure::Count].map(|of| mean(Metric::OfState(of, state.key)));
        (share, spells / mean(Metric::StormCount), StateFault::of(tuning, state, worlds, share, steadiness))
    });
    figures.collect()
}

#[test]
fn ready_states_come_and_go_without_flickering_in_every_preset_and_game() {
    let games = GAMES.iter().map(|game| Tuning::from_json(game.json).unwrap());
    for mut tuning in games.chain(PRESETS.iter().map(|preset| preset.tuning())) {
        let own = measured(&tuning, 8);
        assert!(own.iter().all(|(.., fault)| fault.is_none()), "{}: {own:?}", tuning.name());
        let offered = states::offered(&tuning).into_iter().map(|(_, state)| state).collect();
        tuning.edit(|settings| (settings.states.0, settings.targets) = (offered, Vec::new())).unwrap();
        for (state, (share, spells, fault)) in tuning.states.iter().zip(measured(&tuning, 8)) {
            let name = format!("{} in {}: {share}, {spells}, {fault:?}", state.key, tuning.name());
            assert!(fault.is_none() && (spells < 3.0 || state.key.is("night")), "{name}");
        }
    }
}

#[test]
fn a_ready_state_is_fitted_to_the_game_and_is_added_once() {
    let tuning = with(Tuning::default(), &[ReadyState::Night, ReadyState::Raining, ReadyState::Misty]);
    assert_eq!(tuning.state_keys().collect::<Vec<_>>(), ["raining", "misty", "night"]);
    assert_eq!(
        [words(&tuning, "raining"), words(&tuning, "night")],
        ["rain is at least 0.2", "it is 18:00 to 6:00"]
    );
    assert_eq!(with(tuning.clone(), &[ReadyState::Raining]), tuning);

    let mut world = Tuning::from_json(include_str!("../../../examples/games/open-world.json")).unwrap();
    world.edit(|settings| settings.states.clear()).unwrap();
    let world = with(world, &[ReadyState::Raining, ReadyState::Freezing]);
    assert!(words(&world, "raining").starts_with("unfrozen rain is"));
    assert_eq!(words(&world, "freezing"), "temperature is at most 0 °C");

    let mut dry = Tuning::default();
    channels::switch(&mut dry, Channel::Rain, false).unwrap();
    assert!(!states::is_offered(&dry, ReadyState::Raining) && !states::is_offered(&dry, ReadyState::Snowing));
    let refusal = states::provide(&mut dry, ReadyState::Raining).unwrap_err().to_string();
    assert!(refusal.starts_with("Raining needs Rain, which is switched off"), "{refusal}");
}

#[test]
fn raining_follows_the_rain_through_a_snow_line() {
    let before = with(Tuning::default(), &[ReadyState::Raining]);
    let mut tuning = before.clone();
    day::add(&mut tuning, ReadyThing::SnowLine).unwrap();
    assert!(
        news::of_thing(&tuning, &before, "Snow line")
            .unwrap()
            .ends_with("Raining now goes by Unfrozen rain.")
    );
    let mut tuning = with(tuning, &[ReadyState::Snowing]);
    assert!(day::remove(&mut tuning, Thing::SnowLine).unwrap().contains(&"the state Snowing".to_owned()));
    assert_eq!(tuning.states, before.states);
}

#[test]
fn an_edit_names_the_states_and_the_promises_that_it_reaches() {
    let sorts = |phrases: Vec<String>| -> Vec<String> {
        phrases.iter().map(|phrase| phrase.split(" “").next().unwrap().to_owned()).collect()
    };
    let removing = |item| sorts(items::remove(&mut race(), item).unwrap());
    assert_eq!(removing(Item::State(Key::new("raining"))), ["the promise"; 2]);
    let on_the_track = ["the state Wet track", "the promise"];
    assert_eq!(removing(Item::Channel(Key::new("track"))), on_the_track);
    assert_eq!(sorts(channels::set_wraps(&mut race(), "track", true).unwrap()), on_the_track);
    assert!(sorts(PRESETS[1].replace(&mut race())).ends_with(&on_the_track.map(String::from)));

    let mut dry = race();
    channels::switch(&mut dry, Channel::Rain, false).unwrap();
    let told = news::of_switching_off(&dry, Channel::Rain).unwrap();
    assert!(told.contains("the state Raining") && told.matches("the promise").count() == 2, "{told}");
    assert!(warnings(&dry.plan())[0].to_string().starts_with("Raining is never on: it needs Rain"));
}

#[test]
fn a_states_first_name_gives_it_a_key_that_its_targets_and_locks_follow() {
    let mut tuning = Tuning::default();
    let key = states::add(&mut tuning).unwrap();
    let mut tuning =
        Tuning::from_link(&format!("{}&targets=share.state1:mean::0.3", tuning.to_link())).unwrap();
    locks::set(&mut tuning, "states.state1.leastMinutes", true).unwrap();
    let named = items::rename(&mut tuning, Item::State(key), "Foul weather").unwrap();
    assert_eq!(tuning.targets[0].metric.key(), "share.foulWeather");
    assert!(locks::is_locked(&tuning, "states.foulWeather.leastMinutes"));
    let copy = states::copy(&mut tuning, &named.key()).unwrap();
    items::reorder(&mut tuning, Item::State(copy), 0).unwrap();
    assert_eq!(tuning.state_keys().collect::<Vec<_>>(), ["foulWeather2", "foulWeather"]);
}

#[test]
fn a_change_to_a_state_reads_as_its_conditions() {
    let before = open_world();
    let mut after = before.clone();
    after.set("states.misty.where.0.max", 0.6).unwrap();
    let winter = StateCondition { source: "year".into(), min: 0.75, ..Default::default() };
    let conditions = vec![after.states[2].conditions[0].clone(), winter];
    states::set_conditions(&mut after, "misty", conditions).unwrap();
    let changes: Vec<_> = after
        .changes_from(&before)
        .into_iter()
        .map(|change| [change.label, change.before, change.after])
        .collect();
    assert_eq!(
        changes,
        [["Misty · Conditions", "fog is at least 0.3", "fog is 0.3 to 0.6 and it is winter"]]
    );
}

#[test]
fn a_state_that_is_never_on_or_always_on_or_flickers_is_found_out() {
    let fault = |path: &str, value| {
        let mut tuning = with(Tuning::default(), &[ReadyState::Windy]);
        tuning.set(&format!("states.windy.{path}"), value).unwrap();
        measured(&tuning, 5)[0].2
    };
    assert_eq!(fault("where.0.min", 50.0), Some(StateFault::NeverOn(5)));
    assert_eq!(fault("where.0.min", 0.0), Some(StateFault::AlwaysOn(5)));
    let Some(StateFault::Flickers { remedy, .. }) = fault("leastMinutes", 0.0) else {
        panic!("gusts flicker")
    };
    assert_eq!(fault("leastMinutes", remedy), None);
}
