//! The planet and the areas against their goals, with the rain beside the same method in NumPy.
//!
//! `cargo bench --bench climate`. Set PYTHON if `python3` is not the one that has NumPy. With
//! `-- --peer` it prints only the peer's milliseconds, for benches/browser/climate.js.

use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use glam::Vec3;
use rayon::{ThreadPool, ThreadPoolBuilder};
use stormbook::climate::{Flow, Planet, Rainfall, Settings};
use stormbook::curve::Curve;
use stormbook::regions::measure_climates;
use stormbook::tuning::edit::areas;

const RUNS: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let (one_core, cores) = (ThreadPoolBuilder::new().num_threads(1).build()?, rayon::current_num_threads());
    let settings = Settings::default();
    let planet = Planet::new(&settings, 1);
    if env::args().any(|argument| argument == "--peer") {
        println!("{}", numpy_peer(&planet, &settings)?.0);
        return Ok(());
    }
    let rain = || {
        let Planet { grid, wind, eddies, heights, temperatures, .. } = &planet;
        let flow = Flow::new(grid, wind, eddies, temperatures, &settings);
        Rainfall::new(grid, &flow, heights, temperatures, &settings.rain).rain
    };

    println!("Rain on 6×256×256 cells, the median of {RUNS} runs");
    let (alone, together) = (one_core.install(|| time(rain)), time(rain));
    let (numpy, difference) = numpy_peer(&planet, &settings)?;
    println!("  1 core   {alone:6.1} ms\n  {cores} cores  {together:6.1} ms");
    println!("  NumPy    {numpy:6.1} ms, and within {difference:.2} mm of ours");
    let Planet { grid, flow, heights, temperatures, .. } = &planet;
    let steps =
        one_core.install(|| time(|| Rainfall::new(grid, flow, heights, temperatures, &settings.rain)));
    println!("  after a rain curve moves, 1 core  {steps:.1} ms");

    println!("A whole planet\n  grid    1 core  {cores} cores    memory  ns a cell  bytes a cell");
    let [_, small, usual, large] = [64, 128, 256, 512].map(|size| whole_planet(size, &one_core));

    let mut ten = stormbook::Tuning::from_link("#regions.areas=")?;
    for latitude in 0..10_u8 {
        let fitted = ten.fit_area(&planet.place(5.0 * f32::from(latitude), 77.0));
        areas::add_fitted(&mut ten, fitted)?;
    }
    let year = time(|| measure_climates(ten.regions(1), 1));
    println!("A year of 10 areas, each with storms of its own  {year:.1} ms");

    let place = planet.place(5.0, 77.0);
    let click = time(|| ten.fit_area(&place));
    println!("An area from a click  {click:.1} ms");

    let goals = [
        ("the peer computes the same rain", difference < 1.0),
        ("rain is ahead of NumPy on one core", alone < numpy),
        ("one core and all give the same bits", one_core.install(rain) == rain()),
        ("a planet takes at most 200 MB", usual.bytes_a_cell * 6.0 * 256.0 * 256.0 <= 200e6),
        ("time is linear in cells", large.nanoseconds_a_cell < 1.5 * small.nanoseconds_a_cell),
        ("memory is linear in cells", large.bytes_a_cell < 1.1 * small.bytes_a_cell),
        ("a year of 10 areas takes under 200 ms", year < 200.0),
        ("an area from a click takes under 300 ms", click < 300.0),
    ];
    for (goal, met) in goals {
        println!("{}  {goal}", if met { "met   " } else { "MISSED" });
    }
    if goals.iter().all(|&(_, met)| met) { Ok(()) } else { Err("a goal was missed".into()) }
}

struct Cost {
    nanoseconds_a_cell: f64,
    bytes_a_cell: f64,
}

fn whole_planet(grid_size: u32, one_core: &ThreadPool) -> Cost {
    let make = || Planet::new(&Settings { grid_size, ..Settings::default() }, 1);
    let (alone, together) = (one_core.install(|| time(make)), time(make));
    // Allocations are counted by thread, so only a pool of one sees them all.
    let bytes = one_core.install(|| allocation_counter::measure(|| drop(make()))).bytes_max as f64;
    let cells = f64::from(6 * grid_size * grid_size);
    let (nanoseconds_a_cell, bytes_a_cell, megabytes) = (alone * 1e6 / cells, bytes / cells, bytes / 1e6);
    println!(
        "  {grid_size:4} {alone:6.0} ms {together:5.0} ms {megabytes:6.1} MB {nanoseconds_a_cell:10.0} {bytes_a_cell:13.0}"
    );
    Cost { nanoseconds_a_cell, bytes_a_cell }
}

/// Milliseconds.
fn time<T>(work: impl Fn() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    median_milliseconds((0..RUNS).map(run).collect())
}

fn median_milliseconds(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2] * 1000.0
}

/// The peer's milliseconds on the same land, winds and temperatures, and how far its rain is from ours.
fn numpy_peer(planet: &Planet, settings: &Settings) -> Result<(f64, f32), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let flat = |vectors: &[Vec3]| vectors.iter().flat_map(Vec3::to_array).collect::<Vec<f32>>();
    for (name, values) in [
        ("points", &flat(planet.grid.points())[..]),
        ("velocities", &flat(&planet.wind.velocities)),
        ("eddies", &flat(&planet.eddies.0.concat())),
        ("gathering", &planet.wind.gathering),
        ("areas", planet.grid.areas()),
        ("heights", &planet.heights),
        ("temperatures", &planet.temperatures),
    ] {
        let bytes: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        fs::write(folder.path().join(format!("{name}.f32")), bytes)?;
    }
    let pairs = |curve: &Curve| curve.points().iter().map(|point| [point.x, point.y]).collect::<Vec<_>>();
    let Settings { rain, wind_noise: noise, .. } = settings;
    let inputs = serde_json::json!({
        "size": settings.grid_size,
        "steps": rain.steps,
        "runs": RUNS,
        "reach": rain.step_hours * 3.6 / settings.radius_km,
        "convergence": rain.convergence,
        "evaporation": pairs(&rain.evaporation),
        "fraction": pairs(&rain.fraction),
        "eddy_speed": [[noise.cold_below, noise.cold_speed], [noise.warm_above, noise.warm_speed]],
    });
    fs::write(folder.path().join("inputs.json"), inputs.to_string())?;

    let python = env::var_os("PYTHON").unwrap_or("python3".into());
    let peer = Command::new(python).arg("benches/peers/rain.py").arg(folder.path()).output()?;
    if !peer.status.success() {
        eprint!("{}", String::from_utf8_lossy(&peer.stderr));
        return Err("the peer failed: set PYTHON to a Python that has NumPy".into());
    }
    let theirs = fs::read(folder.path().join("rain.f32"))?;
    let pairs = theirs.as_chunks().0.iter().zip(&planet.rainfall.rain);
    let differences = pairs.map(|(&theirs, ours)| (f32::from_le_bytes(theirs) - ours).abs());
    let difference = differences.max_by(f32::total_cmp).ok_or("the peer wrote no rain")?;
    Ok((median_milliseconds(serde_json::from_slice(&peer.stdout)?), difference))
}
