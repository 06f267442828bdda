//! Folding rows of the plots, and making one tall.

use crate::plan::Channel;

/// A height other than the usual.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowSize {
    /// Only its name and a sliver of its plot.
    Folded,
    /// Several times the usual. Only one row is so.
    Tall,
}

impl RowSize {
    /// A row's `data-size`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Folded => "folded",
            Self::Tall => "tall",
        }
    }
}

/// The rows that are not of their usual height.
#[derive(Clone, Debug, Default)]
pub struct RowSizes(Vec<(Channel, RowSize)>);

impl RowSizes {
    /// The size of a channel's row, unless it is the usual.
    pub fn of(&self, channel: Channel) -> Option<RowSize> {
        self.0.iter().find(|(other, _)| *other == channel).map(|(_, size)| *size)
    }

    /// Gives a row a size or, if it has that already, its usual one.
    pub fn toggle(&mut self, channel: Channel, size: RowSize) {
        let is_wanted = self.of(channel) != Some(size);
        self.0.retain(|&(other, its)| other != channel && [its, size] != [RowSize::Tall; 2]);
        self.0.extend(is_wanted.then_some((channel, size)));
    }
}

#[cfg(test)]
mod tests {
    use super::RowSize::{Folded, Tall};
    use super::*;

    #[test]
    fn many_rows_fold_but_one_is_tall() {
        let rows = [Channel::Rain, Channel::Wind, Channel::Fog];
        let mut sizes = RowSizes::default();
        let mut toggle = |row: usize, size| {
            sizes.toggle(rows[row], size);
            rows.map(|row| sizes.of(row))
        };
        toggle(0, Folded);
        toggle(1, Folded);
        assert_eq!(toggle(2, Tall), [Some(Folded), Some(Folded), Some(Tall)]);
        assert_eq!(toggle(0, Tall), [Some(Tall), Some(Folded), None]);
        assert_eq!(toggle(1, Folded), [Some(Tall), None, None]);
    }
}
