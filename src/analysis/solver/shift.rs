//! Every figure that a proposal moves, asked for or not.

use serde::{Deserialize, Serialize};

use super::character::going;
use super::progress::Progress;
use crate::analysis::simulation::{Simulation, Subject, estimate};
use crate::notation::{figure, signed};
use crate::plan::KindPlan;
use crate::population::{DEFAULT_STORMS, affordable};
use crate::statistics::Estimate;
use crate::tuning::{Measure, Statistic, Target, Tuning};

/// One figure, before and after, as people read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    /// Such as "Duration, median".
    pub name: String,
    /// Today's figure. A median comes with the range of nine storms in ten: "30.6 min (7.2 to 53.4)".
    pub before: String,
    /// The proposal's.
    pub after: String,
    /// The difference, with its sign.
    pub change: String,
}

/// A measure's usual statistic and, for a median, the 5th and 95th percentiles after it.
/// Empty when there is nothing to measure.
struct Figure {
    /// The key and the name of its kind, where there are several.
    kind: Option<(String, String)>,
    measure: Option<Measure>,
    estimates: Vec<Estimate>,
}

/// All figures of a tuning.
pub struct Figures(Vec<Figure>);

impl Figures {
    pub fn of(tuning: &Tuning, progress: &Progress<'_>) -> Self {
        let step = |_| progress.step();
        let plan = tuning.plan();
        let count = plan.kinds().map(|kind| affordable(kind, DEFAULT_STORMS)).fold(DEFAULT_STORMS, u32::min);
        let simulation = Simulation::new(tuning, 0..count.div_ceil(plan.kinds().len() as u32)).telling(&step);
        let names =
            |kind: KindPlan<'_>| (plan.kinds().len() > 1).then(|| (kind.key.to_string(), kind.label.clone()));
        let of_measure = |measure: Measure, kind: Option<KindPlan<'_>>| {
            let mut values =
                simulation.values(Subject::new(measure, kind.as_ref().map_or("", |kind| &kind.key)));
            let estimates = match measure.usual_statistic() {
                Statistic::Percentile(usual) if !values.is_empty() => {
                    Estimate::percentiles(&mut values, [usual, 5.0, 95.0]).to_vec()
                }
                usual => estimate(values, usual).into_iter().collect(),
            };
            Figure { kind: kind.and_then(names), measure: Some(measure), estimates }
        };
        let (of_storms, of_timelines): (Vec<Measure>, Vec<Measure>) =
            Measure::shown(&plan).into_iter().partition(|measure| measure.is_of_storms());
        let mut figures = Vec::new();
        for kind in plan.kinds() {
            figures.push(Figure {
                kind: names(kind),
                measure: None,
                estimates: vec![going(&simulation, &kind.key)],
            });
            figures.extend(of_storms.iter().map(|&measure| of_measure(measure, Some(kind))));
        }
        figures.extend(of_timelines.into_iter().map(|measure| of_measure(measure, None)));
        Self(figures)
    }

    /// The figures that differ from today's by more than luck could, those with a target first.
    pub fn shifts_from(&self, today: &Self, tuning: &Tuning) -> Vec<Shift> {
        let mut moved: Vec<_> =
            today.0.iter().zip(&self.0).filter(|(before, after)| before.differs_from(after)).collect();
        moved.sort_by_key(|(figure, _)| {
            !tuning.targets.iter().any(|target| figure.is_asked_by(target, tuning))
        });
        let shift = |(before, after): (&Figure, &Figure)| Shift {
            name: after.name(),
            before: before.text(),
            after: after.text(),
            change: match (before.estimates.first(), after.estimates.first()) {
                (Some(old), Some(new)) => {
                    let change = new.value - old.value;
                    after.measure.map_or(signed(change, "%"), |measure| measure.change_text(change))
                }
                _ => String::new(),
            },
        };
        moved.into_iter().map(shift).collect()
    }
}

impl Figure {
    fn is_asked_by(&self, target: &Target, tuning: &Tuning) -> bool {
        let asked_kind = if target.kind.is_empty() { tuning.kind_keys().next() } else { Some(&*target.kind) };
        let mut asked =
            target.conditions.iter().map(|condition| Measure::Storm(condition.metric)).chain([target.metric]);
        self.kind.as_ref().is_none_or(|(key, _)| Some(&**key) == asked_kind)
            && asked.any(|measure| Some(measure) == self.measure)
    }

    fn name(&self) -> String {
        let name = match self.measure {
            None => "Storms that get going".to_owned(),
            Some(measure) if self.estimates.len() > 1 => {
                format!("{}, {}", measure.label(), measure.usual_statistic().label())
            }
            Some(measure) => measure.label().into_owned(),
        };
        self.kind.as_ref().map_or(name.clone(), |(_, kind)| format!("{kind}: {name}"))
    }

    fn text(&self) -> String {
        let is_fraction = self.measure.is_none_or(Measure::is_fraction);
        let brief = |estimate: Estimate| figure(estimate.value, if is_fraction { "%" } else { "" });
        let full =
            |estimate: Estimate| self.measure.map_or(brief(estimate), |measure| measure.text(estimate.value));
        match self.estimates[..] {
            [] => "never happens".to_owned(),
            [median, low, high] => format!("{} ({} to {})", full(median), brief(low), brief(high)),
            [only, ..] => full(only),
        }
    }

    fn differs_from(&self, other: &Self) -> bool {
        let apart = |(one, other): (&Estimate, &Estimate)| one.high < other.low || other.high < one.low;
        let beyond_luck = self.estimates.iter().zip(&other.estimates).any(apart);
        self.text() != other.text() && (beyond_luck || self.estimates.len() != other.estimates.len())
    }
}
