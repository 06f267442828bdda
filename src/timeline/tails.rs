//! The surge that past storms have left behind.

use crate::plan::Plan;

/// The most storms whose surge is followed apart. The default tuning needs about five.
pub const MAX_TAILS: usize = 128;

/// A surge under this many metres is gone.
const GONE: f64 = 1e-12;

/// One storm's surge after its last tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tail {
    /// The time of that tick.
    pub since: f64,
    /// The surge on it.
    pub metres: f64,
}

/// How fast the sea falls back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drain {
    pub tick_seconds: f64,
    /// The share of a surge that is left after a tick.
    pub kept: f64,
}

impl Drain {
    pub fn of(plan: &Plan) -> Self {
        Self { tick_seconds: plan.tick_seconds, kept: plan.rates.surge_kept }
    }
}

impl Tail {
    /// It decays on its own storm's ticks, and runs straight between them.
    pub fn at(self, drain: Drain, seconds: f64) -> f64 {
        self.at_remembering(drain, seconds, &mut None)
    }

    /// `known` is its surge on some tick, which spares working that out again on each frame until the next.
    fn at_remembering(self, drain: Drain, seconds: f64, known: &mut Option<(u32, f64)>) -> f64 {
        let kept = drain.kept;
        let ticks = ((seconds - self.since) / drain.tick_seconds).max(0.0);
        let (tick, on_tick) = match *known {
            Some(known @ (tick, _)) if tick == ticks as u32 => known,
            _ => *known.insert((ticks as u32, self.metres * power(kept, ticks as u32))),
        };
        if on_tick < GONE { 0.0 } else { on_tick + (on_tick * kept - on_tick) * (ticks - f64::from(tick)) }
    }
}

/// By repeated squaring, which gives the same bits in every language.
fn power(mut base: f64, mut exponent: u32) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result *= base;
        }
        base *= base;
        exponent >>= 1;
    }
    result
}

/// The tails that are still draining, oldest first, in fixed space.
#[derive(Clone, Debug)]
pub struct Tails {
    tails: [Tail; MAX_TAILS],
    count: usize,
    /// For each, its surge on the tick that [`Self::follow_to`] last found it after.
    known: [Option<(u32, f64)>; MAX_TAILS],
}

impl Tails {
    pub fn new() -> Self {
        Self { tails: [Tail::default(); MAX_TAILS], count: 0, known: [None; MAX_TAILS] }
    }

    /// Exactly these, of which there are at most [`MAX_TAILS`].
    pub fn of(list: &[Tail]) -> Self {
        let mut tails = Self { count: list.len(), ..Self::new() };
        tails.tails[..list.len()].copy_from_slice(list);
        tails
    }

    pub fn list(&self) -> &[Tail] {
        &self.tails[..self.count]
    }

    /// The sum of the tails, at a time no earlier than the newest began.
    pub fn at(&self, plan: &Plan, seconds: f64) -> f64 {
        self.list().iter().fold(0.0, |sum, tail| sum + tail.at(Drain::of(plan), seconds))
    }

    /// The sum that [`Self::at`] gives, to the bit, but sooner for a time that creeps forward.
    pub fn follow_to(&mut self, plan: &Plan, seconds: f64) -> f64 {
        let tails = self.tails[..self.count].iter().zip(&mut self.known);
        tails.fold(0.0, |sum, (tail, known)| sum + tail.at_remembering(Drain::of(plan), seconds, known))
    }

    /// Adds the tail of a storm that has just ended.
    pub fn add(&mut self, plan: &Plan, tail: Tail) {
        while self.count > 0 && self.tails[0].at(Drain::of(plan), tail.since) == 0.0 {
            self.drop_oldest();
        }
        if self.count == MAX_TAILS {
            // All tails decay at one rate, so the oldest can ride on the next: only the instants of
            // its ticks are lost, and none of its water.
            self.tails[1].metres += self.tails[0].at(Drain::of(plan), self.tails[1].since);
            self.drop_oldest();
        }
        self.tails[self.count] = tail;
        self.count += 1;
        self.known[..self.count].fill(None);
    }

    fn drop_oldest(&mut self) {
        self.tails.copy_within(1..self.count, 0);
        self.count -= 1;
    }
}
