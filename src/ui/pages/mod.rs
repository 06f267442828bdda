//! The pages, one folder each.

mod climate;
mod island;
mod lightning;
mod manual;
mod population;
mod regions;
mod review;
mod storm;
mod timeline;

use leptos::prelude::*;

use super::state::Page;

/// Builds a page.
pub type Builder = fn() -> AnyView;

/// Awaits the chunk that holds a page's module, and gives its builder, or None if the chunk can't be had.
///
/// `scripts/build` turns on the `split` feature and cuts the program here: whatever only these pages reach goes
/// into the chunk. Other builds stay whole, and have the builder at once.
macro_rules! fetch {
    ($module:ident from $chunk:ident) => {{
        #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($chunk, fallible))]
        fn $module() -> Result<Builder, wasm_split_helpers::SplitLoaderError> {
            Ok($module::page)
        }
        let builder = $module();
        #[cfg(feature = "split")]
        let builder = builder.await;
        builder.ok()
    }};
}

/// Fetches a page's code, unless that fails. Pages that share most of theirs go in one chunk.
pub async fn fetch_page(page: Page) -> Option<Builder> {
    match page {
        Page::Storm => Some(storm::page),
        Page::Population => fetch!(population from storms),
        Page::Timeline => fetch!(timeline from storms),
        Page::Review => fetch!(review from storms),
        Page::Island => fetch!(island from island),
        Page::Lightning => fetch!(lightning from island),
        Page::Climate => fetch!(climate from planet),
        Page::Regions => fetch!(regions from planet),
    }
}

/// Fetches the manual, which opens beside any page.
pub async fn fetch_manual() -> Option<Builder> {
    fetch!(manual from manual)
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
