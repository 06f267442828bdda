//! A place on the timeline, moving one tick or one second at a time.

use super::Strike;
use super::live_storm::{Guide, LiveStorm};
use super::schedule::{Passed, Schedule, Slot};
use super::states::{StateSet, States};
use super::strikes::{StrikeLuck, share_ahead};
use super::tails::Tail;
use crate::curve::smaller;
use crate::plan::{Drift, Plan, TickContext, slot};
use crate::storm::{Tick, TickPair, Walk};

/// The ticks of a calm, on which fair weather and own channels move.
#[derive(Clone, Copy, Debug)]
pub struct CalmTicks {
    /// The second that they count from.
    pub start: f64,
    /// The number of the tick ahead. Once nothing moves, there is none.
    pub ahead: Option<u32>,
}

/// Stands between two ticks of a storm, or of the calm before a slot, and has every channel on both.
///
/// Ticks and strikes are drawn in one order however time is cut into frames, which is why the frame
/// rate can't matter.
#[derive(Clone, Debug)]
pub struct Playhead {
    pub schedule: Schedule,
    /// The tick behind, and the tick ahead.
    pub ticks: TickPair,
    /// Of the present calm, or the last.
    pub calm: CalmTicks,
    /// Of the present storm, or the last.
    pub strike_luck: StrikeLuck,
    /// As of the last tick that was passed.
    pub states: States,
    /// It follows from the world seed, and never changes.
    pub drift: Drift,
}

impl Playhead {
    /// On the world's first tick, which with a lead is before time 0.
    pub fn new(plan: &Plan, world_seed: u32) -> Self {
        let drift = Drift::new(plan, world_seed);
        let first_minute = plan.schedule.first_minute();
        let calm = Tick::fresh(plan, plan.calm_row_at(&drift, first_minute));
        let mut playhead = Self {
            schedule: Schedule::new(plan, world_seed),
            ticks: TickPair::new(calm, calm),
            calm: CalmTicks { start: 0.0, ahead: None },
            strike_luck: StrikeLuck::new(0),
            states: States::starting_with(StateSet::called_for(plan, &calm.levels, &drift, first_minute)),
            drift,
        };
        playhead.step_in_calm(plan, first_minute * 60.0, 1);
        playhead
    }

    /// The index of the kind, and the walk, of the storm overhead. None in a calm.
    pub fn storm(&self) -> Option<(usize, &Walk)> {
        self.schedule.storm.as_ref().map(|storm| (storm.kind, &storm.walk))
    }

    /// The slot of the storm overhead or, in a calm, the next one.
    pub fn slot(&self) -> &Slot {
        &self.schedule.slot
    }

    /// When the slot falls, in seconds on the clock.
    pub fn start(&self) -> f64 {
        self.slot().minute * 60.0
    }

    /// When the next thing happens, in seconds on the clock: the tick ahead or, if sooner, a slot or a cue.
    pub fn next_time(&self, plan: &Plan) -> f64 {
        let scheduled = self.schedule.next_time(plan);
        self.calm_tick(plan).map_or(scheduled, |(_, seconds)| smaller(seconds, scheduled))
    }

    /// The number and the time of the tick ahead, in a calm where something moves.
    fn calm_tick(&self, plan: &Plan) -> Option<(u32, f64)> {
        let tick = self.calm.ahead.filter(|_| self.schedule.storm.is_none())?;
        Some((tick, self.calm.start + f64::from(tick) * plan.tick_seconds))
    }

    /// When a storm's tick ahead falls or, in a calm, the first of its ticks after a time, even if nothing moves.
    pub fn tick_after(&self, plan: &Plan, seconds: f64) -> f64 {
        if let Some(storm) = &self.schedule.storm {
            return storm.tick_time(plan);
        }
        let start = self.calm.start;
        // The division may round either way, so the count starts from a tick that can't be too late.
        let mut tick = ((seconds - start) / plan.tick_seconds).floor().max(1.0);
        while start + tick * plan.tick_seconds <= seconds {
            tick += 1.0;
        }
        start + tick * plan.tick_seconds
    }

