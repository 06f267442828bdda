//! Why a log can't be compared.

use super::MAX_COLUMNS;
use crate::param::quoted;

/// Why a log can't be compared. The words follow the file's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum LogError {
    #[error("is over 64 MB. Log fewer rows: one a second is plenty.")]
    TooLarge,
    #[error("has no header. Its first row should name its columns, as in seconds,rain,wind.")]
    NoHeader,
    #[error("has no column that is named like a time, such as seconds, minute or Time (ms).")]
    NoTime,
    #[error("has no column {} to take the time from.", quoted(.0))]
    NoSuchTime(String),
    #[error("has more than {MAX_COLUMNS} columns.")]
    TooWide,
    #[error("has too many rows for so many columns. Log fewer rows: one a second is plenty.")]
    TooManyCells,
    #[error("has no rows under its header.")]
    NoRows,
    #[error("has no row from before the game was retuned. Run the game again, with the tuning as it is now.")]
    RetunedFromTheStart,
    #[error(
        "has more cells on line {0} than its header has names. If its decimals have commas, separate the cells with semicolons."
    )]
    LongRow(u64),
    #[error("has {} on line {line}, which could be a fraction or thousands. Save it with decimal points and no grouping.", quoted(.cell))]
    Ambiguous { line: u64, cell: String },
    #[error("has {} under {} on line {line}, which is no number.", quoted(.cell), quoted(.column))]
    NotANumber { line: u64, column: String, cell: String },
    #[error(
        "has a time on line {0} that is not from 0 to 100,000 hours. Count it from the start of the weather."
    )]
    TimeOutOfRange(u64),
    #[error("has no column of numbers that is named like a channel: {0}.")]
    NoChannel(String),
    #[error("was logged in the place {}, which this tuning doesn't have.", quoted(.0))]
    UnknownPlace(String),
    #[error("has no row within the storm, whose times count from its own start.")]
    PastTheStorm,
    #[error(
        "has nothing to compare: its channels stay calm, as they do at those times in {0}, and as they would with no weather at all. Log a stretch with a storm in it."
    )]
    NothingToCompare(String),
}
