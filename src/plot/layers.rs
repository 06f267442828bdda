//! A plot's items, apart by how often they change.

use super::Item;

/// The items of a plot that follows a drag. A screen can keep a picture of the steady ones from one move to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layers {
    /// What changes with each move, and lies behind the rest.
    pub back: Vec<Item>,
    /// What most moves leave alone, such as ticks and bands.
    pub steady: Vec<Item>,
    /// What changes with each move, and lies in front.
    pub front: Vec<Item>,
}

impl Layers {
    /// All items, from the back to the front.
    pub fn flat(self) -> Vec<Item> {
        [self.back, self.steady, self.front].into_iter().flatten().collect()
    }
}
