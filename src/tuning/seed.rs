//! Seeds as people type them.

use super::{SEED, TuningError};
use crate::param::{Number, NumberError, parse_number};
use crate::random::seed_of_word;

/// Reads a seed as someone typed it: a number, or any word. A number out of range is an error,
/// never a word.
pub fn parse_seed(text: &str) -> Result<u32, TuningError> {
    let rule = Number { whole: true, ..SEED };
    let text = text.trim();
    let numeric = text.chars().all(|character| character.is_numeric() || "+-−.,' ".contains(character));
    let seed = match parse_number(text, &|number| rule.check(number).is_ok()) {
        Ok(number) => rule.check(number),
        // With 18,974 the other reading is no whole number, so there is no doubt.
        Err(NumberError::Ambiguous { thousands, decimal }) if decimal.fract() != 0.0 => Ok(thousands),
        Err(error @ NumberError::Ambiguous { .. }) => Err(error.to_string()),
        Err(_) if numeric => Err(format!("must be a word, or a whole number from 0 to {}", rule.hard.1)),
        Err(_) => return Ok(seed_of_word(text)),
    };
    seed.map(|seed| seed as u32).map_err(|problem| TuningError::value("seed", &problem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_a_number_in_range_or_a_word() {
        assert_eq!(parse_seed(" 18,974 "), Ok(18974));
        assert_eq!(parse_seed("storm 7"), Ok(seed_of_word("storm 7")));
        for text in ["-1", "2147483648", "1.5", "1,000", "", &"9".repeat(400)] {
            assert!(parse_seed(text).is_err(), "{text}");
        }
    }
}
