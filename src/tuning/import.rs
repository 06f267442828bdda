//! Reading what someone hands over, which may be a tuning file or a link.

use super::{Link, MAX_FILE_BYTES, Review, Tuning, TuningError};

/// What a file or some pasted text turned out to hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// The tuning, with the page and baseline that a link may add.
    pub link: Link,
    /// What a file left out.
    pub notice: Option<String>,
    /// False for JSON that is a tuning only because it says nothing, such as `{}` or `{"name": "my-package"}`.
    pub has_settings: bool,
    /// The snapshots and stars of a notebook file.
    pub review: Option<Review>,
}

impl Link {
    /// Reads a tuning file, or text with a link in it.
    pub fn from_link_or_file(text: &str) -> Result<Imported, TuningError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(TuningError::TooLarge);
        }
        match Self::find_in(text) {
            Some(address) => Ok(Imported {
                link: Self::from_address(address)?,
                notice: None,
                has_settings: true,
                review: None,
            }),
            None => Tuning::read_file(text),
        }
    }

    /// Reads a file or a link from UTF-8, or from UTF-16 with a byte-order mark.
    #[cfg(feature = "export")]
    pub fn from_bytes(bytes: &[u8]) -> Result<Imported, TuningError> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed { Err(TuningError::NotUtf8) } else { Self::from_link_or_file(&text) }
    }
}
