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

/// How designers speak of a metric, besides by its key and label. Each list has commas between its entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}

pub(super) const fn amount(names: &'static str, hints: &'static str, aspects: &'static [Aspect]) -> Wording {
    Wording { names, opposites: "", hints, aspects, implied: false }
}

pub(super) const fn flag(names: &'static str, opposites: &'static str) -> Wording {
    Wording { opposites, ..amount(names, "", &[]) }
}

pub(super) const fn implied(wording: Wording) -> Wording {
    Wording { implied: true, ..wording }
}
