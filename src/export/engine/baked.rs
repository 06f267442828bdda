//! Curves and traces as points, for the engines' own curve formats.

use crate::Tuning;
use crate::curve::Curve;
use crate::plan::Channel;

/// A curve to be written in an engine's own format.
pub struct Baked {
    pub key: String,
    pub curve: Vec<Key>,
}

/// A point with the slopes that make an engine's cubic curve run straight.
pub struct Key {
    pub x: f64,
    pub y: f64,
    pub slope_in: f64,
    pub slope_out: f64,
}

impl Baked {
    fn new(key: &str, points: &[(f64, f64)]) -> Self {
        let slope = |from: Option<usize>| match from.and_then(|from| points.get(from..from + 2)) {
            Some(&[(left, low), (right, high)]) => (high - low) / (right - left),
            _ => 0.0,
        };
        let point = |(index, &(x, y)): (usize, &(f64, f64))| Key {
            x,
            y,
            slope_in: slope(index.checked_sub(1)),
            slope_out: slope(Some(index)),
        };
        Self { key: key.to_owned(), curve: points.iter().enumerate().map(point).collect() }
    }

    /// The tuning's four curves.
    pub fn curves(tuning: &Tuning) -> [Self; 4] {
        let channels = &tuning.channels;
        let baked = |(key, curve): (_, &Curve)| {
            Self::new(key, &curve.points().iter().map(|point| (point.x, point.y)).collect::<Vec<_>>())
        };
        [
            ("sky", &channels.sky),
            ("cumulus", &channels.cumulus),
            ("rain", &channels.rain),
            ("lightning", &channels.lightning),
        ]
        .map(baked)
    }

    /// Each trace of the storm on show, by seconds. The tuning's own channels are the last.
    pub fn shown_storm(tuning: &Tuning) -> Vec<Self> {
        let storm = tuning.storm(tuning.seed());
        let seconds = (0..).map(|tick: u32| f64::from(tick) * tuning.storm.tick_seconds);
        let baked = |channel: Channel| {
            let values = storm.samples().iter().map(|sample| sample.get(channel, storm.roster()));
            Self::new(&channel.key(), &seconds.clone().zip(values).collect::<Vec<_>>())
        };
        storm.columns().into_iter().map(baked).collect()
    }
}
