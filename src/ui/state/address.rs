//! Keeps the address bar and the browser's history in step with the notebook.
//!
//! Each link that is opened begins a *visit*, and every history entry is marked with its visit. Back within a
//! visit only changes the page, so edits stay. Back to another visit, or a reload, returns to that visit's
//! [`Bookmark`], which unlike the address is never behind.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{NavigationType, PerformanceNavigationTiming};

use super::{BrowserStorage, Notebook, Page};
use crate::tuning::Link;
use crate::ui::dom::leave_field;
use crate::ui::drag_pace::ADDRESS_REST;
use crate::ui::on_change;
use crate::workspace::{Bookmark, Origin, Storage};

const LEFT_FROM_KEY: &str = "stormbook.leftFrom";

/// What a history entry knows besides its address.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Mark {
    visit: u64,
    /// Whether a storm was opened from this entry or into it, so that coming here brings back its seed.
    has_own_seed: bool,
}

impl Mark {
    fn of_new_visit() -> Self {
        Self { visit: super::random_id(), has_own_seed: false }
    }

    /// None for an entry that the notebook hasn't seen.
    fn of_current_entry() -> Option<Self> {
        Self::from_text(&window().history().ok()?.state().ok()?.as_string()?)
    }

    /// The mark of the page that was reloaded. If the address is written as a reload begins, Chromium loads the
    /// address before that one, in an entry with no mark.
    fn from_before_reload() -> Option<Self> {
        let arrival = window().performance()?.get_entries_by_type("navigation").get(0);
        if arrival.dyn_ref::<PerformanceNavigationTiming>()?.type_() != NavigationType::Reload {
            return None;
        }
        Self::from_text(&BrowserStorage::Session.get(LEFT_FROM_KEY)?)
    }

    fn from_text(text: &str) -> Option<Self> {
        let (visit, has_own_seed) = text.split_once(' ')?;
        Some(Self { visit: visit.parse().ok()?, has_own_seed: has_own_seed == "true" })
    }

    fn to_text(self) -> String {
        format!("{} {}", self.visit, self.has_own_seed)
    }

    fn bookmark_key(self) -> String {
        format!("stormbook.visit.{}", self.visit)
    }

    fn bookmark(self) -> Option<Bookmark> {
        Bookmark::from_text(&BrowserStorage::Session.get(&self.bookmark_key())?)
    }
}

/// Opens what the address leads to, and from then on keeps the address and storage current.
pub fn follow_address(notebook: Notebook) {
    notebook.start();
    write_after_changes(notebook);
    window_event_listener(ev::popstate, move |_| notebook.follow_history());
    window_event_listener(ev::pagehide, move |_| notebook.save_before_leaving());
    window_event_listener(ev::storage, move |_| notebook.follow_other_tab());
    window_event_listener(ev::beforeunload, move |event| {
        notebook.save_before_leaving();
        if notebook.tab.read_untracked().library().has_work_at_risk() {
            event.prevent_default();
        }
    });
}

fn write_after_changes(notebook: Notebook) {
    let is_resting = StoredValue::new(false);
    let is_behind = StoredValue::new(false);
    let was_dragged = StoredValue::new(false);
    let rested = Trigger::new();
    let Notebook { tab, page, places, .. } = notebook;
    let changes = move || _ = (tab.track(), page.track(), places.views.track(), places.degrees.track());
    let rest = move || {
        is_resting.set_value(true);
        let wake = move || {
            is_resting.set_value(false);
            rested.notify();
        };
        set_timeout(wake, ADDRESS_REST);
    };
    let catch_up = move || {
        if is_behind.get_value() && !is_resting.get_value() {
            // A write costs the browser a good part of a frame, so a drag puts it off until it pauses.
            if !std::mem::take(&mut *was_dragged.write_value()) {
                is_behind.set_value(false);
                notebook.write_address();
            }
            rest();
        }
    };
    let changed = move || {
        is_behind.set_value(true);
        was_dragged.set_value(notebook.dragging.get_untracked());
        catch_up();
    };
    on_change(changes, changed);
    on_change(move || rested.track(), catch_up);
}

impl Notebook {
    /// Changes the page, so that Back returns to this one.
    pub fn go_to(self, page: Page) {
        if self.page.get_untracked() != page {
            self.write_address();
            self.push_entry(page, false);
        }
    }

    /// Shows a storm on the Storm page. That is no edit, and Back returns to the storm before.
    pub fn show_storm(self, seed: u32) {
        if self.page.get_untracked() == Page::Storm {
            return self.update(|tab| tab.look_at(seed));
        }
        self.go_to_storm(seed, None);
    }

    /// Likewise shows a storm that a world has in some place, with its peak at a minute of play.
    pub fn show_storm_as_met(self, kind: &str, seed: u32, place: &str, minute: f64) {
        self.update(|tab| tab.look_at_kind(kind));
        let differs = self.tuning.read_untracked().as_met(place, minute).is_some();
        self.go_to_storm(seed, differs.then_some((place, minute)));
    }

    fn go_to_storm(self, seed: u32, met: Option<(&str, f64)>) {
        self.places.views.write()[Page::Storm as usize].retain(|key, _| key != "place" && key != "minute");
        if let Some((place, minute)) = met {
            self.prepare(Page::Storm, "place", &place.to_owned());
            self.prepare(Page::Storm, "minute", &((minute * 100.0).round() / 100.0));
        }
        self.mark.write_value().has_own_seed = true;
        self.write_address();
        self.update(|tab| tab.look_at(seed));
        self.push_entry(Page::Storm, true);
    }

