//! The two halves of every page.

use leptos::prelude::*;

use super::conversion::{degrees_switch, other_scale_note};
use super::scroll::keep_scroll;
use super::toolbar::Toolbar;
use super::{Control, Later, Section, manual_link};
use crate::ui::Memo;
use crate::ui::files::{Export, PageExports};
use crate::ui::state::Notebook;
use crate::view::library_rows::title;
use crate::view::manual::Part;

/// The half that scrolls: the page's sections, then the name and notes.
#[component]
pub fn Controls(
    /// A label and a `<select>` that replace the storm's presets.
    #[prop(optional)]
    presets: Option<AnyView>,
    /// Stays in sight above the sections.
    #[prop(optional)]
    head: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let Notebook { help, pointed_path, dragging, .. } = Notebook::get();
    let point_at = move |path: String| {
        pointed_path.maybe_update(|before| std::mem::replace(before, path.clone()) != path)
    };
    on_cleanup(move || point_at(String::new()));
    help.set("Point at a control to read what it does.".to_owned());
    let sections = NodeRef::<leptos::html::Div>::new();
    let scrolled = keep_scroll("controls", move || sections.get().map(Into::into));
    view! {
        <aside class="controls" aria-label="Controls">
            <Toolbar presets />
            {head}
            <div
                class="sections"
                class:dragging=dragging
                node_ref=sections
                on:scroll=scrolled
                on:pointerover=move |event| point_at(path_at(&event))
                on:focusin=move |event| point_at(path_at(&event))
                on:pointerleave=move |event| {
                    if event.pointer_type() == "mouse" {
                        point_at(String::new())
                    }
                }
                on:focusout=move |_| point_at(String::new())
            >
                <Later>
                    {children()}
                    <Section manual=Part("notebook/sharing") title="Name and notes" colour="faint">
                        <Control path="name" />
                        <Control path="notes" />
                    </Section>
                </Later>
            </div>
            // Each control carries the same words for screen readers.
            <p class="help" aria-hidden="true">
                {help}
            </p>
        </aside>
    }
}

/// The path of the control that an event is in, which is the name of its first field.
fn path_at(event: &web_sys::Event) -> String {
    let control = event_target::<web_sys::Element>(event).closest(".control, .choice, .curve").ok().flatten();
    let field = control.and_then(|control| control.query_selector("[name]").ok()?);
    field.and_then(|field| field.get_attribute("name")).unwrap_or_default()
}

/// The half that shows the result.
#[component]
pub fn View(
    /// What the page is for, in a sentence.
    purpose: &'static str,
    /// Goes beside the title: the seed, and other choices of what to look at.
    #[prop(optional)]
    tools: Option<AnyView>,
    /// The page's entries in the Export menu.
    exports: Vec<Export>,
    children: Children,
) -> impl IntoView {
    let notebook = Notebook::get();
    PageExports::offer(exports);
    let page = notebook.page.get_untracked();
    let main = NodeRef::<leptos::html::Main>::new();
    let scrolled = keep_scroll("view", move || main.get().map(Into::into));
    let name = Memo::new(move |_| title(&notebook.trailing.read()));
    view! {
        <main class="view" tabindex="-1" data-page=page.key() node_ref=main on:scroll=scrolled>
            <div class="view-head">
                <div class="view-title">
                    <h1>
                        {page.name()} " " <small>{move || name.get()}</small> " "
                        {notes_line(notebook)}
                    </h1>
                    <p>{purpose}</p>
                    {manual_link(page.manual(), "")}
                </div>
                <div class="row">{tools} {degrees_switch(notebook)}</div>
            </div>
            {other_scale_note(notebook)}
            {children()}
        </main>
    }
}

/// As much of the tuning's notes as fits beside its name. A press unfolds the rest.
fn notes_line(notebook: Notebook) -> AnyView {
    let notes = Memo::new(move |_| notebook.trailing.read().notes.clone());
    let is_unfolded = RwSignal::new(false);
    view! {
        <button
            class="notes-line"
            hidden=move || notes.read().trim().is_empty()
            title=move || notes.get()
            aria-expanded=move || is_unfolded.get().to_string()
            on:click=move |_| is_unfolded.set(!is_unfolded.get_untracked())
        >
            {move || notes.get()}
        </button>
    }
    .into_any()
}
