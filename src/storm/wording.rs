//! The sorts of word that designers use for a metric.

/// What an amount tells of a storm. It decides which comparisons suit it: only a length can be "longer".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// How long something lasts.
    Length,
    /// When something happens.
    Moment,
    /// How strong something gets.
    Strength,
}

/// The way that a level moves from where it rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards its peak.
    Up,
    /// Towards its lowest.
    Down,
}

impl Direction {
    /// The other one.
    pub fn reversed(self) -> Self {
        if self == Self::Up { Self::Down } else { Self::Up }
    }
}

/// How designers speak of a metric, besides by its key and label. Each list has commas between its entries.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wording {
    /// Its other names. Metrics may share one, if a unit or a comparison tells them apart.
    pub names: &'static str,
    /// For a flag, the words for a storm without it.
    pub opposites: &'static str,
    /// For an amount, the words that hint at it but give no figure.
    pub hints: &'static str,
    /// What it tells of a storm.
    pub aspects: &'static [Aspect],
    /// Whether it goes without saying, as duration does in "over 40 minutes".
    pub implied: bool,
    /// If it is the furthest that a level gets in a storm: which way that goes, and the level's own names.
    pub extreme_of: Option<(Direction, &'static str)>,
    /// The most that still counts as none. Any rain raises the sea a little, so no storm's surge is exactly 0.
    pub trace: f64,
    /// Whether more of it is never worse, so that "a minute's notice" is satisfied by two.
    pub is_good: bool,
}

impl Wording {
    pub(super) const fn extreme_of(self, direction: Direction, names: &'static str) -> Self {
        Self { extreme_of: Some((direction, names)), ..self }
    }

    pub(super) const fn none_up_to(self, trace: f64) -> Self {
        Self { trace, ..self }
    }

    pub(super) const fn good(self) -> Self {
        Self { is_good: true, ..self }
    }
}

pub(super) const fn amount(names: &'static str, hints: &'static str, aspects: &'static [Aspect]) -> Wording {
    Wording {
        names,
        opposites: "",
        hints,
        aspects,
        implied: false,
        extreme_of: None,
        trace: 0.0,
        is_good: false,
    }
}

pub(super) const fn flag(names: &'static str, opposites: &'static str) -> Wording {
    Wording { opposites, ..amount(names, "", &[]) }
}

pub(super) const fn implied(wording: Wording) -> Wording {
    Wording { implied: true, ..wording }
}
