//! `stormbook solve`

use super::Failure;
use super::check::{all_met, readings_table, with_targets};
use super::effort::{Threads, progress_bar};
use super::output::{print, table, unless_reader_left};
use super::source::Source;
use crate::analysis::{Solution, solve};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let before = with_targets(&arguments.source)?;
    arguments.threads.start()?;
    let bar = progress_bar("Solving", 100);
    let Solution { tuning, readings } = solve(&before, &|share| bar.set_position((100.0 * share) as u64));
    drop(bar);

    match &tuning.changes_from(&before)[..] {
        [] => eprintln!("Nothing was changed.\n"),
        changes => {
            let rows = changes
                .iter()
                .map(|change| vec![change.path.clone(), change.before.clone(), change.after.clone()]);
            eprintln!("{}", table(&["Changed", "From", "To"], rows));
        }
    }
    eprint!("{}", readings_table(&tuning, &readings));
    unless_reader_left(print(tuning.to_json()))?;
    all_met(&readings).inspect_err(|_| {
        eprintln!("\nThis is the nearest tuning found. Unlock more values, or widen the targets.")
    })
}
