//! The island, its flood and its files.

use crate::support::{seeded, tunings};
use glam::{IVec2, Vec2, Vec3};
use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::export::terrain::{files, island};
use stormbook::terrain::StormPlayback;
use stormbook::terrain::{
    FloodAnalysis, Grid, Hollows, Island, MapLayers, Settings, Tower, draw_map, flood_levels, rips,
};
use stormbook::timeline::{Timeline, strike_seconds};

fn islands() -> impl Strategy<Value = Island> {
    (tunings(&["terrain"]), 0..1000_u32, prop::bool::weighted(0.1)).prop_map(|(tuning, seed, eroded)| {
        let mut settings = island(&tuning).settings().clone();
        (settings.erosion.enabled, settings.erosion.droplets) =
            (eroded, settings.erosion.droplets.min(20_000));
        Island::new(&settings, seed)
    })
}

/// Maps with few heights, and so with many hollows, ties and winding ways.
fn mazes() -> impl Strategy<Value = Grid> {
    (2..24_usize, 2..24_usize).prop_flat_map(|(columns, rows)| {
        let heights = prop::collection::vec((-1..7_i8).prop_map(f32::from), columns * rows);
        heights.prop_map(move |heights| Grid::centred(columns, rows, 100.0, heights))
    })
}

/// The plain way to see what joins up: spread from some points until nothing changes.
fn spread(grid: &Grid, starts: impl Fn(usize) -> bool, open: impl Fn(usize) -> bool) -> Vec<bool> {
    let mut reached = vec![false; grid.heights.len()];
    let mut waiting: Vec<usize> = (0..reached.len()).filter(|&index| starts(index)).collect();
    while let Some(index) = waiting.pop() {
        if open(index) && !std::mem::replace(&mut reached[index], true) {
            let (column, row) = (index % grid.columns, index / grid.columns);
            waiting.extend((column > 0).then(|| index - 1));
            waiting.extend((column + 1 < grid.columns).then(|| index + 1));
            waiting.extend((row > 0).then(|| index - grid.columns));
            waiting.extend((row + 1 < grid.rows).then(|| index + grid.columns));
        }
    }
    reached
}

