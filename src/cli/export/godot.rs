//! Keeps a Godot project to one copy of the addon. Godot refuses a second script with the same class name, so
//! another copy would break one of the two.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::cli::Failure;
use crate::cli::output::notify;
use crate::export::File;
use crate::export::engine::{GODOT_ADDON_FOLDER, TUNING_FILE};

/// The script by which a copy of the addon is known.
const NODE: &str = "stormbook_weather.gd";
const PROJECT: &str = "project.godot";
/// Godot passes over a folder that has this file.
const IGNORE: &str = ".gdignore";

/// All of a bundle's files, but for the addon if the project around the folder already has it.
pub fn without_a_second_addon(mut files: Vec<File>, folder: &Path) -> Result<Vec<File>, Failure> {
    if let Some(addon) = addon_elsewhere(folder)? {
        files.retain(|file| !is_of_addon(file));
        notify(format_args!(
            "notice: The project has the addon in {}, so this export leaves it out. To play this tuning, set a \
             node's Tuning Path to {}.",
            addon.display(),
            folder.join(TUNING_FILE).display()
        ));
    }
    Ok(files)
}

/// The addon and the tuning that it plays by default.
pub fn addon_alone(mut files: Vec<File>, folder: &Path) -> Result<Vec<File>, Failure> {
    if let Some(addon) = addon_elsewhere(folder)? {
        return Err(Failure::BadInput(format!(
            "The project already has the addon in {}, and Godot takes only one. Update that one, or first move it \
             in Godot's FileSystem dock to {}.",
            addon.display(),
            folder.join(GODOT_ADDON_FOLDER).display()
        )));
    }
    files.retain(|file| is_of_addon(file) || file.name == TUNING_FILE);
    Ok(files)
}

fn is_of_addon(file: &File) -> bool {
    file.name.starts_with(GODOT_ADDON_FOLDER)
}

/// The addon that a new one in this folder would clash with. One that is already here is only being updated.
fn addon_elsewhere(folder: &Path) -> Result<Option<PathBuf>, Failure> {
    let folder = fs::canonicalize(folder)?;
    if folder.join(GODOT_ADDON_FOLDER).join(NODE).exists() {
        return Ok(None);
    }
    let mut seen_by_godot = folder.ancestors().take_while(|above| !above.join(IGNORE).exists());
    let Some(project) = seen_by_godot.find(|above| above.join(PROJECT).exists()) else { return Ok(None) };
    let entries = WalkDir::new(project).follow_links(true).sort_by_file_name().into_iter();
    let node = entries.filter_entry(is_in_project).flatten().find(|entry| entry.file_name() == NODE);
    Ok(node.and_then(|node| Some(node.path().parent()?.to_owned())))
}

/// Godot passes over hidden folders, ignored ones and other projects.
fn is_in_project(entry: &DirEntry) -> bool {
    let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
    let has = |name| entry.file_type().is_dir() && entry.path().join(name).exists();
    entry.depth() == 0 || !(is_hidden || has(IGNORE) || has(PROJECT))
}
