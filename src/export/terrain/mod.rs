//! The island's files: a mesh, heightmaps, and the towers with the figures that an engine asks for.

mod heights;
mod land;

use std::cell::LazyCell;

use serde_json::{Value, json};

use self::heights::{Heightmaps, UNREAL_FILE};
pub use self::land::Land;
use super::gltf::{Glb, Surface};
use super::{File, csv_table};
use crate::Tuning;
use crate::terrain::{Island, Mesh, Tower, TowerFate, UNITY_FILE};

/// Without this beside it, Godot takes a CSV for translations and leaves it out of the game.
const KEEP_AS_IT_IS: &str = "[remap]\n\nimporter=\"keep\"\n";

/// A tuning's island.
pub fn island(tuning: &Tuning) -> Island {
    Island::new(&tuning.terrain, tuning.world_seed)
}

/// Everything that the Island page exports of the generated island.
pub fn files(tuning: &Tuning) -> Vec<File> {
    Land::new(tuning, None).files(|_| true)
}

impl Land<'_> {
    /// Those of its files whose names are wanted, without the work of the others.
    pub fn files(&self, wanted: impl Fn(&str) -> bool) -> Vec<File> {
        let maps = Heightmaps::new(self);
        let towers = LazyCell::new(|| self.tower_fates());
        let pretty = |value: Value| format!("{value:#}\n").into_bytes();
        let makers: [(&str, &dyn Fn() -> Vec<u8>); _] = [
            ("terrain.glb", &|| scene(self)),
            ("heightmap.png", &|| maps.chosen().png()),
            ("heightmap.r16", &|| maps.chosen().raw_from_north()),
            ("heightmap.json", &|| pretty(maps.scales())),
            ("heightmap.exr", &|| maps.chosen().exr()),
            (UNITY_FILE, &|| maps.unity().raw_from_south()),
            (UNREAL_FILE, &|| maps.unreal().raw_from_north()),
            ("heightmap_unreal.json", &|| pretty(maps.unreal().raw_layout())),
            ("towers.csv", &|| tower_table(&towers)),
            ("towers.csv.import", &|| KEEP_AS_IT_IS.into()),
            ("towers.json", &|| pretty(tower_list(&towers))),
        ];
        makers
            .into_iter()
            .filter(|(name, _)| wanted(name))
            .map(|(name, make)| File::new(name, make()))
            .collect()
    }
}

fn scene(land: &Land<'_>) -> Vec<u8> {
    let add = |glb: &mut Glb, name: &str, mesh: Mesh| {
        let colours = mesh.colours.iter().map(|&[red, green, blue]| [red, green, blue, 1.0]);
        glb.mesh(name, &mesh.positions, colours, Surface::Lit { normals: &mesh.normals }, &mesh.indices)
    };
    let (mut glb, settings) = (Glb::default(), land.settings);
    let points = settings.files.mesh_points as usize;
    let ground = add(&mut glb, "Terrain", land.mesh());
    glb.place("Terrain", ground, [0.0; 3], 1.0);
    // A coarse mesh misses the summits, so each tower goes down to the triangle under it.
    let (grid, mut shared) = (land.square(points), None);
    for (number, tower) in (1..).zip(land.towers()) {
        let mesh = *shared.get_or_insert_with(|| add(&mut glb, "Tower", Mesh::tower()));
        glb.place(
            &format!("Tower {number}"),
            mesh,
            [tower.x, Mesh::surface_height(&grid, tower.position()), tower.z],
            settings.towers.height_metres as f32,
        );
    }
    glb.finish()
}

fn tower_table(towers: &[TowerFate]) -> Vec<u8> {
    let rows = (1..).zip(towers).map(|(number, fate): (u32, _)| {
        let at = fate.position;
        let figures = [at.x, at.y, at.z, fate.cut_off_at_metres, fate.flooded_at_metres];
        [number.to_string()].into_iter().chain(figures.map(|figure| figure.to_string())).collect()
    });
    csv_table(&["tower", "x", "y", "z", "cutOffAtMetres", "floodedAtMetres"], rows)
}

/// Each foot in each engine's own axes and unit, for a terrain placed as `heightmap.json` says.
fn tower_list(towers: &[TowerFate]) -> Value {
    let point = |x: f32, y: f32, z: f32| json!({ "x": x, "y": y, "z": z });
    let entry = |(number, fate): (u32, &TowerFate)| {
        let Tower { x: east, y: up, z: south } = fate.position;
        json!({
            "tower": number,
            "godot": point(east, up, south),
            "unity": point(east, up, -south),
            "unreal": point(100.0 * east, 100.0 * south, 100.0 * up),
            "cutOffAtMetres": fate.cut_off_at_metres,
            "floodedAtMetres": fate.flooded_at_metres,
        })
    };
    json!({ "towers": (1..).zip(towers).map(entry).collect::<Vec<_>>() })
}
