//! One tab's work: what is on show, its undo steps, and where in the library each belongs.

use super::history::{GestureId, History};
use super::step::Step;
use super::{Bookmark, Document, Entry, EntryId, Library, Origin, Storage};

/// One opening of a link, a file, a preset or an entry, with all the edits that followed it.
#[derive(Clone)]
struct Draft {
    /// Where its edits go.
    id: EntryId,
    /// What it last read from there or wrote there, or else what it was opened with.
    settled: Document,
    /// What it was opened with, if that wasn't an entry. Undoing back to this leaves no work to keep.
    unedited: Option<Document>,
    /// Whether the designer has since gone on to other work of their own. Undo then never takes its entry out.
    is_put_by: bool,
}

impl Draft {
    fn is_unedited(&self, work: &Document) -> bool {
        self.unedited.as_ref().is_some_and(|unedited| unedited.is_same_work(work))
    }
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
    pub(super) library: Library<S>,
    drafts: Vec<Draft>,
    pub(super) history: History<Step>,
    /// The entry that was last on show.
    last_own: Option<EntryId>,
    /// The date, for the snapshots that are kept unasked.
    pub(super) today: fn() -> String,
}

impl<S: Storage> Tab<S> {
    /// A tab that has the default tuning on show.
    pub fn new(library: Library<S>, today: fn() -> String) -> Self {
        let history = History::new(Step::new(0, Document::default()));
        let mut tab = Self { library, drafts: Vec::new(), history, last_own: None, today };
        tab.start_at(Bookmark::default());
        tab
    }

    /// Starts at a bookmark, with nothing to undo.
    pub fn start_at(&mut self, bookmark: Bookmark) {
        self.history = History::new(self.first_step(bookmark));
    }

    /// What is on show.
    pub fn document(&self) -> &Document {
        &self.history.now().document
    }

    /// The library, to read.
    pub fn library(&self) -> &Library<S> {
        &self.library
    }

    /// The entry that is on show, or in whose review a candidate is.
    pub fn entry_id(&self) -> Option<EntryId> {
        self.stored_id(self.history.now())
    }

    /// Tells the work on show from any other that is opened. It outlasts edits and a new name, stored or not.
    pub fn work_id(&self) -> EntryId {
        self.drafts[self.history.now().draft].id
    }

    fn stored_id(&self, step: &Step) -> Option<EntryId> {
        Some(self.drafts[step.draft].id).filter(|&id| self.library.contains(id))
    }

    /// Where the edits of what is on show go, unless it began as a candidate.
    pub(super) fn own_id(&self) -> Option<EntryId> {
        let step = self.history.now();
        step.candidate.is_none().then(|| self.drafts[step.draft].id)
    }

    /// The way back to what is on show, on the Storm page.
    pub fn bookmark(&self) -> Bookmark {
        let step = self.history.now();
        match self.entry_id() {
            None => Bookmark::whole(Origin::Draft, &step.document),
            Some(id) if self.library.is_unstored(id) => Bookmark::whole(
                Origin::Unstored { id, stored_time: self.library.stored_time(id) },
                &step.work(),
            ),
            Some(id) if step.is_only_trying() => Bookmark::brief(Origin::Candidate(id), step.document.link()),
            Some(id) => Bookmark::brief(Origin::Entry(id), step.document.link()),
        }
    }

    /// Changes what is on show as one undo step.
    pub fn edit(&mut self, document: Document) {
        self.history.step(self.edited(document));
    }

    /// Changes what is on show within a gesture, which is one undo step.
    pub fn adjust(&mut self, gesture: GestureId, document: Document) {
        self.history.continue_gesture(gesture, self.edited(document));
    }

    fn edited(&self, document: Document) -> Step {
        let step = self.history.now();
        step.then(document, step.candidate.clone())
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
        let draft = self.history.now().draft;
        let left = self.document().tuning.seed;
        self.history.rewrite(|step| {
            if step.draft == draft && step.document.tuning.seed == left {
                step.document.tuning.show_seed(seed);
            }
        });
    }

    /// Shows another kind likewise, in each step that has it.
    pub fn look_at_kind(&mut self, kind: &str) {
        let draft = self.history.now().draft;
        let left = self.document().tuning.kind.clone();
        self.history.rewrite(|step| {
            if step.draft == draft && step.document.tuning.kind == left {
                _ = step.document.tuning.show_kind(kind);
            }
        });
    }

    /// Opens a document as one undo step. It is no entry until it is edited.
    pub fn open(&mut self, document: &Document) {
        self.return_to(Bookmark::whole(Origin::Draft, document));
    }

