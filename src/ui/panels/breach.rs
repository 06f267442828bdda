//! What a missed promise is missed by: the condition that fails most, and a few storms or sessions that fail it.

use leptos::prelude::*;

use super::promise::kind_of;
use super::sketches::{WORKER, session_cards, sketch_key};
use crate::analysis::Breach;
use crate::jobs::sketches::SketchWorlds;
use crate::storm::{Metric, Storm};
use crate::tuning::{Measure, Target};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::storm_cards;
use crate::ui::worker::compute;
use crate::view::sessions::{metrics_for, why_no_storm, windows};

/// It stays as it is, greyed, while `stale`.
pub(super) fn breach_view(
    target: Memo<Target>,
    breach: Signal<Option<Breach>>,
    stale: Signal<bool>,
) -> AnyView {
    match target.read_untracked().metric.is_of_storms() {
        true => of_storms(target, breach, stale),
        false => of_sessions(target, breach, stale),
    }
}

fn frame(words: String, stale: Signal<bool>, cards: AnyView, key: AnyView) -> AnyView {
    view! {
        <div class="breach" class:stale=stale>
            <p class="sketch-key"><span>{words} ", such as:"</span> {key}</p>
            <div class="cards thumbnails">{cards}</div>
        </div>
    }
    .into_any()
}

fn of_sessions(target: Memo<Target>, breach: Signal<Option<Breach>>, stale: Signal<bool>) -> AnyView {
    let Notebook { tuning, roster, .. } = Notebook::get();
    let played = compute(WORKER, move || {
        let seeds = breach.get().filter(|_| !stale.get())?.seeds();
        let target = target.read();
        Some(SketchWorlds::new(&tuning.read(), &target.place, seeds, metrics_for([&*target], &roster.read())))
    });
    // The words change with their pictures.
    let shown = Memo::new(move |last: Option<&Option<_>>| {
        let breach = breach.get()?;
        let Some(sketches) = played.current() else { return last.cloned().flatten() };
        Some((breach, target.get(), sketches))
    });
    let is_late = Signal::derive(move || !played.is_current.get());
    let cards = move || {
        let (breach, target, sketches) = shown.get()?;
        let measure = target.conditions.get(breach.condition.unwrap_or(0))?.metric;
        let windows = windows([&target]);
        let cards = session_cards(&sketches, &target.place, measure, &windows);
        let roster = roster.read();
        let cause = why_no_storm(&tuning.read_untracked(), &target.place).map(|cause| cause + " ");
        let words = cause.unwrap_or_default() + &breach.words(&target, &roster);
        Some(frame(words, is_late, cards, sketch_key(sketches.first()?, &windows, &roster)))
    };
    cards.into_any()
}

fn of_storms(target: Memo<Target>, breach: Signal<Option<Breach>>, stale: Signal<bool>) -> AnyView {
    type Shown = Option<(String, Vec<Storm>, Metric)>;
    let notebook = Notebook::get();
    let shown = Memo::new(move |last: Option<&Shown>| {
        let breach = breach.get()?;
        if stale.get() {
            return last.cloned().flatten();
        }
        let target = target.get_untracked();
        let plan = notebook.tuning.read_untracked().plan();
        let storms =
            breach.seeds().into_iter().map(|seed| Storm::new(kind_of(&target, &plan), seed)).collect();
        // A card gives the length anyway.
        let metric = match target.conditions.get(breach.condition.unwrap_or(0))?.metric {
            Measure::Storm(Metric::DurationMinutes) => Metric::PeakIntensity,
            Measure::Storm(other) => other,
            _ => return None,
        };
        Some((breach.words(&target, &notebook.roster.read()), storms, metric))
    });
    let cards = move || {
        let (words, storms, metric) = shown.get()?;
        Some(frame(words, stale, storm_cards(notebook, storms, metric).into_any(), ().into_any()))
    };
    cards.into_any()
}
