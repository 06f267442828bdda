//! Any sequence of use in two tabs, held against a plain model of what must still be there.
//!
//! Every edit writes a number that has never been used into the tuning, so each state of the work can be told from all
//! others. The model is the set of those *marks* that the designer is owed: a state stops being owed only when the
//! designer moves on from that very state, by editing it or by undoing or redoing an edit. A snapshot is named by such
//! a number too, and is owed likewise. A third number tells which *piece* of work a tuning belongs to.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::tuning::{Link, PRESETS};
use stormbook::workspace::{Arrival, Bookmark, Document, GestureId, LiveLink, Saved, Tab};

use super::browser::{Browser, bookmark, document};
use crate::support::seeded;

const MARK: &str = "player.damagePerMinute";
const FIRST_MARK: u32 = 100;
/// The world seed stays with the work through presets, candidates and snapshots, so it can number the pieces.
const PIECE: &str = "worldSeed";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Edit,
    /// An edit within a gesture, which the page may not have saved when the next action comes.
    Drag,
    KeepSnapshot,
    GoBack(usize),
    StepSeed,
    LookAtStorm,
    Import,
    /// The tuning on show is exported, something else is opened, and the export is imported.
    ImportOwn,
    Link,
    /// The address of the other tab, pasted into this one.
    OwnLink,
    Preset {
        on_review_page: bool,
    },
    OpenEntry(usize),
    Undo,
    Redo,
    Back,
    Reload,
    Reopen,
    FillStorage,
    /// Ties the live file to what is on show.
    SendToGame,
}

fn action() -> impl Strategy<Value = Action> {
    use Action::*;
    let often = vec![Edit, Edit, Undo, Undo, Redo, KeepSnapshot];
    let seldom = vec![
        Drag,
        StepSeed,
        LookAtStorm,
        Import,
        ImportOwn,
        Link,
        OwnLink,
        Back,
        Reload,
        Reopen,
        FillStorage,
        SendToGame,
    ];
    prop_oneof![
        12 => prop::sample::select(often),
        12 => prop::sample::select(seldom),
        2 => any::<bool>().prop_map(|on_review_page| Preset { on_review_page }),
        2 => (0..4_usize).prop_map(OpenEntry),
        2 => (0..3_usize).prop_map(GoBack),
    ]
}

fn mark(tuning: &Tuning) -> u32 {
    tuning.get(MARK).expect("the path exists") as u32
}

/// The marks that a document holds: its tuning's, its snapshots', and those snapshots' names.
fn marks(document: &Document) -> BTreeSet<u32> {
    let snapshots = document.review.snapshots.iter();
    let kept = snapshots.clone().map(|snapshot| mark(&snapshot.tuning().expect("it was readable")));
    let names = snapshots.filter_map(|snapshot| snapshot.name.parse().ok());
    kept.chain(names).chain([mark(&document.tuning)]).filter(|&mark| mark > FIRST_MARK).collect()
}

/// A tab, with the parts of the browser that are its own.
struct Window {
    tab: Tab<Browser>,
    back: Vec<Bookmark>,
    is_dragging: bool,
    /// The live file that this tab writes.
    live: Option<LiveLink>,
}

impl Window {
    fn new(tab: Tab<Browser>, back: Vec<Bookmark>) -> Self {
        Self { tab, back, is_dragging: false, live: None }
    }

    /// What the entry on show holds, which differs from what is on show while that is a candidate.
    fn entry(&self) -> Option<Document> {
        Some(self.tab.library().entry(self.tab.entry_id()?)?.document)
    }
}

struct World {
    browser: Browser,
    windows: [Window; 2],
    owed: BTreeSet<u32>,
    next_mark: u32,
    /// Whether the tabs have had cause to part ways: one wrote while the other was in a drag, or storage was full.
    may_have_copies: bool,
}

impl World {
    fn new() -> Self {
        let browser = Browser::default();
        let windows = [(); 2].map(|()| Window::new(browser.tab(), Vec::new()));
        Self { browser, windows, owed: BTreeSet::new(), next_mark: FIRST_MARK, may_have_copies: false }
    }

