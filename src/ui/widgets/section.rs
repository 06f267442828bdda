//! The folding parts of the controls.

use leptos::prelude::*;

use super::fold::note_open;
use super::{Turn, manual_link, members};
use crate::param::Field;
use crate::ui::state::{DEFAULTS, Notebook};
use crate::view::defaults;
use crate::view::manual::Part;

/// A part of the controls that folds away, with a note on how it works.
#[component]
pub fn Section(
    /// The group or curve that gives it its title, its note and, without children, its controls.
    #[prop(optional, into)]
    path: String,
    /// Replaces the declared title.
    #[prop(optional, into)]
    title: Option<Signal<String>>,
    /// Replaces the declared note.
    #[prop(optional)]
    about: Option<&'static str>,
    /// A few words beside the title.
    #[prop(optional, into)]
    summary: Option<Signal<String>>,
    /// Its formula, with today's numbers in it.
    #[prop(optional, into)]
    formula: Option<Signal<String>>,
    /// The name of a colour in the style sheet, for its mark and sliders.
    #[prop(default = "accent".to_owned(), into)]
    colour: String,
    /// Whether it starts folded.
    #[prop(optional)]
    folded: bool,
    /// Whether a large tuning may have its controls built later, as it may if they start folded.
    #[prop(optional)]
    can_wait: bool,
    /// Whether what it sets has been switched off.
    #[prop(optional, into)]
    is_off: Signal<bool>,
    /// Its part of the manual.
    manual: Part,
    /// Goes beside the note.
    #[prop(optional)]
    footer: Option<AnyView>,
    /// In place of children: controls that exist only while it is open.
    #[prop(optional)]
    once_open: Option<Box<dyn Fn() -> AnyView + Send>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let field = DEFAULTS.field(&path);
    let title = title.unwrap_or_else(|| field.map_or("", |field| field.declared.label).into());
    let about = about.or(field.map(|field| field.declared.help));
    let watched = path.clone();
    let changed = notebook.watch(move |described| Some(defaults::is_changed(described, &watched)));
    let key = format!("{} {path} {} open", notebook.page.get_untracked().name(), title.read_untracked());
    let is_open = notebook.remembered(&key, || !folded);
    let frame = NodeRef::<leptos::html::Details>::new();
    let turn = match once_open.is_none() && (can_wait || folded) {
        true => Turn::new(&key, move || frame.get().filter(|_| is_open.get()).map(Into::into)),
        false => Turn::at_once(),
    };
    let note = note(field, about, formula, manual);
    let controls = match (once_open, children) {
        (Some(build), _) => (move || is_open.get().then(|| untrack(&build))).into_any(),
        (None, Some(children)) => turn.view(children),
        (None, None) => {
            let path = path.clone();
            turn.view(Box::new(move || members(&path)))
        }
    };
    view! {
        <details
            class="section"
            class:changed=move || changed.get()
            class:off=is_off
            class:unbuilt=move || turn.is_waiting()
            node_ref=frame
            data-section=path.clone()
            open=is_open.get_untracked()
            on:toggle=move |event| note_open(is_open, &event)
            on:focusin=move |_| turn.take()
            style=move || format!("--colour:var(--{colour});{}", turn.room())
        >
            <summary>
                <h2>{title}</h2>
                {summary.map(|summary| view! { <small>{summary}</small> })}
            </summary>
            {controls}
            <div class="section-foot">{note} {footer}</div>
        </details>
    }
}

/// "How this works", with the formula and each control's help.
fn note(
    field: Option<&'static Field>,
    about: Option<&'static str>,
    formula: Option<Signal<String>>,
    manual: Part,
) -> AnyView {
    // The formula is only worked out while it can be seen.
    let explaining = RwSignal::new(false);
    let explanation = move || {
        let help = |field: &Field| {
            view! {
                <dt>{field.declared.label}</dt>
                <dd>{field.declared.help}</dd>
            }
        };
        view! {
            {formula.map(|formula| view! { <pre>{formula}</pre> })}
            <dl>{field.map(|field| field.value.fields().iter().map(help).collect_view())}</dl>
        }
    };
    view! {
        <details class="note" on:toggle=move |_| explaining.set(true)>
            <summary>"How this works"</summary>
            <p>{about}</p>
            {manual_link(manual, "More in the manual")}
            {move || explaining.get().then(explanation)}
        </details>
    }
    .into_any()
}
