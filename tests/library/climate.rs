//! The planet: its physics, its stages and its files.

use crate::support::{seeded, tunings};
use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::climate::{
    Eddies, Flow, Grid, Layer, Planet, Prevailing, Rainfall, Raster, Settings, Stage, direction, paint,
    temperatures,
};

/// Settings on a small grid, with changes written as in a link but without "climate.".
fn settings(changes: &[&str]) -> Settings {
    let entries: String = changes.iter().map(|change| format!("&climate.{change}")).collect();
    let tuning = Tuning::from_link(&format!("#seed=1{entries}")).expect("allowed changes");
    Settings { grid_size: 48, ..tuning.climate.clone() }
}

fn fields(planet: &Planet) -> Vec<&[f32]> {
    Layer::ALL.iter().filter_map(|layer| layer.field(planet)).collect()
}

fn bits(planet: &Planet) -> Vec<u32> {
    fields(planet).concat().into_iter().map(f32::to_bits).collect()
}

/// The rain on the equator by longitude, where steady trade winds blow west off an ocean, over a plain
/// that starts at 0°, and across a ridge from 8°W to 18°W.
fn rain_across_a_ridge(ridge_metres: f32, changes: &[&str]) -> impl Fn(f32) -> f32 + use<> {
    let steady = ["windNoise.enabled=false", "wind.turn=0", "wind.meander=0", "temperature.noise=0"];
    let (settings, grid) = (settings(&[&steady, changes].concat()), Grid::new(96));
    let heights = grid.field(|_, point| match libm::atan2f(point.y, point.x).to_degrees() {
        0.0.. => -100.0,
        -18.0..-8.0 => 1.0 + ridge_metres,
        _ => 1.0,
    });
    let temperatures = temperatures(&grid, &heights, &settings.temperature, settings.radius_km, 1);
    let wind = Prevailing::new(&grid, &settings.wind, settings.radius_km, 1);
    let flow = Flow::new(&grid, &wind, &Eddies::default(), &temperatures, &settings);
    let rain = Rainfall::new(&grid, &flow, &heights, &temperatures, &settings.rain).rain;
    move |longitude| grid.sample(&rain, grid.locate(direction(0.0, longitude)))
}

#[test]
fn a_ridge_takes_the_rain_and_casts_a_shadow() {
    let (plain, ridge) = (rain_across_a_ridge(0.0, &[]), rain_across_a_ridge(5500.0, &[]));
    assert!((ridge(-4.0) / plain(-4.0) - 1.0).abs() < 0.1, "upwind is as before");
    assert!(ridge(-9.5) > 2.0 * plain(-9.5), "the near slope: {} mm", ridge(-9.5));
    assert!(ridge(-22.0) < plain(-22.0) / 3.0, "behind: {} of {} mm", ridge(-22.0), plain(-22.0));
    assert!(plain(-22.0) > 200.0);
}

#[test]
fn the_shadow_comes_from_cold_and_not_from_slope() {
    let [plain, ridge] =
        [0.0, 5500.0].map(|metres| rain_across_a_ridge(metres, &["temperature.lapseRate=0"]));
    assert_eq!([-9.5, -22.0].map(ridge), [-9.5, -22.0].map(plain));
}

#[test]
fn faces_agree_to_the_bit_on_the_cells_they_share() {
    let planet = Planet::new(&settings(&[]), 1);
    let mut first_at = std::collections::HashMap::new();
    let mut shared = 0;
    for (cell, point) in planet.grid.points().iter().enumerate() {
        let first = *first_at.entry(point.to_array().map(f32::to_bits)).or_insert(cell);
        shared += usize::from(first != cell);
        assert!(fields(&planet).iter().all(|field| field[first] == field[cell]), "at {point}");
    }
    // Twelve edges are held twice, and eight corners three times.
    assert_eq!(shared, 12 * 46 + 8 * 2);
}

#[test]
fn rain_is_as_smooth_at_face_edges_as_within_faces() {
    // An ocean has no coasts or mountains to hide a seam behind.
    let planet = Planet::new(&settings(&["land.share=0"]), 1);
    let bend = |longitudes: &[f32]| {
        let at = |latitude: i32, longitude| planet.place(latitude as f32, longitude).rain_mm;
        let bend = |row, at_longitude: f32| {
            (at(row, at_longitude - 2.0) + at(row, at_longitude + 2.0) - 2.0 * at(row, at_longitude)).abs()
        };
        longitudes.iter().flat_map(|&longitude| (-30..30).map(move |row| bend(row, longitude))).sum::<f32>()
    };
    let (edges, middles) = (bend(&[-135.0, -45.0, 45.0, 135.0]), bend(&[-160.0, -70.0, 20.0, 110.0]));
    assert!(edges < 1.5 * middles, "{edges} at the edges and {middles} within");
}