    fn act(&mut self, index: usize, action: Action) {
        self.next_mark += 1;
        self.save(index);
        match action {
            Action::Edit | Action::Drag | Action::KeepSnapshot => self.edit(index, action),
            Action::Undo | Action::Redo => self.travel(index, action),
            Action::Reload | Action::Reopen => self.restart(index, action),
            Action::GoBack(place) => {
                let tab = &mut self.windows[index].tab;
                if let Some(snapshot) = tab.document().review.snapshots.get(place) {
                    let kept = snapshot.tuning().expect("it was readable");
                    tab.go_back(&kept, "it").expect("there is room");
                    assert_eq!(mark(&tab.document().tuning), mark(&kept));
                }
            }
            Action::FillStorage => {
                self.browser.is_full.set(!self.browser.is_full.get());
                self.may_have_copies = true;
            }
            Action::SendToGame => {
                self.begin_piece(index);
                let window = &mut self.windows[index];
                window.live = Some(LiveLink::begin(&mut window.tab, "tuning.json", ""));
            }
            _ => self.look(index, action),
        }
        self.windows[index].is_dragging = action == Action::Drag;
        if action != Action::Drag {
            self.save(index);
        }
    }

    /// Saves, and lets the other tab hear of it.
    fn save(&mut self, index: usize) {
        self.may_have_copies |= self.windows[1 - index].is_dragging || self.windows[index].is_dragging;
        let saved = self.windows[index].tab.save();
        assert!(saved != Saved::AsCopy || self.may_have_copies, "a copy was made without cause");
        self.windows[index].is_dragging = false;
        self.windows[1 - index].tab.catch_up();
    }

    /// What is no entry yet becomes a new piece of work.
    fn begin_piece(&mut self, index: usize) {
        let tab = &mut self.windows[index].tab;
        if tab.entry_id().is_none() {
            let mut next = tab.document().clone();
            next.tuning.set(PIECE, self.next_mark.into()).expect("marks are seeds");
            tab.open(&next);
        }
    }

    fn edit(&mut self, index: usize, action: Action) {
        self.begin_piece(index);
        self.save(index);
        let window = &mut self.windows[index];
        let mut next = window.tab.document().clone();
        if action == Action::KeepSnapshot {
            Arc::make_mut(&mut next.review).keep(&next.tuning, &self.next_mark.to_string(), "", "");
        } else {
            // An edit of a candidate moves on from the candidate, and not from the entry's own values.
            if window.entry().is_some_and(|entry| mark(&entry.tuning) == mark(&next.tuning)) {
                self.owed.remove(&mark(&next.tuning));
            }
            next.tuning.set(MARK, self.next_mark.into()).expect("marks are within the limits");
        }
        window.tab.adjust(GestureId::unique(), next);
        self.owed.insert(self.next_mark);
    }

    fn travel(&mut self, index: usize, action: Action) {
        // A drag in the other tab may have moved on from the very state that this comes back to.
        let is_alone = !self.windows[1 - index].is_dragging;
        let window = &mut self.windows[index];
        let (before, left) = (window.tab.document().clone(), window.entry());
        let is_undo = action == Action::Undo;
        let can = if is_undo { window.tab.can_undo() } else { window.tab.can_redo() };
        let has_crossed = if is_undo { window.tab.undo() } else { window.tab.redo() };
        assert!(can || *window.tab.document() == before);
        if !has_crossed {
            window.tab.save();
            let [left, reached] =
                [left, window.entry()].map(|entry| entry.as_ref().map(marks).unwrap_or_default());
            self.owed = &self.owed - &(&left - &reached);
            self.owed.extend(reached.difference(&left).filter(|_| is_alone));
        }
    }

    fn restart(&mut self, index: usize, action: Action) {
        // The page asks before it lets work go that storage has refused.
        self.browser.is_full.set(false);
        self.save(index);
        let window = &mut self.windows[index];
        window.tab.catch_up();
        let on_show = window.tab.document().tuning.clone();
        *window = match action {
            Action::Reload => Window::new(self.browser.tab_at(bookmark(&window.tab)), window.back.clone()),
            _ => Window::new(self.browser.tab(), Vec::new()),
        };
        assert!(
            action == Action::Reopen || window.tab.document().tuning == on_show,
            "a reload shows something else"
        );
    }

