//! Finding storms from a description, such as "20 to 25 minutes, with lightning, surge under 1 m".

use serde::{Deserialize, Serialize};

use crate::param::{parse_number, quoted};
use crate::population::Population;
use crate::storm::{Metric, Stage, Summary};

const LONGEST_QUERY: usize = 500;
const MOST_SHOWN: usize = 12;

/// The words that name each amount. The first entry with a word in the phrase wins, so that "lightning
/// over 5 minutes" is not about duration, nor "peak wind" about intensity.
const AMOUNTS: [(&[&str], Metric); 8] = [
    (&["lightning"], Metric::LightningMinutes),
    (&["surge"], Metric::PeakSurgeMetres),
    (&["wind"], Metric::PeakWind),
    (&["comfort"], Metric::LowestComfort),
    (&["risk", "strike"], Metric::StrikeRisk),
    (&["peaks", "peaking"], Metric::PeakMinute),
    (&["intensity", "peak"], Metric::PeakIntensity),
    (&["duration", "longer", "shorter"], Metric::DurationMinutes),
];

/// The words for each unit, the unit that figures are kept in, and how many of that it is.
const UNITS: [(&[&str], &str, f64); 7] = [
    (&["s", "sec", "secs", "second", "seconds"], "min", 1.0 / 60.0),
    (&["min", "mins", "minute", "minutes"], "min", 1.0),
    (&["h", "hr", "hrs", "hour", "hours"], "min", 60.0),
    (&["cm", "centimetres", "centimeters"], "m", 0.01),
    (&["ft", "foot", "feet"], "m", 0.3048),
    (&["m", "metre", "metres", "meter", "meters"], "m", 1.0),
    (&["%", "percent"], "%", 0.01),
];

const FLAGS: [(&[&str], Metric); 3] = [
    (&["lightning", "thunder"], Metric::HasLightning),
    (&["lethal", "deadly", "kills", "safe", "harmless"], Metric::Lethal),
    (&["endless"], Metric::Endless),
];

const BELOW: &[&str] = &["under", "below", "less", "shorter", "before", "most", "max", "up", "<"];
const ABOVE: &[&str] = &["over", "above", "more", "longer", "after", "least", ">"];
const JOINERS: &[&str] = &["to", "and", "or", "at", "of"];
const DENIALS: &[&str] = &["no", "not", "non", "without", "never"];

/// Why a description was not understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueryError {
    /// A phrase names nothing that storms have.
    #[error(
        "{0} isn't understood. Try phrases like: 20 to 25 minutes, with lightning, not lethal, surge under 1 m, peak over 4, ends in front."
    )]
    Phrase(String),
    /// There is too much of it.
    #[error("A search may be at most {LONGEST_QUERY} characters long.")]
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Condition {
    Between(Metric, f64, f64),
    Flag(Metric, bool),
    EndsIn(Stage, bool),
}

/// What a storm must be like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query(Vec<Condition>);

/// The storms that a query found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// The first few seeds.
    pub seeds: Vec<u32>,
    /// How many storms match.
    pub count: u32,
    /// How many were looked at.
    pub searched: u32,
}

impl Query {
    /// Reads phrases that stand between commas or are joined by "and" or "with".
    pub fn parse(text: &str) -> Result<Self, QueryError> {
        if text.chars().count() > LONGEST_QUERY {
            return Err(QueryError::TooLong);
        }
        let mut phrases = vec![Vec::new()];
        let words = words(text);
        for word in words.iter().map(String::as_str) {
            let phrase = phrases.last_mut().expect("there is always one");
            match word {
                "and" if phrase.contains(&"between") && !phrase.contains(&"and") => phrase.push(word),
                "," | ";" | "and" | "but" | "with" => phrases.push(Vec::new()),
                "without" => phrases.push(vec![word]),
                "a" | "storm" | "storms" => {}
                _ => phrase.push(word),
            }
        }
        let read = |phrase: &Vec<&str>| {
            Condition::read(phrase).ok_or_else(|| QueryError::Phrase(quoted(&phrase.join(" "))))
        };
        phrases.iter().filter(|phrase| !phrase.is_empty()).map(read).collect::<Result<_, _>>().map(Self)
    }

