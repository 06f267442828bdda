//! How far a solve has got, and how long it has left.

use crate::notation::plain;

/// Nobody knows how many trials a search will take, so this goes by what each part usually does.
#[derive(Default)]
pub struct Progress {
    expected: f64,
    done: f64,
    share: f64,
}

impl Progress {
    pub fn expect(&mut self, trials: f64) {
        self.expected = self.expected.max(self.done) + trials;
    }

    /// Takes back some that were expected before more was known.
    pub fn spare(&mut self, trials: f64) {
        self.expected -= trials;
    }

    /// Counts some work, in trials. A search that has taken longer than expected is likely to take a good deal more.
    pub fn count(&mut self, trials: f64) {
        self.done += trials;
        let left = (self.expected - self.done).max(0.3 * self.done);
        self.share = self.share.max(self.done / (self.done + left));
    }

    pub fn share(&self) -> f64 {
        self.share
    }
}

/// Turns a solve's progress into a bar that keeps moving through a long measurement, and a time left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Countdown {
    /// How full the bar is, from 0 up to 1.
    pub share: f64,
    seconds: f64,
    seconds_left: Option<f64>,
}

impl Countdown {
    /// Takes the progress at some second of the solve.
    pub fn follow(&mut self, seconds: f64, progress: f64) {
        const LEAST_TO_GO_BY: f64 = 0.02;
        let step = seconds - self.seconds;
        let left = seconds * (1.0 - progress) / progress.max(LEAST_TO_GO_BY);
        if step > 0.0 {
            self.share = progress.max(self.share + (1.0 - self.share) * step / (step + left.max(1.0)));
        }
        self.seconds = seconds;
        self.seconds_left = (progress >= LEAST_TO_GO_BY && seconds >= 1.0).then_some(left);
    }

    /// Such as "about 20 s left". It is empty until there is enough to go by.
    pub fn time_left(&self) -> String {
        match self.seconds_left {
            None => String::new(),
            Some(seconds @ ..10.0) => format!("about {} s left", plain(seconds.ceil().max(1.0))),
            Some(seconds @ ..90.0) => format!("about {} s left", plain((seconds / 5.0).round() * 5.0)),
            Some(seconds) => format!("about {} min left", plain((seconds / 60.0).round())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_moves_while_the_solver_has_no_news() {
        let mut countdown = Countdown::default();
        let mut at = |second: u32| {
            countdown.follow(second.into(), 0.2);
            (countdown.share, countdown.time_left())
        };
        let seen: Vec<(f64, String)> = (1..=60).map(&mut at).collect();
        assert!(seen.windows(2).all(|pair| pair[1].0 > pair[0].0 + 0.001 && pair[1].0 < 1.0));
        assert_eq!(
            [&seen[0].1, &seen[7].1, &seen[59].1],
            ["about 4 s left", "about 30 s left", "about 4 min left"]
        );
    }

    #[test]
    fn work_that_was_not_expected_neither_turns_the_share_back_nor_fills_it() {
        let mut progress = Progress::default();
        progress.expect(100.0);
        (0..50).for_each(|_| progress.count(1.0));
        assert!((progress.share() - 0.5).abs() < 1e-9);
        progress.expect(100.0);
        progress.count(1.0);
        assert!((progress.share() - 0.5).abs() < 1e-9);
        (0..1000).for_each(|_| progress.count(1.0));
        assert!((0.75..0.8).contains(&progress.share()));
    }
}
