//! A session as stretches over which the weather runs straight: a tick of a storm, or a piece of a calm.

use super::playhead::Playhead;
use super::schedule::Schedule;
use super::states::StateSet;
use super::tails::Tail;
use crate::plan::Plan;
use crate::storm::Tick;

/// Something that measures a session.
pub trait Watcher {
    /// Hears of the surge that a storm left before time 0.
    fn inherit(&mut self, plan: &Plan, tail: Tail);

    /// Takes in the next stretch.
    fn watch(&mut self, stretch: &Stretch<'_>);

    /// Hears that the storm overhead ended with the last stretch, and what surge it left.
    fn end_storm(&mut self, plan: &Plan, tail: Tail);
}

/// Shows a watcher a world from time 0 to a time in seconds. It allocates nothing.
pub fn play(plan: &Plan, world_seed: u32, end: f64, watcher: &mut impl Watcher) {
    let mut playhead = Playhead::new(plan, world_seed);
    playhead.skip_to(plan, 0.0, |tail| watcher.inherit(plan, tail));
    let mut from = 0.0;
    while from < end {
        let stretch = Stretch::ahead_of(plan, &playhead, (from, end));
        watcher.watch(&stretch);
        from = stretch.to;
        if let Some(tail) = playhead.pass(plan) {
            watcher.end_storm(plan, tail);
        }
    }
}

/// The weather from one time to another, in seconds.
pub struct Stretch<'a> {
    pub plan: &'a Plan,
    pub from: f64,
    pub to: f64,
    /// It has yet to pass what happens at `to`.
    pub schedule: &'a Schedule,
    /// None in a calm.
    pub storm: Option<Overhead>,
    /// The states that are on.
    pub states: StateSet,
    /// The ticks that it lies between.
    ticks: [&'a Tick; 2],
    /// How much of a tick the later one is ahead of `from`, and of `to`, where those may not be on a tick.
    behind: Option<f64>,
    ahead: Option<f64>,
}

/// The storm that a stretch is a tick of.
#[derive(Clone, Copy)]
pub struct Overhead {
    /// The place of its kind.
    pub kind: usize,
    /// False if a lead brought it. It is then part of the session's weather, but isn't counted as a storm.
    pub began_in_play: bool,
    /// Whether play sees it begin with this tick.
    pub is_new: bool,
    /// Whether a player outside is dead by the end of the stretch.
    pub has_killed: bool,
}

impl<'a> Stretch<'a> {
    /// The start of some seconds that a playhead has reached, up to the next thing that happens.
    #[inline]
    pub fn ahead_of(plan: &'a Plan, playhead: &'a Playhead, (from, end): (f64, f64)) -> Self {
        let next_time = playhead.next_time(plan);
        let to = next_time.clamp(from, end);
        let began_in_play = playhead.slot().minute >= 0.0;
        let storm = playhead.storm().map(|(kind, walk)| Overhead {
            kind,
            began_in_play,
            is_new: began_in_play && walk.tick == 1,
            has_killed: next_time <= end && playhead.ticks.latest().health == 0.0,
        });
        // The session may begin or end between two ticks, and in a calm a slot may fall there.
        let behind = (storm.is_none() || !began_in_play).then(|| playhead.ahead(plan, from));
        let ahead = (storm.is_none() || next_time > end).then(|| playhead.ahead(plan, to));
        let ticks = [playhead.ticks.before(), playhead.ticks.latest()];
        let (schedule, states) = (&playhead.schedule, playhead.states.on);
        Self { plan, from, to, schedule, storm, states, ticks, behind, ahead }
    }

    /// The channel in a slot.
    pub fn level(&self, slot: usize) -> Line {
        self.line(|tick| tick.levels[slot])
    }

    /// The times between which the comfort of a player outside is heading for zero.
    pub fn shelter(&self) -> Option<(f64, f64)> {
        self.line(|tick| self.plan.player.comfort_loss * tick.exposure / 100.0).reaching(1.0)
    }

    fn line(&self, value: impl Fn(&Tick) -> f64) -> Line {
        let (first, last) = (value(self.ticks[0]), value(self.ticks[1]));
        let blend = |share: f64| last + (first - last) * share;
        Line {
            from: self.from,
            to: self.to,
            first: self.behind.map_or(first, blend),
            last: self.ahead.map_or(last, blend),
        }
    }
}

/// A value that runs straight from one time to another.
#[derive(Clone, Copy)]
pub struct Line {
    pub from: f64,
    pub to: f64,
    pub first: f64,
    pub last: f64,
}

impl Line {
    /// The times between which it is at or above a level.
    pub fn reaching(self, level: f64) -> Option<(f64, f64)> {
        let crossing = || self.from + (self.to - self.from) * (level - self.first) / (self.last - self.first);
        match (self.first >= level, self.last >= level) {
            (false, false) => None,
            (true, true) => Some((self.from, self.to)),
            (true, false) => Some((self.from, crossing())),
            (false, true) => Some((crossing(), self.to)),
        }
    }
}