#[test]
fn the_poles_and_the_date_line_have_no_seam() {
    // An odd size puts a cell on each pole.
    for grid_size in [48, 49] {
        let planet = Planet::new(&Settings { grid_size, ..settings(&[]) }, 1);
        let close = |(one, other): ((f32, f32), (f32, f32))| {
            let (one, other) = (planet.place(one.0, one.1), planet.place(other.0, other.1));
            assert!((one.rain_mm - other.rain_mm).abs() < 2.0, "{one:?} and {other:?}");
            assert!((one.temperature_c - other.temperature_c).abs() < 0.05, "{one:?} and {other:?}");
        };
        for step in -8..=8 {
            let (latitude, longitude) = (step as f32 * 10.0, step as f32 * 20.0);
            close(((89.99, longitude), (89.99, longitude + 180.0)));
            close(((-89.99, longitude), (-89.99, longitude + 180.0)));
            close(((latitude, 179.999), (latitude, -179.999)));
        }
    }
}

#[test]
fn the_sea_freezes_near_sixty_degrees() {
    let bands = Planet::new(&settings(&["land.share=0"]), 1).bands(Raster { rows: 90 });
    let thawed: Vec<f32> =
        bands.iter().filter(|band| band.temperature_c > 0.0).map(|band| band.latitude).collect();
    assert!((57.0..=63.0).contains(&thawed[0]) && (-63.0..=-57.0).contains(&thawed[thawed.len() - 1]));
}

#[test]
fn land_cools_by_the_lapse_rate_and_the_sea_floor_does_not_warm_the_sea() {
    let [lapsed, level] =
        [&[][..], &["temperature.lapseRate=0"]].map(|changes| Planet::new(&settings(changes), 1));
    assert!(lapsed.heights.iter().any(|&height| height > 3000.0));
    for (cell, height) in lapsed.heights.iter().enumerate() {
        let cooling = level.temperatures[cell] - lapsed.temperatures[cell];
        assert!((cooling - 6.5 * height.max(0.0) / 1000.0).abs() < 1e-3);
    }
}

#[test]
fn the_three_belts_blow_as_on_earth() {
    let planet = Planet::new(&settings(&["wind.meander=0"]), 1);
    let sources = [15.0, -15.0, 45.0, 30.0].map(|latitude| planet.place(latitude, 0.0).wind_source());
    assert_eq!(sources, ["from the east", "from the east", "from the west", "no prevailing wind"]);
    for (latitude, east, poleward) in [(15.0, -1.0, -1.0), (45.0, 1.0, 1.0), (75.0, -1.0, -1.0)] {
        assert_eq!(planet.place(latitude, 30.0).wind.map(f32::signum), [east, poleward]);
        assert_eq!(planet.place(-latitude, 30.0).wind.map(f32::signum), [east, -poleward]);
    }
}

#[test]
fn by_default_nine_tenths_of_the_moisture_falls() {
    for seed in 1..=3 {
        let Planet { grid, rainfall, heights, .. } = Planet::new(&settings(&[]), seed);
        let fallen = rainfall.fallen.unwrap();
        assert!((0.9..1.0).contains(&fallen), "{fallen}");
        let [rain, lifted] =
            [&rainfall.rain, &rainfall.evaporation].map(|field| grid.mean(|cell| field[cell]));
        assert!((rain / lifted - fallen).abs() < 1e-4);
        assert!(
            heights
                .iter()
                .zip(&rainfall.evaporation)
                .all(|(&height, &lifted)| (height > 0.0) == (lifted == 0.0))
        );
    }
    let halves =
        Planet::new(&settings(&["rain.fraction=0:0.5,1:0.5", "rain.steps=2", "rain.stepHours=0"]), 1);
    assert!((halves.rainfall.fallen.unwrap() - 0.75).abs() < 1e-4);
}

#[test]
fn convergence_wets_the_equator_and_dries_the_subtropics() {
    let [with, without] = [&[][..], &["rain.convergence=0"]]
        .map(|changes| Planet::new(&settings(changes), 1).bands(Raster { rows: 45 }));
    assert_eq!((with[22].latitude, with[15].latitude), (0.0, 28.0));
    assert!(with[22].rain_mm > 1.2 * without[22].rain_mm && with[15].rain_mm < 0.9 * without[15].rain_mm);
}

#[test]
fn land_takes_its_share_from_all_ocean_to_no_sea() {
    let with_share = |share: f64| Planet::new(&settings(&[&format!("land.share={share}")]), 1);
    assert!([0.1, 0.3, 0.8].iter().all(|&share| (with_share(share).land_share() - share).abs() < 0.02));
    let (ocean, desert) = (with_share(0.0), with_share(1.0));
    assert!(ocean.land_share() == 0.0 && ocean.rainfall.rain.iter().all(|&rain| rain > 0.0));
    assert!(desert.land_share() == 1.0 && desert.rainfall.rain.iter().all(|&rain| rain == 0.0));
    assert_eq!(desert.rainfall.fallen, None);
}

