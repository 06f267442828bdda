//! Presets that add to the weather, or replace it.

use stormbook::Tuning;
use stormbook::analysis::warnings;
use stormbook::storm::Metric;
use stormbook::tuning::PRESETS;

use super::{changed, game, preset};

#[test]
fn a_hurricane_has_a_calm_eye_between_two_walls() {
    let storm = preset("Hurricane").tuning().storm(18974);
    let strongest = |stage| {
        storm
            .samples()
            .iter()
            .filter(|sample| sample.stage_key() == stage)
            .map(|sample| sample.wind)
            .fold(0.0, f64::max)
    };
    assert!(strongest("eye") < 0.1 && strongest("eyeWall") > 1.5 && strongest("backWall") > 1.5);
}

#[test]
fn a_blizzard_s_snow_builds_and_melts_and_its_cold_kills() {
    let mut tuning = preset("Blizzard").tuning();
    let (storm, depth) = (tuning.storm(18974), tuning.own_channel("snowDepth").unwrap());
    assert!(storm.summary().own_peak()[depth] > 20.0 && storm.samples().last().unwrap().own()[depth] <= 1.0);
    assert!(storm.summary().lethal);
    tuning.set("ownChannels.chill.exposure", 0.0).unwrap();
    assert!(!tuning.storm(18974).summary().lethal);
}

#[test]
fn adding_a_preset_leaves_the_other_kinds_storms_as_they_were() {
    for before in [Tuning::default(), game("survival.json"), preset("Blizzard").tuning()] {
        for preset in &PRESETS {
            let mut tuning = before.clone();
            let added = preset.add_to(&mut tuning).unwrap();
            assert_eq!(
                (tuning.kind(), tuning.kind_keys().count()),
                (&*added, before.kind_keys().count() + 1)
            );
            for kind in before.kind_keys() {
                let [was, is] = [&before, &tuning].map(|tuning| tuning.storm_of_kind(kind, 18974).unwrap());
                for metric in Metric::all(&before.plan()) {
                    assert_eq!(was.figure(metric), is.figure(metric), "{} beside {kind}", preset.name);
                }
                assert_eq!(was.summary().end_stage_key(), is.summary().end_stage_key());
            }
        }
    }
}

#[test]
fn replacing_keeps_all_but_the_weather_and_names_what_it_drops() {
    for preset in &PRESETS {
        let mut tuning = changed(
            "snow.json",
            "notes=Mine&targets=peak.drifting:mean::1,lethal:share::0.5&locked=kinds.flurry",
        );
        let dropped = preset.replace(&mut tuning);
        assert_eq!(
            dropped,
            ["the target “Peak drifting snow, mean”", "the lock on kinds.flurry"],
            "{}",
            preset.name
        );
        assert!(preset.tuning().only_storms() == tuning.only_storms() && warnings(&tuning.plan()).is_empty());
        assert_eq!((tuning.name(), tuning.targets.len()), ("Long winter", 1));
        assert_eq!(Tuning::from_json(&tuning.to_json()), Ok(tuning));
    }
}
