//! Where most storms are at each moment.

use serde::{Deserialize, Serialize};

use crate::plan::{Channel, KindPlan};
use crate::statistics::{nearest_rank, select_ranks};
use crate::storm::Run;

/// The percentiles that bands are drawn between, with the median in the middle.
pub const BAND_PERCENTS: [f64; 5] = [5.0, 25.0, 50.0, 75.0, 95.0];

/// Single precision is plenty for drawing, and quicker to order.
type Percentiles = [f32; BAND_PERCENTS.len()];

/// Percentiles of each plotted channel over time. An ended storm counts as its tail, then as calm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PercentileBands {
    /// The time from one moment to the next.
    step_minutes: f64,
    /// Each channel, and its percentiles at each moment.
    channels: Vec<(Channel, Vec<Percentiles>)>,
}

impl PercentileBands {
    /// Measures the storms of seeds from 0, up to a minute.
    pub fn of(kind: KindPlan<'_>, count: u32, until_minute: f64) -> Self {
        Self::sampled(kind, count, until_minute, 160)
    }

    /// Measures the storms of seeds from 0 at only a few moments, which is quicker to work out and to draw.
    pub fn rough(kind: KindPlan<'_>, count: u32, until_minute: f64) -> Self {
        Self::sampled(kind, count, until_minute, 44)
    }

    /// A stretch of more than `most_moments` ticks is sampled at every second tick, or third, and so on.
    fn sampled(kind: KindPlan<'_>, count: u32, until_minute: f64, most_moments: usize) -> Self {
        let plan = kind.plan;
        let ticks = (until_minute / plan.tick_minutes).ceil() as usize;
        let stride = ticks.div_ceil(most_moments).max(1);
        let moments = ticks.div_ceil(stride) + 1;
        let channels = plan.plotted_channels();
        let calms: Vec<(usize, f32)> = channels
            .iter()
            .filter_map(|channel| channel.slot(&plan.roster))
            .map(|slot| (slot, kind.calm[slot] as f32))
            .collect();

        // Most values equal the calm's, so only the others are kept and the calm ones just counted.
        let mut others = vec![vec![Vec::new(); channels.len()]; moments];
        for seed in 0..count {
            let mut run = Run::new(kind, seed);
            for others in &mut others[1..] {
                if !(0..stride).all(|_| run.advance()) {
                    break;
                }
                let levels = &run.ticks.latest().levels;
                for (&(slot, calm), others) in calms.iter().zip(others) {
                    if levels[slot] as f32 != calm {
                        others.push(levels[slot] as f32);
                    }
                }
            }
        }
        let over_time = |(index, channel): (usize, &Channel)| {
            let at_moment =
                |others: &mut Vec<Vec<f32>>| percentiles(&mut others[index], calms[index].1, count as usize);
            (*channel, others.iter_mut().map(at_moment).collect())
        };
        Self {
            step_minutes: stride as f64 * plan.tick_minutes,
            channels: channels.iter().enumerate().map(over_time).collect(),
        }
    }

    /// A channel's line for one of [`BAND_PERCENTS`], by its position there. It is empty for a channel that
    /// has no bands here.
    pub fn line(&self, channel: Channel, percentile: usize) -> Vec<(f64, f64)> {
        let moments =
            self.channels.iter().filter(|(other, _)| *other == channel).flat_map(|(_, moments)| moments);
        let point = |(moment, levels): (usize, &Percentiles)| {
            (moment as f64 * self.step_minutes, f64::from(levels[percentile]))
        };
        moments.enumerate().map(point).collect()
    }
}

/// The percentiles of `count` values: `others`, and as many calm ones as are missing.
fn percentiles(others: &mut [f32], calm: f32, count: usize) -> Percentiles {
    let calm_count = count - others.len();
    let below_calm = others.iter().filter(|&&value| value < calm).count();
    let ranks = BAND_PERCENTS.map(|percent| match nearest_rank(count, percent) {
        rank if rank < below_calm => Some(rank),
        rank => rank.checked_sub(calm_count).filter(|&rank| rank >= below_calm),
    });
    let wanted: Vec<usize> = ranks.into_iter().flatten().collect();
    select_ranks(others, 0, &wanted, &f32::total_cmp);
    ranks.map(|rank| rank.map_or(calm, |rank| others[rank]))
}
