//! The sliders, ranked by their effect on one outcome.

use leptos::prelude::*;

use super::Figures;
use crate::analysis::{Influence, Nudge};
use crate::jobs::JobTuning;
use crate::jobs::population::Rank;
use crate::notation::{Caption, plain};
use crate::storm::Metric;
use crate::tuning::{Measure, Offered, WEATHER_SECTIONS};
use crate::ui::Memo;
use crate::ui::dom::{after_paint, focus, reveal};
use crate::ui::panels::measure_select;
use crate::ui::state::Notebook;
use crate::ui::widgets::select;
use crate::ui::worker::compute_remembered;
use crate::view::targets::{places_for, severity};

#[component]
pub(super) fn Sensitivity(figures: Figures) -> impl IntoView {
    let notebook = Notebook::get();
    let chosen = notebook.remembered("sensitivity outcome", || Measure::Storm(Metric::Lethal));
    // It may have been removed or switched off since.
    let measure = Memo::new(move |_| {
        let plan = notebook.trailing.read().plan();
        let shown = Measure::shown(&plan);
        Some(chosen.get()).filter(|chosen| shown.contains(chosen)).unwrap_or(Measure::Storm(severity(&plan)))
    });
    let chosen_place = notebook.remembered("sensitivity place", || None::<String>);
    let places = Memo::new(move |_| places_for(&notebook.trailing.read(), measure.get()));
    // Like the Timeline, it begins on the first place.
    let place = Memo::new(move |_| {
        let keys: Vec<String> = places.get().into_iter().map(|(key, _)| key).collect();
        chosen_place.get().filter(|key| keys.contains(key)).or_else(|| keys.get(1).cloned())
    });
    let choose_place = move |key| chosen_place.set(Some(key));
    let place_menu =
        select("outcome place", "Place", move || places.get(), move || place.get(), choose_place);
    let ranked = compute_remembered("ranking", "ranking", move || {
        let tuning = || JobTuning::only(&notebook.tuning.read(), &WEATHER_SECTIONS);
        // The population has the cores first.
        (!notebook.dragging.get() && !figures.is_refining()).then(|| {
            Rank(tuning(), measure.get(), measure.get().usual_statistic(), place.get().unwrap_or_default())
        })
    });
    let rows = move || {
        let reply = ranked.reply.get()?;
        let (measure, influences) = &*reply;
        let caption = measure.caption(&notebook.roster.read());
        let widest = influences
            .iter()
            .flat_map(|row| [row.down, row.up])
            .fold(0.0, |most, nudge| nudge.effect.abs().max(most));
        let none = influences.is_empty().then_some("No slider changes this by itself.");
        Some((influences.iter().map(|influence| row(influence, &caption, widest)).collect_view(), none))
    };
    view! {
        <section class="card">
            <div class="card-head">
                <h2>"What matters most to"</h2>
                <span class="row menus">
                    {measure_select("outcome".to_owned(), Offered::Figures, measure.into(), move |measure| chosen.set(measure))}
                    {place_menu}
                </span>
            </div>
            <small>
                "The change in its " {move || measure.get().usual_statistic().label()}
                " when one slider moves down or up by a tenth of its length."
            </small>
            <div
                class="influences"
                tabindex="0"
                role="group"
                aria-label="Sliders by effect"
                class:stale=move || !ranked.is_current.get()
            >
                {rows}
            </div>
        </section>
    }
}

fn row(influence: &Influence, caption: &Caption, widest: f64) -> impl IntoView + use<> {
    let Influence { path, label, from, down, up } = influence.clone();
    let bar = |Nudge { to, effect }: Nudge, arrow: &str| {
        view! {
            <span
                class="effect"
                class:less=effect < 0.0
                style=format!("--filled:{}", plain(effect.abs() / widest))
            >
                <small>{format!("{arrow} {}", plain(to))}</small>
                {caption.change_text(effect)}
            </span>
        }
    };
    let wanted = path.clone();
    view! {
        <div class="influence" data-path=path>
            <button
                class="quiet"
                title=format!("Now {}. Go to this slider.", plain(from))
                on:click=move |_| go_to_slider(&wanted)
            >
                {label}
            </button>
            {bar(down, "↓")}
            {bar(up, "↑")}
        </div>
    }
}

/// A channel's section may not be built until it has the focus.
fn go_to_slider(path: &str) {
    let channel = path.splitn(3, '.').take(2).collect::<Vec<_>>().join(".");
    focus(&format!("[data-section='{channel}'].unbuilt > summary"));
    let selector = format!("[data-param='{path}']");
    after_paint(move || {
        reveal(&selector);
        focus(&selector);
    });
}
