//! What a text game would say at the cursor.

use leptos::prelude::*;

use super::state::RegionsState;
use super::storms;

pub fn words(state: RegionsState) -> AnyView {
    let title = Signal::derive(move || format!("Outdoors in {}", state.name(state.selected.get())));
    let log = move || {
        let entry = |(date, message): &(String, String)| {
            view! {
                <li>
                    <small>{date.clone()}</small>
                    {message.clone()}
                </li>
            }
            .into_any()
        };
        state
            .bulletin
            .get()
            .map(|bulletin| bulletin.log.iter().map(entry).collect::<Vec<_>>())
            .unwrap_or_default()
    };
    view! {
        <div class="cards words">
            <div class="card">
                <h2>{title}</h2>
                <p class="sentence">{state.bulletin_text(|bulletin| &bulletin.sentence)}</p>
                <small>{state.bulletin_text(|bulletin| &bulletin.front)}</small>
                {storms::overhead(state)}
            </div>
            <div class="card">
                <h2>"Messages " <small>"up to the cursor, newest first"</small></h2>
                <ol class="log">{log}</ol>
            </div>
        </div>
    }
    .into_any()
}
