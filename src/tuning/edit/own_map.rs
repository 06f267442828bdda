//! A game's own heightmap: which file it is, and its scale.

use super::keys;
use crate::notation::figure;
use crate::terrain::{Heightmap, HeightmapFile};
use crate::tuning::{Tuning, TuningError};

/// [Goes over](crate::terrain::OwnMap::adopt) to a file.
pub fn adopt(
    tuning: &mut Tuning,
    name: &str,
    opened: &HeightmapFile,
    previous: Option<&Heightmap>,
) -> Result<(), TuningError> {
    keys::making_way(tuning, &|tuning| {
        tuning.edit(|settings| settings.terrain.heightmap.adopt(name, opened, previous))
    })
}

/// Sets the height of the lowest point, which is end 0, or of the highest.
pub fn set_end(tuning: &mut Tuning, end: usize, metres: f64) -> Result<(), TuningError> {
    let own = &tuning.terrain.heightmap;
    let ends = with_end(
        [own.lowest_metres, own.highest_metres],
        ["the lowest point", "the highest point"],
        end,
        metres,
    )?;
    tuning.edit(|settings| {
        let own = &mut settings.terrain.heightmap;
        [own.lowest_metres, own.highest_metres] = ends;
    })
}

/// Sets the height of black, which is end 0, or of white.
pub fn set_black_or_white(
    tuning: &mut Tuning,
    map: &Heightmap,
    end: usize,
    metres: f64,
) -> Result<(), TuningError> {
    let before = [0.0, 1.0].map(|level| map.metres(level, &tuning.terrain.heightmap));
    let ends = with_end(before, ["black", "white"], end, metres)?;
    tuning.edit(|settings| map.scale_by_black_and_white(&mut settings.terrain.heightmap, ends))
}

/// Refuses ends that would turn the land upside down. A file may have such ends, so that none that had them is refused.
fn with_end(mut ends: [f64; 2], names: [&str; 2], end: usize, metres: f64) -> Result<[f64; 2], TuningError> {
    ends[end] = metres;
    if ends[0] < ends[1] {
        return Ok(ends);
    }
    let (side, other) = (["below", "above"][end], 1 - end);
    Err(TuningError::value(
        names[end],
        &format!("must be {side} {}, at {}", names[other], figure(ends[other], "m")),
    ))
}
