//! `compare`, on our own tables and on logs as games and spreadsheets save them.

use stormbook::Tuning;
use stormbook::game_log::looks_like_a_log;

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
        format!("```csv\n{clean}```"),
        clean.replace(",front", " s,front"),
        clean.replace("\n5,front,0.000", "\n5,front,n/a"),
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
        ("FrameTime,rain\n0,0\n", "Choose one with --time"),
        ("Time (frames),rain\n0,0\n", "Choose one with --time"),
        ("time,rain\nframes,mm\n0,0\n", "\"frames\" under \"time\" on line 2"),
        ("seconds,rain\n", "no rows"),
        ("time,rain\n1 s,0\n2 min,0\n", "\"2 min\" under \"time\" on line 3"),
        ("seconds,speed\n0,1\n", "named like a channel"),
        ("seconds,rain\n0,0\n1,wet\n", "\"wet\" under \"rain\" on line 3"),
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

const MATCH: &str = "The log matches storm 18974: 3 rows of rain and wind.";

fn compare_file(name: &str) -> Outcome {
    stormbook(&["compare", &format!("tests/data/logs/{name}.csv")])
}

/// Three rows of the storm on show, with their times in a unit of some seconds.
fn three_rows(header: &str, unit_seconds: f64) -> String {
    let rows = [(720.0, "2.144,0.248"), (756.0, "2.945,0.577"), (792.0, "3.644,0.622")];
    let rows = rows.map(|(seconds, cells)| format!("{:.6},{cells}\n", seconds / unit_seconds));
    format!("{header}\n{}", rows.concat())
}

#[test]
fn a_log_in_which_nothing_happens_is_no_match() {
    assert_says(&compare_file("dead-weather"), 2, "has nothing to compare");
    assert_says(
        &stormbook(&["compare", "tests/data/logs/dead-weather.csv", "--seed", "18974"]),
        1,
        "stays at 0",
    );
    // The tide moves in a calm, and a calm's temperature isn't 0.
    for tuning in ["#v=1&end", "tests/data/own/snow.json"] {
        let log = stormbook(&["timeline", tuning, "--every", "10", "--format", "csv"]).output;
        let opening: String = log.lines().take(10).map(|row| format!("{row}\n")).collect();
        assert_says(&compare(&opening, &[tuning]), 2, "has nothing to compare");
    }
}

#[test]
fn a_storm_that_is_far_too_weak_is_not_taken_for_a_calm() {
    let log = storm_log("seconds,rain", |at, rain| format!("{at},{:.4}", rain(at) / 5.0));
    assert_says(&compare(&log, &[]), 1, "storm 18974: rain is 5 times too low");
}

#[test]
fn times_are_read_by_any_usual_heading_with_their_unit() {
    let unitless = compare_file("time-heading");
    assert_says(&unitless, 0, MATCH);
    assert_says(&unitless, 0, "\"time\" is read as seconds");
    for (header, unit_seconds) in [
        ("t,rain,wind", 1.0),
        ("Time (s),rain,wind", 1.0),
        ("# time/s,rain,wind", 1.0),
        ("time_ms,rain,wind", 0.001),
        ("GameTimeMs,rain,wind", 0.001),
        ("Elapsed [min],rain,wind", 60.0),
        ("Time in hours,rain,wind", 3600.0),
        ("time,rain,wind\nms,mm/h,m/s", 0.001),
        ("Time,Rain,Wind\n[min],,", 60.0),
        ("Time,Tuesday\nTime,rain,wind\n(s),-,-", 1.0),
    ] {
        assert_says(&compare(&three_rows(header, unit_seconds), &[]), 0, MATCH);
    }
    assert_says(&compare(&three_rows("t,rain,wind", 0.001).replace(".000000", "ms"), &[]), 0, MATCH);
    let with_timestamp = three_rows("seconds,rain,wind", 1.0).replace("\n7", "\n1790000000,7");
    assert_says(&compare(&format!("timestamp,{with_timestamp}"), &[]), 0, MATCH);
    assert_says(&compare(&three_rows("t,rain,wind", 1.0).replace(',', "   "), &[]), 0, MATCH);
}

#[test]
fn the_times_can_be_chosen_by_hand() {
    let log = three_rows("Zeit,rain,wind", 0.001);
    assert_says(&compare(&log, &["--time", "zeit=ms"]), 0, MATCH);
    assert_says(&compare(&log, &["--time", "Uhr"]), 2, "no column \"Uhr\"");
    assert_says(&compare(&log, &["--time", "Zeit=frames"]), 2, "ms, s, min or h");
    assert_says(&compare(&three_rows("time,rain,wind", 60.0), &["--time", "time=min"]), 0, MATCH);
}

