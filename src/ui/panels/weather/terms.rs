//! An own channel's terms: what each reads, and its curve.

use leptos::prelude::*;

use crate::param::Key;
use crate::plan::{MAX_TERMS, Term};
use crate::tuning::edit::terms;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{CurveEditor, Icon, icon, icon_button, keyed_views, other_settings, select};
use crate::view::menu::{after_blank, choices};
use crate::view::terms::{Outline, source_choices};

pub fn terms(channel: Key) -> AnyView {
    let notebook = Notebook::get();
    let outlines = Memo::new(move |before: Option<&Vec<Outline>>| match before {
        Some(before) if notebook.dragging.get() => before.clone(),
        _ => Outline::all(&notebook.tuning.read(), &channel),
    });
    let count = Memo::new(move |_| outlines.read().len());
    let term = move |index: usize| {
        let key = move || outlines.read().get(index).map(Outline::identity).into_iter().collect();
        view! {
            <div class="term">
                {head(notebook, channel, index, outlines)}
                {keyed_views(key, move |_| curve(notebook, channel, index, outlines.read()[index].clone()))}
                {other_settings(&format!("ownChannels.{channel}.terms.{index}"), &["source", "change", "times", "curve"])}
            </div>
        }
        .into_any()
    };
    view! {
        {keyed_views(move || (0..count.get()).map(|index| index.to_string()).collect(), term)}
        <button
            class="quiet add"
            disabled=move || count.get() == MAX_TERMS
            title="Add another curve to this channel's sum"
            on:click=move |_| notebook.change(|tuning| terms::add(tuning, &channel).map(drop))
        >
            {icon(Icon::Plus)}
            "Add term"
        </button>
    }
    .into_any()
}

fn curve(notebook: Notebook, channel: Key, index: usize, Outline { name, axes, .. }: Outline) -> AnyView {
    let path = format!("ownChannels.{channel}.terms.{index}.curve");
    let rule = terms::curve_rule(&notebook.tuning.read(), &notebook.described.read(), &path);
    rule.map(|rule| view! { <CurveEditor path label=name rule axes /> }).into_any()
}

/// Reads "[value of] [Rain] × [nothing]".
fn head(notebook: Notebook, channel: Key, index: usize, outlines: Memo<Vec<Outline>>) -> AnyView {
    let term = Memo::new(move |before: Option<&Term>| {
        let tuning = notebook.trailing.read();
        let now = tuning.own_channels.find(&channel).and_then(|own| own.terms.get(index));
        now.or(before).cloned().unwrap_or_default()
    });
    let name = Memo::new(move |_| {
        outlines.read().get(index).map(|outline| outline.name.clone()).unwrap_or_default()
    });
    let sources = Memo::new(move |_| source_choices(&notebook.trailing.read(), &channel, &term.read()));
    let path = move |member: &str| format!("ownChannels.{channel}.terms.{index}.{member}");
    let read = move |source: &str, change: bool| {
        notebook.change(|tuning| terms::set_source(tuning, &channel, index, source, change))
    };
    let menus = move || {
        let label = |label: &str| format!("{} · {label}", name.read());
        let factors =
            move || choices(sources.get().into_iter().map(|(key, label)| (key, format!("× {label}"))));
        [
            select(
                path("change"),
                label("Reacts to"),
                || choices([("false", "Value of"), ("true", "Change in")]),
                move || Some(term.read().change.to_string()),
                move |change| read(&term.get_untracked().source, change == "true"),
            ),
            select(
                path("source"),
                label("Source"),
                move || sources.get(),
                move || Some(term.get().source),
                move |source| read(&source, term.get_untracked().change),
            ),
            select(
                path("times"),
                label("Times"),
                move || after_blank("× 1", factors()),
                move || Some(term.get().times),
                move |times| notebook.change(|tuning| tuning.put(&path("times"), times.as_str().into())),
            ),
        ]
    };
    let remove = move || {
        let take = move || notebook.change(|tuning| terms::remove(tuning, &channel, index));
        let can_go = outlines.read().get(index).is_some_and(|outline| !outline.is_only_term);
        can_go.then(|| icon_button(Icon::Close, format!("Remove {}", name.read()), take))
    };
    view! { <div class="term-head">{menus} {remove}</div> }.into_any()
}
