//! What reaches standard output and standard error, wherever they lead.

use std::io::{self, Read};
use std::process::{Command, Stdio};

use crate::run::stormbook;

/// Its storms never have lightning, so every command has a warning to give.
const WARNED: &str = "tests/inputs/warn-no-lightning.json";

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stormbook"));
    command.args(arguments);
    command
}

fn closed_pipe() -> Stdio {
    io::pipe().expect("a pipe").1.into()
}

#[test]
fn a_closed_pipe_on_either_stream_changes_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [
        &["show", WARNED][..],
        &["show", "absent.json"],
        &["show", "--unknown"],
        &["link", WARNED],
        &["storm", WARNED, "--format", "json"],
        &["population", WARNED, "--storms", "500", "--format", "csv"],
        &["find", "safe", WARNED, "--storms", "500"],
        &["check", "#targets=lethal:share::0.01", "--storms", "500"],
        &["timeline", WARNED, "--every", "60"],
        &["timeline", WARNED, "--every", "60", "--format", "json"],
        &["timeline", WARNED, "--every", "60", "--format", "csv"],
        &["regions", WARNED, "--format", "csv"],
        &["export", "godot", WARNED, "--out", &folder.path().to_string_lossy()],
    ] {
        let usual = stormbook(arguments);
        assert!(!usual.errors.is_empty(), "{arguments:?}");
        let unheard = command(arguments).stderr(closed_pipe()).output().unwrap();
        assert!(
            (unheard.status.code(), unheard.stdout) == (usual.status, usual.output.into()),
            "{arguments:?}"
        );
        let unread = command(arguments).stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap();
        assert_eq!(unread.code(), usual.status, "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_million_readings_are_printed_as_they_are_made() {
    for format in ["json", "csv"] {
        let arguments = ["timeline", "--hours", "250", "--every", "0.9", "--format", format];
        let mut child = command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
        // It can't run far ahead of its reader, so whatever it holds now was made in advance.
        child.stdout.as_mut().unwrap().read_exact(&mut vec![0; 1_000_000]).unwrap();
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kilobytes: usize = peak.trim_end_matches("kB").trim().parse().unwrap();
        drop(child.stdout.take());
        assert!(child.wait().unwrap().success());
        assert!(kilobytes < 60_000, "{format}: {kilobytes} kB");
    }
}

/// What a terminal is sent, by way of util-linux's `script`.
#[cfg(target_os = "linux")]
fn on_a_terminal(arguments: &str) -> String {
    let line = format!("'{}' {arguments}", env!("CARGO_BIN_EXE_stormbook"));
    let mut script = Command::new("script");
    script.args(["-qec", &line, "/dev/null"]).env("TERM", "xterm").stdin(Stdio::null());
    String::from_utf8(script.output().expect("script is installed").stdout).expect("UTF-8")
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_names_as_text() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, r#"{ "regions": { "areas": [{ "name": "Forêt\u001b[2J\u009b31m" }] } }"#).unwrap();
    for arguments in ["regions --format csv", "show"] {
        let shown = on_a_terminal(&format!("{arguments} '{}'", file.path().display()));
        assert!(
            shown.contains(r"Forêt\u001b[2J\u009b31m") && !shown.contains(['\u{1b}', '\u{9b}']),
            "{arguments}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn long_timelines_show_progress_on_a_terminal() {
    let shown = on_a_terminal("timeline --timelines 20 --every 60 --format json > /dev/null");
    assert!(shown.contains("Timelines") && shown.contains("Writing"), "{shown}");
}

#[test]
fn csv_keeps_every_digit_unless_it_is_for_a_spreadsheet() {
    let [exact, tidy] = ["csv", "spreadsheet"].map(|format| stormbook(&["storm", "--format", format]).output);
    assert!(exact.starts_with("minute,") && exact.contains("\n1.7999999999999998,"));
    assert!(tidy.starts_with("\u{feff}minute,") && tidy.contains("\n1.8,"));
    for arguments in
        ["population --storms 99", "timeline", "timeline --every 7", "regions", "find safe --storms 99"]
    {
        let arguments: Vec<&str> = arguments.split(' ').chain(["--format", "spreadsheet"]).collect();
        let table = stormbook(&arguments).output;
        let decimals = table.split([',', '\n']).filter_map(|cell| Some(cell.split_once('.')?.1.len()));
        assert!(table.starts_with('\u{feff}') && decimals.max() <= Some(9), "{arguments:?}");
    }
}
