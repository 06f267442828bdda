//! How far a solve has got.

use std::sync::Mutex;

/// Nobody knows how many steps a search will take. So each part of a solve has a stretch of the bar,
/// and each step covers a little of what is left of that.
pub struct Progress<'a> {
    report: &'a (dyn Fn(f64) + Sync),
    /// What is left of the current stretch.
    stretch: Mutex<(f64, f64)>,
}

impl<'a> Progress<'a> {
    pub fn new(report: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { report, stretch: Mutex::new((0.0, 0.0)) }
    }

    /// Ends the current stretch, and begins one that runs up to `end`.
    pub fn head_for(&self, end: f64) {
        self.update(|(_, old_end)| (old_end, end));
    }

    /// Counts one trial, or one batch of a check.
    pub fn step(&self) {
        self.update(|(now, end)| (now + 0.005 * (end - now), end));
    }

    fn update(&self, change: impl Fn((f64, f64)) -> (f64, f64)) {
        let mut stretch = self.stretch.lock().expect("reporting progress doesn't panic");
        *stretch = change(*stretch);
        (self.report)(stretch.0);
    }
}
