//! Keeping a tuning file on disk up to date, for a running game to follow. [`LiveLink`] has the rules.

mod handle;
mod view;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::handle::{FileHandle, NotChosen};
use crate::Tuning;
use crate::tuning::{Imported, Link, Review};
use crate::ui::dom::pause;
use crate::ui::drag_pace::LIVE_FILE_REST;
use crate::ui::effect;
use crate::ui::files::export_json;
use crate::ui::state::Notebook;
use crate::workspace::LiveLink;

/// On Windows a write fails for as long as a game is reading the file.
const TRIES: u32 = 5;

#[derive(Clone, Default, PartialEq)]
enum State {
    #[default]
    Off,
    Asking(Question),
    On(FileHandle),
}

/// The file holds something that the page didn't put there, and the designer must say what becomes of it.
#[derive(Clone, PartialEq)]
struct Question {
    handle: FileHandle,
    on_disk: String,
    /// The tuning in it, if it holds one.
    found: Option<Box<Tuning>>,
}

/// The file that follows one of the designer's tunings, if one has been chosen.
#[derive(Clone, Copy)]
pub struct LiveFile {
    notebook: Notebook,
    state: RwSignal<State, LocalStorage>,
    /// There is one whenever the state is on. It changes with every write, which must wake nothing.
    link: StoredValue<Option<LiveLink>>,
    is_writing: RwSignal<bool>,
    /// The tuning that the file holds, or is about to.
    written: StoredValue<Option<Tuning>>,
}

impl LiveFile {
    pub fn new(notebook: Notebook) -> Self {
        let file = Self {
            notebook,
            state: RwSignal::new_local(State::Off),
            link: StoredValue::new(None),
            is_writing: RwSignal::new(false),
            written: StoredValue::new(None),
        };
        effect(move || file.write_if_behind());
        file
    }

    /// One write runs at a time, and the next takes the newest values.
    fn write_if_behind(self) {
        if !matches!(*self.state.read(), State::On(_)) || self.is_writing.get() {
            return;
        }
        let notebook = self.notebook;
        let Some(link) = self.link.get_value() else { return };
        notebook.tuning.track();
        if notebook.with_library(|tab| link.is_taken_over(tab)) {
            return self.state.set(State::Off);
        }
        let due = notebook.with_library(|tab| link.due(tab).cloned());
        if let Some(tuning) = due.filter(|due| self.written.read_value().as_ref() != Some(due)) {
            self.is_writing.set(true);
            spawn_local(self.write(tuning));
        }
    }

    async fn write(self, tuning: Tuning) {
        if let State::On(handle) = self.state.get_untracked() {
            let mut is_done = false;
            for _ in 0..TRIES {
                is_done = self.try_writing(&handle, &tuning).await.is_some();
                pause(LIVE_FILE_REST).await;
                if is_done {
                    break;
                }
            }
            if !is_done {
                self.state.set(State::Off);
                let text = format!("{} can't be written, so it no longer follows the tuning.", handle.name());
                self.notebook.notices.warn(text, "Choose it again", move || self.choose());
            }
        }
        self.is_writing.set(false);
    }

    /// None if it is worth another try.
    async fn try_writing(self, handle: &FileHandle, tuning: &Tuning) -> Option<()> {
        let on_disk = handle.read().await.ok()?;
        let is_on = || matches!(&*self.state.read_untracked(), State::On(on) if on == handle);
        let Some(mut link) = self.link.get_value().filter(|_| is_on()) else { return Some(()) };
        if !link.may_replace(&on_disk) {
            self.consider(handle.clone(), on_disk);
            return Some(());
        }
        let text = tuning.to_json();
        handle.replace(&text).await.ok()?;
        // The file may have been stopped, or sent another tuning, in the meantime.
        if let Some(now) = self.link.get_value().filter(|_| is_on()) {
            link = now;
            untrack(|| self.notebook.with_library(|tab| link.note_written(tab, &text)));
            self.link.set_value(Some(link));
            self.written.set_value(Some(tuning.clone()));
        }
        Some(())
    }

    /// Asks for the file or, where a page can't write files, says why and how else to do it.
    pub fn choose(self) {
        let notebook = self.notebook;
        let by_hand = move |cause: &str| {
            let text = format!(
                "{cause} Here, give the game's weather object the file that Export JSON saves, and after each change save \
                 over it. The game follows within a second."
            );
            notebook.notices.warn(text, "Save it now", move || export_json(notebook));
        };
        spawn_local(async move {
            match FileHandle::choose().await {
                Ok(handle) => self.read_first(handle, None).await,
                Err(NotChosen::Cancelled) => {}
                Err(NotChosen::Insecure) => {
                    by_hand(
                        "A page may write to a file only from an https address or localhost, and this one is plain http.",
                    );
                }
                Err(NotChosen::Unsupported) => {
                    by_hand("This browser lets no page write to a file; Chrome and Edge do.")
                }
                Err(NotChosen::Refused) => by_hand("The browser would not let this page choose a file."),
            }
        });
    }

