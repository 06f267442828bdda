//! Seeds, and the streams of random numbers that come from them.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// The greatest seed: seeds fit every engine's 32-bit signed integer.
pub const MAX_SEED: u32 = i32::MAX as u32;

/// The distance between two neighbouring values of [`Random::unit`].
pub const UNIT_STEP: f64 = 1.0 / 4_294_967_296.0;

/// Which use a seed is put to. Each system draws from streams of its own, so that tuning one
/// never changes the luck of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stream(u32);

impl Stream {
    /// A storm's intensity.
    pub const WALK: Self = Self(0);
    /// A timeline's calm gaps and storm seeds.
    pub const TIMELINE: Self = Self(1);
    /// A storm's lightning strikes.
    pub const STRIKES: Self = Self(2);
    /// A storm's first stage length and its strength.
    pub const COURSE: Self = Self(3);
    /// The kind that a timeline picks for a storm's seed.
    pub const KIND: Self = Self(4);
    /// The seed of a storm that a hold brings, drawn from the second of the hold.
    pub const HOLD: Self = Self(5);
    /// A place with luck `n`, from 1, has stream `n` after this one in place of [`Self::TIMELINE`].
    pub const PLACES: Self = Self(10);
    /// The first of the island's streams.
    pub const TERRAIN: Self = Self(100);
    /// The first of a bolt's streams.
    pub const BOLT: Self = Self(200);
    /// The first of the planet's streams.
    pub const CLIMATE: Self = Self(300);
    /// The first of the regions' streams. Their number grows with the areas.
    pub const REGIONS: Self = Self(1000);
    /// Where the strike of a storm's second `n` lands is drawn from stream `n` after this one.
    pub const LANDINGS: Self = Self(1_000_000);

    /// A later stream of the same system.
    pub const fn plus(self, offset: u32) -> Self {
        Self(self.0 + offset)
    }

    /// The generator's four state words for a seed.
    #[inline]
    pub fn state(self, seed: u32) -> [u32; 4] {
        let key = mix(seed);
        [1, 2, 3, 4].map(|word| {
            let position = self.0.wrapping_mul(4).wrapping_add(word);
            mix(key.wrapping_add(position.wrapping_mul(0x9E37_79B9)))
        })
    }
}

/// xoshiro128++, which needs only 32-bit adds, shifts and xors and so ports to any engine.
///
/// The generator is hidden because rand's range sampling may change between releases, and a shared
/// link must show the same storm for ever.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro128PlusPlus);

impl Random {
    /// The start of one of a seed's streams.
    #[inline]
    pub fn new(seed: u32, stream: Stream) -> Self {
        Self::from_state(stream.state(seed))
    }

    /// Goes on from what [`Self::state`] gave.
    #[inline]
    pub fn from_state(words: [u32; 4]) -> Self {
        Self(Xoshiro128PlusPlus::from_seed(bytemuck::cast(words.map(u32::to_le))))
    }

    /// The four words that decide every number to come.
    pub fn state(&self) -> [u32; 4] {
        bytemuck::cast::<_, [[u8; 4]; 4]>(self.0.state()).map(u32::from_le_bytes)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) * UNIT_STEP
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + self.unit() * (high - low)
    }

    /// A whole number from `low` to `high`, both included.
    pub fn whole(&mut self, low: u32, high: u32) -> u32 {
        low + (self.unit() * f64::from(high - low + 1)) as u32
    }

    /// A seed for something else.
    pub fn seed(&mut self) -> u32 {
        self.0.next_u32() >> 1
    }
}

/// A smooth wander between -1 and 1, through a random value at each whole number.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise(u32);

impl Noise {
    /// That of a key, so that no other key's coming or going changes it.
    pub fn new(world_seed: u32, luck: u32, key: &str) -> Self {
        let base = mix(mix(world_seed).wrapping_add(luck.wrapping_mul(0x9E37_79B9)));
        Self(key.bytes().fold(base, |base, code| mix(base.wrapping_add(code.into()))))
    }

    /// Its value at a number that is within ±2³¹.
    #[inline]
    pub fn at(self, x: f64) -> f64 {
        let whole = x.floor();
        let part = x - whole;
        let knot = |n: i32| f64::from(mix(self.0.wrapping_add_signed(n))) * (2.0 * UNIT_STEP) - 1.0;
        let (from, to) = (knot(whole as i32), knot(whole as i32 + 1));
        from + (to - from) * (part * part * (3.0 - 2.0 * part))
    }
}

/// The seed that a word stands for. Letter case doesn't matter.
pub fn seed_of_word(word: &str) -> u32 {
    let stir = |hash: u32, byte: u8| mix(hash.wrapping_add(0x9E37_79B9) ^ u32::from(byte));
    word.to_lowercase().bytes().fold(0, stir) >> 1
}

/// MurmurHash3's finaliser: neighbouring seeds come out unrelated.
fn mix(hash: u32) -> u32 {
    let hash = (hash ^ (hash >> 16)).wrapping_mul(0x85EB_CA6B);
    let hash = (hash ^ (hash >> 13)).wrapping_mul(0xC2B2_AE35);
    hash ^ (hash >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_xoshiro128_plus_plus() {
        let mut random = Random::from_state([1, 2, 3, 4]);
        let words = [(); 3].map(|()| random.0.next_u32());
        assert_eq!(words, [641, 1_573_767, 3_222_811_527]);
    }

    #[test]
    fn a_generator_goes_on_from_its_state() {
        let mut random = Random::new(7, Stream::WALK);
        random.unit();
        assert_eq!(Random::from_state(random.state()).seed(), random.seed());
    }

    #[test]
    fn a_word_is_a_seed_in_any_letter_case() {
        assert_eq!(seed_of_word("Thunder"), seed_of_word("thunder"));
        assert_ne!(seed_of_word("thunder"), seed_of_word("thundre"));
    }
}
