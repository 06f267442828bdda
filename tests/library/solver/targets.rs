//! Targets, their typed bounds, and the ranking of sliders.

use stormbook::analysis::{Verdict, check, sensitivity};
use stormbook::plan::Roster;
use stormbook::storm::Metric;
use stormbook::tuning::{Measure, Statistic, Target};
use stormbook::{Tuning, timeline};

use super::linked;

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
    let ranked = sensitivity(&Tuning::default(), Measure::Storm(Metric::Lethal), Statistic::Share, "");
    let of = |path| ranked.iter().find(|influence| influence.path == path);
    let (front, kill) = (of("storm.front.maxTicks").unwrap(), of("storm.death.killPerTick").unwrap());
    assert!(front.up.effect > 0.05 && front.down.effect < -0.05);
    assert!((-0.02..0.0).contains(&kill.up.effect));
    assert_eq!(of("channels.fog.cloudGain"), None);
}

#[test]
fn a_typed_bound_may_have_a_unit() {
    let read = |measure, text: &str| {
        Target::starter(measure)
            .with_typed_bounds(&[String::new(), text.to_owned()], &Roster::default())
            .map(|target| target.max.unwrap())
    };
    let [minutes, metres, share, bare] =
        [Metric::DurationMinutes, Metric::PeakSurgeMetres, Metric::Lethal, Metric::PeakIntensity]
            .map(Measure::Storm);
    let rate = Measure::Timeline(timeline::Metric::StormsPerHour);
    for (measure, text, meant) in [
        (minutes, "45 min", 45.0),
        (minutes, "45Minutes ", 45.0),
        (minutes, "1,5 h", 90.0),
        (minutes, "90 s", 1.5),
        (minutes, "1 h 10 min", 70.0),
        (minutes, "1e1", 10.0),
        (minutes, "45.", 45.0),
        (metres, "2.5 m", 2.5),
        (metres, "50 cm", 0.5),
        (metres, "10 ft", 3.048),
        (minutes, "45m", 45.0),
        (share, "10 %", 0.1),
        (share, "10 percent", 0.1),
        (rate, "2/h", 2.0),
        (rate, "2 per hour", 2.0),
    ] {
        assert_eq!(read(measure, text), Ok(meant), "{text}");
    }
    for (measure, text, problem) in [
        (minutes, "45%", "is in min here, not \"%\""),
        (metres, "3 min", "is in m here"),
        (bare, "4 m", "has no unit"),
        (minutes, "min", "must be a number"),
        (share, "150%", "from 0 to 100"),
    ] {
        assert!(read(measure, text).unwrap_err().contains(problem), "{text}");
    }
}

#[test]
fn a_target_on_warning_time_says_that_it_is_an_average() {
    let target = Target::starter(Measure::Timeline(timeline::Metric::WarningMinutes));
    assert!(target.name(&Roster::default()).starts_with("Average warning time"));
}

#[test]
fn a_target_reads_the_same_whatever_else_is_measured_with_it() {
    for file in
        [include_str!("../../data/day/open-world.json"), include_str!("../../data/own/large-game.json")]
    {
        let mut tuning = Tuning::from_json(file).unwrap();
        tuning.set("timeline.hours", 3.0).unwrap();
        let place = tuning.place_keys().last().unwrap().to_owned();
        let target = |measure: Measure| {
            let statistic = if measure.is_flag() { Statistic::Share } else { Statistic::Mean };
            Target {
                statistic,
                place: if measure.is_of_storms() { String::new() } else { place.clone() },
                ..Target::starter(measure)
            }
        };
        let targets: Vec<Target> = Measure::shown(&tuning.plan()).into_iter().map(target).collect();
        let means = |targets: &[Target]| {
            let readings = check(&tuning.judged_on(targets.to_vec(), 3.0), 0..300, &|_| {});
            readings
                .into_iter()
                .map(|reading| reading.estimate.map_or(-1.0, |mean| mean.value))
                .collect::<Vec<f64>>()
        };
        for (target, together) in targets.iter().zip(means(&targets)) {
            let alone = means(std::slice::from_ref(target))[0];
            assert!((alone - together).abs() < 1e-9, "{}: {alone}, not {together}", target.metric.key());
        }
    }
}
