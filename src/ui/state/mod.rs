//! What all pages share: the tuning with its history, the page on show, and messages.

mod address;
mod notices;
mod storage;
mod trailing;
mod watch;

use std::sync::LazyLock;

pub use address::follow_address;
use leptos::prelude::*;
pub use notices::{Notice, Notices};
pub use storage::{hosted_address, recent_tunings, remember_hosted_address};

use self::watch::Watchers;
use super::files::FilesLoader;
use super::pages::Page;
use crate::param::Value;
use crate::population::DEFAULT_STORMS;
use crate::tuning::{History, Link, Tuning, TuningError};
use crate::ui::Memo;

/// The default tuning, described: the declarations that controls are made from.
pub static DEFAULTS: LazyLock<Value> = LazyLock::new(|| Tuning::default().described());

/// The notebook's state. It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
pub struct Notebook {
    /// Holds the tuning and the baseline. Its `page` stays empty, as changing pages is not undone.
    history: RwSignal<History<Link>>,
    /// The tuning.
    pub tuning: Memo<Tuning>,
    /// The tuning for text, which in a drag trails the plots by a few frames.
    pub trailing: Memo<Tuning>,
    /// The tuning, for looking up by path.
    pub described: Memo<Value>,
    /// The pinned tuning, if any.
    pub baseline: Memo<Option<Tuning>>,
    /// The page on show.
    pub page: RwSignal<Page>,
    /// Whether a slider or a handle is being dragged.
    pub dragging: RwSignal<bool>,
    /// Whether the Storm page draws percentile bands.
    pub bands: RwSignal<bool>,
    /// How many storms the Population page makes.
    pub storms: RwSignal<u32>,
    /// The help of the control under the pointer, or in focus.
    pub help: RwSignal<String>,
    /// Messages for the designer.
    pub notices: Notices,
    pub(super) load_files: FilesLoader,
    watchers: Watchers,
    /// The link that the work in hand was last stored as, which the next save replaces.
    stored_as: StoredValue<Option<String>>,
    /// Whether the designer has changed anything since the tuning was opened or stored.
    unsaved: StoredValue<bool>,
}

impl Notebook {
    /// Makes the state, and provides it to all components below.
    pub fn provide(load_files: FilesLoader) -> Self {
        let history = RwSignal::new(History::new(Link::default()));
        let tuning = Memo::new(move |_| history.read().now().tuning.clone());
        let dragging = RwSignal::new(false);
        let notebook = Self {
            history,
            tuning,
            trailing: trailing::trailing(tuning, dragging),
            described: Memo::new(move |_| tuning.read().described()),
            baseline: Memo::new(move |_| history.read().now().baseline.clone()),
            page: RwSignal::new(Page::Storm),
            dragging,
            bands: RwSignal::new(true),
            storms: RwSignal::new(DEFAULT_STORMS),
            help: RwSignal::default(),
            notices: Notices::default(),
            load_files,
            watchers: Watchers::default(),
            stored_as: StoredValue::default(),
            unsaved: StoredValue::new(false),
        };
        provide_context(notebook);
        notebook
    }

    /// The state, from within any component.
    pub fn get() -> Self {
        expect_context()
    }

    /// The link for what is on show now.
    pub fn link(self) -> Link {
        self.link_to(self.page.get())
    }

    /// The link for the same tuning on some page.
    pub fn link_to(self, page: Page) -> Link {
        Link { page: (page != Page::Storm).then(|| page.key()), ..self.history.read().now().clone() }
    }

    /// Every change goes through here, so that no watcher misses one.
    fn update_history(self, update: impl FnOnce(&mut History<Link>)) {
        self.history.update(update);
        self.watchers.refresh(&self.described.read_untracked());
    }

    /// A change by the designer, which makes the tuning their own.
    fn edit_history(self, edit: impl FnOnce(&mut History<Link>)) {
        self.unsaved.set_value(true);
        self.update_history(edit);
    }

    fn current(self) -> Link {
        self.history.read_untracked().now().clone()
    }

    /// Changes the tuning as one undo step. A refusal is shown, and changes nothing.
    pub fn change(self, change: impl FnOnce(&mut Tuning) -> Result<(), TuningError>) {
        let mut next = self.current();
        // A page may have written to a field, so the whole is read again as a file would be.
        match change(&mut next.tuning).and_then(|()| next.tuning.apply(&next.tuning.described().to_input())) {
            Ok(()) => self.edit_history(|history| history.step(next)),
            Err(error) => self.notices.error(error),
        }
    }

    /// Changes the tuning as part of a gesture, which is one undo step however many changes it has.
    pub fn adjust(
        self,
        gesture: &str,
        change: impl FnOnce(&mut Tuning) -> Result<(), TuningError>,
    ) -> Result<(), TuningError> {
        let mut next = self.current();
        change(&mut next.tuning)?;
        self.edit_history(|history| history.continue_gesture(gesture, next));
        Ok(())
    }

    /// Marks a drag as under way, until [`Self::release`].
    pub fn grab(self) {
        self.dragging.maybe_update(|dragging| !std::mem::replace(dragging, true));
    }

    /// Ends the gesture under way.
    pub fn release(self) {
        self.dragging.maybe_update(std::mem::take);
        self.update_history(History::end_gesture);
    }

    /// Takes back all that a gesture has changed so far.
    pub fn cancel(self, gesture: &str) {
        self.update_history(|history| history.cancel_gesture(gesture));
    }

    /// Pins a baseline to compare against, or drops it.
    pub fn pin(self, baseline: Option<Tuning>) {
        let next = Link { baseline, ..self.current() };
        self.edit_history(|history| history.step(next));
    }

    /// Replaces the tuning and the baseline as one undo step. The work so far stays in storage.
    pub fn open(self, link: Link) {
        storage::save(self);
        self.stored_as.set_value(None);
        self.update_history(|history| history.step(Link { page: None, ..link }));
    }

    /// Opens a tuning file or a link that was picked, dropped or pasted.
    pub(super) fn import(self, source: &str, text: &str) {
        match Link::from_link_or_file(text) {
            Ok((link, notice)) => {
                self.open(Link { baseline: link.baseline.or_else(|| self.baseline.get_untracked()), ..link });
                self.unsaved.set_value(true);
                self.notices.tell(format!("Opened {source}. {}", notice.unwrap_or_default()));
            }
            Err(error) => self.refuse(source, error),
        }
    }

    /// Says why something could not be opened.
    pub fn refuse(self, source: &str, reason: impl ToString) {
        let reason = reason.to_string();
        let stop = if reason.ends_with(['.', '?']) { "" } else { "." };
        self.notices.error(format!("Couldn't open {source}: {reason}{stop} Your tuning is unchanged."));
    }

    /// Shows a storm on the Storm page.
    pub fn show_storm(self, seed: u32) {
        self.go_to(Page::Storm);
        self.change(|tuning| tuning.set("seed", seed.into()));
    }

    /// Takes back the last step.
    pub fn undo(self) {
        self.edit_history(History::undo);
    }

    /// Repeats the step that was last taken back.
    pub fn redo(self) {
        self.edit_history(History::redo);
    }

    /// Whether there is a step to undo.
    pub fn can_undo(self) -> bool {
        self.history.read().can_undo()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(self) -> bool {
        self.history.read().can_redo()
    }
}