    fn look(&mut self, index: usize, action: Action) {
        let others = self.windows[1 - index].tab.document().link();
        let window = &mut self.windows[index];
        let own = window.entry();
        let Window { tab, back, .. } = window;
        let mut next = tab.document().clone();
        match action {
            Action::StepSeed | Action::LookAtStorm => {
                next.tuning.set("seed", self.next_mark.into()).expect("marks are seeds");
                let is_own = own.is_some_and(|own| own.is_same_work(&next));
                if action == Action::StepSeed {
                    tab.edit(next)
                } else {
                    tab.look_at(self.next_mark)
                }
                tab.save();
                if is_own && !self.may_have_copies && window.tab.candidate_words().is_none() {
                    assert_eq!(window.entry().map(|entry| entry.tuning.seed()), Some(self.next_mark));
                }
            }
            Action::Import => {
                let file = document(&format!("#name=File&seed={}&{MARK}=50", self.next_mark));
                if tab.receive(file.link(), false) == Arrival::Candidate {
                    assert_eq!(tab.document().tuning.name(), next.tuning.name());
                }
            }
            Action::ImportOwn => {
                if let Some(own) = own {
                    tab.open(&document("#name=Other"));
                    assert_eq!(
                        tab.receive(Link { tuning: own.tuning, ..Link::default() }, false),
                        Arrival::Own
                    );
                }
            }
            Action::Preset { on_review_page } => {
                PRESETS[self.next_mark as usize % PRESETS.len()].replace(&mut next.tuning);
                tab.open_variant(next.tuning, on_review_page);
            }
            Action::Link | Action::OwnLink => {
                back.push(bookmark(tab));
                let link = if action == Action::Link { document("#name=Link").link() } else { others };
                tab.return_to(tab.library().recognise(link));
            }
            Action::OpenEntry(place) => {
                if let Some(entry) = tab.library().entries().get(place) {
                    tab.return_to(entry.bookmark());
                    assert_eq!(*tab.document(), entry.document);
                }
            }
            Action::Back => back.pop().into_iter().for_each(|bookmark| tab.return_to(bookmark)),
            _ => unreachable!("{action:?} is no look"),
        }
    }

    /// The marks in storage, in the tabs' memory where storage is full, and in a drag that is under way.
    fn held(&self) -> BTreeSet<u32> {
        let entries = self.windows.iter().flat_map(|window| window.tab.library().entries());
        let in_drag = self
            .windows
            .iter()
            .filter(|window| window.is_dragging)
            .map(|window| window.tab.document().clone());
        entries.map(|entry| entry.document).chain(in_drag).flat_map(|document| marks(&document)).collect()
    }

    /// Each stored entry, apart from the storm that it has on show.
    fn stored_work(&self) -> Vec<(Option<u64>, BTreeSet<u32>)> {
        let entries = self.windows[0].tab.library().entries().into_iter();
        entries.map(|entry| (entry.changed_at(), marks(&entry.document))).collect()
    }

    /// The game is sent nothing but what the entry that it was tied to holds, or is about to.
    fn check_live_files(&self) {
        for window in self.windows.iter().filter(|window| !window.is_dragging) {
            let Some(link) = &window.live else { continue };
            if let Some(due) = link.due(&window.tab)
                && let Some(entry) = window.tab.library().entry(link.entry)
            {
                assert!(
                    self.may_have_copies || mark(due) == mark(&entry.document.tuning),
                    "other values were sent"
                );
            }
        }
    }

    fn check_pieces(&self) {
        let entries = self.windows[0].tab.library().entries();
        let numbers = entries.iter().map(|entry| entry.document.tuning.world_seed());
        let pieces: BTreeSet<u32> = numbers.collect();
        assert!(self.may_have_copies || pieces.len() == entries.len(), "a piece of work has two entries");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_own_work_is_lost_or_doubled(actions in prop::collection::vec((0..2_usize, action()), 1..40)) {
        let mut world = World::new();
        for (index, action) in actions {
            let is_at_rest = world.windows.iter().all(|window| !window.is_dragging && window.tab.library().unstored().count() == 0);
            let stored = world.stored_work();
            world.act(index, action);

            let held = world.held();
            prop_assert!(world.owed.is_subset(&held), "owed {:?}, held {held:?} after {action:?}", world.owed);
            use Action::*;
            let may_write = matches!(action, Edit | Drag | KeepSnapshot | GoBack(_) | Undo | Redo | SendToGame);
            if is_at_rest && !may_write {
                prop_assert_eq!(stored, world.stored_work(), "{:?} changed an entry", action);
            }
            world.check_pieces();
            world.check_live_files();
        }

        world.browser.is_full.set(false);
        world.windows.iter_mut().for_each(|window| _ = window.tab.save());
        let stored = world.browser.library().entries().iter().flat_map(|entry| marks(&entry.document)).collect();
        prop_assert!(world.owed.is_subset(&stored), "owed {:?}, stored {stored:?}", world.owed);
    }
}
