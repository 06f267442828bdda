//! Populations against the same storms made one by one, and the questions put to them.

use crate::support::{seeded, tunings};
use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::plan::Channel;
use stormbook::population::{BAND_PERCENTS, PercentileBands, Population, PopulationFigures};

const STORM: &[&str] = &["seed", "storm", "channels", "player"];

fn linked(link: &str) -> Tuning {
    Tuning::from_link(link).expect("a valid link")
}

fn nearest_rank(mut values: Vec<f64>, percent: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(percent * values.len() as f64 / 100.0).ceil() as usize - 1]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_kernel_gives_each_storm_to_the_bit(tuning in tunings(STORM)) {
        let first = tuning.seed().saturating_sub(60);
        let population = Population::new(tuning.plan().shown(), first..first + 61);
        for (seed, summary) in population.summaries() {
            // Debug text tells apart all floats, 0 and -0 too.
            prop_assert_eq!(format!("{summary:?}"), format!("{:?}", tuning.storm(seed).summary()));
        }
        for amount in PopulationFigures::of(&population, None).amounts {
            prop_assert_eq!(amount.bins.iter().map(|bin| bin.now.count).sum::<u32>() as usize, population.values(amount.metric).len());
            prop_assert!(amount.bins.len() <= 50 && amount.now.is_none_or(|spread| spread.mean.error().is_finite()));
        }
    }
}

#[test]
fn the_figures_equal_the_storms_one_by_one() {
    let tuning = Tuning::default();
    let storms: Vec<_> = (0..6001).map(|seed| *tuning.storm(seed).summary()).collect();
    let plan = tuning.plan();
    let figures = PopulationFigures::of_kinds(plan.shown(), None, 6001);
    for amount in &figures.amounts {
        let values: Vec<f64> =
            storms.iter().filter_map(|storm| amount.metric.of(storm, &plan.roster)).collect();
        let spread = amount.now.unwrap();
        assert_eq!(spread.mean.value, values.iter().sum::<f64>() / values.len() as f64);
        for (estimate, percent) in [(spread.p5, 5.0), (spread.p50, 50.0), (spread.p99, 99.0)] {
            assert_eq!(estimate.value, nearest_rank(values.clone(), percent), "{:?}", amount.metric);
        }
        for (index, bin) in amount.bins.iter().enumerate() {
            let (from, to) = amount.span(index);
            let to = if amount.is_open_ended(index) { f64::INFINITY } else { to };
            assert!(bin.now.example.is_none_or(|seed| {
                (from - 1e-6..=to).contains(&amount.metric.of(&storms[seed as usize], &plan.roster).unwrap())
            }));
        }
    }
    let lethal = figures.outcomes.group(&|outcome| outcome.has(stormbook::storm::Metric::Lethal));
    assert_eq!(lethal.count as usize, storms.iter().filter(|storm| storm.lethal).count());
    assert_eq!(figures.amounts[0].edges.width, 3.0 * 0.6);
}

#[test]
fn bands_count_an_ended_storm_as_its_tail_and_then_as_calm() {
    // Here the calm's cumulus is neither the least nor the most.
    let tuning = linked("#channels.cumulus=0:0.5,1:0,4:1");
    let storms: Vec<_> = (0..200).map(|seed| tuning.storm(seed)).collect();
    let bands = PercentileBands::of(tuning.plan().shown(), 200, 90.0);
    for channel in Channel::WEATHER {
        for (index, percent) in BAND_PERCENTS.into_iter().enumerate() {
            for (tick, (_, level)) in bands.line(channel, index).into_iter().enumerate() {
                let at_tick = storms.iter().map(|storm| {
                    storm.samples().get(tick).unwrap_or(&storm.samples()[0]).get(channel, storm.roster())
                });
                assert_eq!(
                    level,
                    f64::from(nearest_rank(at_tick.collect(), percent) as f32),
                    "{channel:?} {tick}"
                );
            }
        }
    }
}
