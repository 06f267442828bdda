//! From levels to metres, and the map as part of a tuning.

use stormbook::Tuning;
use stormbook::export::engine::{Engine, bundle};
use stormbook::export::png::grey16;
use stormbook::export::terrain::Land;
use stormbook::terrain::{HeightmapFile, OwnMap};
use stormbook::tuning::edit::own_map;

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
fn our_own_file_for_unity_opens_the_right_way_round() {
    let tuning = Tuning::from_link("#terrain.files.heightmap=unity513").unwrap();
    let files =
        Land::new(&tuning, None).files(|name| ["heightmap.r16", "heightmap_unity.raw"].contains(&name));
    let [from_north, from_south] = [&files[0], &files[1]].map(|file| {
        let (opened, mut scale) = (read(&file.name, &file.bytes).unwrap(), OwnMap::default());
        scale.adopt(&file.name, &opened, None);
        opened.map.grid(33, &scale).heights
    });
    assert_eq!(from_north, from_south);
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

#[test]
fn a_flat_sea_at_the_height_of_0_is_sea() {
    let opened = read("flat-sea.png", include_bytes!("../../data/maps/flat-sea.png")).unwrap();
    let mut tuning = Tuning::default();
    own_map::adopt(&mut tuning, "flat-sea.png", &opened, None).unwrap();
    own_map::set_black_or_white(&mut tuning, &opened.map, 0, -10.0).unwrap();
    own_map::set_black_or_white(&mut tuning, &opened.map, 1, 40.0).unwrap();
    let mut scale = tuning.terrain.heightmap.clone();
    assert_eq!(scale.lowest_metres, 0.0);
    // So it is in a tuning that was saved with the rounding in it.
    scale.lowest_metres = 0.000_000_149;
    assert_eq!(opened.map.grid(513, &scale).heights[0], 0.0);

    // And where the sea has a trench.
    let trench = read("map.png", &grey16(3, 2, &[700, 13_107, 50_001].repeat(2))).unwrap().map;
    trench.scale_by_black_and_white(&mut scale, [-10.0, 40.0]);
    assert_eq!(trench.grid(3, &scale).heights[1], 0.0);
}

#[test]
fn a_teammate_who_never_had_the_old_version_keeps_its_scale() {
    let (first, second, mut tuning) = (ramp(30_000), ramp(15_000), Tuning::default());
    own_map::adopt(&mut tuning, "map.png", &first, None).unwrap();
    own_map::set_black_or_white(&mut tuning, &first.map, 0, -10.0).unwrap();
    own_map::set_black_or_white(&mut tuning, &first.map, 1, 40.0).unwrap();
    let mut theirs = Tuning::from_link(&tuning.to_link()).unwrap();
    own_map::adopt(&mut theirs, "map.png", &second, None).unwrap();
    let [black, white] = theirs.terrain.heightmap.black_and_white(Some(&second.map)).unwrap();
    assert!((black + 10.0).abs() < 1e-3 && (white - 40.0).abs() < 1e-3, "{black} and {white}");
}

#[test]
fn a_scale_that_would_turn_the_land_over_is_refused_but_a_file_with_one_opens() {
    let mut tuning = Tuning::default();
    let refusal = own_map::set_end(&mut tuning, 0, 200.0).unwrap_err().to_string();
    assert!(refusal.ends_with("must be below the highest point, at 129 m"), "{refusal}");
    assert!(own_map::set_black_or_white(&mut tuning, &ramp(65_535).map, 1, -50.0).is_err());
    assert_eq!(tuning, Tuning::default());
    assert!(Tuning::from_link("#terrain.heightmap.lowestMetres=200").is_ok());
}
