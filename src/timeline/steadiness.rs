//! Whether a state holds still for long enough to hang a sound or an icon on.

use serde::{Deserialize, Serialize};

use super::{Depth, Figures};
use crate::plan::{MAX_STATES, Plan};

/// A spell, or a gap between two, that is shorter than this is a flicker.
pub const BRIEF_MINUTES: f64 = 1.0;

/// One state's spells and the gaps between them, over many sessions. Those that a session's start or end cuts short
/// are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Steadiness {
    /// How many there were.
    pub stretches: u32,
    /// Those of them that were [brief](BRIEF_MINUTES).
    pub brief: u32,
}

impl Steadiness {
    /// Measures a session as [`Figures::of`] does, and adds its spells to each state's tally.
    pub fn tally(tallies: &mut [Self], plan: &Plan, world_seed: u32, hours: f64) -> Figures {
        let mut last_ends = [None; MAX_STATES];
        Figures::telling_of_spells(Depth::Sea, plan, world_seed, hours, |spell| {
            let (from, to) = spell.span;
            let gap = last_ends[spell.state].replace(to).map(|last_end| from - last_end);
            let whole = (from > 0.0 && to < hours * 3600.0).then_some(to - from);
            gap.into_iter().chain(whole).for_each(|seconds| tallies[spell.state].add(seconds));
        })
    }

    fn add(&mut self, seconds: f64) {
        self.stretches += 1;
        // A hold of just that long may fall short of it by a rounding.
        self.brief += u32::from(seconds < BRIEF_MINUTES * 60.0 - 1e-3);
    }

    /// The share of its spells and gaps that are brief.
    pub fn brief_share(self) -> f64 {
        f64::from(self.brief) / f64::from(self.stretches.max(1))
    }
}
