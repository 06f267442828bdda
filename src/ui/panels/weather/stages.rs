//! The stages of the kind on show.

use leptos::prelude::*;

use super::{commonness, size, stage, tick, typical};
use crate::param::{Decides, Key};
use crate::plan::Death;
use crate::tuning::edit::stages;
use crate::tuning::{Item, Spelling};
use crate::ui::Memo;
use crate::ui::dom::{after_paint, reveal, select_text};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Icon, Section, icon, keyed_views, members, other_settings, renamable_views, settings_of, shows_tools,
    view_at,
};
use crate::view::formula;
use crate::view::manual::Part;

pub fn section(folded: bool) -> AnyView {
    let notebook = Notebook::get();
    let tuning = notebook.trailing;
    let formula = Signal::derive(move || formula::stages(tuning.read().plan().shown()));
    let shown = move || Key::new(tuning.read().kind());
    view! {
        <Section manual=Part("own-weather/stages") path="storm" colour="intensity" formula folded>
            {keyed_views(move || vec![shown().to_string()], move |_| size::controls(notebook, shown()))}
            {keyed_views(move || vec![shown().to_string()], move |_| commonness::control(notebook, shown()))}
            {tick::control()}
            {keyed_views(move || vec![shown().to_string()], move |_| kind(notebook, shown()))}
        </Section>
    }
    .into_any()
}

/// Scrolls to a stage's controls, once they are there.
pub fn show_stage(notebook: Notebook, stage: Item) {
    let path = untrack(|| notebook.path_of(stage)).unwrap_or_default();
    after_paint(move || reveal(&format!("[data-stage='{path}']")));
}

/// This outlasts the article's storm becoming a kind, which renaming one of its stages brings about.
fn kind(notebook: Notebook, key: Key) -> AnyView {
    let tuning = notebook.trailing;
    let path = Memo::new(move |_| notebook.path_of(Item::Kind(key)));
    let items = move || {
        let tuning = tuning.read();
        let stages = tuning.kinds.find(&key).map(|kind| kind.stages.keys()).unwrap_or_default();
        stages.into_iter().map(|stage| Item::Stage(key, stage)).collect()
    };
    let add = move |_| {
        if let Some(added) = notebook.try_change(|tuning| stages::add(tuning, &key, "")) {
            let item = Item::Stage(key, added);
            let name = format!("[name='{}.name']", item.path(Spelling::Kinds));
            shows_tools(notebook, item).set(true);
            show_stage(notebook, item);
            after_paint(move || select_text(&name));
        }
    };
    // When a kind comes is set on the Timeline.
    let of_storms = move |path: &str| {
        let of_play: Vec<&str> = settings_of(path)
            .filter(|declared| declared.decides == Decides::Play)
            .map(|declared| declared.key)
            .chain(typical::MEMBERS)
            .collect();
        notebook.shows_kinds().then(|| other_settings(path, &of_play)).into_any()
    };
    view! {
        {view_at(path, of_storms)}
        {typical::controls(notebook, key)}
        {renamable_views(items, move |item| stage::stage(notebook, item))}
        <button class="quiet add" on:click=add>
            {icon(Icon::Plus)}
            "Add stage"
        </button>
        {view_at(path, move |path| death(notebook, &format!("{path}.death")))}
    }
    .into_any()
}

fn death(notebook: Notebook, path: &str) -> AnyView {
    view! {
        <div class="stage" role="group" aria-label=Death::LABEL>
            <div class="item-head">
                <b>{Death::LABEL}</b>
                {stage::step_range(notebook, path)}
            </div>
            {members(path)}
        </div>
    }
    .into_any()
}
