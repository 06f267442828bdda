//! The page.
//!
//! `scripts/build` compiles this with `--cfg split` and cuts the module at the functions below, so that the
//! Storm page loads without the others. Plain Trunk builds, and the one-file notebook, stay whole.

#![cfg_attr(split, allow(unsafe_code, reason = "a split point is an import and an export"))]

use stormbook::ui::pages::{self, Builder, Page};
use wasm_split_helpers::SplitLoaderError;

/// Fetches a page's code. Pages that share most of theirs go in one chunk.
macro_rules! fetch {
    ($page:ident from $chunk:ident) => {{
        #[cfg_attr(split, wasm_split_helpers::wasm_split($chunk, fallible))]
        fn $page() -> Result<Builder, SplitLoaderError> {
            Ok(pages::$page::page)
        }
        let builder = $page();
        #[cfg(split)]
        let builder = builder.await;
        builder.ok()
    }};
}

async fn load(page: Page) -> Option<Builder> {
    match page {
        Page::Storm => Some(pages::storm::page),
        Page::Population => fetch!(population from storms),
        Page::Timeline => fetch!(timeline from storms),
        Page::Island => fetch!(island from island),
        Page::Lightning => fetch!(lightning from island),
        Page::Climate => fetch!(climate from planet),
        Page::Regions => fetch!(regions from planet),
    }
}

fn main() {
    stormbook::ui::start(|page| Box::pin(load(page)));
}
