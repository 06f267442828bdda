//! What all pages share: the tuning with its history, the page on show, and messages.

mod address;
mod degrees;
mod editing;
mod failures;
mod gesture;
mod notices;
mod opening;
mod page;
mod place;
mod reading;
mod storage;
mod trailing;
mod watch;

use std::sync::{Arc, LazyLock};

pub use address::follow_address;
pub use failures::{Failure, Failures};
pub use gesture::Gesture;
use leptos::prelude::*;
pub use notices::{Notice, Notices};
pub use page::Page;
pub use place::LinkValue;
pub use reading::Reading;
pub use storage::{BrowserStorage, Persistence, hosted_address, is_first_visit, remember_hosted_address};

use self::address::Mark;
use self::place::Places;
use self::watch::Watchers;
use crate::degrees::Degrees;
use crate::param::Value;
use crate::plan::{Parts, Roster};

use crate::tuning::edit::scales;
use crate::tuning::{Item, Link, Review, Spelling, Tuning};
use crate::ui::Memo;
use crate::workspace::{GestureId, Library, Tab};

/// The default tuning, described: the declarations that controls are made from.
pub static DEFAULTS: LazyLock<Value> = LazyLock::new(|| Tuning::default().described());

/// The notebook's state. It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
pub struct Notebook {
    /// The work, with its undo steps and the library. Only [`Self::update`] may change it.
    tab: RwSignal<Tab<BrowserStorage>>,
    /// The tuning.
    pub tuning: Memo<Tuning>,
    /// The tuning for text and for the lists of controls, which in a drag trails the plots by a few frames.
    pub trailing: Memo<Tuning>,
    /// Whether the page shows the article's storm alone, or kinds. Once it shows kinds, it goes on doing so until one
    /// is removed or another tuning is put in place, so that no control goes because of the value that it was given.
    spelling: RwSignal<Spelling>,
    /// The tuning in that spelling, for looking up by path.
    pub described: Memo<Value>,
    /// The names of its own channels, which no drag changes.
    pub roster: Memo<Roster>,
    /// Whether its game has a sea and a player.
    pub parts: Memo<Parts>,
    /// The pinned tuning, if any.
    pub baseline: Memo<Option<Tuning>>,
    /// Snapshots and starred storms.
    pub review: Memo<Arc<Review>>,
    /// The scale that temperatures are shown on.
    pub degrees: Memo<Degrees>,
    /// The page on show.
    pub page: RwSignal<Page>,
    /// Whether a slider or a handle is being dragged.
    pub dragging: RwSignal<bool>,
    /// Whose drag that is.
    last_grabbed: StoredValue<Option<GestureId>>,
    /// Notified when values have been put in place from outside the controls, as by Undo or an import.
    pub replaced: Trigger,
    /// Whether an edit has been made since then.
    is_edited: StoredValue<bool>,
    /// Notified when this tab or another may have changed the library.
    library_changed: Trigger,
    /// Whether the browser has promised not to clear its storage unasked.
    pub persistence: Persistence,
    /// Whether the library's list is open.
    pub shows_library: RwSignal<bool>,
    /// The help of the control under the pointer, or in focus.
    pub help: RwSignal<String>,
    /// The path of the control under the pointer, or in focus. It is empty if there is none.
    pub pointed_path: RwSignal<String>,
    /// Messages for the designer.
    pub notices: Notices,
    /// Background work that is missing.
    pub failures: Failures,
    places: Places,
    watchers: Watchers,
    /// The browser's current history entry.
    mark: StoredValue<Mark>,
    /// The link that was last written, with its fragment.
    last_written: StoredValue<Option<(Link, String)>>,
}

impl Notebook {
    /// Makes the state, and provides it to all components below.
    pub fn provide() -> Self {
        let library = Library::open(BrowserStorage::Local, || js_sys::Date::now() as u64, random_id());
        let tab = RwSignal::new(Tab::new(library, today));
        let tuning = Memo::new(move |_| tab.read().document().tuning.clone());
        let spelling = RwSignal::new(Spelling::of(&tuning.read_untracked()));
        let dragging = RwSignal::new(false);
        let places = Places::new();
        let watchers = Watchers::default();
        let usual_degrees = watchers.part(move || scales::usual(&tuning.read()), |old, new| old != new);
        let notebook = Self {
            tab,
            tuning,
            trailing: trailing::trailing(tuning, dragging, watchers),
            spelling,
            described: Memo::new(move |_| spelling.get().describe(&tuning.read())),
            roster: watchers.part(move || tuning.read().roster(), |old, new| old != new),
            parts: watchers.part(move || tuning.read().parts(), |old, new| old != new),
            baseline: watchers.part(move || tab.read().document().baseline.clone(), |old, new| old != new),
            review: watchers.part(
                move || tab.read().document().review.clone(),
                |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr),
            ),
            degrees: Memo::new(move |_| places.degrees.get().unwrap_or_else(|| usual_degrees.get())),
            page: RwSignal::new(Page::Storm),
            dragging,
            last_grabbed: StoredValue::default(),
            replaced: Trigger::new(),
            is_edited: StoredValue::new(false),
            library_changed: Trigger::new(),
            persistence: Persistence::default(),
            shows_library: RwSignal::new(false),
            help: RwSignal::default(),
            pointed_path: RwSignal::default(),
            notices: Notices::default(),
            failures: Failures::default(),
            places,
            watchers,
            mark: StoredValue::default(),
            last_written: StoredValue::default(),
        };
        provide_context(notebook);
        notebook
    }

    /// The state, from within any component.
    pub fn get() -> Self {
        expect_context()
    }

    /// Whether kinds are in view, with their tabs, gains and odds. The article's storm alone needs none of those.
    pub fn shows_kinds(self) -> bool {
        self.spelling.get() == Spelling::Kinds
    }

    /// Where an item's controls find its values, or None for an item that is gone.
    pub fn path_of(self, item: Item) -> Option<String> {
        item.place_in(&self.trailing.read()).map(|_| item.path(self.spelling.get()))
    }

    /// The link for what is on show now.
    pub fn link(self) -> Link {
        self.link_to(self.page.get())
    }

    /// The link for the same tuning on some page.
    pub fn link_to(self, page: Page) -> Link {
        let mut view = self.places.views.read()[page as usize].clone();
        view.extend(
            self.places.degrees.get().map(|chosen| (Link::DEGREES.to_owned(), chosen.letter().to_owned())),
        );
        Link { page: (page != Page::Storm).then(|| page.key()), view, ..self.tab.read().document().link() }
    }

    /// Says why something could not be opened.
    pub fn refuse(self, source: &str, reason: impl ToString) {
        let reason = reason.to_string();
        let stop = if reason.ends_with(['.', '?']) { "" } else { "." };
        self.notices.error(format!("Couldn't open {source}: {reason}{stop} Your tuning is unchanged."));
    }
}

/// The date where the designer is, such as 2031-04-19.
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// A number that no other tab is likely to come near.
fn random_id() -> u64 {
    (js_sys::Math::random() * 1e15) as u64
}
