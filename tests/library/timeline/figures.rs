use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::timeline::{Figures, Metric, TimeError, Timeline};

use super::clock::varied_tunings;
use crate::support::{seeded, tunings};

/// The figures as a player with a stopwatch would find them, looking up four times a second.
fn watched(tuning: &Tuning, world_seed: u32, hours: f64) -> [(Metric, Option<f64>); 8] {
    let settings = tuning.plan().timeline;
    let mut clock = tuning.clock(world_seed);
    let looks = (hours * 3600.0 * 4.0) as u32;
    let (mut storms, mut lethal, mut rain, mut shelter, mut surges) = (0.0, 0.0, 0.0, 0.0, 0.0);
    let (mut calm, mut longest_calm, mut highest) = (0.0, 0.0_f64, 0.0_f64);
    let (mut seed, mut dark_at, mut sheltered, mut met) = (None, None, false, true);
    let mut warnings = Vec::new();
    for minute in (1..=looks).map(|look| f64::from(look) / 240.0) {
        let weather = clock.advance_to(minute * 60.0).expect("a good time");
        if weather.stage.is_some() && seed.replace(weather.storm_seed) != Some(weather.storm_seed) {
            (storms, dark_at, sheltered, met) = (storms + 1.0, None, false, false);
            let death = tuning.storm(weather.storm_seed).lethal_minute();
            lethal += f64::from(death.is_some_and(|death| minute + death <= hours * 60.0));
        }
        rain += f64::from(weather.rain > 0.0);
        shelter += f64::from(weather.must_shelter);
        calm = if weather.stage.is_none() { calm + 1.0 / 240.0 } else { 0.0 };
        (longest_calm, highest) = (longest_calm.max(calm), highest.max(weather.sea_level));
        dark_at = dark_at.or((weather.sky >= 0.5).then_some(minute));
        if weather.must_shelter && !std::mem::replace(&mut sheltered, true) {
            warnings.push(minute - dark_at.unwrap_or(minute));
        }
        let flooding = weather.rip_current > 0.0 && weather.tide >= settings.tide_metres / 2.0;
        surges += f64::from(flooding && !std::mem::replace(&mut met, true));
    }
    let warning = (!warnings.is_empty()).then(|| warnings.iter().sum::<f64>() / warnings.len() as f64);
    [
        (Metric::StormsPerHour, Some(storms / hours)),
        (Metric::RainShare, Some(rain / f64::from(looks))),
        (Metric::ShelterShare, Some(shelter / f64::from(looks))),
        (Metric::LethalStormsPerHour, Some(lethal / hours)),
        (Metric::WarningMinutes, warning),
        (Metric::LongestCalmMinutes, Some(longest_calm)),
        (Metric::HighestWaterMetres, Some(highest)),
        (Metric::HighTideSurgesPerHour, Some(surges / hours)),
    ]
}

#[test]
fn figures_are_what_a_player_of_the_clock_would_see() {
    for (index, tuning) in varied_tunings().iter().enumerate() {
        for (world_seed, hours) in [(1, 10.0), (2, 6.5), (1, 3.25)] {
            let found = Figures::of(&tuning.plan(), world_seed, hours);
            for (metric, seen) in watched(tuning, world_seed, hours) {
                let tolerance = if metric.unit() == "min" { 0.005 } else { 0.001 };
                let found = metric.of(&found);
                let close =
                    found.zip(seen).map_or(found == seen, |(found, seen)| (found - seen).abs() < tolerance);
                assert!(close, "{metric:?} of tuning {index}, world {world_seed}: {found:?}, not {seen:?}");
            }
        }
    }
}

#[test]
fn a_timeline_without_danger_has_no_warning_time() {
    let figures = Figures::of(&Tuning::default().plan(), 1, 1.0);
    let metrics = [
        Metric::StormsPerHour,
        Metric::WarningMinutes,
        Metric::LongestCalmMinutes,
        Metric::HighestWaterMetres,
    ];
    assert_eq!(metrics.map(|metric| metric.of(&figures)), [Some(0.0), None, Some(60.0), Some(1.0)]);
}

#[test]
fn timelines_past_the_limits_are_refused() {
    for hours in [0.0, -1.0, 10_001.0, f64::INFINITY, f64::NAN] {
        let error = Timeline::new(&Tuning::default().plan(), 1, hours).unwrap_err();
        assert!(error.to_string().contains("at most 10000"), "{error}");
    }
    let link = "#timeline.minGapMinutes=0&timeline.maxGapMinutes=0&storm.tickSeconds=1&storm.infancy.bias=-1";
    let crowded = Tuning::from_link(link).unwrap();
    assert_eq!(Timeline::new(&crowded.plan(), 1, 100.0), Err(TimeError::TooManyStorms));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_tuning_gives_finite_figures(tuning in tunings(&["worldSeed", "storm", "channels", "player", "timeline"])) {
        let timeline = Timeline::new(&tuning.plan(), tuning.world_seed(), 4.0)?;
        prop_assert_eq!(Metric::StormsPerHour.of(&timeline.figures), Some(timeline.storms.len() as f64 / 4.0));
        for metric in Metric::BUILT_IN {
            let most = if metric.is_fraction() { 1.0 } else { 1e18 };
            let value = metric.of(&timeline.figures).unwrap_or(0.0);
            prop_assert!((0.0..=most).contains(&value), "{metric:?} is {value}");
        }
    }
}
