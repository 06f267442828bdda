//! The jobs of the Island and Lightning pages.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::{ByteBuf, Bytes};

use super::{Job, Request, Sent};
use crate::export::heightmap::Heightmap;
use crate::export::{self, zipped};
use crate::population::{DEFAULT_STORMS, Population};
use crate::storm::Metric;
use crate::terrain::{Findings, Grid, Survey};

/// Of all peak surges in order, one in this many is sent.
const THINNING: usize = 50;

/// A heightmap that has been read, and shrunk to the size of the finished island.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// The file's columns and rows.
    pub size: (usize, usize),
    columns: usize,
    samples: ByteBuf,
}

/// Reads a file as a heightmap, or says why it is none.
#[derive(Serialize, Deserialize)]
pub struct Import {
    /// The file's name.
    pub name: String,
    /// Its contents.
    pub bytes: ByteBuf,
}

impl Job for Import {
    const NAME: &'static str = "heightmap";
    type Reply = Result<Imported, String>;

    fn run(self) -> Self::Reply {
        let map = Heightmap::read(&self.name, &self.bytes).map_err(|error| error.to_string())?;
        let size = (map.columns, map.rows());
        let Heightmap { columns, samples } = map.shrunk();
        let samples =
            ByteBuf::from(samples.iter().flat_map(|sample| sample.to_le_bytes()).collect::<Vec<_>>());
        Ok(Imported { size, columns, samples })
    }
}

/// Surveys the island or, if there is one, an imported map.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SurveyMap {
    /// The island's settings and seed.
    pub tuning: Sent,
    /// Points along a side.
    pub points: usize,
    /// The map, then its width and the heights of black and of white, in metres.
    pub imported: Option<(Imported, [f32; 3])>,
}

impl Job for SurveyMap {
    const NAME: &'static str = "survey";
    type Reply = Surveyed;

    fn run(self) -> Surveyed {
        let Sent(tuning) = self.tuning;
        Surveyed(Arc::new(match self.imported {
            None => export::terrain::island(&tuning).survey(self.points),
            Some((Imported { columns, samples, .. }, [width, black, white])) => {
                let samples = samples.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
                let grid = Heightmap { columns, samples }.grid(self.points, width, (black, white));
                Survey::new(grid, &[], &tuning.terrain)
            }
        }))
    }
}

/// A survey, which travels as blocks of bytes: four million numbers one by one would stall the page.
pub struct Surveyed(pub Arc<Survey>);

impl Serialize for Surveyed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Survey { grid, flood_levels, colours, light, findings } = &*self.0;
        let words = |floats: &[f32]| floats.iter().map(|float| float.to_le_bytes()).collect::<Vec<_>>();
        let (heights, levels) = (words(&grid.heights), words(flood_levels));
        let blocks = [&heights, &levels, colours, light].map(|block| Bytes::new(block.as_flattened()));
        (grid.columns, grid.extent().max_element(), blocks, findings).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Surveyed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (columns, size, blocks, findings): (usize, f32, [&[u8]; 4], Findings) =
            Deserialize::deserialize(deserializer)?;
        let [heights, levels, colours, light] = blocks.map(|block| block.as_chunks::<4>().0);
        let floats = |words: &[[u8; 4]]| words.iter().map(|&word| f32::from_le_bytes(word)).collect();
        Ok(Self(Arc::new(Survey {
            grid: Grid::centred(columns, heights.len() / columns, size, floats(heights)),
            flood_levels: floats(levels),
            colours: colours.to_vec(),
            light: light.to_vec(),
            findings,
        })))
    }
}

/// Evenly spaced percentiles of the peak surge, over the storms of the first seeds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PeakSurges(pub Sent);

impl Job for PeakSurges {
    const NAME: &'static str = "peak surges";
    type Reply = Vec<f32>;

    fn run(self) -> Vec<f32> {
        let Self(Sent(tuning)) = self;
        let mut surges = Population::new(tuning.model(), 0..DEFAULT_STORMS).values(Metric::PeakSurgeMetres);
        surges.sort_unstable_by(f64::total_cmp);
        surges.into_iter().skip(THINNING / 2).step_by(THINNING).map(|surge| surge as f32).collect()
    }
}

/// Makes a download from the files that the command line writes.
#[derive(Serialize, Deserialize)]
pub struct Download {
    /// The tuning.
    pub tuning: Sent,
    /// The name of one of the island's or the bolt's files, or else `terrain.zip` for all the island's.
    pub name: String,
}

impl Job for Download {
    const NAME: &'static str = "world file";
    type Reply = ByteBuf;

    fn run(self) -> ByteBuf {
        let make =
            if self.name.starts_with("bolt") { export::lightning::files } else { export::terrain::files };
        let mut files = make(&self.tuning.0);
        ByteBuf::from(match files.iter().position(|file| file.name == self.name) {
            Some(index) => files.swap_remove(index).bytes,
            None => zipped(&files),
        })
    }
}

/// Runs the request if it is one of this file's jobs.
pub fn answer(request: &Request<'_>) -> Option<Vec<u8>> {
    let jobs = [
        Request::answer::<SurveyMap>,
        Request::answer::<PeakSurges>,
        Request::answer::<Import>,
        Request::answer::<Download>,
    ];
    jobs.iter().find_map(|answer| answer(request))
}
