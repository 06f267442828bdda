//! The designer's work in a browser: a library of their own tunings, and each tab's way through them.
//!
//! Nothing here knows of the DOM, so a property test can put it through any sequence of use. These rules keep work
//! safe, and keep one piece of work in one entry:
//!
//! - A link, a file or a preset opens as a *draft*, which enters the library with its first edit. One that is already
//!   an entry opens as that entry.
//! - In a review it opens as a *candidate* within the entry, whose own values are then safe in a snapshot.
//! - A seed or a kind only chooses what to look at. An entry remembers it, but is not changed by it.
//! - A draft writes only over what it last read or wrote itself. It takes in what other tabs write, and goes on as a
//!   copy if both have changed.
//! - A live file follows one entry, and is written only while it holds what was last seen in it.

mod arrival;
mod bookmark;
mod candidate;
mod document;
mod entry;
mod history;
mod library;
#[cfg(feature = "export")]
mod library_file;
mod listing;
mod live_link;
mod step;
mod storage;
mod tab;
mod upgrade;

pub use arrival::Arrival;
pub use bookmark::{Bookmark, Origin};
pub use candidate::{NoRoom, WentBack};
pub use document::Document;
pub use entry::{Entry, EntryId, titles};
pub use history::GestureId;
pub use library::Library;
#[cfg(feature = "export")]
pub use library_file::{
    LibraryFile, MAX_LIBRARY_BYTES, MAX_LIBRARY_MAP_BYTES, MapFile, is_library_file, read_library_file,
};
pub use listing::Deleted;
pub use live_link::LiveLink;
pub use storage::{Storage, StorageError};
pub use tab::{Saved, Tab};
