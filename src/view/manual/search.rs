//! Finding the sections that tell of some words.

use std::collections::{BTreeMap, BTreeSet};

use rust_stemmers::{Algorithm, Stemmer};

use super::chapters::CHAPTERS;
use super::sections::{Section, sections};

const MOST_HITS: usize = 20;
const MOST_WORDS: usize = 12;
const EXCERPT_WORDS: usize = 30;
/// A word in a heading counts as this many in the text.
const HEADING: f64 = 6.0;
/// The same for one in the title of the chapter.
const TITLE: f64 = 2.0;
/// What a question is wrapped in. The manual seldom has some of these, so they would count for most.
const FILLERS: &str =
    "a an and are can do does for how i in is it make me my of on the to want what when where why";
/// A section that has the words just as they were typed counts for this much more.
const PHRASE: f64 = 1.3;

/// A section that was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    /// Where it is.
    pub part: String,
    /// Its chapter's title.
    pub chapter: String,
    /// Its heading.
    pub heading: String,
    /// The passage that has most of the words.
    pub passage: String,
    /// Some of that in pieces, each with whether it is one of the words.
    pub excerpt: Vec<(String, bool)>,
}

struct Entry {
    part: String,
    chapter: String,
    section: Section,
    standing: f64,
    /// The weight at which a word has half its worth here. A long section has more of every word.
    dilution: f64,
}

/// The manual by its words.
pub struct Index {
    entries: Vec<Entry>,
    /// For each word as it is written, its stem.
    stems: BTreeMap<String, String>,
    /// For each stem, how much each entry has of it.
    weights: BTreeMap<String, BTreeMap<usize, f64>>,
}

/// The runs of letters and digits in a text, in lower case.
fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// What a chapter's matches count for.
fn standing(chapter: &str) -> f64 {
    match chapter {
        // These tell how to do things on the page, which is where the search is.
        "first-weather" | "notebook" | "own-weather" | "whole-day" => 1.2,
        // These name everything, and explain little.
        "contents" | "parameters" | "performance" | "architecture" | "changelog" => 0.6,
        _ => 1.0,
    }
}

fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}

impl Index {
    /// Reads every chapter.
    pub fn of_manual() -> Self {
        let mut index = Self { entries: Vec::new(), stems: BTreeMap::new(), weights: BTreeMap::new() };
        for chapter in CHAPTERS {
            let sections = sections(chapter);
            let title = sections[0].heading.clone();
            for section in sections {
                index.count(&title, TITLE);
                index.count(&section.heading, HEADING);
                section.passages.iter().for_each(|passage| index.count(passage, 1.0));
                let (part, standing) = (chapter.part(&section.anchor), standing(chapter.key));
                let dilution = 0.8 + section.passages.iter().map(String::len).sum::<usize>() as f64 / 1500.0;
                index.entries.push(Entry { part, chapter: title.clone(), section, standing, dilution });
            }
        }
        index
    }

    /// Counts a text's words for the entry that comes next.
    fn count(&mut self, text: &str, weight: f64) {
        for word in words(text) {
            let stem = self.stems.entry(word).or_insert_with_key(|word| stem(word));
            *self.weights.entry(stem.clone()).or_default().entry(self.entries.len()).or_default() += weight;
        }
    }

    /// The best sections first. A word counts for more the fewer sections have it.
    pub fn search(&self, query: &str) -> Vec<Hit> {
        let mut asked: Vec<String> = words(query).take(MOST_WORDS).collect();
        let is_filler = |word: &String| FILLERS.split(' ').any(|filler| filler == word);
        if !asked.iter().all(is_filler) {
            asked.retain(|word| !is_filler(word));
        }
        let mut scores = vec![0.0; self.entries.len()];
        let mut meant = Vec::new();
        for stem in asked.iter().filter_map(|word| self.stem_meant(word)) {
            let weights = &self.weights[stem];
            let rarity = libm::log(1.0 + self.entries.len() as f64 / weights.len() as f64);
            for (&entry, weight) in weights {
                scores[entry] += rarity * weight / (weight + self.entries[entry].dilution);
            }
            meant.push((stem, rarity));
        }
        let phrase = query.trim().to_lowercase();
        for (score, entry) in scores.iter_mut().zip(&self.entries).filter(|(score, _)| **score > 0.0) {
            let has_phrase = |passage: &String| passage.to_lowercase().contains(&phrase);
            let is_exact = asked.len() > 1 && entry.section.passages.iter().any(has_phrase);
            *score *= entry.standing * if is_exact { PHRASE } else { 1.0 };
        }
        let mut found: Vec<usize> = (0..scores.len()).filter(|&entry| scores[entry] > 0.0).collect();
        found.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        found.into_iter().take(MOST_HITS).map(|entry| self.hit(&self.entries[entry], &meant)).collect()
    }

