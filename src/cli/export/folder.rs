//! Putting an export into a folder: all of it or none, and never at the cost of someone's own file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use super::changes::{Changes, InTheWay};
use super::lock::Lock;
use crate::cli::Failure;
use crate::export::File;

/// A file that stood in the way, and where it is now.
pub struct Kept {
    pub was: PathBuf,
    pub now: PathBuf,
}

/// What became of an export.
pub struct Written {
    pub files: Vec<File>,
    pub changes: Changes,
    pub kept: Vec<Kept>,
}

/// Writes one kind of export into a folder. `files` is called once no other export is at work there, so it may
/// read the folder. A signal to stop waits until the folder holds the old set or the new.
pub fn write(
    folder: &Path,
    kind: &str,
    files: impl FnOnce() -> Result<Vec<File>, Failure>,
) -> Result<Written, Failure> {
    let signal = Arc::new(AtomicUsize::new(0));
    for stop in [SIGINT, SIGTERM] {
        flag::register_usize(stop, Arc::clone(&signal), stop as usize)?;
    }
    let must_stop = || signal.load(Ordering::Relaxed) != 0;
    let lock = fs::create_dir_all(folder).and_then(|()| Lock::take(folder, must_stop));
    let outcome =
        lock.map_err(unwritable(folder)).and_then(|_held| stage_and_move(folder, kind, files()?, &must_stop));
    if let stop @ 1.. = signal.load(Ordering::Relaxed)
        && outcome.is_err()
    {
        low_level::emulate_default_handler(stop as i32)?;
    }
    outcome
}

/// The files are first written to a hidden folder, and moved into place only once all are whole.
fn stage_and_move(
    folder: &Path,
    kind: &str,
    files: Vec<File>,
    must_stop: &dyn Fn() -> bool,
) -> Result<Written, Failure> {
    let staging =
        tempfile::Builder::new().prefix(".stormbook-").tempdir_in(folder).map_err(unwritable(folder))?;
    let stage = |index: usize, file: &File| {
        let staged = staging.path().join(format!("{index}.new"));
        let written = if must_stop() {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            write_through(&staged, &file.bytes)
        };
        written.map(|()| staged).map_err(unwritable(&folder.join(&file.name)))
    };
    let staged = files.iter().enumerate().map(|(index, file)| stage(index, file));
    let staged: Vec<PathBuf> = staged.collect::<Result<_, _>>()?;

    // The folder is looked at only now, so that an edit saved during the slow part is seen.
    let changes = Changes::work_out(folder, kind, &files).map_err(unwritable(folder))?;
    let mut moves = Moves { staging: staging.path(), list: Vec::new(), kept: Vec::new() };
    for path in &changes.removed {
        moves.give_up(path)?;
    }
    for path in &changes.strays {
        moves.keep(path);
    }
    for ((file, staged), &in_the_way) in files.iter().zip(staged).zip(&changes.in_the_way) {
        moves.place(staged, folder.join(&file.name), in_the_way)?;
    }
    let manifest = &changes.manifest;
    moves.place(stage(files.len(), manifest)?, folder.join(&manifest.name), changes.in_the_manifests_way)?;

    let Moves { list, kept, .. } = moves;
    if let Err((error, is_undone)) = move_all(&list) {
        if !is_undone {
            let rest = staging.keep();
            return Err(Failure::BadInput(format!("{error} The earlier files are in {}.", rest.display())));
        }
        return Err(error);
    }
    changes.removed.iter().for_each(|path| remove_emptied_folders(path, folder));
    Ok(Written { files, changes, kept })
}

/// The renames that turn the old set into the new. Each can be taken back.
struct Moves<'a> {
    staging: &'a Path,
    list: Vec<(PathBuf, PathBuf)>,
    kept: Vec<Kept>,
}

impl Moves<'_> {
    fn place(&mut self, staged: PathBuf, path: PathBuf, in_the_way: InTheWay) -> Result<(), Failure> {
        match in_the_way {
            InTheWay::Same => return Ok(()),
            InTheWay::Nothing => {}
            InTheWay::Unedited => self.give_up(&path)?,
            InTheWay::Own => self.keep(&path),
        }
        self.list.push((staged, path));
        Ok(())
    }

    fn keep(&mut self, path: &Path) {
        let now = free_name_beside(path);
        self.list.push((path.to_owned(), now.clone()));
        self.kept.push(Kept { was: path.to_owned(), now });
    }

    /// The file goes when the hidden folder does.
    fn give_up(&mut self, path: &Path) -> Result<(), Failure> {
        // Version control can mark a file so, until it is checked out.
        if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(unwritable(path)(io::Error::other("it is read-only")));
        }
        self.list.push((path.to_owned(), self.staging.join(format!("{}.old", self.list.len()))));
        Ok(())
    }
}

fn remove_emptied_folders(removed: &Path, top: &Path) {
    let mut folders = removed.ancestors().skip(1).take_while(|&folder| folder != top);
    // The first that holds anything refuses, and so would those above it.
    _ = folders.try_for_each(fs::remove_dir);
}

/// Waits for the disk, which may only then turn out to be full.
fn write_through(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = fs::File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Makes every move, or takes back those that were made. The error says whether that worked.
fn move_all(moves: &[(PathBuf, PathBuf)]) -> Result<(), (Failure, bool)> {
    for (done, (from, to)) in moves.iter().enumerate() {
        let moved = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to));
        if let Err(error) = moved {
            let stuck = moves[..done].iter().rev().filter(|(from, to)| fs::rename(to, from).is_err()).count();
            return Err((unwritable(to)(error), stuck == 0));
        }
    }
    Ok(())
}

/// `README.md.kept`, then `README.md.kept-2`. The ending comes last, so that no engine compiles the file.
pub fn free_name_beside(path: &Path) -> PathBuf {
    let endings = std::iter::once("kept".to_owned()).chain((2..).map(|count| format!("kept-{count}")));
    let mut names = endings.map(|ending| path.with_added_extension(ending));
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("the endings never run out")
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::BadInput(format!("{} can't be written: {error}.", path.display()))
}
