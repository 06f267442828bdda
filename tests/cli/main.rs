//! The command line, run as a user runs it.

mod inputs;
mod lasting;
mod population;
mod run;
mod storm;
