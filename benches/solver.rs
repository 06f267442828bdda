//! What a solve costs, beside a check of the large game's ten targets in the same run.
//!
//!     cargo bench --bench solver

use std::cell::RefCell;
use std::time::Instant;

use cpu_time::ProcessTime;
use stormbook::Tuning;
use stormbook::analysis::{check, solve};
use stormbook::population::DEFAULT_STORMS;

/// The processor's seconds on all cores together, and the seconds that a designer waits.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64, f64) {
    let (processor, clock) = (ProcessTime::now(), Instant::now());
    (work(), processor.elapsed().as_secs_f64(), clock.elapsed().as_secs_f64())
}

fn main() {
    let read = |json| Tuning::from_json(json).expect("a good file");
    let large_game = read(include_str!("../tests/data/own/large-game.json"));
    let only = |range: std::ops::Range<usize>| {
        large_game.judged_on(large_game.targets[range].to_vec(), large_game.timeline.hours)
    };
    let checks = (0..3).map(|_| timed(|| check(&large_game, 0..DEFAULT_STORMS, &|_| {})).1);
    let checking = checks.fold(f64::MAX, f64::min);
    println!("Checking the large game takes {checking:.2} s of processor time.");

    let briefs = [
        ("Large game, one place (goal: 5 checks)", only(6..7)),
        ("Large game, six targets on storms", only(0..6)),
        ("Large game, all ten (goal: 25 checks)", large_game.clone()),
        ("Race (goal: 10 s)", read(include_str!("../tests/data/day/race.json"))),
        ("Twenty-minute match", read(include_str!("../examples/games/match.json"))),
        ("Shorter, kinder storms, three ways", read(include_str!("../tests/inputs/targets.json"))),
    ];
    for (name, tuning) in briefs {
        let (start, reports) = (Instant::now(), RefCell::new(Vec::new()));
        let (solution, processor, wait) = timed(|| {
            solve(&tuning, &|share| reports.borrow_mut().push((start.elapsed().as_secs_f64(), share)))
        });
        let reports = reports.into_inner();
        let halfway =
            reports.iter().find(|(seconds, _)| *seconds >= wait / 2.0).map_or(1.0, |(_, share)| *share);
        let outcome = if solution.obstacles.is_empty() { "met" } else { "NOT MET" };
        println!(
            "{name:<40} {outcome:<7} {processor:5.1} s = {:4.1} checks, {wait:4.1} s of waiting, {:3.0}% reported at half time",
            processor / checking,
            100.0 * halfway,
        );
    }
}