    /// The conditions as they were understood.
    pub fn understood(&self) -> String {
        self.0.iter().map(|condition| condition.words()).collect::<Vec<_>>().join(", ")
    }

    /// Looks through a population.
    pub fn search(&self, population: &Population) -> Found {
        let matches = |(_, summary): &(u32, Summary)| self.0.iter().all(|condition| condition.holds(summary));
        let mut matching = population.summaries().filter(matches).map(|(seed, _)| seed);
        let seeds: Vec<u32> = matching.by_ref().take(MOST_SHOWN).collect();
        Found {
            count: (seeds.len() + matching.count()) as u32,
            seeds,
            searched: population.seeds().len() as u32,
        }
    }
}

impl Condition {
    fn read(phrase: &[&str]) -> Option<Self> {
        let has = |words: &[&str]| phrase.iter().any(|word| words.contains(word));
        let named = |table: &[(&[&str], Metric)]| {
            let mut metrics = table.iter().filter(|(words, _)| has(words)).map(|&(_, metric)| metric);
            (metrics.next(), metrics.next())
        };
        let denied = has(DENIALS);
        if phrase.iter().all(|word| number(word).is_none()) {
            let stage = Stage::LIVING.into_iter().find(|stage| phrase.contains(&stage.name()));
            return match (named(&FLAGS), stage) {
                ((Some(flag), None), None) => Some(Self::Flag(flag, denied == has(&["safe", "harmless"]))),
                ((None, _), Some(stage)) => Some(Self::EndsIn(stage, !denied)),
                _ => None,
            };
        }
        // A flag's word beside a number would be silently dropped, as in "20 minutes lethal".
        if named(&FLAGS[1..]).0.is_some() {
            return None;
        }
        let unit = UNITS.iter().find(|(words, ..)| has(words)).map(|&(_, unit, _)| unit);
        let metric = match (named(&AMOUNTS).0, unit) {
            (Some(Metric::PeakIntensity), Some("min")) => Metric::PeakMinute,
            (None, Some("min")) => Metric::DurationMinutes,
            (None, Some("m")) => Metric::PeakSurgeMetres,
            (metric, _) => metric?,
        };
        let (below, above) = if denied { (has(ABOVE), has(BELOW)) } else { (has(BELOW), has(ABOVE)) };
        let (low, high) = match amounts(phrase, metric)?[..] {
            [from, to] if !denied => (from.min(to), from.max(to)),
            [most] if below && !above => (0.0, most),
            [least] if above && !below => (least, f64::INFINITY),
            [about] if !denied => (about * 0.95, about * 1.05),
            _ => return None,
        };
        Some(Self::Between(metric, low, high))
    }

    fn holds(self, summary: &Summary) -> bool {
        match self {
            Self::Between(metric, low, high) => (low - 1e-9..=high + 1e-9).contains(&metric.of(summary)),
            Self::Flag(metric, wanted) => (metric.of(summary) > 0.0) == wanted,
            Self::EndsIn(stage, wanted) => (summary.end_stage == stage) == wanted,
        }
    }

    fn words(self) -> String {
        let not = |wanted| if wanted { "" } else { "not " };
        let words = match self {
            Self::Between(metric, low, f64::INFINITY) => {
                format!("{} at least {}", metric.label(), metric.text(low))
            }
            Self::Between(metric, 0.0, high) => format!("{} at most {}", metric.label(), metric.text(high)),
            Self::Between(metric, low, high) => {
                format!("{} {} to {}", metric.label(), metric.text(low), metric.text(high))
            }
            Self::Flag(Metric::HasLightning, false) => "without lightning".to_owned(),
            Self::Flag(metric, wanted) => format!("{}{}", not(wanted), metric.label()),
            Self::EndsIn(stage, wanted) => format!("{}ending in {}", not(wanted), stage.name()),
        };
        words.to_ascii_lowercase()
    }
}

