//! The island's files: a mesh, heightmaps, and the towers with the figures that an engine asks for.

use glam::IVec2;
use serde_json::json;

use super::gltf::{Glb, Surface};
use super::{File, csv_table, png};
use crate::Tuning;
use crate::terrain::{FULL_POINTS, Grid, Island, Mesh, TowerFate};

/// A tuning's island.
pub fn island(tuning: &Tuning) -> Island {
    Island::new(&tuning.terrain, tuning.world_seed)
}

/// Everything that the Island page exports.
pub fn files(tuning: &Tuning) -> Vec<File> {
    let island = island(tuning);
    let grid = island.grid(tuning.terrain.files.heightmap.points());
    let (black, white) = height_range(&grid);
    let level = |height: &f32| ((f64::from(*height) - black) / (white - black) * 65_535.0).round() as u16;
    let samples: Vec<u16> = grid.heights.iter().map(level).collect();
    let towers = island.survey(FULL_POINTS).findings.towers;
    vec![
        File::new("terrain.glb", scene(&island)),
        File::new("heightmap.png", png::grey16(grid.columns as u32, grid.rows as u32, &samples)),
        File::new(
            "heightmap.r16",
            samples.iter().flat_map(|sample| sample.to_le_bytes()).collect::<Vec<_>>(),
        ),
        File::new("heightmap.json", scales(grid.columns, tuning.terrain.land.size_metres, black, white)),
        File::new("towers.csv", tower_table(&towers)),
    ]
}

/// The heights of black and white, in whole metres since someone will type them into an engine.
fn height_range(grid: &Grid) -> (f64, f64) {
    let (lowest, highest) = grid.range();
    let black = f64::from(lowest).floor();
    (black, f64::from(highest).ceil().max(black + 1.0))
}

fn scene(island: &Island) -> Vec<u8> {
    let add = |glb: &mut Glb, name: &str, mesh: Mesh| {
        let colours = mesh.colours.iter().map(|&[red, green, blue]| [red, green, blue, 1.0]);
        glb.mesh(name, &mesh.positions, colours, Surface::Lit { normals: &mesh.normals }, &mesh.indices)
    };
    let (mut glb, settings) = (Glb::default(), island.settings());
    let points = settings.files.mesh_points as usize;
    let ground = add(&mut glb, "Terrain", island.mesh(points, IVec2::ZERO, points));
    glb.place("Terrain", ground, [0.0; 3], 1.0);
    let mut shared = None;
    for (number, tower) in (1..).zip(island.towers()) {
        let mesh = *shared.get_or_insert_with(|| add(&mut glb, "Tower", Mesh::tower()));
        glb.place(
            &format!("Tower {number}"),
            mesh,
            [tower.x, tower.y, tower.z],
            settings.towers.height_metres as f32,
        );
    }
    glb.finish()
}

fn scales(points: usize, size: f64, black: f64, white: f64) -> String {
    let (spacing, range) = (size / (points - 1) as f64, white - black);
    let scales = json!({
        "points": points,
        "sizeMetres": size,
        "blackMetres": black,
        "whiteMetres": white,
        "unity": { "width": size, "length": size, "height": range, "positionY": black },
        // Unreal counts centimetres, puts mid-grey at the landscape's own height, and at a scale of
        // 100 spans 512 m.
        "unreal": {
            "scaleX": 100.0 * spacing,
            "scaleY": 100.0 * spacing,
            "scaleZ": 100.0 * range / 512.0,
            "locationZ": 100.0 * (black + range / 2.0),
        },
    });
    format!("{scales:#}\n")
}

fn tower_table(towers: &[TowerFate]) -> Vec<u8> {
    let rows = (1..).zip(towers).map(|(number, fate): (u32, _)| {
        let at = fate.position;
        let figures = [at.x, at.y, at.z, fate.cut_off_at_metres, fate.flooded_at_metres];
        [number.to_string()].into_iter().chain(figures.map(|figure| figure.to_string())).collect()
    });
    csv_table(&["tower", "x", "y", "z", "cutOffAtMetres", "floodedAtMetres"], rows)
}
