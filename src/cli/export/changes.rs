//! What an export does to each file of a folder. Only what a manifest shows to be unedited is ever given up.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::is_same_file;

use crate::export::File;
use crate::export::engine::{GODOT_TRACES_FOLDER, TUNING_FILE};
use crate::export::manifest::{Manifest, hash};

/// What stands where a file is to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InTheWay {
    Nothing,
    /// The very contents, which stay, so that no engine builds them again.
    Same,
    /// An earlier export's file, which is replaced.
    Unedited,
    /// Anything else, which is renamed.
    Own,
}

/// All that an export will do to a folder.
pub struct Changes {
    /// For each of its files, in their order.
    pub in_the_way: Vec<InTheWay>,
    /// The unedited files of the export before that this one doesn't have.
    pub removed: Vec<PathBuf>,
    /// The edited ones, which stay where they are.
    pub left: Vec<PathBuf>,
    /// The curves of channels that are gone, in a folder with no manifest to say if they were edited. They are renamed.
    pub strays: Vec<PathBuf>,
    pub manifest: File,
    pub in_the_manifests_way: InTheWay,
    /// Whether the folder had a manifest of this kind.
    pub had_manifest: bool,
    /// The other kinds of export here, if the tuning that they share with this one is about to change.
    pub outdated_kinds: Vec<String>,
}

impl Changes {
    pub fn work_out(folder: &Path, kind: &str, files: &[File]) -> io::Result<Self> {
        let earlier = Earlier::read(folder)?;
        let (removed, left): (Vec<_>, Vec<_>) =
            earlier.leftovers(kind, files).partition(|name| earlier.is_unedited(name));
        let in_the_way: Vec<InTheWay> =
            files.iter().map(|file| earlier.in_the_way_of(file, &removed)).collect();

        let at_tuning = files.iter().position(|file| file.name == TUNING_FILE).map(|index| in_the_way[index]);
        // A retune that is exported from where it lies may have no other copy, so it stays the designer's own.
        let is_own_tuning = at_tuning == Some(InTheWay::Same) && !earlier.is_unedited(TUNING_FILE);
        let listed = files.iter().filter(|file| !(is_own_tuning && file.name == TUNING_FILE));
        let manifest = Manifest::of(listed).to_file(kind);
        let in_the_manifests_way = match earlier.in_the_way_of(&manifest, &[]) {
            InTheWay::Own if earlier.manifests.contains_key(kind) => InTheWay::Unedited,
            other => other,
        };
        let changes_tuning = matches!(at_tuning, Some(InTheWay::Unedited | InTheWay::Own));
        let outdated_kinds = earlier.others_with(TUNING_FILE, kind).filter(|_| changes_tuning);

        let paths = |names: Vec<&str>| names.into_iter().map(|name| folder.join(name)).collect();
        Ok(Self {
            in_the_way,
            removed: paths(removed),
            left: paths(left),
            strays: earlier.stray_traces(kind, files).iter().map(|name| folder.join(name)).collect(),
            manifest,
            in_the_manifests_way,
            had_manifest: earlier.manifests.contains_key(kind),
            outdated_kinds: outdated_kinds.map(str::to_owned).collect(),
        })
    }
}

/// A folder, with the manifest of each kind that has been exported into it.
struct Earlier {
    /// With every link resolved.
    folder: PathBuf,
    manifests: BTreeMap<String, Manifest>,
}

impl Earlier {
    fn read(folder: &Path) -> io::Result<Self> {
        let mut manifests = BTreeMap::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if let Some(kind) = Manifest::kind_named_by(&entry.file_name().to_string_lossy())
                && entry.file_type()?.is_file()
            {
                let bytes = fs::read(entry.path())?;
                manifests.insert(kind.to_owned(), Manifest::read(&String::from_utf8_lossy(&bytes)));
            }
        }
        Ok(Self { folder: fs::canonicalize(folder)?, manifests })
    }

    /// The kinds, but for one, whose manifests list a file.
    fn others_with<'a>(&'a self, name: &'a str, kind: &'a str) -> impl Iterator<Item = &'a str> {
        let listing = self.manifests.iter().filter(move |(_, manifest)| manifest.hash_of(name).is_some());
        listing.map(|(other, _)| other.as_str()).filter(move |&other| other != kind)
    }

    /// The files here that a kind wrote last time, and that neither it nor another kind has a use for now.
    fn leftovers<'a>(&'a self, kind: &'a str, files: &'a [File]) -> impl Iterator<Item = &'a str> {
        let written = self.manifests.get(kind).into_iter().flat_map(Manifest::paths);
        written
            .filter(|&name| files.iter().all(|file| file.name != name))
            .filter(move |name| self.others_with(name, kind).next().is_none())
            .filter(|name| self.folder.join(name).exists())
    }

    /// Version 0.1 wrote no manifest, and only its Godot bundle has files that are named after channels.
    fn stray_traces(&self, kind: &str, files: &[File]) -> Vec<String> {
        let traces = self.folder.join(GODOT_TRACES_FOLDER);
        let has_traces = files.iter().any(|file| Path::new(&file.name).starts_with(GODOT_TRACES_FOLDER));
        if !has_traces || self.manifests.contains_key(kind) || traces.is_symlink() {
            return Vec::new();
        }
        let paths = fs::read_dir(traces).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut names: Vec<String> = paths
            .filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "tres"))
            .filter_map(|path| Some(format!("{GODOT_TRACES_FOLDER}/{}", path.file_name()?.to_str()?)))
            .filter(|name| files.iter().all(|file| !file.name.eq_ignore_ascii_case(name)))
            .collect();
        names.sort();
        names
    }

    fn hash_now(&self, name: &str) -> Option<String> {
        let path = self.folder.join(name);
        path.is_file().then(|| fs::read(&path).ok()).flatten().map(|bytes| hash(&bytes))
    }

    /// Whether a file is as some export left it. No manifest speaks for a link, or for what one leads out to.
    fn is_unedited(&self, name: &str) -> bool {
        let path = self.folder.join(name);
        let is_inside = fs::canonicalize(&path).is_ok_and(|real| real.starts_with(&self.folder));
        let is_listed =
            |hash: String| self.manifests.values().any(|manifest| manifest.hash_of(name) == Some(&hash));
        is_inside && !path.is_symlink() && self.hash_now(name).is_some_and(is_listed)
    }

    fn in_the_way_of(&self, file: &File, removed: &[&str]) -> InTheWay {
        let path = self.folder.join(&file.name);
        // On macOS and Windows, a channel's file is the same one after its key has changed case.
        let is_this_file = |name: &&str| {
            name.eq_ignore_ascii_case(&file.name)
                && is_same_file(self.folder.join(name), &path).unwrap_or(false)
        };
        if fs::symlink_metadata(&path).is_err() || removed.iter().any(is_this_file) {
            InTheWay::Nothing
        } else if self.hash_now(&file.name) == Some(hash(&file.bytes)) {
            InTheWay::Same
        } else if self.is_unedited(&file.name) {
            InTheWay::Unedited
        } else {
            InTheWay::Own
        }
    }
}
