//! A page's place: what the designer was looking at there, which outlives a visit to another page.

use std::any::Any;
use std::collections::BTreeMap;

use leptos::prelude::*;

use super::degrees::stored_choice;
use super::{BrowserStorage, Notebook, Page};
use crate::degrees::Degrees;
use crate::notation::{decimal, plain};
use crate::scale::Span;
use crate::tuning::{AreaVisit, Link};
use crate::ui::{effect, on_change};
use crate::workspace::Storage;

type Remembered = Vec<(String, Box<dyn Any + Send + Sync>)>;

/// The places of all pages.
#[derive(Clone, Copy)]
pub(super) struct Places {
    /// Owns the remembered signals, so that no page takes them along when it goes.
    owner: StoredValue<Owner>,
    remembered: StoredValue<Remembered>,
    /// Each page's [`Link::view`].
    pub(super) views: RwSignal<[BTreeMap<String, String>; Page::ALL.len()]>,
    /// The scale for temperatures, if one has been chosen.
    pub(super) degrees: RwSignal<Option<Degrees>>,
    /// Notified when a link has brought a view of its own.
    opened: Trigger,
    /// How far each half of each page was scrolled.
    scrolls: StoredValue<BTreeMap<(usize, &'static str), i32>>,
    /// Notified when those have been forgotten.
    rewound: Trigger,
}

impl Places {
    pub(super) fn new() -> Self {
        Self {
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            remembered: StoredValue::default(),
            views: RwSignal::default(),
            degrees: stored_choice(),
            opened: Trigger::new(),
            scrolls: StoredValue::default(),
            rewound: Trigger::new(),
        }
    }

    /// Shows a page as the sender of a link saw it.
    pub(super) fn open(self, page: Page, mut view: BTreeMap<String, String>) {
        if let Some(degrees) = view.remove(Link::DEGREES).and_then(|letter| Degrees::named(&letter)) {
            self.degrees.set(Some(degrees));
        }
        self.views.write()[page as usize] = view;
        self.opened.notify();
    }
}

impl Notebook {
    /// A signal that lasts as long as the tab. All who ask for a key get the same one, and the first
    /// gives its value.
    pub fn remembered<T: Send + Sync + 'static>(self, key: &str, first: impl FnOnce() -> T) -> RwSignal<T> {
        let Places { owner, remembered, .. } = self.places;
        let known = remembered.with_value(|all| {
            all.iter()
                .filter(|(other, _)| other == key)
                .find_map(|(_, signal)| signal.downcast_ref().copied())
        });
        known.unwrap_or_else(|| {
            let value = first();
            let signal = owner.read_value().with(|| RwSignal::new(value));
            remembered.write_value().push((key.to_owned(), Box::new(signal)));
            signal
        })
    }

    /// How far a part of the page on show was scrolled when it was left, and the way to note that anew.
    /// `to_top` is called if that is forgotten meanwhile.
    pub fn scroll_of(
        self,
        part: &'static str,
        to_top: impl Fn() + 'static,
    ) -> (i32, impl Fn(i32) + Copy + 'static) {
        let Places { scrolls, rewound, .. } = self.places;
        let key = (self.page.get_untracked() as usize, part);
        on_change(move || rewound.track(), to_top);
        let left_at = scrolls.read_value().get(&key).copied().unwrap_or(0);
        (left_at, move |top| _ = scrolls.write_value().insert(key, top))
    }

    /// Puts every page back at its top, for a game that is new to the designer.
    pub fn forget_scrolls(self) {
        self.places.scrolls.write_value().clear();
        self.places.rewound.notify();
    }

    /// Text that is typed but not yet part of the work. It outlives a visit to another page, and a reload.
    pub fn typed(self, key: &str) -> RwSignal<String> {
        let key = format!("stormbook.typed.{key}");
        let text = self.remembered(&key, || BrowserStorage::Session.get(&key).unwrap_or_default());
        on_change(
            move || text.track(),
            move || _ = BrowserStorage::Session.set(&key, &text.read_untracked()),
        );
        text
    }

