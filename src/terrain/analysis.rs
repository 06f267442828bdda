//! All that can be known about a map before the storm is.

use glam::{Vec2, Vec3};

use super::flood::{cut_off_levels, flood_levels};
use super::paint::{Paint, paint};
use super::{Grid, Island, Levels, Settings, Tower, summits, walking};
use crate::random::{Random, Stream};

/// The share of bolts that come down anywhere, whatever stands tall.
const STRAY_SHARE: f64 = 0.3;
/// How much more a tower draws lightning than a bare summit as high as its tip.
const TOWER_PULL: f32 = 2.0;

/// What to make of ground that lies below the calm sea, but out of its reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Hollows {
    /// It is a lake, as the generated island's basins are.
    Lakes,
    /// It is land until the sea gets there, as behind a dyke.
    Land,
}

/// A map, ready for any sea level.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct FloodAnalysis {
    /// The ground.
    pub grid: Grid,
    /// For each point, the lowest sea that covers it.
    #[serde(with = "super::block")]
    pub flood_levels: Vec<f32>,
    /// For each point, its sRGB colour, then 255 if it is walkable land and else 0.
    #[serde(with = "super::block")]
    pub colours: Vec<[u8; 4]>,
    /// For each point, its normal's x and z around 128, how far it is out of the hills' shadow, and
    /// how squarely it faces the sun.
    #[serde(with = "super::block")]
    pub light: Vec<[u8; 4]>,
    /// What the points add up to.
    pub findings: Findings,
}

/// An analysis's figures. Land is whatever neither the calm sea nor a lake covers.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Findings {
    /// What was made of low ground inland.
    pub hollows: Hollows,
    /// The land's area.
    pub land_square_metres: f64,
    /// The highest ground.
    pub highest_metres: f32,
    /// The share of the land that is under water.
    pub flooded: Levels,
    /// The share of the land that is walkable, but from which no dry ground can be walked to.
    pub trapped: Levels,
    /// The towers, and what the sea does to each.
    pub towers: Vec<TowerFate>,
    /// How tall they are.
    pub tower_metres: f32,
    /// The highest hilltops, as x, y and z.
    pub summits: Vec<[f32; 3]>,
}

/// A tower, and the sea levels that matter to it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TowerFate {
    /// Where it stands.
    pub position: Tower,
    /// The lowest sea that leaves no dry way to the top of the largest walkable piece of land. It is 0
    /// for a tower on an islet.
    pub cut_off_at_metres: f32,
    /// The lowest sea that reaches its foot.
    pub flooded_at_metres: f32,
}

impl Island {
    /// The whole map, analysed.
    pub fn analyse(&self, points: usize) -> FloodAnalysis {
        FloodAnalysis::new(self.grid(points), self.towers(), Hollows::Lakes, self.settings())
    }
}

impl FloodAnalysis {
    /// Analyses a grid on which the given towers stand.
    pub fn new(grid: Grid, towers: &[Tower], hollows: Hollows, settings: &Settings) -> Self {
        let flood_levels = flood_levels(&grid);
        // It is over 0 on land.
        let dryness = if hollows == Hollows::Lakes { &grid.heights } else { &flood_levels };
        let Paint { colours, light } = paint(&grid, dryness, &settings.ground);
        let pieces = walking::pieces(grid.columns, &flood_levels, |index| colours[index][3] != 0);
        let highest_metres = grid.range().1;
        let land_area = dryness.iter().filter(|&&dryness| dryness > 0.0).count();
        let land = dryness.iter().zip(&flood_levels).filter(|&(&dryness, _)| dryness > 0.0);
        let refuges = pieces.iter().map(|piece| (flood_levels[piece.refuge], piece.area));

        let mainland = pieces.iter().max_by_key(|piece| piece.area).map(|piece| piece.refuge);
        let peak = || grid.heights.iter().position(|&height| height == highest_metres).unwrap_or(0);
        let cut_off = match towers {
            [] => Vec::new(),
            _ => cut_off_levels(&grid, &flood_levels, mainland.unwrap_or_else(peak)),
        };
        let fate = |&position: &Tower| {
            let index = grid.index_at(position.position());
            TowerFate { position, cut_off_at_metres: cut_off[index], flooded_at_metres: flood_levels[index] }
        };
        let findings = Findings {
            hollows,
            land_square_metres: land_area as f64 * f64::from(grid.spacing * grid.spacing),
            highest_metres,
            flooded: Levels::new(land_area, land.map(|(_, &level)| (level, 1))),
            trapped: Levels::new(land_area, refuges),
            towers: towers.iter().map(fate).collect(),
            tower_metres: settings.towers.height_metres as f32,
            summits: summits::summits(&grid),
        };
        Self { grid, flood_levels, colours, light, findings }
    }

    /// Where the bolt with a seed comes down: mostly on a tower or a summit, the higher the likelier.
    pub fn strike_point(&self, bolt_seed: u32, sea_metres: f32) -> Vec3 {
        let mut random = Random::new(bolt_seed, Stream::TERRAIN.plus(3));
        let Findings { towers, tower_metres, summits, .. } = &self.findings;
        let tips = towers
            .iter()
            .map(|fate| Vec3::new(fate.position.x, fate.position.y + tower_metres, fate.position.z));
        let rods =
            tips.map(|tip| (tip, TOWER_PULL * tip.y)).chain(summits.iter().map(|&top| (top.into(), top[1])));
        let mut luck = random.unit() as f32 * rods.clone().map(|(_, pull)| pull).sum::<f32>();
        if random.unit() >= STRAY_SHARE {
            for (rod, pull) in rods {
                luck -= pull;
                if luck <= 0.0 {
                    return rod.with_y(rod.y.max(sea_metres));
                }
            }
        }
        let at = (Vec2::new(random.unit() as f32, random.unit() as f32) - 0.5) * self.grid.extent();
        Vec3::new(at.x, self.grid.height_at(at).max(sea_metres), at.y)
    }
}

impl Findings {
    /// The share of the land that is gentle enough to walk on.
    pub fn walkable_share(&self) -> f64 {
        self.trapped.greatest()
    }

    /// The share of the land from which a player who sets out in time can walk to ground that stays dry.
    pub fn safe_share(&self, sea_metres: f64) -> f64 {
        self.walkable_share() - self.trapped.share_at(sea_metres)
    }

    /// The share of some storms, given by their peak surges in order, that flood more than some land.
    pub fn share_of_storms(&self, peak_surges: &[f32], tide_metres: f64, land_share: f64) -> f64 {
        let Some(level) = self.flooded.level_past(land_share) else { return 0.0 };
        let milder = peak_surges.partition_point(|&surge| tide_metres + f64::from(surge) < level);
        (peak_surges.len() - milder) as f64 / peak_surges.len().max(1) as f64
    }
}

impl TowerFate {
    /// Whether a sea leaves no dry way to it.
    pub fn is_cut_off(&self, sea_metres: f64) -> bool {
        f64::from(self.cut_off_at_metres) <= sea_metres.max(0.0)
    }

    /// Whether a sea reaches its foot.
    pub fn is_flooded(&self, sea_metres: f64) -> bool {
        f64::from(self.flooded_at_metres) <= sea_metres
    }
}
