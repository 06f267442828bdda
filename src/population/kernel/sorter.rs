//! Sorts walks into groups by their length, and sums up each group as it fills.

use fearless_simd::prelude::*;

use super::Rows;
use super::group::{Ending, Group};
use super::lanes::Lanes;
use crate::plan::KindPlan;

pub struct Sorter<'a, 'b, S: Simd> {
    simd: S,
    lanes: Lanes<'a, S>,
    by_length: Vec<Group>,
    rows: &'a mut Rows<'b>,
}

impl<'a, 'b, S: Simd> Sorter<'a, 'b, S> {
    pub fn new(simd: S, kind: KindPlan<'a>, rows: &'a mut Rows<'b>) -> Self {
        Self { simd, lanes: Lanes::new(simd, kind), by_length: Vec::new(), rows }
    }

    #[inline(always)]
    pub fn add<'c>(&mut self, walk: impl ExactSizeIterator<Item = &'c f64>, ending: Ending) {
        let ticks = walk.len();
        if self.by_length.len() <= ticks {
            self.by_length.resize_with(ticks + 1, Group::default);
        }
        let group = &mut self.by_length[ticks];
        group.push(walk, ending, S::f64s::LEN);
        if group.endings().len() == S::f64s::LEN {
            self.lanes.summarise(self.simd, group, self.rows);
            group.clear();
        }
    }

    /// Sums up the groups that never filled.
    pub fn finish(mut self) {
        for group in self.by_length.iter().filter(|group| !group.endings().is_empty()) {
            self.lanes.summarise(self.simd, group, self.rows);
        }
    }
}
