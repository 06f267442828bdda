//! The search's terms for a tuning's own channels.

use super::term::{Level, Term};
use crate::notation::tidy;
use crate::plan::{Channel, KindPlan, OwnRow};
use crate::storm::{Direction, Metric, Storm, Summary, Wording};

/// Enough storms to see which way a kind moves a channel, and roughly how far.
const SAMPLED_STORMS: u32 = 8;

/// The peak and the lowest of each own channel but the angles.
///
/// A channel's bare name goes to the extreme that the kind's storms push it towards: the peak of snow depth,
/// and the lowest of visibility.
pub fn own_terms(kind: KindPlan<'_>) -> Vec<Term> {
    if kind.plan.own.is_empty() {
        return Vec::new();
    }
    let storms: Vec<Summary> = (0..SAMPLED_STORMS).map(|seed| Storm::summary_of(kind, seed)).collect();
    kind.plan.own.iter().filter(|row| !row.wraps).flat_map(|row| extremes(row, kind, &storms)).collect()
}

fn extremes(row: &OwnRow, kind: KindPlan<'_>, storms: &[Summary]) -> [Term; 2] {
    let plan = kind.plan;
    let start = kind.calm[row.slot()];
    let [peak, lowest] = [Metric::Peak(row.key), Metric::Lowest(row.key)];
    let [rise, fall] = [peak, lowest].map(|metric| furthest(metric.reader(&plan.roster), start, storms));
    // Where storms leave it alone, it would move the way that it has room to.
    let falls = if rise == fall { row.max - start < start - row.min } else { fall > rise };
    let usual = if falls { Direction::Down } else { Direction::Up };
    let label = Channel::Own(row.key).label(&plan.roster);
    let names = [&*label, &*row.key];
    let term = |metric: Metric, direction, opposite: Metric, patterns: &[&str]| Term {
        range: (row.min, row.max),
        aliases: patterns.iter().flat_map(|pattern| names.map(|name| pattern.replace('_', name))).collect(),
        wording: Wording { trace: trace(rise.max(fall)), ..metric.declared().wording },
        level: Some(Level {
            direction,
            start,
            names: if direction == usual { names.map(str::to_owned).into() } else { Vec::new() },
            opposite: Some(opposite.key().into_owned()),
        }),
        ..Term::new(metric, &plan.roster)
    };
    [
        term(peak, Direction::Up, lowest, &["max _", "maximum _", "highest _", "_ peaks"]),
        term(lowest, Direction::Down, peak, &["min _", "minimum _", "least _"]),
    ]
}

/// How far from its start any of the storms takes an extreme.
fn furthest(read: impl Fn(&Summary) -> Option<f64>, start: f64, storms: &[Summary]) -> f64 {
    storms.iter().filter_map(read).map(|value| (value - start).abs()).fold(0.0, f64::max)
}

/// Next to none of a channel: the power of ten that is nearest to a hundredth of how far storms move it.
fn trace(movement: f64) -> f64 {
    if movement > 0.0 { tidy(libm::pow(10.0, libm::log10(movement / 100.0).round())) } else { 0.0 }
}
