//! The values that a bundle's self-check holds its generator to.

use super::content::double;
use crate::Tuning;
use crate::random::MAX_SEED;
use crate::storm::{Channel, EXAMPLES};
use crate::timeline::Weather;

/// Puts the rows of expected values in place of the template's lines that are comments saying only
/// `STORMS` and `INSTANTS`. Each row goes between `brackets`.
pub fn self_check(template: &str, tuning: &Tuning, (open, close): (char, char)) -> String {
    let fill = |line: &str| {
        let rows = match line.trim_matches(['/', '*', '#', ' ', '\t']) {
            "STORMS" => storms(tuning),
            "INSTANTS" => instants(tuning),
            _ => return format!("{line}\n"),
        };
        let indent = &line[..line.len() - line.trim_start().len()];
        let row = |row: Vec<f64>| {
            let numbers: Vec<String> = row.into_iter().map(double).collect();
            format!("{indent}{open}{}{close},\n", numbers.join(", "))
        };
        rows.into_iter().map(row).collect()
    };
    template.lines().map(fill).collect()
}

/// Sums take in every tick of every channel, and keep the table short.
fn storms(tuning: &Tuning) -> Vec<Vec<f64>> {
    let row = |seed: u32| {
        let storm = tuning.storm(seed);
        let sum = |channel: Channel| storm.samples().iter().map(|sample| channel.of(sample)).sum();
        let sums = Channel::WEATHER.into_iter().chain(Channel::PLAYER).map(sum);
        [f64::from(seed), storm.samples().len() as f64].into_iter().chain(sums).collect()
    };
    let mut seeds = vec![0, MAX_SEED, tuning.seed()];
    seeds.extend(EXAMPLES.map(|(_, seed)| seed).iter().filter(|&&seed| seed != tuning.seed()));
    seeds.into_iter().map(row).collect()
}

/// Twice in each of the first storms and once just after it, however far apart the tuning sets them.
fn instants(tuning: &Tuning) -> Vec<Vec<f64>> {
    const STORMS: usize = 4;
    let mut clock = tuning.clock(tuning.world_seed());
    let (mut rows, mut strikes) = (Vec::new(), 0);
    for _ in 0..STORMS {
        let Weather { storm_seed, storm_seconds, .. } = clock.weather();
        let start = clock.seconds() - storm_seconds;
        let length = tuning.storm(storm_seed).summary().duration_minutes * 60.0;
        for storm_second in [0.37 * length, 0.71 * length, length + 0.25] {
            let seconds = ((start + storm_second) * 1000.0).round() / 1000.0;
            let weather = clock.advance_to(seconds).expect("a few storms end long before the clock does");
            strikes += clock.strikes().count();
            rows.push([seconds, strikes as f64].into_iter().chain(weather.levels()).collect());
        }
    }
    rows
}
