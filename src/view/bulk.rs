//! How much a page has to build for a tuning.

use crate::tuning::Tuning;

/// A tuning's size, by the controls that it adds to a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bulk {
    /// Its pages are built at once.
    Small,
    /// All of a page is built, but a part at a time, and what is in view first.
    Large,
    /// Only what is in view is built.
    Vast,
}

impl Bulk {
    /// Counts the grid of odds, the own channels and the targets. Other lists show one item at a time.
    pub fn of(tuning: &Tuning) -> Self {
        let odds = (tuning.kinds.len() + 2) * (tuning.schedule.seasons.len() + tuning.schedule.places.len());
        let terms = tuning.own_channels.iter().flat_map(|channel| channel.terms.iter());
        let points: usize = terms.map(|term| term.curve.points().len()).sum();
        match odds + 5 * tuning.own_channels.len() + 2 * points + 6 * tuning.targets.len() {
            ..100 => Self::Small,
            100..600 => Self::Large,
            _ => Self::Vast,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::edit::schedule::add_place;
    use crate::tuning::{GAMES, Link};

    #[test]
    fn every_field_of_an_ordinary_game_is_built() {
        let read = |json| Link::from_link_or_file(json).unwrap().link.tuning;
        assert_eq!(Bulk::of(&Tuning::default()), Bulk::Small);
        assert!(GAMES.iter().all(|game| Bulk::of(&read(game.json)) != Bulk::Vast));
        let mut large = read(include_str!("../../tests/data/own/large-game.json"));
        assert_eq!(Bulk::of(&large), Bulk::Large);
        while add_place(&mut large).is_ok() {}
        assert_eq!(Bulk::of(&large), Bulk::Vast);
    }
}
