//! The designer's work in a browser is never lost.

mod browser;
mod model;
mod stories;
