//! What a tick is worked out from, besides its intensity and the tick before it.

use std::borrow::Cow;

use super::{Backdrop, Drift, DriverValues, Gains, KindPlan, Levels, OwnRow, Plan, Response, slot};

impl Backdrop {
    #[inline]
    fn without_calm_row(plan: &Plan, drivers: DriverValues) -> Self {
        let mut backdrop = Self { drivers, ..Self::default() };
        for (sum, row) in backdrop.fair.iter_mut().zip(&plan.day.fair) {
            *sum = row.sum(&drivers);
        }
        backdrop
    }

    /// The backdrop of some drivers, and its calm row: every channel with no storm, and nothing built up.
    pub fn with_calm_row(plan: &Plan, drivers: DriverValues) -> (Self, Levels) {
        let mut backdrop = Self::without_calm_row(plan, drivers);
        let mut calm = [0.0; slot::COUNT];
        backdrop.calm_the_air(plan, &mut calm);
        for row in &plan.own {
            let input = row.input(&calm, &calm, &drivers, 0.0);
            backdrop.calm_inputs[row.index] = input;
            calm[row.slot()] = row.clamped(if let Response::Store(_) = row.response { 0.0 } else { input });
        }
        (backdrop, calm)
    }

    /// Sets intensity and the seven as they are with no storm.
    #[inline]
    pub fn calm_the_air(&self, plan: &Plan, levels: &mut Levels) {
        levels[..slot::OWN].copy_from_slice(&plan.still_air);
        plan.day.add_fair_weather(levels, &self.fair);
    }
}

/// The gains and the backdrop of one tick. Where no driver moves, it only borrows from the plan.
#[derive(Clone, Debug)]
pub struct TickContext<'a> {
    /// What all ticks share.
    pub plan: &'a Plan,
    /// Those of the storm's kind and place, or none in a calm.
    pub gains: &'a Gains,
    /// That of the tick's own minute.
    pub backdrop: Cow<'a, Backdrop>,
}

impl TickContext<'_> {
    /// An own channel's value on a tick, given the channels before it in the list and the tick before.
    #[inline]
    pub fn own_value(&self, row: &OwnRow, now: &Levels, before: &Levels) -> f64 {
        let Self { plan, gains, backdrop } = self;
        let mut input = row.input(now, before, &backdrop.drivers, plan.ticks_per_minute);
        let gain = gains.own[row.index];
        if gain != 1.0 {
            let calm_input = backdrop.calm_inputs[row.index];
            input = calm_input + gain * (input - calm_input);
        }
        row.next(before[row.slot()], input, plan.tick_minutes)
    }
}

impl Plan {
    /// The context of a tick at a minute of play: in a storm of the kind at an index, or in a calm.
    #[inline]
    pub fn context_at(&self, kind: Option<usize>, drift: &Drift, minute: f64) -> TickContext<'_> {
        if self.day.moves {
            return self.context_of(kind, drift.all(self, &self.day.levels, minute));
        }
        TickContext { plan: self, gains: self.gains_here(kind), backdrop: Cow::Borrowed(&self.steady) }
    }

    /// The same with the drivers given.
    #[inline]
    pub fn context_of(&self, kind: Option<usize>, drivers: DriverValues) -> TickContext<'_> {
        let gains = self.gains_here(kind);
        let backdrop = if gains.scales_own {
            Backdrop::with_calm_row(self, drivers).0
        } else {
            Backdrop::without_calm_row(self, drivers)
        };
        TickContext { plan: self, gains, backdrop: Cow::Owned(backdrop) }
    }

    /// The calm row at a minute of play.
    pub fn calm_row_at(&self, drift: &Drift, minute: f64) -> Levels {
        Backdrop::with_calm_row(self, drift.all(self, &self.day.levels, minute)).1
    }

    #[inline]
    fn gains_here(&self, kind: Option<usize>) -> &Gains {
        kind.map_or(Gains::NONE, |kind| &self.kinds[kind].gains_here)
    }
}

impl<'a> KindPlan<'a> {
    /// The context of every tick of a storm alone, whose drivers stand still.
    pub fn alone(self) -> TickContext<'a> {
        TickContext {
            plan: self.plan,
            gains: &self.row.gains_alone,
            backdrop: Cow::Borrowed(&self.row.typical),
        }
    }
}
