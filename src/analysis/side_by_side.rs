//! Several tunings on the same seeds, as tables with a column for each.

use serde::{Deserialize, Serialize};

use super::{check, measured_like};
use crate::plan::Plan;
use crate::population::{Population, typical_seeds};
use crate::statistics::Statistics;
use crate::storm::Metric;
use crate::tuning::{Review, Tuning};

/// How many storms are drawn for each tuning.
const PICTURED: usize = 5;
/// Stands where a tuning has no such value or figure.
const NONE: &str = "–";

/// Each row is a name, then a cell for each tuning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SideBySide {
    /// The values that are not the same in all.
    pub values: Vec<Vec<String>>,
    /// How each does against the same targets.
    pub targets: Vec<Vec<String>>,
    /// Medians and shares.
    pub outcomes: Vec<Vec<String>>,
    /// The storms to draw: starred ones, and then a small, a middling and a large one.
    pub seeds: Vec<u32>,
}

impl SideBySide {
    /// Measures some tunings on `storms` seeds. The targets, the hours and the kind are those of `on_show`.
    pub fn of(tunings: &[Tuning], on_show: &Tuning, starred: &[u32], storms: u32) -> Self {
        let mut seeds = Vec::new();
        for seed in starred.iter().copied().chain(typical_seeds(on_show.plan().shown())) {
            seeds.extend((seeds.len() < PICTURED && !seeds.contains(&seed)).then_some(seed));
        }
        Self {
            values: values(tunings),
            targets: targets(tunings, on_show, storms),
            outcomes: outcomes(tunings, on_show.kind(), storms),
            seeds,
        }
    }

    /// The starred seeds of the kind on show.
    pub fn starred(review: &Review, on_show: &Tuning) -> Vec<u32> {
        review.stars.iter().filter(|star| star.kind == on_show.kind()).map(|star| star.seed).collect()
    }
}

fn values(tunings: &[Tuning]) -> Vec<Vec<String>> {
    // If any has kinds, the article's storm is compared as the kind that it is.
    let has_kinds = tunings.iter().any(|tuning| !tuning.kinds.is_empty());
    let tunings: Vec<Tuning> =
        tunings.iter().map(|tuning| if has_kinds { tuning.with_kinds() } else { tuning.clone() }).collect();
    let described: Vec<_> = tunings.iter().map(Tuning::described).collect();
    let pairs = tunings
        .iter()
        .enumerate()
        .flat_map(|(index, later)| tunings[..index].iter().map(move |earlier| (later, earlier)));
    let (mut paths, mut rows) = (Vec::new(), Vec::new());
    for change in pairs.flat_map(|(later, earlier)| later.changes_from(earlier)) {
        if !paths.contains(&change.path) {
            let cells = described
                .iter()
                .map(|tuning| tuning.at(&change.path).map_or(NONE.to_owned(), |value| value.brief()));
            rows.push([change.label].into_iter().chain(cells).collect());
            paths.push(change.path);
        }
    }
    rows
}

fn targets(tunings: &[Tuning], on_show: &Tuning, storms: u32) -> Vec<Vec<String>> {
    let mut rows: Vec<_> = on_show
        .targets
        .iter()
        .map(|target| vec![format!("{}, {}", target.name_in(on_show), target.bounds())])
        .collect();
    for tuning in tunings {
        for (row, reading) in rows.iter_mut().zip(check(&measured_like(tuning, on_show), 0..storms, &|_| {}))
        {
            row.push(if reading.count == 0 {
                NONE.to_owned()
            } else {
                format!("{} ({})", reading.figure(), reading.verdict.words())
            });
        }
    }
    rows
}

fn outcomes(tunings: &[Tuning], kind: &str, storms: u32) -> Vec<Vec<String>> {
    let plans: Vec<Plan> = tunings.iter().map(Tuning::plan).collect();
    let populations: Vec<_> =
        plans.iter().map(|plan| Population::new(plan.counterpart(kind), 0..storms)).collect();
    let mut rows = Vec::new();
    if plans.iter().any(|plan| plan.kind(kind).is_none() || plan.kinds().len() > 1) {
        rows.push(
            ["Kind".to_owned()]
                .into_iter()
                .chain(plans.iter().map(|plan| plan.counterpart(kind).label.clone()))
                .collect(),
        );
    }
    let mut keys = Vec::new();
    for metric in plans.iter().flat_map(Metric::shown) {
        if keys.contains(&metric.key()) {
            continue;
        }
        keys.push(metric.key());
        let cell = |(plan, population): (&Plan, &Population)| {
            let own = Metric::find(plan, &metric.key()).filter(|own| own.is_shown(plan))?;
            let statistics = Statistics::of(population.values(own))?;
            Some(own.text(if own.is_flag() { statistics.mean.value } else { statistics.p50.value }))
        };
        let name = format!("{}{}", metric.label(), if metric.is_flag() { "" } else { ", median" });
        let cells = plans.iter().zip(&populations).map(|pair| cell(pair).unwrap_or_else(|| NONE.to_owned()));
        rows.push([name].into_iter().chain(cells).collect());
    }
    rows
}