    /// The stem of a word. For one that the manual lacks, that of the commonest word that it begins, or else that
    /// it is one slip away from.
    fn stem_meant(&self, word: &str) -> Option<&str> {
        let commonest = |fits: &dyn Fn(&str) -> bool| {
            let stems = self.stems.iter().filter(|(known, _)| fits(known)).map(|(_, stem)| stem);
            stems.max_by_key(|stem| self.weights[*stem].len())
        };
        let exact = self.weights.get_key_value(&stem(word)).map(|(stem, _)| stem);
        exact
            .or_else(|| commonest(&|known| known.starts_with(word)))
            .or_else(|| {
                commonest(&|known| (5..30).contains(&word.len()) && strsim::osa_distance(known, word) == 1)
            })
            .map(String::as_str)
    }

    fn hit(&self, Entry { part, chapter, section, .. }: &Entry, meant: &[(&str, f64)]) -> Hit {
        let worth = |text: &str| -> f64 {
            let has: BTreeSet<&str> =
                words(text).filter_map(|word| Some(self.stems.get(&word)?.as_str())).collect();
            meant.iter().filter(|(stem, _)| has.contains(stem)).map(|(_, rarity)| rarity).sum()
        };
        // Of passages that are as good, the first.
        let passages = section.passages.iter().rev().map(|passage| (worth(passage), passage.as_str()));
        let passage =
            passages.max_by(|one, other| one.0.total_cmp(&other.0)).map_or("", |(_, passage)| passage);
        Hit {
            part: part.clone(),
            chapter: chapter.clone(),
            heading: section.heading.clone(),
            passage: passage.to_owned(),
            excerpt: excerpt(passage, |word| worth(word) > 0.0),
        }
    }
}

/// A few words from just before the first that is sought.
fn excerpt(passage: &str, is_sought: impl Fn(&str) -> bool) -> Vec<(String, bool)> {
    let words: Vec<&str> = passage.split_whitespace().collect();
    let first = words.iter().position(|word| is_sought(word)).unwrap_or(0);
    let start = first.saturating_sub(8).min(words.len().saturating_sub(EXCERPT_WORDS));
    let end = words.len().min(start + EXCERPT_WORDS);
    let shown = words[start..end].iter().map(|&word| (word.to_owned(), is_sought(word)));
    let gap = |is_cut: bool| is_cut.then(|| ("…".to_owned(), false));
    gap(start > 0).into_iter().chain(shown).chain(gap(end < words.len())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_designer_asks_is_answered_near_the_top() {
        let index = Index::of_manual();
        let missed: Vec<_> = [
            ("stages", "own-weather/stages"),
            ("How do I share a link?", "notebook/sharing"),
            ("rare hurricane", "first-weather"),
            ("Export JSON", "notebook/sharing"),
            ("breeze", "whole-day"),
            ("multiplayer", "multiplayer"),
            ("MULTIPLA", "multiplayer"),
            ("mutliplayer", "multiplayer"),
            ("patch", "patching"),
            ("saved games", "running-game"),
            ("my own heightmap", "island/your-own-map"),
            ("ripThresholdMetres", "parameters/timeline"),
        ]
        .into_iter()
        .map(|(query, part)| {
            (part, index.search(query).into_iter().take(3).map(|hit| hit.part).collect::<Vec<_>>())
        })
        .filter(|(part, found)| !found.iter().any(|found| found.starts_with(part)))
        .collect();
        assert_eq!(missed, []);
    }

    #[test]
    fn nonsense_finds_nothing() {
        let index = Index::of_manual();
        for query in ["", " ?! ", "zzyzx", "🌩", &"q".repeat(100_000)] {
            assert_eq!(index.search(query), []);
        }
    }

    #[test]
    fn an_excerpt_shows_the_word_wherever_it_stands() {
        let passage = format!("{}the Eye, {}", "calm ".repeat(50), "wall ".repeat(50));
        let pieces = excerpt(&passage, |word| word.starts_with("Eye"));
        let gap = ("…".to_owned(), false);
        assert_eq!([&pieces[0], &pieces[9], &pieces[31]], [&gap, &("Eye,".to_owned(), true), &gap]);
        assert_eq!(excerpt("one two", |_| false).len(), 2);
    }
}
