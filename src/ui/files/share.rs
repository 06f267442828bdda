//! Sending a tuning on as a link.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

use super::export_json;
use crate::tuning::LONG_LINK;
use crate::ui::state::{Notebook, Notice, hosted_address, remember_hosted_address};

thread_local! {
    /// This visit's answer, so that the question comes once even where storage is blocked.
    static ANSWER: RefCell<Option<String>> = RefCell::default();
}

/// The whole link for what is on show. It is built from the state, as the address bar may lag.
pub fn full_link(notebook: Notebook) -> String {
    let known = || ANSWER.with_borrow(Clone::clone).or_else(hosted_address);
    let hosted = is_local_file().then(|| known().unwrap_or_else(ask_for_hosted_address));
    let base =
        hosted.filter(|hosted| !hosted.is_empty()).unwrap_or_else(|| location().href().unwrap_or_default());
    untrack(|| notebook.link()).on(&base)
}

/// Puts the link on the clipboard, and says how that went.
pub fn copy_link(notebook: Notebook) {
    let link = full_link(notebook);
    let clipboard = window().navigator().clipboard();
    // There is no clipboard on a plain http host.
    let copying = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&link)));
    spawn_local(async move {
        let copied = if let Some(copying) = copying { copying.await.is_ok() } else { false };
        if link.len() > LONG_LINK {
            let start = if copied { "Link copied, but it" } else { "This link" };
            let text = format!(
                "{start} is {} characters long, too long for some chat apps. Send the file instead.",
                link.len()
            );
            notebook.notices.offer(text, "Save the file", move || export_json(notebook));
        } else if copied {
            notebook.notices.tell("Link copied. It opens this page with this tuning and seed.");
        } else {
            let text = "The browser keeps its clipboard to itself. Copy the link from here:".to_owned();
            notebook.notices.show(Notice { text, copyable: Some(link), ..Notice::default() });
        }
    });
}

/// Whether the notebook was opened from disk, so that links to it work for nobody else.
pub fn is_local_file() -> bool {
    location().protocol().is_ok_and(|protocol| protocol == "file:")
}

/// Asks where the team's notebook is hosted, and remembers the answer.
pub fn ask_for_hosted_address() -> String {
    let question = "This notebook is a file on your computer, so a link to it works for nobody else. If your \
        team hosts Stormbook, enter that address and links will be built on it. If not, leave this empty: a \
        teammate can paste your link into their own copy.";
    let before = hosted_address().unwrap_or_default();
    let typed = window().prompt_with_message_and_default(question, &before).ok().flatten().unwrap_or(before);
    let typed = typed.trim();
    let address = if typed.is_empty() || typed.starts_with("http") {
        typed.to_owned()
    } else {
        format!("https://{typed}")
    };
    remember_hosted_address(&address);
    ANSWER.set(Some(address.clone()));
    address
}
