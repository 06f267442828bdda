//! The pages by name.

use crate::view::manual::Part;

/// A page of the notebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "each is the page of that name")]
pub enum Page {
    Storm,
    Population,
    Timeline,
    Review,
    Island,
    Lightning,
    Climate,
    Regions,
}

impl Page {
    /// Every page, in the order of the header.
    pub const ALL: [Self; 8] = [
        Self::Storm,
        Self::Population,
        Self::Timeline,
        Self::Review,
        Self::Island,
        Self::Lightning,
        Self::Climate,
        Self::Regions,
    ];

    /// Its name in the header.
    pub fn name(self) -> &'static str {
        match self {
            Self::Storm => "Storm",
            Self::Population => "Population",
            Self::Timeline => "Timeline",
            Self::Review => "Review",
            Self::Island => "Island",
            Self::Lightning => "Lightning",
            Self::Climate => "Climate",
            Self::Regions => "Regions",
        }
    }

    /// What it is for, in the few words that fit under that name.
    pub fn caption(self) -> &'static str {
        match self {
            Self::Storm => "shape one",
            Self::Population => "many storms",
            Self::Timeline => "days of play",
            Self::Review => "compare",
            Self::Island => "see it in 3D",
            Self::Lightning => "draw a bolt",
            Self::Climate => "a planet",
            Self::Regions => "a year's weather",
        }
    }

    /// Its part of the manual.
    pub fn manual(self) -> Part {
        match self {
            Self::Storm => Part("notebook/the-storm-page"),
            Self::Population => Part("population"),
            Self::Timeline => Part("timeline/the-timeline-page"),
            Self::Review => Part("review"),
            Self::Island => Part("island"),
            Self::Lightning => Part("lightning"),
            Self::Climate => Part("climate"),
            Self::Regions => Part("regions"),
        }
    }

    /// Its name in links.
    pub fn key(self) -> String {
        self.name().to_ascii_lowercase()
    }
}