    /// Goes on with the file that an earlier visit, or another tab, tied to the entry on show.
    fn resume(self, link: LiveLink) {
        spawn_local(async move {
            match FileHandle::remembered_for(link.entry).await {
                Some(handle) => self.read_first(handle, Some(link)).await,
                None => self.choose(),
            }
        });
    }

    async fn read_first(self, handle: FileHandle, earlier: Option<LiveLink>) {
        handle.ask_to_write().await;
        let is_still_due = |link: &LiveLink| {
            untrack(|| self.notebook.with_library(LiveLink::remembered)).as_ref() == Some(link)
        };
        match handle.read().await {
            Ok(on_disk) => match earlier.filter(|link| is_still_due(link) && link.may_replace(&on_disk)) {
                Some(link) => self.take_up(handle, link, &on_disk),
                None => self.consider(handle, on_disk),
            },
            Err(_) => {
                let text = format!(
                    "{} can't be read. It may have been moved, or the browser may need your leave.",
                    handle.name()
                );
                self.notebook.notices.warn(text, "Choose it again", move || self.choose());
            }
        }
    }

    /// Begins with a file that has nothing to lose, and asks about any other.
    fn consider(self, handle: FileHandle, on_disk: String) {
        let imported = Link::from_link_or_file(&on_disk).ok().filter(|imported| imported.has_settings);
        if imported.as_ref().is_some_and(|imported| imported.review.is_some()) {
            self.state.set(State::Off);
            let text = format!(
                "{} is a notebook file, which no game reads. Choose the game's tuning.json.",
                handle.name()
            );
            return self.notebook.notices.warn(text, "Choose it again", move || self.choose());
        }
        let found = imported.map(|imported| Box::new(imported.link.tuning));
        let is_on_show =
            found.as_ref().is_some_and(|found| found.is_same_work(&self.notebook.tuning.read_untracked()));
        if is_on_show || on_disk.trim().is_empty() {
            self.begin(handle, &on_disk);
        } else {
            self.notebook.notices.current.set(None);
            self.state.set(State::Asking(Question { handle, on_disk, found }));
        }
    }

    /// Answers a question by opening what the file holds, or else by replacing that.
    fn answer(self, opens: bool) {
        let State::Asking(Question { handle, on_disk, found }) = self.state.get_untracked() else { return };
        if let Some(tuning) = found.filter(|_| opens) {
            let link = Link { tuning: *tuning, ..Link::default() };
            self.notebook.open_imported(Imported {
                link,
                review: Some(Review::default()),
                ..Imported::default()
            });
        }
        spawn_local(async move {
            handle.ask_to_write().await;
            self.begin(handle, &on_disk);
        });
    }

    /// Ties the file to what is on show instead of the tuning that it has followed.
    fn send_this_one(self) {
        if let State::On(handle) = self.state.get_untracked()
            && let Some(link) = self.link.get_value()
        {
            let moved = self.notebook.update(|tab| link.move_to_shown(tab));
            self.follow(handle, moved);
        }
    }

    fn begin(self, handle: FileHandle, on_disk: &str) {
        self.forget_link();
        self.written.set_value(Tuning::from_json(on_disk).ok());
        let link = self.notebook.update(|tab| LiveLink::begin(tab, &handle.name(), on_disk));
        self.follow(handle, link);
    }

    fn take_up(self, handle: FileHandle, earlier: LiveLink, on_disk: &str) {
        // To end a link of the same entry would send any candidate that it holds back.
        if self.link.read_value().as_ref().is_some_and(|link| link.entry != earlier.entry) {
            self.forget_link();
        }
        self.written.set_value(Tuning::from_json(on_disk).ok());
        let link = self.notebook.update(|tab| earlier.resume(tab, on_disk));
        self.follow(handle, link);
    }

    fn follow(self, handle: FileHandle, link: LiveLink) {
        let name = self.notebook.tuning.read_untracked().name().to_owned();
        self.notebook.notices.tell(format!("{} now follows “{name}”, and no other tuning.", link.file_name));
        let entry = link.entry;
        self.link.set_value(Some(link));
        self.state.set(State::On(handle.clone()));
        let is_followed =
            move |id| untrack(|| self.notebook.with_library(|tab| tab.library().has_live_file(id)));
        spawn_local(async move {
            handle.remember_for(entry).await;
            FileHandle::forget_all_but(is_followed).await;
        });
    }

    fn stop(self) {
        self.forget_link();
        self.state.set(State::Off);
    }

    fn forget_link(self) {
        let link = self.link.write_value().take();
        if let Some(link) = link {
            self.notebook.update(|tab| {
                if !link.is_taken_over(tab) {
                    link.end(tab);
                }
            });
        }
    }
}
