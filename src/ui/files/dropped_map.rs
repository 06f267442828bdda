//! A heightmap that was given to some other part of the page, on its way to the Island.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::File;

use crate::ui::state::{Notebook, Page};

thread_local! {
    static WAITING: RefCell<Option<File>> = const { RefCell::new(None) };
}

fn arrivals(notebook: Notebook) -> RwSignal<()> {
    notebook.remembered("dropped maps", || ())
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
