//! The island beside the bare cost of its noise, and a bolt. Everything runs on one thread.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use stormbook::lightning::{self, Bolt, FROM_THE_FRONT, Ribbon};
use stormbook::terrain::{self, FULL_POINTS, Island, PREVIEW_POINTS};

/// Runs the rivals in turns, so that a busy moment hits them alike, and gives each one's median.
fn medians<const COUNT: usize>(rounds: usize, mut rivals: [&mut dyn FnMut(); COUNT]) -> [Duration; COUNT] {
    let mut times = [(); COUNT].map(|()| Vec::new());
    for _ in 0..rounds {
        for (rival, times) in rivals.iter_mut().zip(&mut times) {
            let start = Instant::now();
            rival();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| *times.select_nth_unstable(rounds / 2).1)
}

/// The noise library's own layering of as many layers, at every point.
fn bare_noise(settings: &terrain::Settings, points: usize) -> Vec<f32> {
    let mut noise = FastNoiseLite::with_seed(1);
    noise.set_noise_type(Some(NoiseType::Perlin));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(settings.noise.layers as i32));
    noise.set_frequency(Some(settings.noise.frequency as f32 / points as f32));
    let noise = &noise;
    (0..points)
        .flat_map(|row| (0..points).map(move |column| noise.get_noise_2d(column as f32, row as f32)))
        .collect()
}

fn main() {
    let settings = terrain::Settings::default();
    let mut eroded = settings.clone();
    eroded.erosion.enabled = true;
    for points in [PREVIEW_POINTS, FULL_POINTS] {
        let times = medians(
            15,
            [
                &mut || drop(black_box(bare_noise(&settings, points))),
                &mut || drop(black_box(Island::new(&settings, 1).grid(points))),
                &mut || drop(black_box(Island::new(&settings, 1).analyse(points))),
                &mut || drop(black_box(Island::new(&eroded, 1).analyse(points))),
            ],
        );
        let names =
            ["bare noise", "heights and towers", "with colours, flood and walking", "with erosion too"];
        for (name, time) in names.iter().zip(times) {
            println!(
                "{points:>4} × {points:<4} {name:<32} {time:>9.1?} {:>5.2} ×",
                time.div_duration_f64(times[0])
            );
        }
    }

    let mut bolt = Bolt::new(&lightning::Settings::default());
    let mut ribbon = Ribbon::new(&bolt);
    let mut seed = 0;
    let [time] = medians(
        2001,
        [&mut || {
            seed += 1;
            bolt.strike(seed);
            ribbon.pose(&bolt, 0.2, FROM_THE_FRONT);
            black_box(ribbon.vertices());
        }],
    );
    println!("a default bolt and its mesh {time:.1?}");
}
