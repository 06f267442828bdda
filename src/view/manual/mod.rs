//! The manual as the site shows it: the Markdown of `docs/`, as HTML and as something to search.

mod chapters;
mod html;
mod part;
mod search;
mod sections;

pub use chapters::Chapter;
pub use html::html;
pub use part::{CONTENTS, Part, part_in_query, query_for};
pub use search::{Hit, Index};
pub use sections::sections;
