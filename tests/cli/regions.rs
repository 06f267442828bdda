//! `stormbook regions`, run as a user runs it.

use crate::run::{piped, stormbook};

#[test]
fn the_csv_has_every_minute_and_agrees_with_the_summary() {
    let csv = stormbook(&["regions", "--years", "2", "--format", "csv"]).output;
    assert!(csv.starts_with("area,minute,month,temperatureF,humidity,wind,condition,fog\nLakeshore,0,1,"));
    let rows: Vec<Vec<&str>> =
        csv.lines().filter(|row| row.starts_with("Temperate,")).map(|row| row.split(',').collect()).collect();
    assert_eq!((csv.lines().count(), &rows[43_199][1..3]), (1 + 3 * 43_200, &["43199", "12"][..]));

    let summary = stormbook(&["regions", "--years", "2", "--format", "json"]).json();
    for (column, key) in [(3, "temperatureF"), (4, "humidity"), (5, "wind"), (7, "fog")] {
        let mean = rows.iter().map(|row| row[column].parse::<f64>().unwrap()).sum::<f64>() / 43_200.0;
        assert!((mean - summary["areas"][2]["year"][key].as_f64().unwrap()).abs() < 0.002, "{key}");
    }
}

#[test]
fn names_stay_text() {
    let file = r#"{ "regions": { "areas": [{ "name": "=SUM(1), \"so\"\n\u001b[2J🌩" }] } }"#;
    let csv = piped(file, &["regions", "-", "--format", "csv"]).output;
    let first = csv::Reader::from_reader(csv.as_bytes()).into_records().next().unwrap().unwrap();
    assert_eq!((&first[0], first.len()), ("'=SUM(1), \"so\"\n\u{1b}[2J🌩", 8));
    let table = piped(file, &["regions", "-", "--celsius"]).output;
    assert!(table.contains("=SUM(1)") && table.contains("°C") && !table.contains('\u{1b}'));
}

#[test]
fn years_past_the_limits_are_refused() {
    for years in ["0", "-1", "101", "1.5", "99999999999"] {
        let outcome = stormbook(&["regions", "--years", years]);
        assert_eq!(outcome.status, Some(2));
        assert!(outcome.errors.contains("a whole number from 1 to 100"), "{}", outcome.errors);
    }
}

#[test]
fn no_areas_give_a_header_and_a_notice() {
    let outcome = stormbook(&["regions", "#regions.areas=", "--format", "csv"]);
    assert_eq!((outcome.status, outcome.output.lines().count()), (Some(0), 1));
    assert!(outcome.errors.contains("no areas"));
}
