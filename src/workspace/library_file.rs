//! The whole library as one file, which carries it to another browser or past a cleared one.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::document::{MAX_REVIEW_LINE, read_review_line};
use super::entry::{Stored, lines};
use super::{Document, Entry, EntryId, Storage, Tab};
use crate::tuning::packed::unpack;
use crate::tuning::{LIBRARY_FORMAT, Link, TuningError};

const VERSION: u32 = 1;
/// What the heightmaps in a file may come to. A 16-bit RAW of 4097 points a side fits.
pub const MAX_LIBRARY_MAP_BYTES: usize = 48 << 20;
/// Those in base64, and three times the tunings that a browser stores.
pub const MAX_LIBRARY_BYTES: usize = MAX_LIBRARY_MAP_BYTES / 3 * 4 + (16 << 20);
const MAX_TUNINGS: usize = 5000;
/// What all of a file's tunings and reviews may unpack to.
const MAX_UNPACKED_BYTES: usize = 128 << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    format: String,
    format_version: u32,
    tunings: Vec<Row>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    heightmaps: Vec<MapRow>,
}

/// All that a file of any version is sure to have.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    format_version: u32,
}

/// What a library file holds.
#[derive(Debug)]
pub struct LibraryFile {
    /// The tunings.
    pub entries: Vec<Entry>,
    /// The heightmaps that they name.
    pub maps: Vec<MapFile>,
}

/// The file of a heightmap, as the designer gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct MapFile {
    /// What tunings name it by.
    pub checksum: String,
    /// Its bytes.
    pub bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct MapRow {
    checksum: String,
    base64: String,
}

impl MapRow {
    fn of(map: &MapFile) -> Self {
        Self { checksum: map.checksum.clone(), base64: STANDARD.encode(&map.bytes) }
    }

    /// None if it is damaged. It would else take the place of a good copy in the browser.
    fn file(self) -> Option<MapFile> {
        let bytes = STANDARD.decode(self.base64).ok()?;
        let is_whole = format!("{:08x}", crc32fast::hash(&bytes)) == self.checksum;
        is_whole.then_some(MapFile { checksum: self.checksum, bytes })
    }
}

/// An entry as it is stored, so that the file is never much larger than storage.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    /// Only for people who read the file.
    #[serde(default)]
    name: String,
    id: u64,
    changed_at: u64,
    link: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    review: String,
}

impl Row {
    fn of(Stored { entry, text }: Stored) -> Self {
        Self {
            name: entry.document.tuning.name().to_owned(),
            id: entry.id.0,
            changed_at: entry.changed_at,
            link: entry.document.link().fragment(),
            review: lines(&text).1.to_owned(),
        }
    }

    fn unpacked_bytes(&self) -> Result<usize, TuningError> {
        Ok(unpack(&self.link, MAX_REVIEW_LINE)?.len() + unpack(&self.review, MAX_REVIEW_LINE)?.len())
    }

    fn entry(&self) -> Result<Entry, TuningError> {
        let link = Link::from_address(&self.link)?;
        let review = read_review_line(&self.review)?;
        let document = Document { review, ..link.into() };
        // The latest time that JavaScript can show.
        Ok(Entry { id: EntryId(self.id), document, changed_at: self.changed_at.min(8_640_000_000_000_000) })
    }
}

/// Whether some text says that it is a library file. It need not be parsed, which a tuning's limit would refuse.
pub fn is_library_file(text: &str) -> bool {
    text.split_once("\"format\"").is_some_and(|(_, rest)| rest.split('"').nth(1) == Some(LIBRARY_FORMAT))
}

/// Reads a library file.
///
/// # Errors
/// If any of it can't be read, or it is past a limit.
pub fn read_library_file(text: &str) -> Result<LibraryFile, TuningError> {
    let refuse = |problem: &str| TuningError::value("This library file", problem);
    let too_large = || refuse("holds more than a browser can store.");
    if text.len() > MAX_LIBRARY_BYTES {
        return Err(too_large());
    }
    let damaged = |error: serde_json::Error| refuse(&format!("is damaged or cut short: {error}."));
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    if header.format_version != VERSION {
        return Err(refuse("is from a later release. Update Stormbook to open it."));
    }
    let File { tunings: rows, heightmaps, .. } = serde_json::from_str(text).map_err(damaged)?;
    let within = |index: usize| {
        move |error| TuningError::value(&format!("tunings.{index}"), &format!("can't be opened: {error}"))
    };

    let mut unpacked_bytes = 0;
    for (index, row) in rows.iter().enumerate() {
        unpacked_bytes += row.unpacked_bytes().map_err(within(index))?;
        if unpacked_bytes > MAX_UNPACKED_BYTES || index >= MAX_TUNINGS {
            return Err(too_large());
        }
    }
    let entries = rows.iter().enumerate().map(|(index, row)| row.entry().map_err(within(index)));
    let maps: Option<_> = heightmaps.into_iter().map(MapRow::file).collect();
    Ok(LibraryFile {
        entries: entries.collect::<Result<_, _>>()?,
        maps: maps.ok_or_else(|| refuse("holds a damaged heightmap."))?,
    })
}

impl<S: Storage> Tab<S> {
    /// Every entry as one file, those that storage has refused too, with some heightmaps. Each entry then counts as
    /// having a copy.
    pub fn save_all(&mut self, maps: &[MapFile]) -> String {
        self.save();
        let entries = self.library.entries();
        entries.iter().for_each(|entry| self.library.note_copy(entry));
        let tunings: Vec<Row> =
            entries.iter().filter_map(|entry| self.library.version(entry.id)).map(Row::of).collect();
        let heightmaps = maps.iter().map(MapRow::of).collect();
        let file = File { format: LIBRARY_FORMAT.to_owned(), format_version: VERSION, tunings, heightmaps };
        serde_json::to_string_pretty(&file).expect("every key is text") + "\n"
    }

    /// Adds those of a file's entries that the library lacks, and says how many that were. It replaces none.
    pub fn take_in(&mut self, entries: Vec<Entry>) -> usize {
        self.save();
        let own = self.library.entries();
        let mut added = 0;
        for mut entry in entries {
            let is_same = |own: &&Entry| {
                own.document.tuning.name == entry.document.tuning.name
                    && own.document.is_same_work(&entry.document)
            };
            if let Some(own) = own.iter().find(is_same) {
                self.library.note_copy(own);
                continue;
            }
            if self.library.contains(entry.id) {
                entry.id = self.library.new_id();
            }
            self.library.restore(&entry);
            self.library.note_copy(&entry);
            added += 1;
        }
        added
    }
}
