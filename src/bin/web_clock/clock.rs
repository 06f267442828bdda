//! The class `Clock`.

use stormbook::plan::Channel;
use stormbook::{ClockError, Cue, Tuning};
use wasm_bindgen::prelude::*;

use crate::values::{Forecast, StateEvent, StormEvent, Strike, list, number, read_json, seed};

/// Plays a tuning's weather, with the same bits as the notebook. A call that is refused throws, and changes nothing.
#[wasm_bindgen]
pub struct Clock {
    pub(crate) clock: stormbook::Clock,
    weather: stormbook::Weather,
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
        Ok(Self { weather: clock.weather(), clock })
    }

    /// Moves to a time, in seconds since the world began. For one that is up to 2 seconds earlier it holds still, and one before
    /// that is reached as by `jumpTo`.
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

    /// Lets some seconds go by unseen, as in sleep. A player follows it like any advance, but it has no strikes, and only
    /// the events that tell of the storm overhead and the states at its end.
    pub fn skip(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seconds: &JsValue,
    ) -> Result<(), JsError> {
        self.weather = self.clock.skip(number(seconds))?;
        Ok(())
    }

    /// Takes over from the clock of another place: it jumps to that one's time, and eases every channel from its weather.
    /// It also takes that one's start, and the levels that the game set there.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(
        &mut self,
        other: &Self,
        #[wasm_bindgen(js_name = blendSeconds, unchecked_param_type = "number")] blend: &JsValue,
    ) -> Result<(), JsError> {
        self.weather = self.clock.take_over(&other.clock, number(blend))?;
        Ok(())
    }

    /// The value now of intensity, sky, cumulus, rain, lightning, wind, fog, surge, tide, seaLevel, ripCurrent, or
    /// one of the tuning's own channels.
    pub fn channel(&self, key: &str) -> Result<f64, JsError> {
        let channel = self.clock.plan().channel(key).filter(|channel| !Channel::PLAYER.contains(channel));
        let channel =
            channel.ok_or_else(|| JsError::new(&format!("The weather has no channel \"{key}\".")))?;
        Ok(self.weather.get(channel, &self.clock.plan().roster))
    }

    /// The value now of one of the tuning's drivers, or of `hour` or `year`.
    pub fn driver(&self, key: &str) -> Result<f64, JsError> {
        self.clock.driver(key).ok_or_else(|| JsError::new(&format!("The weather has no driver \"{key}\".")))
    }

    /// Gives a driver a level of the game's, such as its player's altitude, for the channels that follow it at once. It
    /// holds through loads, syncs, retunes and changes of place, and is never saved.
    #[wasm_bindgen(js_name = setDriver)]
    pub fn set_driver(
        &mut self,
        key: &str,
        #[wasm_bindgen(unchecked_param_type = "number")] level: &JsValue,
    ) -> Result<(), JsError> {
        self.change(|clock| clock.set_driver(key, number(level)))
    }

    /// Gives a driver the level of the tuning or of its place again.
    #[wasm_bindgen(js_name = clearDriver)]
    pub fn clear_driver(&mut self, key: &str) -> Result<(), JsError> {
        self.change(|clock| clock.clear_driver(key))
    }

    /// Has the world begin at another hour, in another season, or both. What is left out is the tuning's. Like the world
    /// seed it is saved and synced, and a clock that has moved plays the world again up to its time.
    #[wasm_bindgen(js_name = beginAt)]
    pub fn begin_at(&mut self, hour: Option<f64>, season: Option<String>) -> Result<(), JsError> {
        self.change(|clock| clock.begin_at(hour, &season.unwrap_or_default()))
    }

    /// The time of day, from 0 up to 24.
    #[wasm_bindgen(getter)]
    pub fn hour(&self) -> f64 {
        self.clock.hour()
    }

    /// The time of year, from 0 up to 1. A year is the tuning's seasons, in order.
    #[wasm_bindgen(getter)]
    pub fn year(&self) -> f64 {
        self.clock.year()
    }

    /// The time on the clock.
    #[wasm_bindgen(getter)]
    pub fn seconds(&self) -> f64 {
        self.clock.seconds()
    }

    /// The seed of the world that it plays. A load or a sync brings the save's.
    #[wasm_bindgen(getter = worldSeed)]
    pub fn world_seed(&self) -> u32 {
        self.clock.world_seed()
    }

    /// Likewise the key of its place, which is empty for none.
    #[wasm_bindgen(getter)]
    pub fn place(&self) -> String {
        self.clock.place().to_owned()
    }

    /// The seed of the storm overhead or, in a calm, of the one to come.
    #[wasm_bindgen(getter = stormSeed)]
    pub fn storm_seed(&self) -> u32 {
        self.weather.storm_seed
    }

    /// Seconds since that storm began. In a calm it is negative, and counts down.
    #[wasm_bindgen(getter = stormSeconds)]
    pub fn storm_seconds(&self) -> f64 {
        self.weather.storm_seconds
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

    /// The name of the weather: the key of the first state that is on. With none on it is empty.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> String {
        self.clock.state().to_owned()
    }

    /// Whether the state of a key is on. It is false for a key that the tuning lacks.
    #[wasm_bindgen(js_name = isState)]
    pub fn is_state(&self, key: &str) -> bool {
        self.clock.is_state(key)
    }

    /// The key of each state that is on, in the tuning's order.
    pub fn states(&self) -> Vec<String> {
        self.clock.states().map(str::to_owned).collect()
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
        list(self.clock.strikes().map(Strike::from))
    }

    /// The storms that began, changed stage or ended in the last advance.
    #[wasm_bindgen(unchecked_return_type = "StormEvent[]")]
    pub fn events(&self) -> JsValue {
        list(self.clock.events().map(StormEvent::from))
    }

    /// The states that switched in the last advance. The first advance begins those that are on from the start, and every
    /// "began" has its "ended".
    #[wasm_bindgen(js_name = stateEvents, unchecked_return_type = "StateEvent[]")]
    pub fn state_events(&self) -> JsValue {
        list(self.clock.state_events().map(StateEvent::from))
    }

    /// The storm overhead, and those that start within some seconds.
    #[wasm_bindgen(unchecked_return_type = "Forecast[]")]
    pub fn forecast(&self, horizon: f64) -> JsValue {
        list(self.clock.forecast(horizon).map(Forecast::from))
    }

    /// Calls up a storm at a minute that is later than the present. One that is overhead fades first.
    #[wasm_bindgen(js_name = cueStart)]
    pub fn cue_start(
        &mut self,
        minute: f64,
        kind: &str,
        #[wasm_bindgen(js_name = seed)] storm_seed: f64,
    ) -> Result<(), JsError> {
        self.give(&Cue::start(minute, kind, seed(storm_seed)?))
    }

    /// Fades any storm at a minute, and holds off the next for some minutes.
    #[wasm_bindgen(js_name = cueCalm)]
    pub fn cue_calm(&mut self, minute: f64, minutes: f64) -> Result<(), JsError> {
        self.give(&Cue::calm(minute, minutes))
    }

    /// Takes the weather to a kind at an intensity within the blend, and keeps it there until `release`. At 0 it holds a
    /// calm. It returns its cue, for another clock's `cue`.
    pub fn hold(
        &mut self,
        kind: &str,
        #[wasm_bindgen(unchecked_param_type = "number")] intensity: &JsValue,
        #[wasm_bindgen(js_name = blendSeconds, unchecked_param_type = "number")] blend: &JsValue,
    ) -> Result<String, JsError> {
        let cue = Cue::hold(self.clock.now_minute(), kind, number(intensity), number(blend));
        self.give(&cue)?;
        Ok(serde_json::to_string(&cue)?)
    }

    /// Ends a hold or a cued calm. The weather clears within the blend, and chance resumes. It returns its cue.
    pub fn release(
        &mut self,
        #[wasm_bindgen(js_name = blendSeconds, unchecked_param_type = "number")] blend: &JsValue,
    ) -> Result<String, JsError> {
        let cue = Cue::release(self.clock.now_minute(), number(blend));
        self.give(&cue)?;
        Ok(serde_json::to_string(&cue)?)
    }

    /// Takes any cue as JSON, for a minute that is later than the present.
    pub fn cue(&mut self, cue: &str) -> Result<(), JsError> {
        self.give(&read_json("cue", cue)?)
    }

    /// The clock's state, as JSON that the clock of any language can load.
    pub fn save(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.clock.save())?)
    }

    /// Goes on from what `save` gave, in its world and place and from its start. The tuning may have changed since.
    pub fn load(&mut self, saved: &str) -> Result<(), JsError> {
        self.weather = self.clock.load(&read_json("saved weather", saved)?)?;
        Ok(())
    }

    /// Takes what a host's `save` gave, and keeps its own time.
    pub fn sync(&mut self, saved: &str) -> Result<(), JsError> {
        self.weather = self.clock.sync(&read_json("saved weather", saved)?)?;
        Ok(())
    }

    /// Takes the text of a new tuning where it stands. The storm overhead stays the same storm.
    pub fn retune(&mut self, tuning: &str) -> Result<(), JsError> {
        self.weather = self.clock.retune(&Tuning::from_json(tuning)?)?;
        Ok(())
    }

    /// A sentence on each cue, place or starting season that the last load, sync or retune went on without.
    pub fn dropped(&self) -> Vec<String> {
        self.clock.dropped().iter().map(ToString::to_string).collect()
    }
}

impl Clock {
    /// A cue may change the countdown at once.
    fn give(&mut self, cue: &Cue) -> Result<(), JsError> {
        self.change(|clock| clock.cue(cue))
    }

    /// Makes a call that gives no weather, and reads that again.
    fn change(
        &mut self,
        call: impl FnOnce(&mut stormbook::Clock) -> Result<(), ClockError>,
    ) -> Result<(), JsError> {
        call(&mut self.clock)?;
        self.weather = self.clock.weather();
        Ok(())
    }
}
