//! What the Timeline page has on show.

use leptos::prelude::*;

use super::behind::Behind;
use super::played::{Played, Player};
use super::trailing::Trailing;
use crate::jobs::world::World;
use crate::plan::Plan;
use crate::plot::timeline::Day;
use crate::timeline::{Episode, Metric, can_follow_a_drag};
use crate::tuning::Target;
use crate::tuning::edit::targets;
use crate::ui::Memo;
use crate::ui::dom::{after_paint, reveal};
use crate::ui::panels::GameLog;
use crate::ui::plot::TimeAxis;
use crate::ui::state::Notebook;
use crate::view::cue_flags::overtaken;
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
    pub played: Played,
    pub behind: Behind,
    pub trailing: Trailing,
    /// The index of the cue whose controls are open.
    pub chosen_cue: RwSignal<Option<usize>>,
    /// The indices of the cued starts that never come in this world.
    pub overtaken_cues: Memo<Vec<usize>>,
}

impl Traces {
    pub fn new(notebook: Notebook) -> Self {
        let (tuning, asked_place) = (notebook.tuning, notebook.linked("place", None::<String>));
        let place = Memo::new(move |_| place_on_show(&tuning.read(), asked_place.read().as_deref()));
        let plan = Memo::new(move |_| tuning.read().plan_in(&place.read()));
        let seed = Memo::new(move |_| tuning.read().world_seed);
        let world = Memo::new(move |_| {
            plan.track();
            World::new(&tuning.read_untracked(), &place.read(), seed.get())
        });
        let player = Player::new(plan, seed, world);
        let span = Memo::new(move |_| (0.0, plan.read().timeline.hours * 3600.0));
        let axis = TimeAxis::new(span.into(), CURSOR_SECONDS.into(), None);
        let played = Played::new(player, axis, true.into());
        let overtaken_cues = Memo::new(move |before: Option<&Vec<usize>>| {
            // A session that is late was played with other cues.
            let judge = || played.with_timeline(|timeline| overtaken(&tuning.read().schedule.cues, timeline));
            if played.is_late() { before.cloned() } else { judge() }.unwrap_or_default()
        });
        Self {
            notebook,
            asked_place,
            place,
            plan,
            day: Memo::new(move |_| Day::of(&plan.read())),
            axis,
            game_log: GameLog::new(notebook, Some(place)),
            played,
            trailing: Trailing::new(notebook, plan, move || {
                tuning.track();
                played.track();
            }),
            behind: Behind::new(notebook, place, seed, axis),
            chosen_cue: notebook.remembered("chosen cue", || None),
            overtaken_cues,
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
        self.played.is_late() || self.behind.played.is_late()
    }

    /// Whether the plots are so far behind that they are dimmed. In a drag a worker is nearly always a move behind.
    pub fn is_stale(self) -> bool {
        self.is_late() && !(self.notebook.dragging.get() && can_follow_a_drag(&self.plan.read()))
    }

    /// A figure of the world on show.
    pub fn own_figure(self, metric: Metric) -> Option<f64> {
        self.trailing.read(|| self.played.with_timeline(|timeline| metric.of(&timeline.figures)))?
    }

    /// Text beside the plots. It trails them in a drag, unless it follows the cursor.
    pub fn words(self, text: impl Fn() -> String + Send + Sync + 'static) -> Signal<String> {
        let is_pointed_at = move || self.axis.cursor.read().is_some();
        Signal::derive(move || if is_pointed_at() { text() } else { self.trailing.read(&text) })
    }

    /// The storm at a time, or near enough to it to be what the pointer meant.
    pub fn storm_at(self, seconds: f64) -> Option<Episode> {
        let (from, to) = self.axis.view.get();
        self.played.with_timeline(|timeline| timeline.storm_near(seconds, (to - from) / 200.0).cloned())?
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
