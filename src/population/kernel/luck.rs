//! `Random` once more, as four words. Compiled to WebAssembly, rand's generator is held as two 64-bit halves,
//! which are unpacked and packed again for every draw.

use fearless_simd::prelude::*;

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

/// A [`Luck`] for each lane. A word is the lower half of a 64-bit lane, and the upper halves stay zero.
pub struct LaneLuck<S: Simd>([S::u32s; 4]);

impl<S: Simd> LaneLuck<S> {
    /// The last storm also fills any lanes left over.
    #[inline(always)]
    pub fn new<T>(simd: S, storms: &[T], luck: impl Fn(&T) -> Luck) -> Self {
        let mut words = [S::u64s::splat(simd, 0); 4];
        for lane in 0..S::u64s::LEN {
            let Luck(first, second, third, fourth) = luck(&storms[lane.min(storms.len() - 1)]);
            for (lanes, word) in words.iter_mut().zip([first, second, third, fourth]) {
                lanes[lane] = word.into();
            }
        }
        Self(words.map(Bytes::bitcast))
    }

    /// As [`Luck::either_way`].
    #[inline(always)]
    pub fn either_way(&mut self) -> S::f64s {
        // From this float on, the lowest bit counts one, so a word that is put there is added.
        const WHOLE: f64 = (1_u64 << 52) as f64;
        let [first, second, third, fourth] = self.0;
        let (low, high) = (first ^ third, second ^ fourth);
        self.0 = [first ^ high, second ^ low, low ^ (second << 9), high << 11 | high >> 21];
        let sum = first + fourth;
        let word: S::u64s = ((sum << 7 | sum >> 25) + first).bitcast();
        let raised: S::f64s = (word | WHOLE.to_bits()).bitcast();
        (raised - (WHOLE + f64::from(1_u32 << 31))) * (2.0 * UNIT_STEP)
    }
}
