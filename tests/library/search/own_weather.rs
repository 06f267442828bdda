//! Searching a game's own kinds and channels.

use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::analysis::{Condition, Found, Vocabulary};
use stormbook::population::Population;

use crate::support::{own_weathers, seeded};

fn snow() -> Tuning {
    Tuning::from_json(include_str!("../../data/own/snow.json")).expect("a good file")
}

#[test]
fn a_channel_s_name_means_the_extreme_that_storms_push_it_to() {
    let vocabulary = Vocabulary::of(snow().plan().shown());
    for (phrase, meant) in [
        ("snow depth over 0.3 m", "peak snow depth over 30 cm"),
        ("snowDepth under 10", "peak snow depth under 10 cm"),
        ("temperature below -20 degrees", "lowest temperature under -20 °C"),
        ("max temperature over 1 C", "peak temperature over 1 °C"),
        ("visibility under 50 m, dangerous", "lowest visibility under 50 m, dangerous"),
        ("snowfall over 1.5 cm per min", "peak snowfall over 1.5 cm per min"),
        (
            "at least a minute of notice, shelter under 5 min",
            "warning time at least 1 min, time in shelter under 5 min",
        ),
        ("ends in whiteout", "ends in whiteout"),
        ("temperature reaches -20", "lowest temperature at most -20 °C"),
        ("temperature goes beyond minus 20", "lowest temperature under -20 °C"),
        ("temperature above 5", "peak temperature over 5 °C"),
        ("temperature above 0", "lowest temperature over 0 °C"),
        (
            "temperature stays above -10 and below 5",
            "lowest temperature over -10 °C, peak temperature under 5 °C",
        ),
        (
            "temperature drops below -10 and rises above 5",
            "lowest temperature under -10 °C, peak temperature over 5 °C",
        ),
        ("visibility hits 100 m", "lowest visibility at most 100 m"),
        ("snow depth peaks at 40 cm", "peak snow depth from 38 to 42 cm"),
        ("no snow depth", "peak snow depth at most 1 cm"),
        ("zero visibility", "lowest visibility at most 20 m"),
    ] {
        assert_eq!(
            vocabulary.parse(phrase).map(|conditions| vocabulary.phrase(&conditions)).as_deref(),
            Ok(meant)
        );
    }
    assert_eq!(vocabulary.parse("surge over 1 m").unwrap_err().word, "surge");
    assert!(vocabulary.parse("temperature under -50").unwrap_err().problem.contains("never under -40 °C"));
    for (phrase, advice) in [
        ("no temperature", "needs a figure"),
        ("temperature never exceeds 0", "every storm starts at 2 °C"),
        ("temperature drops 10 degrees", "a level or a change"),
        ("temperature under -20 or over 5", "Search for each in turn"),
        ("without 100 m of visibility", "more than that, or less"),
    ] {
        let read = vocabulary.parse(phrase);
        assert!(read.as_ref().is_err_and(|error| error.problem.contains(advice)), "{phrase}: {read:?}");
    }
}

#[test]
fn which_way_a_channel_moves_is_learnt_from_its_storms_and_not_from_its_limits() {
    let mut tuning = snow();
    tuning.set("ownChannels.temperature.max", 100.0).unwrap();
    let vocabulary = Vocabulary::of(tuning.plan().shown());
    let conditions = vocabulary.parse("temperature between -5 and 5").unwrap();
    assert_eq!(vocabulary.phrase(&conditions), "lowest temperature from -5 to 5 °C");
}

#[test]
fn a_channel_may_be_called_by_a_verb() {
    let link = "#ownChannels=pile&ownChannels.pile.name=Build-up\
        &ownChannels.pile.terms.0.source=rain&ownChannels.pile.terms.0.curve=0:0,5:100";
    let vocabulary = Vocabulary::of(Tuning::from_link(link).unwrap().plan().shown());
    let conditions = vocabulary.parse("build-up builds up to 20").unwrap();
    assert_eq!(vocabulary.phrase(&conditions), "peak build-up at least 20");
}

#[test]
fn a_channel_in_per_cent_runs_to_100() {
    let link = "#ownChannels=wet&ownChannels.wet.unit=%25&ownChannels.wet.max=200\
        &ownChannels.wet.terms.0.source=rain&ownChannels.wet.terms.0.curve=0:0,5:200";
    let plan = Tuning::from_link(link).unwrap().plan();
    for phrase in ["wet at least 50%", "wet at least 50"] {
        let conditions = Vocabulary::of(plan.shown()).parse(phrase).unwrap();
        assert!(
            matches!(conditions[..], [Condition::Amount(_, comparison)] if comparison.figures().0 == 50.0),
            "{phrase}"
        );
    }
}

#[test]
fn own_channels_find_what_was_described() {
    let (tuning, plan) = (snow(), snow().plan());
    let conditions =
        Vocabulary::of(plan.shown()).parse("snow depth over 30 cm, temperature under -22").unwrap();
    let found = Found::among(&Population::new(plan.shown(), 0..500), &conditions, 500);
    let fits = |&seed: &u32| {
        let summary = *tuning.storm(seed).summary();
        summary.own_peak()[2] > 30.0 && summary.own_lowest()[1] < -22.0
    };
    assert_eq!(found.seeds, Vec::from_iter((0..500).filter(fits)));
    assert!((10..490).contains(&found.count), "{}", found.count);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn whatever_things_are_called_a_condition_on_each_reads_back(tuning in own_weathers()) {
        let vocabulary = Vocabulary::of(tuning.plan().shown());
        let endings = vocabulary.stages().iter().map(|stage| Condition::EndsIn(vec![stage.key.clone()]));
        let kinds = vocabulary.kinds().iter().map(|kind| Condition::Kind(kind.key.clone()));
        for condition in vocabulary.terms().iter().map(|term| term.starter()).chain(endings).chain(kinds) {
            let phrase = vocabulary.phrase(std::slice::from_ref(&condition));
            prop_assert_eq!(vocabulary.parse(&phrase), Ok(vec![condition]), "{}", phrase);
        }
    }
}
