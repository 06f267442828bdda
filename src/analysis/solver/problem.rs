//! Some targets, the values that may change to meet them, and how a try is scored.

use std::mem::discriminant;

use futures::future::join_all;

use super::aim::Aim;
use super::character::{Sacrifice, Tracked};
use super::goal::Goal;
use super::lab::Lab;
use super::sample::{Sample, distinct};
use super::task::{Portrait, Sizing, Try, Verified, Verify};
use super::title::Drift;
use crate::analysis::bearing::Scope;
use crate::analysis::knob::Knob;
use crate::analysis::simulation::Subject;
use crate::analysis::size::Size;
use crate::analysis::{Fault, Warning, warnings};
use crate::plan::StormSettings;
use crate::timeline::Depth;
use crate::tuning::edit::locks;
use crate::tuning::{Measure, Settings, Spelling, Tuning, article_storm};

/// How many ordinary storms each sample of a trial may cost.
const STORMS: u32 = 3000;

/// The price of moving a slider its whole length, where 1 is a change in the weather that just shows.
/// It is charged by the distance and again by its square: the first leaves unneeded sliders exactly
/// where they were, and the second keeps the others from their ends.
pub const PRICE: f64 = 4.0;

/// A set of values that has been tried.
#[derive(Clone, Debug)]
pub struct Trial {
    /// One for each knob.
    pub values: Vec<f64>,
    pub tuning: Tuning,
    /// One for each sample.
    sizes: Vec<Size>,
    /// One for each aim, then one for each feature of the weather.
    pub outcomes: Vec<f64>,
}

