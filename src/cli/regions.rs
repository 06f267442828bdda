//! `stormbook regions`

use super::Failure;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &Arguments) -> Result<(), Failure> {
    Err(Failure::bad_input("This command is not built yet."))
}
