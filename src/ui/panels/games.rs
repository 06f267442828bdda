//! The ready games, as pictures to choose from.

use leptos::prelude::*;

use crate::jobs::portraits::PortrayGames;
use crate::plot;
use crate::tuning::{GAMES, Game};
use crate::ui::files::open_game;
use crate::ui::plot::{Canvas, Painter};
use crate::ui::state::Notebook;
use crate::ui::widgets::dialog;
use crate::ui::worker::compute_remembered;

/// A button, and the dialog that it opens.
pub fn ready_games() -> AnyView {
    let is_open = RwSignal::new(false);
    let body = move || {
        view! {
            <div class="dialog-body">
                {game_cards(Callback::new(move |()| is_open.set(false)))}
                <p class="muted">"Opening one leaves your own tunings as they are."</p>
            </div>
        }
        .into_any()
    };
    view! {
        <button class="quiet ready-games" title="Open a whole game's weather, to learn from" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            "Ready games"
        </button>
        {dialog("Ready games", is_open, Box::new(body))}
    }
    .into_any()
}

/// A card for each, which opens it.
pub fn game_cards(on_choice: Callback<()>) -> AnyView {
    let notebook = Notebook::get();
    let portraits = compute_remembered("portraits", "quick", || Some(PortrayGames)).reply;
    let card = |(index, game): (usize, &'static Game)| {
        let open = move |_| {
            on_choice.run(());
            open_game(notebook, game);
        };
        let draw = move |painter: &Painter| {
            if let Some(portraits) = portraits.get() {
                let (frame, items) = plot::portrait(painter.size, &portraits[index], game.ground);
                painter.draw(frame, &items);
            }
        };
        view! {
            <button data-once title=game.about on:click=open>
                <b>{game.name}</b>
                <Canvas label="Its sky as time goes by" draw />
                <small>{game.about}</small>
            </button>
        }
    };
    view! { <div class="gallery games">{GAMES.iter().enumerate().map(card).collect_view()}</div> }.into_any()
}
