//! Stormbook's weather in Bevy: a resource that one system moves on, and others read.
//!
//!     cargo run --manifest-path examples/bevy/Cargo.toml -- tuning.json

use bevy::prelude::*;
use stormbook::{Clock, Cue, StormChange, StormEvent, Tuning};

/// Seconds of weather in each second of play.
const TIME_SCALE: f64 = 600.0;

#[derive(Resource, Deref, DerefMut)]
struct Weather(Clock);

#[derive(Message, Deref)]
struct StormChanged(StormEvent);

fn main() -> Result<AppExit> {
    let tuning = match std::env::args().nth(1) {
        Some(path) => Tuning::from_json(&std::fs::read_to_string(path)?)?,
        None => Tuning::default(),
    };
    let mut clock = tuning.clock(tuning.world_seed());
    clock.cue(&Cue::start(clock.now_minute(), tuning.kind(), tuning.seed()))?;

    Ok(App::new()
        .add_plugins(MinimalPlugins)
        .insert_resource(Weather(clock))
        .add_message::<StormChanged>()
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(DirectionalLight::default()))
        .add_systems(Update, (advance, dim_the_sun, announce).chain())
        .run())
}

fn advance(
    time: Res<Time>,
    mut weather: ResMut<Weather>,
    mut changes: MessageWriter<StormChanged>,
) -> Result {
    let now = weather.seconds() + time.delta_secs_f64() * TIME_SCALE;
    weather.advance_to(now)?;
    changes.write_batch(weather.events().map(StormChanged));
    Ok(())
}

fn dim_the_sun(weather: Res<Weather>, mut sun: Single<&mut DirectionalLight>) {
    let flash = if weather.strikes().next().is_some() { 1.0 } else { 0.0 };
    sun.illuminance = 10_000.0 * (1.0 - 0.9 * weather.weather().sky as f32 + flash);
}

fn announce(
    mut changes: MessageReader<StormChanged>,
    sun: Single<&DirectionalLight>,
    mut exit: MessageWriter<AppExit>,
) {
    for change in changes.read() {
        println!(
            "{:?}: {}, {}, in {:.0} lux",
            change.change,
            change.kind(),
            change.stage_key(),
            sun.illuminance
        );
        if change.change == StormChange::Ended {
            exit.write(AppExit::Success);
        }
    }
}