    /// The share of the way to the tick ahead that is left at a time.
    pub fn ahead(&self, plan: &Plan, seconds: f64) -> f64 {
        match (&self.schedule.storm, self.calm) {
            (Some(storm), _) => storm.ahead(plan, seconds - storm.origin_minute * 60.0),
            (None, CalmTicks { start, ahead: Some(tick) }) => {
                share_ahead(tick, (seconds - start) / plan.tick_seconds)
            }
            (None, _) => 0.0,
        }
    }

    /// The minutes at which the tick behind and the tick ahead read the drivers. A still calm reads them at any time.
    pub fn tick_minutes(&self, plan: &Plan, seconds: f64) -> [f64; 2] {
        let (origin, tick) = match (&self.schedule.storm, self.calm) {
            (Some(storm), _) => (storm.origin_minute, storm.walk.tick),
            (None, CalmTicks { start, ahead: Some(tick) }) => (start / 60.0, tick),
            (None, _) => return [seconds / 60.0; 2],
        };
        [tick - 1, tick].map(|tick| plan.minute_of_tick(origin, tick))
    }

    /// The kinds whose gains those two ticks have. A storm's tick 0 is the calm's, and has none.
    pub fn kinds_of_ticks(&self) -> [Option<usize>; 2] {
        let Some(storm) = &self.schedule.storm else { return [None; 2] };
        let is_from_calm = storm.walk.tick == 1 && self.ticks.before().levels[slot::INTENSITY] == 0.0;
        [storm.known_kind().filter(|_| !is_from_calm), storm.known_kind()]
    }

