//! The statistics of a population that is never held whole. Asking the system for its memory would take a fifth of
//! the time.

use std::ops::Range;

use super::{Column, Outcomes, Population, with_values};
use crate::parallel::parallel_map;
use crate::plan::KindPlan;
use crate::statistics::{Missed, Sieve, Statistics};
use crate::storm::Metric;

/// How many storms are held at a time.
const ROUND: u32 = 62_500;

/// What is left of many storms when each has been counted and dropped.
#[derive(Clone, Debug, PartialEq)]
pub struct Digest {
    /// Each amount with its statistics, if any storm has a value of it.
    pub amounts: Vec<(Metric, Option<Statistics>)>,
    /// How the storms end.
    pub outcomes: Outcomes,
}

impl Digest {
    /// Measures the amounts among some of a kind's metrics, and tells `done` of each batch of storms that is made.
    pub fn of(
        kind: KindPlan<'_>,
        seeds: Range<u32>,
        metrics: &[Metric],
        done: &(dyn Fn(usize) + Sync),
    ) -> Self {
        let round_from = |first: u32| first..seeds.end.min(first + ROUND);
        let mut round = Population::with_progress(kind, round_from(seeds.start), done);
        let amounts: Vec<Metric> = metrics.iter().copied().filter(|metric| !metric.is_flag()).collect();
        let mut sieves = parallel_map(amounts.clone(), |amount| {
            Sieve::fitted_to(&with_values(column(&round, Column::Amount(amount))))
        });
        // It goes round a second time only in the rare case that the first storms were a misleading sample.
        loop {
            let mut outcomes = Outcomes::of(&kind, &[], seeds.start);
            for first in seeds.clone().step_by(ROUND as usize) {
                if round.seeds.start != first {
                    round.remake(round_from(first), done);
                }
                outcomes.add(column(&round, Column::Outcomes), first);
                parallel_map(sieves.iter_mut().zip(&amounts).collect(), |(sieve, &amount)| {
                    sieve.pour(&with_values(column(&round, Column::Amount(amount))));
                });
            }
            let found = parallel_map(sieves.iter_mut().collect(), Sieve::statistics);
            match found.into_iter().collect::<Result<Vec<_>, _>>() {
                Ok(found) => return Self { amounts: amounts.into_iter().zip(found).collect(), outcomes },
                Err(Missed) => sieves = sieves.iter().map(Sieve::refined).collect(),
            }
        }
    }
}

fn column(population: &Population, column: Column) -> &[f64] {
    population.column(column).expect("a population has a column for each of its metrics")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::population::PopulationFigures;

    #[test]
    fn it_has_the_figures_of_the_population_that_is_held_whole() {
        let plan = crate::Tuning::default().plan();
        let (kind, metrics) = (plan.shown(), Metric::shown(&plan));
        for seeds in [7..8, 7..2 * ROUND + 100] {
            let digest = Digest::of(kind, seeds.clone(), &metrics, &|_| {});
            let whole = PopulationFigures::of(&Population::new(kind, seeds), None);
            assert_eq!(digest.outcomes, whole.outcomes);
            let figures = |all: Statistics| (all.count, all.mean.value, [all.p5, all.p50, all.p95, all.p99]);
            let found: Vec<_> =
                digest.amounts.iter().map(|&(amount, all)| (amount, all.map(figures))).collect();
            let right: Vec<_> =
                whole.amounts.iter().map(|amount| (amount.metric, amount.now.map(figures))).collect();
            assert_eq!(found, right);
        }
    }
}
