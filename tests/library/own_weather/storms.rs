//! Storms against their reference vectors, and what the public API says of them.

use serde_json::Value;
use stormbook::{Sample, Stage, Summary, Tuning, Weather};

use super::game;
use crate::vectors::assert_matches;

#[test]
fn storms_match_the_vectors() {
    let vectors: Value = serde_json::from_str(include_str!("../../data/own-weather-vectors.json")).unwrap();
    let vectors = vectors["storms"].as_array().unwrap();
    assert_eq!(vectors.len(), 7);
    for vector in vectors {
        let (kind, seed) = (vector["kind"].as_str().unwrap(), vector["seed"].as_u64().unwrap() as u32);
        let tuning = vector["file"].as_str().filter(|file| !file.is_empty()).map(game).unwrap_or_default();
        let storm = tuning.storm_of_kind(kind, seed).unwrap();
        let (found, place) = (serde_json::to_value(&storm).unwrap(), format!("{kind} {seed}"));
        assert_eq!(storm.samples().len(), vector["sampleCount"], "{place}");
        assert_matches(&found["samples"][20], &vector["tick20"], &place);
        assert_matches(&found["summary"], &vector["summary"], &place);
    }
}

#[test]
fn the_article_s_storm_has_the_same_bits_as_a_kind() {
    let (article, survival) = (Tuning::default(), game("survival.json"));
    for seed in 0..200 {
        assert_eq!(article.storm(seed), survival.storm_of_kind("storm", seed).unwrap());
    }
}

#[test]
fn a_game_finds_kinds_stages_and_channels_by_key() {
    let tuning = game("snow.json");
    assert_eq!((tuning.kind(), Vec::from_iter(tuning.kind_keys())), ("blizzard", vec!["blizzard", "flurry"]));
    assert_eq!((tuning.own_channel("snowDepth"), tuning.own_channel("rain")), (Some(2), None));
    assert_eq!(tuning.storm_of_kind("hail", 1), None);
    let storm = tuning.storm(42);
    let sample = storm.samples()[20];
    assert_eq!((sample.stage, sample.stage_key(), sample.own().len()), (Stage::Own, "whiteout", 6));
    assert!(storm.samples().iter().all(|sample| sample.rain == 0.0 && sample.surge == 0.0));
    assert_eq!(tuning.get("ownChannels.snowDepth.terms.1.curve.1.y"), Some(-1.5));
}

#[test]
fn what_was_released_as_copy_still_is() {
    fn is_plain<T: Copy + Send + Sync + PartialEq + serde::Serialize + 'static>() {}
    let _ = [is_plain::<Sample>, is_plain::<Summary>, is_plain::<Weather>, is_plain::<Stage>];
    // A game may have saved a summary under format 1, with none of the later keys.
    let summary = *Tuning::default().storm(208).summary();
    let mut saved = serde_json::to_value(summary).unwrap();
    saved
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !["dangerous", "shelterMinutes", "noticeMinutes"].contains(&&**key));
    assert_eq!(serde_json::from_value::<Summary>(saved).unwrap(), summary);
}
