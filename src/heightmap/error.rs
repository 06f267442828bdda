//! Why a file is no heightmap.

use std::io;

use crate::terrain::MAX_HEIGHTMAP_POINTS;

/// Why a file is no heightmap. The words follow the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum HeightmapError {
    #[error("is empty.")]
    Empty,
    #[error(
        "is not a heightmap that can be read: give a PNG, TIFF, EXR or BMP, or RAW named .raw, .r8, .r16 or .r32."
    )]
    WrongKind,
    #[error("is a JPEG, whose compression turns slopes into steps. Export the map as a 16-bit PNG.")]
    Jpeg,
    #[error("is in colour. A heightmap is grey, from black at its lowest to white at its highest.")]
    Coloured,
    #[error("is cut short: its end is missing. Export or copy it again.")]
    CutShort,
    #[error("is damaged, or a kind of {0} that can't be read: {1}.")]
    Damaged(&'static str, String),
    #[error("can't be read: {0}.")]
    Unreadable(String),
    #[error("has no heights: every point is marked as having no data.")]
    NoData,
    #[error(
        "has {0} bytes, which make no square of heights up to {MAX_HEIGHTMAP_POINTS} a side, and no oblong that \
         looks like land. It may be cut short, have a header, or not be RAW."
    )]
    NoLayout(u64),
    #[error("is {0} × {1}. A heightmap may be from 2 to {MAX_HEIGHTMAP_POINTS} points a side.")]
    Size(usize, usize),
    #[error("is over 1.1 GB. A heightmap may be at most {MAX_HEIGHTMAP_POINTS} points a side.")]
    TooManyBytes,
    #[error("is stored in one piece of over 600 MB. Save it in strips or tiles, or with one channel.")]
    TooLargeAPiece,
}

impl From<io::Error> for HeightmapError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutShort,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
