//! The pages by name.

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

    /// Its name in links.
    pub fn key(self) -> String {
        self.name().to_ascii_lowercase()
    }
}
