//! One export at a time in a folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use same_file::Handle;

const NAME: &str = ".stormbook-lock";
const RETRY_AFTER: Duration = Duration::from_millis(20);

/// The system's own lock on a hidden file, so an export that is killed holds up no other.
pub struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Waits for any other export to finish.
    pub fn take(folder: &Path, must_stop: impl Fn() -> bool) -> io::Result<Self> {
        let path = folder.join(NAME);
        while !must_stop() {
            if let Some(held) = try_lock(&path)? {
                return Ok(Self { path, _held: held });
            }
            sleep(RETRY_AFTER);
        }
        Err(io::ErrorKind::Interrupted.into())
    }
}

fn try_lock(path: &Path) -> io::Result<Option<Handle>> {
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        // A drive that has no locks can still take one export.
        Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => return Err(error),
        _ => {}
    }
    // The export before may have removed the file since it was opened, and a lock on that would stop nobody.
    let held = Handle::from_file(file)?;
    Ok(Handle::from_path(path).is_ok_and(|present| present == held).then_some(held))
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}
