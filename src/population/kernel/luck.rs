//! `Random` for four storms at once, one in each lane of a vector of 32-bit words.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x4};

use crate::random::Stream;

/// How many storms are drawn for together.
pub const STORMS: usize = 4;

/// Words are made this many at a time: few enough that little is wasted after a storm's end.
const BLOCK: usize = 16;

/// The walk streams of four seeds in a row, as far as any of them has been needed.
#[derive(Default)]
pub struct Luck {
    state: [[u32; STORMS]; 4],
    words: Vec<[u32; STORMS]>,
}

impl Luck {
    /// Starts over, and keeps its memory.
    pub fn restart(&mut self, first_seed: u32) {
        let states: [_; STORMS] = std::array::from_fn(|lane| Stream::WALK.state(first_seed + lane as u32));
        self.state = std::array::from_fn(|word| states.map(|state| state[word]));
        self.words.clear();
    }

    /// The words from the start of the streams, of which there are then at least `count`.
    #[inline(always)]
    pub fn words(&mut self, count: usize) -> &[[u32; STORMS]] {
        while self.words.len() < count {
            self.draw_block();
        }
        &self.words
    }

    #[inline(never)]
    fn draw_block(&mut self) {
        dispatch!(Level::baseline(), simd => self.draw_block_in_lanes(simd));
    }

    /// xoshiro128++.
    #[inline(always)]
    fn draw_block_in_lanes<S: Simd>(&mut self, simd: S) {
        let rotate = |words: u32x4<S>, bits: u32| (words << bits) | (words >> (32 - bits));
        let mut state = self.state.map(|words| u32x4::load_array(simd, words));
        self.words.extend((0..BLOCK).map(|_| {
            let [first, second, third, fourth] = state;
            let (low, high) = (first ^ third, second ^ fourth);
            state = [first ^ high, second ^ low, low ^ (second << 9_u32), rotate(high, 11)];
            (rotate(first + fourth, 7) + first).to_array()
        }));
        self.state = state.map(u32x4::to_array);
    }
}
