//! The island's files, as each engine reads them.

use serde_json::Value;
use stormbook::Tuning;
use stormbook::export::engine::Engine;
use stormbook::export::terrain::files;

use crate::port::Port;
use crate::tunings::linked;

const COARSE: &str = "#terrain.files.heightmap=unity513&terrain.files.meshPoints=33";

#[test]
fn an_exported_godot_game_has_every_bit_of_the_heights_and_towers_that_stand_on_the_mesh() {
    let Some(port) = Port::new(&Tuning::default(), Engine::Godot) else { return };
    files(&linked(COARSE)).into_iter().for_each(|file| port.write(&file.name, file.bytes));
    port.write("project.godot", "");
    port.write("read_terrain.gd", include_str!("drivers/read_terrain.gd"));
    let printed = port.run_in_exported_pack("-s read_terrain.gd");
    let errors: Vec<f64> =
        printed.lines().filter_map(|line| line.strip_prefix("off=")?.parse().ok()).collect();
    // Godot stores a mesh in 16 bits, which over a kilometre are steps of 2 cm.
    assert!(errors.len() >= 10 && errors.iter().all(|metres| metres.abs() < 0.05), "{printed}");
    assert!(printed.contains("table=tower,x,y,z"), "{printed}");
}

/// Follows each engine's rules for a raw file, with the figures of `heightmap.json`.
#[test]
fn towers_stand_on_the_terrain_in_the_axes_of_unity_and_of_unreal() {
    let files = files(&linked(COARSE));
    let bytes = |name: &str| &files.iter().find(|file| file.name == name).unwrap().bytes;
    let json = |name: &str| serde_json::from_slice::<Value>(bytes(name)).unwrap();
    let (scales, towers) = (json("heightmap.json"), json("towers.json"));
    let number = |value: &Value, key: &str| value[key].as_f64().unwrap();
    let level = |map: &Value, column: f64, row: f64| {
        let index = (row.round() * number(map, "points") + column.round()) as usize;
        f64::from(u16::from_le_bytes(bytes(map["file"].as_str().unwrap()).as_chunks().0[index]))
    };
    let (unity, unreal) = (&scales["unity"], &scales["unreal"]);
    assert_eq!((number(unity, "points"), number(unreal, "points")), (513.0, 505.0));
    assert_eq!(json("heightmap_unreal.json"), serde_json::json!({ "width": 505, "height": 505, "bbp": 16 }));
    assert_eq!(number(&scales, "width"), 513.0);

    assert!(towers["towers"].as_array().unwrap().len() >= 5);
    for tower in towers["towers"].as_array().unwrap() {
        let along = |axis, start| {
            (number(&tower["unity"], axis) - number(unity, start)) / number(unity, "width") * 512.0
        };
        let share = level(unity, along("x", "positionX"), along("z", "positionZ")) / 65_535.0;
        let metres = number(unity, "positionY") + share * number(unity, "height");
        assert!((metres - number(&tower["unity"], "y")).abs() < 0.01, "{tower}");

        let along =
            |axis, start| (number(&tower["unreal"], axis) - number(unreal, start)) / number(unreal, "scaleX");
        let steps = level(unreal, along("x", "locationX"), along("y", "locationY")) - 32_768.0;
        let centimetres = number(unreal, "locationZ") + steps / 128.0 * number(unreal, "scaleZ");
        assert!((centimetres - number(&tower["unreal"], "z")).abs() < 1.0, "{tower}");
    }
}
