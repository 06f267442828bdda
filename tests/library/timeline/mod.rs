//! The weather clock, the timeline's figures and its command.

pub mod clock;
mod cues;
mod figures;
mod frames;
mod games;
mod holds;
mod network;
mod player;
mod plots;
mod reference;
mod retunes;
mod saves;
mod schedule;
mod warnings;
