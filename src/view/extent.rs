//! How far the axes reach. Each holds still as far as it can, so that a change in the data is seen as a change.

use crate::plan::{Channel, KindPlan, Response};
use crate::plot::{Look, Turn};
use crate::population::PercentileBands;
use crate::scale::{Span, hull, steady_end, within_limits};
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
        let plan = self.kind.plan;
        let storms = [self.storm].into_iter().chain(self.baseline);
        let edges = bands.into_iter().flat_map(|bands| [1, 3].map(|edge| bands.line(channel, edge)));
        let inner_band = hull(edges.flatten().map(|(_, value)| (value, value)));
        if let Some(turn) = Turn::of(plan, channel) {
            let swept = storms.filter_map(|storm| turn.swept(storm.trace(channel)));
            return turn.axis(before.filter(|_| dragging).into_iter().chain(swept).chain(inner_band));
        }
        let reached =
            hull(storms.filter_map(|storm| storm.range(channel)).chain(inner_band)).unwrap_or_default();
        match plan.own.iter().find(|row| Channel::Own(row.key) == channel) {
            Some(row) => within_limits((row.min, row.max), reached, before, dragging),
            None => {
                let least_top = (Look::of(channel, &plan.roster).storm_top)(self.kind);
                (0.0, steady_end(before.map(|range| range.1), reached.1.max(least_top), dragging))
            }
        }
    }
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
    fn an_angle_that_passes_north_has_an_axis_that_does_too() {
        let plan = crate::plot::with_wind_from(340.0, 400.0);
        let (kind, channel) = (plan.shown(), plan.channel("windFrom").unwrap());
        let extent = StormExtent { storm: &Storm::new(kind, 18974), kind, baseline: None };
        let bands = PercentileBands::rough(kind, 20, 50.0);
        assert_eq!(extent.range(channel, Some(&bands), None, false), (270.0, 450.0));
    }
}
