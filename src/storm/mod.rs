//! One storm: a random walk of intensity through four stages, and all that follows from it.

mod channel;
mod effects;
mod metric;
mod settings;
mod summary;
mod ticks;
mod walk;

pub use channel::{Channel, sky_colour};
pub use effects::{Effects, Rates};
pub use metric::Metric;
pub use settings::{Channels, Model, Player, Stages};
pub use summary::Summary;
pub use ticks::{Sample, Ticks};
pub use walk::{MAX_TICKS, Stage, Walk};

/// A whole storm, tick by tick. Make one with [`Tuning::storm`](crate::Tuning::storm).
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Storm {
    seed: u32,
    summary: Summary,
    samples: Vec<Sample>,
}

impl Storm {
    pub(crate) fn new(model: Model<'_>, seed: u32) -> Self {
        let samples: Vec<Sample> = Ticks::new(model, seed).collect();
        Self { seed, summary: Summary::of(model, seed), samples }
    }

    /// The seed that it grew from.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Its figures, which leave out the surge's tail.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Every tick from 0, followed by the [`Stage::After`] ticks in which the surge drains away.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// When a player who stays outside dies, if that is before the storm ends.
    pub fn lethal_minute(&self) -> Option<f64> {
        let dead = self.samples.iter().find(|sample| sample.health == 0.0)?;
        self.summary.lethal.then_some(dead.minute)
    }
}

/// The seeds whose storms, under the default tuning, match the article's three examples.
pub const EXAMPLES: [(&str, u32); 3] = [("Small", 208), ("Medium", 13686), ("Large", 18974)];
