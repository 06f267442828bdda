//! An own channel for a group of storms: `OwnRow::input` and `OwnRow::next`, operation for operation.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::curve::LaneCurve;
use super::tick::LaneTick;
use super::vector::FastExtremes;
use crate::plan::{KindPlan, OwnRow, Response, TermRow};

pub struct LaneChannel<'a, S: Simd> {
    row: &'a OwnRow,
    curves: Vec<LaneCurve<S>>,
    gain: f64,
    tick_minutes: f64,
    ticks_per_minute: f64,
}

impl<'a, S: Simd> LaneChannel<'a, S> {
    pub fn new(simd: S, kind: KindPlan<'a>, row: &'a OwnRow) -> Self {
        Self {
            row,
            curves: row.terms.iter().map(|term| LaneCurve::new(simd, &term.curve)).collect(),
            gain: kind.own_gains[row.index],
            tick_minutes: kind.plan.tick_minutes,
            ticks_per_minute: kind.plan.ticks_per_minute,
        }
    }

    /// Fills in the channel on each tick after `calm`, and gives its peak and its lowest.
    #[simd]
    pub fn run(&self, simd: S, calm: &LaneTick<S>, ticks: &mut [LaneTick<S>]) -> [S::f64s; 2] {
        for (index, (term, curve)) in self.row.terms.iter().zip(&self.curves).enumerate() {
            self.add_term(simd, term, curve, index == 0, calm, ticks);
        }
        if self.gain != 1.0 {
            let calm_input = self.row.calm_input;
            let gain = self.gain;
            for tick in &mut *ticks {
                tick.input = (tick.input - calm_input) * gain + calm_input;
            }
        }
        let dt = self.tick_minutes;
        match self.row.response {
            Response::Immediate => self.respond(calm, ticks, |_, input| input),
            Response::Lag(share) => self.respond(calm, ticks, |value, input| value + (input - value) * share),
            Response::Store(kept) => self.respond(calm, ticks, |value, input| (value + input * dt) * kept),
        }
    }

    #[inline(never)]
    #[simd]
    fn add_term(
        &self,
        _: S,
        term: &TermRow,
        curve: &LaneCurve<S>,
        is_first: bool,
        calm: &LaneTick<S>,
        ticks: &mut [LaneTick<S>],
    ) {
        let &TermRow { source, times, .. } = term;
        let change = term.change;
        let per_minute = self.ticks_per_minute;
        // Most terms are a plain curve, which gets loops with no choice in them.
        let plain = |tick: &&mut LaneTick<S>| tick.levels[source];
        match (change, times, is_first) {
            (false, None, true) => {
                return curve.for_each(ticks.iter_mut(), plain, |tick, y, _| tick.input = y);
            }
            (false, None, false) => {
                return curve.for_each(ticks.iter_mut(), plain, |tick, y, _| tick.input += y);
            }
            _ => {}
        }
        let mut before = calm.levels[source];
        curve.for_each(
            ticks.iter_mut(),
            #[inline(always)]
            |tick| {
                let now = tick.levels[source];
                if change { (now - std::mem::replace(&mut before, now)) * per_minute } else { now }
            },
            #[inline(always)]
            |tick, y, _| {
                let y = if let Some(times) = times { y * tick.levels[times] } else { y };
                tick.input = if is_first { y } else { tick.input + y };
            },
        );
    }

    #[inline(always)]
    fn respond(
        &self,
        calm: &LaneTick<S>,
        ticks: &mut [LaneTick<S>],
        next: impl Fn(S::f64s, S::f64s) -> S::f64s,
    ) -> [S::f64s; 2] {
        let slot = self.row.slot();
        let min = self.row.min;
        let max = self.row.max;
        let [mut value, mut peak, mut lowest] = [calm.levels[slot]; 3];
        for tick in ticks {
            value = next(value, tick.input).fast_max(min).fast_min(max);
            tick.levels[slot] = value;
            (peak, lowest) = (peak.fast_max(value), lowest.fast_min(value));
        }
        // A zero's sign changes nothing on the way, so it is only dropped here.
        [peak + 0.0, lowest + 0.0]
    }
}
