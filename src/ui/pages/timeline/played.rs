//! A world that is kept played as its tuning changes: here if that is quick, and otherwise by a worker.

use std::sync::Arc;

use leptos::prelude::*;

use crate::jobs::Job;
use crate::jobs::world::{Ask, At, Columns, Question, Reading, Session, WholeSession, World};
use crate::plan::{Channel, Plan};
use crate::plot::timeline::{Cut, Row};
use crate::timeline::{Timeline, is_quick_to_play};
use crate::ui::Memo;
use crate::ui::plot::TimeAxis;
use crate::ui::state::Notebook;
use crate::ui::worker::compute;

/// About one for each pixel of a wide plot.
const COLUMNS: u32 = 1000;
/// In a drag, where the time to fill a jagged outline counts for more than its detail.
const HURRIED_COLUMNS: u32 = 350;

/// Who answers the questions about a world.
#[derive(Clone, Copy)]
pub struct Player {
    plan: Memo<Plan>,
    seed: Memo<u32>,
    /// The same world, for a worker.
    pub world: Memo<World>,
    is_quick: Memo<bool>,
}

/// The newest answer to a question that changes over time.
struct Answered<T: Send + Sync + 'static> {
    /// None while nothing is asked, and until a worker first replies.
    newest: Memo<Option<Arc<T>>>,
    /// Whether a worker has yet to answer the question as it is now.
    is_late: Memo<bool>,
}

impl<T: Send + Sync> Clone for Answered<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Answered<T> {}

impl Player {
    /// `world` is only made while the plan is too slow for the page.
    pub fn new(plan: Memo<Plan>, seed: Memo<u32>, world: Memo<World>) -> Self {
        Self { plan, seed, world, is_quick: Memo::new(move |_| is_quick_to_play(&plan.read())) }
    }

    /// Keeps the answer to a question current, with the named worker if need be.
    fn ask<Q: Question>(
        self,
        worker: &'static str,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ) -> Answered<Q::Answer>
    where
        Ask<Q>: Job<Reply = Q::Answer>,
    {
        let question = Memo::new(move |_| question());
        let for_worker = move || question.get().filter(|_| !self.is_quick.get());
        let sent = compute(worker, move || for_worker().map(|question| Ask(self.world.get(), question)));
        let answer = move |before: Option<&Option<Arc<Q::Answer>>>| {
            let question = question.get()?;
            match self.is_quick.get() {
                true => Some(Arc::new(question.answer(&self.plan.read(), self.seed.get()))),
                false => sent.reply.get().or_else(|| before?.clone()),
            }
        };
        Answered {
            newest: Memo::by_address(answer),
            is_late: Memo::new(move |_| for_worker().is_some() && !sent.is_current.get()),
        }
    }
}

/// A world's session, and its channels along an axis.
#[derive(Clone, Copy)]
pub struct Played {
    pub player: Player,
    axis: TimeAxis,
    /// All of the session. Rows and their heights come from this, so they hold still under a zoom.
    whole: Answered<WholeSession>,
    /// What is in view, if that is less.
    zoomed: Answered<Cut>,
    at_cursor: Answered<Option<Reading>>,
    /// The last plan that the session had caught up with.
    caught_up: Memo<Option<Plan>>,
}

impl Played {
    /// Nothing is played while it isn't wanted.
    pub fn new(player: Player, axis: TimeAxis, is_wanted: Signal<bool>) -> Self {
        let dragging = Notebook::get().dragging;
        let count = move || if dragging.get() { HURRIED_COLUMNS } else { COLUMNS };
        let whole = player.ask("timeline", move || is_wanted.get().then(|| Session(count())));
        let in_view = move || Columns { span: axis.view.get(), count: count() };
        let catch_up = move |before: Option<&Option<Plan>>| {
            if whole.is_late.get() { before?.clone() } else { Some(player.plan.get()) }
        };
        Self {
            player,
            axis,
            whole,
            zoomed: player.ask("timeline", move || (is_wanted.get() && axis.is_zoomed()).then(in_view)),
            at_cursor: player.ask("cursor", move || axis.cursor.get().filter(|_| is_wanted.get()).map(At)),
            caught_up: Memo::new(catch_up),
        }
    }

    /// Has whoever asks hear of each new answer that is drawn.
    pub fn track(self) {
        self.whole.newest.track();
        self.zoomed.newest.track();
    }

    /// Reads the plan for a plot. While a worker plays a new one, the plot is left as it is until the answer comes,
    /// where following the plan itself would draw the old weather once more on every move.
    pub fn with_plan<T>(self, read: impl FnOnce(&Plan) -> T) -> T {
        self.whole.newest.track();
        self.caught_up.track();
        self.player.plan.with_untracked(read)
    }

    /// Reads the session's storms and figures, if it has been played.
    pub fn with_timeline<T>(self, read: impl FnOnce(&Timeline) -> T) -> Option<T> {
        self.whole.newest.get()?.timeline.as_ref().ok().map(read)
    }

    /// Why the session can't be played.
    pub fn problem(self) -> Option<String> {
        self.whole.newest.get()?.timeline.as_ref().err().cloned()
    }

    /// Whether the rows are of an earlier tuning or view.
    pub fn is_late(self) -> bool {
        self.whole.is_late.get() || self.zoomed.is_late.get()
    }

    /// Reads a channel's row over the whole session, if there is one.
    pub fn with_whole<T>(self, channel: Channel, read: impl FnOnce(Option<Row<'_>>) -> T) -> T {
        match self.whole.newest.get() {
            Some(whole) => self.with_row(&whole.cut, channel, read),
            None => read(None),
        }
    }

    /// Reads it as far as it is in view. The whole stands in while a worker cuts a new view.
    pub fn with_view<T>(self, channel: Channel, read: impl FnOnce(Option<Row<'_>>) -> T) -> T {
        match self.zoomed.newest.get().filter(|cut| cut.span == self.axis.view.get()) {
            Some(cut) => self.with_row(&cut, channel, read),
            None => self.with_whole(channel, read),
        }
    }

    fn with_row<T>(self, cut: &Cut, channel: Channel, read: impl FnOnce(Option<Row<'_>>) -> T) -> T {
        self.with_plan(|plan| read(Row::new(channel, plan, cut)))
    }

    /// Reads the weather at the cursor. There is none while a worker is still on its way there.
    pub fn at_cursor<T>(self, read: impl FnOnce(&Reading) -> Option<T>) -> Option<T> {
        let reading = self.at_cursor.newest.get().filter(|_| !self.at_cursor.is_late.get())?;
        read((*reading).as_ref()?)
    }

    /// A channel's value there.
    pub fn value_at_cursor(self, channel: Channel) -> Option<f64> {
        self.at_cursor(|now| {
            now.channels.iter().find(|(other, _)| *other == channel).map(|(_, value)| *value)
        })
    }
}
