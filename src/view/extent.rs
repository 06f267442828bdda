//! How far the axes reach. Each holds still as far as it can, so that a change in the data is seen as a change.

use crate::plan::{Channel, KindPlan, Plan, Response};
use crate::plot::Look;
use crate::population::PercentileBands;
use crate::scale::{Span, around_zero, hull, steady_end};
use crate::storm::Storm;

/// What the Storm page's axes must hold.
#[derive(Clone, Copy)]
pub struct StormExtent<'a> {
    /// The storm on show.
    pub storm: &'a Storm,
    /// Its kind.
    pub kind: KindPlan<'a>,
    /// The same seed under the baseline.
    pub baseline: Option<&'a Storm>,
}

impl StormExtent<'_> {
    /// The minutes of the time axis. They have a floor that doesn't depend on the seed, so a short storm looks short.
    pub fn minutes(self, with_aftermath: bool) -> f64 {
        let plan = self.kind.plan;
        let tail_end = self.storm.samples().len() as f64 * plan.tick_minutes;
        // What builds up is only half told until it is seen to go again.
        let builds_up = plan.own.iter().any(|row| matches!(row.response, Response::Store(_)));
        let told = self.storm.summary().duration_minutes * if builds_up { 1.8 } else { 1.1 };
        let shown = if with_aftermath { tail_end } else { tail_end.min(told) };

        let stages = self.kind.timed_stages();
        let longest: u32 = stages.iter().map(|stage| stage.max_ticks).sum();
        let last_ring: u32 = stages.iter().map(|stage| stage.max_ticks.midpoint(stage.min_ticks)).sum();
        let floor = f64::from(longest).max(1.2 * f64::from(last_ring)) * plan.tick_minutes;
        let baseline = self.baseline.map_or(0.0, |baseline| baseline.summary().duration_minutes);
        shown.max(floor.min(20.0 * tail_end)).max(baseline).max(10.0 * plan.tick_minutes)
    }

    /// The y axis of a channel's row. It holds the inner band too, but not the outer, which would dwarf most storms.
    pub fn range(
        self,
        channel: Channel,
        bands: Option<&PercentileBands>,
        before: Option<Span>,
        dragging: bool,
    ) -> Span {
        let storms = [self.storm].into_iter().chain(self.baseline).filter_map(|storm| storm.range(channel));
        let inner_band =
            bands.into_iter().flat_map(|bands| [1, 3].map(|edge| bands.line(channel, edge))).flatten();
        let reached = hull(storms.chain(inner_band.map(|(_, value)| (value, value)))).unwrap_or_default();
        let plan = self.kind.plan;
        match plan.own.iter().find(|row| Channel::Own(row.key) == channel) {
            Some(row) => within_limits((row.min, row.max), reached, before, dragging),
            None => {
                let least_top = (Look::of(channel, &plan.roster).storm_top)(self.kind);
                (0.0, steady_end(before.map(|range| range.1), reached.1.max(least_top), dragging))
            }
        }
    }
}

/// An axis that reaches out both ways from zero or, for such as air pressure, from the nearer of two limits.
fn within_limits((min, max): Span, (least, most): Span, before: Option<Span>, dragging: bool) -> Span {
    let base = 0.0_f64.clamp(min, max);
    let reach = |needed: f64, before: Option<f64>| match needed > 0.0 {
        true => steady_end(before, needed, dragging),
        false => before.filter(|_| dragging).unwrap_or(0.0),
    };
    let low = (base - reach(base - least, before.map(|range| base - range.0))).max(min);
    let high = (base + reach(most - base, before.map(|range| range.1 - base))).min(max);
    if low < high { (low, high) } else { (min, max) }
}

/// The y axis of a channel's row on a timeline, given its least and greatest value there.
pub fn timeline_range(
    plan: &Plan,
    channel: Channel,
    (least, most): Span,
    before: Option<Span>,
    dragging: bool,
) -> Span {
    let look = Look::of(channel, &plan.roster);
    let least = look.timeline_depth.map_or(least, |depth| -depth(plan));
    around_zero((least, most.max(look.timeline_top)), before, dragging)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Tuning;

    #[test]
    fn small_storms_share_their_axes_and_a_baseline_widens_them() {
        let plan = Tuning::default().plan();
        let kind = plan.shown();
        let small =
            (0..).map(|seed| Storm::new(kind, seed)).filter(|storm| storm.summary().duration_minutes < 15.0);
        let storms: Vec<Storm> = small.take(2).chain([Storm::new(kind, 18974)]).collect();
        let axes = |storm, baseline| {
            let extent = StormExtent { storm, kind, baseline };
            (extent.minutes(false), extent.range(Channel::Intensity, None, None, false))
        };
        assert_eq!(axes(&storms[0], None), axes(&storms[1], None));
        assert_eq!(axes(&storms[0], None).1, (0.0, 5.0));
        let compared = StormExtent { storm: &storms[0], kind, baseline: Some(&storms[2]) };
        assert_eq!(compared.range(Channel::Surge, None, None, false), (0.0, 6.0));
    }

    #[test]
    fn an_own_channel_hangs_from_zero_or_its_nearer_limit() {
        assert_eq!(within_limits((-40.0, 40.0), (-7.5, 11.0), None, false), (-8.0, 12.0));
        assert_eq!(within_limits((900.0, 1050.0), (980.0, 1013.0), None, false), (900.0, 1020.0));
        assert_eq!(within_limits((0.0, 3.0), (0.0, 0.0), None, false), (0.0, 3.0));
        assert_eq!(within_limits((-40.0, 40.0), (1.0, 2.0), Some((-8.0, 12.0)), true), (-8.0, 12.0));
    }

    #[test]
    fn the_sea_has_room_for_low_water_and_rain_has_none() {
        let mut plan = Tuning::default().plan();
        plan.timeline.tide_metres = 1.9;
        assert_eq!(timeline_range(&plan, Channel::SeaLevel, (-0.2, 5.5), None, false), (-2.0, 6.0));
        assert_eq!(timeline_range(&plan, Channel::Rain, (0.0, 0.3), None, false), (0.0, 5.0));
    }
}
