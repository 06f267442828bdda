//! Hand-off bundles for game engines.
//!
//! Each folder here holds an engine's generator, which is the same for every tuning, beside the code
//! that writes what does depend on one. A tuning's name and notes go into `tuning.json` and nowhere
//! else, so no comment, string, cell or file name has anything to escape.

mod content;
mod expected;
mod godot;
mod unity;
mod unreal;

use super::File;
use crate::Tuning;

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
}

/// All that a programmer needs to play a tuning in an engine.
pub fn bundle(tuning: &Tuning, engine: Engine) -> Vec<File> {
    let mut files = match engine {
        Engine::Unreal => unreal::files(tuning),
        Engine::Unity => unity::files(tuning),
        Engine::Godot => godot::files(tuning),
    };
    files.push(File::new("tuning.json", tuning.to_json()));
    files
}
