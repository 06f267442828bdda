//! The words of the grammar itself: those that compare, negate, join and measure.

use crate::storm::Aspect::{self, Length, Moment, Strength};
use crate::storm::Direction::{self, Down, Up};

/// How an amount stands to one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Over,
    AtLeast,
    Under,
    AtMost,
    Exactly,
    About,
    /// Further than the figure, whichever way the metric moves.
    Past,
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

    /// As far as a figure in some direction, or further.
    pub fn reaching(direction: Direction) -> Self {
        if direction == Up { Self::AtLeast } else { Self::AtMost }
    }

    /// The side of its figure that it lets in.
    pub fn side(self) -> Option<Direction> {
        match self {
            Self::Over | Self::AtLeast => Some(Up),
            Self::Under | Self::AtMost => Some(Down),
            Self::Exactly | Self::About | Self::Past => None,
        }
    }
}

/// What a level is said to do in the course of a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// It gets as far as a figure, whichever way that lies.
    Reaches,
    /// It rises or falls.
    Moves(Direction),
    /// It is so at some moment, as in "goes below 20".
    Goes,
    /// It is so at every moment.
    Stays,
    /// There is no verb but the "ever" in "never". The negation itself is counted apart.
    Ever,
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

/// How a word says no. "Comfort not over 50" is about its lowest, and "never over 50" about the whole storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Negation {
    Not,
    No,
    Never,
    Without,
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
    /// Names a kind of storm, by its place.
    Kind(usize),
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
    Verb(Verb),
    At,
    In,
    Of,
    Not(Negation),
    Free,
    Yes,
    And,
    Or,
    Join(Joint),
    /// "A" or "an", which before a unit is one.
    Article,
    /// Says nothing about the storm.
    Courtesy,
    /// A word of a grammar that builds on this one, by its place in that grammar's own list.
    Extra(usize),
}

/// Each meaning, and the ways to write it with commas between them. The longest match wins.
pub const WORDS: &[(Meaning, &str)] = &[
    (Meaning::Compare(Sense::Over, None), ">, over, above, more, greater, higher, bigger, larger"),
    (Meaning::Compare(Sense::Past, None), "beyond, past"),
    (Meaning::Compare(Sense::Over, None), "exceed, exceeds, exceeding, exceeded, in excess of"),
    (Meaning::Compare(Sense::Over, Some(Length)), "longer"),
    (Meaning::Compare(Sense::Over, Some(Moment)), "after, later"),
    (Meaning::Compare(Sense::Over, Some(Strength)), "stronger"),
    (Meaning::Compare(Sense::AtLeast, None), "≥, ⩾, >=, =>, at least, at or above, at or over"),
    (Meaning::Compare(Sense::AtLeast, None), "minimum, at minimum, upwards of"),
    (Meaning::Compare(Sense::Under, None), "<, under, below, less, fewer, lower, smaller, beneath"),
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
    (Meaning::Dash, "-, –, —, −, minus"),
    (Meaning::Number(0.5), "half, half a, half an, a half"),
    (Meaning::AndAHalf, "and a half"),
    (Meaning::Lasts, "last, lasts, lasting, lasted, for, long, run, runs, running"),
    (Meaning::Ends, "end, ends, ending, ended, die, dies, dying, died, dies out, dying out, finishes, stops"),
    (Meaning::Ends, "endstage, end stage, last stage, final stage"),
    (Meaning::High, "high, tall"),
    (Meaning::At, "at"),
    (Meaning::In, "in, during"),
    (Meaning::Of, "of, :"),
    (Meaning::Not(Negation::Not), "not, non, neither, nor, none, false, isnt, arent, wasnt"),
    (Meaning::Not(Negation::No), "no"),
    (Meaning::Not(Negation::Never), "never, doesnt, dont, didnt, hasnt, wont, cant, cannot, mustnt"),
    (Meaning::Not(Negation::Never), "shouldnt, does not, do not, did not, will not, must not, should not"),
    (Meaning::Not(Negation::Without), "without, w/o, free of, free from"),
    (Meaning::Free, "free"),
    (Meaning::Yes, "yes, true"),
    (Meaning::And, "and, &, &&"),
    (Meaning::Or, "or, |, ||"),
    (Meaning::Join(Joint::Comma), ";, ., ?"),
    (Meaning::Join(Joint::Storm), "storm, storms"),
    (Meaning::Join(Joint::And), "but, yet, with, w/, has, have, having, where, whose"),
    (Meaning::Article, "a, an"),
    (Meaning::Courtesy, "the, that, thats, which, it, its, is, are, be, was, does, than, also, either"),
    (Meaning::Courtesy, "any, some, stage, phase, must, should, will, gives, giving"),
    (Meaning::Courtesy, "find, find all, show, show all, give, me, i want, i need, please"),
];

/// The verbs. They give way to a channel or a kind of the same name, such as "Build-up".
pub const VERBS: &[(Verb, &str)] = &[
    (Verb::Reaches, "reach, reaches, reaching, reached, hit, hits, hitting, touch, touches, touching"),
    (Verb::Moves(Down), "drop, drops, dropping, dropped, fall, falls, falling, fell, dip, dips, dipping"),
    (Verb::Moves(Down), "sink, sinks, sinking, plunge, plunges, plunging, down"),
    (Verb::Moves(Up), "rise, rises, rising, rose, climb, climbs, climbing, grow, grows, growing"),
    (Verb::Moves(Up), "build, builds, building, pile, piles, piling"),
    (Verb::Goes, "go, goes, going, get, gets, getting, ever"),
    (Verb::Stays, "stay, stays, staying, remain, remains, remaining, keep, keeps, keeping, always"),
];

/// After "rises" or "drops", these give the level that is reached. Anything else gives the size of the change.
pub const LEVEL_WORDS: &str = "above, over, higher, below, under, beneath, lower, beyond, past, <, >, ≤, ≥";

/// The words for 0, 1, 2 and so on.
pub const SMALL_NUMBERS: &str = "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, \
    twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen";

/// The words for 20, 30, 40 and so on.
pub const TENS: &str = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety";

/// The entries of a list that has commas between them.
pub fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|entry| !entry.is_empty())
}
