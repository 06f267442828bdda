//! Four hours of a game's weather, with a save and a load half way through a storm.
//!
//!     cargo run --example game_loop --no-default-features [TUNING.json]

use std::error::Error;

use stormbook::Tuning;

fn main() -> Result<(), Box<dyn Error>> {
    let tuning = match std::env::args().nth(1) {
        Some(path) => Tuning::from_json(&std::fs::read_to_string(path)?)?,
        None => Tuning::default(),
    };
    let mut saved = 0.0;
    for minutes_played in [200.0, 240.0] {
        let mut clock = tuning.clock(tuning.world_seed());
        let mut before = clock.jump_to(saved)?;
        let mut strikes = 0;
        while clock.seconds() < minutes_played * 60.0 {
            let weather = clock.advance_to(clock.seconds() + 1.0 / 60.0)?;
            strikes += clock.strikes().count();
            if weather.stage != before.stage {
                let (minute, stage) =
                    (clock.seconds() / 60.0, weather.stage.map_or("calm", |stage| stage.name()));
                println!(
                    "minute {minute:5.1}  {stage:11}  rain {:.2}  sea {:+.2} m",
                    weather.rain, weather.sea_level
                );
            }
            before = weather;
        }
        saved = clock.seconds();
        println!("saved at second {saved:.0}, after {strikes} strikes");
    }
    Ok(())
}
