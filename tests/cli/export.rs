//! `export` into a folder that already holds something.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::run::{Outcome, stormbook};

const SMALL: &str = "#terrain.files.heightmap=unity513&terrain.files.meshPoints=2&climate.gridSize=8";
const RETUNED: &str = "&name=Other&seed=5&worldSeed=4&storm.tickSeconds=20&channels.rain=0:0,2:1,4:6";

fn export(kind: &str, tuning: &str, folder: &Path) -> Outcome {
    stormbook(&["export", kind, tuning, "--out", &folder.to_string_lossy()])
}

fn exported(kind: &str, tuning: &str) -> TempDir {
    let folder = tempdir().expect("a temporary folder");
    let outcome = export(kind, tuning, folder.path());
    assert_eq!((outcome.status, outcome.errors.as_str()), (Some(0), ""));
    folder
}

/// Every file in a folder and those within it, hidden ones too.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).expect("a folder").flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if path.is_dir() {
            files
                .extend(contents(&path).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(path).expect("a file"));
        }
    }
    files
}

fn kept(folder: &Path) -> Vec<String> {
    contents(folder).into_keys().filter(|name| name.contains(".kept")).collect()
}

#[test]
fn exporting_over_an_export_replaces_it_without_a_word() {
    let retuned = format!("{SMALL}{RETUNED}");
    for kind in ["schema", "report", "unreal", "unity", "godot", "terrain", "lightning", "climate"] {
        let folder = exported(kind, SMALL);
        assert_eq!(export(kind, &retuned, folder.path()).errors, "", "{kind}");
        assert!(contents(folder.path()) == contents(exported(kind, &retuned).path()), "{kind}");
    }
}

#[test]
fn an_export_is_known_with_other_line_ends_or_from_another_engine() {
    for kind in ["unreal", "unity", "godot"] {
        let folder = exported(kind, SMALL);
        for (name, bytes) in contents(folder.path()) {
            fs::write(folder.path().join(name), String::from_utf8(bytes).unwrap().replace('\n', "\r\n"))
                .unwrap();
        }
        assert_eq!(export(kind, SMALL, folder.path()).errors, "", "a fixed file of {kind} needs a new row");
    }
    assert_eq!(export("unity", "#seed=1", exported("godot", SMALL).path()).errors, "");
}

#[test]
fn every_file_that_is_the_same_for_all_tunings_is_listed_as_released() {
    const LIST: &str = "src/cli/export/released.txt";
    let listed = fs::read_to_string(LIST).unwrap();
    let mut missing = String::new();
    for kind in ["unreal", "unity", "godot"] {
        let retuned = contents(exported(kind, &format!("#{RETUNED}")).path());
        for (name, bytes) in contents(exported(kind, SMALL).path()) {
            let row = format!("{:08x} {name}\n", crc32fast::hash(&bytes));
            if retuned[&name] == bytes
                && !name.starts_with("curves/")
                && !(listed.clone() + &missing).contains(&row)
            {
                missing += &row;
            }
        }
    }
    if std::env::var_os("UPDATE").is_some() {
        fs::write(LIST, listed + &missing).unwrap();
    } else {
        assert_eq!(missing, "", "run this test with UPDATE=1");
    }
}

#[test]
fn own_files_are_kept_and_named() {
    let folder = tempdir().unwrap();
    let tuning = stormbook(&["show", "#seed=9"]).output;
    let own = [("README.md", "My game"), ("README.md.kept", "Older"), ("tuning.json", tuning.as_str())];
    own.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let outcome = export("godot", SMALL, folder.path());
    assert_eq!(outcome.status, Some(0));
    assert!(outcome.errors.contains("README.md.kept-2\n") && outcome.errors.contains("tuning.json.kept\n"));

    let mut expected = contents(exported("godot", SMALL).path());
    let names = ["README.md.kept-2", "README.md.kept", "tuning.json.kept"];
    expected.extend(names.into_iter().zip(own).map(|(name, (_, text))| (name.to_owned(), text.into())));
    assert!(contents(folder.path()) == expected);
}

#[test]
fn edits_to_an_export_are_kept_and_so_is_the_input() {
    let folder = exported("unity", SMALL);
    let append = |name: &str| {
        let text = fs::read_to_string(folder.path().join(name)).unwrap() + "// Mine\n";
        fs::write(folder.path().join(name), &text).unwrap();
        text.into_bytes()
    };
    let (tuning, _) = (append("tuning.json"), append("Storm.cs"));
    export("unity", &folder.path().join("tuning.json").to_string_lossy(), folder.path());
    assert_eq!(kept(folder.path()), ["Storm.cs.kept", "tuning.json.kept"]);
    assert_eq!(contents(folder.path())["tuning.json.kept"], tuning);

    let folder = exported("terrain", SMALL);
    let mut sculpted = contents(folder.path())["heightmap.r16"].clone();
    sculpted[1000] ^= 1;
    fs::write(folder.path().join("heightmap.r16"), sculpted).unwrap();
    export("terrain", SMALL, folder.path());
    assert_eq!(kept(folder.path()), ["heightmap.r16.kept"]);
}

#[test]
fn a_file_that_cannot_be_placed_leaves_the_earlier_set() {
    let folder = exported("godot", SMALL);
    fs::remove_dir_all(folder.path().join("shown_storm")).unwrap();
    fs::write(folder.path().join("shown_storm"), "A file, where a folder must go").unwrap();
    fs::write(folder.path().join("README.md"), "Mine").unwrap();
    let before = contents(folder.path());
    let outcome = export("godot", &format!("{SMALL}{RETUNED}"), folder.path());
    assert_eq!(outcome.status, Some(2));
    assert!(outcome.errors.contains("shown_storm") && contents(folder.path()) == before);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_set() {
    let folder = exported("terrain", SMALL);
    let before = contents(folder.path());
    // A limit on the size of files fails a write as a full disk does.
    let outcome = std::process::Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 200; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_stormbook")])
        .args(["export", "terrain", &format!("{SMALL}{RETUNED}"), "--out"])
        .arg(folder.path())
        .output()
        .unwrap();
    assert_eq!(outcome.status.code(), Some(2));
    assert!(contents(folder.path()) == before);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_old_set_or_the_new() {
    use std::process::{Command, Stdio};
    let (folder, retuned) = (exported("godot", SMALL), format!("{SMALL}{RETUNED}"));
    let sets = [contents(folder.path()), contents(exported("godot", &retuned).path())];
    let count = || fs::read_dir(folder.path()).unwrap().count();
    let at_rest = count();
    let mut command = Command::new(env!("CARGO_BIN_EXE_stormbook"));
    command.args(["export", "godot", &retuned, "--out"]).arg(folder.path()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        if count() != at_rest {
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
            break;
        }
    }
    child.wait().unwrap();
    assert!(sets.contains(&contents(folder.path())) && count() == at_rest);
}
