//! Loops over all lanes, in the shapes that the compiler turns into vector instructions.
//!
//! Those that write are never inlined: only of a function's arguments does it know that they don't overlap.

use crate::curve::{Curve, larger};

/// The sessions that are played at once: one for each bit of a `u64`.
pub const LANES: usize = 64;

/// A number for each lane.
pub type Lanes = [f64; LANES];

/// Gives each lane a new value, from its old one and another.
#[inline(never)]
pub fn update<T: Copy>(values: &mut [T; LANES], others: &Lanes, new: impl Fn(T, f64) -> T) {
    for lane in 0..LANES {
        values[lane] = new(values[lane], others[lane]);
    }
}

/// Gives each lane a value from two others.
#[inline(never)]
pub fn combine(values: &mut Lanes, first: &Lanes, second: &Lanes, new: impl Fn(f64, f64) -> f64) {
    for lane in 0..LANES {
        values[lane] = new(first[lane], second[lane]);
    }
}

/// A bit for each lane that passes a test.
#[inline(always)]
pub fn bits_where(passes: impl Fn(usize) -> bool) -> u64 {
    // WebAssembly can't shift each lane by a count of its own.
    static BITS: [u64; LANES] = {
        let (mut bits, mut lane) = ([0; LANES], 0);
        while lane < LANES {
            bits[lane] = 1 << lane;
            lane += 1;
        }
        bits
    };
    let mut found = 0;
    for (lane, bit) in BITS.iter().enumerate() {
        found |= bit & u64::from(passes(lane)).wrapping_neg();
    }
    found
}

/// The lanes that have a bit.
pub fn lanes_of(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lane)
    })
}

/// [`Curve::at`] in each lane.
pub fn read_curve(curve: &Curve, inputs: &Lanes, values: &mut Lanes) {
    read_curve_up_to(curve.last().x, curve, inputs, values);
}

/// A curve that holds its last value from some input on. Each segment takes over the lanes that have reached it.
pub fn read_curve_up_to(end: f64, curve: &Curve, inputs: &Lanes, values: &mut Lanes) {
    let (first, slope, held) = (curve.points()[0], curve.slopes()[0], curve.last().y);
    update(values, inputs, move |_, x| {
        let y = first.y + larger(x - first.x, 0.0) * slope;
        if x >= end { held } else { y }
    });
    for segment in 1..curve.slopes().len() {
        let (start, slope) = (curve.points()[segment], curve.slopes()[segment]);
        update(values, inputs, move |earlier, x| {
            let y = start.y + (x - start.x) * slope;
            if (x >= start.x) & (x < end) { y } else { earlier }
        });
    }
}
