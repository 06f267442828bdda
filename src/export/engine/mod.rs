//! Hand-off bundles for game engines.
//!
//! An engine's own code is in `engines/`. The modules here fill its gaps: with the types and the rules that
//! follow from the parameters' declarations, and with the values of one tuning. Names, notes and units go into
//! `tuning.json` and nowhere else, so no comment, string, cell or file name has anything to escape.

mod baked;
mod content;
mod expected;
mod godot;
mod reflected;
mod relations;
mod rules;
mod template;
mod types;
mod unity;
pub mod unity_meta;
mod unreal;

pub use self::godot::{ADDON_FOLDER as GODOT_ADDON_FOLDER, TRACES_FOLDER as GODOT_TRACES_FOLDER};
use super::File;
use crate::Tuning;

/// The file of a bundle that a game plays, and that a designer may retune where it lies.
pub const TUNING_FILE: &str = "tuning.json";

/// An engine that a bundle is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Engine {
    /// C++.
    Unreal,
    /// C#.
    Unity,
    /// GDScript.
    Godot,
}

impl Engine {
    /// Every engine.
    pub const ALL: [Self; 3] = [Self::Unreal, Self::Unity, Self::Godot];

    /// Its name on the command line, and in that of its manifest.
    pub fn key(self) -> &'static str {
        match self {
            Self::Unreal => "unreal",
            Self::Unity => "unity",
            Self::Godot => "godot",
        }
    }
}

/// All that it takes to play a tuning in an engine.
pub fn bundle(tuning: &Tuning, engine: Engine) -> Vec<File> {
    let mut files = match engine {
        Engine::Unreal => unreal::files(tuning),
        Engine::Unity => unity::files(tuning),
        Engine::Godot => godot::files(tuning),
    };
    files.push(File::new(TUNING_FILE, tuning.to_json()));
    files.push(licence(""));
    files
}

/// The notice to ship, in a folder that may be copied on its own.
fn licence(folder: &str) -> File {
    File::new(format!("{folder}LICENSE.txt"), include_str!("../../../LICENSE-MIT"))
}