    /// The context of a storm's tick ahead.
    #[inline]
    fn context_ahead<'a>(&self, plan: &'a Plan, storm: &LiveStorm) -> TickContext<'a> {
        plan.context_at(
            storm.known_kind(),
            &self.drift,
            plan.minute_of_tick(storm.origin_minute, storm.walk.tick),
        )
    }

    /// Passes [the next thing that happens](Self::next_time). If that ends a storm, it returns the surge left behind.
    pub fn pass(&mut self, plan: &Plan) -> Option<Tail> {
        let seconds = self.schedule.next_time(plan);
        if let Some((tick, tick_time)) = self.calm_tick(plan)
            && tick_time < seconds
        {
            self.judge_latest_tick(plan, plan.minute_of_tick(self.calm.start / 60.0, tick));
            self.go_on_in_calm(plan, tick + 1);
            return None;
        }
        let was_in_storm = self.schedule.storm.is_some();
        let is_tick = was_in_storm && self.schedule.cue_that_is_next(plan).is_none();
        let ahead = if is_tick { 0.0 } else { self.ahead(plan, seconds) };
        if let Some(storm) = self.schedule.storm.as_ref().filter(|_| is_tick) {
            self.judge_latest_tick(plan, plan.minute_of_tick(storm.origin_minute, storm.walk.tick));
        }
        match self.schedule.pass(plan) {
            Passed::Nothing => {}
            Passed::Began => {
                // Every channel goes on from where it is, so that snow lies from one storm to the next.
                let first = Tick::fresh(plan, self.ticks.between(plan, ahead).levels);
                self.ticks = TickPair::new(first, first);
                self.judge_latest_tick(plan, self.slot().minute);
                self.strike_luck = StrikeLuck::new(self.slot().seed);
                self.step_in_storm(plan);
            }
            Passed::Tick => self.step_in_storm(plan),
            Passed::Blend => self.step_in_blend(plan, *self.ticks.latest()),
            Passed::Cut { is_new: false } => self.begin_blend(plan, self.ticks.between(plan, ahead), seconds),
            Passed::Cut { is_new: true } => {
                let mut first = self.ticks.between(plan, ahead);
                let metres = std::mem::take(&mut first.levels[slot::SURGE]);
                self.strike_luck = StrikeLuck::new(self.slot().seed);
                self.begin_blend(plan, Tick { unscaled_surge: 0.0, ..first }, seconds);
                return was_in_storm.then_some(Tail { since: seconds, metres });
            }
            Passed::Ended { minute } => {
                let metres = self.ticks.latest().levels[slot::SURGE];
                self.step_in_calm(plan, minute * 60.0, 1);
                return Some(Tail { since: seconds, metres });
            }
        }
        None
    }

    /// Passes all that happens up to and including a time.
    pub fn pass_all_by(&mut self, plan: &Plan, seconds: f64) {
        while self.next_time(plan) <= seconds {
            self.pass(plan);
        }
    }

    /// The states that are on at a time which is no later than the next thing that happens. On a tick they are
    /// already that tick's, as its channels are.
    pub fn states_at(&self, plan: &Plan, seconds: f64) -> StateSet {
        if plan.states.is_empty() || seconds < self.next_time(plan) {
            return self.states.on;
        }
        let mut passed = self.clone();
        passed.pass_all_by(plan, seconds);
        passed.states.on
    }

    /// Has the states follow the later of its two ticks, which falls at a minute.
    #[inline]
    fn judge_latest_tick(&mut self, plan: &Plan, minute: f64) {
        if !plan.states.is_empty() {
            let called_for = StateSet::called_for(plan, &self.ticks.latest().levels, &self.drift, minute);
            self.states.follow(plan, called_for, minute);
        }
    }

    /// The instant of a hold counts as a tick. A game that holds on every frame reaches no other.
    fn begin_blend(&mut self, plan: &Plan, first: Tick, seconds: f64) {
        self.ticks = TickPair::new(first, first);
        self.judge_latest_tick(plan, seconds / 60.0);
        self.step_in_blend(plan, first);
    }

    /// Whether a calm's tick, repeated for ever, would switch no state.
    pub fn are_states_settled(&self, plan: &Plan, tick: &Tick) -> bool {
        // Only asked where no driver moves, so any minute will do.
        self.states.on == StateSet::called_for(plan, &tick.levels, &self.drift, 0.0)
    }

    /// Moves between the latest tick and the calm's tick number `tick`.
    pub fn step_in_calm(&mut self, plan: &Plan, start: f64, tick: u32) {
        let latest = self.ticks.latest();
        let context = |tick| plan.context_at(None, &self.drift, plan.minute_of_tick(start / 60.0, tick));
        let before = if tick == 1 { latest.calmed(&context(0)) } else { *latest };
        let after = latest.next_in_calm(&context(tick));
        let is_still = self.is_still(plan, latest, &after);
        self.calm = CalmTicks { start, ahead: (!is_still).then_some(tick) };
        self.ticks = TickPair::new(before, after);
    }

    /// The same from one tick of a calm to the next. Most ticks of a whole day are such, so it copies none.
    fn go_on_in_calm(&mut self, plan: &Plan, tick: u32) {
        let minute = plan.minute_of_tick(self.calm.start / 60.0, tick);
        self.ticks.step_in_calm(&plan.context_at(None, &self.drift, minute));
        self.calm.ahead = (!self.is_still(plan, self.ticks.before(), self.ticks.latest())).then_some(tick);
    }

    /// A tick that repeats the one before will be repeated for ever, so a long calm costs nothing more.
    fn is_still(&self, plan: &Plan, before: &Tick, after: &Tick) -> bool {
        !plan.day.moves
            && (plan.own.is_empty() || after.levels == before.levels)
            && self.are_states_settled(plan, after)
    }

    /// Works out the channels for the step that the schedule's storm has just taken.
    fn step_in_storm(&mut self, plan: &Plan) {
        match &self.schedule.storm {
            Some(storm) if storm.lost_kind.is_none() => {
                self.ticks.step(&self.context_ahead(plan, storm), storm.walk.intensity);
            }
            _ => self.step_in_blend(plan, *self.ticks.latest()),
        }
    }

    /// The same for a step that chance had no part in.
    fn step_in_blend(&mut self, plan: &Plan, before: Tick) {
        let Some(storm) = &self.schedule.storm else { return };
        let intensity = storm.walk.intensity;
        let context = self.context_ahead(plan, storm);
        let after = match storm.lost_kind {
            Some(_) => before.next_without_kind(&context, intensity),
            None => before.next_in_blend(&context, intensity, storm.span.min(1.0)),
        };
        self.ticks = TickPair::new(before, after);
    }

    /// How much later than the storm's start its ticks count from. It is exactly 0 for one that nobody disturbs.
    fn lag(&self) -> f64 {
        self.schedule.storm.as_ref().map_or(0.0, |storm| storm.origin_minute * 60.0 - self.start())
    }

    /// Whether a second of the storm lies neither past `until` nor past the next thing that happens.
    fn is_due(&self, plan: &Plan, until: f64) -> impl Fn(f64) -> bool + use<> {
        let start = self.start();
        let until = self.schedule.cue_that_is_next(plan).map_or(until, |cue| cue.seconds().min(until));
        let tick_second = self.storm().map_or(0.0, |(_, walk)| f64::from(walk.tick) * plan.tick_seconds);
        let last_second = self.lag() + tick_second;
        move |second| second <= last_second && start + second <= until
    }

    /// Whether there could be a strike or an event on the way to a time. Most frames hold no whole second, and so none.
    pub fn could_strike_by(&self, plan: &Plan, until: f64) -> bool {
        let has_second =
            self.storm().is_some() && self.start() + f64::from(self.strike_luck.second + 1) <= until;
        has_second || self.next_time(plan) <= until
    }

    /// Moves to a later time, heedless of strikes and of the player. Storms that are passed whole draw none.
    pub fn skip_to(&mut self, plan: &Plan, until: f64, mut ended: impl FnMut(Tail)) {
        while self.next_time(plan) < until {
            self.hurry(plan, until);
            if let Some(tail) = self.pass(plan) {
                ended(tail);
            }
        }
        if self.storm().is_some() {
            let is_due = self.is_due(plan, until);
            while self.strike_luck.draw(&is_due).is_some() {}
        }
    }

    /// Passes those ticks of a storm that lie well before a time and any cue, and works out only what they leave behind.
    fn hurry(&mut self, plan: &Plan, until: f64) {
        let next_cue = self.schedule.cues_to_come(plan).first();
        let last_time = next_cue.map_or(until, |cue| cue.seconds().min(until)) - 4.0 * plan.tick_seconds;
        while let Some(storm) = &mut self.schedule.storm
            && plan.own.is_empty()
            && plan.states.is_empty()
            && storm.guide == Guide::Chance
            && !storm.is_over()
            && storm.tick_time(plan) < last_time
        {
            storm.step(plan);
            self.ticks.step_surge(plan.kind_at(storm.kind), storm.walk.intensity);
        }
    }

    /// Draws up to the next strike that is past neither `until` nor the tick ahead, and gives its second of the storm.
    pub fn next_strike_in_tick(&mut self, plan: &Plan, until: f64) -> Option<u32> {
        let is_due = self.is_due(plan, until);
        let lag = self.lag();
        let storm = self.schedule.storm.as_ref()?;
        self.strike_luck.next_strike(&self.ticks, |second| storm.ahead(plan, second - lag), is_due)
    }

    /// Moves to the next strike, or to `until` if there is none by then.
    pub fn next_strike(&mut self, plan: &Plan, until: f64) -> Option<Strike> {
        loop {
            if let Some(second) = self.next_strike_in_tick(plan, until) {
                return Some(Strike::new(self.start() + f64::from(second), self.slot().seed, second));
            }
            if self.next_time(plan) >= until {
                return None;
            }
            self.pass(plan);
        }
    }
}