    /// Sets what another page will show when it is next opened: the value of one of its [`linked`](Self::linked) keys.
    pub fn prepare(self, page: Page, key: &str, value: &impl LinkValue) {
        self.places.views.write()[page as usize].insert(key.to_owned(), value.to_text());
    }

    /// Opens the Island at a second of the Timeline's world, in a place or with an empty key in none, and perhaps as an
    /// area has it.
    pub fn show_over_island(self, place: &str, seconds: f64, visit: Option<AreaVisit>) {
        self.prepare(Page::Island, "area", &visit);
        self.prepare(Page::Island, "world", &true);
        self.prepare(Page::Island, "place", &place.to_owned());
        self.prepare(Page::Island, "time", &seconds);
        self.go_to(Page::Island);
    }

    /// Opens the Timeline on the plots of a whole world, in a place or with an empty key in none.
    pub fn show_world(self, place: &str, seed: u32) {
        self.change(|tuning| tuning.set("worldSeed", seed.into()));
        self.places.views.write()[Page::Timeline as usize]
            .retain(|key, _| key != "zoom" && key != "sessions");
        if self.tuning.read_untracked().place_keys().next().is_some() {
            self.prepare(Page::Timeline, "place", &place.to_owned());
        }
        match self.page.get_untracked() {
            Page::Timeline => self.places.opened.notify(),
            _ => self.go_to(Page::Timeline),
        }
    }

    /// A signal that decides what the page on show displays. It outlives a visit to another page, and
    /// travels in this page's link as `view.KEY` unless it has its default.
    pub fn linked<T: LinkValue>(self, key: &'static str, default: T) -> RwSignal<T> {
        let Places { views, opened, .. } = self.places;
        let page = self.page.get_untracked() as usize;
        let default_text = default.to_text();
        let read = move || {
            let given = views.read_untracked()[page].get(key).and_then(|text| T::from_text(text));
            given.unwrap_or_else(|| default.clone())
        };
        let signal = RwSignal::new(read());
        on_change(move || opened.track(), move || signal.set(read()));
        effect(move || {
            let text = Some(signal.read().to_text()).filter(|text| *text != default_text);
            views.maybe_update(|views| match text {
                Some(text) => views[page].insert(key.to_owned(), text.clone()) != Some(text),
                None => views[page].remove(key).is_some(),
            });
        });
        signal
    }
}

/// A value that can stand in a link.
pub trait LinkValue: Clone + Send + Sync + 'static {
    /// As the link has it.
    fn to_text(&self) -> String;
    /// None if the text is no such value.
    fn from_text(text: &str) -> Option<Self>;
}

impl LinkValue for f64 {
    fn to_text(&self) -> String {
        plain(*self)
    }

    fn from_text(text: &str) -> Option<Self> {
        decimal(text)
    }
}

impl LinkValue for usize {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl LinkValue for bool {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl LinkValue for String {
    fn to_text(&self) -> String {
        self.clone()
    }

    fn from_text(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

impl LinkValue for Span {
    fn to_text(&self) -> String {
        format!("{}to{}", plain(self.0), plain(self.1))
    }

    fn from_text(text: &str) -> Option<Self> {
        let (from, to) = text.split_once("to")?;
        decimal(from).zip(decimal(to)).filter(|(from, to)| from < to)
    }
}

impl LinkValue for AreaVisit {
    fn to_text(&self) -> String {
        format!("{}at{}", self.area, self.minute)
    }

    fn from_text(text: &str) -> Option<Self> {
        let (area, minute) = text.split_once("at")?;
        Some(Self { area: area.parse().ok()?, minute: minute.parse().ok()? })
    }
}

impl<T: LinkValue> LinkValue for Option<T> {
    fn to_text(&self) -> String {
        self.as_ref().map_or_else(|| "none".to_owned(), T::to_text)
    }

    fn from_text(text: &str) -> Option<Self> {
        if text == "none" { Some(None) } else { T::from_text(text).map(Some) }
    }
}
