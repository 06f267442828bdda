//! Four hours of a game's weather: a player who shelters, a storm for a quest, a save and a load in the middle
//! of it, and rain for a cutscene.
//!
//!     cargo run --example game_loop --no-default-features [TUNING.json]

use std::error::Error;

use stormbook::{Clock, Cue, Player, SavedClock, StormChange, Tuning};

const FRAME_SECONDS: f64 = 1.0 / 60.0;

fn main() -> Result<(), Box<dyn Error>> {
    let tuning = match std::env::args().nth(1) {
        Some(path) => Tuning::from_json(&std::fs::read_to_string(path)?)?,
        None => Tuning::default(),
    };
    let place = tuning.place_keys().next().unwrap_or_default();
    let (mut clock, mut player) = (tuning.clock_in(place, tuning.world_seed())?, Player::default());
    play(&mut clock, &mut player, 150.0)?;

    println!("A quest calls up the storm that the designer had on show.");
    clock.cue(&Cue::start(clock.now_minute(), tuning.kind(), tuning.seed()))?;
    for storm in clock.forecast(90.0 * 60.0) {
        let [start, end] = [storm.start_seconds, storm.end_seconds].map(|seconds| seconds / 60.0);
        println!("Forecast: {} from minute {start:.1} to {end:.1}", storm.kind());
    }
    play(&mut clock, &mut player, 170.0)?;

    let file = serde_json::to_string(&(clock.save(), player))?;
    println!("Saved in {} bytes, and loaded.", file.len());
    let (saved, mut player): (SavedClock, Player) = serde_json::from_str(&file)?;
    clock.load(&saved)?;
    play(&mut clock, &mut player, 210.0)?;

    println!("A cutscene wants rain within five seconds, for three minutes.");
    clock.hold(tuning.kind(), 2.5, 5.0)?;
    play(&mut clock, &mut player, 213.0)?;
    clock.release(30.0)?;
    play(&mut clock, &mut player, 240.0)
}

fn play(clock: &mut Clock, player: &mut Player, until_minute: f64) -> Result<(), Box<dyn Error>> {
    let mut strikes = 0;
    while clock.seconds() < until_minute * 60.0 {
        let weather = clock.advance_to(clock.seconds() + FRAME_SECONDS)?;
        player.follow(clock, weather.must_shelter);
        strikes += clock.strikes().count();
        for event in clock.events() {
            let stage = if event.change == StormChange::Ended { "is over" } else { event.stage_key() };
            let (minute, comfort) = (event.seconds / 60.0, player.comfort());
            println!(
                "minute {minute:5.1}  {:10} {stage:12} rain {:.2}  comfort {comfort:3.0}",
                event.kind(),
                weather.rain
            );
        }
    }
    println!("Minute {until_minute}, after {strikes} more strikes.");
    Ok(())
}
