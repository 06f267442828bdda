//! The pages, one folder each.

mod climate;
mod island;
mod lightning;
mod population;
mod regions;
mod review;
mod storm;
mod timeline;

use leptos::prelude::*;

use super::fetch::fetch;
use super::state::Page;

/// Builds a page.
pub type Builder = fn() -> AnyView;

/// Fetches a page's code, unless that fails. Pages that share most of theirs go in one chunk.
pub async fn fetch_page(page: Page) -> Option<Builder> {
    match page {
        Page::Storm => Some(storm::page),
        Page::Population => fetch!(population_page() from storms: Builder = population::page),
        Page::Timeline => fetch!(timeline_page() from storms: Builder = timeline::page),
        Page::Review => fetch!(review_page() from storms: Builder = review::page),
        Page::Island => fetch!(island_page() from island: Builder = island::page),
        Page::Lightning => fetch!(lightning_page() from island: Builder = lightning::page),
        Page::Climate => fetch!(climate_page() from planet: Builder = climate::page),
        Page::Regions => fetch!(regions_page() from planet: Builder = regions::page),
    }
}

/// Adds the style sheets of all pages but the first. Being in the code, they are fetched with it.
fn styled(page: impl IntoView) -> AnyView {
    const STYLES: &str = concat!(
        include_str!("../../../style/population.css"),
        include_str!("../../../style/timeline.css"),
        include_str!("../../../style/review.css"),
        include_str!("../../../style/island.css"),
        include_str!("../../../style/climate.css"),
    );
    view! {
        <style>{STYLES}</style>
        {page}
    }
    .into_any()
}
