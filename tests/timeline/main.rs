//! The weather clock, the timeline's figures and its command.

mod clock;
#[cfg(feature = "cli")]
mod command;
mod figures;
mod plots;
mod reference;
#[cfg(feature = "cli")]
#[path = "../cli/run.rs"]
mod run;
#[path = "../support/mod.rs"]
mod support;
