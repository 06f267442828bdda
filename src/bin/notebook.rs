//! The page.
//!
//! `scripts/build` compiles this with `--cfg split` and cuts the module at the functions below, so that the
//! first plot loads without the other pages or the code for files. Plain Trunk builds, and the one-file notebook, stay whole.

#![cfg_attr(split, allow(unsafe_code, reason = "a split point is an import and an export"))]

use stormbook::ui::files::Files;
use stormbook::ui::pages::{self, Builder, Page};
use wasm_split_helpers::SplitLoaderError;

/// Fetches the chunk that holds the code behind a value, and gives the value.
macro_rules! fetch {
    ($name:ident from $chunk:ident: $kind:ty = $value:expr) => {{
        #[cfg_attr(split, wasm_split_helpers::wasm_split($chunk, fallible))]
        fn $name() -> Result<$kind, SplitLoaderError> {
            Ok($value)
        }
        let fetched = $name();
        #[cfg(split)]
        let fetched = fetched.await;
        fetched.ok()
    }};
    ($page:ident from $chunk:ident) => {
        fetch!($page from $chunk: Builder = pages::$page::page)
    };
}

/// Pages that share most of their code go in one chunk.
async fn load_page(page: Page) -> Option<Builder> {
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

async fn load_files() -> Option<Files> {
    fetch!(files from files: Files = Files::new())
}

fn main() {
    stormbook::ui::start(|page| Box::pin(load_page(page)), || Box::pin(load_files()));
}
