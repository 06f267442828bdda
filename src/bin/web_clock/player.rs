//! The class `Player`.

use wasm_bindgen::prelude::*;

use crate::clock::Clock;
use crate::values::read_json;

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
        self.0 = read_json("saved player", saved)?;
        Ok(())
    }
}
