//! One storm over the map, at any moment.

use crate::plan::{Appearance, Channel, Gauges};
use crate::storm::{Sample, Storm};

/// The weather and the sea between two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(
    missing_docs,
    reason = "the plain ones are the fields of `Sample` or `Appearance` with the same names"
)]
pub struct Moment {
    pub sky: f64,
    pub cumulus: f64,
    pub rain: f64,
    pub lightning: f64,
    pub wind: f64,
    pub fog: f64,
    pub snow: f64,
    pub sand: f64,
    pub lying_snow: f64,
    pub lying_sand: f64,
    pub haze: f64,
    /// Tide and surge together, in metres.
    pub sea: f64,
    /// The highest that the sea has stood so far.
    pub high_water: f64,
}

impl Moment {
    /// Each of its values combined with another moment's.
    fn combined(&self, other: &Self, mut combine: impl FnMut(f64, f64) -> f64) -> Self {
        macro_rules! each {
            ($($field:ident),*) => {
                Self { $($field: combine(self.$field, other.$field)),* }
            };
        }
        each! {
            sky, cumulus, rain, lightning, wind, fog, snow, sand, lying_snow, lying_sand, haze, sea, high_water
        }
    }

    /// The moment that lies a share of the way to another.
    pub fn toward(&self, other: &Self, share: f64) -> Self {
        self.combined(other, |from, to| from + (to - from) * share)
    }

    /// Whether the two would look alike.
    pub fn is_near(&self, other: &Self) -> bool {
        let mut is_near = true;
        self.combined(other, |one, other| {
            is_near &= (one - other).abs() < 0.02 * (1.0 + other.abs());
            one
        });
        is_near
    }
}

/// A storm on a tide that stands still, with its strikes. Times are seconds since the storm began.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// The storm, whose tail is played too.
    pub storm: Storm,
    /// What its channels look like.
    pub gauges: Gauges,
    /// The tide, in metres.
    pub tide: f64,
    /// The seconds at which lightning strikes, in order.
    pub strikes: Vec<u32>,
}

impl Playback {
    /// When the surge has drained away.
    pub fn seconds(&self) -> f64 {
        self.storm.samples().last().map_or(0.0, |sample| 60.0 * sample.minute)
    }

    /// When the sea stands highest, and how high.
    pub fn worst(&self) -> (f64, f64) {
        let higher = |(seconds, sea): (f64, f64), sample: &Sample| {
            if self.tide + sample.surge > sea {
                (60.0 * sample.minute, self.tide + sample.surge)
            } else {
                (seconds, sea)
            }
        };
        self.storm.samples().iter().fold((0.0, self.tide), higher)
    }

    /// When intensity is greatest or, if there is one within moments of that, when a bolt strikes.
    pub fn peak_seconds(&self) -> f64 {
        let peak = 60.0 * self.storm.summary().peak_minute;
        self.strike_between(peak - 10.0, peak + 2.0).map_or(peak, f64::from)
    }

    /// The weather at a time, on the straight line between two ticks.
    pub fn at(&self, seconds: f64) -> Moment {
        let samples = self.storm.samples();
        let (next, share) = self.next_tick(seconds);
        let moment = |sample: &Sample| {
            let Sample { sky, cumulus, lightning, wind, fog, surge, .. } = *sample;
            let Appearance { rain, snow, sand, lying_snow, lying_sand, haze } =
                self.gauges.read(|channel, roster| sample.get(channel, roster));

            Moment {
                sky,
                cumulus,
                rain,
                lightning,
                wind,
                fog,
                snow,
                sand,
                lying_snow,
                lying_sand,
                haze,
                sea: self.tide + surge,
                high_water: 0.0,
            }
        };
        let now = moment(&samples[next - 1]).toward(&moment(&samples[next]), share);
        Moment {
            high_water: samples[..next].iter().map(|sample| self.tide + sample.surge).fold(now.sea, f64::max),
            ..now
        }
    }

    /// Any of the storm's channels at a time, on the straight line between two ticks.
    pub fn value_at(&self, channel: Channel, seconds: f64) -> f64 {
        let (next, share) = self.next_tick(seconds);
        let [before, after] =
            [next - 1, next].map(|tick| self.storm.samples()[tick].get(channel, self.storm.roster()));
        before + (after - before) * share
    }

    /// The first tick at or after a time, and how much of the way to it has gone by.
    fn next_tick(&self, seconds: f64) -> (usize, f64) {
        let samples = self.storm.samples();
        let minute = seconds / 60.0;
        let next = samples.partition_point(|sample| sample.minute < minute).clamp(1, samples.len() - 1);
        let (from, to) = (samples[next - 1].minute, samples[next].minute);
        (next, ((minute - from) / (to - from)).clamp(0.0, 1.0))
    }

    /// The last strike after one time, up to and including another.
    pub fn strike_between(&self, after: f64, until: f64) -> Option<u32> {
        let struck = &self.strikes[..self.strikes.partition_point(|&second| f64::from(second) <= until)];
        struck.last().copied().filter(|&second| f64::from(second) > after)
    }
}
