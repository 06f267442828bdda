//! The values that a bundle's self-check holds its generator to.

use super::content::double;
use super::template::fill;
use crate::Tuning;
use crate::plan::{Channel, KindPlan};
use crate::random::MAX_SEED;
use crate::storm::{EXAMPLES, Storm};
use crate::timeline::MAX_SECONDS;

/// Fills the template's `STORMS` and `INSTANTS` with rows of expected values, each between `open` and `close`.
pub fn self_check(template: &str, tuning: &Tuning, (open, close): (char, char)) -> String {
    let row = |row: Vec<f64>| {
        let numbers: Vec<String> = row.into_iter().map(double).collect();
        format!("{open}{}{close},\n", numbers.join(", "))
    };
    let table = |rows: Vec<Vec<f64>>| rows.into_iter().map(row).collect::<String>();
    fill(template, &[("STORMS", &table(storms(tuning))), ("INSTANTS", &table(instants(tuning)))])
}

/// All own channels in one number, so that a row has the same length for every tuning.
fn own_total(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |total, value| total + value.abs())
}

/// Sums take in every tick of every channel, and keep the table short.
fn storms(tuning: &Tuning) -> Vec<Vec<f64>> {
    let row = |kind: KindPlan<'_>, seed: u32| {
        let storm = Storm::new(kind, seed);
        let samples = storm.samples().iter();
        let sum = |channel: Channel| samples.clone().map(|sample| sample.get(channel, storm.roster())).sum();
        let sums = Channel::WEATHER.into_iter().chain(Channel::PLAYER).map(sum);
        let own = samples.clone().map(|sample| own_total(sample.own())).sum();
        [kind.index as f64, f64::from(seed), samples.len() as f64]
            .into_iter()
            .chain(sums)
            .chain([own])
            .collect()
    };
    let plan = tuning.plan();
    let of_every_kind = plan.kinds().map(|kind| row(kind, tuning.seed()));
    let seeds = [0, MAX_SEED].into_iter().chain(EXAMPLES.map(|(_, seed)| seed));
    of_every_kind.chain(seeds.map(|seed| row(plan.shown(), seed))).collect()
}

/// At the start, and then twice in each of the first storms and once just after it.
fn instants(tuning: &Tuning) -> Vec<Vec<f64>> {
    const STORMS: usize = 4;
    /// Format 2's calms may have ticks and empty slots, which a script takes its time over.
    const MOST_TICKS: f64 = 50_000.0;
    let mut clock = tuning.clock(tuning.world_seed());
    let horizon =
        if tuning.format_version() == 1 { MAX_SECONDS } else { MOST_TICKS * tuning.storm.tick_seconds };
    let mut times = vec![0.0];
    for storm in clock.forecast(horizon).take(STORMS) {
        // A lead may have begun the first before time 0.
        let start = storm.start_seconds.max(0.0);
        let length = storm.end_seconds - start;
        let seconds = [0.37 * length, 0.71 * length, length + 0.25].map(|second| start + second);
        times.extend(seconds.map(|seconds| (seconds * 1000.0).round() / 1000.0));
    }
    let roster = tuning.plan().roster;
    let mut strikes = 0;
    let row = |seconds: f64| {
        let weather = clock.advance_to(seconds).expect("a few storms end long before the clock does");
        strikes += clock.strikes().count();
        let levels =
            Channel::WEATHER.into_iter().chain(Channel::SEA).map(|channel| weather.get(channel, &roster));
        [seconds, strikes as f64].into_iter().chain(levels).chain([own_total(weather.own())]).collect()
    };
    times.into_iter().map(row).collect()
}
