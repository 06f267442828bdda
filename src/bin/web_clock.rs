//! The clock for web games, which `scripts/pack-npm` makes into an npm package. Its comments become the package's
//! TypeScript docs.

use serde::Serialize;
use stormbook::plan::{Channel, Plan};
use stormbook::{Cue, StormChange, Tuning};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Strike { seconds: number; stormSeed: number; stormSecond: number }
export interface StormEvent { seconds: number; change: "began" | "newStage" | "ended"; kind: string; stage: string; stormSeed: number }
export interface Forecast { startSeconds: number; endSeconds: number; kind: string; stormSeed: number }
"#;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Strike {
    seconds: f64,
    storm_seed: u32,
    storm_second: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StormEvent {
    seconds: f64,
    change: &'static str,
    kind: String,
    stage: String,
    storm_seed: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Forecast {
    start_seconds: f64,
    end_seconds: f64,
    kind: String,
    storm_seed: u32,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

fn list(items: impl Iterator<Item = impl Serialize>) -> JsValue {
    parse(&serde_json::to_string(&items.collect::<Vec<_>>()).expect("every key is text"))
}

/// Plays a tuning's weather, with the same bits as the notebook. A call that is refused throws, and changes nothing.
#[wasm_bindgen]
pub struct Clock {
    clock: stormbook::Clock,
    weather: stormbook::Weather,
    plan: Plan,
}

#[wasm_bindgen]
impl Clock {
    /// Takes the text of a tuning file. By default it plays the tuning's world, in no place.
    #[wasm_bindgen(constructor)]
    pub fn new(
        tuning: &str,
        place: Option<String>,
        #[wasm_bindgen(js_name = worldSeed)] world_seed: Option<f64>,
    ) -> Result<Self, JsError> {
        let tuning = Tuning::from_json(tuning)?;
        let clock =
            tuning.clock_in(&place.unwrap_or_default(), world_seed.map_or(Ok(tuning.world_seed()), seed)?)?;
        Ok(Self { weather: clock.weather(), clock, plan: tuning.plan() })
    }

    /// Moves to a time, in seconds since the world began. An earlier one is reached as by `jumpTo`.
    #[wasm_bindgen(js_name = advanceTo)]
    pub fn advance_to(&mut self, seconds: f64) -> Result<(), JsError> {
        self.weather = self.clock.advance_to(seconds)?;
        Ok(())
    }

    /// Moves with no strikes or events on the way.
    #[wasm_bindgen(js_name = jumpTo)]
    pub fn jump_to(&mut self, seconds: f64) -> Result<(), JsError> {
        self.weather = self.clock.jump_to(seconds)?;
        Ok(())
    }

    /// The value now of intensity, sky, cumulus, rain, lightning, wind, fog, surge, tide, seaLevel, ripCurrent, or
    /// one of the tuning's own channels.
    pub fn channel(&self, key: &str) -> Result<f64, JsError> {
        let channel = self.plan.channel(key).filter(|channel| !Channel::PLAYER.contains(channel));
        let channel =
            channel.ok_or_else(|| JsError::new(&format!("The weather has no channel \"{key}\".")))?;
        Ok(self.weather.get(channel, &self.plan.roster))
    }

    /// The time on the clock.
    #[wasm_bindgen(getter)]
    pub fn seconds(&self) -> f64 {
        self.clock.seconds()
    }

    /// The key of the kind of storm overhead, if there is one.
    #[wasm_bindgen(getter)]
    pub fn kind(&self) -> Option<String> {
        self.weather.kind().map(str::to_owned)
    }

    /// The key of its stage.
    #[wasm_bindgen(getter)]
    pub fn stage(&self) -> Option<String> {
        self.weather.stage_key().map(str::to_owned)
    }

    /// The key of the season, if the tuning has any.
    #[wasm_bindgen(getter)]
    pub fn season(&self) -> Option<String> {
        self.clock.season().map(str::to_owned)
    }

    /// Whether the comfort of a player outside is heading for zero.
    #[wasm_bindgen(getter = mustShelter)]
    pub fn must_shelter(&self) -> bool {
        self.weather.must_shelter
    }

    /// The minute to give a cue that is for now.
    #[wasm_bindgen(getter = nowMinute)]
    pub fn now_minute(&self) -> f64 {
        self.clock.now_minute()
    }

    /// The strikes of the last advance.
    #[wasm_bindgen(unchecked_return_type = "Strike[]")]
    pub fn strikes(&self) -> JsValue {
        list(self.clock.strikes().map(|strike| Strike {
            seconds: strike.seconds,
            storm_seed: strike.storm_seed,
            storm_second: strike.storm_second,
        }))
    }

    /// The storms that began, changed stage or ended in the last advance.
    #[wasm_bindgen(unchecked_return_type = "StormEvent[]")]
    pub fn events(&self) -> JsValue {
        list(self.clock.events().map(|event| {
            let change = match event.change {
                StormChange::Began => "began",
                StormChange::Ended => "ended",
                _ => "newStage",
            };
            let (kind, stage) = (event.kind().to_owned(), event.stage_key().to_owned());
            StormEvent { seconds: event.seconds, change, kind, stage, storm_seed: event.storm_seed }
        }))
    }

    /// The storm overhead, and those that start within some seconds.
    #[wasm_bindgen(unchecked_return_type = "Forecast[]")]
    pub fn forecast(&self, horizon: f64) -> JsValue {
        list(self.clock.forecast(horizon).map(|storm| Forecast {
            start_seconds: storm.start_seconds,
            end_seconds: storm.end_seconds,
            kind: storm.kind().to_owned(),
            storm_seed: storm.storm_seed,
        }))
    }

    /// Calls up a storm at a minute that is later than the present. One that is overhead fades first.
    #[wasm_bindgen(js_name = cueStart)]
    pub fn cue_start(
        &mut self,
        minute: f64,
        kind: &str,
        #[wasm_bindgen(js_name = seed)] number: f64,
    ) -> Result<(), JsError> {
        Ok(self.clock.cue(&Cue::start(minute, kind, seed(number)?))?)
    }

    /// Fades any storm at a minute, and holds off the next for some minutes.
    #[wasm_bindgen(js_name = cueCalm)]
    pub fn cue_calm(&mut self, minute: f64, minutes: f64) -> Result<(), JsError> {
        Ok(self.clock.cue(&Cue::calm(minute, minutes))?)
    }

    /// The time and the game's cues, as JSON.
    pub fn save(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.clock.save())?)
    }

    /// Goes back to what `save` gave, on this clock or on one with a newer tuning.
    pub fn load(&mut self, saved: &str) -> Result<(), JsError> {
        self.weather = self.clock.load(&json5::from_str(saved)?)?;
        Ok(())
    }
}