#[test]
fn unreals_profiler_is_read_with_its_groups_and_its_closing_rows() {
    assert_says(&compare_file("unreal-profiler"), 0, MATCH);
    assert_says(
        &compare(&three_rows("Sky/Seconds,Sky/Rain,Sky/Wind", 1.0), &["--time", "Sky/Seconds"]),
        0,
        MATCH,
    );
    let grown = "EVENTS,FrameTime,GPU/Fog\n,16.67,0.31\n,16.67,0.31,720,2.144\n,16.67,0.31,756,2.945,0.577\n\
                 ,16.67,0.31,792,3.644,0.622\nEVENTS,FrameTime,GPU/Fog,Weather/Seconds,Weather/Rain,Weather/Wind\n\
                 [HasHeaderRowAtEnd],1,[platform],Windows,[config],Development,[commandline],\" -game\"";
    assert_says(&compare(grown, &[]), 0, MATCH);
    assert_says(&compare(&grown.replace("0.577", "0.9"), &[]), 1, "wind is 0.9");
}

#[test]
fn a_last_line_may_be_cut_anywhere_but_not_be_wrong() {
    assert_says(&compare_file("cut-in-last-cell"), 0, MATCH);
    let whole = three_rows("seconds,rain,wind", 1.0);
    for lost in 1..="792.000000,3.644,0.622\n".len() {
        assert_says(&compare(&whole[..whole.len() - lost], &[]), 0, "The log matches");
    }
    assert_says(&compare(&whole.replace("0.622\n", "0.9"), &[]), 1, "wind is 0.9");
    assert_says(&compare(&whole.replace("0.622\n", "0.6\n"), &[]), 1, "wind is 0.6");
}

#[test]
fn a_value_that_is_not_a_number_is_a_difference() {
    let words = "wind is not a number from minute 13.2";
    assert_says(&compare_file("nan"), 1, words);
    for spelling in ["NaN", "-nan(ind)", "inf", "-Infinity", "∞", "1.#QNAN0"] {
        assert_says(
            &compare(&three_rows("seconds,rain,wind", 1.0).replace("0.622", spelling), &[]),
            1,
            words,
        );
    }
    assert_says(&compare("seconds,wind\n720,nan\n756,nan\n", &[]), 1, "wind is not a number from minute 12");
}

#[test]
fn a_log_is_held_against_the_world_and_place_that_it_names() {
    let timeline = |flags: &[&str]| {
        stormbook(
            &[&["timeline", SURVIVAL, "--place", "highlands", "--every", "60", "--format", "csv"], flags]
                .concat(),
        )
        .output
    };
    let table = timeline(&["--world-seed", "777"]);
    let (header, rows) = table.split_once('\n').unwrap();
    let log = format!("{header},worldSeed,place\n{}", rows.replace('\n', ",777,highlands\n"));
    assert_says(&compare(&log, &[SURVIVAL]), 0, "matches the timeline of world 777 in highlands");
    assert_says(&compare(&log, &[SURVIVAL, "--place", "coast"]), 1, "world 777 in coast");
    let respelt = compare(&log.replacen(",777,highlands", ",777.0,HIGHLANDS", 2), &[SURVIVAL]);
    assert_says(&respelt, 0, "601 rows");
    let walked = format!(
        "{log}99999,{},coast\n",
        rows.lines().next().unwrap().split_once(',').unwrap().1.to_owned() + ",777"
    );
    assert_says(&compare(&walked, &[SURVIVAL]), 0, "when the game went to another place.");
    assert_says(&compare(&log, &[]), 2, "the place \"highlands\"");
    assert_says(&compare(&timeline(&[]), &[SURVIVAL]), 0, "matches the timeline of world 1 in highlands");
}

#[test]
fn a_log_is_compared_up_to_its_first_retune() {
    let table = stormbook(&["timeline", "--every", "60", "--hours", "4", "--format", "csv"]).output;
    let (header, rows) = table.split_once('\n').unwrap();
    let log = |retuned_from: usize| {
        let row = |(minute, row): (usize, &str)| match minute < retuned_from {
            true => format!("{row},0\n"),
            false => format!("{},1\n", row.replace(",0,", ",9,")),
        };
        format!("{header},Retunes\n{}", rows.lines().enumerate().map(row).collect::<String>())
    };
    let ran = compare(&log(200), &[]);
    assert_says(&ran, 0, "200 rows of");
    assert_says(&ran, 0, "Not compared: all from minute 200, when the game was retuned.");
    assert_says(&compare(&log(200).replace(",1\n", ",0\n"), &[]), 1, "at minute 200");
    assert_says(&compare(&log(0), &[]), 2, "has no row from before the game was retuned");
}

#[test]
fn a_log_is_told_from_a_tuning_or_a_message_by_its_text() {
    let log = three_rows("Run of #seed=4\ntime,rain,wind", 1.0);
    let utf16: Vec<u8> = log.replace(',', "\t").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(!looks_like_a_log(b"Try these seeds\n12, 15\nhttps://example.com/#v=1&seed=12&end"));
    assert!(looks_like_a_log(log.as_bytes()) && looks_like_a_log(&utf16));
    assert!(looks_like_a_log(&std::fs::read("tests/data/logs/unreal-profiler.csv").unwrap()));
    let commented = std::fs::read_to_string("tests/inputs/same-commented.json").unwrap();
    for text in
        [&commented, "0,25", "Try this:\nhttps://example.org/#seed=4\nIt peaks at 12 and ends by 40 or so"]
    {
        assert!(!looks_like_a_log(text.as_bytes()), "{text}");
    }
}
