//! `Random` once more, as four words. Compiled to WebAssembly, rand's generator is held as two 64-bit halves,
//! which are unpacked and packed again for every draw.
//!
//! A draw fits in the time that a tick waits for the one before. Drawing ahead for four storms in one vector is
//! up to a tenth slower, natively too.

use crate::random::{Stream, UNIT_STEP};

/// A storm's walk stream.
#[derive(Clone, Copy)]
pub struct Luck(u32, u32, u32, u32);

impl Luck {
    pub fn new(seed: u32) -> Self {
        let [first, second, third, fourth] = Stream::WALK.state(seed);
        Self(first, second, third, fourth)
    }

    /// xoshiro128++.
    #[inline(always)]
    fn word(&mut self) -> u32 {
        let Self(first, second, third, fourth) = *self;
        let (low, high) = (first ^ third, second ^ fourth);
        *self = Self(first ^ high, second ^ low, low ^ (second << 9), high.rotate_left(11));
        first.wrapping_add(fourth).rotate_left(7).wrapping_add(first)
    }

    /// As `Random::unit`.
    #[inline(always)]
    pub fn unit(&mut self) -> f64 {
        f64::from(self.word()) * UNIT_STEP
    }

    /// Exactly `2 * unit - 1`, in one multiplication.
    #[inline(always)]
    pub fn either_way(&mut self) -> f64 {
        f64::from((self.word() ^ (1 << 31)).cast_signed()) * (2.0 * UNIT_STEP)
    }
}
