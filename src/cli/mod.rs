//! The command line, one file a command. Results go to standard output, and all else to standard error.

mod check;
mod compare;
mod export;
mod find;
mod link;
mod output;
mod population;
mod progress;
mod regions;
mod show;
mod solve;
mod source;
mod storm;
mod terminal;
mod timeline;
mod workload;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tune procedural game weather. TUNING is a file, `-` for standard input, or a link in quotes.
#[derive(Parser)]
#[command(
    name = "stormbook",
    version,
    after_help = "Exit status: 0 when done, 1 for a missed target or a log that differs, 2 for bad input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the whole tuning file, as the page exports it
    Show(show::Arguments),
    /// Print the tuning's link
    Link(link::Arguments),
    /// Print one storm: its summary and every tick
    Storm(storm::Arguments),
    /// Print what many storms do
    Population(population::Arguments),
    /// List storms that fit a description
    Find(find::Arguments),
    /// Say of each target whether it is met
    Check(check::Arguments),
    /// Print a tuning file that meets the targets
    Solve(solve::Arguments),
    /// Print hours of play: each storm, its strikes and the sea
    Timeline(timeline::Arguments),
    /// Print the areas' weather, minute by minute or in summary
    Regions(regions::Arguments),
    /// Write the files that the page exports
    Export(export::Arguments),
    /// Say whether a log from a game matches the tuning's weather
    Compare(compare::Arguments),
}

/// Why a command did not finish.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error("{missed} of {of} targets missed.")]
    Missed { missed: usize, of: usize },
    #[error("The log differs.")]
    Differs,
    #[error("The output can't be written: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn bad_input(reason: impl ToString) -> Self {
        Self::BadInput(reason.to_string())
    }
}

/// Runs the command that the program was started with.
pub fn run() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Show(arguments) => show::run(&arguments),
        Command::Link(arguments) => link::run(&arguments),
        Command::Storm(arguments) => storm::run(&arguments),
        Command::Population(arguments) => population::run(&arguments),
        Command::Find(arguments) => find::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Timeline(arguments) => timeline::run(&arguments),
        Command::Regions(arguments) => regions::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Compare(arguments) => compare::run(&arguments),
    };
    match output::unless_reader_left(result) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Differs) => ExitCode::from(1),
        Err(missed @ Failure::Missed { .. }) => {
            output::notify(missed);
            ExitCode::from(1)
        }
        Err(failure) => {
            output::notify(format_args!("error: {failure}"));
            ExitCode::from(2)
        }
    }
}
