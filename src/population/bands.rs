//! Where most storms are at each moment.

use serde::{Deserialize, Serialize};

use super::estimate::{nearest_rank, settle};
use crate::storm::{Channel, Model, Ticks};

/// The percentiles that bands are drawn between, with the median in the middle.
pub const BAND_PERCENTS: [f64; 5] = [5.0, 25.0, 50.0, 75.0, 95.0];

const CHANNELS: usize = Channel::WEATHER.len();

/// Percentiles of each weather channel over time. An ended storm counts as its tail, then as calm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bands {
    /// The time from one moment to the next.
    step_minutes: f64,
    /// By moment, channel and percentile. Single precision is plenty for drawing, and quicker to order.
    levels: Vec<[[f32; BAND_PERCENTS.len()]; CHANNELS]>,
}

impl Bands {
    /// Measures the storms of seeds from 0, up to a minute.
    pub fn of(model: Model<'_>, count: u32, until_minute: f64) -> Self {
        Self::sampled(model, count, until_minute, 160)
    }

    /// The same at fewer moments, which is quicker both to work out and to draw.
    pub fn rough(model: Model<'_>, count: u32, until_minute: f64) -> Self {
        Self::sampled(model, count, until_minute, 44)
    }

    /// A stretch of more than `most_moments` ticks is sampled at every second tick, or third, and so on.
    fn sampled(model: Model<'_>, count: u32, until_minute: f64, most_moments: usize) -> Self {
        let ticks = (until_minute / model.stages.tick_minutes()).ceil() as usize;
        let stride = ticks.div_ceil(most_moments).max(1);
        let moments = ticks.div_ceil(stride) + 1;

        // Most values equal the calm's, so only the others are kept and the calm ones just counted.
        let values = |sample| Channel::WEATHER.map(|channel| channel.of(&sample) as f32);
        let calm = Ticks::new(model, 0).next().map(values).unwrap_or_default();
        let mut others: Vec<[Vec<f32>; CHANNELS]> = vec![Default::default(); moments];
        for seed in 0..count {
            for (sample, others) in Ticks::new(model, seed).step_by(stride).zip(&mut others) {
                for ((value, calm), others) in values(sample).into_iter().zip(calm).zip(others) {
                    if value != calm {
                        others.push(value);
                    }
                }
            }
        }
        let at_moment = |mut others: [Vec<f32>; CHANNELS]| {
            std::array::from_fn(|channel| percentiles(&mut others[channel], calm[channel], count as usize))
        };
        Self {
            step_minutes: stride as f64 * model.stages.tick_minutes(),
            levels: others.into_iter().map(at_moment).collect(),
        }
    }

    /// A weather channel's line for one of [`BAND_PERCENTS`], by its position there.
    pub fn line(&self, channel: Channel, percentile: usize) -> Vec<(f64, f64)> {
        let point = |(moment, levels): (usize, &[[f32; 5]; CHANNELS])| {
            (moment as f64 * self.step_minutes, f64::from(levels[channel as usize][percentile]))
        };
        self.levels.iter().enumerate().map(point).collect()
    }
}

/// The percentiles of `count` values: `others`, and as many calm ones as are missing.
fn percentiles(others: &mut [f32], calm: f32, count: usize) -> [f32; BAND_PERCENTS.len()] {
    let (calm_count, below_calm) =
        (count - others.len(), others.iter().filter(|&&value| value < calm).count());
    let ranks = BAND_PERCENTS.map(|percent| match nearest_rank(count, percent) {
        rank if rank < below_calm => Some(rank),
        rank => rank.checked_sub(calm_count).filter(|&rank| rank >= below_calm),
    });
    // No channel is negative, and positive floats order as their bits do.
    let wanted: Vec<usize> = ranks.into_iter().flatten().collect();
    settle(others, 0, &wanted, &|left, right| left.to_bits().cmp(&right.to_bits()));
    ranks.map(|rank| rank.map_or(calm, |rank| others[rank]))
}
