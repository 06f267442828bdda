//! The cold of an area, which decides whether a world's storms are seen as rain or as snow.

use serde::{Deserialize, Serialize};

use crate::plan::Appearance;

/// The depth of snow at most, where 1 is the deepest that the picture shows.
const DEEPEST: f64 = 0.5;
/// How much each minute of snowfall adds.
const FALL: f64 = 0.01;
/// How much each minute takes away, for each °F above freezing.
const MELT: f64 = 0.0005;

/// For each minute from some first one: whether it freezes, and how deep snow lies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frost {
    first_minute: u64,
    minutes: Vec<(bool, f32)>,
}

impl Frost {
    /// Takes every minute from 0 on, each as whether snow falls and how many °F it is above freezing. Those before
    /// the first only leave their snow.
    pub fn record(first_minute: u64, minutes: impl Iterator<Item = (bool, f64)>) -> Self {
        let depths = minutes.scan(None, |depth: &mut Option<f64>, (is_snowing, thaw)| {
            // A year that begins in frost has had a winter before it.
            let depth = depth.get_or_insert(if thaw < 0.0 { DEEPEST } else { 0.0 });
            *depth = (*depth + FALL * f64::from(is_snowing) - MELT * thaw.max(0.0)).clamp(0.0, DEEPEST);
            Some((thaw < 0.0, *depth as f32))
        });
        Self { first_minute, minutes: depths.skip(first_minute as usize).collect() }
    }

    /// What falls and lies at a time, under this cold. A time beyond either end has the cold of that end.
    pub(super) fn over(&self, seen: Appearance, seconds: f64) -> Appearance {
        let index = ((seconds / 60.0) as u64).saturating_sub(self.first_minute) as usize;
        let Some(&(freezes, depth)) = self.minutes.get(index).or(self.minutes.last()) else { return seen };
        let falling = seen.rain + seen.snow;
        let (rain, snow) = if freezes { (0.0, falling) } else { (falling, 0.0) };
        Appearance { rain, snow, lying_snow: depth.into(), ..seen }
    }
}
