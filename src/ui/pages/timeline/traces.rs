//! What the Timeline page has on show.

use leptos::prelude::*;

use super::behind::Behind;
use super::played::{Answered, Played, Player};
use crate::jobs::world::{Session, World};
use crate::plan::Plan;
use crate::plot::timeline::Day;
use crate::timeline::{Episode, Timeline};
use crate::tuning::Target;
use crate::tuning::edit::targets;
use crate::ui::Memo;
use crate::ui::dom::{after_paint, reveal};
use crate::ui::panels::GameLog;
use crate::ui::plot::TimeAxis;
use crate::ui::state::Notebook;
use crate::view::menu::place_on_show;

/// The least step of the cursor.
pub const CURSOR_SECONDS: f64 = 5.0;

/// One world in one place, with its axis of seconds.
#[derive(Clone, Copy)]
pub struct Traces {
    pub notebook: Notebook,
    /// The place that was asked for. While that is None, or names nothing, the first is on show.
    asked_place: RwSignal<Option<String>>,
    /// The key of the place on show, which is empty for no place.
    pub place: Memo<String>,
    /// The weather of that place.
    pub plan: Memo<Plan>,
    /// Its day, if it has a use for one.
    pub day: Memo<Option<Day>>,
    pub axis: TimeAxis,
    pub game_log: GameLog,
    pub session: Answered<Result<Timeline, String>>,
    pub played: Played,
    pub behind: Behind,
    /// The index of the cue whose controls are open.
    pub chosen_cue: RwSignal<Option<usize>>,
}

impl Traces {
    pub fn new(notebook: Notebook) -> Self {
        let (tuning, asked_place) = (notebook.tuning, notebook.linked("place", None::<String>));
        let place = Memo::new(move |_| place_on_show(&tuning.read(), asked_place.read().as_deref()));
        let plan = Memo::new(move |_| tuning.read().plan_in(&place.read()));
        let seed = Memo::new(move |_| tuning.read().world_seed);
        let world = Memo::new(move |_| World::new(&tuning.read(), &place.read(), seed.get()));
        let player = Player::new(plan, seed, world);
        let span = Memo::new(move |_| (0.0, plan.read().timeline.hours * 3600.0));
        let axis = TimeAxis::new(span.into(), CURSOR_SECONDS.into(), None);
        Self {
            notebook,
            asked_place,
            place,
            plan,
            day: Memo::new(move |_| Day::of(&plan.read())),
            axis,
            game_log: GameLog::new(notebook, Some(place)),
            played: Played::new(player, axis, true.into()),
            session: player.ask("timeline", || Some(Session)),
            behind: Behind::new(notebook, place, seed, axis),
            chosen_cue: notebook.remembered("chosen cue", || None),
        }
    }

    /// Shows the place of a key, or with an empty key no place. If that was behind, the two change over.
    pub fn show_place(self, key: &str) {
        self.behind.replace(key, &self.place.get_untracked());
        self.asked_place.set(Some(key.to_owned()));
    }

    /// Goes on showing a place whose key has changed.
    pub fn follow_place(self, old: &str, new: &str) {
        self.behind.replace(old, new);
        if self.asked_place.read_untracked().as_deref() == Some(old) {
            self.asked_place.set(Some(new.to_owned()));
        }
    }

    /// Whether the plots wait for a worker.
    pub fn is_late(self) -> bool {
        self.session.is_late.get()
            || self.played.is_late()
            || self.behind.played.is_late()
            || self.behind.session.is_late.get()
    }

    /// Reads the session, if it has been played.
    pub fn with_timeline<T>(self, read: impl FnOnce(&Timeline) -> T) -> Option<T> {
        let session = self.session.newest.get()?;
        (*session).as_ref().ok().map(read)
    }

    /// Why the session can't be played.
    pub fn problem(self) -> Option<String> {
        let session = self.session.newest.get()?;
        (*session).as_ref().err().cloned()
    }

    /// The storm at a time, or near enough to it to be what the pointer meant.
    pub fn storm_at(self, seconds: f64) -> Option<Episode> {
        let (from, to) = self.axis.view.get();
        self.with_timeline(|timeline| timeline.storm_near(seconds, (to - from) / 200.0).cloned())?
    }

    /// Shows a storm on the Storm page, whole, and in the place and at the hour of its peak.
    pub fn open(self, storm: &Episode) {
        let peak = storm.start_minute + storm.summary.peak_minute;
        self.notebook.show_storm_as_met(&storm.kind, storm.seed, &self.place.get_untracked(), peak);
    }

    /// Adds a target, and brings its row into view.
    pub fn add_target(self, target: Target) {
        let added = self
            .notebook
            .try_change(|tuning| targets::set(tuning, &[&tuning.targets[..], &[target]].concat()));
        if added.is_some() {
            after_paint(|| reveal(".target:not(:has(~ .target))"));
        }
    }

    /// What the page calls the kind of a key, where there are several to tell apart.
    pub fn kind_name(self, key: &str) -> Option<String> {
        self.plan.with(|plan| Some(plan.kind(key).filter(|_| plan.kinds().len() > 1)?.label.clone()))
    }
}
