//! Cuts a tuning's targets into parts that can't touch each other, and gives each the narrowest values that will do.
//!
//! Storms come first, kind by kind, since sessions are made of them. A place's sessions are then tried with that
//! place's own values. What is still missed gets the whole schedule, and last of all the storms again.

use futures::future::join_all;

use super::aim::Aim;
use super::draft::Draft;
use super::lab::Lab;
use super::obstacle::{Obstacle, obstacles};
use super::problem::Problem;
use super::proposal::propose;
use super::sample::{Sample, distinct};
use super::search::{Checked, explore, fewest_changes, fit_all};
use super::solution::Solution;
use super::ways::{first_way, with_other_ways};
use crate::analysis::bearing::Scope;
use crate::analysis::knob::Knob;
use crate::tuning::Tuning;

/// About how many trials each part of a solve takes.
const TRIALS_TO_READ: f64 = 20.0;
const TRIALS_FOR_A_KIND: f64 = 350.0;
const TRIALS_FOR_OTHER_WAYS: f64 = 900.0;
const TRIALS_FOR_A_PLACE: f64 = 100.0;
const TRIALS_FOR_THE_SCHEDULE: f64 = 450.0;
const TRIALS_FOR_EVERYTHING: f64 = 700.0;
const TRIALS_TO_FINISH: f64 = 100.0;

/// A schedule that meets its targets further than this from today's weather may do better with other storms.
const MILD: f64 = 8.0;

pub async fn solve(lab: Lab, tuning: Tuning) -> Solution {
    // Until the targets have been read, any of them may need work.
    let targets = tuning.targets.len() as f64;
    let if_missed = TRIALS_FOR_A_KIND * (1.0 + targets / 2.0);
    lab.expect(TRIALS_TO_READ * targets + if_missed + TRIALS_TO_FINISH);
    let today = Draft::of(&lab, tuning).await;
    lab.spare(if_missed);
    lab.expect(TRIALS_FOR_A_PLACE * today.open_samples(|sample| !sample.is_of_storms()).len() as f64);
    let mut drafts = settle_storms(&lab, &today).await.into_iter();
    let first = settle_play(&lab, drafts.next().expect("there is always a nearest way")).await;
    let others = join_all(drafts.filter(|_| first.is_met()).map(|draft| settle_play(&lab, draft))).await;
    let mut ways = vec![first];
    for other in others.into_iter().filter(Draft::is_met) {
        ways.extend(ways.iter().all(|way| way.title() != other.title()).then_some(other));
    }
    propose(&lab, today, ways).await
}

/// A problem, with the nearest to its targets that was found.
struct Settled {
    problem: Problem,
    way: Checked,
}

impl Settled {
    async fn of(mut problem: Problem) -> Self {
        let fitted = explore(&problem).await;
        Self { way: first_way(&mut problem, fitted).await, problem }
    }

    /// None unless its targets are met. It gives up early, since a wider problem is there to fall back on.
    async fn if_enough(mut problem: Problem) -> Option<Self> {
        let fitted = Some(explore(&problem).await).filter(|fitted| problem.is_within(fitted, 0.1))?;
        let way = Some(fewest_changes(&mut problem, fitted).await).filter(Checked::is_met)?;
        Some(Self { problem, way })
    }

    /// Goes on with a wider problem, if that leads to weather that is plainly nearer to today's.
    async fn or_nearer(self, mut wide: Problem) -> Self {
        let start = wide.measure(&self.way.trial.tuning).await;
        let worth_it = 0.7 * wide.distance(&start);
        let fitted = fit_all(&wide, start).await;
        if !wide.is_near(&fitted) || wide.distance(&fitted) >= worth_it {
            return self;
        }
        let way = fewest_changes(&mut wide, fitted).await;
        if way.is_met() { Self { problem: wide, way } } else { self }
    }

    async fn obstacles(&self) -> Vec<Obstacle> {
        obstacles(&self.problem, &self.way).await
    }
}

