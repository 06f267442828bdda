//! The storm model against its reference vectors and the figures in docs/model.md.

use crate::vectors::assert_matches;
use serde_json::Value;
use stormbook::analysis::{Fault, warnings};
use stormbook::tuning::PRESETS;
use stormbook::{Stage, Summary, Tuning};

fn summaries(tuning: &Tuning, count: u32) -> Vec<Summary> {
    (0..count).map(|seed| *tuning.storm(seed).summary()).collect()
}

fn share(summaries: &[Summary], test: impl Fn(&Summary) -> bool) -> f64 {
    summaries.iter().filter(|summary| test(summary)).count() as f64 / summaries.len() as f64
}

#[test]
fn storms_match_the_vectors() {
    let vectors: Vec<Value> = serde_json::from_str(include_str!("../data/storm-vectors.json")).unwrap();
    assert_eq!(vectors.len(), 3);
    for vector in vectors {
        let seed = vector["seed"].as_u64().unwrap() as u32;
        let storm = Tuning::default().storm(seed);
        let found = serde_json::to_value(&storm).unwrap();
        assert_matches(&found["summary"], &vector["summary"], &format!("storm {seed}"));
        let samples = vector["samples"].as_array().unwrap();
        assert_eq!(
            storm.samples().iter().filter(|sample| sample.stage != Stage::After).count(),
            samples.len()
        );
        for (tick, sample) in samples.iter().enumerate() {
            assert_matches(&found["samples"][tick], sample, &format!("storm {seed} tick {tick}"));
        }
    }
}

#[test]
fn the_tail_lasts_until_the_surge_is_under_a_tenth_of_a_metre() {
    let storm = Tuning::default().storm(18974);
    let [.., before, last] = storm.samples() else { panic!("too short") };
    assert_eq!(last.stage, Stage::After);
    assert!(before.surge >= 0.1 && last.surge < 0.1);
    assert_eq!(storm.lethal_minute().map(f64::round), Some(29.0));
    assert_eq!(Tuning::default().storm(208).samples().len(), 21);
}

#[test]
fn the_tail_has_at_most_200_ticks_and_an_endless_storm_has_none() {
    let tail = |link| {
        let storm = Tuning::from_link(link).unwrap().storm(18974);
        (storm.samples().iter().filter(|sample| sample.stage == Stage::After).count(), *storm.summary())
    };
    assert_eq!(tail("#channels.surge.decayMinutes=1000").0, 200);
    let (ticks, summary) = tail("#storm.death.killPerTick=0&storm.death.bias=0.5");
    assert_eq!((ticks, summary.endless, summary.duration_minutes), (0, true, 1200.0));
}

#[test]
fn the_defaults_give_the_documented_shares() {
    let storms = summaries(&Tuning::default(), 20_000);
    assert!((share(&storms, |storm| storm.lethal) - 0.28).abs() < 0.01);
    assert!((share(&storms, |storm| storm.has_lightning) - 0.57).abs() < 0.01);
}

#[test]
fn presets_are_what_they_say_and_raise_no_warning() {
    let [_, gentle, monsoon, sharp, hurricane, blizzard, sandstorm, fog] = PRESETS.map(|preset| {
        assert_eq!(warnings(&preset.tuning().plan()), [], "{}", preset.name);
        summaries(&preset.tuning(), 2000)
    });
    assert!(share(&gentle, |storm| storm.lethal) < 0.005);
    assert!(share(&gentle, |storm| storm.has_lightning) < 0.2);
    assert!(share(&monsoon, |storm| storm.duration_minutes >= 60.0) > 0.7);
    assert!(share(&sharp, |storm| storm.duration_minutes < 13.0 && storm.has_lightning) > 0.7);
    assert!(share(&hurricane, |storm| storm.lethal && storm.peak_wind > 1.5) > 0.9);
    assert!(share(&blizzard, |storm| storm.lethal && !storm.has_lightning) > 0.7);
    assert!(share(&sandstorm, |storm| storm.dangerous && storm.peak_surge_metres == 0.0) > 0.7);
    assert_eq!(share(&fog, |storm| storm.dangerous), 0.0);
}

#[test]
fn settings_that_defeat_themselves_are_warned_of() {
    let warned = |link| {
        Vec::from_iter(
            warnings(&Tuning::from_link(link).unwrap().plan()).into_iter().map(|warning| warning.fault),
        )
    };
    assert_eq!(warned("#storm.death.killPerTick=0"), [Fault::Endless]);
    assert!(matches!(warned("#storm.infancy.bias=-0.2")[..], [Fault::Stillborn { .. }]));
    assert_eq!(warned("#channels.lightning=6:0,8:20"), [Fault::LightningImpossible { most_rain: 5.0 }]);
    assert_eq!(warned("#channels.rain=0:0,50:5"), [Fault::LightningUnseen]);
}
