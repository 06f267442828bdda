//! The menus that say which channel falls, lies, limits sight or turns the wind, and which driver rises with the land.

use leptos::prelude::*;

use crate::param::{Field, Value};
use crate::tuning::edit::look;
use crate::ui::Memo;
use crate::ui::state::{DEFAULTS, Notebook};
use crate::ui::widgets::{Section, choice_row, select};
use crate::view::manual::Part;
use crate::view::menu::{Choices, look_choices};

pub fn section() -> AnyView {
    let tuning = Notebook::get().trailing;
    let plan = Memo::new(move |_| tuning.read().plan());
    let parts = DEFAULTS.at("look").map_or(&[][..], Value::fields);
    let menu_of = move |part: &'static Field| {
        let options = Memo::new(move |_| look_choices(&plan.read(), part.declared.key));
        // A part that nothing in the tuning could play has no row.
        let is_offered = Memo::new(move |_| options.read().len() > 1);
        move || is_offered.get().then(|| untrack(|| menu(part, options)))
    };
    view! {
        <Section manual=Part("island/how-it-looks") path="look" colour="sky" folded=true>
            {parts.iter().map(menu_of).collect_view()}
        </Section>
    }
    .into_any()
}

fn menu(Field { declared, .. }: &'static Field, options: Memo<Choices>) -> AnyView {
    let notebook = Notebook::get();
    let path = format!("look.{}", declared.key);
    let watched = path.clone();
    let key = notebook.watch(move |described| described.at(&watched).map(Value::brief));
    // A part whose usual channel is missing is played by nothing.
    let is_offered = move |key: &String| options.read().iter().any(|(other, _)| other == key);
    let chosen = move || Some(Some(key.get()).filter(is_offered).unwrap_or_default());
    let choose = move |channel: String| notebook.change(|tuning| look::cast(tuning, declared.key, &channel));
    choice_row(
        declared.label,
        declared.help,
        select(path, declared.label, move || options.get(), chosen, choose),
    )
}
