//! One storm over the map, at any moment.

use super::{LAYERS, Moment};
use crate::plan::{Channel, Gauges};
use crate::storm::{Sample, Storm};

/// A storm on a tide that stands still, with its strikes. Times are seconds since the storm began.
#[derive(Clone, Debug, PartialEq)]
pub struct StormPlayback {
    /// The storm, whose tail is played too.
    pub storm: Storm,
    /// What its channels look like.
    pub gauges: Gauges,
    /// The tide, in metres.
    pub tide: f64,
    /// The seconds at which lightning strikes, in order.
    pub strikes: Vec<u32>,
}

impl StormPlayback {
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
            let seen = self.gauges.read(|channel, roster| sample.get(channel, roster));
            Moment::new(&|channel| sample.get(channel, self.storm.roster()), [seen; LAYERS], self.tide)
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
