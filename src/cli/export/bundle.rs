//! An engine's bundle for a folder whose `tuning.json` a game may be playing, and a designer retuning.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::cli::Failure;
use crate::cli::output::notify;
use crate::cli::source::Source;
use crate::export::File;
use crate::export::engine::{Engine, TUNING_FILE, bundle, unity_meta};
use crate::tuning::Tuning;

/// The bundle of the tuning that was given or, failing that, of the folder's own.
pub fn files(engine: Engine, given: Option<&Tuning>, folder: &Path) -> Result<Vec<File>, Failure> {
    let played = folder.join(TUNING_FILE);
    let tuning = match given {
        Some(tuning) => tuning.clone(),
        None if played.exists() => {
            let tuning = Source::file(&played).tuning()?;
            notify(format_args!("notice: No tuning was given, so this export is of {}.", played.display()));
            tuning
        }
        None => Tuning::default(),
    };
    let mut files = bundle(&tuning, engine);
    if let Some(bytes) = as_it_stands(&played, &tuning) {
        let file = files.iter_mut().find(|file| file.name == TUNING_FILE).expect("a bundle has its tuning");
        file.bytes = bytes;
    }
    files.iter_mut().for_each(|file| keep_unitys_own(file, folder));
    Ok(files)
}

/// A `.meta` file that is already there stays, since the game's scenes find their scripts by its GUID.
fn keep_unitys_own(file: &mut File, folder: &Path) {
    let path = folder.join(&file.name);
    if file.name.ends_with(unity_meta::ENDING)
        && path.is_file()
        && let Ok(text) = fs::read_to_string(path)
        && unity_meta::guid_in(&text).is_some()
    {
        file.bytes = text.into_bytes();
    }
}

/// A file's bytes, if it holds the whole of a tuning in any layout. A game may use its engine's own JSON reader,
/// which takes no comments and knows no defaults.
fn as_it_stands(path: &Path, tuning: &Tuning) -> Option<Vec<u8>> {
    let bytes = path.is_file().then(|| fs::read(path).ok())??;
    let found: Value = serde_json::from_slice(&bytes).ok()?;
    let whole: Value = serde_json::from_str(&tuning.to_json()).ok()?;
    (found == whole).then_some(bytes)
}
