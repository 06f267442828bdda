//! The `.meta` files by which Unity knows the files of a package.
//!
//! It ignores a file that has none in a package from git or a tarball, and a scene finds its scripts by the GUIDs
//! in them. Each GUID follows from its file's path, so a script that scenes use must never be moved.

use std::collections::BTreeSet;

use crate::export::File;
use crate::export::manifest::hash;

/// What follows the name of the file or folder that one stands beside.
pub const ENDING: &str = ".meta";
const GUID_DIGITS: usize = 32;

/// One for each file and folder within a package's folder, but for the folders that Unity hides.
pub(super) fn files(package: &str, bundle: &[File]) -> Vec<File> {
    let mut assets = BTreeSet::new();
    for name in bundle.iter().map(|file| &file.name).filter(|name| name.starts_with(package)) {
        assets.insert((name.as_str(), importer(name)));
        let folders = name.match_indices('/').map(|(end, _)| &name[..end]);
        let shown = folders.filter(|folder| folder.starts_with(package) && !folder.ends_with('~'));
        assets.extend(shown.map(|folder| (folder, "folderAsset: yes\nDefaultImporter:\n")));
    }
    let meta = |(path, importer): (&str, &str)| {
        let guid = &hash(path.as_bytes())[..GUID_DIGITS];
        let text = format!("fileFormatVersion: 2\nguid: {guid}\n{importer}  externalObjects: {{}}\n");
        File::new(format!("{path}{ENDING}"), text)
    };
    assets.into_iter().map(meta).collect()
}

fn importer(name: &str) -> &'static str {
    match name.rsplit_once('.') {
        Some((_, "cs")) => "MonoImporter:\n  serializedVersion: 2\n",
        Some((_, "asmdef")) => "AssemblyDefinitionImporter:\n",
        _ if name.ends_with("/package.json") => "PackageManifestImporter:\n",
        _ => "TextScriptImporter:\n",
    }
}

/// The GUID in a `.meta` file, if it has a whole one.
pub fn guid_in(meta: &str) -> Option<&str> {
    let guid = meta.lines().find_map(|line| line.strip_prefix("guid:"))?.trim();
    (guid.len() == GUID_DIGITS && guid.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(guid)
}