/// One draft or, if just one kind has to change, one for each way in which it could.
async fn settle_storms(lab: &Lab, today: &Draft) -> Vec<Draft> {
    let kinds = today.open_samples(Sample::is_of_storms);
    let has_one_kind = today.tuning.kinds.len() == 1;
    lab.expect(
        TRIALS_FOR_A_KIND * kinds.len() as f64 + if kinds.len() == 1 { TRIALS_FOR_OTHER_WAYS } else { 0.0 },
    );
    let alone = async |&kind: &Sample| {
        let is_own = |scope| has_one_kind || scope != Scope::Shared;
        settle_kind(
            Problem::new(lab, &today.tuning, &today.targets_on(|sample| sample == kind), is_own).await,
        )
        .await
    };
    let (met, missed): (Vec<Settled>, Vec<Settled>) =
        join_all(kinds.iter().map(alone)).await.into_iter().partition(|part| part.way.is_met());

    if let ([Settled { problem, way }], []) = (&met[..], &missed[..]) {
        let ways = with_other_ways(problem, way.clone()).await;
        return ways.iter().map(|way| today.clone().with(problem, way)).collect();
    }
    let mut draft = met.iter().fold(today.clone(), |draft, part| draft.with(&part.problem, &part.way));
    if !has_one_kind && let Some(together) = with_shared_values(lab, &draft, &missed).await {
        return vec![draft.with(&together.problem, &together.way)];
    }
    for (part, obstacles) in missed.iter().zip(join_all(missed.iter().map(Settled::obstacles)).await) {
        draft = draft.with(&part.problem, &part.way);
        draft.obstacles.extend(obstacles);
    }
    vec![draft]
}

/// Its stages come first even if its channels are free, since to weaken those is the cheap way out of most targets.
async fn settle_kind(problem: Problem) -> Settled {
    let by_stages = problem.turning(Knob::is_of_stages);
    if by_stages.knobs.len() < problem.knobs.len() {
        problem.lab.expect(TRIALS_FOR_A_KIND);
        if let Some(settled) = Settled::if_enough(by_stages).await {
            return settled.or_nearer(problem).await;
        }
    }
    Settled::of(problem).await
}

/// Meets what kinds missed by themselves with the values that all share, if any is free, and keeps the other kinds' targets.
async fn with_shared_values(lab: &Lab, draft: &Draft, missed: &[Settled]) -> Option<Settled> {
    let kinds = distinct(missed.iter().flat_map(|part| &part.problem.aims).map(|aim: &Aim| aim.sample));
    let is_allowed = |scope| kinds.iter().any(|kind| kind.is_within(scope));
    let problem = Problem::new(lab, &draft.tuning, &draft.targets_on(Sample::is_of_storms), is_allowed).await;
    problem.knobs.iter().find(|knob| knob.scope == Scope::Shared)?;
    lab.expect(TRIALS_FOR_A_KIND);
    Settled::if_enough(problem).await
}

async fn settle_play(lab: &Lab, mut draft: Draft) -> Draft {
    let is_of_play = |sample: Sample| !sample.is_of_storms();
    if draft.has_changed() {
        draft.read_again(lab, is_of_play).await;
    }
    let by_itself = async |sample: Sample| {
        let Sample::Sessions(place) = sample else { return None };
        let targets = draft.targets_on(|other| other == sample);
        draft.tuning.schedule.places.find(&place)?;
        Settled::if_enough(
            Problem::new(lab, &draft.tuning, &targets, |scope| scope == Scope::Place(place)).await,
        )
        .await
    };
    let places = draft.open_samples(is_of_play);
    let settled: Vec<Settled> =
        join_all(places.iter().copied().map(by_itself)).await.into_iter().flatten().collect();
    let is_enough = settled.len() == places.len();
    let draft = settled.iter().fold(draft, |draft, part| draft.with(&part.problem, &part.way));
    if is_enough { draft } else { settle_schedule(lab, draft).await }
}

/// Meets all targets on play together, with the values that every place shares.
async fn settle_schedule(lab: &Lab, draft: Draft) -> Draft {
    lab.expect(TRIALS_FOR_THE_SCHEDULE);
    let is_of_schedule = |scope| matches!(scope, Scope::Place(_) | Scope::Schedule);
    let on_play = draft.targets_on(|sample| !sample.is_of_storms());
    let narrow = Settled::if_enough(Problem::new(lab, &draft.tuning, &on_play, is_of_schedule).await).await;
    let is_mild = |part: &Settled| part.problem.distance(&part.way.trial) < MILD;
    if let Some(narrow) = narrow.as_ref().filter(|narrow| is_mild(narrow)) {
        return draft.with(&narrow.problem, &narrow.way);
    }

    lab.expect(TRIALS_FOR_EVERYTHING);
    // A target on storms that could not be met is no reason to miss these.
    let mut targets = draft.targets_on(|_| true);
    targets.retain(|&index| on_play.contains(&index) || draft.readings[index].met);
    let wide = Problem::new(lab, &draft.tuning, &targets, |_| true).await;
    let settled = match narrow {
        Some(narrow) => narrow.or_nearer(wide).await,
        None => Settled::of(wide).await,
    };
    let mut draft = draft.with(&settled.problem, &settled.way);
    draft.obstacles.extend(settled.obstacles().await);
    if targets.len() < draft.readings.len() {
        // The storms of those that were left out may have changed too.
        draft.read_again(lab, Sample::is_of_storms).await;
    }
    draft
}
