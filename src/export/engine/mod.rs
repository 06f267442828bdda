//! Hand-off bundles for game engines.

use super::File;
use crate::Tuning;

/// An engine that a bundle is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// C++.
    Unreal,
    /// C#.
    Unity,
    /// GDScript.
    Godot,
}

/// The files for an engine: none yet.
pub fn bundle(_: &Tuning, _: Engine) -> Vec<File> {
    Vec::new()
}
