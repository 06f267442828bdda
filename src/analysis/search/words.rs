//! The words of the grammar itself: those that compare, negate, join and measure.

use crate::storm::Aspect::{self, Length, Moment, Strength};

/// How an amount stands to one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Over,
    AtLeast,
    Under,
    AtMost,
    Exactly,
    About,
}

impl Sense {
    /// The same direction, with the figure itself let in.
    pub fn inclusive(self) -> Self {
        match self {
            Self::Over => Self::AtLeast,
            Self::Under => Self::AtMost,
            other => other,
        }
    }
}

/// What stands between two conditions, from the loosest tie to the closest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    /// A comma, or the start of the phrase.
    Comma,
    /// "Storm": what follows is about the storm, and not about the last thing named.
    Storm,
    And,
    /// Only a space.
    Nothing,
}

/// What a word, or a run of words, does in a phrase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// Names one or more metrics.
    Name,
    /// Names the absence of a flag, as "safe" does.
    Opposite,
    /// Hints at an amount, as "windy" does.
    Hint,
    /// Names a stage, and nothing else.
    Stage,
    Number(f64),
    /// By its place among the vocabulary's units.
    Unit(usize),
    Compare(Sense, Option<Aspect>),
    /// Follows a figure, as "or so" does.
    Suffix(Sense),
    OrEqual,
    Between,
    Outside,
    To,
    Dash,
    AndAHalf,
    Lasts,
    /// Follows a height, as in "2 m high".
    High,
    Ends,
    Reaches,
    At,
    In,
    Of,
    Not,
    Free,
    Yes,
    And,
    Or,
    Join(Joint),
    /// "A" or "an", which before a unit is one.
    Article,
    /// Says nothing about the storm.
    Courtesy,
}

/// Each meaning, and the ways to write it with commas between them. The longest match wins.
pub const WORDS: &[(Meaning, &str)] = &[
    (Meaning::Compare(Sense::Over, None), ">, over, above, more, greater, higher, bigger, larger, beyond"),
    (Meaning::Compare(Sense::Over, None), "exceed, exceeds, exceeding, in excess of, goes over, rises above"),
    (Meaning::Compare(Sense::Over, Some(Length)), "longer"),
    (Meaning::Compare(Sense::Over, Some(Moment)), "after, later"),
    (Meaning::Compare(Sense::Over, Some(Strength)), "stronger"),
    (Meaning::Compare(Sense::AtLeast, None), "≥, ⩾, >=, =>, at least, at or above, at or over"),
    (Meaning::Compare(Sense::AtLeast, None), "minimum, at minimum, upwards of"),
    (Meaning::Compare(Sense::Under, None), "<, under, below, less, fewer, lower, smaller, beneath"),
    (Meaning::Compare(Sense::Under, None), "drops below, drops under, falls below, falls under"),
    (Meaning::Compare(Sense::Under, Some(Length)), "shorter"),
    (Meaning::Compare(Sense::Under, Some(Moment)), "before, earlier, sooner"),
    (Meaning::Compare(Sense::Under, Some(Strength)), "weaker"),
    (Meaning::Compare(Sense::AtMost, None), "≤, ⩽, <=, =<, at most, at or below, at or under"),
    (Meaning::Compare(Sense::AtMost, None), "up to, max, maximum, at maximum"),
    (Meaning::Compare(Sense::AtMost, Some(Moment)), "within, by, in the first, within the first"),
    (Meaning::Compare(Sense::Exactly, None), "=, ==, exactly, precisely, equals, equal to"),
    (Meaning::Compare(Sense::About, None), "~, ≈, about, around, roughly, approximately, approx, near"),
    (Meaning::Suffix(Sense::AtLeast), "+, plus, and up, or up, and upwards, upwards"),
    (Meaning::Suffix(Sense::AtMost), "tops"),
    (Meaning::Suffix(Sense::About), "or so, ish"),
    (Meaning::OrEqual, "or equal, or equal to"),
    (Meaning::Between, "between, from"),
    (Meaning::Outside, "outside, other than, ≠, !=, <>"),
    (Meaning::To, "to, through, .., ..., …"),
    (Meaning::Dash, "-, –, —, −"),
    (Meaning::Number(0.5), "half, half a, half an, a half"),
    (Meaning::AndAHalf, "and a half"),
    (Meaning::Lasts, "last, lasts, lasting, lasted, for, long, runs, running"),
    (Meaning::Ends, "end, ends, ending, ended, die, dies, dying, died, dies out, dying out, finishes, stops"),
    (Meaning::Ends, "endstage, end stage, last stage, final stage"),
    (Meaning::High, "high, tall"),
    (Meaning::Reaches, "reach, reaches, reaching, hits, hitting"),
    (Meaning::At, "at"),
    (Meaning::In, "in, during"),
    (Meaning::Of, "of, :"),
    (Meaning::Not, "no, not, non, never, without, w/o, neither, nor, none, false, free of, free from"),
    (Meaning::Not, "isnt, arent, wasnt, doesnt, dont, didnt, hasnt, wont, cant, cannot"),
    (Meaning::Free, "free"),
    (Meaning::Yes, "yes, true"),
    (Meaning::And, "and, &, &&"),
    (Meaning::Or, "or, |, ||"),
    (Meaning::Join(Joint::Comma), ";, ., ?"),
    (Meaning::Join(Joint::Storm), "storm, storms"),
    (Meaning::Join(Joint::And), "but, yet, with, w/, has, have, having, where, whose"),
    (Meaning::Article, "a, an"),
    (
        Meaning::Courtesy,
        "the, that, thats, which, it, its, is, are, be, was, does, stays, than, also, either",
    ),
    (Meaning::Courtesy, "any, some, stage, phase"),
    (Meaning::Courtesy, "find, find all, show, show all, give, me, i want, i need, please"),
];

/// The words for 0, 1, 2 and so on.
pub const SMALL_NUMBERS: &str = "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, \
    twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen";

/// The words for 20, 30, 40 and so on.
pub const TENS: &str = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety";

/// The entries of a list that has commas between them.
pub fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|entry| !entry.is_empty())
}
