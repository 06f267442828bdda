//! Warnings about the tuning, and the message on show. They float, so that nothing moves under a drag.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::import::WaitingFiles;
use super::live_file::LiveFile;
use crate::analysis::warnings;
use crate::ui::files::rescue;
use crate::ui::state::{Notebook, Notice};
use crate::ui::widgets::{Icon, icon_button};
use crate::ui::{Memo, on_change};

#[component]
pub fn Messages(live_file: LiveFile, waiting: WaitingFiles) -> impl IntoView {
    let notebook = Notebook::get();
    let current = notebook.notices.current;
    let warned = Memo::new(move |_| warnings(&notebook.trailing.read().plan()));
    // A warning that was closed stays closed for as long as it holds.
    let closed = RwSignal::new(false);
    on_change(move || warned.track(), move || closed.set(false));

    let warning_list = move || {
        let texts = warned.read().iter().map(|warning| view! { <p>{warning.to_string()}</p> }).collect_view();
        (!texts.is_empty() && !closed.get()).then(|| {
            view! {
                <div class="message warning">
                    <div>{texts}</div>
                    {icon_button(Icon::Close, "Close the warning", move || closed.set(true))}
                </div>
            }
        })
    };
    let reason = Memo::new(move |_| notebook.failures.reason());
    let failure = move || {
        reason.get().map(|reason| {
            view! {
                <div class="message error" role="alert">
                    <div>{reason} " What it works out is missing for now."</div>
                    <button on:click=move |_| notebook.failures.retry.notify()>"Try again"</button>
                </div>
            }
        })
    };

    let notice = move |errors: bool| {
        let Notice { text, action, copyable, .. } =
            current.get().filter(|notice| notice.is_error == errors)?;
        let select = |event: leptos::ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
        Some(view! {
            <div class="message" class:error=errors>
                <div>
                    <p>{text}</p>
                    {copyable
                        .map(|text| {
                            view! {
                                <input type="text" readonly aria-label="Link" value=text on:focus=select />
                            }
                        })}
                </div>
                {action
                    .map(|(name, run)| {
                        view! {
                            <button on:click=move |_| {
                                current.set(None);
                                run()
                            }>{name}</button>
                        }
                    })}
                {icon_button(Icon::Close, "Close the message", move || current.set(None))}
            </div>
        })
    };
    view! {
        <section class="messages" class:dragging=notebook.dragging aria-label="Messages">
            <div role="status">{warning_list} {move || notice(false)}</div>
            {waiting.message(notebook)} {live_file.message()} {storage_warning(notebook)} {failure}
            {move || notice(true).map(|error| view! { <div role="alert">{error}</div> })}
        </section>
    }
}

/// Stands for as long as some of the designer's work is in no safer place than this tab.
fn storage_warning(notebook: Notebook) -> impl IntoView {
    let error = Memo::new(move |_| {
        notebook.with_library(|tab| tab.library().unstored().next().map(|(_, error)| error))
    });
    let closed = RwSignal::new(false);
    Effect::watch(
        move || error.get(),
        move |now, before, _| closed.update(|closed| *closed &= before == Some(now)),
        false,
    );
    move || {
        error.get().filter(|_| !closed.get()).map(|error| {
            view! {
                <div class="message error" role="alert">
                    <div>{format!("{error}, so your changes will go when this tab closes.")}</div>
                    <button on:click=move |_| rescue(notebook)>"Save the file"</button>
                    {icon_button(Icon::Close, "Close the warning on storage", move || closed.set(true))}
                </div>
            }
        })
    }
}
