//! When storms come, of what kind, and what cues do to them. It follows intensity, and no other channel.

use super::live_storm::{Guide, LiveStorm};
use crate::curve::larger;
use crate::plan::{CueRow, MAX_KINDS, Order, Plan};
use crate::random::{Random, Stream};

/// A minute that is later than any that a tuning or a cue can reach.
pub const NEVER: f64 = 1e12;

/// A moment at which a storm may begin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    pub minute: f64,
    pub seed: u32,
    /// The index of the kind that a cue gave it. Without one, the kind is picked when the slot falls.
    pub cued_kind: Option<usize>,
}

/// What [`Schedule::pass`] went by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passed {
    /// An empty slot, or a cue that leaves the sky as it is.
    Nothing,
    /// A storm's tick 0.
    Began,
    /// A later tick.
    Tick,
    /// A tick on the way to what a hold or a release asks for.
    Blend,
    /// The start of such a blend, in the storm overhead or in a new one that takes its place.
    Cut { is_new: bool },
    /// A storm's last tick.
    Ended { minute: f64 },
}

/// Draws one slot at a time. It never looks further, since every weight may be 0 for ever.
///
/// Nor does it look at a cue before that is due, which is why a cue that a game gives at the last moment does
/// the same as one that was always in the file.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// The slot of the storm overhead or, in a calm, the next one.
    pub slot: Slot,
    pub storm: Option<LiveStorm>,
    /// Draws gaps and seeds.
    pub random: Random,
    /// For each kind, the minute at which its cooldown ends.
    pub cooled_at: [f64; MAX_KINDS],
    /// The minute at which the longest calm cued so far ends, which for a held calm is [`NEVER`].
    pub calm_until: f64,
    /// The kind of the last storm that ended, unless the tuning has lost it.
    pub last_kind: Option<usize>,
    /// The kind and seed of a cued storm that waits for the end of the storm overhead, or of a hold.
    pub waiting: Option<(usize, u32)>,
    /// How many of the plan's cues have been taken.
    cues_taken: usize,
    /// Tells how far a copy that looks ahead has gone.
    pub slots_drawn: u64,
}

impl Schedule {
    /// A world's schedule, before its first slot.
    #[inline]
    pub fn new(plan: &Plan, world_seed: u32) -> Self {
        let first_minute = plan.schedule.first_minute();
        let mut schedule = Self {
            slot: Slot::default(),
            storm: None,
            random: Random::new(world_seed, plan.schedule.stream()),
            cooled_at: [first_minute; MAX_KINDS],
            calm_until: first_minute,
            last_kind: None,
            waiting: None,
            cues_taken: 0,
            slots_drawn: 0,
        };
        schedule.draw_slot(plan, first_minute, 0.0);
        schedule
    }

    /// When the next thing happens, in seconds on the clock: a cue, a slot, or a storm's tick.
    #[inline]
    pub fn next_time(&self, plan: &Plan) -> f64 {
        match (self.cue_that_is_next(plan), &self.storm) {
            (Some(cue), _) => cue.seconds(),
            (None, Some(storm)) => storm.tick_time(plan),
            (None, None) => self.slot.minute * 60.0,
        }
    }

