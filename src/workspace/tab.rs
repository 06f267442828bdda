//! One tab's work: what is on show, its undo steps, and where in the library each belongs.

use super::history::{GestureId, History};
use super::{Bookmark, Document, Entry, EntryId, Library, Storage};
use crate::tuning::{Tuning, TuningError};

/// One opening of a link, a file, a preset or an entry, with all the edits that followed it.
#[derive(Clone)]
struct Draft {
    /// Where its edits go.
    id: EntryId,
    /// What it last read from there or wrote there, or else what it was opened with.
    settled: Document,
    /// What it was opened with, if that wasn't an entry. Undoing back to this leaves no work to keep.
    unedited: Option<Document>,
}

/// An undo step. Since it names its draft, undoing past an opening returns to the earlier tuning's own entry.
#[derive(Clone, PartialEq)]
struct Step {
    draft: usize,
    document: Document,
}

/// What [`Tab::save`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    /// There was no new work.
    Nothing,
    /// The entry was written or, with all its edits undone, taken out.
    InPlace,
    /// The entry had been changed from elsewhere, so the work went into a new one.
    AsCopy,
}

/// One tab's work. Edits reach the library with [`Self::save`], which all that leaves a tuning calls first.
pub struct Tab<S> {
    library: Library<S>,
    drafts: Vec<Draft>,
    history: History<Step>,
}

impl<S: Storage> Tab<S> {
    /// A tab that has the default tuning on show.
    pub fn new(library: Library<S>) -> Self {
        let history = History::new(Step { draft: 0, document: Document::default() });
        let mut tab = Self { library, drafts: Vec::new(), history };
        tab.start_at(Bookmark::default());
        tab
    }

    /// Starts at a bookmark, with nothing to undo.
    pub fn start_at(&mut self, bookmark: Bookmark) {
        self.history = History::new(self.draft_of(bookmark));
    }

    /// What is on show.
    pub fn document(&self) -> &Document {
        &self.history.now().document
    }

    /// The library, to read.
    pub fn library(&self) -> &Library<S> {
        &self.library
    }

    /// The entry that is on show, if it is one.
    pub fn entry_id(&self) -> Option<EntryId> {
        self.stored_id(self.history.now())
    }

    /// Changes what is on show as one undo step.
    pub fn edit(&mut self, document: Document) {
        self.history.step(Step { document, draft: self.history.now().draft });
    }

    /// Changes what is on show within a gesture, which is one undo step.
    pub fn adjust(&mut self, gesture: GestureId, document: Document) {
        self.history.continue_gesture(gesture, Step { document, draft: self.history.now().draft });
    }

    /// What was on show when a gesture began, or is now if it hasn't.
    pub fn document_before(&self, gesture: GestureId) -> &Document {
        &self.history.before(gesture).document
    }

    /// Ends a gesture, if it is the one under way.
    pub fn end_gesture(&mut self, gesture: GestureId) {
        self.history.end_gesture(gesture);
    }

    /// Ends whichever gesture is under way.
    pub fn interrupt_gesture(&mut self) {
        self.history.interrupt_gesture();
    }

    /// Takes back all that a gesture has changed so far.
    pub fn cancel_gesture(&mut self, gesture: GestureId) {
        self.history.cancel_gesture(gesture);
    }

    /// Shows another storm without an undo step. Undo then takes back the last edit, on this storm.
    pub fn look_at(&mut self, seed: u32) {
        let (draft, left) = (self.history.now().draft, self.document().tuning.seed);
        self.history.rewrite(|step| {
            if step.draft == draft && step.document.tuning.seed == left {
                step.document.tuning.seed = seed;
            }
        });
    }

    /// Shows another kind likewise, in each step that has it.
    pub fn look_at_kind(&mut self, kind: &str) {
        let (draft, left) = (self.history.now().draft, self.document().tuning.kind.clone());
        self.history.rewrite(|step| {
            let tuning = &mut step.document.tuning;
            if let Some(kind) = tuning.kinds.find(kind).filter(|_| step.draft == draft && tuning.kind == left)
            {
                tuning.kind = kind.key.to_string();
            }
        });
    }

    /// Opens a link, a file or a preset as one undo step. It is no entry until it is edited.
    pub fn open(&mut self, document: &Document) {
        self.return_to(Bookmark::of(None, document));
    }

