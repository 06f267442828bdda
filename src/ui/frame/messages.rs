//! Warnings about the tuning, and the message on show. They float, so that nothing moves under a drag.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::analysis::warnings;
use crate::ui::Memo;
use crate::ui::state::{Notebook, Notice};
use crate::ui::widgets::{Icon, icon_button};

#[component]
pub fn Messages() -> impl IntoView {
    let notebook = Notebook::get();
    let current = notebook.notices.current;
    let warned = Memo::new(move |_| warnings(notebook.trailing.read().model()));
    // A warning that was closed stays closed for as long as it holds.
    let closed = RwSignal::new(false);
    Effect::watch(move || warned.track(), move |(), _, _| closed.set(false), false);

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
        <section class="messages" aria-label="Messages">
            <div role="status">{warning_list} {move || notice(false)}</div>
            {move || notice(true).map(|error| view! { <div role="alert">{error}</div> })}
        </section>
    }
}
