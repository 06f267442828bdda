//! The shares of storms that end each way. Each opens a storm of its kind.

use leptos::prelude::*;

use super::Figures;
use crate::notation::{figure, plain};
use crate::plan::Plan;
use crate::population::Outcomes;
use crate::statistics::Estimate;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::keyed_views;
use crate::view::shares::{Tile, ending_tiles, flag_tiles};

#[component]
pub(super) fn Shares(figures: Figures) -> impl IntoView {
    let notebook = Notebook::get();
    let tile = move |Tile { key, name, colour, test }| {
        let measured = figures.measured;
        let share_in = move |outcomes: &Outcomes| outcomes.share_of(test.group(outcomes));
        let share = Memo::new(move |_| measured.read().as_ref().map(|measured| share_in(&measured.outcomes)));
        let value = move || share.get().map_or(0.0, |share| share.value);
        let example =
            move || measured.read().as_ref().and_then(|measured| test.group(&measured.outcomes).example);
        let note = move || {
            let before = measured
                .read()
                .as_ref()
                .and_then(|measured| Some(share_in(measured.baseline_outcomes.as_ref()?).value));
            let before = before.map(|before| format!(" · was {}", figure(before, "%"))).unwrap_or_default();
            format!("± {}{before}", figure(share.get().map_or(0.0, Estimate::error), "%"))
        };
        view! {
            <button
                class="share"
                title="Open such a storm"
                data-metric=key
                data-value=move || share.get().map(|share| plain(share.value))
                style=move || format!("--colour:var(--{colour});--filled:{}", plain(value()))
                disabled=move || example().is_none()
                on:click=move |_| example().map_or((), |seed| notebook.show_storm(seed))
            >
                <small>{name}</small>
                <b>
                    {move || share.get().map_or_else(|| "…".to_owned(), |share| figure(share.value, "%"))}
                </b>
                <small>{note}</small>
            </button>
        }
    };
    let group = move |list: fn(&Plan) -> Vec<Tile>| {
        let tiles = Memo::new(move |_| list(&notebook.trailing.read().plan()));
        let keys = move || tiles.read().iter().map(|tile| format!("{} {}", tile.key, tile.name)).collect();
        view! { <div>{keyed_views(keys, move |index| tile(tiles.read()[index].clone()).into_any())}</div> }
    };
    view! { <div class="shares">{group(flag_tiles)} {group(ending_tiles)}</div> }
}
