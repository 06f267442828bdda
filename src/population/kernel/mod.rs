//! The tuned code path. It gives the same bits as `Summary::of`, several times as fast.
//!
//! What slows the plain way is branches that depend on luck. So this walks each storm first, a stage
//! to a loop, and then takes channels and player for two storms at once, in SIMD lanes and with no
//! branch. Partners have the same length, so no lane ever needs masking out.

mod curve;
mod lanes;
mod walk;

use self::lanes::Lanes;
use self::walk::walk;
use super::COLUMNS;
use crate::storm::{MAX_TICKS, Model, Stage};

type Rows<'a> = [&'a mut [f64]; COLUMNS];

/// How a storm's walk ended, and the row that its summary goes in.
#[derive(Clone, Copy)]
struct Ending {
    row: usize,
    stage: Stage,
    endless: bool,
}

/// Fills the rows with the summaries of the storms from `first_seed` on.
pub fn summarise(model: Model<'_>, first_seed: u32, mut rows: Rows<'_>) {
    let mut lanes = Lanes::new(model);
    let mut buffer = vec![0.0; MAX_TICKS as usize];
    // For each length, the storm that waits for a partner, and its intensities.
    let mut waiting: Vec<(Option<Ending>, Vec<f64>)> = Vec::new();
    for row in 0..rows[0].len() {
        let (ticks, stage_ends, endless) = walk(model.stages, first_seed + row as u32, &mut buffer);
        let ending = Ending { row, stage: Stage::of_tick(ticks as u32, stage_ends), endless };
        if waiting.len() <= ticks {
            waiting.resize_with(ticks + 1, Default::default);
        }
        let (partner, intensities) = &mut waiting[ticks];
        if let Some(partner) = partner.take() {
            lanes.summarise([intensities, &buffer[..ticks]], [partner, ending], &mut rows);
        } else {
            *partner = Some(ending);
            buffer[..ticks].clone_into(intensities);
        }
    }
    for (single, intensities) in &waiting {
        if let Some(single) = *single {
            lanes.summarise([intensities; 2], [single; 2], &mut rows);
        }
    }
}
