//! An own channel for a group of storms: `TickContext::own_value`, operation for operation.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::curve::LaneCurve;
use super::tick::LaneTick;
use super::vector::{FastExtremes, splat};
use crate::plan::{DriverValues, KindPlan, OwnRow, Response, Source, TermRow};

pub struct LaneChannel<'a, S: Simd> {
    row: &'a OwnRow,
    curves: Vec<LaneCurve<S>>,
    drivers: DriverValues,
    gain: f64,
    calm_input: f64,
    tick_minutes: f64,
    ticks_per_minute: f64,
}

impl<'a, S: Simd> LaneChannel<'a, S> {
    pub fn new(simd: S, kind: KindPlan<'a>, row: &'a OwnRow) -> Self {
        Self {
            row,
            curves: row.terms.iter().map(|term| LaneCurve::new(simd, &term.curve)).collect(),
            drivers: kind.typical.drivers,
            gain: kind.gains_alone.own[row.index],
            calm_input: kind.typical.calm_inputs[row.index],
            tick_minutes: kind.plan.tick_minutes,
            ticks_per_minute: kind.plan.ticks_per_minute,
        }
    }

    /// Fills in the channel on each tick after `calm`, and gives its peak and its lowest.
    #[simd]
    pub fn run(&self, simd: S, calm: &LaneTick<S>, ticks: &mut [LaneTick<S>]) -> [S::f64s; 2] {
        // An angle has no figures, and nothing reads it.
        if self.row.wraps {
            return [splat(simd, 0.0); 2];
        }
        for (index, (term, curve)) in self.row.terms.iter().zip(&self.curves).enumerate() {
            self.add_term(simd, term, curve, index == 0, calm, ticks);
        }
        if self.gain != 1.0 {
            let calm_input = self.calm_input;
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
        simd: S,
        term: &TermRow,
        curve: &LaneCurve<S>,
        is_first: bool,
        calm: &LaneTick<S>,
        ticks: &mut [LaneTick<S>],
    ) {
        let &TermRow { source, times, .. } = term;
        let source = match source {
            Source::Channel(slot) => slot,
            // A driver stands still, so its curve is read once.
            Source::Driver(index) => {
                let y = splat(simd, term.curve.at(self.drivers[index]));
                for tick in ticks {
                    self.add(y, times, is_first, tick);
                }
                return;
            }
        };
        let change = term.change;
        let per_minute = self.ticks_per_minute;
        // Most terms are a plain curve, which gets loops with no choice in them.
        let plain = |tick: &mut &mut LaneTick<S>| tick.levels[source];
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
            |tick, y, _| self.add(y, times, is_first, tick),
        );
    }

    /// Adds a curve's value to a tick's input.
    #[inline(always)]
    fn add(&self, y: S::f64s, times: Option<Source>, is_first: bool, tick: &mut LaneTick<S>) {
        let y = match times {
            Some(Source::Channel(slot)) => y * tick.levels[slot],
            Some(Source::Driver(index)) => y * self.drivers[index],
            None => y,
        };
        tick.input = if is_first { y } else { tick.input + y };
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
