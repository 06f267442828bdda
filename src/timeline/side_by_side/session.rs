//! One lane's session: what a [`Playhead`] does on the ticks where a storm begins or ends, or a state switches.

use super::weather::LaneWeather;
use crate::curve::{larger, smaller};
use crate::plan::{Drift, Levels, MAX_TICKS, Plan};
use crate::timeline::live_storm::LiveStorm;
use crate::timeline::playhead::Playhead;
use crate::timeline::schedule::{Passed, Schedule};
use crate::timeline::spells::{SpellFinder, SpellTotals};
use crate::timeline::states::{StateSet, States};
use crate::timeline::strikes::share_ahead;

/// With own channels, a calm is first tested for having come to rest after this many ticks, and then each time that it has doubled.
const TICKS_TO_SETTLE: u32 = 128;

/// The weather of all lanes, and the place of one.
type Lane<'a, 'plan> = (&'a mut LaneWeather<'plan>, usize);

/// What all sessions have in common. As no driver moves, all begin with the same weather.
pub struct Opening<'a> {
    pub plan: &'a Plan,
    pub drift: Drift,
    /// The second at which they end.
    end: f64,
    levels: Levels,
    on: StateSet,
    is_still: bool,
}

impl<'a> Opening<'a> {
    pub fn new(plan: &'a Plan, end: f64) -> Self {
        let Playhead { ticks, calm, states, drift, .. } = Playhead::new(plan, 0);
        Self {
            plan,
            drift,
            end,
            levels: ticks.before().levels,
            on: states.on,
            is_still: calm.ahead.is_none(),
        }
    }
}

/// How a session leaves its lane.
pub struct Wait {
    /// How many ticks ahead the next one lies that it must hear of, unless a storm ends or a state is to switch sooner.
    pub ticks: u32,
    /// The states that are on.
    pub on: StateSet,
}

pub struct Session {
    pub schedule: Schedule,
    states: States,
    finder: SpellFinder,
    /// The second that the finder has been told up to.
    told_to: f64,
    /// The second that the ticks of the calm count from.
    calm_start: f64,
    /// The step on which the calm or the storm began.
    pub since_step: u64,
}

/// Those of its methods that give an `Option` give None once it is over.
impl Session {
    /// One that is yet to [begin](Self::begin).
    pub fn new(opening: &Opening<'_>) -> Self {
        Self {
            schedule: Schedule::new(opening.plan, 0),
            states: States::starting_with(opening.on),
            finder: SpellFinder::default(),
            told_to: 0.0,
            calm_start: 0.0,
            since_step: 0,
        }
    }

    /// Begins a world on a step, and goes up to the first tick that must be worked out.
    pub fn begin(
        &mut self,
        opening: &Opening<'_>,
        (world_seed, step): (u32, u64),
        (weather, lane): Lane<'_, '_>,
        totals: &mut [SpellTotals],
    ) -> Option<Wait> {
        self.schedule = Schedule::new(opening.plan, world_seed);
        self.states = States::starting_with(opening.on);
        (self.told_to, self.calm_start) = (0.0, opening.plan.schedule.first_minute() * 60.0);
        self.since_step = step;
        weather.begin_session(lane, &opening.levels);
        if !opening.is_still {
            return Some(self.wait_in_calm(opening, self.calm_start, 1, totals));
        }
        self.tell(opening, (self.calm_start, self.slot_time()), totals);
        self.pass_calm(opening, step, None, (weather, lane), totals)
    }

    /// The storm overhead, with the number of the tick that a step works out. Its intensity is left to the lane.
    #[inline]
    pub fn storm_on(&mut self, step: u64) -> Option<&mut LiveStorm> {
        let storm = self.schedule.storm.as_mut()?;
        storm.walk.tick = (step - self.since_step) as u32;
        Some(storm)
    }

    /// Passes the tick that a step has worked out, or begins the storm that comes before it.
    pub fn pass_tick(
        &mut self,
        opening: &Opening<'_>,
        step: u64,
        called_for: StateSet,
        (weather, lane): Lane<'_, '_>,
        totals: &mut [SpellTotals],
    ) -> Option<Wait> {
        let plan = opening.plan;
        let Some(storm) = self.storm_on(step) else {
            let tick = (step - self.since_step) as u32;
            let is_settled = called_for == self.states.on && self.finder.has_reached(called_for);
            let is_still = tick > 1 && is_settled && weather.repeats(lane);
            return self.pass_calm(
                opening,
                step,
                (!is_still).then_some((tick, called_for)),
                (weather, lane),
                totals,
            );
        };
        let (seconds, tick) = (storm.tick_time(plan), storm.walk.tick);
        let (minute, is_over) = (plan.minute_of_tick(storm.origin_minute, tick), storm.is_over());
        self.reach(opening, seconds, totals)?;
        self.states.follow(plan, called_for, minute);
        if !is_over {
            return Some(self.wait_in_storm(opening, seconds, tick + 1, totals));
        }
        self.schedule.pass(plan);
        (self.calm_start, self.since_step) = (minute * 60.0, step);
        weather.begin_calm(lane);
        Some(self.wait_in_calm(opening, seconds, 1, totals))
    }

