//! Notes that are pinned to moments of the storm on show.

use leptos::ev;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::traces::Traces;
use crate::notation::{figure, plain, tidy};
use crate::scale::Scale;

use crate::tuning::{MAX_NOTES, Note, Review};
use crate::ui::dom::{after_paint, focus, leave_field};
use crate::ui::widgets::dialog;
use crate::ui::{Memo, on_change};

/// The note that is being written.
#[derive(Clone, Default)]
struct Draft {
    /// The kind and seed of its storm, which may no longer be on show when the writing ends.
    storm: (String, u32),
    minute: f64,
    /// The note as it is pinned, unless it is new.
    pinned: Option<Note>,
}

#[derive(Clone, Copy)]
pub struct Notes {
    traces: Traces,
    storm: Memo<(String, u32)>,
    all: Memo<Vec<Note>>,
    /// Whether the next click on the plots places a note.
    is_placing: RwSignal<bool>,
    is_writing: RwSignal<bool>,
    draft: StoredValue<Draft>,
}

impl Notes {
    pub fn new(traces: Traces) -> Self {
        let notebook = traces.notebook;
        let storm =
            Memo::new(move |_| notebook.trailing.with(|tuning| (tuning.kind().to_owned(), tuning.seed)));
        let all = Memo::new(move |_| {
            storm.with(|(kind, seed)| {
                notebook.review.read().star(kind, *seed).map(|star| star.notes.to_vec()).unwrap_or_default()
            })
        });
        let this = Self {
            traces,
            storm,
            all,
            is_placing: RwSignal::new(false),
            is_writing: RwSignal::new(false),
            draft: StoredValue::default(),
        };
        on_change(move || storm.track(), move || this.is_writing.set(false));
        this
    }

    /// The button that starts a note, and the dialog in which it is written.
    pub fn button(self) -> AnyView {
        let notices = self.traces.notebook.notices;
        let start = move |_| match (self.is_placing.get_untracked(), self.all.read_untracked().len()) {
            (true, _) => self.is_placing.set(false),
            (_, MAX_NOTES) => notices
                .tell(format!("A storm has room for {MAX_NOTES} notes. Click one to change or remove it.")),
            _ => {
                self.is_placing.set(true);
                notices
                    .tell("Click the moment on the plots, or go there with the arrow keys and press Enter.");
                focus(".stack");
            }
        };
        view! {
            <button title="Pin a note to a moment of this storm" aria-pressed=move || self.is_placing.get().to_string() on:click=start>
                "Add note"
            </button>
            {dialog("Note", self.is_writing, Box::new(move || self.form()))}
        }
        .into_any()
    }

    /// Hears of a click on the plots.
    pub fn place(self, minute: f64) {
        if self.is_placing.get_untracked() {
            let tick = self.traces.plan.read_untracked().tick_minutes;
            self.is_placing.set(false);
            self.traces.notebook.notices.current.set(None);
            let minute = tidy((minute / tick).round() * tick);
            // The click that ends this press would land on the dialog's backdrop, and close it.
            after_paint(move || self.write(minute, None));
        }
    }

    fn write(self, minute: f64, pinned: Option<Note>) {
        // The page may have gone since the click.
        let Some(storm) = self.storm.try_get_untracked() else { return };
        self.draft.set_value(Draft { storm, minute, pinned });
        self.is_writing.set(true);
        after_paint(|| focus("dialog[open] input"));
    }

    /// What is typed is pinned as soon as the field is left, in whatever way. Only Escape takes it back.
    fn form(self) -> AnyView {
        let Draft { minute, pinned, .. } = self.draft.get_value();
        let submit = move |event: ev::SubmitEvent| {
            event.prevent_default();
            leave_field();
            self.is_writing.set(false);
        };
        let take_back = move |event: ev::KeyboardEvent| {
            if event.key() == "Escape" {
                let text = self.draft.get_value().pinned.map(|note| note.text).unwrap_or_default();
                event_target::<HtmlInputElement>(&event).set_value(&text);
            }
        };
        let remove = move |_| {
            self.pin("");
            self.is_writing.set(false);
        };
        view! {
            <form class="dialog-body" on:submit=submit>
                <label class="prose">
                    "At " {figure(minute, "min")}
                    <input
                        type="text"
                        name="note"
                        maxlength="500"
                        autocomplete="off"
                        value=pinned.as_ref().map(|note| note.text.clone())
                        on:keydown=take_back
                        on:change=move |event| self.pin(&event_target_value(&event))
                    />
                </label>
                <div class="row">
                    <button class="primary">"Pin note"</button>
                    <button type="button" hidden=pinned.is_none() on:click=remove>
                        "Remove note"
                    </button>
                </div>
            </form>
        }
        .into_any()
    }

    /// Gives the note some text. With none, it is removed.
    fn pin(self, text: &str) {
        let Draft { storm: (kind, seed), minute, pinned } = self.draft.get_value();
        let note = (!text.trim().is_empty()).then(|| Note { minute, text: text.to_owned() });
        let replace = |review: &mut Review| review.replace_note(&kind, seed, pinned.as_ref(), note.clone());
        if note != pinned && self.traces.notebook.change_review(replace) {
            self.draft.write_value().pinned = note;
        }
    }

    /// A flag for each note, over all the rows.
    pub fn flags(self) -> AnyView {
        let flag = move |(index, note): (usize, Note)| {
            let (minute, text) = (note.minute, note.text.clone());
            // A note past the end of a storm that has grown shorter waits at the edge.
            let left = move || {
                let axis = self.traces.axis;
                let left = Scale::percentages(axis.view.get()).to_screen(minute);
                if axis.is_zoomed() {
                    Some(left).filter(|left| (0.0..=100.0).contains(left))
                } else {
                    Some(left.min(100.0))
                }
            };
            view! {
                <div class="storm-note" class:late=move || { left() > Some(75.0) } hidden=move || left().is_none() style=move || format!("left:{}%;--tier:{}", plain(left().unwrap_or(0.0)), index % 3)>
                    <button
                        title=text.clone()
                        aria-label=format!("Note at {}: {text}", figure(minute, "min"))
                        on:click=move |_| self.write(minute, Some(note.clone()))
                    >
                        <span>{text.clone()}</span>
                    </button>
                </div>
            }
        };
        view! { <div class="over-plots">{move || self.all.get().into_iter().enumerate().map(flag).collect_view()}</div> }.into_any()
    }
}
