//! What holds for every tuning within the limits, in format 2 and in format 3.

use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::analysis::{check, warnings};
use stormbook::population::{PercentileBands, Population, PopulationFigures};
use stormbook::storm::{Metric, Storm};
use stormbook::tuning::Link;

use super::game;
use crate::support::day::with_day;
use crate::support::{own_weathers, seeded};
use crate::timeline::clock::time_shown;

/// Half of them have a whole day's weather.
fn any_weather() -> impl Strategy<Value = Tuning> {
    let days = (own_weathers(), 0..u32::MAX / 2).prop_map(|(base, seed)| with_day(&base, seed));
    prop_oneof![own_weathers(), days]
}

fn assert_kernel_agrees(tuning: &Tuning, count: u32) {
    let (plan, first) = (tuning.plan(), tuning.seed().saturating_sub(count));
    for kind in plan.kinds().take(3) {
        for (seed, summary) in Population::new(kind, first..first + count).summaries() {
            // Debug text tells apart all floats, 0 and -0 too.
            assert_eq!(
                format!("{summary:?}"),
                format!("{:?}", Storm::new(kind, seed).summary()),
                "{}",
                tuning.to_link()
            );
        }
    }
}

#[test]
fn the_kernel_gives_the_games_storms_to_the_bit() {
    for file in ["snow.json", "survival.json", "match.json"] {
        assert_kernel_agrees(&game(file), 1001);
    }
    assert_kernel_agrees(&crate::whole_day::open_world(), 1001);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_kernel_gives_each_storm_to_the_bit(tuning in any_weather()) {
        assert_kernel_agrees(&tuning, 15);
    }

    #[test]
    fn storms_and_all_that_is_said_of_them_are_finite(tuning in any_weather()) {
        let (plan, storm) = (tuning.plan(), tuning.storm(tuning.seed()));
        prop_assert!((2..=2201).contains(&storm.samples().len()));
        for sample in storm.samples() {
            prop_assert!(storm.columns().iter().all(|&channel| sample.get(channel, &plan.roster).is_finite()), "{sample:?}");
            prop_assert!(storm.columns().iter().all(|&channel| !plan.is_off(channel) || sample.get(channel, &plan.roster) == 0.0));
            prop_assert!(plan.own.iter().zip(sample.own()).all(|(row, value)| (row.min..=row.max + f64::from(row.wraps) * 1e-9).contains(value)));
        }
        prop_assert!(Metric::all(&plan).iter().filter_map(|&metric| storm.figure(metric)).all(f64::is_finite));
        let figures = PopulationFigures::of_kinds(plan.shown(), Some(Tuning::default().plan().shown()), 9);
        prop_assert!(figures.amounts.iter().all(|amount| amount.bins.len() <= 51));
        let said = (figures, PercentileBands::rough(plan.shown(), 5, 60.0), check(&tuning, 0..9, &|_| {}), warnings(&plan));
        let said = format!("{said:?}");
        prop_assert!(!said.contains("NaN") && !said.contains(": inf") && !said.contains("-inf"), "{said}");
    }

    #[test]
    fn a_clock_s_weather_depends_on_time_alone(tuning in any_weather(), times in prop::collection::vec(0.0..7200.0, 1..5)) {
        let mut clock = tuning.clock(1);
        for seconds in times {
            let shown = time_shown(&clock, seconds);
            let weather = clock.advance_to(seconds)?;
            prop_assert_eq!(weather, tuning.clock(1).jump_to(shown)?);
            prop_assert!(weather.own().iter().all(|value| value.is_finite()));
        }
    }

    #[test]
    fn files_and_links_hold_a_tuning_to_the_bit(tuning in any_weather(), baseline in any_weather()) {
        prop_assert_eq!(&Tuning::from_json(&tuning.to_json())?, &tuning);
        let link = Link { tuning, baseline: Some(baseline), ..Link::default() };
        prop_assert_eq!(Link::from_address(&link.fragment())?, link);
    }

    #[test]
    fn a_damaged_link_is_refused_or_read_as_a_valid_tuning(at in 0..2000_usize, patch in "[-&=.,:0-9a-c]{0,3}") {
        let mut link = game("snow.json").to_readable_link();
        link.replace_range(at..at + 1, &patch);
        if let Ok(tuning) = Tuning::from_link(&link) {
            prop_assert!(tuning.storm(1).summary().duration_minutes > 0.0);
            prop_assert_eq!(Tuning::from_json(&tuning.to_json())?, tuning);
        }
    }
}
