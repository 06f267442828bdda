//! Native storms a second, of the whole command and of its parts, beside the same model in Octave.
//!
//!     cargo bench --bench population

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use stormbook::Tuning;
use stormbook::notation::grouped;
use stormbook::plan::KindPlan;
use stormbook::population::{PercentileBands, Population};
use stormbook::storm::Metric;

/// Each time is the best of so many: other programs can only ever add time.
const RUNS: usize = 5;

/// How long some work takes on one thread.
fn seconds<T>(work: impl Fn() -> T + Sync) -> f64 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread starts");
    let once = |_| {
        let start = Instant::now();
        pool.install(|| drop(black_box(work())));
        start.elapsed().as_secs_f64()
    };
    (0..RUNS).map(once).fold(f64::MAX, f64::min)
}

fn nanoseconds_a_tick(kind: KindPlan<'_>) -> f64 {
    let storms = || Population::new(kind, 0..100_000);
    let minutes: f64 = storms().values(Metric::DurationMinutes).iter().sum();
    1e9 * seconds(storms) / (minutes / kind.plan.tick_minutes)
}

/// By Octave's own clock, which leaves out its start. None if it is not installed.
fn octave_storms_per_second() -> Option<f64> {
    let output = Command::new("octave").args(["-q", "benches/peers/storm.m", "100000"]).output().ok()?;
    String::from_utf8(output.stdout).ok()?.split_whitespace().nth(1)?.parse().ok()
}

/// From the start of `stormbook population` to its exit.
fn command_seconds(storms: u32, threads: u32) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stormbook"));
    command.args(["population", "--storms", &storms.to_string(), "--threads", &threads.to_string()]);
    let start = Instant::now();
    assert!(command.output().expect("the command starts").status.success());
    start.elapsed().as_secs_f64()
}

/// The storms and threads of each command that is timed.
const COMMANDS: [(u32, u32); 3] = [(100_000, 1), (1_000_000, 1), (1_000_000, 2)];

/// Octave's best rate and each command's best time. They take turns, so that they meet the same noise.
fn race() -> (Option<f64>, [f64; COMMANDS.len()]) {
    let mut rates = Vec::new();
    let mut best = [f64::MAX; COMMANDS.len()];
    for _ in 0..RUNS {
        rates.extend(octave_storms_per_second());
        for (best, (storms, threads)) in best.iter_mut().zip(COMMANDS) {
            *best = best.min(command_seconds(storms, threads));
        }
    }
    (rates.into_iter().reduce(f64::max), best)
}

fn main() {
    let tuning = Tuning::default();
    let plan = tuning.plan();
    let kind = plan.shown();
    let (peer, command_times) = race();
    let report = |name: &str, storms: u32, seconds: f64| {
        let rate = f64::from(storms) / seconds;
        let ratio = peer.map(|peer| format!("{:5.1} × Octave", rate / peer)).unwrap_or_default();
        println!("{name:<44} {:8.1} ms {rate:10.0} storms/s  {ratio}", seconds * 1e3);
    };
    match peer {
        Some(rate) => report("Octave, 100,000", 100_000, 1e5 / rate),
        None => println!("Octave is not installed, so there is no peer."),
    }
    for ((storms, threads), seconds) in COMMANDS.into_iter().zip(command_times) {
        report(&format!("The command, {}, --threads {threads}", grouped(storms)), storms, seconds);
    }
    report("Kernel alone, 100,000, 1 thread", 100_000, seconds(|| Population::new(kind, 0..100_000)));
    report("Percentile bands, 2,000", 2000, seconds(|| PercentileBands::of(kind, 2000, 80.0)));

    let snow = Tuning::from_json(include_str!("../tests/data/own/snow.json")).expect("a good file").plan();
    let blizzard = snow.shown();
    report(
        "Blizzard, kernel alone, 100,000, 1 thread",
        100_000,
        seconds(|| Population::new(blizzard, 0..100_000)),
    );
    let day =
        Tuning::from_json(include_str!("../tests/data/day/open-world.json")).expect("a good file").plan();
    let thunder = day.kind_or_shown("thunder");
    report(
        "Open world's thunder, kernel alone, 100,000",
        100_000,
        seconds(|| Population::new(thunder, 0..100_000)),
    );
    let drag = || (Population::new(blizzard, 0..2000), PercentileBands::rough(blizzard, 2000, 80.0));
    report("Blizzard, ranks and bands in a drag, 2,000", 2000, seconds(drag));
    let [usual, snowy] = [kind, blizzard].map(nanoseconds_a_tick);
    println!(
        "A tick costs {usual:.1} ns by default, and {snowy:.1} ns in the blizzard: {:.2} times as much.",
        snowy / usual
    );

    let memory = allocation_counter::measure(|| drop(Population::new(kind, 0..1_000_000)));
    println!("A million storms hold {} MB.", memory.bytes_max / 1_000_000);
}