fn number(word: &str) -> Option<f64> {
    parse_number(word, &|_| false).ok()
}

/// A phrase's numbers in a metric's own unit. None if one is followed by a word that may be some other unit.
fn amounts(phrase: &[&str], metric: Metric) -> Option<Vec<f64>> {
    let is_known = |word: &str| {
        let mut vocabulary = AMOUNTS.iter().map(|(words, _)| *words).chain([BELOW, ABOVE, JOINERS]);
        number(word).is_some() || vocabulary.any(|words| words.contains(&word))
    };
    // From the end, since the 20 in "20 to 25 min" takes the unit of the 25.
    let (mut scale, mut amounts) = (1.0, Vec::new());
    for (index, word) in phrase.iter().enumerate().rev() {
        let Some(value) = number(word) else { continue };
        let next = phrase.get(index + 1);
        match UNITS.iter().find(|(words, ..)| next.is_some_and(|next| words.contains(next))) {
            Some(&(_, unit, size)) if unit == metric.shown_unit() => scale = size,
            // Comfort runs from 0 to 100.
            Some((_, "%", _)) if metric == Metric::LowestComfort => {}
            None if next.is_none_or(|next| is_known(next)) => {}
            _ => return None,
        }
        amounts.insert(0, value * scale);
    }
    Some(amounts)
}

/// Splits text into words, numbers and marks. A comma between digits belongs to its number.
fn words(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.to_ascii_lowercase().chars().collect();
    let is_digit = |index: usize| characters.get(index).is_some_and(char::is_ascii_digit);
    let mut spaced = String::new();
    let mut was_number = false;
    for (index, &character) in characters.iter().enumerate() {
        let is_number = is_digit(index)
            || ((character == '.' || (character == ',' && was_number)) && is_digit(index + 1));
        if is_number != was_number {
            spaced.push(' ');
        }
        match character {
            _ if is_number || character.is_alphabetic() => spaced.push(character),
            ',' | ';' | '<' | '>' | '%' => spaced.extend([' ', character, ' ']),
            _ => spaced.push(' '),
        }
        was_number = is_number;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptions_are_read_as_meant() {
        for (text, meant) in [
            (
                "20 to 25 minutes, with lightning, surge under 1 m",
                "duration 20 min to 25 min, with lightning, peak surge at most 1 m",
            ),
            ("Storms between 20 and 25 min and not lethal", "duration 20 min to 25 min, not lethal outside"),
            (
                "20-25min without lightning; surge>1,5m",
                "duration 20 min to 25 min, without lightning, peak surge at least 1.5 m",
            ),
            (
                "lightning for over 5 minutes, peak wind < .5",
                "lightning time at least 5 min, peak wind at most 0.5",
            ),
            (
                "no longer than 1 hour, safe, ends in front",
                "duration at most 60 min, not lethal outside, ending in front",
            ),
            (
                "peak before 10 min, strike risk over 20%",
                "time of peak at most 10 min, strike risk at least 20%",
            ),
            (
                "peak before 1 hour, surge under 50 cm, lightning 30 seconds to 2 min",
                "time of peak at most 60 min, peak surge at most 0.5 m, lightning time 0.5 min to 2 min",
            ),
        ] {
            assert_eq!(Query::parse(text).unwrap().understood(), meant);
        }
    }

    #[test]
    fn a_phrase_that_is_not_understood_is_named() {
        for phrase in [
            "purple",
            "under 5",
            "lethal 20 minutes",
            "1 2 3 minutes",
            "surge under 2 yards",
            "surge under 5 min",
        ] {
            assert_eq!(Query::parse(&format!("endless, {phrase}")), Err(QueryError::Phrase(quoted(phrase))));
        }
    }
}
