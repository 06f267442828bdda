//! `stormbook show`

use super::Failure;
use super::output::print;
use super::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    print(arguments.source.tuning()?.to_json())
}
