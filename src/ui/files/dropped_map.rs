//! A heightmap that was given to some other part of the page, on its way to the Island.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::File;

use crate::ui::state::{Notebook, Page};

const ENDINGS: [&str; 12] =
    ["png", "tif", "tiff", "exr", "bmp", "raw", "r8", "r16", "r32", "f32", "bin", "bytes"];

thread_local! {
    static WAITING: RefCell<Option<File>> = const { RefCell::new(None) };
}

fn arrivals(notebook: Notebook) -> RwSignal<()> {
    notebook.remembered("dropped maps", || ())
}

/// Whether a file is more likely meant as a heightmap than as a tuning.
pub fn looks_like_a_map(file: &File) -> bool {
    let name = file.name().to_ascii_lowercase();
    file.type_().starts_with("image/")
        || name.rsplit('.').next().is_some_and(|ending| ENDINGS.contains(&ending))
}

/// Goes to the Island, which opens the file.
pub fn send_to_island(notebook: Notebook, file: File) {
    WAITING.set(Some(file));
    arrivals(notebook).notify();
    notebook.go_to(Page::Island);
}

/// Hands over each file that is sent to the Island, for as long as the calling page lasts.
pub fn receive_maps(notebook: Notebook, open: impl Fn(File) + 'static) {
    let arrivals = arrivals(notebook);
    Effect::watch(move || arrivals.track(), move |(), _, _| WAITING.take().map_or((), &open), true);
}
