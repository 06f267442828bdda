//! The designer's work in a browser is never lost.

mod browser;
mod keeping;
mod live;
mod model;
mod reviews;
mod stories;
