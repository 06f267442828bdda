//! Statistics with their sampling error.

use serde::{Deserialize, Serialize};

use super::ranks::{nearest_rank, select_float_ranks};

/// The standard errors either side of an estimate that make a 95% interval.
const SURE: f64 = 1.959_963_984_540_054;

/// A statistic of a sample, and the interval that holds the true figure 19 times in 20.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// The sample's figure.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    /// The mean of some values, of which there is at least one.
    pub fn mean(values: &[f64]) -> Self {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        Self::mean_of(values.len(), mean, values.iter().map(|value| (value - mean) * (value - mean)).sum())
    }

    /// A mean, given the sum of the values' squared distances from it.
    pub(super) fn mean_of(count: usize, value: f64, squares: f64) -> Self {
        let count = count as f64;
        let error = SURE * (squares / (count - 1.0).max(1.0) / count).sqrt();
        Self { value, low: value - error, high: value + error }
    }

    /// A share with Wilson's interval, which stays honest near 0 and 1.
    pub fn share(hits: usize, count: usize) -> Self {
        let value = hits as f64 / count as f64;
        let weight = SURE * SURE / count as f64;
        let centre = (value + weight / 2.0) / (1.0 + weight);
        let error = (weight * value * (1.0 - value) + weight * weight / 4.0).sqrt() / (1.0 + weight);
        Self { value, low: (centre - error).clamp(0.0, value), high: (centre + error).clamp(value, 1.0) }
    }

    /// Nearest-rank percentiles of some values, which are left in another order.
    pub fn percentiles<const N: usize>(values: &mut [f64], percents: [f64; N]) -> [Self; N] {
        let ranks = Self::percentile_ranks(values.len(), percents);
        let mut rising = ranks.concat();
        rising.sort_unstable();
        select_float_ranks(values, &rising);
        ranks.map(|[low, rank, high]| Self { value: values[rank], low: values[low], high: values[high] })
    }

    /// For each percentile of `count` values, the ranks of its interval's lower end, of itself and of the upper end.
    pub(super) fn percentile_ranks<const N: usize>(count: usize, percents: [f64; N]) -> [[usize; 3]; N] {
        percents.map(|percent| {
            // How many values fall under the true percentile is binomial, which gives the ranks around it.
            let rank = nearest_rank(count, percent);
            let share = percent / 100.0;
            let reach = (SURE * (count as f64 * share * (1.0 - share)).sqrt()).ceil() as usize;
            [rank.saturating_sub(reach), rank, (rank + reach).min(count - 1)]
        })
    }

    /// The larger distance from the figure to an end of its interval.
    pub fn error(self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let found = Estimate::percentiles(&mut [40.0, 15.0, 50.0, 20.0, 35.0], [5.0, 30.0, 40.0, 50.0, 99.0]);
        assert_eq!(found.map(|estimate| estimate.value), [15.0, 20.0, 20.0, 35.0, 50.0]);
        let mut hundred: Vec<f64> = (1..=100).rev().map(f64::from).collect();
        assert_eq!(
            Estimate::percentiles(&mut hundred, [50.0]),
            [Estimate { value: 50.0, low: 40.0, high: 60.0 }]
        );
    }

    #[test]
    fn percentiles_of_negative_values_keep_their_order() {
        let found =
            Estimate::percentiles(&mut [-1.5, 3.0, -20.0, 0.0, -0.25], [20.0, 40.0, 60.0, 80.0, 100.0]);
        assert_eq!(found.map(|estimate| estimate.value), [-20.0, -1.5, -0.25, 0.0, 3.0]);
    }

    #[test]
    fn shares_have_wilsons_interval() {
        let Estimate { low, high, .. } = Estimate::share(10, 100);
        assert!((low - 0.055_229).abs() < 1e-6 && (high - 0.174_366).abs() < 1e-6);
        let none = Estimate::share(0, 100);
        assert!(none.low == 0.0 && (none.high - 0.036_993).abs() < 1e-6);
    }
}
