//! The paths of the article's storm in its two spellings.

use crate::param::{covers, moved, same_path};

/// Each of the article's sections, and what it is among kinds. The first that covers a path is the one that holds.
const SECTIONS: [(&str, &[&str]); 5] = [
    ("storm.infancy.ticks", &["kinds.storm.stages.infancy.minTicks", "kinds.storm.stages.infancy.maxTicks"]),
    ("storm.infancy", &["kinds.storm.stages.infancy"]),
    ("storm.front", &["kinds.storm.stages.front"]),
    ("storm.culmination", &["kinds.storm.stages.culmination"]),
    ("storm.death", &["kinds.storm.death"]),
];

/// What a path in the article's spelling stands for in memory. It can be two paths, and is never none.
pub fn among_kinds(path: &str) -> Vec<String> {
    if same_path(path, "storm") {
        return vec![path.to_owned(), "kinds".to_owned()];
    }
    match SECTIONS.iter().find(|(article, _)| covers(article, path)) {
        Some((article, sections)) => {
            sections.iter().filter_map(|section| moved(path, article, section)).collect()
        }
        None => vec![path.to_owned()],
    }
}

/// The paths that [`among_kinds`] turns into just these, if there are any.
pub(super) fn in_the_article(mut paths: &[String]) -> Option<Vec<String>> {
    let mut spelt = Vec::new();
    while let Some(first) = paths.first() {
        let in_section = SECTIONS.iter().find_map(|(article, sections)| moved(first, sections[0], article));
        let path = in_section.unwrap_or_else(|| first.clone());
        if covers("kinds", &path) {
            return None;
        }
        paths = paths.strip_prefix(among_kinds(&path).as_slice())?;
        spelt.push(path);
    }
    Some(spelt)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_article_s_paths_come_back_as_they_were() {
        let paths = [
            "storm",
            "storm.front",
            "storm.infancy.ticks",
            "storm.death.bias",
            "storm.tickSeconds",
            "player",
        ];
        let in_memory: Vec<String> = paths.into_iter().flat_map(among_kinds).collect();
        assert!(in_memory.contains(&"kinds.storm.stages.infancy.maxTicks".to_owned()));
        assert_eq!(in_the_article(&in_memory).unwrap(), paths);
    }

    #[test]
    fn a_path_that_only_a_kind_has_is_not_the_article_s() {
        for path in ["kinds", "kinds.storm.variety", "kinds.storm.stages.infancy.minTicks", "storm"] {
            assert_eq!(in_the_article(&[path.to_owned()]), None, "{path}");
        }
    }
}
