//! What a team keeps beside a tuning to review it: snapshots, and starred storms with their notes.

use super::entries::{read_entries, write_entries};
use super::{SEED, Tuning, TuningError};
use crate::param::{Input, Key, List, Merge, Number, NumberedList, Parameter, Text, parameters};

/// The most snapshots in a review.
pub const MAX_SNAPSHOTS: usize = 32;
/// The most snapshots that stand side by side.
pub const MAX_COMPARED: usize = 4;
/// The most starred storms.
pub const MAX_STARS: usize = 64;
/// The most notes on one storm.
pub const MAX_NOTES: usize = 8;
/// The most characters in a snapshot's reason.
pub const LONGEST_REASON: usize = 2000;
/// With this much text in a review, its notebook file still has room for the tuning.
const MAX_BYTES: usize = 600_000;

parameters! {
    /// Snapshots and stars. They travel in a notebook file, and never in a link or a game's tuning file.
    pub struct Review checked by Review::check {
        /// Tunings that were kept, the oldest first.
        #[param("snapshots", "Snapshots", List { most: MAX_SNAPSHOTS, required: &["link"], item: () })]
        pub snapshots: NumberedList<Snapshot> = NumberedList::default(),
        /// Storms that are worth another look.
        #[param("stars", "Starred storms", List { most: MAX_STARS, required: &["seed"], item: () })]
        pub stars: NumberedList<Star> = NumberedList::default(),
    }

    /// A tuning as it was.
    pub struct Snapshot {
        /// What it is called.
        #[param("name", "Name", Text { longest: 200 })]
        pub name: String = String::new(),
        /// The day on which it was kept, such as 2031-04-19.
        #[param("date", "Date", Text { longest: 40 })]
        pub date: String = String::new(),
        /// Why it was kept.
        #[param("reason", "Reason", Text { longest: LONGEST_REASON })]
        pub reason: String = String::new(),
        /// Whether it is among those that stand side by side.
        #[param("compared", "Compared")]
        pub compared: bool = false,
        /// The tuning, as its link.
        #[param("link", "Link", Text { longest: MAX_BYTES })]
        pub link: String = String::new(),
    }

    /// A storm: a kind and a seed, under whichever tuning is on show.
    pub struct Star {
        /// The key of its kind.
        #[param("kind", "Kind", Key::REFERENCE)]
        pub kind: String = "storm".to_owned(),
        /// Its seed.
        #[param("seed", "Seed", SEED)]
        pub seed: u32 = 0,
        /// What was said of its moments, in order of time.
        #[param("notes", "Notes", List { most: MAX_NOTES, required: &["minute", "text"], item: () })]
        pub notes: NumberedList<Note> = NumberedList::default(),
    }

    /// A remark on a moment of a storm.
    pub struct Note {
        /// Minutes since the storm began.
        #[param("minute", "Minute", Number::slider(0.0, 120.0, 0.1).limits(0.0, 100_000.0).unit("min"))]
        pub minute: f64 = 0.0,
        /// What it says.
        #[param("text", "Note", Text { longest: 500 })]
        pub text: String = String::new(),
    }
}

impl Snapshot {
    /// The tuning that it holds.
    ///
    /// # Errors
    /// If its link has been damaged, or is from a later release.
    pub fn tuning(&self) -> Result<Tuning, TuningError> {
        Tuning::from_link(&self.link)
    }

    /// Its name, or a word for it if it has none.
    pub fn label(&self) -> &str {
        if self.name.trim().is_empty() { "Unnamed" } else { &self.name }
    }
}

impl Review {
    /// Adds a snapshot, and has it compared. If there was no room for that, it gives the name of the oldest, whose
    /// place it has taken.
    pub fn keep(&mut self, tuning: &Tuning, name: &str, date: &str, reason: &str) -> Option<String> {
        let is_full = self.compared_count() == MAX_COMPARED;
        let oldest = self.snapshots.iter_mut().find(|snapshot| is_full && snapshot.compared);
        let displaced = oldest.map(|oldest| {
            oldest.compared = false;
            oldest.label().to_owned()
        });
        let snapshot = Snapshot { compared: true, ..self.new_snapshot(tuning, name, date, reason) };
        self.snapshots.push(snapshot);
        displaced
    }

    /// Adds a snapshot that nobody asked for. It is compared only if that leaves room for the tuning on show.
    pub fn keep_aside(&mut self, tuning: &Tuning, date: &str, reason: &str) {
        let compared = self.compared_count() + 1 < MAX_COMPARED;
        let snapshot = Snapshot { compared, ..self.new_snapshot(tuning, "", date, reason) };
        self.snapshots.push(snapshot);
    }

