//! Phrases that name a kind.

use stormbook::Tuning;
use stormbook::analysis::{Condition, Found, Vocabulary, kind_asked, promise_with, read_phrase};
use stormbook::plan::Roster;
use stormbook::population::Population;
use stormbook::tuning::{Measure, Target};

/// Drizzle, Thunderstorm (whose key is `storm`) and Hurricane, with the first on show.
fn survival() -> Tuning {
    let mut tuning = Tuning::from_json(include_str!("../../data/own/survival.json")).expect("a good file");
    tuning.show_kind("drizzle").expect("it has that kind");
    tuning
}

#[test]
fn a_kind_s_name_asks_for_that_kind() {
    let plan = survival().plan();
    for (phrase, key, meant) in [
        ("hurricane over 40 minutes", "hurricane", "hurricane, duration over 40 min"),
        ("lethal hurricanes", "hurricane", "hurricane, lethal outside"),
        ("a 20 to 30 minute hurricane", "hurricane", "hurricane, duration from 20 to 30 min"),
        ("a hurricane that ends in the eye", "hurricane", "hurricane, ends in eye"),
        ("thunderstorms without lightning", "storm", "thunderstorm, without lightning"),
        ("kind storm, safe", "storm", "thunderstorm, not lethal outside"),
        ("a storm over 40 minutes", "drizzle", "duration over 40 min"),
    ] {
        let conditions = read_phrase(plan.shown(), phrase).unwrap();
        let kind = kind_asked(plan.shown(), &conditions);
        assert_eq!((&*kind.key, &*Vocabulary::of(kind).phrase(&conditions)), (key, meant));
    }
    for phrase in ["not a hurricane", "hurricane and drizzle", "hurricane or drizzle"] {
        assert!(read_phrase(plan.shown(), phrase).is_err(), "{phrase}");
    }
    let slip = read_phrase(plan.shown(), "huricane over 40 minutes").unwrap_err();
    assert_eq!(slip.correction.unwrap(), "hurricane over 40 minutes");
}

#[test]
fn storms_of_another_kind_never_fit() {
    let plan = survival().plan();
    let asked = [Condition::Kind("hurricane".to_owned())];
    let found = |key| Found::among(&Population::new(plan.kind(key).unwrap(), 0..10), &asked, 1);
    assert_eq!(found("drizzle").count, 0);
    assert_eq!(found("hurricane").tally(), "10 of 10 storms (100%) of the kind Hurricane fit");
}

#[test]
fn a_promise_moves_to_the_kind_that_it_names() {
    let plan = survival().plan();
    let promise = Target { kind: "storm".to_owned(), ..Target::starter(Measure::Matches) };
    let typed = |phrase| promise_with(&promise, &read_phrase(plan.shown(), phrase).unwrap(), &plan);
    let moved = typed("hurricane, at least 30 minutes").unwrap();
    assert_eq!(
        (&*moved.kind, &*moved.name(&Roster::default())),
        ("hurricane", "Storms in which the duration is at least 30 min")
    );
    assert_eq!(typed("at least 30 minutes").unwrap().kind, "storm");
    assert!(typed("hurricane").unwrap_err().contains("needs a condition"));
}
