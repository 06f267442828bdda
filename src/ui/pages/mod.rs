//! The pages, one folder each.

pub mod climate;
pub mod island;
pub mod lightning;
pub mod population;
pub mod regions;
pub mod storm;
pub mod timeline;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

/// Builds a page.
pub type Builder = fn() -> AnyView;

/// Fetches a page's code, unless that fails. Only the program names the builders, so that it alone decides
/// which of them come with the first download.
pub type Loader = fn(Page) -> LocalBoxFuture<'static, Option<Builder>>;

/// Adds the style sheets of all pages but the first. Being in the code, they are fetched with it.
fn styled(page: impl IntoView) -> AnyView {
    const STYLES: &str = concat!(
        include_str!("../../../style/population.css"),
        include_str!("../../../style/timeline.css"),
        include_str!("../../../style/island.css"),
        include_str!("../../../style/climate.css"),
    );
    view! {
        <style>{STYLES}</style>
        {page}
    }
    .into_any()
}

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

    /// Its name in the header.
    pub fn name(self) -> &'static str {
        match self {
            Self::Storm => "Storm",
            Self::Population => "Population",
            Self::Timeline => "Timeline",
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
