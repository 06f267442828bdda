//! Switching the sea and the player.

use super::channels;
use crate::plan::{Channel, GamePart};
use crate::tuning::{Tuning, TuningError};

/// Gives a game a part, or takes it away. Its settings and the targets on it stay, so that it comes back as it was.
pub fn switch(tuning: &mut Tuning, part: GamePart, on: bool) -> Result<(), TuningError> {
    match part {
        GamePart::Sea => channels::switch(tuning, Channel::Surge, on),
        GamePart::Player => tuning.edit(|settings| settings.has.player = on),
    }
}
