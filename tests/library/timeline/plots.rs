//! What the Timeline page draws.

use super::games::figures_of;
use stormbook::Tuning;
use stormbook::plan::Channel::{Intensity, Rain, SeaLevel, Surge, Tide};
use stormbook::plan::Roster;
use stormbook::timeline::{Column, Figures, Metric, Timeline, Worlds, envelope};

use super::clock::varied_tunings;

#[test]
fn a_column_holds_all_that_the_clock_shows_in_it_and_no_more() {
    for tuning in varied_tunings() {
        let mut clock = tuning.clock(1);
        for column in envelope(&tuning.plan(), 1, (10_000.0, 28_000.0), 60) {
            let times = (-1500..=1500).map(|step| column.seconds + f64::from(step) / 10.0);
            let seen: Vec<_> = times.map(|seconds| clock.advance_to(seconds).unwrap()).collect();
            // A fast tide bulges up to 0.09 m between two ticks.
            for (level, tolerance) in
                [(Intensity, 0.01), (Rain, 0.02), (Surge, 0.01), (Tide, 1e-6), (SeaLevel, 0.1)]
            {
                let values = || seen.iter().map(|weather| weather.get(level, &Roster::default()));
                let (least, most) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
                assert!(
                    (Column::range_of(level, &Roster::default())(&column).0 - least).abs() < tolerance,
                    "{level:?} of {column:?}: {least}"
                );
                assert!(
                    (Column::range_of(level, &Roster::default())(&column).1 - most).abs() < tolerance,
                    "{level:?} of {column:?}: {most}"
                );
            }
        }
    }
}

#[test]
fn a_time_finds_its_storm_and_a_span_its_strikes() {
    let timeline = Timeline::new(&Tuning::default().plan(), 1, 10.0).unwrap();
    let (start, end) = timeline.storms[1].span();
    let near = |seconds| timeline.storm_near(seconds, 60.0).map(|storm| storm.seed);
    assert_eq!([start - 59.0, start + 600.0, end + 59.0].map(near), [Some(2069445710); 3]);
    assert_eq!([0.0, start - 61.0, end + 61.0].map(near), [None; 3]);
    assert_eq!(timeline.storms_within((end - 1.0, end + 1.0)), &timeline.storms[1..2]);
    assert_eq!(timeline.strikes_within((0.0, start + 478.0)).count(), 2);
}

#[test]
fn histograms_hold_every_world_and_each_bar_opens_one_of_its_own() {
    let tuning = Tuning::default();
    let measured = Worlds((0..500).map(|seed| figures_of(&tuning, seed)).collect());
    for metric in Metric::BUILT_IN {
        let (bars, statistics) = (measured.histogram(metric, 10.0), measured.statistics(metric).unwrap());
        assert_eq!(bars.iter().map(|bar| bar.timelines).sum::<usize>(), statistics.count);
        for bar in bars {
            let value = metric.of(&figures_of(&tuning, bar.example.1)).unwrap();
            assert!((bar.span.0 - 1e-9..bar.span.1).contains(&value), "{metric:?}: {value} in {bar:?}");
        }
    }
    assert!(measured.statistics(Metric::WarningMinutes).unwrap().count < 500);
}

#[test]
fn percentiles_are_by_nearest_rank() {
    // No storm comes in the first hour of this world, so each session is one calm.
    let plan = Tuning::default().plan();
    let measured =
        Worlds((1..=40).rev().map(|hours| Figures::of(&plan, 1, f64::from(hours) / 64.0)).collect());
    let statistics = measured.statistics(Metric::LongestCalmMinutes).unwrap();
    assert_eq!(
        [statistics.p5, statistics.p50, statistics.p95, statistics.mean].map(|estimate| estimate.value),
        [2.0, 20.0, 38.0, 20.5].map(|steps| steps * 60.0 / 64.0)
    );
    assert!((statistics.mean.error() - 3.623 * 60.0 / 64.0).abs() < 0.001);
    assert_eq!(measured.statistics(Metric::WarningMinutes), None);
}
