//! Targets on the share of storms that meet several conditions.

use stormbook::Tuning;
use stormbook::analysis::{Verdict, Vocabulary, check, conditions_of, requirements_for};
use stormbook::tuning::Requirement;

use super::game;

#[test]
fn a_missed_promise_says_which_condition_fails_most_and_in_which_storms() {
    let tuning = game("match.json");
    let storms: Vec<_> = (0..2000).map(|seed| *tuning.storm(seed).summary()).collect();
    let is_on_time = |seed: &usize| (12.0..=16.0).contains(&storms[*seed].peak_minute);
    let has_notice = |seed: &usize| storms[*seed].notice_minutes.is_some_and(|notice| notice >= 1.0);
    let kept = (0..2000)
        .filter(is_on_time)
        .filter(has_notice)
        .filter(|&seed| storms[seed].duration_minutes <= 20.0)
        .count();

    let reading = &check(&tuning, 0..2000, &|_| {})[0];
    assert_eq!((reading.verdict, reading.estimate.unwrap().value), (Verdict::Missed, kept as f64 / 2000.0));
    assert!((0.04..0.08).contains(&reading.estimate.unwrap().value));
    let failing = [
        Vec::from_iter((0..2000).filter(|seed| !is_on_time(seed))),
        Vec::from_iter((0..2000).filter(|seed| !has_notice(seed))),
    ];
    let (breach, worst) = (reading.breach.unwrap(), usize::from(failing[1].len() > failing[0].len()));
    assert_eq!((breach.condition, breach.share), (Some(worst), failing[worst].len() as f64 / 2000.0));
    assert_eq!(breach.seeds(), Vec::from_iter(failing[worst][..4].iter().map(|&seed| seed as u32)));
}

#[test]
fn a_storm_with_no_value_fails_and_a_flag_is_0_or_1() {
    let share = |conditions: &str| {
        let tuning = Tuning::from_link(&format!("#targets=matches:share:0:&{conditions}")).unwrap();
        check(&tuning, 0..1000, &|_| {})[0].estimate.unwrap().value
    };
    let dangerous = share("targets.0.where.0.metric=dangerous&targets.0.where.0.min=1");
    assert!((0.2..0.6).contains(&dangerous));
    assert_eq!(share("targets.0.where.0.metric=noticeMinutes&targets.0.where.0.max=1000"), dangerous);
}

#[test]
fn a_promise_is_typed_in_the_search_s_language() {
    let (tuning, plan) = (game("match.json"), game("match.json").plan());
    let vocabulary = Vocabulary::of(plan.shown());
    let typed = |phrase: &str| requirements_for(&vocabulary.parse(phrase).unwrap(), &plan);
    let conditions = &tuning.targets[0].conditions;
    assert_eq!(
        typed("peaks between 12 and 16 minutes, at least a minute of notice, 20 minutes at most").unwrap(),
        **conditions
    );
    assert_eq!(typed(&vocabulary.phrase(&conditions_of(conditions))).unwrap(), **conditions);

    let words = |phrase| {
        Vec::from_iter(
            typed(phrase).unwrap().iter().map(|condition: &Requirement| condition.words(&plan.roster)),
        )
    };
    assert_eq!(
        words("safe, no lightning, notice over 0"),
        ["not lethal outside", "without lightning", "warning time at least 0.01 min"]
    );
    // Twenty minutes are a whole number of this game's ticks, so storms do last exactly that long.
    assert_eq!(
        words("under 20 minutes, over 10.1 minutes"),
        ["duration at most 19.99 min", "duration at least 10.1 min"]
    );
    assert_eq!(words("comfort never hits 0"), ["lowest comfort at least 0.01"]);
    assert!(typed("ends in rage").unwrap_err().starts_with("A promise can't hold \"ends in rage\""));
    assert!(typed("under 10 or over 20 minutes").is_err());
}
