//! A place on the timeline, moving one tick or one second at a time.

use super::Strike;
use super::schedule::{Schedule, Slot};
use super::strikes::{StrikeLuck, share_ahead};
use super::tails::Tail;
use crate::plan::{KindPlan, Plan, slot};
use crate::storm::{Tick, TickPair, Walk};

/// What the playhead is in.
#[derive(Clone, Debug)]
enum Phase {
    /// A calm. Own channels move on ticks counted from its start; once nothing moves, there is no tick ahead.
    Calm { start: f64, tick: Option<u32> },
    /// The slot's storm.
    Storm { kind: usize, walk: Walk, luck: StrikeLuck },
}

/// Stands between two ticks of a storm, or of the calm before a slot.
///
/// Ticks and strikes are drawn in one order however time is cut into frames, which is why the frame
/// rate can't matter.
#[derive(Clone, Debug)]
pub struct Playhead {
    pub schedule: Schedule,
    phase: Phase,
    /// The tick behind, and the tick ahead.
    pub ticks: TickPair,
}

impl Playhead {
    /// In the calm before the first slot.
    pub fn new(plan: &Plan, world_seed: u32) -> Self {
        let phase = Phase::Calm { start: 0.0, tick: None };
        let calm = Tick::calm(plan);
        let mut playhead =
            Self { schedule: Schedule::new(plan, world_seed), phase, ticks: TickPair::new(calm, calm) };
        playhead.step_in_calm(plan, 0.0, 1);
        playhead
    }

    /// The index of the kind, and the walk, of the storm overhead. None in a calm.
    pub fn storm(&self) -> Option<(usize, &Walk)> {
        if let Phase::Storm { kind, walk, .. } = &self.phase { Some((*kind, walk)) } else { None }
    }

    /// The slot of the storm overhead or, in a calm, the next one.
    pub fn slot(&self) -> &Slot {
        &self.schedule.slot
    }

    /// When the slot falls, in seconds on the clock.
    pub fn start(&self) -> f64 {
        self.slot().minute * 60.0
    }

    /// When the next thing happens, in seconds on the clock: the tick ahead or, if sooner, a calm's slot or cue.
    pub fn next_time(&self, plan: &Plan) -> f64 {
        match self.phase {
            Phase::Calm { tick: None, .. } => self.schedule.next_time(plan),
            Phase::Calm { start, tick: Some(tick) } => {
                (start + f64::from(tick) * plan.tick_seconds).min(self.schedule.next_time(plan))
            }
            Phase::Storm { ref walk, .. } => self.schedule.tick_time(plan, walk.tick),
        }
    }

    /// When a storm's tick ahead falls or, in a calm, the first of its ticks after a time, even if nothing moves.
    pub fn tick_after(&self, plan: &Plan, seconds: f64) -> f64 {
        let Phase::Calm { start, .. } = self.phase else { return self.next_time(plan) };
        // The division may round either way, so the count starts from a tick that can't be too late.
        let mut tick = ((seconds - start) / plan.tick_seconds).floor().max(1.0);
        while start + tick * plan.tick_seconds <= seconds {
            tick += 1.0;
        }
        start + tick * plan.tick_seconds
    }

    /// How much of a tick lies between a time and the tick ahead.
    pub fn ahead(&self, plan: &Plan, seconds: f64) -> f64 {
        let ahead = |start: f64, tick| share_ahead(tick, (seconds - start) / plan.tick_seconds);
        match self.phase {
            Phase::Calm { start, tick } => tick.map_or(0.0, |tick| ahead(start, tick)),
            Phase::Storm { ref walk, .. } => ahead(self.start(), walk.tick),
        }
    }

    /// A value that far before the tick ahead, on the straight line between the two ticks.
    pub fn blend(&self, ahead: f64, value: impl Fn(&Tick) -> f64) -> f64 {
        let after = value(self.ticks.latest());
        after + (value(self.ticks.before()) - after) * ahead
    }

    /// Passes [the next thing that happens](Self::next_time). If that was a storm's last tick, it returns
    /// the surge left behind.
    pub fn pass(&mut self, plan: &Plan) -> Option<Tail> {
        let seconds = self.next_time(plan);
        match self.phase {
            Phase::Storm { kind, ref mut walk, .. } => {
                let kind = plan.kind_at(kind);
                if let Some(end_minute) = self.schedule.pass_in_storm(kind, walk) {
                    let tail = Tail { since: seconds, metres: self.ticks.latest().levels[slot::SURGE] };
                    self.step_in_calm(plan, end_minute * 60.0, 1);
                    return Some(tail);
                }
                self.ticks.step(kind, walk.intensity);
            }
            Phase::Calm { start, tick: Some(tick) } if seconds < self.schedule.next_time(plan) => {
                self.step_in_calm(plan, start, tick + 1);
            }
            Phase::Calm { .. } => {
                if let Some(kind) = self.schedule.pass_in_calm(plan) {
                    self.begin_storm(kind);
                }
            }
        }
        None
    }

