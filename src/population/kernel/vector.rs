//! What the kernel adds to `fearless_simd`'s vectors.

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::{f64x2_pmax, f64x2_pmin, v128};

use fearless_simd::prelude::*;

/// The larger or smaller value in each lane, in one instruction, for values that are never NaN.
///
/// WebAssembly's own `max` and `min` take care over NaN, at several times the cost of its `pmax` and `pmin`.
pub trait FastExtremes<S: Simd>: SimdBase<S, Element = f64> {
    #[inline(always)]
    fn fast_max(self, other: impl SimdInto<Self, S>) -> Self {
        cfg_select! {
            target_feature = "simd128" => { with_instruction(f64x2_pmax, self, other.simd_into(self.token())) }
            _ => { self.max(other) }
        }
    }

    #[inline(always)]
    fn fast_min(self, other: impl SimdInto<Self, S>) -> Self {
        cfg_select! {
            target_feature = "simd128" => { with_instruction(f64x2_pmin, self, other.simd_into(self.token())) }
            _ => { self.min(other) }
        }
    }
}

impl<S: Simd, V: SimdBase<S, Element = f64>> FastExtremes<S> for V {}

/// WebAssembly has one width, of two lanes.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn with_instruction<S: Simd, V: SimdBase<S, Element = f64>>(
    instruction: fn(v128, v128) -> v128,
    first: V,
    second: V,
) -> V {
    let simd = first.token();
    let raw = |vector: V| fearless_simd::f64x2::from_slice(simd, vector.as_slice()).into();
    V::from_slice(
        simd,
        fearless_simd::f64x2::simd_from(simd, instruction(raw(first), raw(second))).as_slice(),
    )
}

/// One value in every lane.
#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: f64) -> S::f64s {
    S::f64s::splat(simd, value)
}

/// A number of each item, an item to a lane. The last also fills any lanes left over.
#[inline(always)]
pub fn of_each<S: Simd, T>(simd: S, items: &[T], number: impl Fn(&T) -> f64) -> S::f64s {
    S::f64s::from_fn(
        simd,
        #[inline(always)]
        |lane| number(&items[lane.min(items.len() - 1)]),
    )
}
