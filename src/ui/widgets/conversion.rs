//! Which unit a page shows its numbers in.

use leptos::prelude::*;

use super::{aside, segments};
use crate::degrees::Degrees;
use crate::param::Number;
use crate::tuning::Conversion;
use crate::tuning::edit::scales;
use crate::ui::Memo;
use crate::ui::state::{Notebook, Page};

const ABOUT: &str =
    "How temperatures are shown, on every page. Files, tables of data and your game keep their own units.";

/// The conversion of the parameter at a path, if it has one. Its control must be made within [`in_chosen_degrees`].
pub(super) fn conversion_of(path: &str, rule: Number) -> Option<Conversion> {
    Conversion::to_degrees(Notebook::get().degrees.get_untracked(), path, rule.unit)
}

/// Controls that are made anew for another scale of temperature.
pub fn in_chosen_degrees(controls: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let degrees = Notebook::get().degrees;
    let remade = move || {
        _ = degrees.get();
        untrack(&controls)
    };
    remade.into_any()
}

/// The choice of °C or °F, while the page on show has a temperature.
pub(super) fn degrees_switch(notebook: Notebook) -> AnyView {
    let page = notebook.page.get_untracked();
    let has_temperature = Memo::new(move |_| match page {
        Page::Climate | Page::Regions => true,
        Page::Lightning => false,
        _ => notebook.trailing.read().own_channels.iter().any(|channel| scales::of(channel).is_some()),
    });
    let switch = move || {
        let options = Degrees::ALL.map(|degrees| (degrees.unit(), degrees));
        let is_chosen = move |degrees| notebook.degrees.get() == degrees;
        let buttons = segments("Temperature scale", options, is_chosen, move |degrees| {
            notebook.choose_degrees(degrees)
        });
        view! { <div title=ABOUT>{buttons}</div> }
    };
    (move || has_temperature.get().then(switch)).into_any()
}

/// On the pages that show a game's own channels: why one isn't on the chosen scale, and the way to convert it.
pub(super) fn other_scale_note(notebook: Notebook) -> AnyView {
    if matches!(notebook.page.get_untracked(), Page::Climate | Page::Regions | Page::Lightning) {
        return ().into_any();
    }
    let remark = Memo::new(move |_| scales::remark(&notebook.trailing.read(), notebook.degrees.get()));
    let action = Signal::derive(move || format!("Give the game {}", notebook.degrees.get().unit()));
    aside(remark, action, move || notebook.convert_temperatures())
}
