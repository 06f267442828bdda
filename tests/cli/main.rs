//! The command line, run as a user runs it.

mod inputs;
mod population;
mod run;
mod storm;
