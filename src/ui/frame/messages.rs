//! Warnings about the tuning, and the message on show. They stand under the controls.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::import::WaitingFiles;
use super::live_file::LiveFile;
use crate::analysis::warnings_of;
use crate::ui::Memo;
use crate::ui::files::rescue;
use crate::ui::state::{Notebook, Notice};
use crate::ui::widgets::{Icon, closed_until_changed, icon_button};

#[component]
pub fn Messages(live_file: LiveFile, waiting: WaitingFiles) -> impl IntoView {
    let notebook = Notebook::get();
    let notice = move |is_error: bool| {
        let notice = notebook.notices.current.get().filter(|notice| notice.is_error == is_error)?;
        Some(notice_view(notebook, notice))
    };
    view! {
        <section class="messages" class:dragging=notebook.dragging aria-label="Messages">
            <div role="status">{tuning_warnings(notebook)} {move || notice(false)}</div>
            {waiting.message(notebook)} {live_file.message()} {storage_warning(notebook)} {failure(notebook)}
            {move || notice(true).map(|error| view! { <div role="alert">{error}</div> })}
        </section>
    }
}

fn notice_view(notebook: Notebook, Notice { text, is_error, action, copyable, .. }: Notice) -> impl IntoView {
    let close = move || notebook.notices.current.set(None);
    let select = |event: leptos::ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let field = copyable
        .map(|text| view! { <input type="text" readonly aria-label="Link" value=text on:focus=select /> });
    let button = action.map(|(name, run)| {
        let press = move |_| {
            close();
            run();
        };
        view! { <button on:click=press>{name}</button> }
    });
    view! {
        <div class="message" class:error=is_error>
            <div><p>{text}</p> {field}</div>
            {button}
            {icon_button(Icon::Close, "Close the message", close)}
        </div>
    }
}

fn tuning_warnings(notebook: Notebook) -> impl IntoView {
    let warned = Memo::new(move |_| warnings_of(&notebook.trailing.read()));
    let is_closed = closed_until_changed(warned);
    move || {
        let texts = warned.read().iter().map(|warning| view! { <p>{warning.to_string()}</p> }).collect_view();
        (!texts.is_empty() && !is_closed.get()).then(|| {
            view! {
                <div class="message warning">
                    <div>{texts}</div>
                    {icon_button(Icon::Close, "Close the warning", move || is_closed.set(true))}
                </div>
            }
        })
    }
}

/// Stands for as long as something that a worker should have made is missing.
fn failure(notebook: Notebook) -> impl IntoView {
    let reason = Memo::new(move |_| notebook.failures.reason());
    move || {
        Some(view! {
            <div class="message error" role="alert">
                <div>{reason.get()?} " What it works out is missing for now."</div>
                <button on:click=move |_| notebook.failures.retry.notify()>"Try again"</button>
            </div>
        })
    }
}

/// Stands for as long as some of the designer's work is in no safer place than this tab.
fn storage_warning(notebook: Notebook) -> impl IntoView {
    let error = Memo::new(move |_| {
        notebook.with_library(|tab| tab.library().unstored().next().map(|(_, error)| error))
    });
    let is_closed = closed_until_changed(error);
    move || {
        error.get().filter(|_| !is_closed.get()).map(|error| {
            view! {
                <div class="message error" role="alert">
                    <div>{format!("{error}, so your changes will go when this tab closes.")}</div>
                    <button on:click=move |_| rescue(notebook)>"Save the file"</button>
                    {icon_button(Icon::Close, "Close the warning on storage", move || is_closed.set(true))}
                </div>
            }
        })
    }
}
