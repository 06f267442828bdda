//! What a search finds, against the same storms made one by one.

use stormbook::analysis::{Comparison, Condition, Found};
use stormbook::population::Population;
use stormbook::{Summary, Tuning};

use super::usual_vocabulary;

const STORMS: u32 = 3000;

fn find(phrase: &str) -> Found {
    let conditions = usual_vocabulary().parse(phrase).expect("a phrase that is understood");
    Found::among(&Population::new(Tuning::default().plan().shown(), 0..STORMS), &conditions, 12)
}

#[test]
fn a_search_finds_what_was_described() {
    let tuning = Tuning::default();
    let storms: Vec<Summary> = (0..STORMS).map(|seed| *tuning.storm(seed).summary()).collect();
    let holds = |phrase, fits: fn(&Summary) -> bool| {
        let expected: Vec<u32> = (0..STORMS).filter(|&seed| fits(&storms[seed as usize])).collect();
        let found = find(phrase);
        assert_eq!((found.count as usize, &found.seeds[..]), (expected.len(), &expected[..12]), "{phrase}");
    };
    holds("20 to 25 minutes, with lightning, surge under 1 m", |storm| {
        (20.0..=25.0).contains(&storm.duration_minutes)
            && storm.has_lightning
            && storm.peak_surge_metres < 1.0
    });
    holds("isn't lethal, ends in front", |storm| !storm.lethal && storm.end_stage.name() == "front");
    holds("no surge", |storm| storm.peak_surge_metres <= 0.1);
    holds("with a minute's notice", |storm| storm.notice_minutes.is_some_and(|notice| notice >= 1.0));
    holds("lethal without a minute's warning", |storm| {
        storm.lethal && storm.notice_minutes.is_some_and(|notice| notice < 1.0)
    });
    holds("comfort doesn't fall below 20", |storm| storm.lowest_comfort >= 20.0);
    holds("lightning over 0 min", |storm| storm.has_lightning);
    holds("under 10 minutes or over 50 minutes", |storm| !(10.0..=50.0).contains(&storm.duration_minutes));
}

#[test]
fn a_negation_finds_exactly_the_rest() {
    // 37 ticks are a hair over 22.2 minutes in binary.
    let on_the_bound = find("exactly 22.2 minutes").count;
    assert!(on_the_bound > 0);
    assert_eq!(find("at least 22.2 min").count - find("over 22.2 min").count, on_the_bound);
    for phrase in
        ["over 22.2 min", "at least 22.2 min", "under 22.2 min", "12 to 22.2 min", "exactly 22.2 min"]
    {
        assert_eq!(find(phrase).count + find(&format!("not {phrase}")).count, STORMS, "{phrase}");
    }
    assert_eq!(find("zero lightning").count + find("lightning over 0 min").count, STORMS);
}

#[test]
fn a_storm_with_no_value_fails_either_way() {
    let population = Population::new(Tuning::default().plan().shown(), 0..10);
    let amounts =
        Comparison::all(1.0, 2.0).map(|comparison| Condition::Amount("absent".to_owned(), comparison));
    for condition in amounts.into_iter().chain([Condition::Flag("absent".to_owned(), false)]) {
        assert_eq!(Found::among(&population, &[condition], 1).count, 0);
    }
}
