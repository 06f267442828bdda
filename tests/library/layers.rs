//! Imports point one way: between the crate's modules, between the layers of the page, and never from one
//! page to another.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may import only from those before it.
const CRATE: &[&str] = &[
    "notation",
    "random",
    "curve",
    "scale",
    "parallel",
    "statistics",
    "param",
    "plan",
    "storm",
    "population",
    "timeline",
    "lightning",
    "terrain",
    "climate",
    "regions",
    "tuning",
    "scenery",
    "workspace",
    "analysis",
    "plot",
    "export",
    "game_log",
    "heightmap",
    "cli",
    "jobs",
    "view",
    "ui",
];
const UI: &[&str] = &[
    "database",
    "dom",
    "drag_pace",
    "effect",
    "memo",
    "state",
    "worker",
    "files",
    "plot",
    "widgets",
    "panels",
    "pages",
    "frame",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).expect("the source is there").map(|entry| entry.expect("readable").path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn module_of(file: &Path) -> Vec<String> {
    let names =
        file.with_extension("").iter().map(|name| name.to_string_lossy().into_owned()).collect::<Vec<_>>();
    names.into_iter().skip(1).filter(|name| name != "mod").collect()
}

/// Every path in some code that begins with `crate::` or `super::`, from the crate's root.
fn imports(module: &[String], code: &str) -> Vec<Vec<String>> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap_or(code);
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    // `crate::{storm, timeline}` is read as `crate::storm crate::timeline`.
    let mut paths = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        let rest = &code[start..];
        if code[..start].ends_with("::") {
            continue;
        }
        let is_path = |character: char| character.is_alphanumeric() || "_:".contains(character);
        let (path, after) = rest.split_at(rest.find(|character| !is_path(character)).unwrap_or(rest.len()));
        let members = after.strip_prefix('{').and_then(|group| group.split('}').next()).unwrap_or("");
        paths.extend(members.split(',').map(|member| format!("{path}{}", member.trim())));
    }
    let resolve = |path: String| {
        let mut resolved = module.to_vec();
        for name in path.split("::") {
            match name {
                "crate" => resolved.clear(),
                "super" => drop(resolved.pop()),
                _ => resolved.push(name.to_owned()),
            }
        }
        resolved
    };
    paths.into_iter().map(resolve).collect()
}

/// Why an import is not allowed, if it isn't.
fn breach(from: &[String], to: &[String]) -> Option<&'static str> {
    let [from, to] = [from, to].map(|path| path.iter().map(String::as_str).collect::<Vec<_>>());
    let points_up = |layers: &[&str], from: &str, to: &str| {
        let rank = |name| layers.iter().position(|&layer| layer == name);
        rank(to) > Some(rank(from).unwrap_or_else(|| panic!("{from} needs a place among the layers")))
    };
    match (&from[..], &to[..]) {
        (["lib" | "bin", ..], _) => None,
        (["ui", "pages", page, ..], ["ui", "pages", other, _, ..]) if page != other => Some("another page"),
        (["ui", from, ..], ["ui", to, ..]) => points_up(UI, from, to).then_some("a higher layer of the page"),
        ([from, ..], [to, ..]) => points_up(CRATE, from, to).then_some("a higher layer"),
        _ => None,
    }
}

fn breaches(file: &Path, code: &str) -> Vec<String> {
    let module = module_of(file);
    let describe = |path: Vec<String>| {
        breach(&module, &path).map(|why| format!("{} imports {}, {why}", file.display(), path.join("::")))
    };
    imports(&module, code).into_iter().filter_map(describe).collect()
}

#[test]
fn imports_point_one_way() {
    let of_file = |file: &PathBuf| breaches(file, &fs::read_to_string(file).expect("the source is text"));
    let found: Vec<String> = sources(Path::new("src")).iter().flat_map(of_file).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn an_import_that_points_up_is_caught() {
    for (file, code) in [
        ("src/storm/walk.rs", "use crate::{random, tuning};"),
        ("src/ui/state/mod.rs", "use super::pages::Page;"),
        ("src/ui/plot/canvas.rs", "fn f() { crate::ui::widgets::icon() }"),
        ("src/ui/pages/storm/mod.rs", "use super::population::PinButton;"),
    ] {
        assert_eq!(breaches(Path::new(file), code).len(), 1, "{file}: {code}");
    }
}

/// The pages' style sheets are all in force at once.
#[test]
fn no_two_pages_style_the_same_class() {
    let mut owners = std::collections::BTreeMap::new();
    for page in ["population", "timeline", "review", "island", "climate"] {
        let sheet = fs::read_to_string(format!("style/{page}.css")).expect("the sheet is there");
        let classes = sheet.lines().filter_map(|line| {
            let class = line.trim_start_matches(char::is_alphabetic).strip_prefix('.')?.strip_suffix(" {")?;
            class.chars().all(|letter| letter.is_alphabetic() || letter == '-').then(|| class.to_owned())
        });
        for class in classes {
            assert_eq!(*owners.entry(class.clone()).or_insert(page), page, "both style .{class}");
        }
    }
    assert!(owners.len() > 50);
}