    /// Opens what a bookmark had on show as one undo step. An entry opens as it is now.
    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.save();
        let step = self.draft_of(bookmark);
        if step.document == *self.document() && self.entry_id() == self.stored_id(&step) {
            // Nothing would be seen to change, so there is no step to undo.
            let on_show = self.history.now().draft;
            self.drafts.swap_remove(on_show);
        } else {
            self.history.step(step);
        }
        self.note_last_own();
    }

    fn stored_id(&self, step: &Step) -> Option<EntryId> {
        Some(self.drafts[step.draft].id).filter(|&id| self.library.contains(id))
    }

    /// Begins a draft, and gives its first step.
    fn draft_of(&mut self, Bookmark { entry, link, review }: Bookmark) -> Step {
        let marked = Document { review, ..link.into() };
        let (draft, document) = match entry.and_then(|id| self.library.entry(id)) {
            Some(Entry { id, document: stored, .. }) => {
                let document = if stored.is_same_work(&marked) { marked } else { stored.clone() };
                (Draft { id, settled: stored, unedited: None }, document)
            }
            None => {
                let id = self.library.new_id();
                (Draft { id, settled: marked.clone(), unedited: Some(marked.clone()) }, marked)
            }
        };
        self.drafts.push(draft);
        Step { draft: self.drafts.len() - 1, document }
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes back the last step. True if that has left the tuning for the one that was open before.
    pub fn undo(&mut self) -> bool {
        self.travel(History::undo)
    }

    /// Repeats the step that was last taken back. True if that has left the tuning for another.
    pub fn redo(&mut self) -> bool {
        self.travel(History::redo)
    }

    fn travel(&mut self, step: fn(&mut History<Step>)) -> bool {
        self.save();
        let left = self.history.now().draft;
        step(&mut self.history);
        self.history.now().draft != left
    }

    /// Writes the work on show to its entry, if it has changed.
    pub fn save(&mut self) -> Saved {
        let Step { draft, document } = self.history.now();
        let (draft, library) = (&mut self.drafts[*draft], &mut self.library);
        let mut saved = Saved::Nothing;
        if !document.is_same_work(&draft.settled) {
            let is_settled = |entry: Entry| entry.document.is_same_work(&draft.settled);
            let is_changed_elsewhere =
                library.contains(draft.id) && !library.entry(draft.id).is_some_and(is_settled);
            if is_changed_elsewhere {
                draft.id = library.new_id();
            }
            if draft.unedited.as_ref().is_some_and(|unedited| unedited.is_same_work(document)) {
                library.remove(draft.id);
                saved = Saved::InPlace;
            } else {
                library.put(draft.id, document);
                saved = if is_changed_elsewhere { Saved::AsCopy } else { Saved::InPlace };
            }
            draft.settled = document.clone();
        }
        library.retry();
        self.note_last_own();
        saved
    }

    fn note_last_own(&self) {
        if let Some(id) = self.entry_id() {
            self.library.note_last_own(&Bookmark::of(Some(id), self.document()));
        }
    }

    /// Makes an entry of what is on show, though it hasn't been edited.
    pub fn keep(&mut self) {
        self.save();
        if self.entry_id().is_none() {
            let Step { draft, document } = self.history.now();
            self.drafts[*draft].unedited = None;
            self.library.put(self.drafts[*draft].id, document);
            self.note_last_own();
        }
    }

    /// Gives an entry another name. For the one on show, that is an edit like any other.
    ///
    /// # Errors
    /// If the name is too long.
    pub fn rename(&mut self, id: EntryId, name: &str) -> Result<(), TuningError> {
        self.save();
        if self.entry_id() == Some(id) {
            let mut document = self.document().clone();
            document.tuning.put("name", name.into())?;
            self.edit(document);
        } else if let Some(mut entry) = self.library.entry(id) {
            entry.document.tuning.put("name", name.into())?;
            self.library.restore(&entry);
        }
        Ok(())
    }

    /// Adds a copy of an entry, and gives the copy's identity.
    pub fn duplicate(&mut self, id: EntryId) -> Option<EntryId> {
        self.save();
        let mut document = self.library.entry(id)?.document;
        document.tuning = named_as_copy(document.tuning);
        let copy = self.library.new_id();
        self.library.put(copy, &document);
        Some(copy)
    }

    /// Takes an entry out of the library, and gives it for [`Self::undelete`]. If it is on show, it stays so.
    pub fn delete(&mut self, id: EntryId) -> Option<Entry> {
        self.save();
        self.library.remove(id)
    }

    /// Puts back what [`Self::delete`] took out. Work that has been saved in its place since stays too.
    pub fn undelete(&mut self, mut entry: Entry) {
        if self.library.contains(entry.id) {
            entry.id = self.library.new_id();
        }
        self.library.restore(&entry);
    }
}

fn named_as_copy(mut tuning: Tuning) -> Tuning {
    let name = format!("{} copy", tuning.name);
    // A name that is already at its limit stays as it is.
    _ = tuning.put("name", name.as_str().into());
    tuning
}
