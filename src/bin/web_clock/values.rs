//! The plain values that go to JavaScript, and the checks on those that come from it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use stormbook::{StateChange, StormChange};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Strike { seconds: number; stormSeed: number; stormSecond: number; x: number; y: number }
export interface StormEvent { seconds: number; change: "began" | "newStage" | "ended"; kind: string; stage: string; stormSeed: number }
export interface StateEvent { seconds: number; change: "began" | "ended"; key: string }
export interface Forecast { startSeconds: number; endSeconds: number; kind: string; stormSeed: number }
"#;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Strike {
    seconds: f64,
    storm_seed: u32,
    storm_second: u32,
    x: f64,
    y: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StormEvent {
    seconds: f64,
    change: &'static str,
    kind: String,
    stage: String,
    storm_seed: u32,
}

#[derive(Serialize)]
pub struct StateEvent {
    seconds: f64,
    change: &'static str,
    key: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    start_seconds: f64,
    end_seconds: f64,
    kind: String,
    storm_seed: u32,
}

impl From<stormbook::Strike> for Strike {
    fn from(stormbook::Strike { seconds, storm_seed, storm_second, x, y, .. }: stormbook::Strike) -> Self {
        Self { seconds, storm_seed, storm_second, x, y }
    }
}

impl From<stormbook::StormEvent> for StormEvent {
    fn from(event: stormbook::StormEvent) -> Self {
        let change = match event.change {
            StormChange::Began => "began",
            StormChange::Ended => "ended",
            _ => "newStage",
        };
        let kind = event.kind().to_owned();
        let stage = event.stage_key().to_owned();
        Self { seconds: event.seconds, change, kind, stage, storm_seed: event.storm_seed }
    }
}

impl From<stormbook::StateEvent> for StateEvent {
    fn from(event: stormbook::StateEvent) -> Self {
        let change = match event.change {
            StateChange::Began => "began",
            StateChange::Ended => "ended",
        };
        Self { seconds: event.seconds, change, key: event.key().to_owned() }
    }
}

impl From<stormbook::Forecast> for Forecast {
    fn from(storm: stormbook::Forecast) -> Self {
        let stormbook::Forecast { start_seconds, end_seconds, storm_seed, .. } = storm;
        Self { start_seconds, end_seconds, kind: storm.kind().to_owned(), storm_seed }
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

pub fn list(items: impl Iterator<Item = impl Serialize>) -> JsValue {
    parse(&serde_json::to_string(&items.collect::<Vec<_>>()).expect("every key is text"))
}

/// JavaScript would wrap any other number round without a word.
pub fn seed(number: f64) -> Result<u32, JsError> {
    let is_seed = number >= 0.0 && f64::from(number as i32) == number;
    if is_seed {
        Ok(number as u32)
    } else {
        Err(JsError::new("A seed must be a whole number from 0 to 2147483647."))
    }
}

/// What is no number becomes NaN, which the clock refuses by name. JavaScript would make a 0 of `null`.
pub fn number(value: &JsValue) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

/// An error says what was being read, and where in it the reading stopped.
pub fn read_json<T: DeserializeOwned>(what: &str, text: &str) -> Result<T, JsError> {
    serde_path_to_error::deserialize(&mut json5::Deserializer::from_str(text))
        .map_err(|error| JsError::new(&format!("The {what} is not whole, or can't be read. {error}")))
}
