//! Putting an export into a folder: all of it or none, and never at the cost of someone's own file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use super::earlier::foreign_files;
use crate::cli::Failure;
use crate::export::File;

/// A file that stood in the way, and where it is now.
pub struct Kept {
    pub was: PathBuf,
    pub now: PathBuf,
}

/// Writes files into a folder. They are first written to a hidden folder inside it, and moved into place
/// only once all are whole. A signal to stop waits until the folder holds the old set or the new.
pub fn write(folder: &Path, files: &[File]) -> Result<Vec<Kept>, Failure> {
    let signal = Arc::new(AtomicUsize::new(0));
    for stop in [SIGINT, SIGTERM] {
        flag::register_usize(stop, Arc::clone(&signal), stop as usize)?;
    }
    let outcome = stage_and_move(folder, files, &|| signal.load(Ordering::Relaxed) != 0);
    if let stop @ 1.. = signal.load(Ordering::Relaxed)
        && outcome.is_err()
    {
        low_level::emulate_default_handler(stop as i32)?;
    }
    outcome
}

fn stage_and_move(folder: &Path, files: &[File], must_stop: &dyn Fn() -> bool) -> Result<Vec<Kept>, Failure> {
    let foreign = foreign_files(folder, files);
    fs::create_dir_all(folder).map_err(unwritable(folder))?;
    let staging =
        tempfile::Builder::new().prefix(".stormbook-").tempdir_in(folder).map_err(unwritable(folder))?;

    let (mut moves, mut kept) = (Vec::new(), Vec::new());
    for (index, file) in files.iter().enumerate() {
        let (path, staged) = (folder.join(&file.name), staging.path().join(format!("{index}.new")));
        write_through(&staged, &file.bytes).map_err(unwritable(&path))?;
        if must_stop() {
            return Err(unwritable(&path)(io::ErrorKind::Interrupted.into()));
        }
        if foreign.contains(&file.name.as_str()) {
            let now = free_name_beside(&path);
            moves.push((path.clone(), now.clone()));
            kept.push(Kept { was: path.clone(), now });
        } else if let Ok(earlier) = fs::metadata(&path) {
            // Version control can mark a file so, until it is checked out.
            if earlier.permissions().readonly() {
                return Err(unwritable(&path)(io::Error::other("it is read-only")));
            }
            moves.push((path.clone(), staged.with_extension("old")));
        }
        moves.push((staged, path));
    }
    if let Err((error, is_undone)) = move_all(&moves) {
        if !is_undone {
            let rest = staging.keep();
            return Err(Failure::BadInput(format!("{error} The earlier files are in {}.", rest.display())));
        }
        return Err(error);
    }
    Ok(kept)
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