    /// Passes slots up to a storm or to the calm's tick ahead, given its number and what it calls for. A calm that has
    /// come to rest has no such tick.
    fn pass_calm(
        &mut self,
        opening: &Opening<'_>,
        step: u64,
        ahead: Option<(u32, StateSet)>,
        (weather, lane): Lane<'_, '_>,
        totals: &mut [SpellTotals],
    ) -> Option<Wait> {
        let plan = opening.plan;
        let tick_time =
            ahead.map_or(f64::INFINITY, |(tick, _)| self.calm_start + f64::from(tick) * plan.tick_seconds);
        loop {
            let seconds = self.slot_time();
            if let Some((tick, called_for)) = ahead.filter(|_| tick_time < seconds) {
                self.reach(opening, tick_time, totals)?;
                self.states.follow(plan, called_for, plan.minute_of_tick(self.calm_start / 60.0, tick));
                return Some(self.wait_in_calm(opening, tick_time, tick + 1, totals));
            }
            self.reach(opening, seconds, totals)?;
            if let (Passed::Began, Some(storm)) = (self.schedule.pass(plan), &self.schedule.storm) {
                if let Some((tick, _)) = ahead {
                    weather
                        .step_back(lane, share_ahead(tick, (seconds - self.calm_start) / plan.tick_seconds));
                    self.states.follow(plan, weather.called_for_in(lane), self.schedule.slot.minute);
                }
                weather.begin_storm(lane, storm.kind);
                self.since_step = step;
                return Some(self.wait_in_storm(opening, seconds, 1, totals));
            }
            self.tell(opening, (seconds, smaller(tick_time, self.slot_time())), totals);
        }
    }

    /// At some second, with a tick of the storm ahead.
    fn wait_in_storm(
        &mut self,
        opening: &Opening<'_>,
        seconds: f64,
        tick: u32,
        totals: &mut [SpellTotals],
    ) -> Wait {
        let (plan, start) = (opening.plan, self.slot_time());
        self.tell(opening, (seconds, start + f64::from(tick) * plan.tick_seconds), totals);
        let is_over = self.schedule.storm.as_ref().is_some_and(|storm| storm.is_over());
        self.wait(
            tick,
            if is_over { tick } else { first_tick_near(plan, opening.end - start).min(MAX_TICKS) },
        )
    }

    /// The same in a calm.
    fn wait_in_calm(
        &mut self,
        opening: &Opening<'_>,
        seconds: f64,
        tick: u32,
        totals: &mut [SpellTotals],
    ) -> Wait {
        let (plan, start, slot_time) = (opening.plan, self.calm_start, self.slot_time());
        self.tell(
            opening,
            (seconds, smaller(start + f64::from(tick) * plan.tick_seconds, slot_time)),
            totals,
        );
        let last = first_tick_near(plan, smaller(slot_time, opening.end) - start);
        let first_test = if plan.own.is_empty() { 2 } else { TICKS_TO_SETTLE };
        self.wait(tick, last.min(tick.next_power_of_two().max(first_test)))
    }

    /// From the tick ahead until a later one. A switch that is yet to last for more than an instant of play can't wait.
    fn wait(&self, tick: u32, until: u32) -> Wait {
        let on = self.states.on;
        Wait { ticks: if self.finder.has_reached(on) { 1 + until.saturating_sub(tick) } else { 1 }, on }
    }

    fn slot_time(&self) -> f64 {
        self.schedule.slot.minute * 60.0
    }

    /// Has the finder take in the stretch from the last thing that happened to the next, as far as it is in play.
    #[inline]
    fn tell(&mut self, opening: &Opening<'_>, (from, to): (f64, f64), totals: &mut [SpellTotals]) {
        let from = larger(from, self.told_to);
        self.told_to = smaller(larger(to, from), opening.end);
        self.finder.watch(self.states.on, (from, self.told_to), |spell| totals[spell.state].add(spell.span));
    }

    /// Ends the session unless a second is within it.
    #[inline]
    fn reach(&mut self, opening: &Opening<'_>, seconds: f64, totals: &mut [SpellTotals]) -> Option<()> {
        if seconds >= opening.end {
            self.finder.finish(opening.end, |spell| totals[spell.state].add(spell.span));
            return None;
        }
        Some(())
    }
}

/// The number of the first tick that may, with roundings, be some seconds or more after its origin.
fn first_tick_near(plan: &Plan, seconds: f64) -> u32 {
    (seconds / plan.tick_seconds - 1e-6).ceil() as u32
}