/// JavaScript would wrap any other number round without a word.
fn seed(number: f64) -> Result<u32, JsError> {
    let is_seed = number >= 0.0 && f64::from(number as i32) == number;
    if is_seed {
        Ok(number as u32)
    } else {
        Err(JsError::new("A seed must be a whole number from 0 to 2147483647."))
    }
}

/// Someone out in the weather. A game may have many.
#[wasm_bindgen]
pub struct Player(stormbook::Player);

#[wasm_bindgen]
impl Player {
    /// By default both are 100.
    #[wasm_bindgen(constructor)]
    pub fn new(comfort: Option<f64>, health: Option<f64>) -> Self {
        Self(stormbook::Player::new(comfort.unwrap_or(100.0), health.unwrap_or(100.0)))
    }

    /// Lives through the clock's last advance. Call it after each.
    pub fn follow(&mut self, clock: &Clock, sheltered: bool) {
        self.0.follow(&clock.clock, sheltered);
    }

    /// From 0 to 100.
    #[wasm_bindgen(getter)]
    pub fn comfort(&self) -> f64 {
        self.0.comfort()
    }

    /// From 0 to 100. It falls only when comfort has run out.
    #[wasm_bindgen(getter)]
    pub fn health(&self) -> f64 {
        self.0.health()
    }

    /// The player as JSON.
    pub fn save(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0)?)
    }

    /// Goes back to what `save` gave.
    pub fn load(&mut self, saved: &str) -> Result<(), JsError> {
        self.0 = json5::from_str(saved)?;
        Ok(())
    }
}

fn main() {}
