//! What the page shows of the live file: a button that stops it, and a message whenever the game isn't being sent
//! what is on show.

use leptos::prelude::*;

use super::{LiveFile, State};
use crate::ui::Memo;
use crate::ui::files::Export;
use crate::ui::widgets::{Icon, closed_until_changed, icon_button};
use crate::workspace::LiveLink;

/// Why the game isn't being sent what is on show.
#[derive(Clone, PartialEq)]
enum Pause {
    /// The entry on show has a file from an earlier visit, or in another tab.
    Remembered { file: String },
    /// The file holds this tuning, or something else.
    Asking { file: String, found: Option<String> },
    /// The file follows this tuning.
    Elsewhere { file: String, followed: String },
}

impl LiveFile {
    fn pause(self) -> Option<Pause> {
        let notebook = self.notebook;
        match &*self.state.read() {
            State::Off => notebook
                .with_library(LiveLink::remembered)
                .map(|link| Pause::Remembered { file: link.file_name }),
            State::Asking(question) => {
                let found = question.found.as_ref().map(|tuning| tuning.name().to_owned());
                Some(Pause::Asking { file: question.handle.name(), found })
            }
            State::On(handle) => {
                let link = self.link.get_value()?;
                let followed = self.written.read_value().as_ref().map(|tuning| tuning.name().to_owned());
                let pause = Pause::Elsewhere { file: handle.name(), followed: followed.unwrap_or_default() };
                notebook.with_library(|tab| link.due(tab).is_none()).then_some(pause)
            }
        }
    }

    /// A button that names the file and stops it. It shows only while there is one.
    pub fn stop_button(self) -> AnyView {
        let button = move || match &*self.state.read() {
            State::On(handle) => Some(view! {
                <button class="live-file" aria-label="Stop live file" title=format!("Stop keeping {} up to date", handle.name()) on:click=move |_| self.stop()>
                    "Stop live"
                </button>
            }),
            _ => None,
        };
        button.into_any()
    }

    /// The message's way on, for when the message has been closed.
    pub fn menu_entry(self) -> Option<Export> {
        match self.pause()? {
            Pause::Remembered { .. } => {
                Some(Export::new("Go on with the live file", "", move || self.go_on()))
            }
            Pause::Elsewhere { .. } => {
                Some(Export::new("Send this one to the live file", "", move || self.send_this_one()))
            }
            Pause::Asking { .. } => None,
        }
    }

    /// A message for as long as there is a pause. Once closed, it stays so until that changes.
    pub fn message(self) -> AnyView {
        let pause = Memo::new(move |_| self.pause());
        let is_closed = closed_until_changed(pause);
        let message =
            move || pause.get().filter(|_| !is_closed.get()).map(|pause| self.message_on(&pause, is_closed));
        message.into_any()
    }

    fn message_on(self, pause: &Pause, is_closed: RwSignal<bool>) -> AnyView {
        let button = move |name: &'static str, act: fn(Self)| {
            view! { <button on:click=move |_| act(self)>{name}</button> }.into_any()
        };
        let replace = button("Replace it", |file| file.answer(false));
        let (text, buttons) = match pause {
            Pause::Remembered { file } => (
                format!("{file} is this tuning's live file, but this tab isn't writing to it yet."),
                vec![button("Go on", Self::go_on), button("Forget the file", Self::forget_remembered)],
            ),
            Pause::Asking { file, found: Some(name) } => (
                format!(
                    "{file} holds “{name}”, with other values than the tuning on show. Nothing has been written to it."
                ),
                vec![button("Open it", |file| file.answer(true)), replace],
            ),
            Pause::Asking { file, found: None } => (
                format!("{file} holds no tuning that Stormbook can read. Nothing has been written to it."),
                vec![replace],
            ),
            Pause::Elsewhere { file, followed } => (
                format!("The game isn't sent what is on show: {file} stays with your own “{followed}”."),
                vec![button("Send this one", Self::send_this_one)],
            ),
        };
        let is_question = matches!(pause, Pause::Asking { .. });
        let close = move || if is_question { self.stop() } else { is_closed.set(true) };
        view! {
            <div class="message warning" role="status">
                <div>
                    <p>{text}</p>
                    <div class="row">{buttons}</div>
                </div>
                {icon_button(Icon::Close, "Close the message on the live file", close)}
            </div>
        }
        .into_any()
    }

    fn go_on(self) {
        if let Some(link) = untrack(|| self.notebook.with_library(LiveLink::remembered)) {
            self.resume(link);
        }
    }

    fn forget_remembered(self) {
        self.notebook.update(|tab| LiveLink::remembered(tab).map(|link| link.end(tab)));
    }
}
