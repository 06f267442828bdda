//! The manual's links, and the project's files that it names, lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 7] = ["benches/", "docs/", "engines/", "examples/", "scripts/", "src/", "tests/"];

/// What a link calls a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.trim_start_matches('#').trim().chars();
    let kept: String = kept.filter(|&letter| letter.is_alphanumeric() || " -".contains(letter)).collect();
    kept.to_lowercase().replace(' ', "-")
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, section) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let has_section =
        |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == section);
    if section.is_empty() { target.exists() } else { fs::read_to_string(target).is_ok_and(has_section) }
}

fn dead_ends<'a>(page: &Path, text: &'a str) -> Vec<&'a str> {
    let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
    let links = links.filter(|link| !link.starts_with("http") && !leads_somewhere(page, link));
    let words = text.split(|letter: char| letter.is_whitespace() || letter == '`');
    let files = words.filter(|word| FOLDERS.iter().any(|folder| word.starts_with(folder)));
    links.chain(files.filter(|file| !Path::new(file).exists())).collect()
}

#[test]
fn the_manual_has_no_dead_ends() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    let of_page = |page: PathBuf| {
        let found = dead_ends(&page, &fs::read_to_string(&page).unwrap()).join(", ");
        (!found.is_empty()).then(|| format!("{}: {found}", page.display()))
    };
    let found: Vec<String> = pages.chain([PathBuf::from("README.md")]).filter_map(of_page).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_dead_end_is_caught() {
    let text = "[a](model.md) [b](gone.md) [c](model.md#gone) `tests/library/docs.rs` `tests/gone.rs`";
    assert_eq!(dead_ends(Path::new("docs/page.md"), text), ["gone.md", "model.md#gone", "tests/gone.rs"]);
}
