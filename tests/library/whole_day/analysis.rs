//! Warnings, targets and the solver, on a day's weather.

use stormbook::Tuning;
use stormbook::analysis::{day_warnings, schedule_warnings, sensitivity, turnable, warnings};
use stormbook::timeline::Metric::StormsPerHour;
use stormbook::tuning::edit::locks;
use stormbook::tuning::{GAMES, Measure, Statistic};

use super::{changed, open_world};

fn warned(tuning: &Tuning) -> Vec<String> {
    let first_words = |warning: String| warning.split([':', ',']).next().unwrap_or_default().to_owned();
    day_warnings(&tuning.plan()).iter().map(ToString::to_string).map(first_words).collect()
}

#[test]
fn no_ready_game_has_a_warning() {
    for game in GAMES {
        assert_eq!(warnings(&Tuning::from_json(game.json).unwrap().plan()), [], "{}", game.name);
    }
}

#[test]
fn each_way_for_a_day_to_go_wrong_is_named() {
    let only_thunder = [("kinds.shower.weight", 0.0), ("schedule.fairWeight", 0.0)];
    let cases: [(&[_], &[&str]); 6] = [
        (&[("fairWeather.fog.terms.0.curve.0.y", 0.2)], &["Fog jumps at midnight"]),
        (&[("ownChannels.temperature.terms.0.curve.0.y", 7.0)], &["Temperature jumps as the year turns"]),
        (&only_thunder, &["The odds of Thunderstorm do nothing unless they are 0"]),
        (&only_thunder[..1], &[]),
        (
            &[only_thunder[0], ("kinds.thunder.after.thunder.factor", 0.0)],
            &["No storm comes after Thunderstorm unless it is cued"],
        ),
        (&[("kinds.thunder.after.thunder.factor", 0.0)], &[]),
    ];
    for (values, wanted) in cases {
        assert_eq!(warned(&changed(values)), wanted, "{values:?}");
    }
    let mut seasonless = open_world();
    seasonless.edit(|settings| settings.schedule.seasons.clear()).unwrap();
    assert_eq!(warned(&seasonless), ["Temperature goes by the time of year"]);

    let never = changed(&[("kinds.thunder.hours.1.y", 0.0), ("kinds.thunder.hours.2.y", 0.0)]);
    assert!(schedule_warnings(&never.plan())[0].to_string().starts_with("Thunderstorm never comes"));
}

#[test]
fn the_solver_may_turn_odds_and_fair_weather_but_not_the_time_or_the_place() {
    let described = open_world().described();
    let paths: Vec<String> = turnable(&described).map(|(path, _)| path).collect();
    let has = |part: &str| paths.iter().any(|path| path.contains(part));
    for part in ["fairWeight", "after.thunder", "pass.gains.wind", "fairWeather.wind", "breeze.drift"] {
        assert!(has(part), "{part}");
    }
    for part in ["typical", "hours", "dayMinutes", "start", "lead", "altitude.level", "windFrom"] {
        assert!(!has(part), "{part}");
    }
}

#[test]
fn the_day_is_locked_with_the_channels_until_a_part_of_it_is_freed() {
    let mut tuning = open_world();
    let paths = [
        "fairWeather.wind.terms.0.curve",
        "fairWeather.fog.terms.0.curve",
        "drivers.breeze.drift",
        "channels.sky",
    ];
    assert_eq!(paths.map(|path| locks::is_locked(&tuning, path)), [true; 4]);
    locks::set(&mut tuning, paths[0], false).unwrap();
    assert_eq!(paths.map(|path| locks::is_locked(&tuning, path)), [false, true, true, true]);
}

#[test]
fn the_weight_of_no_storm_is_among_the_sliders_that_decide_how_often_one_comes() {
    let race = Tuning::from_json(include_str!("../../data/day/race.json")).unwrap();
    let ranked = sensitivity(&race, Measure::Timeline(StormsPerHour), Statistic::Mean, "");
    assert!(ranked.iter().any(|found| found.path == "schedule.fairWeight" && found.up.effect < 0.0));
}
