//! What a clock keeps of its past, so that it can go back.

use super::moment::Moment;
use crate::plan::Plan;

/// At least this many past cues are kept.
const KEPT_CUES: usize = 1024;
/// Going back by up to this long never replays more than twice as much.
const RECENT_SECONDS: f64 = 600.0;
/// How far before its base a clock may wait at the base, instead of starting from time 0.
const WAIT_SECONDS: f64 = 60.0;

/// A few past moments. Any later time is reached by playing on from one of them.
#[derive(Clone, Debug)]
pub struct History {
    /// The earliest from which every cue is known: time 0, the last load, sync or retune, or the oldest cue kept.
    base: Moment,
    /// Whether the base came from a host or from another tuning, so that playing from time 0 would not lead to it.
    is_foreign: bool,
    /// It becomes the base once enough cues have fallen after it.
    next_base: Moment,
    /// Two that only save time, the newer last.
    recent: [Moment; 2],
}

impl History {
    pub fn starting_at(base: &Moment, is_foreign: bool) -> Box<Self> {
        let recent = [base.clone(), base.clone()];
        Box::new(Self { base: base.clone(), is_foreign, next_base: base.clone(), recent })
    }

    /// The time from which it knows every cue.
    pub fn start(&self) -> f64 {
        self.base.seconds
    }

    /// Hears that the clock has moved on.
    pub fn note(&mut self, now: &Moment) {
        if now.seconds >= self.recent[1].seconds + RECENT_SECONDS {
            self.recent.swap(0, 1);
            self.recent[1].clone_from(now);
        }
    }

    /// Moves its start up if enough cues have fallen, given a count of those from some time until now.
    pub fn make_room(&mut self, now: &Moment, cues_since: impl Fn(f64) -> usize) -> bool {
        let is_full = cues_since(self.next_base.seconds) >= KEPT_CUES;
        if is_full {
            self.base = std::mem::replace(&mut self.next_base, now.clone());
            self.keep_only(self.start()..=now.seconds);
        }
        is_full
    }

    /// The moment to go on from for a time in the past. It is later than that time only if the clock must wait, which
    /// for a correction of its time it would always rather do than play the world again.
    pub fn go_back(&mut self, plan: &Plan, world_seed: u32, seconds: f64, is_correction: bool) -> Moment {
        self.keep_only(self.start()..=seconds);
        let earliest =
            if self.is_foreign || is_correction { self.start() - WAIT_SECONDS } else { self.start() };
        if seconds < earliest {
            return Moment::first(plan, world_seed);
        }
        let kept = self.recent.iter().chain([&self.next_base]);
        let latest = kept.max_by(|one, other| one.seconds.total_cmp(&other.seconds));
        revived(plan, latest.unwrap_or(&self.base))
    }

    /// The base, if it lies on the way from one time to another. A clock that went back before it takes it up again
    /// there, so that going back loses nothing. What was noted of the detour is forgotten.
    pub fn rejoin(&mut self, plan: &Plan, from: f64, to: f64) -> Option<Moment> {
        (from < self.start() && self.start() <= to).then(|| {
            self.keep_only(self.start()..=self.start());
            revived(plan, &self.base)
        })
    }

    /// Puts the base in place of each moment that is outside a span of time.
    fn keep_only(&mut self, span: std::ops::RangeInclusive<f64>) {
        for moment in self.recent.iter_mut().chain([&mut self.next_base]) {
            if !span.contains(&moment.seconds) {
                moment.clone_from(&self.base);
            }
        }
    }
}

fn revived(plan: &Plan, kept: &Moment) -> Moment {
    let mut moment = kept.clone();
    moment.find_cues(plan);
    moment
}
