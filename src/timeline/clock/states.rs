//! What a game reads of the tuning's states.

use super::Clock;
use crate::timeline::StateEvent;

impl Clock {
    /// The name of the weather: the key of the first state that is on. With none on it is empty.
    ///
    /// ```
    /// let tuning = stormbook::Tuning::from_json(
    ///     r#"{ "states": [{ "key": "raining", "leastMinutes": 1, "where": [{ "source": "rain", "min": 0.5 }] },
    ///                     { "key": "night", "where": [{ "source": "hour", "min": 20, "max": 5 }] }] }"#,
    /// )?;
    /// let mut clock = tuning.clock(1);
    /// clock.hold("storm", 3.0, 5.0)?;
    /// clock.advance_to(40.0 * 60.0)?;
    /// assert_eq!(clock.state(), "raining");
    /// assert!(clock.is_state("night"));
    /// assert_eq!(clock.state_events().map(|event| event.seconds.round()).collect::<Vec<_>>(), [5.0, 1805.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self) -> &str {
        self.states().next().unwrap_or_default()
    }

    /// Whether the state of a key is on. It is false for a key that the tuning lacks.
    pub fn is_state(&self, key: &str) -> bool {
        self.states().any(|other| crate::param::same_key(other, key))
    }

    /// The key of each state that is on, in the tuning's order.
    pub fn states(&self) -> impl Iterator<Item = &str> {
        let on = self.now.playhead.states_at(&self.plan, self.now.seconds);
        on.places().map(|index| &*self.plan.states[index].key)
    }

    /// Where states switched on and off in the last advance, in order.
    ///
    /// The first advance begins those that are on from the start. After a jump, a load, a sync or a retune, the next
    /// advance begins with the `Ended` and `Began` that make what was last told true again.
    pub fn state_events(&self) -> impl Iterator<Item = StateEvent> + '_ {
        self.stretch_to_tell_of().into_iter().flat_map(move |(start, span)| {
            self.frame.states_told_before.clone().events(&self.plan, start.clone(), span)
        })
    }
}
