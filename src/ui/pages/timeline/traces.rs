//! What the Timeline page has on show.

use leptos::prelude::*;

use crate::plan::{Channel, Plan};
use crate::plot::timeline::Row;
use crate::scale::Span;
use crate::timeline::{Column, Episode, TimeError, Timeline, envelope};
use crate::ui::Memo;
use crate::ui::panels::GameLog;
use crate::ui::plot::{TimeAxis, steady};
use crate::ui::state::Notebook;
use crate::view::extent::timeline_range;

/// About one for each pixel of a wide plot.
const COLUMNS: u32 = 1000;
/// In a drag, where the time to fill a jagged outline counts for more than its detail.
const HURRIED_COLUMNS: u32 = 350;
const CURSOR_SECONDS: f64 = 5.0;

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
    pub world_seed: Memo<u32>,
    pub timeline: Memo<Result<Timeline, TimeError>>,
    pub axis: TimeAxis,
    pub game_log: GameLog,
    /// All of the timeline. The rows' heights come from this, so they hold still under a zoom.
    whole: Memo<Vec<Column>>,
    /// What is in view, if that is less.
    zoomed: Memo<Vec<Column>>,
    /// The index of the cue whose controls are open.
    pub chosen_cue: RwSignal<Option<usize>>,
}

impl Traces {
    pub fn new(notebook: Notebook) -> Self {
        let (tuning, asked_place) = (notebook.tuning, notebook.linked("place", None::<String>));
        let place = Memo::new(move |_| {
            let places = &tuning.read().schedule.places;
            let found = match asked_place.read().as_deref() {
                Some("") => None,
                asked => asked.and_then(|key| places.find(key)).or(places.first()),
            };
            found.map(|place| place.key.to_string()).unwrap_or_default()
        });
        let plan = Memo::new(move |_| tuning.read().plan_in(&place.read()));
        let world_seed = Memo::new(move |_| tuning.read().world_seed);
        // These follow from memos that have already been compared, and are too large to compare again.
        let timeline = Memo::new_with_compare(
            move |_| plan.with(|plan| Timeline::new(plan, world_seed.get(), plan.timeline.hours)),
            |_, _| true,
        );
        let span = Signal::derive(move || (0.0, plan.read().timeline.hours * 3600.0));
        let axis = TimeAxis::new(span, CURSOR_SECONDS.into(), None);
        let columns = move || if notebook.dragging.get() { HURRIED_COLUMNS } else { COLUMNS };
        let cut = move |span| envelope(&plan.read(), world_seed.get(), span, columns());
        let whole = Memo::new_with_compare(move |_| cut(span.get()), |_, _| true);
        let zoomed = Memo::new_with_compare(move |_| cut(axis.view.get()), |_, _| true);
        let chosen_cue = notebook.remembered("chosen cue", || None);
        Self {
            notebook,
            game_log: GameLog::new(notebook, Some(place)),
            asked_place,
            place,
            plan,
            world_seed,
            timeline,
            axis,
            whole,
            zoomed,
            chosen_cue,
        }
    }

    /// Shows the place of a key, or with an empty key no place.
    pub fn show_place(self, key: &str) {
        self.asked_place.set(Some(key.to_owned()));
    }

    /// Goes on showing a place whose key has changed.
    pub fn follow_place(self, old: &str, new: &str) {
        if self.asked_place.read_untracked().as_deref() == Some(old) {
            self.show_place(new);
        }
    }

    /// What is in view.
    pub fn columns(self) -> Memo<Vec<Column>> {
        if self.axis.is_zoomed() { self.zoomed } else { self.whole }
    }

    /// The storm at a time, or near enough to it to be what the pointer meant.
    pub fn storm_at(self, seconds: f64) -> Option<Episode> {
        let (from, to) = self.axis.view.get();
        self.timeline.read().as_ref().ok()?.storm_near(seconds, (to - from) / 200.0).cloned()
    }

    /// Shows a storm on the Storm page, whole and on its own.
    pub fn open(self, storm: &Episode) {
        self.notebook.show_storm_of(&storm.kind, storm.seed);
    }

    /// What the page calls the kind of a key, where there are several to tell apart.
    pub fn kind_name(self, key: &str) -> Option<String> {
        self.plan.with(|plan| Some(plan.kind(key).filter(|_| plan.kinds().len() > 1)?.label.clone()))
    }

    /// Reads a channel's row, as far as it is in view.
    pub fn with_row<T>(self, channel: Channel, read: impl FnOnce(Row<'_>) -> T) -> T {
        read(Row { channel, plan: &self.plan.read(), columns: &self.columns().read() })
    }

    /// The y axis of a channel's row.
    pub fn range(self, channel: Channel) -> Memo<Span> {
        steady(move |before, dragging| {
            let plan = &self.plan.read();
            let extremes = Row { channel, plan, columns: &self.whole.read() }.extremes();
            timeline_range(plan, channel, extremes, before, dragging)
        })
    }
}