    /// In a calm, a cue that is no later than the slot. In a storm, one that cuts in by the tick ahead.
    #[inline]
    pub fn cue_that_is_next<'a>(&self, plan: &'a Plan) -> Option<&'a CueRow> {
        let cues = self.cues_to_come(plan);
        let Some(storm) = &self.storm else {
            return cues.first().filter(|cue| cue.minute <= self.slot.minute);
        };
        cues.iter().take_while(|cue| cue.seconds() <= storm.tick_time(plan)).find(|cue| cue.order.cuts_in())
    }

    pub fn cues_to_come<'a>(&self, plan: &'a Plan) -> &'a [CueRow] {
        &plan.schedule.cues[self.cues_taken..]
    }

    /// Passes [the next thing that happens](Self::next_time).
    #[inline]
    pub fn pass(&mut self, plan: &Plan) -> Passed {
        match self.cue_that_is_next(plan) {
            Some(cue) => self.pass_cue(plan, cue),
            None if self.storm.is_some() => self.pass_tick(plan),
            None => self.pass_slot(plan),
        }
    }

    /// In a calm, passes what comes next and all of any storm that it begins. It gives that storm's ticks, or 0.
    pub fn pass_with_storm(&mut self, plan: &Plan) -> u32 {
        let mut ticks = 0;
        self.pass(plan);
        while let Some(storm) = &self.storm {
            ticks = storm.walk.tick;
            self.pass(plan);
        }
        ticks
    }

    /// Takes the starts and calms that have fallen in a storm before a time, which would else wait for its next tick.
    /// The cues taken are then just those before that time, so a state need not say which they are.
    pub fn settle(&mut self, plan: &Plan, seconds: f64) {
        self.take_cues(plan, |cue| cue.seconds() < seconds);
    }

    /// Finds its place in a list of cues that has changed, given the time that it last [settled](Self::settle) at.
    pub fn find_cues(&mut self, plan: &Plan, seconds: f64) {
        self.cues_taken = plan.schedule.cues.partition_point(|cue| cue.seconds() < seconds);
    }

    fn pass_slot(&mut self, plan: &Plan) -> Passed {
        let Some(kind) = self.slot.cued_kind.take().or_else(|| self.pick_kind(plan)) else {
            // At least a minute later, or time could stand still.
            self.draw_slot(plan, self.slot.minute, 1.0);
            return Passed::Nothing;
        };
        self.storm = Some(LiveStorm::new(plan.kind_at(kind), self.slot.seed, self.slot.minute));
        self.pass_tick(plan);
        Passed::Began
    }

    #[inline]
    fn pass_tick(&mut self, plan: &Plan) -> Passed {
        let tick_time = self.storm.as_ref().map_or(0.0, |storm| storm.tick_time(plan));
        self.take_cues(plan, |cue| cue.seconds() <= tick_time);
        let Some(storm) = &mut self.storm else { return Passed::Nothing };
        if storm.is_over() {
            let minute = plan.minute_of_tick(storm.origin_minute, storm.walk.tick);
            self.end_storm(plan, minute);
            self.begin_calm(plan, minute);
            return Passed::Ended { minute };
        }
        let passed = if storm.is_blending() { Passed::Blend } else { Passed::Tick };
        storm.step(plan);
        passed
    }

    fn pass_cue(&mut self, plan: &Plan, &CueRow { minute, order, .. }: &CueRow) -> Passed {
        if order.cuts_in() {
            self.take_cues(plan, |_| true);
        }
        self.take(order);
        match order {
            Order::Start { .. } if self.is_calm_held() => Passed::Nothing,
            Order::Start { .. } => {
                self.give_slot_to_waiting(minute);
                self.pass_slot(plan)
            }
            Order::CalmUntil(until) => {
                self.slot.minute = self.slot.minute.max(until);
                Passed::Nothing
            }
            Order::HoldStorm { kind, intensity, blend_seconds } => {
                let is_new = self.make_overhead(plan, kind, minute);
                self.steer(plan, minute, intensity, blend_seconds);
                Passed::Cut { is_new }
            }
            Order::HoldCalm { blend_seconds } => self.clear(plan, minute, blend_seconds, NEVER),
            Order::Release { blend_seconds } if self.is_directed(minute) => {
                self.clear(plan, minute, blend_seconds, 0.0)
            }
            Order::Release { .. } => Passed::Nothing,
        }
    }

    /// Takes starts and calms for as long as they are due, up to the first cue that cuts in.
    fn take_cues(&mut self, plan: &Plan, is_due: impl Fn(&CueRow) -> bool) {
        while let Some(cue) = self.cues_to_come(plan).first()
            && is_due(cue)
            && !cue.order.cuts_in()
        {
            self.take(cue.order);
            if let Some(storm) = &mut self.storm {
                storm.cut_short(plan);
            }
        }
    }

    fn take(&mut self, order: Order) {
        self.cues_taken += 1;
        match order {
            Order::Start { kind, seed } => self.waiting = Some((kind, seed)),
            Order::CalmUntil(until) => {
                self.calm_until = self.calm_until.max(until);
                self.waiting = None;
            }
            // A cued storm that was about to begin waits for the release.
            _ => {
                self.waiting = self.slot.cued_kind.take().map(|kind| (kind, self.slot.seed)).or(self.waiting)
            }
        }
    }

    fn is_calm_held(&self) -> bool {
        self.calm_until == NEVER
    }

    /// Whether there is anything to release.
    fn is_directed(&self, minute: f64) -> bool {
        self.calm_until > minute || matches!(self.storm, Some(LiveStorm { guide: Guide::Steer { .. }, .. }))
    }

    /// Sees that the storm overhead is of a kind, and says whether that took a new storm.
    fn make_overhead(&mut self, plan: &Plan, kind: usize, minute: f64) -> bool {
        self.calm_until = 0.0;
        if self.storm.as_ref().is_some_and(|storm| storm.known_kind() == Some(kind)) {
            return false;
        }
        let intensity = self.storm.as_ref().map_or(0.0, |storm| storm.intensity_at(plan, minute));
        self.end_storm(plan, minute);
        let seed = Random::new((minute * 60.0) as u32, Stream::HOLD).seed();
        self.slot = Slot { minute, seed, cued_kind: None };
        // It goes on from the strength of the storm that it replaces, or the sky would clear on the way.
        self.storm.insert(LiveStorm::new(plan.kind_at(kind), seed, minute)).walk.intensity = intensity;
        true
    }

    fn steer(&mut self, plan: &Plan, minute: f64, intensity: f64, blend_seconds: f64) {
        if let Some(storm) = &mut self.storm {
            storm.steer(plan, minute, intensity, blend_seconds);
        }
    }

    /// Clears the sky within a blend, for a calm that lasts at least until a minute.
    fn clear(&mut self, plan: &Plan, minute: f64, blend_seconds: f64, calm_until: f64) -> Passed {
        self.calm_until = calm_until;
        if self.storm.is_none() {
            self.begin_calm(plan, minute + blend_seconds / 60.0);
            return Passed::Nothing;
        }
        self.steer(plan, minute, 0.0, blend_seconds);
        Passed::Cut { is_new: false }
    }

    fn end_storm(&mut self, plan: &Plan, minute: f64) {
        let Some(storm) = self.storm.take() else { return };
        self.last_kind = storm.known_kind();
        if let Some(kind) = self.last_kind {
            self.cooled_at[kind] = minute + plan.kind_at(kind).cooldown_minutes;
        }
    }

    fn begin_calm(&mut self, plan: &Plan, minute: f64) {
        self.draw_slot(plan, minute, 0.0);
        if !self.is_calm_held() {
            self.give_slot_to_waiting(minute);
        }
    }

    fn give_slot_to_waiting(&mut self, minute: f64) {
        if let Some((kind, seed)) = self.waiting.take() {
            self.slot = Slot { minute, seed, cued_kind: Some(kind) };
        }
    }

    fn draw_slot(&mut self, Plan { timeline, schedule, .. }: &Plan, now_minute: f64, least_gap: f64) {
        let gap = self.random.between(timeline.min_gap_minutes, timeline.max_gap_minutes)
            * schedule.season_leaning(schedule.season_at(now_minute)).calm
            * schedule.place_leaning(schedule.place()).calm;
        // The opening calm delays the gap, whereas a cued calm runs alongside it.
        let opening_end = schedule.first_minute() + schedule.opening_calm_minutes;
        let drawn_minute = larger(now_minute, opening_end) + larger(gap, least_gap);
        self.slots_drawn += 1;
        self.slot =
            Slot { minute: larger(drawn_minute, self.calm_until), seed: self.random.seed(), cued_kind: None };
    }

    /// Each kind's weight at the slot.
    pub fn weights<'a>(&'a self, plan: &'a Plan) -> impl Iterator<Item = f64> + Clone + 'a {
        let minute = self.slot.minute;
        let weights = plan.weights(plan.schedule.season_at(minute), plan.schedule.place());
        plan.kinds().zip(weights).map(move |(kind, weight)| {
            let is_too_early = kind.earliest_minutes > 0.0 && minute < kind.earliest_minutes;
            if is_too_early || minute < self.cooled_at[kind.index] {
                return 0.0;
            }
            let by_hour = kind.hours.as_ref().map_or(1.0, |hours| hours.at(plan.schedule.hour_at(minute)));
            weight * by_hour * self.last_kind.map_or(1.0, |last| kind.factors_after[last])
        })
    }

    fn pick_kind(&self, plan: &Plan) -> Option<usize> {
        let mut weights = self.weights(plan);
        let total = weights.clone().sum::<f64>() + plan.schedule.fair_weight;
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
