//! Naming a difference: the few mistakes that a port makes are each tried against it.

use super::Reference;
use crate::notation::{plain, rounded, significant};
use crate::plan::Channel;

/// Ticks after the first difference that a mistake must account for, and the most readings taken from them.
const WINDOW_TICKS: f64 = 300.0;
const MOST_READINGS: usize = 200;
/// The greatest delay that is looked for.
const DELAY_TICKS: i32 = 60;
/// Wind changes on every tick, so a coarser search could step over its delay.
const TRIALS_PER_TICK: i32 = 3;

/// One cell of a log.
#[derive(Clone, Copy)]
pub struct LoggedValue {
    pub seconds: f64,
    pub value: f64,
    pub rounding: f64,
}

/// Some readings of one channel, and the reference from shortly before them.
struct Window {
    readings: Vec<LoggedValue>,
    reference: Reference,
    channel: Channel,
}

impl Window {
    fn expected(&self, delay: f64) -> Vec<f64> {
        let mut reference = self.reference.clone();
        self.readings.iter().map(|reading| reference.at(reading.seconds - delay)(self.channel)).collect()
    }

    /// What a guess at the readings leaves unexplained.
    fn error(&self, guess: impl IntoIterator<Item = f64>) -> f64 {
        self.readings.iter().zip(guess).map(|(reading, guess)| libm::pow(reading.value - guess, 2.0)).sum()
    }

    /// Each round searches around the best of the round before, in finer steps.
    fn best_delay(&self) -> f64 {
        let mut best = 0.0;
        let mut step = self.reference.plan.tick_seconds / f64::from(TRIALS_PER_TICK);
        for steps in [DELAY_TICKS * TRIALS_PER_TICK, 6, 6, 6, 6, 6] {
            let trial = |index: i32| best + step * f64::from(index);
            let nearest_first = (0..=steps).flat_map(|index| [trial(index), trial(-index)]);
            let errors = nearest_first.map(|delay| (self.error(self.expected(delay)), delay));
            best = errors.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(best, |(_, delay)| delay);
            step /= 6.0;
        }
        best
    }
}

/// How some readings differ from a reference. The first of them is the first that does.
pub fn explain(readings: &[LoggedValue], reference: &Reference, channel: Channel) -> String {
    let first = readings[0];
    let tick = reference.plan.tick_seconds;
    let near = &readings
        [..readings.partition_point(|reading| reading.seconds <= first.seconds + WINDOW_TICKS * tick)];
    let readings: Vec<LoggedValue> =
        near.iter().step_by(near.len().div_ceil(MOST_READINGS)).copied().collect();
    let mut window = Window { readings, reference: reference.clone(), channel };
    drop(window.reference.at(first.seconds - f64::from(DELAY_TICKS + 1) * tick));

    let expected = window.expected(0.0);
    let count = window.readings.len() as f64;
    let sum = |term: fn(f64, f64) -> f64| {
        window.readings.iter().zip(&expected).map(|(log, &own)| term(log.value, own)).sum::<f64>()
    };
    let factor = sum(|log, own| log * own) / sum(|_, own| own * own);
    let offset = sum(|log, own| log - own) / count;
    let delay = window.best_delay();
    let high_or_low = |is_high| if is_high { "high" } else { "low" };
    let guesses = [
        (window.error(expected.iter().map(|_| first.value)), format!("stays at {}", plain(first.value))),
        (
            window.error(expected.iter().map(|own| own * factor.max(0.0))),
            format!("is {} times too {}", ratio(factor.max(1.0 / factor)), high_or_low(factor > 1.0)),
        ),
        (
            window.error(expected.iter().map(|own| own + offset)),
            format!("is {} too {}", brief(offset.abs()), high_or_low(offset > 0.0)),
        ),
        (
            window.error(window.expected(delay)),
            format!("is {} s {}", brief(delay.abs()), if delay > 0.0 { "late" } else { "early" }),
        ),
    ];
    // A guess must explain nearly all of the difference, and a few readings could be explained by anything.
    let whole = window.error(expected.iter().copied());
    let rounding: f64 = window.readings.iter().map(|reading| reading.rounding * reading.rounding).sum();
    let good = guesses
        .into_iter()
        .filter(|(error, _)| count >= 4.0 && *error <= (0.02 * whole + rounding).min(0.3 * whole));
    let key = channel.key();
    let minute = rounded(first.seconds / 60.0);
    match good.min_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((_, mistake)) => format!("{key} {mistake}, from minute {minute}"),
        None => {
            let places =
                (-libm::log10((first.value - expected[0]).abs())).ceil().clamp(1.0, 12.0) as usize + 1;
            format!(
                "{key} is {:.places$} at minute {minute}, where the notebook has {:.places$}",
                first.value, expected[0]
            )
        }
    }
}

fn brief(value: f64) -> String {
    plain(significant(value, 3))
}

/// With enough digits to tell it from 1.
fn ratio(value: f64) -> String {
    plain(if value < 1.01 {
        significant(1.0 + significant(value - 1.0, 1), 12)
    } else {
        significant(value, 3)
    })
}
