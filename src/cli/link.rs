//! `stormbook link`

use super::Failure;
use super::output::{notify, print};
use super::source::Source;
use crate::tuning::LONG_LINK;

/// Where `scripts/serve` puts the notebook.
pub const LOCAL_NOTEBOOK: &str = "http://127.0.0.1:8080/";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Where your team's notebook is hosted
    #[arg(long, value_name = "URL", default_value = LOCAL_NOTEBOOK)]
    base: String,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let link = arguments.source.link()?.on(&arguments.base);
    if link.len() > LONG_LINK {
        notify(format_args!(
            "warning: This link is over {LONG_LINK} characters, too long for some chat apps. Send the file."
        ));
    }
    print(link + "\n")
}
