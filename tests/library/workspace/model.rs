//! Any sequence of use in two tabs, held against a plain model of what must still be there.
//!
//! Every edit writes a number that has never been used into the tuning, so each state of the work can be told
//! from all others. The model is the set of those numbers that the designer is *owed*: a state stops being
//! owed only when the designer moves on from that very state, by editing it or by undoing or redoing an edit.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stormbook::tuning::PRESETS;
use stormbook::workspace::{Bookmark, Document, GestureId, Tab};

use super::browser::{Browser, bookmark, document};

const MARK: &str = "player.damagePerMinute";
const FIRST_MARK: u32 = 100;

#[derive(Clone, Copy, Debug)]
enum Action {
    Edit,
    /// An edit within a gesture, which the page may not have saved when the next action comes.
    Drag,
    StepSeed,
    LookAtStorm,
    Import,
    Link,
    /// The address of the other tab, pasted into this one.
    OwnLink,
    Preset,
    OpenEntry(usize),
    Undo,
    Redo,
    Back,
    Reload,
    Reopen,
    FillStorage,
}

fn action() -> impl Strategy<Value = Action> {
    use Action::*;
    let simple = vec![
        Edit,
        Edit,
        Edit,
        Drag,
        StepSeed,
        LookAtStorm,
        Import,
        Link,
        OwnLink,
        Preset,
        Undo,
        Undo,
        Undo,
        Redo,
        Redo,
        Back,
        Reload,
        Reopen,
        FillStorage,
    ];
    prop_oneof![19 => prop::sample::select(simple), 2 => (0..8_usize).prop_map(OpenEntry)]
}

fn mark(document: &Document) -> u32 {
    document.tuning.get(MARK).expect("the path exists") as u32
}

/// A tab, with the parts of the browser that are its own.
struct Window {
    tab: Tab<Browser>,
    back: Vec<Bookmark>,
    /// The marks of the steps that Undo and Redo go to, each with whether it crosses an opening.
    undo: Vec<(u32, bool)>,
    redo: Vec<(u32, bool)>,
}

impl Window {
    fn new(tab: Tab<Browser>, back: Vec<Bookmark>) -> Self {
        Self { tab, back, undo: Vec::new(), redo: Vec::new() }
    }
}

struct World {
    browser: Browser,
    windows: [Window; 2],
    owed: BTreeSet<u32>,
    next_mark: u32,
}

impl World {
    fn act(&mut self, index: usize, action: Action) {
        let others = self.windows[1 - index].tab.document().link();
        let Window { tab, back, undo, redo } = &mut self.windows[index];
        let (mut next, before) = (tab.document().clone(), mark(tab.document()));
        let left = (tab.document().clone(), tab.entry_id());
        self.next_mark += 1;
        match action {
            Action::Edit | Action::Drag => {
                next.tuning.set(MARK, self.next_mark.into()).expect("marks are within the limits");
                tab.adjust(GestureId::unique(), next);
                self.owed.remove(&before);
                self.owed.insert(self.next_mark);
            }
            Action::StepSeed => {
                next.tuning.set("seed", self.next_mark.into()).expect("marks are seeds");
                tab.edit(next);
            }
            Action::LookAtStorm => tab.look_at(self.next_mark),
            Action::Import => tab.open(&document(&format!("#name=File&seed={}", self.next_mark))),
            Action::Preset => {
                PRESETS[self.next_mark as usize % PRESETS.len()].replace(&mut next.tuning);
                tab.open(&next);
            }
            Action::Link | Action::OwnLink => {
                tab.save();
                back.push(bookmark(tab));
                let link = if let Action::Link = action { document("#name=Link").link() } else { others };
                tab.return_to(tab.library().recognise(link));
            }
            Action::OpenEntry(place) => {
                if let Some(entry) = tab.library().entries().get(place) {
                    tab.return_to(entry.bookmark());
                }
            }
            Action::Back => back.pop().into_iter().for_each(|bookmark| tab.return_to(bookmark)),
            Action::Undo | Action::Redo => {
                let is_undo = matches!(action, Action::Undo);
                let crossed = if is_undo { tab.undo() } else { tab.redo() };
                let (from, to) = if is_undo { (&mut *undo, &mut *redo) } else { (&mut *redo, &mut *undo) };
                let (expected, is_opening) =
                    from.pop().inspect(|&(_, opening)| to.push((before, opening))).unwrap_or((before, false));
                assert_eq!((mark(tab.document()), crossed), (expected, is_opening));
                if !crossed && expected != before {
                    self.owed.remove(&before);
                    tab.save();
                    // Back at what a link or a preset opened with, there is no own work.
                    if tab.entry_id().is_some() {
                        self.owed.insert(expected);
                    }
                }
            }
            Action::Reload | Action::Reopen => {
                // The page asks before it lets work go that storage has refused.
                self.browser.is_full.set(false);
                tab.save();
                let (marked, back) = (bookmark(tab), back.clone());
                self.windows[index] = match action {
                    Action::Reload => Window::new(self.browser.tab_at(marked), back),
                    _ => Window::new(self.browser.tab(), Vec::new()),
                };
                return;
            }
            Action::FillStorage => self.browser.is_full.set(!self.browser.is_full.get()),
        }
        let is_edit = matches!(action, Action::Edit | Action::Drag | Action::StepSeed);
        let is_opening = !is_edit
            && !matches!(action, Action::Undo | Action::Redo | Action::LookAtStorm | Action::FillStorage);
        if is_edit || (is_opening && left != (tab.document().clone(), tab.entry_id())) {
            undo.push((before, is_opening));
            redo.clear();
        }
        if !matches!(action, Action::Drag) {
            tab.save();
        }
    }

    /// The marks in storage, in the tabs' memory where storage is full, and in a drag that is under way.
    fn held(&self, dragging: [bool; 2]) -> BTreeSet<u32> {
        let libraries = self.windows.iter().map(|window| window.tab.library());
        let entries = libraries.flat_map(|library| library.entries()).map(|entry| mark(&entry.document));
        let in_drag = self.windows.iter().zip(dragging).filter(|(_, dragging)| *dragging);
        entries.chain(in_drag.map(|(window, _)| mark(window.tab.document()))).collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_own_work_is_lost(actions in prop::collection::vec((0..2_usize, action()), 1..50)) {
        let browser = Browser::default();
        let windows = [(); 2].map(|()| Window::new(browser.tab(), Vec::new()));
        let mut world = World { browser, windows, owed: BTreeSet::new(), next_mark: FIRST_MARK };
        let mut dragging = [false; 2];
        for (index, action) in actions {
            let is_all_stored = dragging == [false; 2] && world.windows[index].tab.library().unstored().count() == 0;
            let stored = world.browser.stored_entries();
            world.act(index, action);
            dragging[index] = matches!(action, Action::Drag);

            let held = world.held(dragging);
            prop_assert!(world.owed.is_subset(&held), "owed {:?}, held {held:?} after {action:?}", world.owed);
            let only_looks = !matches!(action, Action::Edit | Action::Drag | Action::Undo | Action::Redo);
            if only_looks && is_all_stored {
                prop_assert_eq!(stored, world.browser.stored_entries(), "{:?} touched an entry", action);
            }
        }

        world.browser.is_full.set(false);
        world.windows.iter_mut().for_each(|window| _ = window.tab.save());
        let stored = world.browser.library().entries().iter().map(|entry| mark(&entry.document)).collect();
        prop_assert!(world.owed.is_subset(&stored), "owed {:?}, stored {stored:?}", world.owed);
    }
}
