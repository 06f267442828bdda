//! The command line, run as a user runs it.

mod inputs;
mod run;
mod storm;
