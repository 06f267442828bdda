//! The pages, one folder each.

mod climate;
mod island;
mod lightning;
pub mod population;
mod regions;
pub mod storm;
mod timeline;

use leptos::prelude::*;

/// A page of the notebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the page of that name")]
pub enum Page {
    Storm,
    Population,
    Timeline,
    Island,
    Lightning,
    Climate,
    Regions,
}

impl Page {
    /// Every page, in the order of the header.
    pub const ALL: [Self; 7] = [
        Self::Storm,
        Self::Population,
        Self::Timeline,
        Self::Island,
        Self::Lightning,
        Self::Climate,
        Self::Regions,
    ];

    fn entry(self) -> (&'static str, fn() -> AnyView) {
        match self {
            Self::Storm => ("Storm", storm::page),
            Self::Population => ("Population", population::page),
            Self::Timeline => ("Timeline", timeline::page),
            Self::Island => ("Island", island::page),
            Self::Lightning => ("Lightning", lightning::page),
            Self::Climate => ("Climate", climate::page),
            Self::Regions => ("Regions", regions::page),
        }
    }

    /// Its name in the header.
    pub fn name(self) -> &'static str {
        self.entry().0
    }

    /// Its name in links.
    pub fn key(self) -> String {
        self.name().to_ascii_lowercase()
    }

    /// Builds it.
    pub fn view(self) -> AnyView {
        self.entry().1()
    }
}
