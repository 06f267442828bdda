//! The options that say how many storms a command makes, and on how many threads.

use super::Failure;
use crate::param::{NumberError, parse_number};
use crate::population::{self, CountError, DEFAULT_STORMS};

#[derive(clap::Args)]
pub struct Storms {
    /// How many storms, from 1 to 1,000,000
    #[arg(long, value_name = "N", default_value_t = DEFAULT_STORMS.into(), value_parser = count, allow_negative_numbers = true)]
    storms: u64,
    /// The seed of the first storm
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_seed: u64,
}

impl Storms {
    pub fn seeds(&self) -> Result<std::ops::Range<u32>, Failure> {
        population::seeds(self.first_seed, self.storms).map_err(Failure::bad_input)
    }
}

/// Takes `100000`, `100,000` and `1e5` alike: a count has no decimals to confuse.
fn count(text: &str) -> Result<u64, CountError> {
    let number = match parse_number(text, &|_| true) {
        Err(NumberError::Ambiguous { thousands, .. }) => Some(thousands),
        other => other.ok(),
    };
    number.filter(|number| number.fract() == 0.0).map(|number| number as u64).ok_or(CountError::Count)
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use; the result is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn start(&self) -> Result<(), Failure> {
        let threads = self.threads.map_or(0, usize::from);
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().map_err(Failure::bad_input)
    }
}