#[test]
fn a_change_redoes_only_the_stages_that_it_reaches() {
    use Stage::{Eddies, Flow, Rain, Temperature};
    let redone = |change| Planet::new(&settings(&[]), 1).update(&settings(&[change]), 1);
    assert_eq!(redone("rain.fraction.1.y=0.5"), [Rain]);
    assert_eq!(redone("rain.evaporation.1.y=500"), [Rain]);
    assert_eq!(redone("temperature.lapseRate=5"), [Temperature, Flow, Rain]);
    assert_eq!(redone("windNoise.enabled=false"), [Eddies, Flow, Rain]);
    assert_eq!(redone("rain.steps=25"), []);
}

#[test]
fn after_any_one_change_a_planet_is_the_one_made_from_nothing() {
    let mut tuning = Tuning::from_link("#climate.gridSize=12").unwrap();
    let mut planet = Planet::new(&tuning.climate, 1);
    for (path, _) in Tuning::default().described().leaves() {
        let Some((value, rule)) = tuning.described().number(&path).filter(|_| path.starts_with("climate."))
        else {
            continue;
        };
        let before = bits(&planet);
        tuning.set(&path, if rule.whole { value - 1.0 } else { value * 0.9 }).unwrap();
        planet.update(&tuning.climate, 1);
        assert!(bits(&planet) != before, "{path} changes nothing");
        assert!(bits(&planet) == bits(&Planet::new(&tuning.climate, 1)), "{path} is missed");
    }
    planet.update(&tuning.climate, 2);
    assert!(bits(&planet) == bits(&Planet::new(&tuning.climate, 2)));
}

#[test]
#[cfg(feature = "parallel")]
fn any_number_of_threads_gives_the_same_bits() {
    let [one, two, seven] = [1, 2, 7].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| bits(&Planet::new(&Settings { grid_size: 80, ..Settings::default() }, 1)))
    });
    assert!(one == two && one == seven);
}

#[test]
fn every_preset_is_a_different_planet_on_which_most_moisture_falls() {
    let mut seen = Vec::new();
    for preset in &stormbook::tuning::PLANET_PRESETS {
        let mut tuning = preset.tuning();
        tuning.set("climate.gridSize", 16.0).unwrap();
        let planet = Planet::new(&tuning.climate, 1);
        assert!(planet.rainfall.fallen.unwrap() > 0.9 && !seen.contains(&bits(&planet)), "{}", preset.name);
        seen.push(bits(&planet));
    }
}

#[test]
fn a_grid_past_the_limits_is_refused() {
    for size in ["7", "513", "1e9"] {
        let error = Tuning::from_link(&format!("#climate.gridSize={size}")).unwrap_err().to_string();
        assert!(error.contains("climate.gridSize must be from 8 to 512"), "{error}");
    }
}

#[test]
#[cfg(feature = "export")]
fn the_maps_and_their_scales_agree_with_the_table() {
    // At this size a map has a pixel for each row of the table.
    let files = stormbook::export::climate::files(&Tuning::from_link("#climate.gridSize=90").unwrap());
    let file = |name: &str| files.iter().find(|file| file.name == name).expect(name).bytes.as_slice();
    let mut table = csv::Reader::from_reader(file("climate.csv"));
    assert_eq!(
        table.headers().unwrap(),
        vec!["latitude", "longitude", "heightMetres", "temperatureC", "rainMm"]
    );
    let rows: Vec<[f64; 5]> = table.deserialize().map(Result::unwrap).collect();
    assert_eq!(
        (rows.len(), &rows[0][..2], &rows[64_799][..2]),
        (64_800, &[89.5, -179.5][..], &[-89.5, 179.5][..])
    );

    let scales: serde_json::Value = serde_json::from_slice(file("scales.json")).unwrap();
    for (name, column) in [("height.png", 2), ("temperature.png", 3), ("rain.png", 4)] {
        let scale = scales["maps"].as_array().unwrap().iter().find(|scale| scale["file"] == name).unwrap();
        let [black, white] = ["black", "white"].map(|end| scale[end].as_f64().unwrap());
        let mut reader = png::Decoder::new(std::io::Cursor::new(file(name))).read_info().unwrap();
        let mut bytes = vec![0; 2 * rows.len()];
        assert_eq!(reader.next_frame(&mut bytes).unwrap().bit_depth, png::BitDepth::Sixteen);
        for (row, grey) in rows.iter().zip(bytes.as_chunks().0) {
            let value = black + (white - black) * f64::from(u16::from_be_bytes(*grey)) / 65535.0;
            assert!((value - row[column]).abs() < (white - black) / 5000.0, "{name} has {value} for {row:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_allowed_planet_is_finite(tuning in tunings(&["climate", "worldSeed"]), grid_size in 8..14_u32) {
        let planet = Planet::new(&Settings { grid_size, ..tuning.climate.clone() }, tuning.world_seed());
        prop_assert!(fields(&planet).concat().iter().all(|value| value.is_finite()));
        prop_assert!(planet.rainfall.rain.iter().all(|rain| (0.0..1e9).contains(rain)));
        prop_assert!(planet.rainfall.fallen.is_none_or(|share| (0.0..=1.0).contains(&share)));
        for layer in Layer::ALL {
            prop_assert_eq!(paint(&planet, layer, Raster { rows: 8 }).len(), 8 * 16 * 4);
        }
    }
}
