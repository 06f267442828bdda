//! The files that the page and the command line write, both by the same functions.

mod archive;
pub mod chart;
pub mod climate;
pub mod engine;
mod exr;
pub mod gltf;
pub mod lightning;
pub mod manifest;
pub mod png;
pub mod population;
pub mod regions;
pub mod report;
pub mod storm;
pub mod terrain;
mod text;
pub mod timeline;

pub use archive::{Moment, zipped};
pub use text::{CsvStyle, csv_cell, csv_table, file_stem};

/// A finished file, ready for a folder, a zip or a download.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its name. It is ours, never the user's text.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl File {
    /// A file from text or bytes.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}
