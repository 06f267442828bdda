//! Games that each release saved, with the weather that they then loaded to. Never edit the samples.

use serde_json::{Value, json};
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

/// They are of a calm, a storm, a fade, a blend and a hold, in a world and from a start of the game's own.
#[test]
fn saves_of_version_2_load_to_the_same_weather_states_and_player() {
    let tuning = Tuning::from_json(include_str!("../lasting/3-whole-day.json")).unwrap();
    let games: Vec<Value> = serde_json::from_str(include_str!("../lasting/saved-games/2.json")).unwrap();
    assert_eq!(games.len(), 5);
    for game in games {
        let mut player: Player = serde_json::from_value(game["player"].clone()).unwrap();
        let mut clock = tuning.clock(0);
        clock.load(&serde_json::from_value(game["clock"].clone()).unwrap()).unwrap();
        assert!(clock.dropped().is_empty());
        for moment in game["moments"].as_array().unwrap() {
            let weather = json!(clock.advance_to(moment["seconds"].as_f64().unwrap()).unwrap());
            player.follow(&clock, false);
            for (key, value) in moment["weather"].as_object().unwrap() {
                assert_eq!(&weather[key], value, "{key} at {}", moment["seconds"]);
            }
            let states: Vec<&str> = clock.states().collect();
            let rest =
                json!({ "states": states, "strikes": clock.strikes().count(), "comfort": player.comfort() });
            assert_eq!(rest, moment["also"], "at {}", moment["seconds"]);
        }
    }
}
