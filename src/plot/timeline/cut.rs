//! A stretch of one world, cut into columns.

use serde::{Deserialize, Serialize};

use crate::plan::{Channel, Plan};
use crate::scale::{Span, hull};
use crate::timeline::{Column, Weather, envelope};

/// What rows are drawn from. It may come from a worker, and so be older than the plan that it is drawn with.
#[derive(Debug, Serialize, Deserialize)]
pub struct Cut {
    /// The seconds that it covers.
    pub span: Span,
    /// From left to right.
    pub columns: Vec<Column>,
    /// Each channel, the slot that it had, and its least and greatest value.
    extremes: Vec<(Channel, Option<usize>, Span)>,
}

impl Cut {
    /// Plays a world up to the end of a span of seconds.
    pub fn of(plan: &Plan, world_seed: u32, span: Span, count: u32) -> Self {
        Self::of_columns(plan, span, envelope(plan, world_seed, span, count))
    }

    /// The same for a world that has been played already.
    pub fn of_columns(plan: &Plan, span: Span, columns: Vec<Column>) -> Self {
        let measure = |channel: Channel| {
            let extremes = hull(columns.iter().map(Column::range_of(channel, &plan.roster)));
            (channel, channel.slot(&plan.roster), extremes.unwrap_or_default())
        };
        let extremes = Weather::columns(plan).into_iter().map(measure).collect();
        Self { span, columns, extremes }
    }

    /// A channel's least and greatest value. None if the columns don't have it where a plan does.
    pub(super) fn extremes(&self, channel: Channel, plan: &Plan) -> Option<Span> {
        let slot = channel.slot(&plan.roster);
        self.extremes.iter().find(|entry| (entry.0, entry.1) == (channel, slot)).map(|entry| entry.2)
    }

    /// The seconds from one column to the next.
    pub(super) fn column_seconds(&self) -> f64 {
        (self.span.1 - self.span.0) / self.columns.len() as f64
    }
}