/// A map that is the same from north to south.
fn section(heights: &[f32]) -> Grid {
    Grid::centred(heights.len(), 3, 100.0 * heights.len() as f32, heights.repeat(3))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn chunks_join(island in islands(), x in -40..80, z in -40..80) {
        let chunk = |(east, south)| island.mesh(65, IVec2::new(x + east, z + south), 17);
        let [own, east, south] = [(0, 0), (16, 0), (0, 16)].map(chunk);
        for step in 0..17 {
            let seams = [(17 * step + 16, &east, 17 * step), (17 * 16 + step, &south, step)];
            for (index, other, other_index) in seams {
                prop_assert_eq!(own.positions[index], other.positions[other_index]);
                prop_assert_eq!(own.normals[index], other.normals[other_index]);
                prop_assert_eq!(own.colours[index], other.colours[other_index]);
            }
        }
        let (whole, part) = (island.grid(65), island.chunk(65, IVec2::splat(20), 25));
        for row in 0..25 {
            prop_assert_eq!(&part.heights[25 * row..][..25], &whole.heights[65 * (20 + row) + 20..][..25]);
        }
    }

    #[test]
    fn towers_never_overlap_and_stand_on_flat_dry_ground(island in islands()) {
        let (settings, grid) = (&island.settings().towers, island.grid(129));
        let (hard, soft) = (settings.hard_radius_metres as f32, settings.soft_radius_metres as f32);
        prop_assert!(island.towers().len() <= settings.count as usize);
        for (number, tower) in island.towers().iter().enumerate() {
            for other in &island.towers()[..number] {
                prop_assert!(tower.position().distance(other.position()) >= 2.0 * soft);
            }
            prop_assert!(tower.y > 0.0);
            prop_assert_eq!(grid.heights[grid.index_at(tower.position())], tower.y);
            for (index, &height) in grid.heights.iter().enumerate() {
                let near = grid.position_of(index).distance(tower.position()) < hard;
                prop_assert!(!near || height == tower.y);
            }
            for step in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let beside = grid.position_of(grid.index_at(tower.position() + step * grid.spacing));
                prop_assert!(island.wild_height(beside) <= tower.y, "it stands on a summit");
            }
        }
    }

    #[test]
    fn a_higher_sea_never_floods_less(island in islands(), sea in -2.0..20.0, rise in 0.0..10.0) {
        let analysis = island.analyse(65);
        let findings = &analysis.findings;
        prop_assert!(analysis.grid.heights.iter().chain(&analysis.flood_levels).all(|height| height.abs() < 1e6));
        let [low, high] = [sea, sea + rise].map(|level| findings.flooded.share_at(level));
        prop_assert!(0.0 <= low && low <= high && high <= 1.0);
        prop_assert!((0.0..=findings.safe_share(sea)).contains(&findings.safe_share(sea + rise)));
        prop_assert!(findings.towers.iter().all(|fate| !fate.is_flooded(sea) || fate.is_cut_off(sea)));
        let rips = rips(&analysis, sea as f32);
        prop_assert!(rips.iter().all(|rip| rip.heading.is_normalized() && rip.strength <= 1.0));
        prop_assert!(analysis.strike_point(7, sea as f32).is_finite());
    }

    #[test]
    fn the_mesh_lies_flat_at_the_water_and_faces_up(island in islands()) {
        let (mesh, grid) = (island.mesh(17, IVec2::ZERO, 17), island.grid(17));
        prop_assert_eq!(mesh.indices.len(), 16 * 16 * 2 * 3);
        prop_assert!(mesh.positions.iter().zip(&grid.heights).all(|(at, height)| at[1] == height.max(0.0)));
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let [one, two, three] = triangle.map(|index| Vec3::from(mesh.positions[index as usize]));
            prop_assert!((two - one).cross(three - one).y > 0.0);
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn flood_levels_match_a_flood_poured_level_by_level(grid in mazes()) {
        let inner = (grid.extent() - grid.spacing) / 2.0;
        let on_edge = |index| grid.position_of(index).abs().cmpgt(inner).any();
        let has_sea = (0..grid.heights.len()).any(|index| on_edge(index) && grid.heights[index] <= 0.0);
        let levels = flood_levels(&grid);
        for sea in [-1.0, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0] {
            let inlet = |index| on_edge(index) && (!has_sea || grid.heights[index] <= 0.0);
            let poured = spread(&grid, inlet, |index| grid.heights[index] <= sea);
            prop_assert_eq!(levels.iter().map(|&level| level <= sea).collect::<Vec<_>>(), poured);
        }
    }

    #[test]
    fn the_safe_share_matches_a_walk_from_all_dry_ground(grid in mazes(), sea in 0..6) {
        let mut settings = Settings::default();
        settings.ground.walkable_degrees = 20.0;
        let (analysis, sea) = (FloodAnalysis::new(grid, &[], Hollows::Land, &settings), f64::from(sea) + 0.5);
        let dry = |index| f64::from(analysis.flood_levels[index]) > sea;
        let safe = spread(&analysis.grid, dry, |index| analysis.colours[index][3] != 0);
        let land = analysis.flood_levels.iter().filter(|&&level| level > 0.0).count().max(1);
        let share = safe.iter().filter(|&&safe| safe).count() as f64 / land as f64;
        prop_assert!((analysis.findings.safe_share(sea) - share).abs() < 1e-6);
    }
}

#[test]
fn a_hollow_behind_a_ridge_stays_dry_until_the_ridge_is_topped() {
    let analysis =
        FloodAnalysis::new(section(&[-1.0, 2.0, 5.0, 1.0, 9.0]), &[], Hollows::Land, &Settings::default());
    assert_eq!(analysis.flood_levels[..5], [-1.0, 2.0, 5.0, 5.0, 9.0]);
    assert_eq!([4.9, 5.1].map(|sea| analysis.findings.flooded.share_at(sea)), [0.25, 0.75]);
    let is_blue = |sea_metres| {
        let mut pixels = Vec::new();
        draw_map(&analysis, MapLayers { sea_metres, ..MapLayers::default() }, 1, &mut pixels);
        pixels[4 * 3 + 2] > pixels[4 * 3 + 1]
    };
    assert_eq!([4.9, 5.1].map(is_blue), [false, true]);
    // Past half the land takes a sea of 5 m, which two of these storms reach on a tide of 1 m.
    assert_eq!(analysis.findings.share_of_storms(&[0.0, 3.9, 4.1, 8.0], 1.0, 0.5), 0.5);
}

