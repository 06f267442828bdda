//! What holds for any promise, and for any phrase.

use proptest::prelude::*;
use serde_json::json;
use stormbook::Tuning;
use stormbook::analysis::SessionLanguage;
use stormbook::notation::tidy;
use stormbook::param::NumberedList;
use stormbook::timeline::Metric;
use stormbook::tuning::edit::targets;
use stormbook::tuning::{Measure, Requirement, Target};

use super::{open_world, race, read};
use crate::support::dice::Dice;
use crate::support::seeded;

/// Names that a designer may give a state or a place, many of which mean something else too.
const NAMES: [&str; 16] = [
    "",
    "Raining",
    "Rain",
    "Dry",
    "Storm",
    "Never",
    "Night",
    "Wet track",
    "The end",
    "State 2",
    "2",
    "over 2",
    "in",
    "Worst",
    "<b>&=#,:",
    "嵐 🌩",
];

fn with_any_names(dice: &mut Dice) -> Tuning {
    let states = ["raining", "storm", "a1"]
        .map(|key| json!({ "key": key, "name": dice.pick(&NAMES), "where": [{ "source": "rain" }] }));
    let places = ["end", "valley"].map(|key| json!({ "key": key, "name": dice.pick(&NAMES) }));
    let file = json!({ "formatVersion": 3, "states": states, "schedule": { "places": places } });
    Tuning::from_json(&file.to_string()).expect("a good tuning")
}

fn any_bounds(dice: &mut Dice, values: &[f64]) -> (Option<f64>, Option<f64>) {
    let (one, other) = (dice.pick(values), dice.pick(values));
    dice.pick(&[(Some(one), None), (None, Some(one)), (Some(one.min(other)), Some(one.max(other)))])
}

fn any_promise(dice: &mut Dice, tuning: &Tuning) -> Target {
    let shares = [0.0, 0.0001, 0.002, 0.0999, 0.1, 0.28, 0.333, 0.95, 1.0];
    let metrics = Metric::all(&tuning.plan());
    let count = dice.pick(&[1, 1, 2, 3, Requirement::MOST]);
    let condition = |_| {
        let metric = dice.pick(&metrics);
        let any = tidy(dice.under(50_000) as f64 / 100.0);
        let (min, max) = match metric {
            _ if metric.is_flag() => dice.pick(&[(Some(1.0), None), (None, Some(0.0))]),
            _ if metric.is_fraction() => any_bounds(dice, &shares),
            _ if metric.is_count() => any_bounds(dice, &[0.0, 1.0, 2.0, 12.0]),
            _ => any_bounds(dice, &[0.0, 0.01, 0.25, 1.0, 4.99, 5.0, 5.01, 420.0, 420.01, 1500.0, any]),
        };
        Requirement { metric: Measure::Timeline(metric), min, max }
    };
    let conditions = NumberedList((0..count).map(condition).collect());
    let (min, max) = any_bounds(dice, &shares);
    let place = dice.pick(&Vec::from_iter(tuning.place_keys().chain([""]))).to_owned();
    Target { min, max, place, conditions, ..Target::starter(Measure::Sessions) }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn what_is_read_back_is_the_same_promise(seed: u32) {
        let dice = &mut Dice::new(seed);
        for (tuning, has_plain_names) in [(dice.pick(&[race(), open_world()]), true), (with_any_names(dice), false)] {
            let language = SessionLanguage::of(&tuning);
            for _ in 0..6 {
                let promise = any_promise(dice, &tuning);
                let phrase = language.phrase(&promise, &tuning);
                prop_assert!(!has_plain_names || phrase == promise.sentence(&tuning), "{}", promise.sentence(&tuning));
                let read = language.read(&phrase, &Target::starter(Measure::Sessions));
                prop_assert_eq!(read, Ok(vec![promise]), "{}", phrase);
            }
        }
    }
}

#[test]
fn any_jumble_of_words_is_refused_or_is_a_promise_that_a_tuning_can_hold() {
    let words = "never|always|no|not|without|rains|dry|wet track|storm|storms|the worst|notice|first|for|the first|in|\
                 at the end|over|at most|between|and|,|;|to|1|5|0|-|twice|times|minutes|minute|%|a tenth|of the time|\
                 races|out of|per hour|or more|time in rain|off|on average";
    let (words, race, dice) = (Vec::from_iter(words.split('|')), race(), &mut Dice::new(1));
    let (language, usual) = (SessionLanguage::of(&race), Target::starter(Measure::Sessions));
    let phrases = (0..6000).map(|index| Vec::from_iter((0..=index % 6).map(|_| dice.pick(&words))).join(" "));
    let understood: Vec<_> = phrases.filter_map(|phrase| language.read(&phrase, &usual).ok()).collect();
    assert!(understood.len() > 100);
    for promises in understood.iter().skip(1).step_by(5) {
        targets::set(&mut race.clone(), promises).unwrap();
    }
}

#[test]
fn every_figure_goes_by_its_label_and_its_key() {
    let tuning = race();
    for metric in Metric::all(&tuning.plan()) {
        let caption = metric.caption(&tuning.roster());
        let figure = if metric.is_flag() { String::new() } else { format!("at most 3 {}", caption.unit) };
        for name in [&*caption.label, &metric.key()] {
            let promises = read(&tuning, &format!("{name} {figure}")).unwrap();
            assert_eq!(promises[0].conditions[0].metric, Measure::Timeline(metric), "{name}");
        }
    }
}
