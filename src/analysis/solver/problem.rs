//! What the solver may change, and how it scores a try.

use std::mem::discriminant;

use super::aim::Aim;
use super::character::{Character, Sacrifice};
use super::goal::Goal;
use super::progress::Progress;
use crate::analysis::knob::Knob;
use crate::analysis::simulation::{Simulation, Size, Subject};
use crate::analysis::{Fault, Warning, warnings};
use crate::plan::{Plan, StormSettings};
use crate::tuning::edit::{locks, sliders};
use crate::tuning::{Settings, Spelling, Target, Tuning, article_storm};

/// Trials all use the storms from this seed on, so they differ by their values and never by luck.
const FIRST_SEED: u32 = 1_000_000_000;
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
    pub size: Size,
    /// One for each aim, then one for each feature of the weather.
    pub outcomes: Vec<f64>,
}

#[derive(Clone)]
pub struct Problem<'a> {
    pub original: &'a Tuning,
    /// Its plan.
    plan: Plan,
    pub progress: &'a Progress<'a>,
    /// The values that may change.
    pub knobs: Vec<Knob>,
    pub locked: Vec<Knob>,
    pub aims: Vec<Aim>,
    /// The weather to stay near.
    character: Character,
    /// The weather as it is, which is the same unless it is broken.
    pub today: Character,
    pub sacrifice: Sacrifice,
    /// Whether the result must still be weather. It need not when asking what is in the way.
    pub keeps_weather: bool,
    warned: Vec<Warning>,
    /// How many ordinary storms a trial may cost.
    storms: u32,
}

impl<'a> Problem<'a> {
    pub fn new(original: &'a Tuning, progress: &'a Progress<'a>) -> Self {
        let (knobs, locked) = split(original, |knob| !locks::is_locked(original, &knob.path));
        let plan = original.plan();
        let warned = warnings(&plan);
        let model = with_stand_ins(original, &warned);
        let simulation = |tuning| Simulation::quick(tuning, FIRST_SEED, Size::of(tuning, STORMS));
        let character = Character::of(&simulation(&model), &original.targets);
        Self {
            original,
            progress,
            knobs,
            locked,
            aims: original.targets.iter().map(|target| Aim::new(target, &plan)).collect(),
            plan,
            today: character.moved_to(&simulation(original)),
            character,
            sacrifice: Sacrifice::Balanced,
            keeps_weather: true,
            warned,
            storms: STORMS,
        }
    }

    /// The same problem with smaller trials, which are enough to tell what is within reach.
    pub fn roughly(&self) -> Self {
        Self { storms: STORMS / 3, ..self.clone() }
    }

    /// The same problem with those of its locked values free that pass a test.
    pub fn unlocking(&self, free: impl Fn(&Knob) -> bool) -> Self {
        let (knobs, locked) =
            split(self.original, |knob| !locks::is_locked(self.original, &knob.path) || free(knob));
        Self { knobs, locked, ..self.clone() }
    }

    /// The same problem with only some of its targets.
    pub fn aiming_at(&self, targets: &[usize]) -> Self {
        Self { aims: targets.iter().map(|&index| self.aims[index].clone()).collect(), ..self.clone() }
    }

    /// One for each of a trial's outcomes.
    pub fn goals(&self) -> Vec<Goal> {
        let targets: Vec<&Target> = self.aims.iter().map(|aim| &aim.target).collect();
        let features = self.character.goals(&self.plan, self.sacrifice, &targets, self.keeps_weather);
        self.aims.iter().map(Aim::goal).chain(features).collect()
    }

    /// The part of a trial's outcomes that says what its weather is like.
    pub fn features<'t>(&self, trial: &'t Trial) -> &'t [f64] {
        &trial.outcomes[self.aims.len()..]
    }

    /// The knobs that a trial has moved.
    pub fn changed(&self, trial: &Trial) -> Vec<usize> {
        (0..self.knobs.len()).filter(|&index| trial.values[index] != self.knobs[index].value).collect()
    }

    /// Tries a tuning. None if it moves a locked value, as one end of a range does when it pushes the other.
    pub fn try_tuning(&self, tuning: Tuning, size: Size) -> Option<Trial> {
        let described = tuning.described();
        let now = |knob: &Knob| described.number(&knob.path).map_or(knob.value, |(value, _)| value);
        if self.locked.iter().any(|knob| now(knob) != knob.value) {
            return None;
        }
        let simulation = Simulation::quick(&tuning, FIRST_SEED, size);
        let aims = self.aims.iter().map(|aim| aim.outcome(&simulation));
        let outcomes = aims.chain(self.character.outcomes(&simulation)).collect();
        self.progress.step();
        Some(Trial { values: self.knobs.iter().map(now).collect(), tuning, size, outcomes })
    }

    /// Tries a tuning that is known to respect the locks.
    pub fn measure(&self, tuning: &Tuning) -> Trial {
        self.try_tuning(tuning.clone(), Size::of(tuning, self.storms)).expect("no locked value has moved")
    }

    /// Goes from a trial to some values. None if they break a lock or bring in a warning.
    pub fn step(&self, from: &Trial, values: &[f64]) -> Option<Trial> {
        let mut tuning = from.tuning.clone();
        for (index, knob) in self.knobs.iter().enumerate() {
            if values[index] != from.values[index] {
                sliders::slide(&mut tuning, &knob.path, values[index]).ok()?;
            }
        }
        let is_new = |warning: &Warning| {
            self.warned.iter().all(|old| {
                old.kind != warning.kind || discriminant(&old.fault) != discriminant(&warning.fault)
            })
        };
        if self.keeps_weather && warnings(&tuning.plan()).iter().any(is_new) {
            return None;
        }
        let size = Size::of(&tuning, self.storms);
        self.try_tuning(tuning, size)
    }

    /// Corrects every aim by a full check of a trial's tuning.
    pub fn calibrate(&mut self, trial: &Trial, check: &Simulation<'_>, caution: f64) {
        let simulation = Simulation::quick(&trial.tuning, FIRST_SEED, trial.size);
        for aim in &mut self.aims {
            aim.calibrate(&simulation, check, caution);
        }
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
            self.knobs.iter().zip(values).map(|(knob, value)| (value - knob.value).abs() / knob.range());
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

/// The knobs that bear on a tuning's targets: those that are free, and the rest.
fn split(tuning: &Tuning, is_free: impl Fn(&Knob) -> bool) -> (Vec<Knob>, Vec<Knob>) {
    let subjects: Vec<Subject<'_>> = tuning.targets.iter().map(Subject::from).collect();
    let (free, locked): (Vec<Knob>, Vec<Knob>) = Knob::all(tuning, &subjects).into_iter().partition(is_free);
    (free.into_iter().map(|knob| knob.stopping_at(&locked)).collect(), locked)
}