/// How a trial is related to an earlier one, whose outcomes it keeps where no moved value can touch them.
#[derive(Clone, Copy)]
pub enum Lineage<'a> {
    None,
    /// It is to be compared with that one closely, and so must meet just the same luck.
    ProbeOf(&'a Trial),
    /// It may be far from that one, and cost more or less.
    StepFrom(&'a Trial),
}

#[derive(Clone)]
pub struct Problem {
    pub lab: Lab,
    pub original: Tuning,
    /// The values that may change.
    pub knobs: Vec<Knob>,
    /// Those that bear on its targets but are locked.
    pub locked: Vec<Knob>,
    pub aims: Vec<Aim>,
    samples: Vec<Sample>,
    /// The weather to stay near.
    features: Vec<Tracked>,
    /// The features as they are, which are the same unless the weather is broken.
    today: Vec<f64>,
    pub sacrifice: Sacrifice,
    /// Whether the result must still be weather. It need not when asking what is in the way.
    pub keeps_weather: bool,
    warned: Vec<Warning>,
    storms: u32,
}

impl Problem {
    /// That of meeting the targets at some places in a tuning's list, with those free values whose scope passes a test.
    pub async fn new(
        lab: &Lab,
        original: &Tuning,
        targets: &[usize],
        is_allowed: impl Fn(Scope) -> bool,
    ) -> Self {
        let aims: Vec<Aim> = targets.iter().map(|&index| Aim::new(index, original)).collect();
        let subjects: Vec<Subject<'_>> = aims.iter().map(Aim::subject).collect();
        let (locked, mut knobs): (Vec<Knob>, Vec<Knob>) = Knob::all(original, &subjects)
            .into_iter()
            .partition(|knob| locks::is_locked(original, &knob.path));
        knobs.retain(|knob| is_allowed(knob.scope));
        let kinds = original.kinds.iter().map(|kind| Sample::Storms(kind.key));
        let changeable = kinds.filter(|kind| knobs.iter().any(|knob| kind.is_within(knob.scope)));
        let mut problem = Self {
            lab: lab.clone(),
            original: original.clone(),
            samples: distinct(aims.iter().map(|aim| aim.sample).chain(changeable)),
            knobs: knobs.into_iter().map(|knob| knob.stopping_at(&locked)).collect(),
            locked,
            aims,
            features: Vec::new(),
            today: Vec::new(),
            sacrifice: Sacrifice::Balanced,
            keeps_weather: true,
            warned: warnings(&original.plan()),
            storms: STORMS,
        };
        problem.find_features().await;
        problem
    }

    async fn find_features(&mut self) {
        let model = with_stand_ins(&self.original, &self.warned);
        let portray =
            |&sample| self.lab.measure(&model, Portrait(self.try_of(sample, self.sizing(sample, None))));
        self.features = join_all(self.samples.iter().map(portray)).await.concat();
        self.today = if model == self.original {
            self.features.iter().map(|tracked| tracked.ideal).collect()
        } else {
            self.measure(&self.original).await.outcomes.split_off(self.aims.len())
        };
    }

    /// The same problem with smaller trials, which are enough to tell what is within reach.
    pub fn roughly(&self) -> Self {
        Self { storms: STORMS / 3, ..self.clone() }
    }

    /// The same problem with those of its locked values free that pass a test.
    pub fn unlocking(&self, is_freed: impl Fn(&Knob) -> bool) -> Self {
        let (freed, locked): (Vec<Knob>, Vec<Knob>) = self.locked.iter().cloned().partition(is_freed);
        let knobs = self.knobs.iter().cloned().chain(freed).map(|knob| knob.stopping_at(&locked)).collect();
        Self { knobs, locked, ..self.clone() }
    }

    /// The same problem with only those of its knobs that pass a test.
    pub fn turning(&self, is_kept: impl Fn(&Knob) -> bool) -> Self {
        Self { knobs: self.knobs.iter().filter(|knob| is_kept(knob)).cloned().collect(), ..self.clone() }
    }

    /// The same problem with only the aims at some places in its list.
    pub fn aiming_at(&self, aims: &[usize]) -> Self {
        Self { aims: aims.iter().map(|&index| self.aims[index].clone()).collect(), ..self.clone() }
    }

    /// One for each of a trial's outcomes.
    pub fn goals(&self) -> Vec<Goal> {
        let features =
            self.features.iter().map(|tracked| tracked.goal(self.sacrifice, &self.aims, self.keeps_weather));
        self.aims.iter().map(Aim::goal).chain(features).collect()
    }

    /// How a trial's weather differs from today's.
    pub fn drift(&self, trial: &Trial) -> Drift {
        Drift::new(&self.features, &self.today, &trial.outcomes[self.aims.len()..])
    }

    /// Whether any of its targets is on sessions.
    pub fn is_about_play(&self) -> bool {
        self.aims.iter().any(|aim| !aim.sample.is_of_storms())
    }

    /// Whether its trials play whole sessions tick by tick.
    pub fn is_dear(&self) -> bool {
        let mut figures = self.aims.iter().flat_map(|aim| aim.target.figures());
        figures.any(
            |figure| matches!(figure, Measure::Timeline(metric) if metric.declared().depth > Depth::Schedule),
        )
    }

    pub fn all_knobs(&self) -> Vec<usize> {
        (0..self.knobs.len()).collect()
    }

    /// The knobs that a trial has moved.
    pub fn changed(&self, trial: &Trial) -> Vec<usize> {
        (0..self.knobs.len()).filter(|&index| trial.values[index] != self.knobs[index].value).collect()
    }

    /// Tries a tuning. None if it moves a locked value, as one end of a range does when it pushes the other.
    pub async fn try_tuning(&self, tuning: Tuning, lineage: Lineage<'_>) -> Option<Trial> {
        let values = self.values_in(&tuning)?;
        let earlier = match lineage {
            Lineage::None => None,
            Lineage::ProbeOf(earlier) | Lineage::StepFrom(earlier) => Some(earlier),
        };
        let measure = async |(place, &sample): (usize, &Sample)| {
            let size = earlier.map(|earlier| earlier.sizes[place]);
            if let Some(earlier) =
                earlier.filter(|earlier| !self.can_differ(sample, &earlier.values, &values))
            {
                return (
                    earlier.sizes[place],
                    self.places_of(sample).map(|place| earlier.outcomes[place]).collect(),
                );
            }
            let exactly = size.filter(|_| matches!(lineage, Lineage::ProbeOf(_))).map(Sizing::Exactly);
            self.lab.measure(&tuning, self.try_of(sample, exactly.unwrap_or(self.sizing(sample, size)))).await
        };
        let (sizes, found): (Vec<Size>, Vec<Vec<f64>>) =
            join_all(self.samples.iter().enumerate().map(measure)).await.into_iter().unzip();
        let mut outcomes = vec![0.0; self.aims.len() + self.features.len()];
        for (&sample, found) in self.samples.iter().zip(found) {
            self.places_of(sample).zip(found).for_each(|(place, outcome)| outcomes[place] = outcome);
        }
        Some(Trial { values, tuning, sizes, outcomes })
    }

    fn values_in(&self, tuning: &Tuning) -> Option<Vec<f64>> {
        let described = tuning.described();
        let now = |knob: &Knob| described.number(&knob.path).map_or(knob.value, |(value, _)| value);
        self.locked.iter().all(|knob| now(knob) == knob.value).then(|| self.knobs.iter().map(now).collect())
    }

    fn can_differ(&self, sample: Sample, one: &[f64], other: &[f64]) -> bool {
        self.knobs
            .iter()
            .zip(one.iter().zip(other))
            .any(|(knob, (one, other))| one != other && sample.is_within(knob.scope))
    }

    /// Where a sample's outcomes stand among a trial's.
    fn places_of(&self, sample: Sample) -> impl Iterator<Item = usize> {
        let samples =
            self.aims.iter().map(|aim| aim.sample).chain(self.features.iter().map(|tracked| tracked.sample));
        samples.enumerate().filter(move |(_, other)| *other == sample).map(|(place, _)| place)
    }

    /// Features alone take fewer storms to follow than a target does.
    fn sizing(&self, sample: Sample, earlier: Option<Size>) -> Sizing {
        let has_aims = self.aims.iter().any(|aim| aim.sample == sample);
        Sizing::Costing(if has_aims { self.storms } else { self.storms.min(STORMS / 5) }, earlier)
    }

    fn try_of(&self, sample: Sample, sizing: Sizing) -> Try {
        let aims =
            self.aims.iter().filter(|aim| aim.sample == sample).map(|aim| aim.calibration.clone()).collect();
        let features = self.features.iter().filter(|tracked| tracked.sample == sample).copied().collect();
        Try { sample, sizing, aims, features }
    }

    /// Tries a tuning that is known to respect the locks.
    pub async fn measure(&self, tuning: &Tuning) -> Trial {
        self.try_tuning(tuning.clone(), Lineage::None).await.expect("no locked value has moved")
    }

    /// Goes from a trial to some values. None if they break a lock or bring in a warning.
    pub async fn step(&self, from: &Trial, values: &[f64]) -> Option<Trial> {
        let mut tuning = from.tuning.clone();
        for (index, knob) in self.knobs.iter().enumerate() {
            if values[index] != from.values[index] {
                knob.turn(&mut tuning, values[index]).ok()?;
            }
        }
        let tuning = Some(tuning).filter(|tuning| self.is_weather(tuning))?;
        self.try_tuning(tuning, Lineage::StepFrom(from)).await
    }

    /// Whether a tuning brings in no warning, if that matters.
    pub fn is_weather(&self, tuning: &Tuning) -> bool {
        let is_known = |warning: &Warning| {
            self.warned.iter().any(|old| {
                old.kind == warning.kind && discriminant(&old.fault) == discriminant(&warning.fault)
            })
        };
        !self.keeps_weather || warnings(&tuning.plan()).iter().all(is_known)
    }

    /// Checks a trial in full, and corrects the aims, and the trial's outcomes, by what that finds. It gives a
    /// finding for each aim.
    pub async fn verify(&mut self, trial: &mut Trial, caution: f64) -> Vec<Verified> {
        let with_aims = self
            .samples
            .iter()
            .zip(&trial.sizes)
            .map(|(&sample, &size)| self.try_of(sample, Sizing::Exactly(size)));
        let checks = with_aims
            .filter(|part| !part.aims.is_empty())
            .map(|part| self.lab.measure(&trial.tuning, Verify { trial: part, caution }));
        let mut findings: Vec<Verified> = join_all(checks).await.into_iter().flatten().collect();
        findings.sort_by_key(|found| {
            self.aims.iter().position(|aim| aim.calibration.index == found.calibration.index)
        });
        for ((aim, outcome), found) in self.aims.iter_mut().zip(&mut trial.outcomes).zip(&findings) {
            aim.calibration = found.calibration.clone();
            *outcome = found.outcome;
        }
        findings
    }

    /// Whether a trial is so near every window that a full check could find it in them.
    pub fn is_near(&self, trial: &Trial) -> bool {
        self.is_within(trial, 0.03)
    }

    /// Whether it misses no window by more than some amount.
    pub fn is_within(&self, trial: &Trial, miss: f64) -> bool {
        self.goals().iter().zip(&trial.outcomes).all(|(goal, &outcome)| goal.overshoot(outcome).abs() <= miss)
    }

    /// How far a trial is from today's weather and values.
    pub fn distance(&self, trial: &Trial) -> f64 {
        let goals = self.goals();
        let drift: f64 = goals.iter().zip(&trial.outcomes).map(|(goal, &outcome)| goal.drift(outcome)).sum();
        drift + self.price(&trial.values)
    }

    /// The part of its distance that is in when storms come.
    pub fn drift_of_play(&self, trial: &Trial) -> f64 {
        let drifts = self
            .goals()
            .into_iter()
            .zip(&trial.outcomes)
            .skip(self.aims.len())
            .map(|(goal, &outcome)| goal.drift(outcome));
        drifts
            .zip(&self.features)
            .filter(|(_, tracked)| !tracked.sample.is_of_storms())
            .map(|(drift, _)| drift)
            .sum()
    }

    /// Its distance, plus the penalty for what it misses.
    pub fn cost(&self, trial: &Trial) -> f64 {
        let goals = self.goals();
        let outcomes: f64 =
            goals.iter().zip(&trial.outcomes).map(|(goal, &outcome)| goal.cost(outcome)).sum();
        outcomes + self.price(&trial.values)
    }

    /// A trial's distance, plus each miss at its fair price. See [`Goal::fair_cost`].
    pub fn fair_cost(&self, trial: &Trial, pulls: &[f64]) -> f64 {
        let goals = self.goals();
        let costs = goals
            .iter()
            .zip(&trial.outcomes)
            .zip(pulls)
            .map(|((goal, &outcome), &pull)| goal.fair_cost(outcome, pull));
        costs.sum::<f64>() + self.price(&trial.values)
    }

    /// What moving the knobs to some values costs.
    pub fn price(&self, values: &[f64]) -> f64 {
        let moves =
            self.knobs.iter().zip(values).map(|(knob, value)| (value - knob.value).abs() / knob.range);
        PRICE * moves.map(|share| share + share * share).sum::<f64>()
    }
}

/// Storms that never end or never start have no character to keep. The article's stand in for them.
fn with_stand_ins(tuning: &Tuning, warned: &[Warning]) -> Tuning {
    let mut model = tuning.clone();
    let edited = model.edit(|settings| warned.iter().for_each(|warning| stand_in(settings, warning)));
    edited.expect("the article's stages suit any kind");
    model
}

fn stand_in(settings: &mut Settings, Warning { kind, fault }: &Warning) {
    let usual = article_storm();
    let is_article = Spelling::of(settings) == Spelling::Article;
    let index = kind.as_ref().and_then(|(key, _)| settings.kinds.position(key)).unwrap_or(0);
    match fault {
        Fault::Endless | Fault::Overlong | Fault::Stillborn { .. } if is_article => {
            settings.kinds[index] = usual;
            settings.storm = StormSettings::default();
        }
        Fault::Endless => settings.kinds[index].death = usual.death,
        Fault::Overlong | Fault::Stillborn { .. } => settings.kinds[index].stages = usual.stages,
        _ => {}
    }
}