    /// Opens what a bookmark had on show as one undo step. An entry opens as it is now.
    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.save();
        let step = self.first_step(bookmark);
        let now = self.history.now();
        if step.document == now.document
            && step.work() == now.work()
            && self.entry_id() == self.stored_id(&step)
        {
            // Nothing would be seen to change, so there is no step to undo.
            self.drafts.pop();
        } else {
            self.history.step(step);
        }
        self.note_last_own();
    }

    /// Begins a draft at a bookmark.
    fn first_step(&mut self, Bookmark { origin, link, review }: Bookmark) -> Step {
        let marked = Document { review, ..link.into() };
        let entry = match origin {
            Origin::Draft => None,
            Origin::Entry(id) | Origin::Candidate(id) => self.library.entry(id),
            Origin::Unstored { id, stored_time } => {
                if !self.library.is_unstored(id) && self.library.stored_time(id) == stored_time {
                    self.library.put(id, &marked);
                }
                self.library.entry(id)
            }
        };
        let Some(Entry { id, document: stored, .. }) = entry else {
            return Step::new(self.begin_unedited_draft(&marked), marked);
        };
        self.drafts.push(Draft { id, settled: stored.clone(), unedited: None, is_put_by: false });
        let mut step = Step::new(self.drafts.len() - 1, stored);
        if matches!(origin, Origin::Candidate(_)) {
            return self.candidate_step(&step, marked.tuning).unwrap_or(step);
        }
        if step.document.tuning.is_same_work(&marked.tuning) {
            step.document.tuning = marked.tuning;
        }
        step
    }

    fn begin_unedited_draft(&mut self, document: &Document) -> usize {
        let id = self.library.new_id();
        self.drafts.push(Draft {
            id,
            settled: document.clone(),
            unedited: Some(document.clone()),
            is_put_by: false,
        });
        self.drafts.len() - 1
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
        self.spare_entry();
        self.catch_up();
        self.history.now().draft != left
    }

    /// Back at what a draft was opened with, its entry would go. If that has been put by, the unedited steps become a
    /// draft of their own instead, and the entry stays.
    fn spare_entry(&mut self) {
        let step = self.history.now();
        let index = step.draft;
        let work = step.work().into_owned();
        if self.drafts[index].is_put_by && self.drafts[index].is_unedited(&work) {
            self.drafts[index].unedited = None;
            let fresh = self.begin_unedited_draft(&work);
            self.history.rewrite(|step| {
                if step.draft == index && step.work().is_same_work(&work) {
                    step.draft = fresh;
                }
            });
        }
    }

    /// Whether the entry on show has been changed from elsewhere, and there is no unsaved work here.
    pub fn is_behind(&self) -> bool {
        self.newer_entry().is_some()
    }

    fn newer_entry(&self) -> Option<Entry> {
        let step = self.history.now();
        let Draft { id, settled, .. } = &self.drafts[step.draft];
        let entry = self.library.entry(*id)?;
        (!entry.document.is_same_work(settled) && step.work().is_same_work(settled)).then_some(entry)
    }

    /// Takes in such a change as an undo step, and goes on showing the same storm or candidate.
    pub fn catch_up(&mut self) {
        let Some(Entry { mut document, .. }) = self.newer_entry() else { return };
        let now = self.history.now();
        document.tuning.look_as(&now.document.tuning);
        let draft = &mut self.drafts[now.draft];
        draft.settled = document.clone();
        draft.unedited = None;
        let own = now.then(document, None);
        let tried = now.is_only_trying().then(|| self.candidate_step(&own, now.document.tuning.clone()).ok());
        self.history.step(tried.flatten().unwrap_or(own));
    }

    /// Writes the work on show to its entry, if it has changed.
    pub fn save(&mut self) -> Saved {
        let step = self.history.now();
        let index = step.draft;
        let work = step.work().into_owned();
        let Draft { id, settled, .. } = &self.drafts[index];
        let mut saved = Saved::Nothing;
        if !work.is_same_work(settled) {
            saved = self.write(index, &work);
        } else if work.tuning != settled.tuning {
            self.library.note_look(*id, &work.tuning);
        }
        self.drafts[index].settled = work;
        self.library.retry();
        for (old, new) in self.library.take_moves() {
            self.drafts.iter_mut().filter(|draft| draft.id == old).for_each(|draft| draft.id = new);
            saved = Saved::AsCopy;
        }
        self.note_last_own();
        saved
    }

    fn write(&mut self, index: usize, work: &Document) -> Saved {
        let step = self.history.now();
        let is_candidates = step.candidate.is_some() && !step.is_only_trying();
        let draft = &mut self.drafts[index];
        let library = &mut self.library;
        let is_settled = |entry: Entry| entry.document.is_same_work(&draft.settled);
        let is_changed_elsewhere =
            library.contains(draft.id) && !library.entry(draft.id).is_some_and(is_settled);
        if is_changed_elsewhere {
            draft.id = library.new_id();
        }
        if draft.is_unedited(work) && !draft.is_put_by {
            library.remove(draft.id);
            return Saved::InPlace;
        }
        // Another tab may look between any two writes, and must never find a candidate's values unmarked.
        if is_candidates {
            library.hold_back(draft.id);
        }
        library.put(draft.id, work);
        let has_new_values = || !work.tuning.changes_from(&draft.settled.tuning).is_empty();
        if !is_candidates && library.is_held_back(draft.id) && has_new_values() {
            library.release(draft.id);
        }
        if is_changed_elsewhere { Saved::AsCopy } else { Saved::InPlace }
    }

    fn note_last_own(&mut self) {
        let Some(id) = self.entry_id() else { return };
        self.library.note_last_own(id);
        if let Some(left) =
            self.last_own.replace(id).filter(|&left| left != id && self.library.contains(left))
        {
            self.drafts.iter_mut().filter(|draft| draft.id == left).for_each(|draft| draft.is_put_by = true);
        }
    }

    /// Makes what is on show an entry for good, though it may be unedited or a candidate.
    pub fn keep(&mut self) -> EntryId {
        let step = self.history.now();
        self.history.step(step.then(step.document.clone(), None));
        self.save();
        let id = self.drafts[self.history.now().draft].id;
        self.drafts.iter_mut().filter(|draft| draft.id == id).for_each(|draft| draft.unedited = None);
        self.library.release(id);
        if !self.library.contains(id) {
            self.library.put(id, &self.history.now().document);
            self.note_last_own();
        }
        id
    }
}
