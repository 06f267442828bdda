//! The way in to the ready games.

use leptos::prelude::*;

use crate::tuning::GAMES;
use crate::ui::files::open_game;
use crate::ui::state::Notebook;
use crate::ui::widgets::dialog;

pub fn ready_games() -> AnyView {
    let is_open = RwSignal::new(false);
    let body = move || choices(is_open);
    view! {
        <button class="quiet ready-games" title="Open a whole game's weather, to learn from" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            "Ready games"
        </button>
        {dialog("Ready games", is_open, Box::new(body))}
    }
    .into_any()
}

fn choices(is_open: RwSignal<bool>) -> AnyView {
    let notebook = Notebook::get();
    let choices = GAMES.iter().map(|game| {
        let open = move |_| {
            is_open.set(false);
            open_game(notebook, game);
        };
        view! {
            <button data-once on:click=open>
                <b>{game.name}</b>
                <span>{game.about}</span>
                <small>{game.to_try}</small>
            </button>
        }
    });
    view! {
        <div class="dialog-body">
            <div class="gallery games">{choices.collect_view()}</div>
            <p class="muted">"Opening one leaves your own tunings as they are."</p>
        </div>
    }
    .into_any()
}