#[test]
fn a_plain_floods_at_its_own_height_beside_any_peak() {
    let grid = section(&[-1.0, 5.008, 5.008, 5.008, 2000.0]);
    let flooded = FloodAnalysis::new(grid, &[], Hollows::Land, &Settings::default()).findings.flooded;
    assert_eq!(
        [4.99, 5.007, 5.008, 1999.0, 2000.0].map(|sea| flooded.share_at(sea)),
        [0.0, 0.0, 0.75, 0.75, 1.0]
    );
}

#[test]
fn ground_behind_a_dyke_is_land_until_the_sea_reaches_it() {
    let polder = [[-1.0, 3.0, 9.0, 9.0], [-1.0, 3.0, -2.0, 9.0], [-1.0, 3.0, 9.0, 9.0]].concat();
    let analysis = |hollows| {
        FloodAnalysis::new(Grid::centred(4, 3, 900.0, polder.clone()), &[], hollows, &Settings::default())
    };
    let is_blue = |hollows, sea_metres| {
        let mut pixels = Vec::new();
        draw_map(&analysis(hollows), MapLayers { sea_metres, ..MapLayers::default() }, 1, &mut pixels);
        pixels[4 * 6 + 2] > pixels[4 * 6 + 1]
    };
    assert_eq!([2.9, 3.1].map(|sea| is_blue(Hollows::Land, sea)), [false, true]);
    assert!(is_blue(Hollows::Lakes, 0.0));
    let shares = [2.9, 3.1].map(|sea| analysis(Hollows::Land).findings.flooded.share_at(sea) as f32);
    assert_eq!(shares, [0.0, 4.0 / 9.0]);
}

#[test]
fn a_game_without_a_sea_has_a_plain_in_its_place() {
    let shore = Grid::centred(3, 3, 900.0, [[-9.0; 3], [-9.0, 5.0, -9.0], [-9.0; 3]].concat());
    let analysis = FloodAnalysis::new(shore, &[], Hollows::Land, &Settings::default());
    let blue_points = |is_dry| {
        let mut pixels = Vec::new();
        draw_map(&analysis, MapLayers { is_dry, ..MapLayers::default() }, 1, &mut pixels);
        pixels.chunks(4).filter(|pixel| pixel[2] > pixel[1]).count()
    };
    assert_eq!([false, true].map(blue_points), [8, 0]);
}

#[test]
fn a_tower_is_cut_off_when_its_causeway_goes_under() {
    let spit = [[-1.0; 8], [-1.0, 4.0, -1.0, 8.0, 2.0, 20.0, 30.0, -1.0], [-1.0; 8]];
    let grid = Grid::centred(8, 3, 700.0, spit.concat());
    let tower = |index| Tower { x: grid.position_of(index).x, y: grid.heights[index], z: 0.0 };
    let towers = [tower(9), tower(11), tower(13)];
    let fates = FloodAnalysis::new(grid, &towers, Hollows::Land, &Settings::default()).findings.towers;
    let levels: Vec<_> = fates.iter().map(|fate| (fate.cut_off_at_metres, fate.flooded_at_metres)).collect();
    assert_eq!(levels, [(0.0, 4.0), (2.0, 8.0), (20.0, 20.0)]);
}

#[test]
fn the_strongest_rip_runs_out_of_the_bay() {
    // The sea lies to the west, with one inlet cut eastward into a plain.
    let wet = |column: usize, row: usize| column < 20 || (column < 40 && row.abs_diff(32) < 3);
    let heights = (0..65 * 65).map(|index| if wet(index % 65, index / 65) { -3.0 } else { 1.0 }).collect();
    let analysis =
        FloodAnalysis::new(Grid::centred(65, 65, 64.0, heights), &[], Hollows::Land, &Settings::default());
    let rip = rips(&analysis, 2.0)[0];
    assert!(rip.mouth.distance(Vec2::new(7.0, 0.0)) < 3.0 && rip.heading.x < -0.9, "{rip:?}");
    assert_eq!(rips(&analysis, 0.5), []);
}

#[test]
fn by_default_a_metre_wets_the_beach_and_a_great_surge_takes_the_plain() {
    for seed in 1..9 {
        let analysis = Island::new(&Settings::default(), seed).analyse(129);
        let [beach, plain] = [1.0, 7.0].map(|sea| analysis.findings.flooded.share_at(sea));
        assert!((0.02..0.15).contains(&beach) && (0.35..0.6).contains(&plain), "{seed}: {beach}, {plain}");
    }
}

