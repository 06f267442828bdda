//! The designer's work in a browser: a library of their own tunings, and each tab's way through them.
//!
//! Nothing here knows of the DOM, so a property test can put it through any sequence of use. Three rules
//! keep work safe:
//!
//! - A link, a file or a preset opens as a *draft*, which enters the library with its first edit.
//! - A seed only chooses what to look at, so stepping through seeds writes nothing.
//! - A draft writes only over what it last read or wrote itself. If another tab has changed that, the
//!   draft goes on as a copy.

mod bookmark;
mod document;
mod history;
mod library;
mod storage;
mod tab;

pub use bookmark::Bookmark;
pub use document::Document;
pub use history::GestureId;
pub use library::{Entry, EntryId, Library};
pub use storage::{Storage, StorageError};
pub use tab::{Saved, Tab};
