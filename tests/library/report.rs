//! The report on a retune.

use stormbook::Tuning;
use stormbook::tuning::{Link, Review};

fn report(fragment: &str, base: &str) -> String {
    stormbook::export::report::html(
        &Link::from_address(fragment).expect("a valid link"),
        &Review::default(),
        base,
    )
}

/// The cells after the first, in the row that begins with a name.
fn cells<'a>(html: &'a str, name: &str) -> Option<Vec<&'a str>> {
    let row = html.lines().find_map(|line| line.strip_prefix(&format!("<tr><td>{name}</td><td>")))?;
    Some(row.trim_end_matches("</td></tr>").split("</td><td>").collect())
}

#[test]
fn text_stays_text() {
    let html =
        report("#name=%3Cscript%3E&notes=%3C/p%3E%22&storm.front.maxTicks=12", "javascript:alert(1)//\"");
    assert!(html.contains("<h1>&lt;script&gt;</h1>") && html.contains("<td>24 ticks</td><td>12 ticks</td>"));
    assert!(!html.contains("<script") && html.contains("href=\"\""));
}

#[test]
fn a_baseline_is_measured_over_the_same_hours() {
    let html = report("#timeline.hours=100&was.timeline.hours=10&targets=highestWaterMetres:mean::9", "");
    let target = cells(&html, "Across sessions, the mean of highest water is at most 9 m").unwrap();
    assert_eq!(target[0], target[1]);
    assert!(html.contains("over 100 h") && !html.contains("What changed in hours of play"));
    assert!(!html.contains("The whole day"), "the article's storm has none");
}

#[test]
fn shorter_calms_show_in_the_figures_of_play() {
    let html = report("#timeline.minGapMinutes=10&timeline.maxGapMinutes=30", "");
    assert_eq!(cells(&html, "Duration, median").unwrap().len(), 2, "an unchanged figure is given once");
    assert!(html.contains("figures has changed") && !html.contains("<td>same</td>"));
    assert!(cells(&html, "Storms, mean").unwrap()[3].starts_with("+0.7"), "{html}");
    assert!(cells(&html, "Longest calm, mean").unwrap()[3].starts_with('−'));

    let html = report("#timeline.tideMetres=2", "");
    assert!(cells(&html, "Highest water, mean").is_some() && cells(&html, "Storms, mean").is_none());
}

#[test]
fn the_link_is_not_written_out() {
    let html = report(&format!("#notes={}", "rain%20".repeat(200)), "https://example.org/weather/");
    assert_eq!(html.matches("notes=rain%20").count(), 1);
    assert!(
        html.contains("&amp;end\">Open this tuning in Stormbook</a> <small>at https://example.org/weather/<")
    );
}

#[test]
fn every_value_of_the_day_is_compared_by_a_readable_label() {
    let before = Tuning::from_json(include_str!("../data/day/open-world.json")).unwrap();
    let labels = [
        ("drivers.breeze.drift", "Breeze · Drift"),
        ("fairWeather.wind.terms.0.curve.0.y", "Wind in fair weather · Influence 1 · Curve"),
        ("kinds.thunder.after.thunder.factor", "Thunderstorm · After Thunderstorm · Factor"),
        ("kinds.thunder.hours.0.y", "Thunderstorm · By the hour"),
        ("kinds.thunder.typicalHour", "Thunderstorm · Typical hour"),
        ("schedule.places.pass.levels.altitude.level", "Pass · Altitude · Level"),
        ("schedule.places.pass.gains.wind.gain", "Pass · Wind · Gain"),
        ("schedule.leadMinutes", "Schedule · Head start"),
        ("schedule.startYear", "Schedule · Starting time of year"),
    ];
    for (path, label) in labels {
        let mut after = before.clone();
        after.set(path, 0.5).unwrap();
        let changes = after.changes_from(&before);
        assert_eq!(changes.iter().map(|change| &*change.label).collect::<Vec<_>>(), [label]);
    }
    let changes = before.changes_from(&Tuning::default());
    let fair = changes.iter().find(|change| change.path == "fairWeather").unwrap();
    assert_eq!(fair.before, "none");
    assert_eq!(fair.after, "Sky by Cloud, Cumulus by Cloud, Wind by Breeze, Fog by hour");
}
