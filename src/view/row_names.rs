//! The room that the names and values beside a stack of plots need.

use crate::plan::Roster;

/// A value such as "-12.4", with the space after it.
const VALUE_LETTERS: usize = 6;
/// An angle's range, such as "190 to 350".
const RANGE_LETTERS: usize = 13;

/// The style that tells the style sheet of the own channels' longest name, and their longest value with its unit.
pub fn room_for_names(roster: &Roster) -> String {
    let letters = |text: &str| text.chars().count();
    let name = roster.channels().map(|channel| letters(&channel.label(roster))).max();
    let value = roster.keys().zip(roster.channels()).map(|(key, channel)| {
        letters(channel.unit(roster)) + if roster.is_angle(key) { RANGE_LETTERS } else { VALUE_LETTERS }
    });
    format!("--name-letters:{};--value-letters:{}", name.unwrap_or(0), value.max().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Link;

    #[test]
    fn the_longest_name_and_the_longest_unit_set_the_room() {
        let snow = Link::from_link_or_file(include_str!("../../tests/data/own/snow.json")).unwrap();
        assert_eq!(room_for_names(&snow.link.tuning.roster()), "--name-letters:13;--value-letters:16");
        assert_eq!(room_for_names(&Roster::default()), "--name-letters:0;--value-letters:0");
    }
}
