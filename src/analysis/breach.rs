//! Which storms or sessions keep a promise, and why the others don't.

use serde::{Deserialize, Serialize};

use crate::notation::figure;
use crate::plan::Roster;
use crate::tuning::{Measure, Requirement, Target};

/// The value of each of a promise's conditions in each of some storms or sessions.
pub(super) struct Evidence<'a> {
    pub first_seed: u32,
    pub columns: Vec<(&'a Requirement, Vec<Option<f64>>)>,
}

impl Evidence<'_> {
    fn count(&self) -> usize {
        self.columns.first().map_or(0, |(_, values)| values.len())
    }

    /// For each storm or session, 1 if it meets every condition and else 0.
    pub fn matches(&self) -> Vec<f64> {
        let mut matches = vec![1.0; self.count()];
        for &(condition, ref values) in &self.columns {
            matches
                .iter_mut()
                .zip(values)
                .for_each(|(kept, &value)| *kept *= f64::from(condition.holds(value)));
        }
        matches
    }

    /// Like [`Self::matches`], but one that is near a bound counts in part. The mean of these moves smoothly with the
    /// weather, where a count would stand still and then jump.
    pub fn soft_matches(&self) -> Vec<f64> {
        const SOFTNESS: f64 = 0.1;
        let mut matches = vec![1.0; self.count()];
        for (condition, values) in &self.columns {
            let Requirement { metric, min, max } = **condition;
            let is_whole = metric.is_flag()
                || matches!(metric, Measure::Timeline(metric) if metric.is_count() || metric.is_rate());
            let room = min.zip(max).map_or(f64::MAX, |(min, max)| 2.0 * (max - min));
            let within = |bound: f64, distance: f64| match SOFTNESS * bound.abs().min(room) {
                width if width > 0.0 && !is_whole => (0.5 + distance / width).clamp(0.0, 1.0),
                _ => (distance >= -1e-9).into(),
            };
            for (matches, value) in matches.iter_mut().zip(values) {
                *matches *= value.map_or(0.0, |value| {
                    min.map_or(1.0, |min| within(min, value - min))
                        * max.map_or(1.0, |max| within(max, max - value))
                });
            }
        }
        matches
    }

    /// How far the average one is outside the conditions' bounds, summed over them.
    pub fn shortfall(&self) -> f64 {
        // One with no value counts as a whole bound away.
        self.mean_distances(|value, (min, max)| value.map(|value| (value - value.clamp(min, max)).abs()))
    }

    /// How far the average one is inside them.
    pub fn room(&self) -> f64 {
        self.mean_distances(|value, (min, max)| {
            Some(value.map_or(0.0, |value| (value - min).min(max - value).max(0.0)))
        })
    }

    /// Each is a share of its bound, and the logarithm keeps the great ones in their place.
    fn mean_distances(&self, distance: fn(Option<f64>, (f64, f64)) -> Option<f64>) -> f64 {
        let of_condition = |(Requirement { min, max, .. }, values): &(&Requirement, Vec<Option<f64>>)| {
            let size = min.iter().chain(max).map(|bound| bound.abs()).fold(0.0, f64::max);
            let size = if size > 0.0 { size } else { 1.0 };
            let bounds = (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX));
            let shares = values.iter().map(|&value| distance(value, bounds).map_or(1.0, |far| far / size));
            libm::log1p(shares.sum::<f64>() / values.len() as f64)
        };
        self.columns.iter().map(of_condition).sum()
    }

    /// The condition that fails most.
    pub fn worst_breach(&self) -> Option<Breach> {
        let of_condition = |(index, (condition, values)): (usize, &(&Requirement, Vec<Option<f64>>))| {
            self.breach(Some(index), |row| !condition.holds(values[row]))
        };
        let breaches = self.columns.iter().enumerate().filter_map(of_condition);
        breaches.reduce(|worst, other| if other.share > worst.share { other } else { worst })
    }

    /// Those that meet every condition, for a promise that few do.
    pub fn excess(&self) -> Option<Breach> {
        let matches = self.matches();
        self.breach(None, |row| matches[row] > 0.0)
    }

    fn breach(&self, condition: Option<usize>, is_at_fault: impl Fn(usize) -> bool) -> Option<Breach> {
        let mut rows = (0..self.count()).filter(|&row| is_at_fault(row));
        let faults = rows.clone().count();
        let examples = std::array::from_fn(|_| Some(self.first_seed + rows.next()? as u32));
        (faults > 0).then(|| Breach { condition, share: faults as f64 / self.count() as f64, examples })
    }
}

/// The storms or sessions that a promise is missed by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breach {
    /// The place of the condition that fails most. None if the fault is that too many meet them all.
    pub condition: Option<usize>,
    /// Their share of all.
    pub share: f64,
    examples: [Option<u32>; 4],
}

impl Breach {
    /// The seeds of a few of those storms, or the world seeds of a few of those sessions.
    pub fn seeds(&self) -> Vec<u32> {
        self.examples.into_iter().flatten().collect()
    }

    /// Such as "61% of storms fail “time of peak 12 to 16 min”".
    pub fn words(&self, target: &Target, roster: &Roster) -> String {
        let share = figure(self.share, "%");
        match (self.condition.and_then(|index| target.conditions.get(index)), target.metric.is_of_storms()) {
            (Some(condition), true) => format!("{share} of storms fail “{}”", condition.words(roster)),
            (Some(condition), false) => format!("{share} of sessions fail “{}”", condition.clause(roster)),
            (None, true) => format!("{share} of storms match, which is too many"),
            (None, false) => {
                format!("{share} of sessions match “{}”, which is too many", target.claim(roster))
            }
        }
    }
}
