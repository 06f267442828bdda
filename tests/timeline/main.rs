//! The weather clock, the timeline's figures and its command.

mod clock;
#[cfg(feature = "cli")]
mod command;
mod cues;
mod figures;
mod frames;
mod games;
mod player;
mod plots;
mod reference;
#[cfg(feature = "cli")]
#[path = "../cli/run.rs"]
mod run;
mod schedule;
#[path = "../support/mod.rs"]
mod support;
mod warnings;