#[test]
fn towers_and_summits_draw_most_bolts() {
    let analysis = island(&Tuning::default()).analyse(129);
    let findings = &analysis.findings;
    let share_on = |places: Vec<Vec2>| {
        let hits = (0..1000).map(|seed| analysis.strike_point(seed, 0.0));
        hits.filter(|hit| places.contains(&Vec2::new(hit.x, hit.z))).count() as f64 / 1000.0
    };
    assert!(share_on(findings.towers.iter().map(|fate| fate.position.position()).collect()) > 0.45);
    assert!(share_on(findings.summits.iter().map(|top| Vec2::new(top[0], top[2])).collect()) > 0.05);
}

#[test]
fn erosion_cuts_the_hills_and_fills_the_flats() {
    let mut settings = Settings::default();
    settings.towers.count = 0;
    let before = Island::new(&settings, 1).grid(129).heights;
    settings.erosion.enabled = true;
    let after = Island::new(&settings, 1).grid(129).heights;
    let change = |band: std::ops::Range<f32>| -> f32 {
        before.iter().zip(&after).filter(|(old, _)| band.contains(old)).map(|(old, new)| new - old).sum()
    };
    assert!(change(40.0..200.0) < -100.0 && change(1.0..10.0) > 100.0);
}

#[test]
fn no_land_and_too_many_towers_are_sane() {
    let drowned = island(&Tuning::from_link("#terrain.land.waterLevel=3").unwrap()).analyse(65);
    assert_eq!((drowned.findings.land_square_metres, drowned.findings.towers.len()), (0.0, 0));
    assert_eq!(drowned.findings.share_of_storms(&[9.0], 0.0, 0.0), 0.0);
    let crowded = island(&Tuning::from_link("#terrain.towers.count=200").unwrap());
    assert!((9..100).contains(&crowded.towers().len()));
}

#[test]
#[cfg(feature = "heightmap")]
fn exported_heightmaps_read_back_as_the_island() {
    let tuning = Tuning::from_link("#terrain.files.heightmap=unreal505&terrain.files.meshPoints=9").unwrap();
    let files = files(&tuning);
    let bytes = |name: &str| &files.iter().find(|file| file.name == name).unwrap().bytes;
    let [png, raw] = ["heightmap.png", "heightmap.r16"]
        .map(|name| stormbook::heightmap::read(name, std::io::Cursor::new(bytes(name)), None).unwrap().map);
    assert_eq!((png.columns, &png), (505, &raw));
    let scales: serde_json::Value = serde_json::from_slice(bytes("heightmap.json")).unwrap();
    let metres = |key: &str| scales[key].as_f64().unwrap();
    let mut scale = stormbook::terrain::OwnMap::default();
    png.scale_by_black_and_white(&mut scale, ["blackMetres", "whiteMetres"].map(metres));
    let read = png.grid(505, &scale);
    let island = island(&tuning);
    assert!(
        read.heights.iter().zip(island.grid(505).heights).all(|(read, made)| (read - made).abs() < 0.002)
    );
    assert_eq!(String::from_utf8_lossy(bytes("towers.csv")).lines().count(), 1 + island.towers().len());
}

#[test]
fn playback_agrees_with_the_clock_that_a_game_runs() {
    let tuning = Tuning::default();
    let episode = &Timeline::new(&tuning.plan(), 1, 4.0).unwrap().storms[1];
    let strikes = strike_seconds(tuning.plan().shown(), episode.seed);
    assert_eq!((strikes.len(), &strikes), (167, &episode.strike_seconds));
    let playback = StormPlayback {
        storm: tuning.storm(episode.seed),
        gauges: tuning.gauges(&tuning.plan()),
        tide: 0.5,
        strikes,
    };
    assert_eq!([477.9, 478.0].map(|until| playback.strike_between(0.0, until)), [None, Some(478)]);
    let mut clock = tuning.clock(1);
    for seconds in [0.0, 17.5, 478.0, 1000.1] {
        let (game, page) =
            (clock.jump_to(60.0 * episode.start_minute + seconds).unwrap(), playback.at(seconds));
        let errors = [
            page.sky - game.sky,
            page.layers[0].rain - game.rain,
            page.wind - game.wind,
            page.sea - 0.5 - game.surge,
        ];
        // The clock still carries a trace of the storm before.
        assert!(errors.iter().all(|error| error.abs() < 1e-2), "{errors:?}");
    }
    assert_eq!(playback.at(playback.seconds()).high_water, playback.worst().1);
}
