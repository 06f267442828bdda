//! The share of storms that each kind comes to, once weights, seasons, the place, the hour and earlier storms have
//! had their say.

use super::schedule::Schedule;
use crate::notation::tidy;
use crate::plan::Plan;

/// How much play is looked at, where a slot and a tick each count 1. It is about 4,000 of the article's storms.
const WORK_BUDGET: u32 = 200_000;
/// A season that had fewer storms than this in that much play is judged by its weights alone.
const FEWEST_STORMS: f64 = 30.0;

/// Each kind's share of the storms in a plan's place, over long play without cues. Where no storm comes, all are 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Shares {
    /// Over all seasons.
    pub overall: Vec<f64>,
    /// In each season.
    pub seasons: Vec<Vec<f64>>,
    /// The share of all calms that end in no storm.
    pub empty: f64,
    /// The same in each season.
    pub empty_in_seasons: Vec<f64>,
}

impl Shares {
    /// It adds up each slot's chances, not the kinds that were picked. So the shares are exact where only weights
    /// decide them, and steady where cooldowns do too.
    pub fn of(plan: &Plan) -> Self {
        let plan = &plan.in_the_long_run();
        let mut sums = vec![vec![0.0; plan.kinds().len()]; plan.schedule.seasons.len().max(1)];
        let mut slots = vec![0.0; sums.len()];
        let mut schedule = Schedule::new(plan, 0);
        let mut work = 0;
        while work < WORK_BUDGET {
            let season = plan.schedule.season_at(schedule.slot.minute).unwrap_or(0);
            let total = schedule.weights(plan).sum::<f64>() + plan.schedule.fair_weight;
            for (sum, weight) in sums[season].iter_mut().zip(schedule.weights(plan)).filter(|_| total > 0.0) {
                *sum += weight / total;
            }
            slots[season] += 1.0;
            work += 1 + schedule.pass_with_storm(plan);
        }
        let overall = plan.kinds().map(|kind| sums.iter().map(|season| season[kind.index]).sum()).collect();
        let storms: Vec<f64> = sums.iter().map(|season| season.iter().sum()).collect();
        let empty = |storms: f64, slots: f64| if slots > 0.0 { tidy(1.0 - storms / slots) } else { 0.0 };
        let of_season = |(season, sums): (usize, Vec<f64>)| {
            let is_measured = sums.iter().sum::<f64>() >= FEWEST_STORMS;
            as_shares(if is_measured {
                sums
            } else {
                plan.weights(Some(season), plan.schedule.place()).collect()
            })
        };
        Self {
            overall: as_shares(overall),
            empty: empty(storms.iter().sum(), slots.iter().sum()),
            empty_in_seasons: (0..plan.schedule.seasons.len())
                .map(|season| empty(storms[season], slots[season]))
                .collect(),
            seasons: (0..plan.schedule.seasons.len()).zip(sums).map(of_season).collect(),
        }
    }
}

fn as_shares(amounts: Vec<f64>) -> Vec<f64> {
    let total: f64 = amounts.iter().sum();
    amounts.into_iter().map(|amount| if total > 0.0 { amount / total } else { 0.0 }).collect()
}
