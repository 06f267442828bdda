//! Which channel plays each part in how the weather looks.

use crate::plan::Look;
use crate::tuning::dangling::is_gone;
use crate::tuning::references::scalable_channels;
use crate::tuning::{Tuning, TuningError};

const FALLING: [&str; 3] = ["rain", "snow", "sand"];

/// Gives a part of the look to the channel or the driver of a key, or with an empty key to none.
///
/// Nothing falls as two things at once, so the channel gives up any other way of falling.
pub fn cast(tuning: &mut Tuning, part: &str, channel: &str) -> Result<(), TuningError> {
    tuning.put(&format!("look.{part}"), channel.into())?;
    let channels = scalable_channels(tuning);
    tuning.edit(|settings| {
        for ((other, key), (_, usual)) in
            settings.look.parts_mut().into_iter().zip(Look::default().parts_mut())
        {
            if other != part && FALLING.contains(&part) && FALLING.contains(&other) && key == channel {
                key.clear();
            }
            // The same look, and one that format 1 can hold.
            if key.is_empty() && is_gone(usual, &channels) {
                key.clone_from(usual);
            }
        }
        let usual = Look::default().altitude;
        if settings.look.altitude.is_empty() && settings.drivers.find(&usual).is_none() {
            settings.look.altitude = usual;
        }
    })
}