    /// The same for a storm of any kind.
    pub fn show_storm_of(self, kind: &str, seed: u32) {
        self.update(|tab| tab.look_at_kind(kind));
        self.show_storm(seed);
    }

    fn save_before_leaving(self) {
        leave_field();
        self.save();
        _ = BrowserStorage::Session.set(LEFT_FROM_KEY, &self.mark.get_value().to_text());
    }

    fn push_entry(self, page: Page, has_own_seed: bool) {
        self.page.set(page);
        self.mark.write_value().has_own_seed = has_own_seed;
        let state = self.mark.get_value().to_text().into();
        let address = self.fragment_of(&untrack(|| self.link()));
        _ = window().history().and_then(|history| history.push_state_with_url(&state, "", Some(&address)));
    }

    fn write_address(self) {
        self.save();
        self.mark_entry(Some(&self.fragment_of(&untrack(|| self.link()))));
    }

    /// Packing a link is slow, and the bookmark and the address nearly always have the same one.
    fn fragment_of(self, link: &Link) -> String {
        let mut last = self.last_written.write_value();
        last.take_if(|(written, _)| written != link);
        last.get_or_insert_with(|| (link.clone(), link.fragment())).1.clone()
    }

    fn mark_entry(self, address: Option<&str>) {
        let state = self.mark.get_value().to_text().into();
        _ = window().history().and_then(|history| history.replace_state_with_url(&state, "", address));
    }

    /// Notes what is on show as this visit's bookmark.
    pub(super) fn note_bookmark(self) {
        let bookmark = untrack(|| {
            let mut bookmark = self.tab.read().bookmark();
            let Link { page, view, .. } = self.link();
            bookmark.link.page = page;
            bookmark.link.view = view;
            bookmark
        });
        let key = self.mark.get_value().bookmark_key();
        let text = bookmark.to_text_with(&self.fragment_of(&bookmark.link));
        // Without a bookmark the address serves, which is better than an old bookmark.
        if BrowserStorage::Session.set(&key, &text).is_err() {
            BrowserStorage::Session.remove(&key);
        }
    }

    fn start(self) {
        let known = Mark::of_current_entry().or_else(Mark::from_before_reload);
        let start = self.destination(known);
        let last_own = self.tab.read_untracked().library().last_own().map(|entry| entry.bookmark());
        let is_someones_link =
            known.is_none() && start.as_ref().is_some_and(|start| start.origin == Origin::Draft);
        if let Some(own) = last_own.clone().filter(|_| is_someones_link) {
            let text = format!(
                "This is the link's tuning. Your own last one, “{}”, is kept.",
                own.link.tuning.name()
            );
            self.notices.offer(text, "Restore mine", move || self.replace(|tab| tab.return_to(own.clone())));
        }
        self.mark.set_value(known.unwrap_or_else(Mark::of_new_visit));
        self.mark_entry(None);
        if let Some(start) = start.or(last_own) {
            self.show_place(&start.link);
            self.update(|tab| tab.start_at(start));
        }
        // A reload may have come before the address had caught up with the last change.
        let link = untrack(|| self.link());
        if known.is_some() && Link::from_address(&fragment()).is_ok_and(|written| written != link) {
            self.mark_entry(Some(&self.fragment_of(&link)));
        }
    }

    fn follow_history(self) {
        leave_field();
        self.interrupt_gesture();
        self.notices.current.set(None);
        let known = Mark::of_current_entry();
        let is_same_visit = known.is_some_and(|known| known.visit == self.mark.get_value().visit);
        self.mark.set_value(known.unwrap_or_else(Mark::of_new_visit));
        self.mark_entry(None);
        if is_same_visit {
            let Some(link) = self.link_in_address() else { return };
            self.page.set(page_of(&link));
            if self.mark.get_value().has_own_seed {
                self.update(|tab| tab.look_at(link.tuning.seed));
            }
        } else if let Some(mut bookmark) = self.destination(known) {
            // Back returns to earlier work, but takes back no choice of °C or °F.
            if known.is_some() {
                bookmark.link.view.remove(Link::DEGREES);
            }
            self.show_place(&bookmark.link);
            self.replace(|tab| tab.return_to(bookmark));
        }
    }

    /// What the current history entry leads to. None if its link is refused, which is then said.
    fn destination(self, known: Option<Mark>) -> Option<Bookmark> {
        let tab = self.tab.read_untracked();
        let library = tab.library();
        match known.and_then(Mark::bookmark) {
            Some(mut bookmark) => {
                // The visit may have ended on another of its pages.
                if let Ok(link) = Link::from_address(&fragment())
                    && link.page != bookmark.link.page
                {
                    bookmark.link.page = link.page;
                    bookmark.link.view = link.view;
                }
                Some(bookmark)
            }
            None if fragment().is_empty() => {
                Some(library.last_own().map(|entry| entry.bookmark()).unwrap_or_default())
            }
            None => self.link_in_address().map(|link| library.recognise(link)),
        }
    }

    fn link_in_address(self) -> Option<Link> {
        match fragment().as_str() {
            "" => Some(Link::default()),
            fragment => Link::from_address(fragment).inspect_err(|error| self.refuse("the link", error)).ok(),
        }
    }

    fn show_place(self, link: &Link) {
        self.places.open(page_of(link), link.view.clone());
        self.page.set(page_of(link));
    }
}

pub(super) fn page_of(link: &Link) -> Page {
    Page::ALL.into_iter().find(|page| link.page == Some(page.key())).unwrap_or(Page::Storm)
}

fn fragment() -> String {
    location().hash().unwrap_or_default()
}
