//! From levels to metres, and the map as part of a tuning.

use stormbook::Tuning;
use stormbook::export::engine::{Engine, bundle};
use stormbook::export::png::grey16;
use stormbook::export::terrain::Land;
use stormbook::terrain::{HeightmapFile, OwnMap};

use super::read;

fn ramp(top: u16) -> HeightmapFile {
    read("map.png", &grey16(5, 3, &[[10, 10, 10, 10, top]; 3].concat())).expect("a valid PNG")
}

#[test]
fn a_new_map_starts_from_its_own_range_and_keeps_its_shape() {
    let (opened, mut scale) = (ramp(150), OwnMap { width_metres: 400.0, ..OwnMap::default() });
    scale.adopt("map.png", &opened, None);
    let grid = opened.map.grid(3, &scale);
    assert_eq!((grid.extent().to_array(), grid.heights), ([400.0, 200.0], [-12.0, -12.0, 129.0].repeat(2)));
}

#[test]
fn a_level_may_be_a_metre_and_stays_one_in_a_new_version_of_the_file() {
    let (first, second, mut scale) = (ramp(150), ramp(300), OwnMap::default());
    scale.adopt("map.png", &first, None);
    first.map.scale_by_black_and_white(&mut scale, [0.0, 65_535.0]);
    assert_eq!([scale.lowest_metres, scale.highest_metres].map(|metres| metres as f32), [10.0, 150.0]);
    let before = scale.clone();
    scale.adopt("renamed.png", &first, Some(&first.map));
    assert_eq!(scale, before);
    scale.adopt("map.png", &second, Some(&first.map));
    assert!((scale.highest_metres - 300.0).abs() < 1e-3 && scale.checksum == second.checksum);
}

#[test]
fn a_flip_puts_the_first_row_south() {
    let map = read("map.png", &grey16(2, 2, &[0, 0, 9, 9])).unwrap().map;
    assert_eq!(
        map.grid(2, &OwnMap { flip: true, ..OwnMap::default() }).heights,
        [129.0, 129.0, -12.0, -12.0]
    );
}

#[test]
fn the_exports_of_an_own_map_are_of_that_map() {
    let link = "#terrain.heightmap.file=map.png&terrain.heightmap.widthMetres=400&terrain.heightmap.highestMetres=30";
    let (tuning, map) = (Tuning::from_link(link).unwrap(), ramp(150).map);
    let files = Land::new(&tuning, Some(&map)).files(|_| true);
    let bytes = |name: &str| &files.iter().find(|file| file.name == name).unwrap().bytes;
    let metres = read("heightmap.exr", bytes("heightmap.exr")).unwrap().map.levels;
    // The east edge in the middle row, and in the first, which the oblong doesn't reach.
    assert_eq!([metres[512 * 1025 + 1024], metres[1024]], [30.0, -12.0]);
    assert!(String::from_utf8_lossy(bytes("heightmap.json")).contains("\"sizeMetres\": 400.0"));
    assert_eq!(String::from_utf8_lossy(bytes("towers.csv")).lines().count(), 1);
}

#[test]
fn only_a_tuning_with_an_own_map_needs_format_2() {
    assert!(!Tuning::default().to_json().contains("checksum"));
    let tuning =
        Tuning::from_link("#terrain.heightmap.file=a%20b.raw&terrain.heightmap.rawColumns=129").unwrap();
    assert!(tuning.to_link().starts_with("#v=2") && tuning.to_json().contains("\"formatVersion\": 2"));
    assert_eq!(Tuning::from_json(&tuning.to_json()), Ok(tuning));
}

#[test]
fn an_engines_bundle_keeps_the_map() {
    let tuning = Tuning::from_link("#terrain.heightmap.file=coast.png").unwrap();
    let file = bundle(&tuning, Engine::Godot).into_iter().find(|file| file.name == "tuning.json").unwrap();
    assert_eq!(file.bytes, tuning.to_json().into_bytes());
}
