//! Native storms a second, statistics included, beside the same model in Octave.
//!
//!     cargo bench --bench population

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use stormbook::Tuning;
use stormbook::plan::KindPlan;
use stormbook::population::{PercentileBands, Population, PopulationFigures};
use stormbook::storm::Metric;

/// The best of five runs, in seconds: other programs can only ever add time.
fn seconds<T>(threads: usize, work: impl Fn() -> T + Sync) -> f64 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads start");
    let once = |_| {
        let start = Instant::now();
        pool.install(|| drop(black_box(work())));
        start.elapsed().as_secs_f64()
    };
    (0..5).map(once).fold(f64::MAX, f64::min)
}

fn nanoseconds_a_tick(kind: KindPlan<'_>) -> f64 {
    let storms = || Population::new(kind, 0..100_000);
    let minutes: f64 = storms().values(Metric::DurationMinutes).iter().sum();
    1e9 * seconds(1, storms) / (minutes / kind.plan.tick_minutes)
}

fn octave_storms_per_second() -> Option<f64> {
    let once = |_| {
        let output = Command::new("octave").args(["-q", "benches/peers/storm.m", "100000"]).output().ok()?;
        String::from_utf8(output.stdout).ok()?.split_whitespace().nth(1)?.parse().ok()
    };
    (0..3).filter_map(once).reduce(f64::max)
}

fn main() {
    let tuning = Tuning::default();
    let plan = tuning.plan();
    let kind = plan.shown();
    let peer = octave_storms_per_second();
    let report = |name: &str, storms: u32, seconds: f64| {
        let rate = f64::from(storms) / seconds;
        let ratio = peer.map(|peer| format!("{:5.1} × Octave", rate / peer)).unwrap_or_default();
        println!("{name:<44} {:8.1} ms {rate:10.0} storms/s  {ratio}", seconds * 1e3);
    };
    match peer {
        Some(rate) => report("Octave, 100,000", 100_000, 1e5 / rate),
        None => println!("Octave is not installed, so there is no peer."),
    }
    let figures = |count| move || PopulationFigures::of_kinds(kind, None, count);
    report("Kernel and statistics, 100,000, 1 thread", 100_000, seconds(1, figures(100_000)));
    report("Kernel and statistics, 1,000,000, 1 thread", 1_000_000, seconds(1, figures(1_000_000)));
    report("Kernel and statistics, 1,000,000, 2 threads", 1_000_000, seconds(2, figures(1_000_000)));
    report("Kernel alone, 100,000, 1 thread", 100_000, seconds(1, || Population::new(kind, 0..100_000)));
    report("Percentile bands, 2,000", 2000, seconds(1, || PercentileBands::of(kind, 2000, 80.0)));

    let snow = Tuning::from_json(include_str!("../tests/data/own/snow.json")).expect("a good file").plan();
    let blizzard = snow.shown();
    report(
        "Blizzard, kernel alone, 100,000, 1 thread",
        100_000,
        seconds(1, || Population::new(blizzard, 0..100_000)),
    );
    let day =
        Tuning::from_json(include_str!("../tests/data/day/open-world.json")).expect("a good file").plan();
    let thunder = day.kind_or_shown("thunder");
    report(
        "Open world's thunder, kernel alone, 100,000",
        100_000,
        seconds(1, || Population::new(thunder, 0..100_000)),
    );
    let drag = || (Population::new(blizzard, 0..2000), PercentileBands::rough(blizzard, 2000, 80.0));
    report("Blizzard, ranks and bands in a drag, 2,000", 2000, seconds(1, drag));
    let [usual, snowy] = [kind, blizzard].map(nanoseconds_a_tick);
    println!(
        "A tick costs {usual:.1} ns by default, and {snowy:.1} ns in the blizzard: {:.2} times as much.",
        snowy / usual
    );

    let memory = allocation_counter::measure(|| drop(Population::new(kind, 0..1_000_000)));
    println!("A million storms hold {} MB.", memory.bytes_max / 1_000_000);
}
