//! The two halves of every page.

use leptos::prelude::*;

use super::toolbar::Toolbar;
use super::{Control, Section};
use crate::ui::Memo;
use crate::ui::frame::{Export, PageExports};
use crate::ui::state::Notebook;

/// The half that scrolls: the page's sections, then the name and notes.
#[component]
pub fn Controls(
    /// A label and a `<select>` that replace the storm's presets.
    #[prop(optional)]
    presets: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let help = Notebook::get().help;
    help.set("Point at a control to read what it does.".to_owned());
    view! {
        <aside class="controls" aria-label="Controls">
            <Toolbar presets />
            <div class="sections">
                {children()} <Section title="Name and notes" colour="faint">
                    <Control path="name" />
                    <Control path="notes" />
                </Section>
            </div>
            // Each control carries the same words for screen readers.
            <p class="help" aria-hidden="true">
                {help}
            </p>
        </aside>
    }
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
    expect_context::<PageExports>().0.set(exports);
    let page = notebook.page.get_untracked();
    let name = Memo::new(move |_| notebook.trailing.read().name.clone());
    let notes = Memo::new(move |_| notebook.trailing.read().notes.clone());
    view! {
        <main class="view" tabindex="-1" data-page=page.key()>
            <div class="view-head">
                <div class="view-title">
                    <h1>
                        {page.name()} " " <small>{move || name.get()}</small> " "
                        <i title=move || notes.get()>{move || notes.get()}</i>
                    </h1>
                    <p>{purpose}</p>
                </div>
                <div class="row">{tools}</div>
            </div>
            {children()}
        </main>
    }
}
