//! The notebook's pages, in Leptos. They show and edit; whatever a test would want is computed below this layer.

#![cfg_attr(feature = "split", allow(unsafe_code, reason = "a split point is an import and an export"))]

// The layers, from the bottom up. Each imports only from those before it, and no page imports another.
mod database;
pub mod dom;
mod drag_pace;
mod effect;
mod memo;

pub mod state;

pub mod worker;

pub mod files;
pub mod plot;

pub mod widgets;

pub mod panels;

pub mod pages;

pub mod frame;

use effect::{effect, on_change};
use leptos::prelude::*;
pub use memo::Memo;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Covers the page with a message. It is in `web/boot.js`.
    #[wasm_bindgen(js_name = stormbookFailed)]
    fn show_failure(headline: &str, detail: &str);
}

/// Puts the notebook on the page.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let detail = format!("Reload to carry on: your tuning is in the address bar. ({panic})");
        show_failure("Stormbook has crashed.", &detail);
    }));
    mount_to_body(frame::App);
    if let Some(boot) = document().get_element_by_id("boot") {
        _ = boot.set_attribute("hidden", "");
    }
}
