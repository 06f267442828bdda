//! The drivers themselves, for a designer who wants more than the ready things.

use leptos::prelude::*;

use crate::param::Number;
use crate::tuning::edit::drivers;
use crate::tuning::{Item, Spelling};
use crate::ui::Memo;
use crate::ui::dom::{after_paint, select_text};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Binding, Control, Icon, NumberControl, fold, icon, item_tools, other_settings, renamable_views, view_at,
};
use crate::view::day::dials::level_rule;

const ABOUT: &str = "A driver is a number that doesn't come from the storm. Any term can read one, a place can give it \
                     another level, and a game can read it or set it.";

pub fn list(notebook: Notebook) -> AnyView {
    let items = move || notebook.tuning.read().drivers.keys().into_iter().map(Item::Driver).collect();
    let add = move |_| {
        if let Some(key) = notebook.try_change(drivers::add) {
            after_paint(move || {
                select_text(&format!("[name='{}.name']", Item::Driver(key).path(Spelling::Kinds)))
            });
        }
    };
    let body = move || {
        view! {
            <p class="muted">{ABOUT}</p>
            {renamable_views(items, move |item| driver(notebook, item))}
            <button class="quiet add" on:click=add>
                {icon(Icon::Plus)}
                "Add driver"
            </button>
        }
        .into_any()
    };
    fold("drivers", view! { <small>"Drivers"</small> }.into_any(), Box::new(body))
}

fn driver(notebook: Notebook, item: Memo<Item>) -> AnyView {
    let path = Memo::new(move |_| notebook.path_of(item.get()));
    let settings = move |path: &str| {
        let level = level_rule(&notebook.tuning.read(), &item.get().key());
        let control = |member: &str, soft| {
            let mut binding = Binding::of(&format!("{path}.{member}"));
            binding.rule = Number { soft, step: level.step, ..binding.rule };
            view! { <NumberControl binding /> }.into_any()
        };
        let others = other_settings(path, &["level", "drift", "minutes"]);
        let minutes = view! { <Control path=format!("{path}.minutes") /> }.into_any();
        [control("level", level.soft), control("drift", (0.0, level.soft.1)), minutes, others].into_any()
    };
    view! { <div class="item-fold">{item_tools(Signal::derive(move || item.get()))} {view_at(path, settings)}</div> }.into_any()
}
