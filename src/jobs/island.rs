//! The jobs of the Island and Lightning pages.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::export::zipped_now;
use super::{Job, JobTuning, Shared};
use crate::export;
use crate::export::terrain::Land;
use crate::population::{DEFAULT_STORMS, Population};
use crate::scale::Span;
use crate::storm::Metric;
use crate::terrain::{FloodAnalysis, Heightmap, Hollows, Recording};
use crate::tuning::AreaVisit;

/// Of all peak surges in order, one in this many is sent.
const THINNING: usize = 50;

/// Analyses the island or, if there is one, a game's own map.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AnalyseMap {
    /// The island's settings and seed, and the map's scale.
    pub tuning: JobTuning,
    /// Points along a side.
    pub points: usize,
    /// The map.
    pub map: Option<Shared<Heightmap>>,
}

impl Job for AnalyseMap {
    type Reply = FloodAnalysis;

    fn run(self) -> FloodAnalysis {
        let JobTuning(tuning) = self.tuning;
        match self.map {
            None => export::terrain::island(&tuning).analyse(self.points),
            Some(Shared(map)) => {
                let grid = map.grid(self.points, &tuning.terrain.heightmap);
                FloodAnalysis::new(grid, &[], Hollows::Land, &tuning.terrain)
            }
        }
    }
}

/// Evenly spaced percentiles of the peak surge, over the storms of the first seeds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PeakSurges(pub JobTuning);

impl Job for PeakSurges {
    type Reply = Vec<f32>;

    fn run(self) -> Vec<f32> {
        let Self(JobTuning(tuning)) = self;
        let mut surges =
            Population::new(tuning.plan().shown(), 0..DEFAULT_STORMS).values(Metric::PeakSurgeMetres);
        surges.sort_unstable_by(f64::total_cmp);
        surges.into_iter().skip(THINNING / 2).step_by(THINNING).map(|surge| surge as f32).collect()
    }
}

/// Plays the Timeline's world for the Island.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordWorld {
    /// The weather, its look and the world seed, and for a visit the areas.
    pub tuning: JobTuning,
    /// The key of the place, which is empty for none.
    pub place: String,
    /// How much higher the altitude is at the summit than at the shore.
    pub rise: f64,
    /// The seconds that are wanted in full.
    pub span: Span,
    /// The area that it is seen from, if any.
    pub visit: Option<AreaVisit>,
}

impl Job for RecordWorld {
    type Reply = Recording;

    fn run(self) -> Recording {
        let Self { tuning, place, rise, span, visit } = self;
        match visit {
            Some(visit) => tuning.record_visit(visit, &place, rise, span),
            None => tuning.record_world(&place, rise, span),
        }
    }
}

/// Makes a download from the files that the command line writes.
#[derive(Serialize, Deserialize)]
pub struct Download {
    /// The tuning.
    pub tuning: JobTuning,
    /// The name of one of the island's or the bolt's files, or of a zip of several: `terrain.zip` has all the island's.
    pub name: String,
    /// The map that is on show in place of the island, if any.
    pub map: Option<Shared<Heightmap>>,
}

impl Job for Download {
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        let Self { tuning: JobTuning(tuning), name, map } = self;
        let files = if name.starts_with("bolt") {
            export::lightning::files(&tuning)
        } else {
            let land = Land::new(&tuning, map.as_ref().map(|map| &*map.0));
            // Heights mean nothing without their scale, and a browser may drop the second of two downloads.
            land.files(|other| match name.as_str() {
                "terrain.zip" => true,
                "heightmap-png.zip" => ["heightmap.png", "heightmap.json"].contains(&other),
                "heightmap-r16.zip" => ["heightmap.r16", "heightmap.json"].contains(&other),
                _ => other == name,
            })
        };
        ByteBuf::from(match files.iter().find(|file| file.name == name) {
            Some(file) => file.bytes.clone(),
            None => zipped_now("terrain", &files),
        })
    }
}
