//! From a tuning to its storms.

use super::{Settings, Tuning};
use crate::plan::{Channel, Gauges, Parts, Plan, Roster, Sections};
use crate::storm::Storm;

impl Tuning {
    /// The designer's name for it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The seed of the storm that the designer had on show.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The storm that grows from a seed, of the kind that the designer had on show. It has the same bits on
    /// every platform.
    pub fn storm(&self, seed: u32) -> Storm {
        Storm::new(self.plan().shown(), seed)
    }

    /// The storm of a kind and a seed, if there is a kind with that key.
    ///
    /// ```
    /// let tuning = stormbook::Tuning::from_json(
    ///     r#"{ "kinds": [{ "key": "flurry", "stages": [{ "key": "fall", "minTicks": 10, "maxTicks": 10, "aim": 1, "level": 2 }] }],
    ///          "ownChannels": [{ "key": "snow", "terms": [{ "source": "intensity", "curve": [{ "x": 0, "y": 0 }, { "x": 4, "y": 1 }] }] }] }"#,
    /// )?;
    /// let snow = tuning.own_channel("snow").unwrap();
    /// let sample = tuning.storm_of_kind("flurry", 42).unwrap().samples()[10];
    /// assert_eq!((sample.stage_key(), sample.own()[snow]), ("fall", 0.5));
    /// # Ok::<(), stormbook::TuningError>(())
    /// ```
    pub fn storm_of_kind(&self, kind: &str, seed: u32) -> Option<Storm> {
        self.plan().kind(kind).map(|kind| Storm::new(kind, seed))
    }

    /// The key of the kind that the designer had on show.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The key of each kind. A tuning that has no kinds of its own has one, `"storm"`.
    pub fn kind_keys(&self) -> impl Iterator<Item = &str> {
        self.kinds.iter().map(|kind| &*kind.key)
    }

    /// The key of each own channel, in the order of [`Sample::own`](crate::Sample::own) and
    /// [`Weather::own`](crate::Weather::own).
    pub fn own_channel_keys(&self) -> impl Iterator<Item = &str> {
        self.own_channels.iter().map(|channel| &*channel.key)
    }

    /// The place of an own channel in that order. Look it up once, and again for another tuning.
    pub fn own_channel(&self, key: &str) -> Option<usize> {
        self.own_channels.position(key)
    }

    /// The key of each state, in the order in which they [name the weather](crate::Clock::state).
    pub fn state_keys(&self) -> impl Iterator<Item = &str> {
        self.states.iter().map(|state| &*state.key)
    }
}

impl Settings {
    /// The weather, ready to run.
    pub fn plan(&self) -> Plan {
        self.sections().compile()
    }

    /// The parts of it that decide its weather.
    pub fn sections(&self) -> Sections<'_> {
        Sections {
            tick_seconds: self.storm.tick_seconds,
            shown: &self.kind,
            kinds: &self.kinds,
            channels: &self.channels,
            off: &self.off,
            drivers: &self.drivers,
            fair_weather: &self.fair_weather,
            own_channels: &self.own_channels,
            states: &self.states,
            player: &self.player,
            parts: self.parts(),
            timeline: &self.timeline,
            schedule: &self.schedule,
        }
    }

    /// The names of its own channels and its states.
    pub fn roster(&self) -> Roster {
        Roster::of(&self.own_channels, &self.states)
    }

    /// The weather of a place or, if there is none with that key, of no place.
    pub fn plan_in(&self, place: &str) -> Plan {
        let mut plan = self.plan();
        plan.move_to_place_called(place);
        plan
    }

    /// What turns the channels of its plan into rain, snow, sand and haze.
    pub fn gauges(&self, plan: &Plan) -> Gauges {
        Gauges::new(&self.look, plan)
    }

    /// Whether its game has a sea and a player.
    pub fn parts(&self) -> Parts {
        Parts::new(&self.off, &self.has)
    }

    /// Whether a channel is switched off.
    pub fn is_off(&self, channel: Channel) -> bool {
        self.off.iter().any(|off| off.channel() == channel)
    }
}
