//! `compare`, on our own tables and on logs as games and spreadsheets save them.

use stormbook::Tuning;

use crate::run::{Outcome, piped, stormbook};

const SURVIVAL: &str = "tests/data/own/survival.json";

fn compare(log: &str, arguments: &[&str]) -> Outcome {
    piped(log, &[&["compare", "-"], arguments].concat())
}

/// The storm on show once a second, with `row` given the second and a way to ask for the rain at any.
fn storm_log(header: &str, row: impl Fn(f64, &dyn Fn(f64) -> f64) -> String) -> String {
    let storm = Tuning::default().storm(18_974);
    let rain = |seconds: f64| {
        let ticks = seconds.max(0.0) / 36.0;
        let [before, after] = [0, 1].map(|next| storm.samples()[ticks as usize + next].rain);
        before + (after - before) * ticks.fract()
    };
    (0..2400).fold(format!("{header}\n"), |log, second| log + &row(second.into(), &rain) + "\n")
}

fn assert_says(outcome: &Outcome, status: i32, words: &str) {
    let said = format!("{}{}", outcome.output, outcome.errors);
    assert!(
        outcome.status == Some(status) && said.contains(words),
        "{:?}, not {words}: {said}",
        outcome.status
    );
}

#[test]
fn our_own_tables_match() {
    for (command, flags, against) in [
        ("storm --format csv", "", "storm 18974:"),
        ("storm --format spreadsheet --seed 208", "--seed 208", "storm 208:"),
        ("storm SURVIVAL --kind drizzle --format csv", "SURVIVAL --kind drizzle", "drizzle 18974:"),
        ("timeline --every 7 --format csv", "", "the timeline of world 1"),
        (
            "timeline tests/data/own/snow.json --every 60 --format spreadsheet",
            "tests/data/own/snow.json",
            "snowDepth",
        ),
        (
            "timeline SURVIVAL --place highlands --world-seed 4 --every 30 --format csv",
            "SURVIVAL --place highlands --world-seed 4",
            "world 4",
        ),
    ] {
        let [command, flags] = [command, flags].map(|words| words.replace("SURVIVAL", SURVIVAL));
        let log = stormbook(&command.split(' ').collect::<Vec<_>>()).output;
        assert_says(&compare(&log, &flags.split_whitespace().collect::<Vec<_>>()), 0, against);
        assert_says(&compare(&log, &["#storm.tickSeconds=35"]), 1, "The log differs");
    }
}

#[test]
fn each_usual_mistake_is_named() {
    type Mistake = fn(f64, &dyn Fn(f64) -> f64) -> f64;
    let mistakes: [(Mistake, &str); 8] = [
        (|at, rain| rain(at - 36.0), "rain is 36 s late"),
        (|at, rain| rain(at + 5.0), "rain is 5 s early"),
        (|at, rain| 1.2 * rain(at), "rain is 1.2 times too high"),
        (|at, rain| rain(at) / 2.0, "rain is 2 times too low"),
        (|at, rain| rain(at) + 0.25, "rain is 0.25 too high"),
        (|_, _| 0.0, "rain stays at 0"),
        (
            |at, rain| rain(at) * if at < 1200.0 { 1.0 } else { 1.5 },
            "rain is 1.5 times too high, from minute 20.",
        ),
        (
            |at, rain| if at == 720.0 { 2.5 } else { rain(at) },
            "rain is 2.50 at minute 12, where the notebook has 2.14.",
        ),
    ];
    for (mistake, words) in mistakes {
        let log = storm_log("seconds,rain", |at, rain| format!("{at},{:.4}", mistake(at, rain)));
        assert_says(&compare(&log, &["--seed", "18974"]), 1, words);
    }
}

#[test]
fn a_log_may_be_as_rough_as_it_likes_but_no_rougher() {
    let rough = storm_log("minute,rain", |at, rain| format!("{:.2},{:.1}", at / 60.0, rain(at)));
    assert_says(&compare(&rough, &[]), 0, "2,400 rows of rain");
    let floats = storm_log("seconds,rain", |at, rain| format!("{at},{}", f64::from(rain(at) as f32)));
    assert_says(&compare(&floats, &[]), 0, "matches");
    let three_digits = storm_log("seconds,rain", |at, rain| format!("{at},{:.2e}", rain(at)));
    assert_says(&compare(&three_digits, &[]), 0, "matches");
    let slightly_high = storm_log("seconds,rain", |at, rain| format!("{at}.000,{:.6}", 1.002 * rain(at)));
    assert_says(&compare(&slightly_high, &[]), 1, "rain is 1.002 times too high");
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let clean = storm_log("seconds,stage,rain", |at, rain| format!("{at},front,{:.3}", rain(at)));
    let (header, rows) = clean.split_once('\n').unwrap();
    for log in [
        clean.replace(',', ";").replace('.', ",").replace('\n', "\r\n"),
        clean.replace(',', "\t"),
        format!("\u{feff}Weather, run 3\n\n Seconds (s) ,STAGE,Rain [mm]\n{}", rows.replace('\n', "\n,,\n")),
        format!("{header}\n{}", rows.lines().rev().map(|row| format!("{row}\n")).collect::<String>()),
        format!("{}# Paused\n{header}\n24", clean.replace("\n1234,", "\n\"1,234\",")),
    ] {
        assert_says(&compare(&log, &[]), 0, "The log matches storm 18974: 2,400 rows of rain.");
    }
}

#[test]
fn columns_can_be_matched_by_hand() {
    let log = storm_log("seconds,Precipitation,wind", |at, rain| format!("{at},{:.3},9.5", rain(at)));
    assert_says(&compare(&log, &[]), 1, "Not compared: \"Precipitation\"");
    assert_says(&compare(&log, &["--column", "precipitation=rain", "--column", "wind="]), 0, "rows of rain.");
    assert_says(&compare(&log, &["--column", "Precipitation=rian"]), 2, "no channel");
    assert_says(&compare(&log, &["--column", "Snow=rain"]), 2, "no heading");
}

#[test]
fn a_log_that_cannot_be_read_is_refused_with_its_cause() {
    for (log, words) in [
        ("", "no header"),
        ("time,rain\n0,0\n", "seconds or minute"),
        ("seconds,rain\n", "no rows"),
        ("seconds,speed\n0,1\n", "named like a channel"),
        ("seconds,rain\n0,0\n1,NaN\n", "\"NaN\" under \"rain\" on line 3"),
        ("seconds,rain\n0,0\nnoon,1\n", "\"noon\" under \"seconds\" on line 3"),
        ("seconds,rain\n1790000000,0\n", "line 2 that is not from 0"),
        ("seconds,rain\n0,0,5\n", "more cells on line 2"),
        ("seconds,rain\n600,\"1,234\"\n", "fraction or thousands"),
    ] {
        assert_says(&compare(log, &[]), 2, words);
    }
    assert_says(&stormbook(&["compare", "no-such-log.csv"]), 2, "no-such-log.csv can't be read");
    let large = tempfile::NamedTempFile::new().unwrap();
    large.as_file().set_len(1 << 30).unwrap();
    assert_says(&stormbook(&["compare", &large.path().to_string_lossy()]), 2, "over 64 MB");
}
