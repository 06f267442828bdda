//! Populations against the same storms made one by one, and the questions put to them.

mod support;

use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::analysis::{Query, Verdict, check, sensitivity, solve};
use stormbook::population::{BAND_PERCENTS, Bands, Population, Survey};
use stormbook::storm::{Channel, Metric};
use stormbook::tuning::{Link, Measure, Statistic};
use support::{seeded, tunings};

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
        let population = Population::new(tuning.model(), first..first + 61);
        for (seed, summary) in population.summaries() {
            // Debug text tells apart all floats, 0 and -0 too.
            prop_assert_eq!(format!("{summary:?}"), format!("{:?}", tuning.storm(seed).summary()));
        }
        for amount in Survey::of(&population, None, tuning.model().stages.tick_minutes()).amounts {
            prop_assert_eq!(amount.bins.iter().map(|bin| bin.now.count).sum::<u32>(), 61);
            prop_assert!(amount.bins.len() <= 50 && amount.now.mean.error().is_finite());
        }
    }
}

#[test]
fn a_survey_equals_the_storms_one_by_one() {
    let tuning = Tuning::default();
    let storms: Vec<_> = (0..6001).map(|seed| *tuning.storm(seed).summary()).collect();
    let survey = Survey::of_models(tuning.model(), None, 6001);
    for amount in &survey.amounts {
        let values: Vec<f64> = storms.iter().map(|storm| amount.metric.of(storm)).collect();
        assert_eq!(amount.now.mean.value, values.iter().sum::<f64>() / 6001.0);
        for (estimate, percent) in [(amount.now.p5, 5.0), (amount.now.p50, 50.0), (amount.now.p99, 99.0)] {
            assert_eq!(estimate.value, nearest_rank(values.clone(), percent), "{:?}", amount.metric);
        }
        for (index, bin) in amount.bins.iter().enumerate() {
            let (from, to) = amount.span(index);
            assert!(bin.now.example.is_none_or(|seed| (from - 1e-6..to).contains(&values[seed as usize])));
        }
    }
    let lethal = survey.outcomes.group(&|outcome| outcome.lethal);
    assert_eq!(lethal.count as usize, storms.iter().filter(|storm| storm.lethal).count());
    assert_eq!(survey.amounts[0].bin_width, 3.0 * 0.6);
}

#[test]
fn bands_count_an_ended_storm_as_its_tail_and_then_as_calm() {
    // Here the calm's cumulus is neither the least nor the most.
    let tuning = linked("#channels.cumulus=0:0.5,1:0,4:1");
    let storms: Vec<_> = (0..200).map(|seed| tuning.storm(seed)).collect();
    let bands = Bands::of(tuning.model(), 200, 90.0);
    for channel in Channel::WEATHER {
        for (index, percent) in BAND_PERCENTS.into_iter().enumerate() {
            for (tick, (_, level)) in bands.line(channel, index).into_iter().enumerate() {
                let at_tick = storms
                    .iter()
                    .map(|storm| channel.of(storm.samples().get(tick).unwrap_or(&storm.samples()[0])));
                assert_eq!(
                    level,
                    f64::from(nearest_rank(at_tick.collect(), percent) as f32),
                    "{channel:?} {tick}"
                );
            }
        }
    }
}

#[test]
fn a_search_finds_what_was_described() {
    let tuning = Tuning::default();
    let query = Query::parse("20 to 25 minutes, with lightning, surge under 1 m").unwrap();
    let found = query.search(&Population::new(tuning.model(), 0..3000));
    let fits = |&seed: &u32| {
        let storm = *tuning.storm(seed).summary();
        (20.0..=25.0).contains(&storm.duration_minutes)
            && storm.has_lightning
            && storm.peak_surge_metres <= 1.0
    };
    let expected: Vec<u32> = (0..3000).filter(fits).collect();
    assert_eq!((found.count as usize, &found.seeds[..]), (expected.len(), &expected[..12]));
}

#[test]
fn a_target_is_met_missed_or_too_close_to_call() {
    let tuning = linked("#targets=lethal:share::0.5,lethal:share::0.1,lethal:share::0.29");
    let readings = check(&tuning, 0..2000, &|_| {});
    assert_eq!(
        readings.iter().map(|reading| reading.verdict).collect::<Vec<_>>(),
        [Verdict::Met, Verdict::Missed, Verdict::TooClose]
    );
}

#[test]
fn the_front_matters_more_to_deaths_than_the_kill_term() {
    let ranked = sensitivity(&Tuning::default(), Measure::Storm(Metric::Lethal), Statistic::Share);
    let of = |path| ranked.iter().find(|influence| influence.path == path);
    let (front, kill) = (of("storm.front.maxTicks").unwrap(), of("storm.death.killPerTick").unwrap());
    assert!(front.up.effect > 0.05 && front.down.effect < -0.05);
    assert!((-0.02..0.0).contains(&kill.up.effect));
    assert_eq!(of("channels.fog.cloudGain"), None);
}

/// Solves, and gives the paths that were changed if every target is met.
fn solved(link: &str) -> Option<Vec<String>> {
    let before = linked(link);
    let solution = solve(&before, &|_| {});
    let paths = solution.tuning.changes_from(&before).into_iter().map(|change| change.path);
    solution.readings.iter().all(|reading| reading.met).then(|| paths.collect())
}

#[test]
fn the_solver_changes_nothing_when_targets_are_met() {
    assert_eq!(solved("#targets=lethal:share::0.5"), Some(Vec::new()));
}

#[test]
fn the_solver_changes_only_what_is_free() {
    let only_surge =
        "#targets=peakSurgeMetres:p95:3:3.5&locked=storm,player,channels.rain,channels.surge.decayMinutes";
    assert_eq!(solved(only_surge).unwrap(), ["channels.surge.gain"]);
    // Only a longer shortest front would do, and it would push the locked longest along.
    let pushing = "#targets=durationMinutes:p50:55:&locked=channels,player,storm.tickSeconds,storm.infancy,\
        storm.front.maxTicks,storm.front.bias,storm.front.spread,storm.culmination,storm.death";
    assert_eq!(solved(pushing), None);
}

#[test]
fn the_solver_gets_off_a_plateau() {
    assert!(
        solved("#storm.front.bias=-0.3&storm.culmination.bias=-0.3&targets=hasLightning:share:0.3:")
            .is_some()
    );
}

#[test]
fn a_storm_every_half_hour_can_be_asked_for() {
    assert!(solved("#targets=stormsPerHour:mean:1.9:2.1").is_some_and(|paths| paths.len() <= 3));
}

#[cfg(feature = "export")]
#[test]
fn a_report_keeps_text_as_text() {
    let link = Link::from_address("#name=%3Cscript%3E&notes=%3C/p%3E%22&storm.front.maxTicks=12").unwrap();
    let html = stormbook::export::report::html(&link, "javascript:alert(1)//\"");
    assert!(html.contains("<h1>&lt;script&gt;</h1>") && html.contains("<td>24 ticks</td><td>12 ticks</td>"));
    assert!(!html.contains("<script") && html.contains("href=\"\""));
}
