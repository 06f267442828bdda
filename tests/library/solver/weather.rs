//! Whether a proposal is still weather, judged without the solver's own measures or seeds.

use std::mem::discriminant;

use stormbook::Tuning;
use stormbook::analysis::warnings;
use stormbook::population::Population;
use stormbook::storm::Metric;
use stormbook::tuning::edit::locks;

pub const FRESH_SEED: u32 = 700_000_000;

#[derive(Debug)]
pub struct Weather {
    /// The median peak.
    pub strength: f64,
    /// The median duration.
    pub length: f64,
    /// The 90th percentile of the peaks over their 10th.
    pub variety: f64,
    /// The share of storms that reach a third of the median peak.
    pub going: f64,
}

impl Weather {
    pub fn of(tuning: &Tuning) -> Self {
        let storms = Population::new(tuning.plan().shown(), FRESH_SEED..FRESH_SEED + 10_000);
        let [peaks, durations] = [Metric::PeakIntensity, Metric::DurationMinutes].map(|metric| {
            let mut values = storms.values(metric);
            values.sort_by(f64::total_cmp);
            values
        });
        let strength = peaks[5000];
        let going = peaks.iter().filter(|&&peak| peak > strength / 3.0).count() as f64 / 10_000.0;
        Self { strength, length: durations[5000], variety: peaks[9000] / peaks[1000], going }
    }
}

/// What holds of every proposal, whether or not it meets its targets.
pub fn assert_fit_to_ship(before: &Tuning, after: &Tuning) {
    let weather = Weather::of(after);
    assert!(weather.going > 0.8 && weather.strength > 0.8, "{weather:?}");

    let old: Vec<_> = warnings(&before.plan()).iter().map(|warning| discriminant(&warning.fault)).collect();
    for warning in warnings(&after.plan()) {
        assert!(old.contains(&discriminant(&warning.fault)), "{warning}");
    }
    let described = after.described();
    for change in after.changes_from(before) {
        assert!(!locks::is_locked(before, &change.path), "{change:?}");
        if let Some((value, rule)) = described.number(&change.path) {
            assert!((rule.soft.0..=rule.soft.1).contains(&value) && rule.snap(value) == value, "{change:?}");
        }
    }
}
