//! `export` into a Godot project, which can have the addon only once.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::run::{Outcome, stormbook};

const NODE: &str = "addons/stormbook/stormbook_weather.gd";

fn project() -> TempDir {
    let project = tempdir().expect("a temporary folder");
    fs::write(project.path().join("project.godot"), "").expect("room");
    project
}

fn export(kind: &str, folder: &Path) -> Outcome {
    stormbook(&["export", kind, "#seed=5", "--out", &folder.to_string_lossy()])
}

#[test]
fn the_addon_goes_in_beside_a_games_own_files() {
    let project = project();
    fs::write(project.path().join("README.md"), "The game's own").unwrap();
    for _ in 0..2 {
        let outcome = export("godot-addon", project.path());
        assert_eq!((outcome.status, outcome.errors.as_str()), (Some(0), ""));
    }
    let mut names: Vec<_> =
        fs::read_dir(project.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(
        names,
        [".stormbook-godot-addon.manifest", "README.md", "addons", "project.godot", "tuning.json"]
    );
    assert!(project.path().join(NODE).exists());
}

#[test]
fn a_second_bundle_brings_no_second_addon() {
    for (kind, first) in [("godot-addon", ""), ("godot", "weather")] {
        let project = project();
        let (first, second) = (project.path().join(first), project.path().join("levels/desert"));
        assert_eq!(export(kind, &first).errors, "");
        assert!(export("godot", &second).errors.contains("leaves it out"));
        assert!(second.join("tuning.json").exists() && second.join("storm.gd").exists());
        assert!(!second.join("addons").exists());

        assert_eq!(export(kind, &first).errors, "");
        assert!(first.join(NODE).exists());
    }
}

#[test]
fn the_addon_alone_is_refused_beside_another() {
    let project = project();
    export("godot", &project.path().join("weather"));
    let outcome = export("godot-addon", project.path());
    assert!(
        outcome.status == Some(2) && outcome.errors.contains("already has the addon"),
        "{}",
        outcome.errors
    );
    assert!(!project.path().join("addons").exists());
}

#[test]
fn an_addon_that_godot_does_not_see_is_no_clash() {
    let project = project();
    let [before, after] = ["before", "after"].map(|name| project.path().join(name));
    for (folder, marker) in [(&before, ".gdignore"), (&after, ".gdignore"), (&after, "project.godot")] {
        _ = fs::remove_dir_all(folder);
        fs::create_dir(folder).unwrap();
        fs::write(folder.join(marker), "").unwrap();
        assert_eq!(export("godot", folder).errors, "");
        assert_eq!(export("godot-addon", project.path()).errors, "");
        assert!(folder.join(NODE).exists() && project.path().join(NODE).exists());
    }
}
