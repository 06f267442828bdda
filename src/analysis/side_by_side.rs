//! Several tunings on the same seeds, as tables with a column for each.

use serde::{Deserialize, Serialize};

use super::{check, measured_like, reading_in_words};
use crate::degrees::Degrees;
use crate::plan::{KindPlan, Plan};
use crate::population::{Population, typical_seeds};
use crate::statistics::Statistics;
use crate::storm::Metric;
use crate::tuning::edit::{ranges, scales};
use crate::tuning::{Change, Review, Spelling, Tuning};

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
    pub fn of(tunings: &[Tuning], on_show: &Tuning, starred: &[u32], storms: u32, degrees: Degrees) -> Self {
        let mut seeds = Vec::new();
        for seed in starred.iter().copied().chain(typical_seeds(on_show.plan().shown())) {
            seeds.extend((seeds.len() < PICTURED && !seeds.contains(&seed)).then_some(seed));
        }
        let alike: Vec<_> =
            tunings.iter().map(|tuning| ranges::like(&scales::like(tuning, on_show), on_show)).collect();
        Self {
            values: values(tunings, degrees),
            targets: targets(&alike, on_show, storms),
            outcomes: outcomes(&alike, on_show, storms),
            seeds,
        }
    }

    /// The kind that a tuning has in its column: that on show. Two tunings of a single kind each are alternatives
    /// as they are, as presets are, so there it is the only kind, and the column says which.
    pub fn kind_of<'a>(plan: &'a Plan, on_show: &Tuning) -> Option<KindPlan<'a>> {
        let are_single = plan.kinds().len() == 1 && on_show.kind_keys().count() == 1;
        plan.kind(on_show.kind()).or_else(|| are_single.then(|| plan.shown()))
    }

    /// The starred seeds of the kind on show.
    pub fn starred(review: &Review, on_show: &Tuning) -> Vec<u32> {
        review.stars.iter().filter(|star| star.kind == on_show.kind()).map(|star| star.seed).collect()
    }
}

fn values(tunings: &[Tuning], degrees: Degrees) -> Vec<Vec<String>> {
    let spelling = Spelling::shared_by(tunings);
    let described: Vec<_> = tunings.iter().map(|tuning| tuning.described_in(degrees, spelling)).collect();
    let pairs = described
        .iter()
        .enumerate()
        .flat_map(|(index, later)| described[..index].iter().map(move |earlier| (later, earlier)));
    let mut paths = Vec::new();
    let mut rows = Vec::new();
    for change in pairs.flat_map(|(later, earlier)| Change::between(earlier, later)) {
        let is_shown = tunings.iter().any(|tuning| tuning.parts().has_setting(&change.path));
        if is_shown && !paths.contains(&change.path) {
            let cells =
                described.iter().map(|tuning| change.value_in(tuning).unwrap_or_else(|| NONE.to_owned()));
            rows.push([change.label.clone()].into_iter().chain(cells).collect());
            paths.push(change.path);
        }
    }
    rows
}

fn targets(tunings: &[Tuning], on_show: &Tuning, storms: u32) -> Vec<Vec<String>> {
    let mut rows: Vec<_> = on_show.targets.iter().map(|target| vec![target.sentence(on_show)]).collect();
    for tuning in tunings {
        let mut targets = measured_like(tuning, on_show).targets.clone();
        let plan = tuning.plan();
        let own_kind = SideBySide::kind_of(&plan, on_show)
            .map_or(on_show.kind().to_owned(), |kind| kind.key.to_string());
        for target in targets.iter_mut().filter(|target| target.kind == on_show.kind()) {
            target.kind.clone_from(&own_kind);
        }
        let alike = tuning.judged_on(targets, on_show.timeline.hours);
        let readings = check(&alike, 0..storms, &|_| {});
        for (row, (target, reading)) in rows.iter_mut().zip(alike.targets.iter().zip(&readings)) {
            row.push(reading_in_words(&alike, target, reading));
        }
    }
    rows
}

fn outcomes(tunings: &[Tuning], on_show: &Tuning, storms: u32) -> Vec<Vec<String>> {
    let plans: Vec<Plan> = tunings.iter().map(|tuning| tuning.plan()).collect();
    let kinds: Vec<_> = plans.iter().map(|plan| SideBySide::kind_of(plan, on_show)).collect();
    let populations: Vec<_> = kinds.iter().map(|&kind| Some(Population::new(kind?, 0..storms))).collect();
    let mut rows = Vec::new();
    if plans.iter().any(|plan| plan.kind(on_show.kind()).is_none() || plan.kinds().len() > 1) {
        let lack = format!("no {}", on_show.plan().shown().label);
        let names = kinds.iter().map(|kind| kind.map_or(lack.clone(), |kind| kind.label.clone()));
        rows.push(["Kind".to_owned()].into_iter().chain(names).collect());
    }
    let mut listed = Vec::new();
    for (metric, plan) in
        plans.iter().flat_map(|plan| Metric::shown(plan).into_iter().map(move |metric| (metric, plan)))
    {
        if listed.contains(&metric) {
            continue;
        }
        listed.push(metric);
        let cell = |(plan, population): (&Plan, &Option<Population>)| {
            let statistics =
                Statistics::of(population.as_ref().filter(|_| metric.is_shown(plan))?.values(metric))?;
            let usual = if metric.is_flag() { statistics.mean } else { statistics.p50 };
            Some(metric.caption(&plan.roster).text(usual.value))
        };
        let name = metric.caption(&plan.roster).label + if metric.is_flag() { "" } else { ", median" };
        let cells = plans.iter().zip(&populations).map(|pair| cell(pair).unwrap_or_else(|| NONE.to_owned()));
        rows.push([name].into_iter().chain(cells).collect());
    }
    rows
}
