//! Switching the sea and the player.

use super::channels;
use crate::plan::{Channel, GamePart};
use crate::tuning::{Tuning, TuningError};

/// What the page calls a part's switch. Every game has a player, but not every game lets the weather harm one.
pub fn switch_label(part: GamePart) -> &'static str {
    if part == GamePart::Player { "Player health" } else { part.label() }
}

/// Gives a game a part, or takes it away. Its settings and the targets on it stay, so that it comes back as it was.
pub fn switch(tuning: &mut Tuning, part: GamePart, on: bool) -> Result<(), TuningError> {
    match part {
        GamePart::Sea => channels::switch(tuning, Channel::Surge, on),
        GamePart::Player => tuning.edit(|settings| settings.has.player = on),
    }
}

/// Leaves the sea its tide alone. A game that had no sea then plays the very weather that it did.
pub fn still_the_surge(tuning: &mut Tuning) -> Result<(), TuningError> {
    tuning.edit(|settings| settings.channels.surge.gain = 0.0)
}
