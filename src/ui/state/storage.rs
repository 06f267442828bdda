//! The designer's own recent tunings, kept in the browser as links, one a line and the newest first.
//!
//! Storage may be blocked or full. The page works without it, so its errors are dropped.

use leptos::prelude::*;

use super::Notebook;
use crate::tuning::Link;

const RECENT_KEY: &str = "stormbook.recent";
const HOSTED_KEY: &str = "stormbook.hostedAddress";
const MOST_RECENT: usize = 8;

fn read(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

fn write(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = storage.set_item(key, text);
    }
}

/// The tunings that were worked on in this browser, the newest first.
pub fn recent_tunings() -> Vec<Link> {
    read(RECENT_KEY).unwrap_or_default().lines().filter_map(|line| Link::from_address(line).ok()).collect()
}

/// Stores the work in hand over its own earlier state, and never over other work or another tab's.
pub(super) fn save(notebook: Notebook) {
    if !notebook.unsaved.get_value() {
        return;
    }
    let (link, before) = (notebook.current().fragment(), notebook.stored_as.get_value());
    let stored = read(RECENT_KEY).unwrap_or_default();
    let others = stored.lines().filter(|&line| line != link && Some(line) != before.as_deref());
    write(RECENT_KEY, &[&*link].into_iter().chain(others).take(MOST_RECENT).collect::<Vec<_>>().join("\n"));
    notebook.stored_as.set_value(Some(link));
    notebook.unsaved.set_value(false);
}

/// The team's hosted notebook, which links are built on when this page is a local file.
pub fn hosted_address() -> Option<String> {
    read(HOSTED_KEY)
}

/// Keeps the hosted address for later visits.
pub fn remember_hosted_address(address: &str) {
    write(HOSTED_KEY, address);
}
