//! Why a file, a link or a value was refused.

use super::{FORMAT_VERSION, MAX_FILE_BYTES};
use crate::param::ParamError;

/// Why a file, a link or a value was refused. Its text is written for designers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TuningError {
    /// There is more text than the limit.
    #[error("This is larger than {} MB, the limit for a tuning.", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// The file is in some other encoding, or is no text at all.
    #[error("This is not UTF-8 text, so its letters can't be read safely. Save it as UTF-8 and try again.")]
    NotUtf8,
    /// The text is not JSON.
    #[error("This can't be read as JSON: {reason} at line {line}, column {column}.")]
    #[non_exhaustive]
    Syntax {
        /// What the reader met.
        reason: String,
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
    },
    /// It is some other kind of file.
    #[error("This is not a Stormbook tuning file: {reason}.")]
    #[non_exhaustive]
    NotATuning {
        /// What shows that.
        reason: &'static str,
    },
    /// It was made by a later release.
    #[error(
        "Format version {version} is newer than this release, which reads up to version {FORMAT_VERSION}. Update Stormbook to open it."
    )]
    #[non_exhaustive]
    Newer {
        /// Its version.
        version: u32,
    },
    /// The link has lost its end.
    #[error("This link was cut short: it should end in \"&end\". Ask for the whole link, or for the file.")]
    CutShort,
    /// A key is unknown, or its value is not allowed.
    #[error("{path} {problem}")]
    #[non_exhaustive]
    Value {
        /// Where it is in the file, such as `storm.front.bias`.
        path: String,
        /// What is wrong with it.
        problem: String,
    },
}

impl TuningError {
    pub(crate) fn value(path: &str, problem: &str) -> Self {
        Self::Value { path: path.to_owned(), problem: problem.to_owned() }
    }
}

#[doc(hidden)]
impl From<ParamError> for TuningError {
    fn from(ParamError { path, problem }: ParamError) -> Self {
        Self::Value { path: if path.is_empty() { "The tuning".to_owned() } else { path }, problem }
    }
}
