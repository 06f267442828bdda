//! A timeline as a table.
