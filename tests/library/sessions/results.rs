//! Promises about sessions in pictures, in comparisons and in the ready games.

use stormbook::Tuning;
use stormbook::analysis::{SideBySide, Sketch, check, play_changes};
use stormbook::degrees::Degrees;
use stormbook::export::report;
use stormbook::timeline::{Figures, Metric, Timeline};
use stormbook::tuning::edit::targets;
use stormbook::tuning::{GAMES, Link, Measure, Review};

use super::{open_world, race, read};

#[test]
fn a_sketch_has_the_figures_the_storms_and_the_spells_of_the_whole_session() {
    let tuning = open_world();
    let plan = tuning.plan_in("pass");
    let metrics = ["count.snowing", "worstMinute"].map(|key| Metric::find(&plan, key).unwrap());
    for sketch in Sketch::of_worlds(&tuning, "pass", &[3, 4], &metrics) {
        let timeline = Timeline::new(&plan, sketch.seed, plan.timeline.hours).unwrap();
        for metric in metrics {
            assert_eq!(sketch.figure(Measure::Timeline(metric)), Some(metric.of(&timeline.figures)));
        }
        let outline = &sketch.outline;
        let within = outline.intensity.iter().filter(|point| point.0 <= outline.minutes);
        let highest = within.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
        assert!((highest.0 - metrics[1].of(&timeline.figures).unwrap()).abs() < 1e-6);
        assert!(outline.intensity.len() <= 606 && outline.spells.len() == 1);
        let first_snow = timeline.spells.iter().find(|spell| spell.state == 0).unwrap();
        assert_eq!(outline.spells[0].1[0].0, first_snow.span.0 / 60.0);
    }
}

#[test]
fn the_worlds_under_a_missed_promise_break_it_in_its_place() {
    let mut tuning = open_world();
    let promises = read(&tuning, "on the pass it never snows in the first 3 hours").unwrap();
    targets::set(&mut tuning, &promises).unwrap();
    let breach = check(&tuning, 0..100, &|_| {})[0].breach.unwrap();
    assert!(
        breach
            .words(&promises[0], &tuning.roster())
            .ends_with("match “it snows in the first 3 h”, which is too many")
    );
    let plan = tuning.plan_in("pass");
    let first_snow = Metric::find(&plan, "first.snowing").unwrap();
    assert!(
        breach.seeds().iter().all(|&seed| first_snow.of(&Figures::of(&plan, seed, 4.0)).unwrap() <= 180.0)
    );
}

/// The race with no wet track and no promises, and with more rain.
fn earlier_race() -> Tuning {
    let mut earlier = race();
    earlier
        .edit(|settings| {
            (settings.targets.clear(), settings.states.pop(), settings.schedule.fair_weight = 0.0)
        })
        .expect("a good edit");
    earlier
}

#[test]
fn a_baseline_is_compared_on_promises_and_on_few_figures_of_states() {
    let changes = play_changes(&earlier_race(), &race()).remove(0).changes.unwrap();
    let row = |name: &str| {
        changes.iter().find(|row| row.name == name).unwrap_or_else(|| panic!("{name}: {changes:?}"))
    };
    assert!(row("Sessions in which it rains at some point").change().starts_with('−'));
    assert_eq!(row("Sessions in which Wet track is on at the end").figure_before(), "no such state");
    let of_states = changes.iter().filter(|row| row.after.measure.state().is_some());
    assert_eq!(
        Vec::from_iter(of_states.map(|row| &*row.name)),
        ["Raining: share of the time, mean", "Wet track: share of the time, mean"]
    );

    let compared = SideBySide::of(&[earlier_race(), race()], &race(), &[], 500, Degrees::Celsius).targets;
    assert_eq!(compared[2][..2], ["In at most 12% of sessions, Wet track is on at the end", "no such state"]);
    assert!(compared[2][2].ends_with("% (missed)"));
}

#[test]
fn the_report_gives_each_promise_as_a_sentence_with_what_fails() {
    let link = Link { tuning: race(), baseline: Some(earlier_race()), ..Link::default() };
    let html = report::html(&link, &Review::default(), "");
    assert!(
        html.contains(
            "<td>In at most 12% of sessions, Wet track is on at the end</td><td>no such state</td>"
        )
    );
    assert!(html.contains("of sessions match “it rains in the first 5 min”, which is too many"));
}

#[test]
fn a_ready_match_has_one_squall_and_a_ready_race_has_promises_to_solve() {
    let game = |name| Tuning::from_json(GAMES.iter().find(|game| game.name == name).unwrap().json).unwrap();
    let plan = game("Twenty-minute match").plan();
    assert_eq!(plan.timeline.hours, 20.0 / 60.0);
    assert!(
        (0..200)
            .all(|seed| Metric::StormCount.of(&Figures::of(&plan, seed, plan.timeline.hours)) == Some(1.0))
    );
    assert_eq!(game("Thirty-minute race").targets, race().targets);
    assert!(check(&game("Thirty-minute race"), 0..500, &|_| {}).iter().all(|reading| !reading.met));
}
