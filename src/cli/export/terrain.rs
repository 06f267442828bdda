//! The land that `export terrain` writes: the generated island, or the tuning's own map.

use std::io::BufReader;
use std::path::Path;

use crate::cli::Failure;
use crate::cli::output::notify;
use crate::export::{File, terrain};
use crate::heightmap::{self, HeightmapError};
use crate::tuning::Tuning;
use crate::tuning::edit::own_map;

pub fn files(tuning: &Tuning, heightmap: Option<&Path>) -> Result<Vec<File>, Failure> {
    let own = &tuning.terrain.heightmap;
    let Some(path) = heightmap else {
        let problem = format!("This tuning uses the map {:?}. Give its file with --heightmap.", own.file);
        return if own.is_chosen() { Err(Failure::BadInput(problem)) } else { Ok(terrain::files(tuning)) };
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let read = |layout| -> Result<_, HeightmapError> {
        heightmap::read(&name, BufReader::new(std::fs::File::open(path)?), layout)
    };
    let as_tuned = read(own.layout()).ok().filter(|opened| opened.checksum == own.checksum);
    let opened = as_tuned.map_or_else(|| read(None), Ok);
    let opened = opened.map_err(|error| Failure::BadInput(format!("{} {error}", path.display())))?;
    let mut tuning = tuning.clone();
    own_map::adopt(&mut tuning, &name, &opened, None)
        .map_err(|error| Failure::BadInput(format!("{}: {error}", path.display())))?;
    if tuning.terrain.heightmap != *own {
        let scale = &tuning.terrain.heightmap;
        notify(format_args!(
            "notice: {} is not the very file that the tuning was made with. It is taken to be {} m wide, and to run from {} m to {} m.",
            path.display(),
            scale.width_metres,
            scale.lowest_metres,
            scale.highest_metres
        ));
    }
    Ok(terrain::Land::new(&tuning, Some(&opened.map)).files(|_| true))
}
