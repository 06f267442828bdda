//! How a trial of a few thousand storms can see an outcome that one in a hundred thousand has.

use serde::{Deserialize, Serialize};

use crate::analysis::simulation::{Simulation, Subject};
use crate::storm::{Metric, Storm, Summary};
use crate::tuning::Measure;

/// The most witnesses that one check adds.
const MOST: usize = 150;
/// A storm is a near miss from this share of the way to an omen's level.
const NEAR: f64 = 0.85;

/// Storms that a full check found to have a rare, unwanted outcome. A seed has the same luck in every
/// tuning, so they are the likeliest to have it again, and trials take them along.
#[derive(Clone, Serialize, Deserialize)]
pub struct Witnesses {
    flag: Metric,
    kind: String,
    /// The flag's value in them.
    unwanted: f64,
    seeds: Vec<u32>,
    omens: Vec<Omen>,
}

/// An amount that set the witnesses apart from other storms, as a high surge does the lethal ones.
/// Unlike a flag, it tells how near a storm came.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Omen {
    amount: Metric,
    /// The amount that the mildest witness had.
    level: f64,
}

impl Omen {
    /// 0 for a storm that is well short of the level, and 1 for one that just reaches it.
    fn nearness(self, value: f64) -> f64 {
        ((value / self.level - NEAR) / (1.0 - NEAR)).clamp(0.0, 3.0)
    }
}

impl Witnesses {
    pub fn new(flag: Metric, kind: &str, unwanted: bool) -> Self {
        Self { flag, kind: kind.to_owned(), unwanted: unwanted.into(), seeds: Vec::new(), omens: Vec::new() }
    }

    fn subject(&self, metric: Metric) -> Subject<'_> {
        Subject::new(Measure::Storm(metric), &self.kind)
    }

    /// Adds those of a check.
    pub fn call(&mut self, check: &Simulation<'_>) {
        let flags = check.values(self.subject(self.flag));
        let rows: Vec<usize> = (0..flags.len()).filter(|&row| flags[row] == self.unwanted).collect();
        self.seeds.extend(rows.iter().take(MOST).map(|&row| check.seeds().start + row as u32));
        self.seeds.sort_unstable();
        self.seeds.dedup();

        // Every storm must have a value.
        let omen = |amount| {
            let values =
                Some(check.values(self.subject(amount))).filter(|values| values.len() == flags.len())?;
            let level = rows.iter().map(|&row| values[row]).reduce(f64::min)?;
            let as_bad = values.iter().filter(|&&value| value >= level).count();
            (level > 0.0 && as_bad < flags.len() / 20).then_some((as_bad, Omen { amount, level }))
        };
        let is_omen = |metric: &Metric| !metric.is_flag() && !metric.declared().restates_danger;
        let best = Metric::all(check.plan())
            .into_iter()
            .filter(is_omen)
            .filter_map(omen)
            .min_by_key(|found| found.0);
        self.omens.extend(best.map(|(_, omen)| omen));
    }

    /// The share of storms with the flag, among a trial's and the witnesses. With `strict`, near
    /// misses count in part, so that aiming at none leaves some room.
    pub fn share(&self, simulation: &Simulation<'_>, strict: bool) -> f64 {
        let kind = self.subject(self.flag).kind_in(simulation.plan());
        let summaries: Vec<Summary> =
            self.seeds.iter().filter_map(|&seed| Some(Storm::summary_of(kind?, seed))).collect();
        let values = |metric: Metric| {
            simulation
                .values(self.subject(metric))
                .into_iter()
                .chain(summaries.iter().filter_map(metric.reader(&simulation.plan().roster)))
        };
        let mut guilt: Vec<f64> = values(self.flag).map(|flag| f64::from(flag == self.unwanted)).collect();
        for omen in self.omens.iter().filter(|_| strict) {
            for (guilt, value) in guilt.iter_mut().zip(values(omen.amount)) {
                *guilt = guilt.max(omen.nearness(value));
            }
        }
        let share = guilt.iter().sum::<f64>() / guilt.len() as f64;
        if self.unwanted > 0.0 { share } else { 1.0 - share }
    }
}
