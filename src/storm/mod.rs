//! One storm: a random walk of intensity through its kind's stages, and all that follows from it.

pub(crate) mod crossing;
mod declare;
mod figures;
mod metric;
mod own_values;
mod run;
mod sample;
mod sky;
mod stored_summary;
mod tick;
mod walk;
mod wording;

pub use crossing::DARK_SKY;
pub use declare::{Declaration, Form};
#[cfg(feature = "editor")]
pub(crate) use figures::Totals;
pub use figures::{Metric, Summary, Tally};
pub use own_values::OwnValues;
pub use run::Run;
pub use sample::Sample;
pub use sky::sky_colour;

pub use tick::{Tick, TickPair};
pub use walk::{Course, Walk};
pub use wording::{Aspect, Direction, Wording};

use crate::param::Key;
use crate::plan::{Channel, KindPlan, Roster};

/// A whole storm, tick by tick. Make one with [`Tuning::storm`](crate::Tuning::storm).
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Storm {
    seed: u32,
    kind: Key,
    #[serde(skip)]
    roster: Roster,
    summary: Summary,
    samples: Vec<Sample>,
}

impl Storm {
    /// The storm of a kind and a seed.
    #[doc(hidden)]
    pub fn new(kind: KindPlan<'_>, seed: u32) -> Self {
        let mut run = Run::new(kind, seed);
        let mut samples = vec![run.sample()];
        let summary = Self::play(&mut run, kind, |run| samples.push(run.sample()));
        while run.advance() {
            samples.push(run.sample());
        }
        Self { seed, kind: kind.key, roster: kind.plan.roster.clone(), summary, samples }
    }

    /// The summary of a kind's storm of a seed, without the cost of its samples and its tail.
    pub(crate) fn summary_of(kind: KindPlan<'_>, seed: u32) -> Summary {
        Self::play(&mut Run::new(kind, seed), kind, |_| {})
    }

    /// Runs a storm to its last tick, and shows each tick after tick 0.
    fn play<'a>(run: &mut Run<'a>, kind: KindPlan<'a>, mut show: impl FnMut(&Run<'a>)) -> Summary {
        let mut tally = Tally::new(kind, run.ticks.latest());
        while !run.walk.is_over() {
            run.advance();
            tally.add(run.walk.tick, &run.ticks);
            show(run);
        }
        tally.finish(&run.walk, run.ticks.latest())
    }

    /// The seed that it grew from.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The key of its kind.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// Its figures, which leave out the tail.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Every tick from 0, followed by the [`Stage::After`](crate::Stage::After) ticks in which the surge
    /// drains away and own channels settle.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// When a player who stays outside dies, if that is before the storm ends.
    pub fn lethal_minute(&self) -> Option<f64> {
        let dead = self.samples.iter().find(|sample| sample.health == 0.0)?;
        self.summary.lethal.then_some(dead.minute)
    }

    /// The names of its own channels.
    #[doc(hidden)]
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Its value of a metric, if it has one.
    #[doc(hidden)]
    pub fn figure(&self, metric: Metric) -> Option<f64> {
        metric.of(&self.summary, &self.roster)
    }

    /// Its value of a metric, as people read it.
    #[doc(hidden)]
    pub fn figure_text(&self, metric: Metric) -> String {
        metric.text_of(&self.summary, &self.roster)
    }

    /// A channel's value at each minute. There is nothing for an own channel that this storm lacks.
    #[doc(hidden)]
    pub fn trace(&self, channel: Channel) -> Vec<(f64, f64)> {
        self.points(channel).collect()
    }

    /// The least and the greatest of those values.
    #[doc(hidden)]
    pub fn range(&self, channel: Channel) -> Option<(f64, f64)> {
        self.points(channel)
            .map(|(_, value)| (value, value))
            .reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
    }

    /// The key of each stage that it reached, with its minutes: from the last tick of the one before to its own.
    #[doc(hidden)]
    pub fn stage_spans(&self) -> Vec<(&str, (f64, f64))> {
        let mut start = 0.0;
        let lasts = self
            .samples
            .chunk_by(|left, right| left.stage_key() == right.stage_key())
            .filter_map(<[Sample]>::last);
        lasts
            .map(|last| (last.stage_key(), (std::mem::replace(&mut start, last.minute), last.minute)))
            .collect()
    }

    fn points(&self, channel: Channel) -> impl Iterator<Item = (f64, f64)> {
        let (samples, own) = match channel {
            Channel::Own(key) => match self.roster.index_of(key) {
                None => (&[][..], None),
                index => (&self.samples[..], index),
            },
            _ => (&self.samples[..], None),
        };
        let value = move |sample: &Sample| {
            own.map_or_else(|| sample.get(channel, &self.roster), |index| sample.own()[index])
        };
        samples.iter().map(move |sample| (sample.minute, value(sample)))
    }

    /// Every channel of its samples, in the order of their columns: weather, player, and own channels.
    #[doc(hidden)]
    pub fn columns(&self) -> Vec<Channel> {
        Channel::WEATHER.into_iter().chain(Channel::PLAYER).chain(self.roster.channels()).collect()
    }
}

/// The seeds whose storms, under the default tuning, match the article's three examples.
pub const EXAMPLES: [(&str, u32); 3] = [("Small", 208), ("Medium", 13686), ("Large", 18974)];
