//! Native storms a second, statistics included, beside the same model in Octave.
//!
//!     cargo bench --bench population

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use stormbook::Tuning;
use stormbook::population::{Bands, Population, Survey};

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

fn octave_storms_per_second() -> Option<f64> {
    let once = |_| {
        let output = Command::new("octave").args(["-q", "benches/peers/storm.m", "100000"]).output().ok()?;
        String::from_utf8(output.stdout).ok()?.split_whitespace().nth(1)?.parse().ok()
    };
    (0..3).filter_map(once).reduce(f64::max)
}

fn main() {
    let tuning = Tuning::default();
    let model = tuning.model();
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
    let survey = |count| move || Survey::of_models(model, None, count);
    report("Kernel and statistics, 100,000, 1 thread", 100_000, seconds(1, survey(100_000)));
    report("Kernel and statistics, 1,000,000, 1 thread", 1_000_000, seconds(1, survey(1_000_000)));
    report("Kernel and statistics, 1,000,000, 2 threads", 1_000_000, seconds(2, survey(1_000_000)));
    report("Kernel alone, 100,000, 1 thread", 100_000, seconds(1, || Population::new(model, 0..100_000)));
    report("Percentile bands, 2,000", 2000, seconds(1, || Bands::of(model, 2000, 80.0)));

    let memory = allocation_counter::measure(|| drop(Population::new(model, 0..1_000_000)));
    println!("A million storms hold {} MB.", memory.bytes_max / 1_000_000);
}
