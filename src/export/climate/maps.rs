//! The maps: 16-bit greys for an engine, the scales that give them units, and colour pictures for people.

use serde::Serialize;

use crate::climate::{Layer, Planet, Raster, paint};
use crate::export::{File, png};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scales {
    projection: &'static str,
    formula: &'static str,
    width: u32,
    height: u32,
    maps: Vec<Scale>,
}

#[derive(Serialize)]
struct Scale {
    file: String,
    unit: &'static str,
    black: f32,
    white: f32,
}

pub fn files(planet: &Planet) -> Vec<File> {
    // Four faces go round the equator, so this keeps a pixel for each cell.
    let raster = Raster { rows: 2 * planet.grid.size() };
    let (width, height) = (raster.columns(), raster.rows);
    let (mut files, mut maps) = (Vec::new(), Vec::new());
    let mut add_grey = |name: &str, unit, values: Vec<f32>| {
        let (file, (black, white, greys)) = (format!("{name}.png"), to_greys(&values));
        files.push(File::new(&file, png::grey16(width, height, &greys)));
        maps.push(Scale { file, unit, black, white });
    };

    let stencils = planet.stencils(raster);
    for layer in Layer::ALL {
        if let Some(field) = layer.field(planet) {
            add_grey(
                layer.key(),
                layer.unit(),
                stencils.iter().map(|&at| planet.grid.sample(field, at)).collect(),
            );
        }
    }
    let winds = raster.positions().map(|(latitude, longitude)| planet.place(latitude, longitude).wind.into());
    let (east, north) = winds.unzip::<f32, f32, _, _>();
    add_grey("wind-east", Layer::Wind.unit(), east);
    add_grey("wind-north", Layer::Wind.unit(), north);

    let scales = Scales {
        projection: "equirectangular, from 90°N 180°W at the top left corner",
        formula: "value = black + (white - black) * grey / 65535",
        width,
        height,
        maps,
    };
    files.push(File::new("scales.json", serde_json::to_string_pretty(&scales).expect("plain data") + "\n"));
    files.extend(Layer::ALL.map(|layer| {
        File::new(
            format!("preview/{}.png", layer.key()),
            png::rgba8(width, height, &paint(planet, layer, raster)),
        )
    }));
    files
}

/// The values of black and white, which are whole and never equal, and each value's grey between them.
fn to_greys(values: &[f32]) -> (f32, f32, Vec<u16>) {
    let black = values.iter().copied().fold(f32::MAX, f32::min).floor() + 0.0;
    let white = values.iter().copied().fold(black + 1.0, f32::max).ceil() + 0.0;
    let grey = |&value: &f32| (f64::from(value - black) / f64::from(white - black) * 65535.0).round() as u16;
    (black, white, values.iter().map(grey).collect())
}
