//! Reading what someone hands over, which may be a tuning file or a link.

use super::file::parse;
use super::notebook_file::{is_notebook, read_notebook};
use super::{Imported, Link, MAX_FILE_BYTES, Tuning, TuningError};

impl Tuning {
    /// Reads a tuning file. Comments, trailing commas, quoted numbers and keys in any letter case are
    /// all fine, and whatever is left out takes its default.
    ///
    /// # Errors
    /// If the text is no tuning, is from a later format, or has an unknown key or a value past its limits.
    pub fn from_json(text: &str) -> Result<Self, TuningError> {
        Self::read_file(text).map(|imported| imported.link.tuning)
    }

    /// Reads a tuning file or a notebook file, with a notice if it left anything out.
    pub(crate) fn read_file(text: &str) -> Result<Imported, TuningError> {
        let input = parse(text)?;
        if is_notebook(&input) { read_notebook(input) } else { Self::from_file_input(input) }
    }
}

impl Link {
    /// Reads a tuning file, or text with a link in it.
    pub fn from_link_or_file(text: &str) -> Result<Imported, TuningError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(TuningError::TooLarge);
        }
        match Self::find_in(text) {
            Some(address) => {
                Ok(Imported { link: Self::from_address(address)?, has_settings: true, ..Imported::default() })
            }
            None => Tuning::read_file(text),
        }
    }

    /// Reads a file or a link from UTF-8, or from UTF-16 with a byte-order mark.
    #[cfg(feature = "export")]
    pub fn from_bytes(bytes: &[u8]) -> Result<Imported, TuningError> {
        Self::from_link_or_file(&decode_text(bytes)?)
    }
}

/// Reads UTF-8, or UTF-16 with a byte-order mark.
#[cfg(feature = "export")]
pub fn decode_text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, TuningError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed { Err(TuningError::NotUtf8) } else { Ok(text) }
}
