//! The quicker ways to play a session give what the plain ones do.

use proptest::prelude::*;
use serde_json::{Value, json};
use stormbook::Tuning;
use stormbook::plan::Plan;
use stormbook::timeline::{Figures, Metric, SpellTable, Timeline, envelope};
use stormbook::tuning::GAMES;

use super::race;
use crate::support::day::{with_day, with_states};
use crate::support::{own_weathers, seeded};

/// More worlds than there are lanes, so that lanes are filled again.
const WORLDS: u32 = 80;

fn assert_same_spells(plan: &Plan, hours: f64) {
    let table = SpellTable::of(plan, 7..7 + WORLDS, hours);
    let sessions: Vec<Figures> = (7..7 + WORLDS).map(|world| Figures::of(plan, world, hours)).collect();
    let bits = |values: Vec<Option<f64>>| Vec::from_iter(values.iter().map(|value| value.map(f64::to_bits)));
    for metric in Metric::all(plan) {
        let Metric::OfState(figure, key) = metric else { continue };
        let one_by_one = sessions.iter().map(|figures| metric.of(figures)).collect();
        assert_eq!(bits(table.each(figure, key).expect("a state")), bits(one_by_one), "{metric:?}");
    }
}

/// With no cues, and no driver that moves. The year, which stands still without seasons, is read in place of the hour.
fn stilled(tuning: &Tuning) -> Tuning {
    let text = tuning.to_json().parse::<Value>().expect("a file is JSON").to_string();
    let text = ["source", "times"].iter().fold(text, |text, member| {
        text.replace(&format!(r#""{member}":"hour""#), &format!(r#""{member}":"year""#))
    });
    let mut file: Value = text.parse().expect("it is still JSON");
    file["schedule"]["cues"] = json!([]);
    if text.contains(r#":"year""#) {
        file["schedule"]["seasons"] = json!([]);
    }
    for driver in file.get_mut("drivers").and_then(Value::as_array_mut).into_iter().flatten() {
        driver["drift"] = json!(0);
    }
    Tuning::from_json(&file.to_string()).expect("an allowed tuning")
}

#[test]
fn the_ready_games_have_the_same_spells_side_by_side() {
    for game in &GAMES {
        let tuning = stilled(&Tuning::from_json(game.json).unwrap());
        if !tuning.states.is_empty() {
            assert_same_spells(&tuning.plan_in(tuning.place_keys().last().unwrap_or_default()), 3.0);
        }
    }
}

#[test]
fn slots_and_ends_that_fall_on_ticks_give_the_same_spells() {
    for (gap, lead) in [(0.0, 0.0), (0.25, 0.0), (1.0, 30.0), (2.1, 6.3), (400.0, 0.0)] {
        let mut tuning = stilled(&race());
        tuning.set("schedule.leadMinutes", lead).unwrap();
        let mut plan = tuning.plan();
        (plan.timeline.min_gap_minutes, plan.timeline.max_gap_minutes) = (gap, gap);
        assert_same_spells(&plan, 0.5 + gap / 20.0);
    }
}

#[test]
fn one_play_gives_a_sessions_figures_and_its_envelope() {
    for game in &GAMES {
        let plan = Tuning::from_json(game.json).unwrap().plan();
        let hours = plan.timeline.hours;
        for world in 0..10 {
            let (timeline, columns) = Timeline::with_envelope(&plan, world, 70);
            assert_eq!(timeline, Timeline::new(&plan, world, hours), "{}", game.name);
            assert_eq!(timeline.unwrap().figures, Figures::of(&plan, world, hours), "{}", game.name);
            assert_eq!(columns, envelope(&plan, world, (0.0, hours * 3600.0), 70), "{}", game.name);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_states_have_the_same_spells_side_by_side(base in own_weathers(), seed in 0..u32::MAX / 2, ticks in 1.0..300.0) {
        let base = if seed % 3 == 0 { base } else { with_day(&base, seed) };
        let tuning = stilled(&with_states(&base, seed));
        let plan = tuning.plan_in(tuning.place_keys().next().unwrap_or_default());
        assert_same_spells(&plan, ticks * plan.tick_seconds / 3600.0);
    }
}
