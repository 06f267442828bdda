//! Watches the sea for its highest level, and for surges that meet a high tide.

use super::stretch::{Line, Stretch, Watcher};
use super::tails::{Tail, Tails};
use crate::curve::{larger, smaller};
use crate::plan::{Plan, TimelineSettings, slot};

pub struct HighWater {
    /// The highest sea level so far.
    pub highest: f64,
    /// The storms whose surge has met a high tide, in the storm or in the calm after it.
    pub high_tide_surges: u32,
    /// Whether the latest storm is yet to be counted among them.
    uncounted: bool,
    tails: Tails,
    /// The tails' sum at the time that has been watched up to.
    surge_left: f64,
}

impl Watcher for HighWater {
    fn inherit(&mut self, plan: &Plan, tail: Tail) {
        self.tails.add(plan, tail);
        self.surge_left = self.tails.at(plan, 0.0);
    }

    fn watch(&mut self, stretch: &Stretch<'_>) {
        let plan = stretch.plan;
        let Some(storm) = stretch.storm else { return self.watch_calm(plan, stretch.from, stretch.to) };
        if storm.is_new {
            self.uncounted = plan.timeline.tide_metres > 0.0;
            self.surge_left = self.tails.at(plan, stretch.from);
        }
        self.watch_storm(plan, stretch.level(slot::SURGE));
    }

    fn end_storm(&mut self, plan: &Plan, tail: Tail) {
        self.tails.add(plan, tail);
        self.surge_left += tail.metres;
    }
}

impl HighWater {
    pub fn new() -> Self {
        Self { highest: 0.0, high_tide_surges: 0, uncounted: false, tails: Tails::new(), surge_left: 0.0 }
    }

    /// Watches one tick of a storm, given the storm's own surge.
    fn watch_storm(&mut self, plan: &Plan, own: Line) {
        let left = self.drain(plan, own.from, own.to);
        let surge = Line { first: own.first + left.first, last: own.last + left.last, ..own };
        if self.could_matter(&plan.timeline, larger(surge.first, surge.last)) {
            self.watch_sea(&plan.timeline, surge);
        }
    }

    /// Watches a calm. Surge only falls in one, so nothing new happens after the tide has gone round once.
    fn watch_calm(&mut self, plan: &Plan, mut from: f64, end: f64) {
        let end = smaller(end, from + plan.timeline.tide_period_seconds());
        while from < end && self.could_matter(&plan.timeline, self.surge_left) {
            let to = if self.surge_left == 0.0 { end } else { end.min(from + plan.tick_seconds) };
            let surge = self.drain(plan, from, to);
            self.watch_sea(&plan.timeline, surge);
            from = to;
        }
    }

    /// Lets the tails fall for a tick, or for a part of one. A whole tick shrinks them all alike,
    /// which saves summing them.
    fn drain(&mut self, plan: &Plan, from: f64, to: f64) -> Line {
        let first = self.surge_left;
        let is_whole = (to - from - plan.tick_seconds).abs() < 1e-6;
        self.surge_left = if is_whole { first * plan.rates.surge_kept } else { self.tails.at(plan, to) };
        Line { from, to, first, last: self.surge_left }
    }

    /// Most ticks can set no record and meet no tide, and are passed over at the cost of this test.
    fn could_matter(&self, settings: &TimelineSettings, surge: f64) -> bool {
        surge + settings.tide_metres > self.highest
            || (self.uncounted && surge > settings.rip_threshold_metres)
    }

    fn watch_sea(&mut self, settings: &TimelineSettings, surge: Line) {
        if surge.to <= surge.from {
            return;
        }
        self.highest = self.highest.max(highest_level(settings, surge));
        let over_threshold = surge.reaching(settings.rip_threshold_metres.next_up());
        if self.uncounted && over_threshold.is_some_and(|(from, to)| has_high_tide(settings, from, to)) {
            self.high_tide_surges += 1;
            self.uncounted = false;
        }
    }
}

/// The top of a line plus the tide: at one of its ends, or where the tide falls as fast as it rises.
fn highest_level(settings: &TimelineSettings, surge: Line) -> f64 {
    let slope = (surge.last - surge.first) / (surge.to - surge.from);
    let level = |seconds: f64| surge.first + slope * (seconds - surge.from) + settings.tide(seconds);
    let at_ends = level(surge.from).max(level(surge.to));
    if settings.tide_metres == 0.0 {
        return at_ends;
    }
    let period = settings.tide_period_seconds();
    let turning = TimelineSettings::CREST + slope * period / (32.0 * settings.tide_metres);
    let periods = (surge.from / period) as u32..=(surge.to / period) as u32;
    let turns = periods.map(|whole| ((f64::from(whole) + turning) * period).clamp(surge.from, surge.to));
    turns.map(level).fold(at_ends, f64::max)
}

fn has_high_tide(settings: &TimelineSettings, from: f64, to: f64) -> bool {
    let period = settings.tide_period_seconds();
    let (rises, falls) = TimelineSettings::HIGH_TIDE;
    let first_not_over = (from / period - falls).ceil();
    first_not_over + rises <= to / period
}
