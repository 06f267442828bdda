//! The notebook's pages, in Leptos. They show and edit; whatever a test would want is computed below this layer.

pub mod files;
pub mod frame;
mod memo;
pub mod pages;
pub mod plot;
pub mod state;
pub mod widgets;
pub mod worker;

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
pub fn start(load_page: pages::Loader, load_files: files::FilesLoader) {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let detail = format!("Reload to carry on: your tuning is in the address bar. ({panic})");
        show_failure("Stormbook has crashed.", &detail);
    }));
    mount_to_body(move || view! { <frame::App load_page load_files /> });
    if let Some(boot) = document().get_element_by_id("boot") {
        _ = boot.set_attribute("hidden", "");
    }
}
