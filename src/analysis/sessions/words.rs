//! The words that a promise about sessions has besides the search's.

use crate::param::Key;

/// Something that comes and goes in a session.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    State(Key),
    /// Any storm.
    Storm,
}

/// A part of a session that needs no figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    SomePoint,
    Throughout,
    Start,
    End,
}

/// What a word, or a run of words, does in a promise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    /// A thing, and whether it is there: "raining" or "dry".
    Thing(Thing, bool),
    /// A place by its key, or no place.
    Place(Option<Key>),
    When(When),
    /// Sessions, races or matches.
    Sessions,
    Every,
    OutOf,
    Always,
    On,
    Off,
    First,
    Stays,
    ForTheFirst,
    Times,
    OfTheTime,
    AtAStretch,
    OnAverage,
    /// Ends one promise.
    Stop,
    /// Known, but of no use here. The text is the rest of a sentence about it.
    Refused(&'static str),
}

/// Each word, and the ways to write it with commas between them.
pub const WORDS: &[(Word, &str)] = &[
    (Word::Thing(Thing::Storm, true), "storm, storms"),
    (Word::Place(None), "in no place"),
    (Word::When(When::SomePoint), "at some point, at any point, at some time, at any time, at all, sometime"),
    (Word::When(When::Throughout), "all the time, the whole time, throughout, from start to finish"),
    (Word::When(When::Start), "at the start, at the beginning, starts with, begins with, opens with"),
    (Word::When(When::Start), "start with, begin with, open with"),
    (Word::When(When::End), "at the end, at the finish, at the flag, by the end, by the finish, by the flag"),
    (Word::When(When::End), "ends with, end with, finishes with, finish with"),
    (Word::Every, "every, each, all"),
    (Word::OutOf, "out of"),
    (Word::Always, "always"),
    (Word::On, "on"),
    (Word::Off, "off"),
    (Word::First, "first, starts, start, begins, begin"),
    (Word::Stays, "stays, stay, remains, remain"),
    (Word::ForTheFirst, "for the first, for the opening, until, till"),
    (Word::Times, "times, spells, spell"),
    (Word::OfTheTime, "of the time, time"),
    (Word::AtAStretch, "at a stretch, at a time, in a row, on end, straight, at the longest"),
    (Word::OnAverage, "on average"),
    (Word::Stop, ";, ."),
    (Word::Refused(VAGUE), "rarely, seldom, often, usually, sometimes, mostly, almost, hardly, nearly"),
    (Word::Refused(VAGUE), "most of the time, some of the time"),
    (Word::Refused(LAST), "in the last, for the last, during the last, in the final, for the final"),
    (Word::Refused(TOTAL), "in all, in total, altogether"),
    (Word::Refused(AT_ONCE), "while, at night, by night, by day, at dawn, at dusk"),
    (Word::Refused(AT_ONCE), "during the night, during the day"),
];

/// What a game may call a session, as one and as many.
pub const SESSIONS: [[&str; 2]; 7] = [
    ["session", "sessions"],
    ["race", "races"],
    ["match", "matches"],
    ["game", "games"],
    ["round", "rounds"],
    ["mission", "missions"],
    ["world", "worlds"],
];

/// Words that say nothing here.
pub const COURTESIES: &str =
    "there, comes, come, arrives, falls, happens, ever, gets, get, sees, see, do, weather, averages";

/// The parts of a whole, as one and as many. They are units of a share.
pub const FRACTIONS: [([&str; 2], f64); 5] = [
    (["third", "thirds"], 0.3333),
    (["quarter", "quarters"], 0.25),
    (["fifth", "fifths"], 0.2),
    (["tenth", "tenths"], 0.1),
    (["twentieth", "twentieths"], 0.05),
];

const VAGUE: &str =
    "gives no figure. Write such as \"in at most 5% of sessions\" or \"for over half of the time\".";
const LAST: &str = "can't be measured: of a session's close, only its very end is. Write \"at the end\".";
const TOTAL: &str = "needs a share, as in \"rains for at most a tenth of the time\".";
const AT_ONCE: &str = "asks for two things at the same moment, and each figure of a session is of one state. \
                       Add a state that has both conditions, and make the promise about that.";
pub const OF_ONE_STORM: &str = "is a figure of one storm, and this promise is about sessions. Give it a promise about storms of its own, on the Population page.";
pub const A_CHANNEL: &str =
    "is a channel, of which a session has no figure. Make a state of it, or give it a promise about storms.";
pub const A_KIND: &str = "is one kind of storm, and a promise about sessions counts every kind. \
                          Write \"storm\", or set a target on that kind's storms per hour.";
pub const TWO_STATES: &str = "is the name of two states. Rename one, or write \"state\" and its key.";
pub const TWO_PLACES: &str = "is the name of two places. Rename one, or write \"in place\" and its key.";
