//! "My tunings": the list of the designer's own work.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::ui::Memo;
use crate::ui::dom::focus;
use crate::ui::files::save_all;
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, dialog, icon_button};
use crate::view::library_rows::{copies_note, counts, differences};
use crate::view::thumbnails::extent;
use crate::workspace::{Deleted, Entry, EntryId, Tab, titles};

#[derive(Clone, Copy)]
struct List {
    notebook: Notebook,
    /// What this tab has deleted, and can put back.
    deleted: RwSignal<Vec<(String, Deleted)>>,
    renaming: RwSignal<Option<EntryId>>,
}

#[component]
pub fn LibraryDialog() -> impl IntoView {
    let notebook = Notebook::get();
    let list = List { notebook, deleted: RwSignal::default(), renaming: RwSignal::default() };
    dialog("My tunings", notebook.shows_library, Box::new(move || list.view()))
}

impl List {
    fn view(self) -> AnyView {
        let notebook = self.notebook;
        let entries = Memo::new(move |_| notebook.with_library(|tab| tab.library().entries()));
        let on_show = Memo::new(move |_| notebook.with_library(Tab::entry_id));
        let titles = Memo::new(move |_| titles(&entries.read()));
        let ids = move || entries.read().iter().map(|entry| entry.id).collect::<Vec<_>>();
        let deleted = move || {
            self.deleted
                .get()
                .into_iter()
                .rev()
                .map(|(title, entry)| self.deleted_row(&title, entry))
                .collect_view()
        };
        let row = move |id: EntryId| {
            let entry = Memo::new(move |before: Option<&Entry>| {
                let entries = entries.read();
                entries
                    .iter()
                    .find(|entry| entry.id == id)
                    .or(before)
                    .cloned()
                    .expect("rows are made of entries")
            });
            let title = Memo::new(move |_| titles.read().get(&id).cloned().unwrap_or_default());
            self.row(id, entry, title, on_show)
        };
        view! {
            <div class="dialog-body library">
                <p class="muted">
                    "A tuning is kept here from your first change to it. Opening a link, a file or a preset never changes one. "
                    "Each browser, and each address of the notebook, has a list of its own: Save all and Import carry it over."
                </p>
                <div class="library-note" hidden=move || on_show.get().is_some()>
                    <span>"The tuning on show isn't one of them."</span>
                    <button on:click=move |_| _ = notebook.update(Tab::keep)>"Keep it"</button>
                </div>
                {move || self.copies_note(&entries.read())}
                <div role="status">{deleted}</div>
                <ul>
                    <For each=ids key=|id| *id children=row />
                </ul>
            </div>
        }
        .into_any()
    }

    /// Says how much would go with the browser's storage, beside the way to save it.
    fn copies_note(self, entries: &[Entry]) -> Option<AnyView> {
        let notebook = self.notebook;
        if entries.is_empty() {
            return None;
        }
        notebook.persistence.ask();
        let lacking = notebook
            .with_library(|tab| entries.iter().filter(|entry| !tab.library().has_copy(entry)).count());
        let note = view! {
            <div class="library-note">
                <span>{copies_note(lacking, notebook.persistence.is_granted.get())}</span>
                <button on:click=move |_| save_all(notebook)>"Save all"</button>
            </div>
        };
        Some(note.into_any())
    }

    fn row(
        self,
        id: EntryId,
        entry: Memo<Entry>,
        title: Memo<String>,
        on_show: Memo<Option<EntryId>>,
    ) -> AnyView {
        let notebook = self.notebook;
        let open = move |_| {
            let bookmark = entry.read_untracked().bookmark();
            notebook.replace(|tab| tab.return_to(bookmark));
            notebook.notices.current.set(None);
            notebook.shows_library.set(false);
        };
        let draw = move |painter: &Painter| {
            let tuning = &entry.read().document.tuning;
            let storm = tuning.storm(tuning.seed);
            draw_thumbnail(painter, &storm, extent([&storm]));
        };
        let status = move || {
            let entry = entry.read();
            let marks = [
                (notebook.with_library(|tab| tab.library().is_unstored(id)), "only in this tab"),
                (notebook.with_library(|tab| tab.library().has_copy(&entry)), "saved in a file"),
                (on_show.get() == Some(id), "on show"),
            ];
            let marks = marks.into_iter().filter(|(holds, _)| *holds).map(|(_, mark)| mark.to_owned());
            [when(&entry)]
                .into_iter()
                .chain(counts(&entry.document.review))
                .chain(marks)
                .collect::<Vec<_>>()
                .join(" · ")
        };
        let delete = move || {
            let title = title.get_untracked();
            let deleted = notebook.update(|tab| tab.delete(id));
            self.deleted.write().extend(deleted.map(|entry| (title, entry)));
        };
        let start_renaming = move || {
            self.renaming.set(Some(id));
            request_animation_frame(|| focus(".library input"));
        };
        view! {
            <li aria-current=move || (on_show.get() == Some(id)).then_some("true")>
                <button class="entry" hidden=move || self.renaming.get() == Some(id) on:click=open>
                    <Canvas label="" draw attr:aria-hidden="true" />
                    <span>
                        <b>{move || title.get()}</b>
                        <small>{move || differences(&entry.read().document.tuning)}</small>
                        <small>{status}</small>
                    </span>
                </button>
                {move || (self.renaming.get() == Some(id)).then(|| untrack(|| self.name_field(&entry.read())))}
                {icon_button(Icon::Pencil, "Rename", start_renaming)}
                {icon_button(Icon::Copy, "Duplicate", move || _ = notebook.update(|tab| tab.duplicate(id)))}
                {icon_button(Icon::Trash, "Delete", delete)}
            </li>
        }
        .into_any()
    }

    fn name_field(self, entry: &Entry) -> AnyView {
        let id = entry.id;
        let finish = move |event: &ev::Event| {
            let name = event_target_value(event);
            if let Err(error) = self.notebook.update(|tab| tab.rename(id, name.trim())) {
                self.notebook.notices.error(error);
            }
            self.renaming.set(None);
        };
        let select = |event: ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
        let key = move |event: ev::KeyboardEvent| {
            match event.key().as_str() {
                "Enter" => finish(&event),
                "Escape" => self.renaming.set(None),
                _ => return,
            }
            // Escape would close the dialog too.
            event.prevent_default();
        };
        view! {
            <input
                type="text"
                class="prose"
                aria-label="New name"
                maxlength="200"
                value=entry.document.tuning.name().to_owned()
                on:focus=select
                on:blur=move |event| finish(&event)
                on:keydown=key
            />
        }
        .into_any()
    }

    fn deleted_row(self, title: &str, entry: Deleted) -> AnyView {
        let text = format!("Deleted “{title}”.");
        let put_back = move |_| {
            self.notebook.update(|tab| tab.undelete(entry.clone()));
            self.deleted.write().retain(|(_, other)| *other != entry);
        };
        view! {
            <div class="library-note">
                <span>{text}</span>
                <button data-once on:click=put_back>
                    "Undo delete"
                </button>
            </div>
        }
        .into_any()
    }
}

fn when(entry: &Entry) -> String {
    let Some(milliseconds) = entry.changed_at() else { return "From an earlier release".to_owned() };
    let style = js_sys::JSON::parse(r#"{ "dateStyle": "medium", "timeStyle": "short" }"#)
        .unwrap_or(JsValue::UNDEFINED);
    js_sys::Date::new(&(milliseconds as f64).into()).to_locale_string("default", &style).into()
}
