//! Schedules that defeat themselves.

use stormbook::Tuning;
use stormbook::analysis::schedule_warnings;

use super::games::{clockwork, game, with};

fn warned(tuning: &Tuning) -> Vec<String> {
    let first_words = |warning: String| warning.split([':', ',']).next().unwrap_or_default().to_owned();
    schedule_warnings(&tuning.plan()).iter().map(ToString::to_string).map(first_words).collect()
}

#[test]
fn sound_schedules_get_no_warning() {
    let cued = clockwork(r#""cues": [{ "minute": 5, "action": "start", "kind": "brief" }]"#);
    for tuning in [Tuning::default(), game("survival.json"), game("snow.json"), game("match.json"), cued] {
        assert_eq!(warned(&tuning), [""; 0]);
    }
}

#[test]
fn each_way_to_have_no_weather_is_named() {
    let never = r#""odds": [{ "key": "steady", "factor": 0 }]"#;
    let brief = |schedule: &str| with(clockwork(schedule), &[("kinds.brief.weight", 1.0)]);
    let boss = "brief never comes unless a game cues it";
    let cases: [(Tuning, &[&str]); 8] = [
        (clockwork(""), &[boss]),
        (with(clockwork(""), &[("kinds.steady.weight", 0.0)]), &["No storm ever comes unless it is cued"]),
        (brief(r#""openingCalmMinutes": 600"#), &["No storm comes in a session unless it is cued"]),
        (
            brief(&format!(r#""places": [{{ "key": "bay", {never} }}]"#)),
            &["steady never comes unless a game cues it"],
        ),
        (with(brief(""), &[("kinds.brief.earliestMinutes", 700.0)]), &["brief can't come before minute 700"]),
        (
            brief(&format!(
                r#""seasons": [{{ "key": "dry", "minutes": 650, {never} }}, {{ "key": "wet", "minutes": 5 }}]"#
            )),
            &["steady can't come before minute 650"],
        ),
        (
            clockwork(&format!(
                r#""seasons": [{{ "key": "wet", "minutes": 5 }}, {{ "key": "dry", "minutes": 5, {never} }}]"#
            )),
            &[boss, "dry has no weather"],
        ),
        (
            clockwork(&format!(r#""places": [{{ "key": "bay" }}, {{ "key": "cave", {never} }}]"#)),
            &[boss, "cave has no weather"],
        ),
    ];
    for (tuning, expected) in cases {
        assert_eq!(warned(&tuning), expected);
    }
}
