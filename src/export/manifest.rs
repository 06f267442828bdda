//! The list of an export's files, by which a later export knows which of them nobody has edited.
//!
//! It is a hidden file, which Godot and Unity pass over, with an ending that no engine imports. Each kind of
//! export has its own, so that one zip can be unpacked over another. Each line stands alone, so that damage
//! or a merge conflict costs only the lines that it touches.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::File;

const NAME_START: &str = ".stormbook-";
const NAME_END: &str = ".manifest";
const HEADING: &str = "# The files that Stormbook exported here. Keep this with them: it tells the next export which are unedited.\n";

/// The paths that one kind of export wrote, each with the hash of what it wrote there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    hashes: BTreeMap<String, String>,
}

impl Manifest {
    /// The manifest of some files.
    pub fn of<'a>(files: impl IntoIterator<Item = &'a File>) -> Self {
        Self { hashes: files.into_iter().map(|file| (file.name.clone(), hash(&file.bytes))).collect() }
    }

    /// Reads those lines that are a hash and a path within the folder, and passes over the rest.
    pub fn read(text: &str) -> Self {
        let entry = |line: &str| {
            let (hash, path) = line.trim().split_once("  ")?;
            let is_hash = hash.len() == 64 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
            (is_hash && is_exportable(path)).then(|| (path.to_owned(), hash.to_owned()))
        };
        Self { hashes: text.lines().filter_map(entry).collect() }
    }

    /// The kind of export whose manifest has this name, if it is the name of one.
    pub fn kind_named_by(file_name: &str) -> Option<&str> {
        file_name.strip_prefix(NAME_START)?.strip_suffix(NAME_END)
    }

    /// The file that goes with an export of some kind, such as `godot`.
    pub fn to_file(&self, kind: &str) -> File {
        let lines: String = self.hashes.iter().map(|(path, hash)| format!("{hash}  {path}\n")).collect();
        File::new(format!("{NAME_START}{kind}{NAME_END}"), format!("{HEADING}{lines}"))
    }

    /// Its paths, with `/` between folders.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.hashes.keys().map(String::as_str)
    }

    /// The [`hash`] of what was written to a path.
    pub fn hash_of(&self, path: &str) -> Option<&str> {
        self.hashes.get(path).map(String::as_str)
    }
}

/// The SHA-256 of a file. Text counts as having Unix line ends, since version control changes them unasked.
pub fn hash(bytes: &[u8]) -> String {
    let digest = match str::from_utf8(bytes) {
        Ok(text) => Sha256::digest(text.replace("\r\n", "\n")),
        Err(_) => Sha256::digest(bytes),
    };
    format!("{digest:x}")
}

/// Whether an export could have written a path. None has a root, a drive, a `..` or a hidden part.
fn is_exportable(path: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"._-~".contains(&byte);
    path.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && part.bytes().all(is_plain))
}
