//! `export` into a folder that already holds something.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use stormbook::Tuning;
use stormbook::export::engine::{Engine, bundle};
use stormbook::export::manifest::hash;
use stormbook::export::{Moment, zipped};
use tempfile::{TempDir, tempdir};

use crate::run::{Outcome, stormbook};

const SMALL: &str = "#terrain.files.heightmap=unity513&terrain.files.meshPoints=2&climate.gridSize=8";
const RETUNED: &str = "&name=Other&seed=5&worldSeed=4&storm.tickSeconds=20&channels.rain=0:0,2:1,4:6";
const RETUNED_LINK: &str = "#seed=5&storm.front.bias=0.13";
/// A tuning with channels of its own.
static SNOW: LazyLock<String> =
    LazyLock::new(|| Tuning::from_json(include_str!("../data/own/snow.json")).expect("an example").to_link());

fn export(kind: &str, tuning: &str, folder: &Path) -> Outcome {
    stormbook(&["export", kind, tuning, "--out", &folder.to_string_lossy()])
}

fn export_unnamed(kind: &str, folder: &Path) -> Outcome {
    stormbook(&["export", kind, "--out", &folder.to_string_lossy()])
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
fn other_line_ends_are_no_edit() {
    let folder = exported("godot", SMALL);
    for (name, bytes) in contents(folder.path()) {
        fs::write(folder.path().join(name), String::from_utf8(bytes).unwrap().replace('\n', "\r\n")).unwrap();
    }
    assert_eq!(export("godot", RETUNED_LINK, folder.path()).errors, "");
}

#[test]
fn a_file_that_would_not_change_is_not_touched() {
    let folder = exported("unreal", SMALL);
    let modified = |name: &str| fs::metadata(folder.path().join(name)).unwrap().modified().unwrap();
    for name in ["storm.hpp", "storm_tuned.hpp"] {
        fs::File::options()
            .write(true)
            .open(folder.path().join(name))
            .unwrap()
            .set_modified(UNIX_EPOCH)
            .unwrap();
    }
    export("unreal", RETUNED_LINK, folder.path());
    assert!(modified("storm.hpp") == UNIX_EPOCH && modified("storm_tuned.hpp") > UNIX_EPOCH);
}

#[test]
fn a_value_edited_in_any_file_is_kept_and_named() {
    for kind in ["godot", "unity", "unreal", "report"] {
        let folder = exported(kind, SMALL);
        let mut edited = contents(folder.path());
        edited.retain(|name, _| !name.starts_with('.') && !name.ends_with(".meta"));
        for (name, bytes) in &mut edited {
            let middle = bytes.len() / 2;
            bytes.insert(middle, b'7');
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let outcome = export(kind, SMALL, folder.path());
        assert_eq!(outcome.status, Some(0));
        let mut expected = contents(exported(kind, SMALL).path());
        for (name, bytes) in edited {
            assert!(outcome.errors.contains(&format!("{name}.kept\n")), "{name}: {}", outcome.errors);
            expected.insert(format!("{name}.kept"), bytes);
        }
        assert!(contents(folder.path()) == expected, "{kind}");
    }
}

#[test]
fn a_retuned_tuning_goes_on_playing_and_is_never_lost() {
    let retuned = stormbook(&["show", RETUNED_LINK]).output;
    let with_tabs = retuned.replace("  ", "\t");
    for (text, is_named) in [(&retuned, false), (&retuned, true), (&with_tabs, false)] {
        let folder = exported("godot", SMALL);
        let played = folder.path().join("tuning.json");
        fs::write(&played, text).unwrap();
        let outcome = if is_named {
            export("godot", &played.to_string_lossy(), folder.path())
        } else {
            export_unnamed("godot", folder.path())
        };
        assert_eq!((outcome.status, outcome.errors.contains("tuning.json")), (Some(0), !is_named));
        assert_eq!(&fs::read_to_string(&played).unwrap(), text);
        assert_eq!(
            contents(folder.path())["tuned.gd"],
            contents(exported("godot", RETUNED_LINK).path())["tuned.gd"]
        );
        assert_eq!(kept(folder.path()), [""; 0]);

        // The folder still has the only copy, though an export has now been made of it.
        assert!(export("godot", "#v=1&end", folder.path()).errors.contains("tuning.json.kept"));
        assert_eq!(contents(folder.path())["tuning.json.kept"], text.as_bytes());
        assert_eq!(fs::read_to_string(&played).unwrap(), stormbook(&["show"]).output);
    }
}

#[test]
fn a_guid_that_unity_gave_a_script_stays_and_a_meta_file_without_one_is_replaced() {
    let folder = exported("unity", SMALL);
    let fresh = contents(folder.path());
    let [script, damaged] = ["StormbookWeather", "Storm"]
        .map(|name| format!("Packages/com.stormbook.weather/Runtime/{name}.cs.meta"));
    let unitys = "fileFormatVersion: 2\r\nguid: 0123456789abcdef0123456789abcdef\r\n";
    fs::write(folder.path().join(&script), unitys).unwrap();
    fs::write(folder.path().join(&damaged), "fileFormatVersion: 2\nguid: 0123").unwrap();
    for _ in 0..2 {
        assert_eq!(export("unity", RETUNED_LINK, folder.path()).status, Some(0));
        let after = contents(folder.path());
        assert_eq!((&after[&script][..], &after[&damaged]), (unitys.as_bytes(), &fresh[&damaged]));
        assert_eq!(kept(folder.path()), [format!("{damaged}.kept")]);
    }
}

#[test]
fn the_defaults_take_the_place_of_no_tuning() {
    let folder = exported("unity", &SNOW);
    let before = contents(folder.path());
    assert_eq!(export_unnamed("unity", folder.path()).status, Some(0));
    assert!(contents(folder.path()) == before);

    fs::write(folder.path().join("tuning.json"), "{ \"seed\": 5, ").unwrap();
    let before = contents(folder.path());
    let outcome = export_unnamed("unity", folder.path());
    assert!(outcome.status == Some(2) && outcome.errors.contains("tuning.json"), "{}", outcome.errors);
    assert!(contents(folder.path()) == before);
}

#[test]
fn a_tuning_with_fewer_channels_leaves_no_stray_file_but_an_edited_one() {
    let folder = exported("godot", &SNOW);
    fs::write(folder.path().join("shown_storm/snowDepth.tres"), "Mine").unwrap();
    assert!(folder.path().join("shown_storm/snowfall.tres").exists());
    let outcome = export("godot", SMALL, folder.path());
    assert!(outcome.errors.contains("snowDepth.tres is no longer exported"), "{}", outcome.errors);
    let mut expected = contents(exported("godot", SMALL).path());
    expected.insert("shown_storm/snowDepth.tres".into(), "Mine".into());
    assert!(contents(folder.path()) == expected);
}

#[test]
fn exports_at_once_leave_one_whole_set() {
    let sets = [SNOW.as_str(), SMALL].map(|tuning| contents(exported("godot", tuning).path()));
    let folder = tempdir().unwrap();
    let path = folder.path();
    std::thread::scope(|scope| {
        for tuning in [SNOW.as_str(), SMALL].repeat(4) {
            scope.spawn(move || assert_eq!(export("godot", tuning, path).errors, ""));
        }
    });
    assert!(sets.contains(&contents(path)));
}

#[test]
fn kinds_share_a_folder() {
    let folder = exported("godot", SMALL);
    let mut expected = contents(folder.path());
    for kind in ["lightning", "schema", "unity", "godot"] {
        assert_eq!(export(kind, SMALL, folder.path()).errors, "", "{kind}");
        expected.extend(contents(exported(kind, SMALL).path()));
    }
    assert!(contents(folder.path()) == expected);
    let errors = export("godot", RETUNED_LINK, folder.path()).errors;
    assert!(errors.contains("The unity export") && errors.lines().count() == 1, "{errors}");
}

#[test]
fn in_a_folder_with_no_manifest_what_differs_is_kept_once() {
    let folder = exported("unity", SMALL);
    fs::remove_file(folder.path().join(".stormbook-unity.manifest")).unwrap();
    let before = contents(folder.path());
    let outcome = export("unity", RETUNED_LINK, folder.path());
    assert!(outcome.status == Some(0) && outcome.errors.contains("had no manifest"), "{}", outcome.errors);
    let after = contents(folder.path());
    for (name, bytes) in &before {
        assert_eq!(after.get(&format!("{name}.kept")), (after[name] != *bytes).then_some(bytes), "{name}");
    }
    assert_eq!(export("unity", SMALL, folder.path()).errors, "");
}

#[test]
fn in_a_folder_with_no_manifest_the_curves_of_channels_that_are_gone_are_set_aside() {
    let folder = exported("godot", &SNOW);
    fs::remove_file(folder.path().join(".stormbook-godot.manifest")).unwrap();
    fs::write(folder.path().join("shown_storm/notes.txt"), "Mine").unwrap();
    let before = contents(folder.path());
    export("schema", SMALL, folder.path());
    assert_eq!(kept(folder.path()), [""; 0]);

    let errors = export("godot", SMALL, folder.path()).errors;
    assert!(errors.contains("snowDepth.tres is no longer exported, so it is kept as"), "{errors}");
    let after = contents(folder.path());
    assert!(!after.contains_key("shown_storm/snowDepth.tres") && after.contains_key("shown_storm/notes.txt"));
    assert_eq!(after["shown_storm/snowDepth.tres.kept"], before["shown_storm/snowDepth.tres"]);
}

#[cfg(unix)]
#[test]
fn a_damaged_manifest_removes_nothing_outside_its_folder() {
    let game = tempdir().unwrap();
    let folder = game.path().join("weather");
    export("schema", SMALL, &folder);
    let outside = game.path().join("level.gd");
    fs::write(&outside, "Mine").unwrap();
    fs::create_dir(folder.join("old")).unwrap();
    fs::write(folder.join("old/curve.tres"), "Mine").unwrap();
    std::os::unix::fs::symlink(game.path(), folder.join("linked")).unwrap();
    std::os::unix::fs::symlink(&outside, folder.join("link.gd")).unwrap();

    let paths = [
        "../level.gd",
        &outside.to_string_lossy(),
        "old/../../level.gd",
        "linked/level.gd",
        "link.gd",
        "old",
        "",
        "old/curve.tres",
    ];
    let lines = paths.map(|path| format!("{}  {path}\n", hash(b"Mine"))).concat();
    let manifest = [b"<<<<<<< ours\n\xff\xfe\n", lines.as_bytes()].concat();
    fs::write(folder.join(".stormbook-schema.manifest"), manifest).unwrap();
    assert_eq!(export("schema", SMALL, &folder).status, Some(0));
    assert_eq!(fs::read(folder.join("link.gd")).unwrap(), b"Mine");
    assert!(!folder.join("old").exists(), "the one sound line is followed");
}

#[test]
fn a_zip_is_dated_and_a_later_export_knows_its_files() {
    let local = zip::DateTime::from_date_and_time(2026, 3, 14, 15, 9, 26).unwrap();
    let snow = Tuning::from_link(&SNOW).unwrap();
    for engine in Engine::ALL {
        let bytes =
            zipped(engine.key(), &bundle(&snow, engine), Moment { local, unix_seconds: 1_773_468_566 });
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        for index in 0..zip.len() {
            assert_eq!(zip.by_index(index).unwrap().last_modified(), Some(local));
        }
        let folder = tempdir().unwrap();
        zip.extract(folder.path()).unwrap();
        assert_eq!(export(engine.key(), SMALL, folder.path()).errors, "");
        assert!(contents(folder.path()) == contents(exported(engine.key(), SMALL).path()));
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
