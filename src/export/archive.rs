//! An export as one download.

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::FullFileOptions;
use zip::{DateTime, ZipWriter};

use super::File;
use super::manifest::Manifest;

/// The extra field that holds a file's time in UTC, and its flag for the time of the last change.
const EXTENDED_TIMESTAMP: u16 = 0x5455;
const MODIFIED: u8 = 1;

/// When a zip is made. A build tool compiles an unpacked file only if that is later than its last build.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// On the user's own clock, which is how a zip's dates are read.
    pub local: DateTime,
    /// For a teammate in another time zone. Most programs prefer this where a zip has it.
    pub unix_seconds: u32,
}

/// The files of one kind of export, with the manifest that `stormbook export` would write beside them.
pub fn zipped(kind: &str, files: &[File], now: Moment) -> Vec<u8> {
    let manifest = Manifest::of(files).to_file(kind);
    write(files.iter().chain([&manifest]), now).expect("memory can be written to, and our file names differ")
}

fn write<'a>(files: impl Iterator<Item = &'a File>, now: Moment) -> ZipResult<Vec<u8>> {
    let mut options = FullFileOptions::default().last_modified_time(now.local);
    let timestamp = [&[MODIFIED], &now.unix_seconds.to_le_bytes()[..]].concat();
    options.add_extra_data(EXTENDED_TIMESTAMP, timestamp, false)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&file.name, options.clone())?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
