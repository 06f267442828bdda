//! No word is ever dropped.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use stormbook::analysis::{Comparison, Condition, Vocabulary};

use super::usual_vocabulary;
use crate::support::seeded;

/// Words of every sort but those that say nothing. `#` stands for a number.
const WORDS: &str = "# # # # # # min min minutes hours m % over over under under longer before within at_least + \
    between to and and , , or not no free with of lasts ends in front death peak peak surge wind lightning lightning \
    comfort risk duration lethal safe endless storm never hits drops stays";

/// Whole conditions, none of which leans on its neighbour.
const CLAUSES: &str = "over 40 minutes|10 min or less|20-25 min|no lightning|with lightning|lightning-free|\
    isn't lethal|safe|endless|peak over 4|peaks before 10 min|surge under 1|a 3+ m surge|wind 0.5 to 0.8|\
    5 minutes of lightning|lightning over 2 min|risk over 20|comfort not under 20|ends in front|1 hour 10 min";

thread_local! {
    static VOCABULARY: Vocabulary = usual_vocabulary();
}

fn parse(words: &[String]) -> Result<Vec<Condition>, String> {
    VOCABULARY.with(|vocabulary| vocabulary.parse(&words.join(" "))).map_err(|error| error.word)
}

fn word() -> impl Strategy<Value = String> {
    let words: Vec<&'static str> = WORDS.split_whitespace().collect();
    (select(words), 2..50_u32)
        .prop_map(|(word, number): (&str, u32)| word.replace('#', &number.to_string()).replace('_', " "))
}

fn clauses() -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(select(CLAUSES.split('|').collect::<Vec<_>>()), 1..5)
}

/// Good phrases with a few words thrown in, about a fifth of which can still be read.
fn mangled() -> impl Strategy<Value = Vec<String>> {
    (clauses(), prop::collection::vec((word(), any::<Index>()), 0..4)).prop_map(|(clauses, extras)| {
        let mut words: Vec<String> = clauses.join(" , ").split(' ').map(str::to_owned).collect();
        for (word, place) in extras {
            words.insert(place.index(words.len() + 1), word);
        }
        words
    })
}

fn condition() -> impl Strategy<Value = Condition> {
    let terms = usual_vocabulary().terms().to_vec();
    let on_metric = (select(terms), 0..8_usize, 0..1000, 0..1000).prop_map(|(term, sort, first, second)| {
        let value = |thousandths| f64::from(thousandths) * term.range.1.min(100.0) / 1000.0;
        if term.is_flag {
            Condition::Flag(term.key, sort < 4)
        } else {
            Condition::Amount(term.key.clone(), Comparison::all(value(first), value(second))[sort])
        }
    });
    let stages = ["infancy", "front", "culmination", "death"].map(str::to_owned).to_vec();
    prop_oneof![5 => on_metric, 1 => prop::sample::subsequence(stages, 1..=4).prop_map(Condition::EndsIn)]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn an_unknown_word_is_refused_wherever_it_stands(mut words in mangled(), place: Index) {
        words.insert(place.index(words.len() + 1), "purple".to_owned());
        prop_assert_eq!(parse(&words), Err("purple".to_owned()));
    }

    #[test]
    fn every_number_negation_and_direction_counts(words in mangled()) {
        let read = parse(&words);
        for (index, word) in words.iter().enumerate().filter(|_| read.is_ok()) {
            let other = match word.as_str() {
                "not" | "no" | "isn't" | "free" => "the".to_owned(),
                "over" | "longer" => "under".to_owned(),
                "under" | "before" | "within" | "less" => "over".to_owned(),
                "lethal" | "safe" | "lightning" => "endless".to_owned(),
                "surge" | "wind" | "peak" | "risk" | "duration" => "comfort".to_owned(),
                _ if word.parse::<u32>().is_ok() => format!("{word}.5"),
                _ => continue,
            };
            let mut changed = words.clone();
            changed[index] = other;
            prop_assert_ne!(&parse(&changed), &read, "{:?}, word {}", words.join(" "), index);
        }
    }

    #[test]
    fn joined_conditions_keep_their_meanings_or_are_refused(
        clauses in clauses(),
        joint in select(vec![", ", " and ", " but ", " "]),
    ) {
        let alone: Vec<Condition> = clauses.iter().flat_map(|&clause| parse(&[clause.to_owned()]).unwrap()).collect();
        // "With lightning over 40 minutes" and "surge peak over 4" are themselves conditions.
        let runs_on = |pair: &[&str]| {
            pair[0].ends_with("lightning") || (pair[0].ends_with("surge") && pair[1].starts_with("peak"))
        };
        match parse(&[clauses.join(joint)]) {
            _ if joint == " " && clauses.windows(2).any(runs_on) => {}
            Ok(together) => prop_assert_eq!(together, alone, "{}", clauses.join(joint)),
            Err(_) => prop_assert_ne!(joint, ", "),
        }
    }

    #[test]
    fn conditions_read_back_from_their_phrase(conditions in prop::collection::vec(condition(), 1..5)) {
        let phrase = VOCABULARY.with(|vocabulary| vocabulary.phrase(&conditions));
        prop_assert_eq!(parse(std::slice::from_ref(&phrase)), Ok(conditions), "{}", phrase);
    }

    #[test]
    fn a_refusal_quotes_the_phrase(
        parts in prop::collection::vec(prop_oneof![4 => word(), 1 => "\\PC{0,3}", 1 => "[-.,:'=<+0-9]{1,3}"], 0..8),
        gap in select(vec!["", " "]),
    ) {
        let phrase = parts.join(gap);
        if let Err(word) = parse(std::slice::from_ref(&phrase)) {
            prop_assert!(phrase.contains(&word));
        }
    }
}
