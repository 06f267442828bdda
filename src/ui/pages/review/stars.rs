//! The starred storms, with their notes.

use leptos::prelude::*;

use crate::notation::figure;
use crate::storm::Storm;
use crate::tuning::{MAX_STARS, Note, Star};
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, card_heading, icon_button};
use crate::view::manual::Part;
use crate::view::thumbnails::extent;

pub fn stars() -> AnyView {
    let notebook = Notebook::get();
    let plan = Memo::new(move |_| notebook.trailing.read().plan());
    let stars = Memo::new(move |_| notebook.review.read().stars.to_vec());
    let card = move |Star { kind, seed, notes }: Star| {
        let kind = StoredValue::new(kind);
        let storm =
            Memo::new(move |_| plan.read().kind(&kind.read_value()).map(|kind| Storm::new(kind, seed)));
        let name = move || match plan.read().kind(&kind.read_value()) {
            Some(kind) => format!("{}, seed {seed}", kind.label),
            None => format!("Seed {seed} of {}, which is gone", kind.read_value()),
        };
        let draw = move |painter: &Painter| {
            if let Some(storm) = &*storm.read() {
                draw_thumbnail(painter, storm, extent([storm]));
            }
        };
        let open = move |_| notebook.show_storm_of(&kind.get_value(), seed);
        let unstar = move || _ = notebook.change_review(|review| review.unstar(&kind.read_value(), seed));
        let note = |Note { minute, text }: &Note| view! { <li><small>{figure(*minute, "min")}</small> " " {text.clone()}</li> };
        view! {
            <div class="starred">
                <button class="thumbnail" disabled=move || storm.read().is_none() on:click=open>
                    <Canvas label="Intensity over time" draw />
                    <span>{name}</span>
                </button>
                {icon_button(Icon::Close, format!("Remove the star of seed {seed}"), unstar)}
                <ul>{notes.iter().map(note).collect_view()}</ul>
            </div>
        }
    };
    view! {
        <section class="card">
            <div class="card-head">
                {card_heading("Starred storms", Part("review/stars-and-notes"))}
                <small>{move || format!("{} of at most {MAX_STARS}", stars.read().len())}</small>
            </div>
            <p class="muted" hidden=move || !stars.read().is_empty()>
                "Star a storm on the Storm page, or pin a note to a moment of it, and it is listed here."
            </p>
            <div class="cards stars">{move || stars.get().into_iter().map(card).collect_view()}</div>
        </section>
    }
    .into_any()
}
