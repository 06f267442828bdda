//! The weather clock and the timeline's figures.

mod clock;
mod figures;
mod reference;
#[path = "../support/mod.rs"]
mod support;
