//! Imports point one way: between the crate's modules, between the layers of the page, never from one page to
//! another, and never in a circle among the modules of any one folder.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use crate::modules::{Modules, Names};

/// From the bottom up. A module may import only from those before it.
const CRATE: &[&str] = &[
    "notation",
    "random",
    "curve",
    "degrees",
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

/// Why one module may not use another, if it may not.
fn breach(from: &[String], to: &[String]) -> Option<&'static str> {
    let [from, to] = [from, to].map(|path| path.iter().map(String::as_str).collect::<Vec<_>>());
    let points_up = |layers: &[&str], from: &str, to: &str| {
        let rank = |name| layers.iter().position(|&layer| layer == name);
        let [from, to] = [from, to].map(|name| rank(name).unwrap_or_else(|| panic!("{name} needs a layer")));
        to > from
    };
    match (&from[..], &to[..]) {
        (["ui", "pages", page, ..], ["ui", "pages", other, ..]) if page != other => Some("another page"),
        (["ui", from, ..], ["ui", to, ..]) => points_up(UI, from, to).then_some("a higher layer of the page"),
        ([from, ..], [to, ..]) => points_up(CRATE, from, to).then_some("a higher layer"),
        _ => None,
    }
}

fn breaches(modules: &Modules) -> Vec<String> {
    let describe = |(from, to): (Names, Names)| {
        breach(&from, &to).map(|why| format!("{} uses {}, {why}", from.join("::"), to.join("::")))
    };
    modules.dependencies().into_iter().filter_map(describe).collect()
}

/// Which of its siblings each module uses. A module with others inside it uses all that they use.
fn uses_among_siblings(modules: &Modules) -> BTreeMap<String, BTreeSet<String>> {
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    for (from, to) in modules.dependencies() {
        if let Some(parting) = from.iter().zip(&to).position(|(from, to)| from != to) {
            uses.entry(from[..=parting].join("::")).or_default().insert(to[..=parting].join("::"));
        }
    }
    uses
}

/// The shortest circle through each module that is on one, found breadth first.
fn circles(modules: &Modules) -> BTreeSet<String> {
    let uses = uses_among_siblings(modules);
    let circle_through = |start| {
        let mut seen = BTreeSet::new();
        let mut ways = VecDeque::from([vec![start]]);
        while let Some(mut way) = ways.pop_front() {
            for next in uses.get(*way.last()?).into_iter().flatten().map(String::as_str) {
                if next == start {
                    let first = (0..way.len()).min_by_key(|&index| way[index])?;
                    way.rotate_left(first);
                    return Some(format!("{} → {}", way.join(" → "), way[0]));
                }
                ways.extend(seen.insert(next).then(|| [&way[..], &[next]].concat()));
            }
        }
        None
    };
    uses.keys().map(String::as_str).filter_map(circle_through).collect()
}

fn modules_of(files: &[(&str, &str)]) -> Modules {
    let mut modules = Modules::default();
    for (file, code) in files {
        modules.add_file(Path::new(file), code);
    }
    modules
}

#[test]
fn imports_point_one_way() {
    let mut modules = Modules::default();
    modules.add_folder(Path::new("src"));
    assert!(modules.dependencies().len() > 1000, "most imports were not followed");
    let found: Vec<String> = breaches(&modules).into_iter().chain(circles(&modules)).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn an_import_that_points_up_is_caught() {
    let rest = [
        ("src/lib.rs", "pub use tuning::Tuning;"),
        ("src/tuning/mod.rs", ""),
        ("src/random.rs", ""),
        ("src/ui/mod.rs", ""),
        ("src/ui/widgets/mod.rs", ""),
        ("src/ui/pages/mod.rs", ""),
        ("src/ui/pages/island.rs", ""),
    ];
    for (file, code) in [
        ("src/curve.rs", "use crate::{random, tuning};"),
        ("src/curve.rs", "use crate::Tuning;"),
        ("src/storm/walk.rs", "fn f() -> Option<super::super::Tuning> {}"),
        ("src/ui/dom.rs", "fn f() { view! { <p>{crate::ui::widgets::icon()}</p> } }"),
        ("src/ui/pages/storm.rs", "use super::island::*;"),
    ] {
        let modules = modules_of(&[&rest[..], &[(file, code)]].concat());
        assert_eq!(breaches(&modules).len(), 1, "{file}: {code}");
    }
}

#[test]
fn a_circle_is_caught_through_re_exports_and_folders() {
    let circles_with = |last| {
        let files = [
            ("src/sky/mod.rs", "pub use cloud::Cloud; pub use rain::{Drop as Raindrop};"),
            ("src/sky/cloud.rs", "use super::Raindrop;"),
            ("src/sky/rain.rs", "fn fall() { crate::sky::sea::wave::rise() }"),
            ("src/sky/sea/mod.rs", ""),
            ("src/sky/sea/wave.rs", last),
        ];
        Vec::from_iter(circles(&modules_of(&files)))
    };
    assert_eq!(circles_with("use crate::sky::Cloud;"), ["sky::cloud → sky::rain → sky::sea → sky::cloud"]);
    assert!(
        circles_with("/// [`crate::sky::Cloud`]\n#[cfg(test)] mod tests { use crate::sky::Cloud; }")
            .is_empty()
    );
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
