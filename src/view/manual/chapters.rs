//! The manual's files.

use pulldown_cmark::{Options, Parser};

/// One Markdown file.
#[derive(Debug)]
pub struct Chapter {
    /// Its name in a [`Part`](super::Part).
    pub key: &'static str,
    /// Where it is in the project, which is what its links go by.
    path: &'static str,
    markdown: &'static str,
}

macro_rules! chapters {
    ($($key:literal in $path:literal,)*) => {
        [$(Chapter { key: $key, path: $path, markdown: include_str!(concat!("../../../", $path)) }),*]
    };
}

/// The contents, the guides, then the designers' chapters, then the programmers'.
pub static CHAPTERS: &[Chapter] = &chapters! {
    "contents" in "docs/README.md",
    "first-weather" in "docs/first-weather.md",
    "open-world" in "docs/open-world.md",
    "match" in "docs/match.md",
    "multiplayer" in "docs/multiplayer.md",
    "patching" in "docs/patching.md",
    "walk-through" in "docs/walk-through.md",
    "glossary" in "docs/glossary.md",
    "notebook" in "docs/notebook.md",
    "own-weather" in "docs/own-weather.md",
    "whole-day" in "docs/whole-day.md",
    "promises" in "docs/promises.md",
    "population" in "docs/population.md",
    "solver" in "docs/solver.md",
    "review" in "docs/review.md",
    "timeline" in "docs/timeline.md",
    "schedule" in "docs/schedule.md",
    "live-tuning" in "docs/live-tuning.md",
    "island" in "docs/island.md",
    "lightning" in "docs/lightning.md",
    "climate" in "docs/climate.md",
    "regions" in "docs/regions.md",
    "model" in "docs/model.md",
    "parameters" in "docs/parameters.md",
    "clock" in "docs/clock.md",
    "engines" in "docs/engines.md",
    "running-game" in "docs/running-game.md",
    "rust" in "docs/rust.md",
    "web-games" in "docs/web-games.md",
    "npm" in "web/package/README.md",
    "files-and-links" in "docs/files-and-links.md",
    "command-line" in "docs/command-line.md",
    "performance" in "docs/performance.md",
    "architecture" in "docs/architecture.md",
    "changelog" in "CHANGELOG.md",
};

impl Chapter {
    /// The chapter of a part, and the anchor within it, which may be empty. An unknown part leads to the contents.
    pub fn of(part: &str) -> (&'static Self, &str) {
        let (key, anchor) = part.split_once('/').unwrap_or((part, ""));
        CHAPTERS.iter().find(|chapter| chapter.key == key).map_or((&CHAPTERS[0], ""), |found| (found, anchor))
    }

    /// The part that begins at one of its anchors.
    pub fn part(&self, anchor: &str) -> String {
        if anchor.is_empty() { self.key.to_owned() } else { format!("{}/{anchor}", self.key) }
    }

    pub(super) fn events(&self) -> Parser<'static> {
        Parser::new_ext(self.markdown, Options::ENABLE_TABLES)
    }

    /// The part that one of its links leads to. None for a file that is no chapter, such as an example's source.
    pub(super) fn follow(&self, link: &str) -> Option<String> {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        if file.is_empty() {
            return Some(self.part(anchor));
        }
        let mut path: Vec<&str> = self.path.split('/').collect();
        path.pop();
        for step in file.split('/') {
            if step == ".." { _ = path.pop() } else { path.push(step) }
        }
        let path = path.join("/");
        CHAPTERS.iter().find(|chapter| chapter.path == path).map(|chapter| chapter.part(anchor))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::view::manual::sections;

    fn exists(part: &str) -> bool {
        let (chapter, anchor) = Chapter::of(part);
        chapter.part(anchor) == part && sections(chapter).iter().any(|section| section.anchor == anchor)
    }

    fn parts_named_in(path: &Path) -> Vec<String> {
        if let Ok(folder) = fs::read_dir(path) {
            return folder.flat_map(|entry| parts_named_in(&entry.expect("it is listed").path())).collect();
        }
        let source = fs::read_to_string(path).expect("it is text");
        source.split("Part(\"").skip(1).filter_map(|rest| rest.split('"').next()).map(str::to_owned).collect()
    }

    #[test]
    fn every_file_of_the_docs_is_a_chapter() {
        for entry in fs::read_dir("docs").unwrap().map(Result::unwrap).filter(|entry| entry.path().is_file())
        {
            assert!(CHAPTERS.iter().any(|chapter| Path::new(chapter.path) == entry.path()), "{entry:?}");
        }
    }

    #[test]
    fn every_part_that_the_page_leads_to_is_there() {
        let mut parts = parts_named_in(Path::new("src/ui"));
        assert!(parts.len() >= 8);
        parts.retain(|part| !exists(part));
        assert_eq!(parts, [""; 0]);
        assert!(!exists("gone") && !exists("model/gone"));
    }

    #[test]
    fn links_are_followed_from_the_folder_of_their_file() {
        let follow = |from, link| Chapter::of(from).0.follow(link);
        assert_eq!(follow("model", "clock.md#cues").as_deref(), Some("clock/cues"));
        assert_eq!(follow("model", "#kinds").as_deref(), Some("model/kinds"));
        assert_eq!(follow("web-games", "../web/package/README.md").as_deref(), Some("npm"));
        assert_eq!(follow("changelog", "docs/promises.md").as_deref(), Some("promises"));
        assert_eq!(follow("rust", "../examples/bevy/src/main.rs"), None);
    }
}
