//! Which of the style sheet's colours stands for what.

use std::borrow::Cow;

use crate::plan::{Channel, Roster};

/// The style sheet has `--own0` and so on up to here.
const OWN_COLOURS: usize = 8;

/// The name of a channel's colour, which is the same on every page.
pub fn colour_of(channel: Channel, roster: &Roster) -> Cow<'static, str> {
    match channel {
        Channel::Own(key) => format!("own{}", roster.index_of(key).unwrap_or(0) % OWN_COLOURS).into(),
        Channel::SeaLevel => "surge".into(),
        Channel::RipCurrent => "rip".into(),
        _ => channel.key(),
    }
}