    /// Moves between the latest tick and the calm's tick number `tick`.
    fn step_in_calm(&mut self, plan: &Plan, start: f64, tick: u32) {
        let latest = self.ticks.latest();
        let (before, after) = (Tick::calm_with(plan, &latest.levels), latest.next_in_calm(plan));
        // A tick that repeats the one before will be repeated for ever, so a long calm costs nothing more.
        let is_still = plan.own.is_empty() || after.levels == latest.levels;
        self.phase = Phase::Calm { start, tick: (!is_still).then_some(tick) };
        self.ticks = TickPair::new(before, after);
    }

    /// Own channels go on from where they are, so that snow lies from one storm to the next.
    fn begin_storm(&mut self, kind: KindPlan<'_>) {
        let plan = kind.plan;
        let seed = self.slot().seed;
        let ahead = self.ahead(plan, self.start());
        let mut levels = plan.calm;
        for row in &plan.own {
            levels[row.slot()] = self.blend(ahead, |tick| tick.levels[row.slot()]);
        }
        let first = Tick::calm_with(plan, &levels);
        self.ticks = TickPair::new(first, first);
        self.phase =
            Phase::Storm { kind: kind.index, walk: Walk::new(&kind, seed), luck: StrikeLuck::new(seed) };
        self.pass(plan);
    }

    /// Whether a second of the storm lies neither past `until` nor past the tick ahead.
    fn is_due(&self, plan: &Plan, until: f64) -> impl Fn(f64) -> bool + use<> {
        let start = self.start();
        let tick = self.storm().map_or(0, |(_, walk)| walk.tick);
        let tick_second = f64::from(tick) * plan.tick_seconds;
        move |second| second <= tick_second && start + second <= until
    }

    /// Whether there could be a strike on the way to a time. Most frames hold no whole second, and so none.
    pub fn could_strike_by(&self, plan: &Plan, until: f64) -> bool {
        let has_second = matches!(&self.phase, Phase::Storm { luck, .. } if self.is_due(plan, until)(f64::from(luck.second + 1)));
        has_second || self.next_time(plan) < until
    }

    /// Moves to a later time, heedless of strikes and of the player. Storms that are passed whole draw none.
    pub fn skip_to(&mut self, plan: &Plan, until: f64, mut ended: impl FnMut(Tail)) {
        while self.next_time(plan) < until {
            self.hurry(plan, until);
            if let Some(tail) = self.pass(plan) {
                ended(tail);
            }
        }
        let is_due = self.is_due(plan, until);
        if let Phase::Storm { luck, .. } = &mut self.phase {
            while luck.draw(&is_due).is_some() {}
        }
    }

    /// Passes those ticks of a storm that lie well before a time, and works out only what they leave behind.
    fn hurry(&mut self, plan: &Plan, until: f64) {
        let Phase::Storm { kind, walk, .. } = &mut self.phase else { return };
        let kind = plan.kind_at(*kind);
        while plan.own.is_empty() && !walk.is_over() && self.schedule.tick_time(plan, walk.tick + 4) < until {
            self.schedule.pass_in_storm(kind, walk);
            self.ticks.step_surge(kind, walk.intensity);
        }
    }

    /// Draws up to the next strike that is past neither `until` nor the tick ahead, and gives its second of the storm.
    pub fn next_strike_in_tick(&mut self, plan: &Plan, until: f64) -> Option<u32> {
        let is_due = self.is_due(plan, until);
        let Phase::Storm { walk, luck, .. } = &mut self.phase else { return None };
        luck.next_strike(&self.ticks, walk.tick, plan.tick_seconds, is_due)
    }

    /// Moves to the next strike, or to `until` if there is none by then.
    pub fn next_strike(&mut self, plan: &Plan, until: f64) -> Option<Strike> {
        loop {
            if let Some(storm_second) = self.next_strike_in_tick(plan, until) {
                let seconds = self.start() + f64::from(storm_second);
                return Some(Strike { seconds, storm_seed: self.slot().seed, storm_second });
            }
            if self.next_time(plan) >= until {
                return None;
            }
            self.pass(plan);
        }
    }
}
