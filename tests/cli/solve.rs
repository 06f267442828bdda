//! `solve`.

use std::fs;

use crate::run::{piped, stormbook};

const TARGETS: &str = "tests/inputs/targets.json";

#[test]
fn solve_meets_the_sample_targets_and_check_confirms_it() {
    assert_eq!(stormbook(&["check", TARGETS]).status, Some(1));
    let solved = stormbook(&["solve", TARGETS]);
    assert_eq!(solved.status, Some(0), "{}", solved.errors);
    let checked = piped(&solved.output, &["check", "-", "--format", "json"]);
    assert_eq!(checked.status, Some(0));
    assert!(checked.json()["targets"].as_array().unwrap().iter().all(|target| target["tooClose"] == false));

    let [before, after] = [stormbook(&["show", TARGETS]).output, solved.output];
    let changed: Vec<&str> =
        after.lines().zip(before.lines()).filter(|(new, old)| new != old).map(|(new, _)| new).collect();
    assert!(changed.len() <= 7, "{changed:?}");
    assert!(changed.iter().all(|line| line.rsplit(' ').next().unwrap().len() <= 7), "not round: {changed:?}");
}

#[test]
fn solve_says_which_target_is_out_of_reach() {
    let outcome = stormbook(&["solve", "#targets=peakSurgeMetres:p50:50:,lethal:share::1"]);
    assert_eq!(outcome.status, Some(1));
    assert!(
        outcome.errors.lines().any(|line| line.starts_with("peakSurgeMetres") && line.ends_with("missed"))
    );
    assert!(
        outcome.errors.contains("In the way: the lock") && outcome.errors.contains("channels.surge.gain")
    );
    assert_eq!(outcome.json()["format"], "stormbook");
}

const EASY: &str =
    r#"{"name": "Mine", "targets": [{"metric": "lethal", "statistic": "share", "max": 0.25}]}"#;

#[test]
fn out_may_be_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("weather.json");
    let file = path.to_str().unwrap();
    fs::write(file, EASY).unwrap();
    let permissions = fs::metadata(file).unwrap().permissions();
    let printed = stormbook(&["solve", file, "--threads", "1"]);
    assert!(printed.errors.contains("Lethal outside") && printed.errors.contains("With lightning"));

    let written = stormbook(&["solve", file, "--out", file]);
    assert_eq!((written.status, written.output.as_str()), (Some(0), ""));
    assert_eq!(fs::read_to_string(file).unwrap(), printed.output);
    assert_eq!(fs::metadata(file).unwrap().permissions(), permissions);
    assert_eq!(stormbook(&["check", file]).status, Some(0));

    // The file had a layout of its own, and is kept. The one that `solve` wrote is simply replaced.
    assert!(written.errors.contains("weather.json.kept"));
    assert_eq!(stormbook(&["solve", file, "--out", file]).status, Some(0));
    assert_eq!(fs::read_to_string(path.with_added_extension("kept")).unwrap(), EASY);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn out_is_left_as_it_is_unless_all_goes_well() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("weather.json");
    let file = path.to_str().unwrap();
    fs::write(file, EASY).unwrap();
    assert_eq!(
        stormbook(&["solve", "#targets=durationMinutes:p50:22.3:22.7", "--out", file]).status,
        Some(1)
    );
    assert_eq!(stormbook(&["solve", "#targets=lethl:share::0.1", "--out", file]).status, Some(2));

    let mut read_only = fs::metadata(file).unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(file, read_only).unwrap();
    for out in [&path, folder.path(), &folder.path().join("missing/weather.json")] {
        let outcome = stormbook(&["solve", "#targets=lethal:share::0.5", "--out", out.to_str().unwrap()]);
        assert!(
            outcome.status == Some(2) && outcome.errors.contains("can't be written"),
            "{}",
            outcome.errors
        );
    }
    assert_eq!(fs::read_to_string(file).unwrap(), EASY);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
