//! When storms come, of what kind, and what cues do to them.

use crate::plan::{CueRow, KindPlan, MAX_KINDS, Order, Plan};
use crate::random::{Random, Stream};
use crate::storm::Walk;

/// A moment at which a storm may begin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    pub minute: f64,
    pub seed: u32,
    /// The index of the kind that a cue gave it. Without one, the kind is picked when the slot falls.
    cued_kind: Option<usize>,
}

/// Draws one slot at a time. It never looks further, since every weight may be 0 for ever.
///
/// Nor does it look at a cue before that is due, which is why a cue that a game gives at the last moment does
/// the same as one that was always in the file.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// The slot of the storm overhead or, in a calm, the next one.
    pub slot: Slot,
    /// Draws gaps and seeds.
    random: Random,
    /// For each kind, the minute at which its cooldown ends.
    cooled_at: [f64; MAX_KINDS],
    /// How many of the plan's cues have been taken.
    cues_taken: usize,
    /// The minute at which the longest calm cued so far ends. A cued storm doesn't cut it short.
    calm_until: f64,
    /// Once a cue has fallen in the storm overhead: the ticks left of its fade, and the last such cue's order.
    fade: Option<(u32, Order)>,
}

impl Schedule {
    /// A world's schedule, before its first slot.
    pub fn new(plan: &Plan, world_seed: u32) -> Self {
        let mut schedule = Self {
            slot: Slot::default(),
            random: Random::new(world_seed, plan.schedule.stream()),
            cooled_at: [0.0; MAX_KINDS],
            cues_taken: 0,
            calm_until: 0.0,
            fade: None,
        };
        schedule.draw_slot(plan, 0.0, 0.0);
        schedule
    }

    /// When a tick of the slot's storm falls, in seconds on the clock.
    pub fn tick_time(&self, plan: &Plan, tick: u32) -> f64 {
        self.slot.minute * 60.0 + f64::from(tick) * plan.tick_seconds
    }

    /// In a calm, when the slot falls or, if that is no later, the next cue. In seconds on the clock.
    pub fn next_time(&self, plan: &Plan) -> f64 {
        self.cue_before_slot(plan).map_or(self.slot.minute, |cue| cue.minute) * 60.0
    }

    fn cue_before_slot(&self, plan: &Plan) -> Option<CueRow> {
        plan.schedule.cues.get(self.cues_taken).copied().filter(|cue| cue.minute <= self.slot.minute)
    }

    /// In a calm, passes [what comes next](Self::next_time). If that begins a storm, it gives the storm's kind.
    pub fn pass_in_calm<'a>(&mut self, plan: &'a Plan) -> Option<KindPlan<'a>> {
        if let Some(cue) = self.cue_before_slot(plan) {
            self.take(cue);
            self.move_slot(cue);
            if let Order::HoldUntil(_) = cue.order {
                return None;
            }
        }
        let kind = self.slot.cued_kind.or_else(|| self.pick_kind(plan));
        if kind.is_none() {
            // At least a minute later, or time could stand still.
            self.draw_slot(plan, self.slot.minute, 1.0);
        }
        kind.map(|kind| plan.kind_at(kind))
    }

    /// Passes the current tick of the slot's storm, and moves its walk to the next. If that was the last tick, it
    /// draws the next slot instead, and gives the minute at which the storm ended.
    pub fn pass_in_storm(&mut self, kind: KindPlan<'_>, walk: &mut Walk) -> Option<f64> {
        self.take_cues_in_storm(kind.plan, walk.tick);
        if walk.is_over() {
            return Some(self.end_storm(kind, walk.tick));
        }
        if let Some((ticks_left, _)) = &mut self.fade {
            walk.fade(&kind, *ticks_left);
            *ticks_left -= 1;
        } else {
            walk.advance(&kind);
        }
        None
    }

    /// In a calm, passes what comes next and all of any storm that it begins. It gives that storm's ticks, or 0.
    pub fn pass_with_storm(&mut self, plan: &Plan) -> u32 {
        let Some(kind) = self.pass_in_calm(plan) else { return 0 };
        let mut walk = Walk::new(&kind, self.slot.seed);
        while self.pass_in_storm(kind, &mut walk).is_none() {}
        walk.tick
    }

    fn take_cues_in_storm(&mut self, plan: &Plan, tick: u32) {
        while let Some(cue) = plan.schedule.cues.get(self.cues_taken)
            && cue.minute * 60.0 <= self.tick_time(plan, tick)
        {
            self.take(*cue);
            let ticks_left = self.fade.map_or(plan.schedule.fade_ticks, |(ticks_left, _)| ticks_left);
            self.fade = Some((ticks_left, cue.order));
        }
    }

    fn take(&mut self, cue: CueRow) {
        self.cues_taken += 1;
        if let Order::HoldUntil(until) = cue.order {
            self.calm_until = self.calm_until.max(until);
        }
    }

    fn end_storm(&mut self, kind: KindPlan<'_>, last_tick: u32) -> f64 {
        let minute = self.slot.minute + f64::from(last_tick) * kind.plan.tick_minutes;
        self.cooled_at[kind.index] = minute + kind.cooldown_minutes;
        self.draw_slot(kind.plan, minute, 0.0);
        if let Some((_, order)) = self.fade.take() {
            self.move_slot(CueRow { minute, order });
        }
        minute
    }

    fn move_slot(&mut self, CueRow { minute, order }: CueRow) {
        match order {
            Order::Start { kind, seed } => self.slot = Slot { minute, seed, cued_kind: Some(kind) },
            Order::HoldUntil(until) => self.slot.minute = self.slot.minute.max(until),
        }
    }

    fn draw_slot(&mut self, Plan { timeline, schedule, .. }: &Plan, now_minute: f64, least_gap: f64) {
        let gap = self.random.between(timeline.min_gap_minutes, timeline.max_gap_minutes)
            * schedule.season_leaning(schedule.season_at(now_minute)).calm
            * schedule.place_leaning(schedule.place).calm;
        // The opening calm delays the gap, whereas a cued calm runs alongside it.
        let drawn_minute = now_minute.max(schedule.opening_calm_minutes) + gap.max(least_gap);
        self.slot =
            Slot { minute: drawn_minute.max(self.calm_until), seed: self.random.seed(), cued_kind: None };
    }

    /// Each kind's weight at the slot.
    pub fn weights<'a>(&'a self, plan: &'a Plan) -> impl Iterator<Item = f64> + Clone + 'a {
        let minute = self.slot.minute;
        let weights = plan.weights(plan.schedule.season_at(minute), plan.schedule.place);
        plan.kinds().zip(weights).map(move |(kind, weight)| {
            let may_come = minute >= kind.earliest_minutes && minute >= self.cooled_at[kind.index];
            if may_come { weight } else { 0.0 }
        })
    }

    fn pick_kind(&self, plan: &Plan) -> Option<usize> {
        let mut weights = self.weights(plan);
        let total: f64 = weights.clone().sum();
        if total == 0.0 {
            return None;
        }
        let picked = Random::new(self.slot.seed, Stream::KIND).unit() * total;
        let mut running_sum = 0.0;
        weights.position(|weight| {
            running_sum += weight;
            running_sum > picked
        })
    }
}
