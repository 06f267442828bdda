//! Which column of a log holds its times, and in what unit.

use heck::ToSnakeCase;
use serde::{Deserialize, Serialize};

/// Words that say whose time it is. Any other, as in `FrameTime` or `Time of day`, makes it some other quantity.
const QUALIFIERS: [&str; 12] = [
    "game",
    "world",
    "weather",
    "stormbook",
    "storm",
    "sim",
    "simulation",
    "play",
    "total",
    "in",
    "since",
    "start",
];
const WORDS_FOR_TIME: [&str; 7] = ["time", "t", "elapsed", "clock", "timestamp", "gametime", "playtime"];

/// What a column of times counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is its name")]
pub enum TimeUnit {
    Milliseconds,
    Seconds,
    Minutes,
    Hours,
}

impl TimeUnit {
    /// From the shortest.
    pub const ALL: [Self; 4] = [Self::Milliseconds, Self::Seconds, Self::Minutes, Self::Hours];

    /// Its spellings that can stand alone as a heading, and those that could mean something else there.
    fn spellings(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Milliseconds => (&["milliseconds", "millisecond", "millis"], &["ms", "msec"]),
            Self::Seconds => (&["seconds", "second", "secs", "sec"], &["s"]),
            Self::Minutes => (&["minutes", "minute", "mins"], &["min", "m"]),
            Self::Hours => (&["hours"], &["hour", "hrs", "hr", "h"]),
        }
    }

    /// Such as "seconds".
    pub fn name(self) -> &'static str {
        self.spellings().0[0]
    }

    /// The unit that a text is, with or without brackets.
    pub fn named(text: &str) -> Option<Self> {
        let word = text.trim_matches(|character: char| !character.is_alphanumeric()).to_lowercase();
        Self::ALL.into_iter().find(|unit| {
            let (plain, brief) = unit.spellings();
            plain.iter().chain(brief).any(|&spelling| spelling == word)
        })
    }

    /// A count of this unit, in seconds.
    pub(super) fn to_seconds(self, count: f64) -> f64 {
        match self {
            Self::Milliseconds => count / 1000.0,
            Self::Seconds => count,
            Self::Minutes => count * 60.0,
            Self::Hours => count * 3600.0,
        }
    }

    /// A cell such as `720 s`, as its count and the unit after that, if it has one.
    pub(super) fn split_off(cell: &str) -> (&str, Option<Self>) {
        let count = cell.trim_end_matches(char::is_alphabetic);
        let unit = (count != cell).then(|| Self::named(&cell[count.len()..])).flatten();
        (if unit.is_some() { count.trim_end() } else { cell }, unit)
    }

    /// The last unit that a heading mentions.
    pub(super) fn within(heading: &str) -> Option<Self> {
        heading.to_snake_case().rsplit('_').find_map(Self::named)
    }
}

/// A log's column of times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeChoice {
    /// Its heading.
    pub heading: String,
    /// None where nothing says, and then it counts seconds.
    pub unit: Option<TimeUnit>,
}

/// The place of the heading that is most surely a time, and the unit that it gives.
pub(super) fn find_time<'a>(headings: impl Iterator<Item = &'a str>) -> Option<(usize, Option<TimeUnit>)> {
    let times = headings.enumerate().filter_map(|(index, heading)| Some((index, read_heading(heading)?)));
    times.min_by_key(|(_, time)| time.doubt).map(|(index, time)| (index, time.unit))
}

struct TimeHeading {
    unit: Option<TimeUnit>,
    /// A log may have several, such as a timestamp beside its seconds. The one with the least is taken.
    doubt: u8,
}

fn read_heading(heading: &str) -> Option<TimeHeading> {
    let (name, bracketed) = heading.split_once(['(', '[']).unwrap_or((heading, ""));
    let name = name.to_snake_case();
    let words = name.split('_').filter(|word| !word.is_empty() && !QUALIFIERS.contains(word));
    let (for_time, others): (Vec<&str>, Vec<&str>) = words.partition(|word| WORDS_FOR_TIME.contains(word));
    let unit = match others[..] {
        [word] => {
            let says_time = |unit: &TimeUnit| !for_time.is_empty() || unit.spellings().0.contains(&word);
            Some(TimeUnit::named(word).filter(says_time)?)
        }
        [] if for_time.is_empty() => return None,
        [] if bracketed.is_empty() => None,
        [] => Some(TimeUnit::within(bracketed)?),
        _ => return None,
    };
    let doubt = match &*name {
        "seconds" | "second" => 0,
        "minutes" | "minute" => 1,
        _ if name.contains("timestamp") => 4,
        _ if unit.is_some() => 2,
        _ => 3,
    };
    Some(TimeHeading { unit, doubt })
}
