//! Promises about sessions: how they are typed, read back, pictured and compared.

mod phrases;
mod properties;
mod results;

use stormbook::Tuning;
use stormbook::analysis::SessionLanguage;
use stormbook::tuning::{Measure, Target};

use crate::whole_day::{open_world, race};

/// The promises of a phrase, or why it is refused.
fn read(tuning: &Tuning, phrase: &str) -> Result<Vec<Target>, String> {
    SessionLanguage::of(tuning)
        .read(phrase, &Target::starter(Measure::Sessions))
        .map_err(|error| error.to_string())
}
