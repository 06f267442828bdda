//! Every figure that a proposal moves, asked for or not.

use serde::{Deserialize, Serialize};

use super::feature::going;
use super::sample::Sample;
use crate::analysis::simulation::{Simulation, Subject, estimate};
use crate::analysis::size::fewer_if_dear;
use crate::notation::{Caption, figure};
use crate::statistics::Estimate;
use crate::timeline::{Metric, StateFigure};
use crate::tuning::{Measure, Statistic, Target, Tuning};

/// One figure, before and after, as people read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    /// Such as "Duration, median".
    pub name: String,
    /// Today's figure. A median comes with the range of nine storms in ten: "30.6 min (7.2 to 53.4)".
    pub before: String,
    /// The proposal's figure.
    pub after: String,
    /// The difference, with its sign.
    pub change: String,
}

/// A measure's usual statistic and, for a median, the 5th and 95th percentiles after it.
/// Empty when there is nothing to measure.
#[derive(Serialize, Deserialize)]
pub struct Figure {
    /// With its kind and its place, where there is a choice.
    name: String,
    /// Whether some target is about it.
    is_asked: bool,
    caption: Caption,
    estimates: Vec<Estimate>,
}

/// The figures that differ from today's by more than luck could, those with a target first.
pub fn shifts<'a>(pairs: impl Iterator<Item = (&'a Figure, &'a Figure)>) -> Vec<Shift> {
    let mut moved: Vec<_> = pairs.filter(|(before, after)| before.differs_from(after)).collect();
    moved.sort_by_key(|(figure, _)| !figure.is_asked);
    let shift = |(before, after): (&Figure, &Figure)| Shift {
        name: after.name.clone(),
        before: before.text(),
        after: after.text(),
        change: match (before.estimates.first(), after.estimates.first()) {
            (Some(old), Some(new)) => after.caption.change_text(new.value - old.value),
            _ => String::new(),
        },
    };
    moved.into_iter().map(shift).collect()
}

impl Figure {
    /// Those of a sample, with the effort of so many ordinary storms.
    pub fn all(tuning: &Tuning, sample: Sample, storms: u32) -> Vec<Self> {
        let plan = tuning.plan();
        let count = fewer_if_dear(&plan, storms).unwrap_or(storms);
        let simulation = Simulation::new(tuning, 0..count);
        let measures = Measure::shown(&plan)
            .into_iter()
            .filter(|measure| measure.is_of_storms() == sample.is_of_storms());
        match &sample {
            Sample::Storms(kind) => {
                let caption = Caption::fraction("Storms that get going");
                let name = tuning.whose(&caption.label, Measure::Matches, kind, "");
                let going =
                    Self { name, is_asked: false, caption, estimates: vec![going(&simulation, kind)] };
                [going]
                    .into_iter()
                    .chain(measures.map(|measure| Self::of(Subject::new(measure, kind), &simulation, tuning)))
                    .collect()
            }
            Sample::Sessions(place) => {
                let here = || tuning.targets.iter().filter(|target| Sample::of(target, tuning) == sample);
                // Unless asked for, these would only say again what the others do.
                let is_detail = |measure: &Measure| {
                    measure.since() >= 3
                        && !matches!(measure, Measure::Timeline(Metric::OfState(StateFigure::Share, _)))
                };
                let mut wanted: Vec<(Measure, &str)> =
                    measures.filter(|measure| !is_detail(measure)).map(|measure| (measure, "")).collect();
                for asked in
                    here().flat_map(|target| target.figures().map(|measure| (measure, &*target.kind)))
                {
                    wanted.extend((!wanted.contains(&asked)).then_some(asked));
                }
                let subject = |(measure, kind)| Subject { measure, kind, place, conditions: &[] };
                wanted.into_iter().map(|pair| Self::of(subject(pair), &simulation, tuning)).collect()
            }
        }
    }

    fn of(subject: Subject<'_>, simulation: &Simulation<'_>, tuning: &Tuning) -> Self {
        let Subject { measure, kind, place, .. } = subject;
        let mut values = simulation.values(subject);
        let estimates = match measure.usual_statistic() {
            Statistic::Percentile(usual) if !values.is_empty() => {
                Estimate::percentiles(&mut values, [usual, 5.0, 95.0]).to_vec()
            }
            usual => estimate(values, usual).into_iter().collect(),
        };
        let caption = measure.caption(&simulation.plan().roster);
        let name = match estimates.len() {
            0 | 1 => caption.label.clone(),
            _ => format!("{}, {}", caption.label, measure.usual_statistic().label()),
        };
        let name = tuning.whose(&name, measure, kind, place);
        let is_about_it = |target: &Target| {
            kind == target.kind_in(tuning).unwrap_or_default()
                && place == target.place
                && target.figures().any(|figure| figure == measure)
        };
        Self { name, is_asked: tuning.targets.iter().any(is_about_it), caption, estimates }
    }

    fn text(&self) -> String {
        let brief =
            |estimate: Estimate| figure(estimate.value, if self.caption.is_fraction { "%" } else { "" });
        let full = |estimate: Estimate| self.caption.text(estimate.value);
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
