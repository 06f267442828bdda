//! A game that version 0.1 saved, with the weather that it then loaded to. Never edit the samples.

use serde_json::Value;
use stormbook::{Player, Tuning};

#[test]
fn a_saved_clock_and_player_load_to_the_same_weather() {
    let tuning = Tuning::from_json(include_str!("../lasting/saved-games/1-tuning.json")).unwrap();
    let saved: Value = serde_json::from_str(include_str!("../lasting/saved-games/1.json")).unwrap();
    let expected: Value =
        serde_json::from_str(include_str!("../lasting/saved-games/1.expected.json")).unwrap();

    let player: Player = serde_json::from_value(saved["player"].clone()).unwrap();
    assert_eq!(
        (Some(player.comfort()), Some(player.health())),
        (expected["comfort"].as_f64(), expected["health"].as_f64())
    );

    let world_seed = saved["worldSeed"].as_u64().unwrap() as u32;
    let mut clock = tuning.clock_in(saved["place"].as_str().unwrap(), world_seed).unwrap();
    clock.load(&serde_json::from_value(saved["clock"].clone()).unwrap()).unwrap();
    assert_eq!(Some(clock.seconds()), saved["clock"]["seconds"].as_f64());
    for moment in expected["moments"].as_array().unwrap() {
        let weather =
            serde_json::to_value(clock.advance_to(moment["seconds"].as_f64().unwrap()).unwrap()).unwrap();
        // A later release may add keys.
        for (key, value) in moment["weather"].as_object().unwrap() {
            assert_eq!(&weather[key], value, "{key} at {}", moment["seconds"]);
        }
    }
    let seeds: Value = clock.forecast(36_000.0).map(|storm| storm.storm_seed).collect();
    assert_eq!(seeds, expected["seedsToCome"]);
}
