//! Keeping the parts of the weather's look in step with the channels.

use super::references::find;
use super::{Tuning, TuningError};
use crate::param::Key;
use crate::plan::{Gauges, Look, Plan};

#[doc(hidden)]
impl Tuning {
    /// What turns the channels of the tuning's plan into rain, snow, sand and haze.
    pub fn gauges(&self, plan: &Plan) -> Gauges {
        Gauges::new(&self.look, plan, &self.own_channels)
    }

    /// Gives a part of the look to the channel of a key, or with an empty key to none.
    ///
    /// Nothing falls as two things at once, so the channel gives up any other way of falling.
    pub fn cast(&mut self, part: &str, channel: &str) -> Result<(), TuningError> {
        const FALLING: [&str; 3] = ["rain", "snow", "sand"];
        self.put(&format!("look.{part}"), channel.into())?;
        let channels = self.scalable_keys();
        for ((other, key), (_, usual)) in self.look.parts_mut().into_iter().zip(Look::default().parts_mut()) {
            if other != part && FALLING.contains(&part) && FALLING.contains(&other) && key == channel {
                key.clear();
            }
            // The same look, and one that format 1 can hold.
            if key.is_empty() && !is_among(usual, &channels) {
                key.clone_from(usual);
            }
        }
        Ok(())
    }

    /// A part's default is the one key that may name nothing: it waits for the ready channel of that key.
    pub(super) fn resolve_look(&mut self) -> Result<(), TuningError> {
        let channels = self.scalable_keys();
        for ((part, key), (_, usual)) in self.look.parts_mut().into_iter().zip(Look::default().parts_mut()) {
            if !key.is_empty() && key != usual {
                *key = find(key, &channels, "channel", || format!("look.{part}"))?.to_string();
            }
        }
        Ok(())
    }

    /// Returns each part whose channel is gone to its default.
    pub(super) fn drop_dangling_look(&mut self, channels: &[Key]) {
        for ((_, key), (_, usual)) in self.look.parts_mut().into_iter().zip(Look::default().parts_mut()) {
            if !key.is_empty() && !is_among(key, channels) {
                key.clone_from(usual);
            }
        }
    }
}

fn is_among(key: &str, keys: &[Key]) -> bool {
    keys.iter().any(|other| other.is(key))
}
