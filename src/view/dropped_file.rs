//! What a file that was picked or dropped is taken for, before it is read.

use crate::game_log::MAX_LOG_BYTES;
use crate::tuning::{MAX_FILE_BYTES, TuningError};
use crate::workspace::MAX_LIBRARY_BYTES;

const MAP_ENDINGS: [&str; 12] =
    ["png", "tif", "tiff", "exr", "bmp", "raw", "r8", "r16", "r32", "f32", "bin", "bytes"];

#[derive(Debug, PartialEq)]
pub enum FileSort {
    Heightmap,
    Log,
    /// A tuning, a library, a link or a log: only its text can tell.
    Text,
}

/// Sorts a file by its name, its media type and its size. The error says why it is too large to read.
pub fn sort_file(name: &str, media_type: &str, bytes: usize) -> Result<FileSort, String> {
    let ending = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    // A `.txt` may hold a link or a tuning, but not a large one.
    let is_log = ["csv", "tsv", "log"].contains(&&*ending) || (ending == "txt" && bytes > MAX_FILE_BYTES);
    match is_log {
        _ if media_type.starts_with("image/") || MAP_ENDINGS.contains(&&*ending) => Ok(FileSort::Heightmap),
        true if bytes > MAX_LOG_BYTES => {
            Err("A log may be at most 64 MB. One row a second is plenty.".to_owned())
        }
        true => Ok(FileSort::Log),
        false if bytes > MAX_LIBRARY_BYTES => Err(TuningError::TooLarge.to_string()),
        false => Ok(FileSort::Text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_sorted_and_only_a_heightmap_may_be_huge() {
        assert_eq!(sort_file("Coast.R16", "", 200_000_000), Ok(FileSort::Heightmap));
        assert_eq!(sort_file("photo.jpg", "image/jpeg", 9), Ok(FileSort::Heightmap));
        assert_eq!(sort_file("link.txt", "text/plain", 900), Ok(FileSort::Text));
        assert_eq!(sort_file("run.txt", "text/plain", 9_000_000), Ok(FileSort::Log));
        assert!(sort_file("run.csv", "", 200_000_000).unwrap_err().starts_with("A log may be"));
        assert_eq!(sort_file("all.json", "", 200_000_000), Err(TuningError::TooLarge.to_string()));
    }
}