    fn new_snapshot(&self, tuning: &Tuning, name: &str, date: &str, reason: &str) -> Snapshot {
        let is_free = |name: &String| self.snapshots.iter().all(|snapshot| snapshot.name != *name);
        let mut numbered = (self.snapshots.len() + 1..).map(|number| format!("Snapshot {number}"));
        let name = match name.trim() {
            "" => numbered.find(is_free).unwrap_or_default(),
            name => name.to_owned(),
        };
        let link = tuning.to_readable_link();
        Snapshot { name, date: date.to_owned(), reason: reason.trim().to_owned(), compared: false, link }
    }

    /// How many snapshots stand side by side.
    pub fn compared_count(&self) -> usize {
        self.snapshots.iter().filter(|snapshot| snapshot.compared).count()
    }

    /// The tunings that stand side by side, by name: the chosen snapshots, and the tuning on show if it is none of
    /// those and there is room.
    #[cfg(feature = "editor")]
    pub fn candidates(&self, on_show: &Tuning) -> Vec<(String, Tuning)> {
        let chosen = self.snapshots.iter().filter(|snapshot| snapshot.compared);
        let mut candidates: Vec<_> =
            chosen.filter_map(|kept| Some((kept.label().to_owned(), kept.tuning().ok()?))).collect();
        if candidates.len() < MAX_COMPARED
            && candidates.iter().all(|(_, kept)| !on_show.changes_from(kept).is_empty())
        {
            candidates.push(("Now".to_owned(), on_show.clone()));
        }
        candidates
    }

    /// A storm's star, if it has one.
    pub fn star(&self, kind: &str, seed: u32) -> Option<&Star> {
        self.stars.iter().find(|star| star.kind == kind && star.seed == seed)
    }

    /// A storm's star, which is added if need be.
    pub fn star_mut(&mut self, kind: &str, seed: u32) -> &mut Star {
        let index =
            self.stars.iter().position(|star| star.kind == kind && star.seed == seed).unwrap_or_else(|| {
                self.stars.push(Star { kind: kind.to_owned(), seed, ..Star::default() });
                self.stars.len() - 1
            });
        &mut self.stars[index]
    }

    /// Puts a note, or nothing, in place of one of a storm's notes, or of nothing.
    pub fn replace_note(&mut self, kind: &str, seed: u32, old: Option<&Note>, new: Option<Note>) {
        let notes = &mut self.star_mut(kind, seed).notes;
        if let Some(index) = notes.iter().position(|note| Some(note) == old) {
            notes.remove(index);
        }
        if let Some(new) = new {
            let place = notes.partition_point(|other| other.minute <= new.minute);
            notes.insert(place, new);
        }
    }

    /// Takes a storm's star away, with its notes.
    pub fn unstar(&mut self, kind: &str, seed: u32) {
        self.stars.retain(|star| star.kind != kind || star.seed != seed);
    }

    /// A copy, if it is within every limit.
    pub fn checked(&self) -> Result<Self, TuningError> {
        Self::from_input(&self.describe(&()).to_input())
    }

    pub(super) fn from_input(input: &Input) -> Result<Self, TuningError> {
        let mut review = Self::default();
        review.merge(&(), input, &mut Merge::default()).map_err(|error| match error.path.as_str() {
            "" => TuningError::value("The notebook", &error.problem),
            _ => error.into(),
        })?;
        Ok(review)
    }

    /// As the browser's storage has it: one line, written as a link's entries are. An empty review is empty.
    pub fn to_text(&self) -> String {
        let mut entries = Vec::new();
        write_entries("", &self.describe(&()), Some(&Self::default().describe(&())), &mut entries);
        entries.join("&")
    }

    /// The reverse of [`Self::to_text`].
    pub fn from_text(text: &str) -> Result<Self, TuningError> {
        let entries: Vec<&str> = text.split('&').filter(|entry| !entry.is_empty()).collect();
        Self::from_input(&read_entries(&entries, &Self::default().describe(&()))?)
    }

    fn check(&self) -> Result<(), String> {
        let of_snapshots =
            self.snapshots.iter().map(|kept| kept.link.len() + kept.name.len() + kept.reason.len());
        let of_notes = self.stars.iter().flat_map(|star| star.notes.iter()).map(|note| note.text.len());
        if of_snapshots.chain(of_notes).sum::<usize>() > MAX_BYTES {
            Err(format!("has room for {} KB of snapshots and notes", MAX_BYTES / 1000))
        } else if self.compared_count() > MAX_COMPARED {
            Err(format!("can compare at most {MAX_COMPARED} snapshots at once"))
        } else {
            Ok(())
        }
    }
}
