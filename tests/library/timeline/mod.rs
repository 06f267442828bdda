//! The weather clock, the timeline's figures and its command.

mod clock;
mod cues;
mod figures;
mod frames;
mod games;
mod player;
mod plots;
mod reference;
mod schedule;
mod warnings;
