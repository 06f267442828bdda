//! Every figure that a proposal moves, asked for or not.

use serde::{Deserialize, Serialize};

use super::character::going;
use super::progress::Progress;
use crate::analysis::simulation::{Simulation, Subject, estimate};
use crate::notation::{Caption, figure};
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
    /// The proposal's figure.
    pub after: String,
    /// The difference, with its sign.
    pub change: String,
}

/// A measure's usual statistic and, for a median, the 5th and 95th percentiles after it.
/// Empty when there is nothing to measure.
struct Figure {
    /// With its kind and its place, where there is a choice.
    name: String,
    /// The keys of those. Either may be empty.
    kind: String,
    place: String,
    measure: Option<Measure>,
    caption: Caption,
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
        let (of_storms, of_timelines): (Vec<Measure>, Vec<Measure>) =
            Measure::shown(&plan).into_iter().partition(|measure| measure.is_of_storms());
        let mut figures = Vec::new();
        for kind in tuning.kind_keys() {
            let caption = Caption::fraction("Storms that get going");
            figures.push(Figure {
                name: tuning.whose(&caption.label, Measure::Matches, kind, ""),
                kind: kind.to_owned(),
                place: String::new(),
                measure: None,
                caption,
                estimates: vec![going(&simulation, kind)],
            });
            figures.extend(
                of_storms.iter().map(|&measure| Figure::of(Subject::new(measure, kind), &simulation, tuning)),
            );
        }
        let on_play = || tuning.targets.iter().filter(|target| !target.metric.is_of_storms());
        for place in places_asked_about(tuning) {
            let of_all = of_timelines.iter().map(|&measure| (measure, ""));
            let of_a_kind = on_play().filter(|target| target.place == place && !target.kind.is_empty());
            let mut subjects: Vec<_> = of_all.collect();
            for pair in of_a_kind.map(|target| (target.metric, &*target.kind)) {
                subjects.extend((!subjects.contains(&pair)).then_some(pair));
            }
            let subject = |(measure, kind)| Subject { measure, kind, place, conditions: &[] };
            figures.extend(subjects.into_iter().map(|pair| Figure::of(subject(pair), &simulation, tuning)));
        }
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
}

/// The keys of the places in which a target measures play, where "" is no place. Without any, that is the one.
fn places_asked_about(tuning: &Tuning) -> Vec<&str> {
    let is_asked = |place: &&str| {
        tuning.targets.iter().any(|target| !target.metric.is_of_storms() && target.place == *place)
    };
    let asked: Vec<&str> = tuning.place_keys().chain([""]).filter(is_asked).collect();
    if asked.is_empty() { vec![""] } else { asked }
}

impl Figure {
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
        Self {
            name,
            kind: kind.to_owned(),
            place: place.to_owned(),
            measure: Some(measure),
            caption,
            estimates,
        }
    }

    fn is_asked_by(&self, target: &Target, tuning: &Tuning) -> bool {
        let mut asked =
            target.conditions.iter().map(|condition| Measure::Storm(condition.metric)).chain([target.metric]);
        self.kind == target.kind_in(tuning).unwrap_or_default()
            && self.place == target.place
            && asked.any(|measure| Some(measure) == self.measure)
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
