//! How far the axes reach. Each has a floor that doesn't depend on the seed, so that a small storm looks small.

use crate::plan::{Channel, KindPlan, Response};
use crate::scale::{Span, steady_end};
use crate::storm::Storm;

/// The minutes that the time axis must hold.
pub fn time_needed(kind: KindPlan<'_>, storm: &Storm, baseline: Option<&Storm>, with_aftermath: bool) -> f64 {
    let plan = kind.plan;
    let (length, tail_end) =
        (storm.summary().duration_minutes, storm.samples().len() as f64 * plan.tick_minutes);
    // What builds up is only half told until it is seen to go again.
    let builds_up = plan.own.iter().any(|row| matches!(row.response, Response::Store(_)));
    let shown =
        if with_aftermath { tail_end } else { tail_end.min(length * if builds_up { 1.8 } else { 1.1 }) };
    let longest: u32 = kind.timed_stages().iter().map(|stage| stage.max_ticks).sum();
    let last_handle: u32 =
        kind.timed_stages().iter().map(|stage| stage.max_ticks.midpoint(stage.min_ticks)).sum();
    let floor =
        (f64::from(longest).max(1.2 * f64::from(last_handle)) * plan.tick_minutes).min(20.0 * tail_end);
    let baseline = baseline.map_or(0.0, |baseline| baseline.summary().duration_minutes);
    shown.max(floor).max(baseline).max(10.0 * plan.tick_minutes)
}

/// The y axis of a channel's row, which must hold some spans of values.
pub fn row_range(
    kind: KindPlan<'_>,
    channel: Channel,
    reached: &mut dyn Iterator<Item = Span>,
    before: Option<Span>,
    dragging: bool,
) -> Span {
    let (least, most) =
        reached.fold((f64::MAX, f64::MIN), |all, span| (all.0.min(span.0), all.1.max(span.1)));
    let Some(row) = kind.plan.own.iter().find(|row| Channel::Own(row.key) == channel) else {
        return (0.0, steady_end(before.map(|range| range.1), most.max(floor(kind, channel)), dragging));
    };
    // It reaches out both ways from zero or, for such as air pressure, from the nearer end of its range.
    let base = 0.0_f64.clamp(row.min, row.max);
    let reach = |needed: f64, before: Option<f64>| match needed > 0.0 {
        true => steady_end(before, needed, dragging),
        false => before.filter(|_| dragging).unwrap_or(0.0),
    };
    let low = (base - reach(base - least, before.map(|range| base - range.0))).max(row.min);
    let high = (base + reach(most - base, before.map(|range| range.1 - base))).min(row.max);
    if low < high { (low, high) } else { (row.min, row.max) }
}

fn floor(kind: KindPlan<'_>, channel: Channel) -> f64 {
    let channels = &kind.plan.channels;
    let levels = kind.timed_stages().iter().filter(|stage| stage.aim > 0.0).map(|stage| 1.1 * stage.level);
    match channel {
        Channel::Intensity => levels.fold(5.0, f64::max),
        Channel::Rain => channels.rain.range_over(0.0, 6.0).1.max(1.0),
        Channel::Lightning => channels.lightning.range_over(0.0, 6.0).1.max(1.0),
        _ => 1.0,
    }
}
