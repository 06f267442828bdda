//! Terms: what each reads, and its curve.

use leptos::prelude::*;

use crate::param::Key;
use crate::plan::{MAX_TERMS, Term};
use crate::tuning::edit::sources::{self, TermAt};
use crate::tuning::edit::terms;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{CurveEditor, Icon, icon, icon_button, keyed_views, other_settings, select};
use crate::view::menu::{Choices, after_blank, choices};
use crate::view::terms::{Outline, curve_rule, source_choices};

/// All of an own channel's, and the button that adds one.
pub fn terms(channel: Key) -> AnyView {
    let notebook = Notebook::get();
    let count = notebook.at_rest(move || sources::terms_of(&notebook.tuning.read(), channel).count());
    let term = move |index: usize| {
        let place = TermAt { channel, index };
        view! {
            <div class="term">
                {term_head(place)}
                {term_curve(place)}
                {other_settings(&place.path(), &["source", "change", "times", "curve"])}
            </div>
        }
        .into_any()
    };
    view! {
        {keyed_views(move || (0..count.get()).map(|index| index.to_string()).collect(), term)}
        <button
            class="quiet add"
            disabled=move || count.get() == MAX_TERMS
            title="Have something else act on this channel too, through a curve of its own"
            on:click=move |_| notebook.change(|tuning| terms::add(tuning, &channel).map(drop))
        >
            {icon(Icon::Plus)}
            "Add influence"
        </button>
    }
    .into_any()
}

fn outline(notebook: Notebook, place: TermAt) -> Memo<Option<Outline>> {
    notebook.at_rest(move || Outline::of(&notebook.tuning.read(), place))
}

/// Counts the times that a channel's curves have been put on another scale, which their editors are fitted to.
pub fn scalings(notebook: Notebook, channel: Key) -> RwSignal<u32> {
    notebook.remembered(&format!("scalings of {channel}"), || 0)
}

/// The editor of a term's curve.
pub fn term_curve(place: TermAt) -> AnyView {
    let notebook = Notebook::get();
    let outline = outline(notebook, place);
    let scalings = scalings(notebook, place.channel);
    keyed_views(
        move || {
            outline
                .read()
                .iter()
                .map(|outline| format!("{} {}", outline.identity(), scalings.get()))
                .collect()
        },
        move |_| {
            let path = format!("{}.curve", place.path());
            let rule = curve_rule(&notebook.tuning.read(), &notebook.described.read(), place);
            let editor =
                |(rule, Outline { name, axes, .. })| view! { <CurveEditor path label=name rule axes /> };
            rule.zip(outline.get()).map(editor).into_any()
        },
    )
}

/// Reads "[value of] [Rain] × [nothing]". A driver has only a value, and so no first menu.
pub fn term_head(place: TermAt) -> AnyView {
    let notebook = Notebook::get();
    let outline = outline(notebook, place);
    let term = Memo::new(move |before: Option<&Term>| {
        place.get(&notebook.trailing.read()).or_else(|| before.cloned()).unwrap_or_default()
    });
    let name =
        Memo::new(move |_| outline.read().as_ref().map(|outline| outline.name.clone()).unwrap_or_default());
    let options = Memo::new(move |_| source_choices(&notebook.trailing.read(), &place.channel, &term.read()));
    let reactions = move || match sources::is_driver(&notebook.trailing.read(), &term.read().source) {
        true => Choices::new(),
        false => choices([("false", "Value of"), ("true", "Change in")]),
    };
    let path = move |member: &str| format!("{}.{member}", place.path());
    let read = move |source: &str, change: bool| {
        notebook.change(|tuning| terms::set_source(tuning, place, source, change))
    };
    let menus = move || {
        let label = |label: &str| format!("{} · {label}", name.read());
        let factors =
            move || choices(options.get().into_iter().map(|(key, label)| (key, format!("× {label}"))));
        [
            select(
                path("change"),
                label("Reacts to"),
                reactions,
                move || Some(term.read().change.to_string()),
                move |change| read(&term.get_untracked().source, change == "true"),
            ),
            select(
                path("source"),
                label("Source"),
                move || options.get(),
                move || Some(term.get().source),
                move |source| read(&source, term.get_untracked().change),
            ),
            select(
                path("times"),
                label("Times"),
                move || after_blank("× 1", factors()),
                move || Some(term.get().times),
                move |times| notebook.change(|tuning| terms::set_times(tuning, place, &times)),
            ),
        ]
    };
    let remove = move || {
        let take = move || notebook.change(|tuning| terms::remove(tuning, place));
        let can_go = outline.read().as_ref().is_some_and(|outline| outline.can_go);
        can_go.then(|| icon_button(Icon::Close, format!("Remove {}", name.read()), take))
    };
    view! { <div class="term-head">{menus} {remove}</div> }.into_any()
}
