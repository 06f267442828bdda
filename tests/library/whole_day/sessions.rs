//! The schedule of a day, and the figures of sessions that open in mid-weather.

use stormbook::Tuning;
use stormbook::timeline::{Metric, Shares, Timeline, storms_per_hour};

use super::{changed, open_world};

#[test]
fn thunder_comes_only_in_the_afternoon_and_seldom_twice_running() {
    let thunder_of = |tuning: &Tuning| {
        let plan = tuning.plan();
        let storms = Timeline::new(&plan, 1, 1000.0).unwrap().storms;
        let thunder = || storms.iter().filter(|storm| storm.kind.is("thunder"));
        assert!(thunder().all(|storm| (11.0..18.0).contains(&plan.schedule.hour_at(storm.start_minute))));
        let repeats = storms.windows(2).filter(|pair| pair.iter().all(|storm| storm.kind.is("thunder")));
        (thunder().count(), repeats.count())
    };
    let (count, repeats) = thunder_of(&open_world());
    assert!(count > 100 && repeats > 0);
    assert_eq!(thunder_of(&changed(&[("kinds.thunder.after.thunder.factor", 0.0)])).1, 0);
}

#[test]
fn the_weight_of_no_storm_thins_storms_and_leaves_their_shares() {
    let plan = |weight| changed(&[("schedule.fairWeight", weight), ("kinds.thunder.weight", 0.0)]).plan();
    // A storm takes about 9 minutes, and a calm 19. With even odds there are two calms to a storm.
    let rates = [0.0, 1.0].map(|weight| storms_per_hour(&plan(weight)));
    assert!((rates[0] - 60.0 / 28.0).abs() < 0.1 && (rates[1] - 60.0 / 47.0).abs() < 0.1, "{rates:?}");
    assert_eq!(Shares::of(&plan(1.0)).overall, [1.0, 0.0]);
}

#[test]
fn a_session_with_a_lead_has_the_storm_overhead_but_does_not_count_it() {
    let plan = changed(&[("schedule.leadMinutes", 90.0)]).plan();
    let mut opened_in_a_storm = 0;
    for world in 0..60 {
        let timeline = Timeline::new(&plan, world, 0.5).unwrap();
        let begun = timeline.storms.iter().filter(|storm| storm.start_minute >= 0.0).count();
        assert_eq!(Metric::StormsPerHour.of(&timeline.figures), Some(begun as f64 * 2.0));
        assert!(timeline.storms.iter().all(|storm| storm.end_minute > 0.0));

        let mut clock = changed(&[("schedule.leadMinutes", 90.0)]).clock(world);
        assert_eq!(clock.weather().kind().is_some(), begun < timeline.storms.len());
        opened_in_a_storm += timeline.storms.len() - begun;
        let wet =
            (0..1800).filter(|&second| clock.advance_to(f64::from(second) + 0.5).unwrap().rain > 0.0).count();
        let share = Metric::RainShare.of(&timeline.figures).unwrap();
        assert!((share * 1800.0 - wet as f64).abs() < 4.0, "world {world}");
    }
    assert!(opened_in_a_storm > 5);
}

#[test]
fn a_surge_from_before_play_counts_towards_the_highest_water() {
    let link = "#schedule.leadMinutes=120&timeline.tideMetres=0&timeline.hours=0.1";
    let tuning = Tuning::from_link(link).unwrap();
    let mut inherited = 0;
    for world in 0..40 {
        let mut clock = tuning.clock(world);
        inherited += u32::from(clock.weather().kind().is_none() && clock.weather().surge > 0.1);
        let highest =
            (0..=360).map(|second| clock.advance_to(second.into()).unwrap().surge).fold(0.0, f64::max);
        let figures = Timeline::new(&tuning.plan(), world, 0.1).unwrap().figures;
        assert!((Metric::HighestWaterMetres.of(&figures).unwrap() - highest).abs() < 0.02, "world {world}");
    }
    assert!(inherited > 2);
}
