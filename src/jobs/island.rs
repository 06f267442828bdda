//! The jobs of the Island and Lightning pages.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

use super::export::zipped_now;
use super::{Job, JobTuning};
use crate::export;
use crate::export::terrain::Land;
use crate::population::{DEFAULT_STORMS, Population};
use crate::storm::Metric;
use crate::terrain::{FloodAnalysis, Heightmap, Hollows};

/// Of all peak surges in order, one in this many is sent.
const THINNING: usize = 50;

/// A game's own map on its way to a worker. It equals only itself, so that jobs are quick to compare.
#[derive(Clone)]
pub struct SharedMap(pub Arc<Heightmap>);

impl PartialEq for SharedMap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Serialize for SharedMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Heightmap::serialize(&self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for SharedMap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Heightmap::deserialize(deserializer).map(|map| Self(Arc::new(map)))
    }
}

/// Analyses the island or, if there is one, a game's own map.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AnalyseMap {
    /// The island's settings and seed, and the map's scale.
    pub tuning: JobTuning,
    /// Points along a side.
    pub points: usize,
    /// The map.
    pub map: Option<SharedMap>,
}

impl Job for AnalyseMap {
    type Reply = FloodAnalysis;

    fn run(self) -> FloodAnalysis {
        let JobTuning(tuning) = self.tuning;
        match self.map {
            None => export::terrain::island(&tuning).analyse(self.points),
            Some(SharedMap(map)) => FloodAnalysis::new(
                map.grid(self.points, &tuning.terrain.heightmap),
                &[],
                Hollows::Land,
                &tuning.terrain,
            ),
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

/// Makes a download from the files that the command line writes.
#[derive(Serialize, Deserialize)]
pub struct Download {
    /// The tuning.
    pub tuning: JobTuning,
    /// The name of one of the island's or the bolt's files, or else `terrain.zip` for all the island's.
    pub name: String,
    /// The map that is on show in place of the island, if any.
    pub map: Option<SharedMap>,
}

impl Job for Download {
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        let Self { tuning: JobTuning(tuning), name, map } = self;
        let files = if name.starts_with("bolt") {
            export::lightning::files(&tuning)
        } else {
            let land = Land::new(&tuning, map.as_ref().map(|map| &*map.0));
            land.files(|other| other == name || name == "terrain.zip")
        };
        ByteBuf::from(match files.iter().find(|file| file.name == name) {
            Some(file) => file.bytes.clone(),
            None => zipped_now("terrain", &files),
        })
    }
}
