//! The row of one state: its share of this world and when it is on, which open to its conditions.

use std::sync::Arc;

use leptos::prelude::*;

use crate::analysis::{Condition, StateFault};
use crate::notation::{duration, figure, plain};
use crate::param::Key;
use crate::plan::State;
use crate::plot::timeline::state_colour;
use crate::timeline::{Metric, StateFigure};
use crate::tuning::Item;
use crate::tuning::edit::states;
use crate::ui::pages::timeline::figures::ManyWorlds;
use crate::ui::pages::timeline::traces::Traces;
use crate::ui::state::Notebook;
use crate::ui::widgets::{condition_editor, fold, item_name, item_tools, other_settings, view_at};
use crate::ui::{Memo, on_change};
use crate::view::conditions::Subjects;
use crate::view::state_conditions::{Sources, conditions_of_rows};

/// What tells a state's fold from the others.
pub fn fold_key(key: Key) -> String {
    format!("state {key}")
}

pub fn view(traces: Traces, measured: ManyWorlds, sources: Memo<Sources>, item: Memo<Item>) -> AnyView {
    let notebook = traces.notebook;
    let key = move || item.get().key();
    let name = item_name(notebook, item.into());
    let words = Memo::new(move |_| {
        let tuning = notebook.trailing.read();
        tuning.states.find(&key()).map(|state| states::in_words(&tuning, state)).unwrap_or_default()
    });
    let share = Memo::new(move |_| traces.own_figure(Metric::OfState(StateFigure::Share, key())));
    let fault = fault(notebook, measured, item);
    // Only a word of the fault is in the head, since a reply that comes late must not move the controls below.
    let head = view! {
        <b>{move || name.get()}</b>
        <small title=move || words.get()>{move || words.get()}</small>
        <small class="state-alert">{move || fault.get().map(StateFault::brief)}</small>
        <span class="state-share" title="Its share of this world's session" data-share=move || share.get().map(plain)>
            {move || share.get().map(|share| format!("{} here", figure(share, "%")))}
        </span>
    };
    let body = move || {
        let path = Memo::new(move |_| notebook.path_of(item.get()));
        let settings =
            move |path: &str| [conditions(notebook, sources, key()), other_settings(path, &[])].into_any();
        view! {
            <div class="item-fold">
                {item_tools(item.into())}
                <p class="state-sentence">{move || format!("{} is on while {}.", name.read(), words.read())}</p>
                {view_at(path, settings)}
                {move || fault.get().map(|fault| advice(notebook, item, fault))}
            </div>
        }
        .into_any()
    };
    view! {
        <div class="thing state" data-state=move || key().to_string() style=move || state_colour(&notebook.roster.read(), key()).style()>
            {fold(&fold_key(key()), head.into_any(), Box::new(body))}
        </div>
    }
    .into_any()
}

fn conditions(notebook: Notebook, sources: Memo<Sources>, key: Key) -> AnyView {
    let state = Memo::new(move |before: Option<&State>| {
        notebook.tuning.read().states.find(&key).or(before).cloned().unwrap_or_default()
    });
    let rows = Memo::new(move |_| sources.read().rows(&state.read()));
    let subjects = Signal::derive(move || Arc::new(sources.get()) as Arc<dyn Subjects>);
    let write = move |rows: Vec<Condition>| {
        notebook.change(|tuning| states::set_conditions(tuning, &key, conditions_of_rows(&rows)));
    };
    let refused = RwSignal::new(None);
    on_change(move || notebook.replaced.track(), move || refused.set(None));
    condition_editor(format!("states.{key}.where"), subjects, rows.into(), Callback::new(write), refused)
}

/// What many worlds show to be wrong with it. It holds still in a drag.
fn fault(notebook: Notebook, measured: ManyWorlds, item: Memo<Item>) -> Memo<Option<StateFault>> {
    notebook.at_rest(move || {
        let (key, worlds, tuning) = (item.get().key(), measured.now.get()?, notebook.tuning.read_untracked());
        let share = worlds.spread(Metric::OfState(StateFigure::Share, key))?.mean.value;
        StateFault::of(&tuning, tuning.states.find(&key)?, worlds.worlds, share, worlds.steadiness(key)?)
    })
}

fn advice(notebook: Notebook, item: Memo<Item>, fault: StateFault) -> AnyView {
    let minutes = if let StateFault::Flickers { remedy, .. } = fault { Some(remedy) } else { None };
    let button = |minutes: f64| {
        let path = move || format!("states.{}.leastMinutes", item.get_untracked().key());
        let hold = move |_| notebook.change(|tuning| tuning.set(&path(), minutes));
        view! { <button data-once on:click=hold>{format!("Hold it for {}", duration(minutes))}</button> }
    };
    view! { <p class="state-fault" role="status">{fault.to_string()} " " {minutes.map(button)}</p> }
        .into_any()
}
